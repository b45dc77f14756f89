package gate

import "sync/atomic"

// Stats counts what a gate has done since it started.
type Stats struct {
	// Connections are those open now, including unfinished handshakes.
	Connections int
	// Accepted counts the connections that authenticated and were given a place.
	Accepted  uint64
	BytesSent uint64
	// Refused has an entry for every Reason.
	Refused map[Reason]uint64
}

// A Reason is why something was refused or cut off, as one lower-case word.
type Reason string

// The reasons.
const (
	ReasonFull      Reason = "full"      // MaxConnections was reached, or memory was short.
	ReasonAddress   Reason = "address"   // MaxPerAddress was reached.
	ReasonRate      Reason = "rate"      // An address connected too often.
	ReasonCost      Reason = "cost"      // An address had used up its budget.
	ReasonMemory    Reason = "memory"    // It gave way when memory was short.
	ReasonPrivate   Reason = "private"   // A key was not listed.
	ReasonProxy     Reason = "proxy"     // A proxy sent no PROXY header.
	ReasonHandshake Reason = "handshake" // It was not finished in time.
	ReasonUnused    Reason = "unused"    // A connection ran no session.
	ReasonChannels  Reason = "channels"  // There were too many sessions.
	ReasonForbidden Reason = "forbidden" // Forwarding or a subsystem was asked for.
	ReasonFlood     Reason = "flood"     // A client sent far more than was read.
	ReasonStalled   Reason = "stalled"   // A client stopped reading.
	ReasonDead      Reason = "dead"      // A client stopped answering.
)

type counts struct {
	accepted, sent atomic.Uint64
	refused        map[Reason]*atomic.Uint64
}

func newCounts() counts {
	refused := map[Reason]*atomic.Uint64{}
	for _, r := range []Reason{
		ReasonFull, ReasonAddress, ReasonRate, ReasonCost, ReasonMemory, ReasonPrivate, ReasonProxy, ReasonHandshake,
		ReasonUnused, ReasonChannels, ReasonForbidden, ReasonFlood, ReasonStalled, ReasonDead,
	} {
		refused[r] = new(atomic.Uint64)
	}
	return counts{refused: refused}
}

// Stats returns the current counts.
func (g *Gate) Stats() Stats {
	stats := Stats{
		Accepted:  g.counts.accepted.Load(),
		BytesSent: g.counts.sent.Load(),
		Refused:   map[Reason]uint64{},
	}
	for r, n := range g.counts.refused {
		stats.Refused[r] = n.Load()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	stats.Connections = len(g.conns)
	return stats
}

// Refused records a refusal. Scanners cause most, so it is no news for the log.
func (c *Conn) Refused(why Reason) {
	c.g.counts.refused[why].Add(1)
	c.g.cfg.Log.Debug("refused", "reason", why, "peer", c.RemoteAddr())
}
