package gate

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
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
	open, most int // Connections.
	arrivals   *rate.Limiter
	intake     *rate.Limiter // Bytes read from all its connections.
	backlog    int64         // Their unread input, as the sweeper adds it up.
}

// accept takes charge of a new link.
func (g *Gate) accept(link net.Conn, t Transport) {
	c := &Conn{Conn: link, g: g, closed: make(chan struct{}), in: link, intake: g.cfg.Limits.newIntake()}
	c.batch = newBatcher(link, socket{c})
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
	c.weigh(silentMemory)
	g.trimPending()
	c.deadline = time.AfterFunc(g.cfg.Limits.Handshake, c.expire)
	g.work.Go(func() { c.serve(t) })
}

func (c *Conn) serve(t Transport) {
	defer c.release()
	if err := c.locate(t); errors.Is(err, errHealthCheck) {
		return
	} else if err != nil {
		c.g.warn("check the proxy's settings", "error", err)
		c.HangUp(ReasonProxy)
		return
	}
	if why, words := c.arrive(true); why != "" {
		c.Refused(why)
		c.turnAway(t.Refusal(words))
		return
	}
	t.Serve(c)
}

// arrive counts the connection against its address, or says why it is refused.
// Only an arrival counts against the rate of new connections.
func (c *Conn) arrive(arrival bool) (why Reason, words string) {
	g, most := c.g, c.g.cfg.MaxPerAddress
	g.mu.Lock()
	defer g.mu.Unlock()
	c.site = limit.Site(c.from)
	if c.trusted {
		c.meter = g.budgets.OpenTrusted()
		return "", ""
	}
	networks := []*network{g.network(limit.Network(c.from), 1)}
	if c.from.Is6() {
		networks = append(networks, g.network(c.site, networksPerSite))
	}
	c.meter = g.budgets.Open(c.from)
	crowded := slices.IndexFunc(networks, func(n *network) bool { return most > 0 && n.open >= n.most })
	switch {
	case crowded >= 0:
		why, words = ReasonAddress, fmt.Sprintf("Too many connections from your address: the limit is %d. Close one and try again.", networks[crowded].most)
	case arrival && slices.ContainsFunc(networks, func(n *network) bool { return !n.arrivals.Allow() }):
		why, words = ReasonRate, "Too many new connections from your address. Wait a moment and try again."
	case c.meter.Delay() > g.cfg.Limits.Handshake/2: // It would run out of time.
		why, words = ReasonCost, "Your address is using more than its share of the arcade. Wait a moment and try again."
	default:
		for _, n := range networks {
			n.open++
		}
		if c.networks = networks; most > 0 {
			c.intake = c.widest().intake
		}
		return "", ""
	}
	c.stopPending() // Or a flood of refusals would push out real handshakes.
	return why, words
}

// network returns the record of a prefix that may connect as much as so many
// addresses. It needs Gate.mu.
func (g *Gate) network(prefix netip.Prefix, addresses int) *network {
	n, l := g.networks[prefix], &g.cfg.Limits
	if n == nil {
		most := addresses * g.cfg.MaxPerAddress
		arrivals := rate.NewLimiter(rate.Every(l.ArrivalEvery/time.Duration(addresses)), max(addresses*l.ArrivalBurst, 2*most))
		n = &network{most: most, arrivals: arrivals, intake: l.newIntake()}
		g.networks[prefix] = n
	}
	return n
}

// widest returns the network whose connections share their limits on input.
func (c *Conn) widest() *network { return c.networks[len(c.networks)-1] }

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
	if isClosed(c.closed) {
		return // Nobody should give way to it.
	}
	c.who, c.admin = who, admin
	c.admitted.Store(true)
	most := g.cfg.MaxConnections
	if !admin && (most > 0 && g.places >= most || !g.makeRoom(c)) {
		c.Refused(ReasonFull)
		g.warn("the arcade is full", "connections", g.places, "max-connections", most, "short-of-memory", g.budgets.Full())
		c.deadline.Reset(g.cfg.Limits.TurnAway)
		return
	}
	c.meter.Occupy(sessionMemory)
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
	case c.admitted.Load():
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
	for _, n := range c.networks {
		n.open--
	}
	if c.placed {
		g.places--
	}
	delete(g.conns, c)
	<-g.sockets
}

// stopPending needs Gate.mu.
func (c *Conn) stopPending() {
	c.g.pending.Remove(c.pending)
	c.weigh(0)
}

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
