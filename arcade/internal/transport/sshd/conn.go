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

	"ssharcade/arcade/internal/limit"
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
	noTouch bool   // That key is a security key, and was excused its touch.
	placed  bool   // It holds one of the MaxConnections places.
	banner  gossh.ServerPreAuthConn
	meter   *limit.Meter // Each channel has another.

	intake    *rate.Limiter
	uncharged int       // Bytes read that intake has not been told of.
	lastRead  time.Time // When Read last returned.
	received  atomic.Int64
	writes    watch
	rejecting atomic.Int32
	timing    atomic.Bool  // A round trip is being measured.
	lastTrip  atomic.Int64 // A time.Duration.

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
		intake: s.limits.newIntake(),
	}
}

// Read slows a flood of any kind of packet, including those that the library
// answers by itself. The time between two reads is what their packets cost.
func (c *conn) Read(p []byte) (int, error) {
	if c.meter != nil {
		if !c.lastRead.IsZero() {
			c.meter.Spend(callCost+min(time.Since(c.lastRead), packetCost), 0)
		}
		c.sleep(c.meter.Delay())
		defer func() { c.lastRead = time.Now() }()
	}
	n, err := c.in.Read(p)
	if n > 0 && c.received.Add(int64(n)) == int64(n) {
		c.awaitTurn()
	}
	const lump = 16 << 10 // Spares each key press the limiter.
	for c.uncharged += n; c.uncharged >= lump; c.uncharged -= lump {
		c.sleep(c.intake.ReserveN(time.Now(), lump).Delay())
	}
	return n, err
}

// sleep waits for d, or until the connection closes.
func (c *conn) sleep(d time.Duration) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-c.closed:
		}
	}
}

func (c *conn) Write(p []byte) (int, error) {
	c.writes.begin()
	n, err := c.Conn.Write(p)
	c.writes.end()
	c.meter.Spend(callCost, 0)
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
			ping(peer)
		})
	}
	return c.receipt
}

// RoundTrip returns the latest measurement, and starts the next. It is for a
// session, by whose start peer is settled, and takes no lock.
func (c *conn) RoundTrip() time.Duration {
	last := time.Duration(c.lastTrip.Load())
	if c.timing.CompareAndSwap(false, true) {
		c.s.work.Go(func() {
			defer c.timing.Store(false)
			start := time.Now()
			ping(c.peer)
			c.lastTrip.Store(int64(time.Since(start)))
		})
	}
	return last
}

// ping waits for a client to answer. Clients refuse the request, which is answer enough.
func ping(peer gossh.Conn) { _, _, _ = peer.SendRequest("keepalive@openssh.com", true, nil) }
