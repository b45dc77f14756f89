package sshd

import (
	"container/list"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// A conn is one TCP connection, as the SSH library reads and writes it.
type conn struct {
	net.Conn
	s       *Server
	closed  chan struct{}
	closing sync.Once

	// These are settled by the end of the handshake.
	in      io.Reader // Conn, less any PROXY header.
	from    netip.Addr
	reached netip.AddrPort
	trusted bool
	key     string // The fingerprint that was proven, if any.
	placed  bool   // It holds one of the MaxConnections places.
	banner  gossh.ServerPreAuthConn

	intake    *rate.Limiter
	uncharged int // Bytes read that intake has not been told of.
	received  atomic.Int64
	writes    watch
	rejecting atomic.Int32

	// Server.mu guards these.
	pending   *list.Element
	network   *network
	stage     stage
	turn      *time.Timer // Runs while the handshake has its turn.
	turnSteps int64       // Server.steps when that timer was set.
	excused   bool        // The deadline was put off for a prompt.
	deadline  *time.Timer // Runs while no session does.
	peer      gossh.Conn  // Set with the first channel.
	channels  []*channel
	running   int
	receipt   chan struct{} // Of the probe in flight, if any.
	heard     progress
}

func newConn(s *Server, link net.Conn) *conn {
	return &conn{
		Conn:   link,
		s:      s,
		closed: make(chan struct{}),
		in:     link,
		intake: rate.NewLimiter(rate.Limit(s.limits.inputRate), s.limits.inputBurst),
	}
}

// Read slows a flood of any kind of packet, including those that the library
// answers by itself.
func (c *conn) Read(p []byte) (int, error) {
	n, err := c.in.Read(p)
	if n > 0 && c.received.Add(int64(n)) == int64(n) {
		c.awaitTurn()
	}
	const lump = 16 << 10 // Spares each key press the limiter.
	for c.uncharged += n; c.uncharged >= lump; c.uncharged -= lump {
		if pause := c.intake.ReserveN(time.Now(), lump).Delay(); pause > 0 {
			select {
			case <-time.After(pause):
			case <-c.closed:
			}
		}
	}
	return n, err
}

func (c *conn) Write(p []byte) (int, error) {
	c.writes.begin()
	n, err := c.Conn.Write(p)
	c.writes.end()
	c.s.counts.sent.Add(uint64(n))
	return n, err
}

func (c *conn) Close() error {
	c.hangUp("")
	return nil
}

// hangUp closes the connection, which unblocks all that waits on it. Only the
// first reason is counted.
func (c *conn) hangUp(why Reason) {
	c.closing.Do(func() {
		if why != "" {
			c.refused(why)
		}
		close(c.closed)
		c.Conn.Close()
	})
}

// probe asks the client for a sign of life, unless it is being asked already.
// The result is closed once the client has read all that was sent before the
// question, or is gone. It needs Server.mu, and a channel to have been opened.
func (c *conn) probe() <-chan struct{} {
	if c.receipt == nil || isClosed(c.receipt) {
		receipt, peer := make(chan struct{}), c.peer
		c.receipt = receipt
		c.s.work.Go(func() {
			defer close(receipt)
			// Clients refuse the request, which is answer enough.
			_, _, _ = peer.SendRequest("keepalive@openssh.com", true, nil)
		})
	}
	return c.receipt
}
