package gate

import (
	"sync/atomic"
	"time"
)

// sweep watches over all connections, so that none needs a goroutine to wait
// for trouble, and a write costs no timer.
func (g *Gate) sweep() {
	ticker := time.NewTicker(g.cfg.Limits.Sweep)
	defer ticker.Stop()
	var census census
	used, _ := cpuTime()
	// Time is counted in sweeps, so that a host that was paused or overloaded
	// does not blame its players for the silence.
	for now := g.cfg.Limits.Sweep; ; now += g.cfg.Limits.Sweep {
		select {
		case <-ticker.C:
		case <-g.stopping:
			return
		}
		if total, ok := cpuTime(); ok {
			g.budgets.Reconcile(total - used)
			used = total
		}
		g.mu.Lock()
		for c := range g.conns {
			if why := c.inspect(now); why != "" {
				c.HangUp(why)
			}
		}
		census.take(g)
		g.shed()
		g.forgetTrails()
		for prefix, n := range g.networks {
			if n.backlog = 0; n.open == 0 && n.arrivals.Tokens() >= float64(n.arrivals.Burst()) {
				delete(g.networks, prefix)
			}
		}
		g.mu.Unlock()
	}
}

// inspect sends a keepalive if one is due, and returns any reason to hang up.
func (c *Conn) inspect(now time.Duration) Reason {
	if c.ping == nil {
		return "" // Its deadline is running.
	}
	l := &c.g.cfg.Limits
	received := c.received.Load()
	switch silence := c.heard.stillFor(received, now); {
	case silence >= l.Dead:
		return ReasonDead
	case silence >= l.Keepalive:
		c.probe(false)
	}
	if c.writes.stuckFor(now) >= l.Stall {
		return ReasonStalled
	}
	var backlog int64
	for _, s := range c.sessions {
		if s.writes.stuckFor(now) >= l.Stall {
			return ReasonStalled
		}
		backlog = max(backlog, s.input.backlog(received))
	}
	if backlog > l.Backlog || !c.trusted && c.g.cfg.MaxPerAddress > 0 && c.widest().overflows(backlog, 2*l.Backlog) {
		return ReasonFlood
	}
	// A little is part of what any session is charged. The connection's own meter has no answers.
	if c.meter.HoldAnswer(int(max(0, backlog-smallWrite))) != nil {
		return ReasonFlood
	}
	return ""
}

// overflows adds a connection's backlog to its address's, unless that would pass
// most and the connection has more than its share.
func (n *network) overflows(backlog, most int64) bool {
	if n.backlog+backlog > most && backlog > most/int64(n.open) {
		return true
	}
	n.backlog += backlog
	return false
}

// A progress remembers when a count last moved.
type progress struct {
	count int64
	since time.Duration
}

func (p *progress) stillFor(count int64, now time.Duration) time.Duration {
	if count != p.count {
		p.count, p.since = count, now
	}
	return now - p.since
}

// A watch lets the sweeper time calls that are made one after another.
type watch struct {
	edges atomic.Int64 // Odd during a call.
	seen  progress
}

func (w *watch) begin() { w.edges.Add(1) }
func (w *watch) end()   { w.edges.Add(1) }

func (w *watch) stuckFor(now time.Duration) time.Duration {
	if edges := w.edges.Load(); edges%2 == 1 {
		return w.seen.stillFor(edges, now)
	}
	return 0
}

// A gauge estimates the memory that a session's unread input takes. The SSH library
// bounds only its bytes, and keeps each packet whole: sent a byte at a time, one
// window's worth would take a hundred megabytes.
type gauge struct {
	waiting atomic.Bool  // The door is in Read, so nothing is piling up.
	read    atomic.Int64 // Since the last sweep.

	received, level int64
}

// backlog is given the bytes that the whole connection has received.
func (g *gauge) backlog(received int64) int64 {
	const overhead = 2 // Bytes on the wire that a byte of input may fairly take.
	g.level = max(0, g.level+received-g.received-overhead*g.read.Swap(0))
	g.received = received
	if g.waiting.Load() {
		g.level = 0
	}
	return g.level
}
