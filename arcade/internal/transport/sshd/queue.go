package sshd

import "time"

// awaitTurn queues a handshake. If a great crowd shook hands all at once, every
// one of them would run out of time; so they take turns, and the clock stops in
// the queue. Only a client that has spoken joins it.
func (c *conn) awaitTurn() {
	s := c.s
	c.deadline.Stop()
	select {
	case s.turns <- struct{}{}:
	case <-c.closed:
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if isClosed(c.closed) {
		<-s.turns
		return
	}
	c.deadline.Reset(s.limits.handshake)
	c.turnSteps = s.steps.Load()
	c.turn = time.AfterFunc(s.limits.turn, c.reviewTurn)
}

// reviewTurn looks at a slow handshake. If many others are advancing, the
// machine is busy, and letting more in would only slow them all. If not, this
// client may be dawdling, and it carries on without holding up the queue.
func (c *conn) reviewTurn() {
	s := c.s
	s.mu.Lock()
	defer s.mu.Unlock()
	if steps := s.steps.Load(); c.turn != nil && steps-c.turnSteps >= busySteps {
		c.turnSteps = steps
		c.turn.Reset(s.limits.turn)
		return
	}
	c.endTurn()
}

// endTurn needs Server.mu.
func (c *conn) endTurn() {
	if c.turn != nil {
		c.turn.Stop()
		c.turn = nil
		<-c.s.turns
	}
}
