package sshd

import (
	"sync/atomic"
	"time"
)

// sweep watches over all connections, so that none needs a goroutine to wait
// for trouble, and a write costs no timer.
func (s *Server) sweep() {
	ticker := time.NewTicker(s.limits.sweep)
	defer ticker.Stop()
	// Time is counted in sweeps, so that a host that was paused or overloaded
	// does not blame its players for the silence.
	for now := s.limits.sweep; ; now += s.limits.sweep {
		select {
		case <-ticker.C:
		case <-s.stopping:
			return
		}
		s.mu.Lock()
		for c := range s.conns {
			if why := c.inspect(now); why != "" {
				c.hangUp(why)
			}
		}
		for prefix, n := range s.networks {
			if n.backlog = 0; n.open == 0 && n.arrivals.Tokens() >= float64(n.arrivals.Burst()) {
				delete(s.networks, prefix)
			}
		}
		s.mu.Unlock()
	}
}

// inspect sends a keepalive if one is due, and returns any reason to hang up.
func (c *conn) inspect(now time.Duration) Reason {
	if c.peer == nil {
		return "" // Its deadline is running.
	}
	l := &c.s.limits
	received := c.received.Load()
	switch silence := c.heard.stillFor(received, now); {
	case silence >= l.dead:
		return reasonDead
	case silence >= l.keepalive:
		c.probe()
	}
	if c.writes.stuckFor(now) >= l.stall {
		return reasonStalled
	}
	var backlog int64
	for _, ch := range c.channels {
		if ch.writes.stuckFor(now) >= l.stall {
			return reasonStalled
		}
		backlog = max(backlog, ch.input.backlog(received))
	}
	if backlog > l.backlog || c.meter != nil && c.network.overflows(backlog, 2*l.backlog) {
		return reasonFlood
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

func (w *watch) begin()          { w.edges.Add(1) }
func (w *watch) end()            { w.edges.Add(1) }
func (w *watch) finished() int64 { return w.edges.Load() / 2 }

func (w *watch) stuckFor(now time.Duration) time.Duration {
	if edges := w.edges.Load(); edges%2 == 1 {
		return w.seen.stillFor(edges, now)
	}
	return 0
}

// A gauge estimates the memory that a channel's unread input takes. The library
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
