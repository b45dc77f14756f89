package gate

import "time"

// awaitTurn queues a handshake. If a great crowd shook hands all at once, every
// one of them would run out of time; so they take turns, and the clock stops in
// the queue. Only a client that has spoken joins it.
func (c *Conn) awaitTurn() {
	g := c.g
	c.deadline.Stop()
	if !c.meter.Queue(g.turns, c.closed) {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if isClosed(c.closed) {
		<-g.turns
		return
	}
	c.deadline.Reset(g.cfg.Limits.Handshake)
	c.weigh(handshakeMemory)
	g.trimPending()
	c.turnSteps = g.steps.Load()
	c.turn = time.AfterFunc(g.cfg.Limits.Turn, c.reviewTurn)
}

// Step records that the handshake has reached another stage.
func (c *Conn) Step() { c.g.steps.Add(1) }

// Rest gives up the turn of a connection that has been answered, and waits for more.
func (c *Conn) Rest() {
	c.g.mu.Lock()
	defer c.g.mu.Unlock()
	c.endTurn()
}

// reviewTurn looks at a slow handshake. If many others are advancing, the
// machine is busy, and letting more in would only slow them all. If not, this
// client may be dawdling, and it carries on without holding up the queue.
func (c *Conn) reviewTurn() {
	g := c.g
	g.mu.Lock()
	defer g.mu.Unlock()
	if steps := g.steps.Load(); c.turn != nil && steps-c.turnSteps >= busySteps {
		c.turnSteps = steps
		c.turn.Reset(g.cfg.Limits.Turn)
		return
	}
	c.endTurn()
}

// endTurn needs Gate.mu.
func (c *Conn) endTurn() {
	if c.turn != nil {
		c.turn.Stop()
		c.turn = nil
		<-c.g.turns
	}
}
