package sshd

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	gossh "golang.org/x/crypto/ssh"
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
func (s *Server) accept(link net.Conn) {
	c := newConn(s, link)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped() {
		link.Close()
		return
	}
	if most := s.cfg.MaxConnections; most > 0 && s.pending.Len() >= most+s.limits.spare {
		oldest := s.pending.Front().Value.(*conn)
		oldest.stopPending()
		oldest.hangUp(reasonHandshake)
	}
	s.conns[c] = struct{}{}
	c.pending = s.pending.PushBack(c)
	c.deadline = time.AfterFunc(s.limits.handshake, c.expire)
	s.work.Go(c.serve)
}

func (c *conn) serve() {
	defer c.release()
	if err := c.locate(); errors.Is(err, errHealthCheck) {
		return
	} else if err != nil {
		c.s.warn("check the proxy's settings", "error", err)
		c.hangUp(reasonProxy)
		return
	}
	if why, words := c.arrive(); why != "" {
		c.refused(why)
		c.disconnect(words)
		return
	}
	c.s.ssh.HandleConn(c)
}

// arrive counts the connection against its address, or says why it is refused.
func (c *conn) arrive() (why Reason, words string) {
	if c.trusted {
		return "", ""
	}
	s, most := c.s, c.s.cfg.MaxPerAddress
	s.mu.Lock()
	defer s.mu.Unlock()
	n := s.networks[limit.Network(c.from)]
	if n == nil {
		n = &network{arrivals: rate.NewLimiter(rate.Every(s.limits.arrivalEvery), max(s.limits.arrivalBurst, 2*most)), intake: s.limits.newIntake()}
		s.networks[limit.Network(c.from)] = n
	}
	c.meter = s.budgets.Open(c.from)
	switch {
	case most > 0 && n.open >= most:
		why, words = reasonAddress, fmt.Sprintf("Too many connections from your address: the limit is %d. Close one and try again.", most)
	case !n.arrivals.Allow():
		why, words = reasonRate, "Too many new connections from your address. Wait a moment and try again."
	case c.meter.Delay() > s.limits.handshake/2: // It would run out of time.
		why, words = reasonCost, "Your address is using more than its share of the arcade. Wait a moment and try again."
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

// admit gives a place, if there is one, to a connection that has just
// authenticated. The key is the fingerprint that it proved, if any.
func (c *conn) admit(key string) {
	s := c.s
	s.steps.Add(1)
	admin := key != "" && s.cfg.Admins.Allows(key, c.from)

	s.mu.Lock()
	defer s.mu.Unlock()
	c.endTurn()
	c.key, c.stage = key, authenticated
	if most := s.cfg.MaxConnections; most > 0 && s.places >= most && !admin {
		c.refused(reasonFull)
		s.warn("the arcade is full", "max-connections", most)
		c.deadline.Reset(s.limits.turnAway)
		return
	}
	s.places++
	s.counts.accepted.Add(1)
	c.placed = true
	c.stopPending()
	c.deadline.Reset(unusedTime)
}

// expire ends a connection that has gone too long without a session.
func (c *conn) expire() {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	switch {
	case c.running > 0: // One started as the timer fired.
	case c.placed:
		c.hangUp(reasonUnused)
	case c.stage == authenticated:
		c.Close() // It was counted when it found the arcade full.
	case !c.excused && c.mayBePrompting():
		c.excused = true
		c.deadline.Reset(promptTime)
	default:
		c.hangUp(reasonHandshake)
	}
}

// release gives back all that the connection held.
func (c *conn) release() {
	c.Close()
	c.meter.Close()
	s := c.s
	s.mu.Lock()
	defer s.mu.Unlock()
	c.deadline.Stop()
	c.endTurn()
	c.stopPending()
	if c.network != nil {
		c.network.open--
	}
	if c.placed {
		s.places--
	}
	delete(s.conns, c)
	<-s.sockets
}

// stopPending needs Server.mu.
func (c *conn) stopPending() { c.s.pending.Remove(c.pending) }

// disconnect refuses a connection in words, at no cost in cryptography: the
// protocol allows its message of disconnection before any key is agreed.
func (c *conn) disconnect(words string) {
	const tooManyConnections = 12 // RFC 4253, section 11.1.
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: words})

	// A packet is its length, that of its padding, the payload and at least four
	// bytes of padding, and comes to a multiple of eight.
	padding := 4 + (8-(4+1+len(payload)+4)%8)%8
	out := []byte("SSH-2.0-" + version + "\r\n")
	out = binary.BigEndian.AppendUint32(out, uint32(1+len(payload)+padding))
	out = append(out, byte(padding))
	out = append(out, payload...)
	out = append(out, make([]byte, padding)...)

	_ = c.SetDeadline(time.Now().Add(lingerTime))
	if _, err := c.Write(out); err != nil {
		return
	}
	// Closing on unread input resets the link, which can lose the words.
	select {
	case c.s.lingering <- struct{}{}:
		const enough = 16 << 10
		_, _ = io.CopyN(io.Discard, c.in, enough)
		<-c.s.lingering
	default:
	}
}
