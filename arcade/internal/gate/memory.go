package gate

import (
	"cmp"
	"net/netip"
	"runtime/metrics"
	"slices"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/people"
)

// When memory runs short, connections that have not logged in go first. Then
// the address that holds most gives way, but never with a player in a match.

const yielded people.Farewell = "The arcade is full, and your address has the most open. Try again in a few minutes."

// weigh sets the memory that a connection without a place is taken to use. It
// needs Gate.mu.
func (c *Conn) weigh(bytes int64) {
	c.g.pendingMemory += bytes - c.weight
	c.weight = bytes
}

// trimPending closes connections without a place until they fit in the memory
// that the others leave. It needs Gate.mu.
func (g *Gate) trimPending() {
	room := max(g.budgets.Spare(), g.budgets.Reserve())
	if g.pendingMemory <= room {
		return
	}
	bySite := map[netip.Prefix]int64{}
	for e := g.pending.Front(); e != nil; e = e.Next() {
		c := e.Value.(*Conn)
		bySite[c.site] += c.weight
	}
	for g.pendingMemory > room {
		oldest := g.pending.Front().Value.(*Conn) // Of the heaviest address.
		for e := g.pending.Front(); e != nil; e = e.Next() {
			if c := e.Value.(*Conn); bySite[c.site] > bySite[oldest.site] {
				oldest = c
			}
		}
		bySite[oldest.site] -= oldest.weight
		oldest.stopPending()
		oldest.HangUp(ReasonMemory)
	}
}

// A holder is a connection that could be closed to free memory.
type holder struct {
	conn          *Conn
	own, sitewide int // Bytes.
}

// holders returns the connections of addresses that hold more than least: the
// heaviest address first, and its heaviest connection first. It also returns
// the memory that is already on its way back. It needs Gate.mu.
func (g *Gate) holders(least int) (holders []holder, leaving int64) {
	for c := range g.conns {
		if !c.placed || c.trusted || c.admin {
			continue
		}
		h := holder{c, c.meter.Held(), c.meter.Weight()}
		for _, s := range c.sessions {
			h.own += s.meter.Held()
		}
		if c.yielding {
			leaving += int64(h.own)
		} else if h.sitewide > least {
			holders = append(holders, h)
		}
	}
	slices.SortFunc(holders, func(a, b holder) int { return cmp.Or(b.sitewide-a.sitewide, b.own-a.own) })
	return holders, leaving
}

// makeRoom reports whether a newcomer fits, if need be in place of a connection
// from a far heavier address. It needs Gate.mu.
func (g *Gate) makeRoom(newcomer *Conn) bool {
	if !g.budgets.Full() {
		return true
	}
	holders, _ := g.holders(newcomer.meter.Weight() + limit.Modest)
	return slices.ContainsFunc(holders, func(h holder) bool { return h.conn.yield() })
}

// shed closes connections while more memory is in use than there is. It needs Gate.mu.
func (g *Gate) shed() {
	g.trimPending()
	short := -g.budgets.Spare()
	if short <= 0 {
		return
	}
	holders, leaving := g.holders(limit.Modest)
	for _, h := range holders {
		if leaving < short && h.conn.yield() {
			leaving += int64(h.own)
		}
	}
}

// yield ends the connection with a word of why, unless that would interrupt a
// match. It needs Gate.mu.
func (c *Conn) yield() bool {
	if slices.ContainsFunc(c.sessions, func(s *Session) bool { return s.inside != nil && s.inside.InMatch() }) {
		return false
	}
	c.yielding = true
	c.Refused(ReasonMemory)
	for _, s := range c.sessions {
		if s.inside != nil {
			s.inside.Dismiss(yielded)
		}
	}
	time.AfterFunc(lingerTime, func() { c.Close() })
	return true
}

// A census finds the memory that no meter counts, such as rooms, bots and
// lasting worlds, from what the garbage collector last found in use.
type census struct {
	cycles  uint64
	counted int64 // At the previous look.
}

// take needs Gate.mu.
func (c *census) take(g *Gate) {
	if g.cfg.Memory == 0 {
		return
	}
	counted := g.budgets.Held() + g.pendingMemory
	if cycles, inUse := g.cfg.inUse(); cycles != c.cycles {
		// The collection came between the two looks, so either count may apply.
		g.budgets.SetUnmetered(inUse - max(counted, c.counted))
		c.cycles = cycles
	}
	c.counted = counted
}

// memoryInUse returns how many collections have run, and what the last left.
func memoryInUse() (cycles uint64, bytes int64) {
	samples := []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}, {Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64(), int64(samples[1].Value.Uint64() + samples[2].Value.Uint64())
}
