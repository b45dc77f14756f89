package gate

import (
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/limit"
)

// A connection is pending until it has authenticated and taken one of the
// MaxConnections places. A full arcade still shakes hands, since only then can
// it tell an admin from a stranger. When too many are pending, the oldest goes,
// so those who dawdle cannot keep anyone out.

// A network is what the limits on one address have to remember.
type network struct {
	open     int
	arrivals *rate.Limiter
	intake   *rate.Limiter // Bytes read from all its connections.
	backlog  int64         // Their unread input, as the sweeper adds it up.
}

// accept takes charge of a new link.
func (g *Gate) accept(link net.Conn, t Transport) {
	c := &Conn{Conn: link, g: g, closed: make(chan struct{}), in: link, intake: g.cfg.Limits.newIntake()}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.stopped() {
		link.Close()
		return
	}
	if most := g.cfg.MaxConnections; most > 0 && g.pending.Len() >= most+g.cfg.Limits.Spare {
		oldest := g.pending.Front().Value.(*Conn)
		oldest.stopPending()
		oldest.HangUp(ReasonHandshake)
	}
	g.conns[c] = struct{}{}
	c.pending = g.pending.PushBack(c)
	c.deadline = time.AfterFunc(g.cfg.Limits.Handshake, c.expire)
	g.work.Go(func() { c.serve(t) })
}

func (c *Conn) serve(t Transport) {
	defer c.release()
	if err := c.locate(); errors.Is(err, errHealthCheck) {
		return
	} else if err != nil {
		c.g.warn("check the proxy's settings", "error", err)
		c.HangUp(ReasonProxy)
		return
	}
	if why, words := c.arrive(); why != "" {
		c.Refused(why)
		c.turnAway(t.Refusal(words))
		return
	}
	t.Serve(c)
}

// arrive counts the connection against its address, or says why it is refused.
func (c *Conn) arrive() (why Reason, words string) {
	if c.trusted {
		return "", ""
	}
	g, most := c.g, c.g.cfg.MaxPerAddress
	g.mu.Lock()
	defer g.mu.Unlock()
	n := g.networks[limit.Network(c.from)]
	if n == nil {
		n = &network{arrivals: rate.NewLimiter(rate.Every(g.cfg.Limits.ArrivalEvery), max(g.cfg.Limits.ArrivalBurst, 2*most)), intake: g.cfg.Limits.newIntake()}
		g.networks[limit.Network(c.from)] = n
	}
	c.meter = g.budgets.Open(c.from)
	switch {
	case most > 0 && n.open >= most:
		why, words = ReasonAddress, fmt.Sprintf("Too many connections from your address: the limit is %d. Close one and try again.", most)
	case !n.arrivals.Allow():
		why, words = ReasonRate, "Too many new connections from your address. Wait a moment and try again."
	case c.meter.Delay() > g.cfg.Limits.Handshake/2: // It would run out of time.
		why, words = ReasonCost, "Your address is using more than its share of the arcade. Wait a moment and try again."
	default:
		n.open++
		if c.network = n; most > 0 {
			c.intake = n.intake
		}
		return "", ""
	}
	c.stopPending() // Or a flood of refusals would push out real handshakes.
	return why, words
}

// An Identity is what a visitor has proven. The zero value is a guest's.
type Identity struct {
	// Key is a fingerprint.
	Key string
	// Untouched marks a security key that was allowed to sign without a touch.
	Untouched bool
}

// Allows reports whether a key, or a guest if it is empty, may come in.
func (c *Conn) Allows(key string) bool {
	cfg := &c.g.cfg
	return cfg.Allowed == nil || key != "" && (cfg.Allowed.Allows(key, c.from) || cfg.Admins.Allows(key, c.from) || c.g.hasAdmitted(key))
}

// WantsTouch reports whether the admins' file demands a touch of a security key.
func (c *Conn) WantsTouch(key string) bool { return c.g.cfg.Admins.WantsTouch(key, c.from) }

// Admit ends the handshake, and gives the connection a place if there is one.
// If there is none, or the visitor is not allowed in, its sessions say so.
func (c *Conn) Admit(who Identity) {
	g := c.g
	c.Step()
	admin := who.Key != "" && g.cfg.Admins.Allows(who.Key, c.from)

	g.mu.Lock()
	defer g.mu.Unlock()
	c.endTurn()
	c.who, c.admitted = who, true
	if most := g.cfg.MaxConnections; most > 0 && g.places >= most && !admin {
		c.Refused(ReasonFull)
		g.warn("the arcade is full", "max-connections", most)
		c.deadline.Reset(g.cfg.Limits.TurnAway)
		return
	}
	g.places++
	g.counts.accepted.Add(1)
	c.placed = true
	c.stopPending()
	c.deadline.Reset(unusedTime)
}

// Prompting says whether the client may have stopped its handshake to ask its user
// something. The deadline is put off once for that, and starts afresh afterwards.
func (c *Conn) Prompting(may bool) {
	c.g.mu.Lock()
	defer c.g.mu.Unlock()
	if c.prompting = may; c.extended && !may {
		c.extended = false
		c.deadline.Reset(c.g.cfg.Limits.Handshake)
	}
}

// expire ends a connection that has gone too long without a session.
func (c *Conn) expire() {
	c.g.mu.Lock()
	defer c.g.mu.Unlock()
	switch {
	case c.running > 0: // One started as the timer fired.
	case c.placed:
		c.HangUp(ReasonUnused)
	case c.admitted:
		c.Close() // It was counted when it found the arcade full.
	case !c.extended && c.prompting:
		c.extended = true
		c.deadline.Reset(promptTime)
	default:
		c.HangUp(ReasonHandshake)
	}
}

// release gives back all that the connection held.
func (c *Conn) release() {
	c.Close()
	c.meter.Close()
	g := c.g
	g.mu.Lock()
	defer g.mu.Unlock()
	c.deadline.Stop()
	c.endTurn()
	c.stopPending()
	if c.network != nil {
		c.network.open--
	}
	if c.placed {
		g.places--
	}
	delete(g.conns, c)
	<-g.sockets
}

// stopPending needs Gate.mu.
func (c *Conn) stopPending() { c.g.pending.Remove(c.pending) }

// turnAway sends a refusal, and gives the client a moment to read it.
func (c *Conn) turnAway(refusal []byte) {
	_ = c.SetDeadline(time.Now().Add(lingerTime))
	if _, err := c.Write(refusal); err != nil {
		return
	}
	// Closing on unread input resets the link, which can lose the words.
	select {
	case c.g.lingering <- struct{}{}:
		const enough = 16 << 10
		_, _ = io.CopyN(io.Discard, c.in, enough)
		<-c.g.lingering
	default:
	}
}
