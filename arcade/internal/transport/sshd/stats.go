package sshd

import "sync/atomic"

// Stats counts what a server has done since it started.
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

const (
	reasonFull      Reason = "full"      // MaxConnections was reached.
	reasonAddress   Reason = "address"   // MaxPerAddress was reached.
	reasonRate      Reason = "rate"      // An address connected too often.
	reasonCost      Reason = "cost"      // An address had used up its budget.
	reasonPrivate   Reason = "private"   // A key was not listed.
	reasonProxy     Reason = "proxy"     // A proxy sent no PROXY header.
	reasonHandshake Reason = "handshake" // It was not finished in time.
	reasonUnused    Reason = "unused"    // A connection ran no session.
	reasonChannels  Reason = "channels"  // There were too many.
	reasonForbidden Reason = "forbidden" // Forwarding or a subsystem was asked for.
	reasonFlood     Reason = "flood"     // A client sent far more than was read.
	reasonStalled   Reason = "stalled"   // A client stopped reading.
	reasonDead      Reason = "dead"      // A client stopped answering.
)

type counts struct {
	accepted, sent atomic.Uint64
	refused        map[Reason]*atomic.Uint64
}

func newCounts() counts {
	refused := map[Reason]*atomic.Uint64{}
	for _, r := range []Reason{
		reasonFull, reasonAddress, reasonRate, reasonCost, reasonPrivate, reasonProxy, reasonHandshake,
		reasonUnused, reasonChannels, reasonForbidden, reasonFlood, reasonStalled, reasonDead,
	} {
		refused[r] = new(atomic.Uint64)
	}
	return counts{refused: refused}
}

// Stats returns the current counts.
func (s *Server) Stats() Stats {
	stats := Stats{
		Accepted:  s.counts.accepted.Load(),
		BytesSent: s.counts.sent.Load(),
		Refused:   map[Reason]uint64{},
	}
	for r, n := range s.counts.refused {
		stats.Refused[r] = n.Load()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	stats.Connections = len(s.conns)
	return stats
}

// refused records a refusal. Scanners cause most, so it is no news for the log.
func (c *conn) refused(why Reason) {
	c.s.counts.refused[why].Add(1)
	c.s.cfg.Log.Debug("refused", "reason", why, "peer", c.RemoteAddr())
}
