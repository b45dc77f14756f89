package gate

import (
	"container/list"
	"io"
	"net"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/limit"
)

// A Conn is one TCP connection. What a transport reads and writes is charged to
// the address, and watched.
type Conn struct {
	net.Conn
	g       *Gate
	batch   *batcher
	closed  chan struct{}
	closing sync.Once

	// These are settled by the end of the handshake.
	in      io.Reader // Conn, less any PROXY header.
	from    netip.Addr
	reached netip.AddrPort
	trusted bool
	relay   bool     // It is a proxy's, which has yet to name the visitor.
	webSite *url.URL // Nil unless it is a browser's.
	who     Identity
	admin   bool
	placed  bool         // It holds one of the MaxConnections places.
	meter   *limit.Meter // Each session has another.

	intake    *rate.Limiter
	uncharged int       // Bytes read that intake has not been told of.
	lastRead  time.Time // When Read last returned.
	received  atomic.Int64
	admitted  atomic.Bool // The handshake is over.
	writes    watch
	lastTrip  atomic.Int64 // A time.Duration.

	probing sync.Mutex
	receipt chan struct{} // Of the latest probe. It needs probing.

	// Gate.mu guards these.
	pending   *list.Element
	site      netip.Prefix
	weight    int64       // Its memory while it is pending.
	networks  []*network  // Its own and, for IPv6, its site's.
	yielding  bool        // It is being closed to free memory.
	prompting bool        // The client may be asking its user something.
	turn      *time.Timer // Runs while the handshake has its turn.
	turnSteps int64       // Gate.steps when that timer was set.
	extended  bool        // The deadline was put off for a prompt.
	deadline  *time.Timer // Runs while no session does.
	ping      func()      // Set with the first session.
	sessions  []*Session
	running   int
	heard     progress
}

// Read slows a flood of any kind of packet, including those that the transport
// answers by itself. The time between two reads is what their packets cost.
func (c *Conn) Read(p []byte) (int, error) {
	if !c.trusted {
		if !c.lastRead.IsZero() {
			c.meter.Spend(callCost+min(time.Since(c.lastRead), packetCost), 0)
		}
		for delay := c.meter.Delay(); delay > 0 && !isClosed(c.closed); delay = c.meter.Delay() {
			c.sleep(min(delay, limit.Recheck))
		}
		defer func() { c.lastRead = time.Now() }()
	}
	n, err := c.in.Read(p)
	c.batch.heard.Store(true)
	if total := c.received.Add(int64(n)); n > 0 && total == int64(n) {
		c.awaitTurn()
	} else if total > maxHandshake && !c.admitted.Load() {
		c.HangUp(ReasonFlood)
	}
	const lump = 16 << 10 // Spares each key press the limiter.
	for c.uncharged += n; c.uncharged >= lump; c.uncharged -= lump {
		c.sleep(c.intake.ReserveN(time.Now(), lump).Delay())
	}
	return n, err
}

// sleep waits for d, or until the connection closes.
func (c *Conn) sleep(d time.Duration) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-c.closed:
		}
	}
}

// Write may hold a little until the next frame of a ticking room.
func (c *Conn) Write(p []byte) (int, error) { return c.batch.Write(p) }

// A socket is a connection's way out, where each write is charged, and timed by the sweeper.
type socket struct{ *Conn }

func (s socket) Write(p []byte) (int, error) {
	c := s.Conn
	c.writes.begin()
	n, err := c.Conn.Write(p)
	c.writes.end()
	c.meter.Spend(callCost, 0)
	c.g.counts.sent.Add(uint64(n))
	return n, err
}

// Close hangs up without counting a reason.
func (c *Conn) Close() error {
	c.HangUp("")
	return nil
}

// HangUp closes the connection, which unblocks all that waits on it. Only the
// first reason is counted.
func (c *Conn) HangUp(why Reason) {
	c.closing.Do(func() {
		if why != "" {
			c.Refused(why)
		}
		close(c.closed)
		c.Conn.Close()
	})
}

// probe asks the client for a sign of life, unless it is being asked already. The
// result is closed once the client has read all that was sent before the question,
// or is gone. A session must have been opened.
//
// In a ticking room the question and its answer each wait for a tick, and so cost no
// packet of their own, unless the round trip must be timed.
func (c *Conn) probe(mustTime bool) <-chan struct{} {
	c.probing.Lock()
	defer c.probing.Unlock()
	if c.receipt == nil || isClosed(c.receipt) {
		receipt, start := make(chan struct{}), time.Now()
		c.receipt = receipt
		c.g.work.Go(func() {
			defer close(receipt)
			if !mustTime && c.batch.ticking() {
				c.ping()
				return
			}
			c.batch.pause()
			defer c.batch.resume()
			c.ping()
			c.lastTrip.Store(int64(time.Since(start)))
		})
	}
	return c.receipt
}

// RoundTrip returns the latest measurement, and starts the next.
func (c *Conn) RoundTrip() time.Duration {
	defer c.probe(true)
	return time.Duration(c.lastTrip.Load())
}

// Warn logs trouble that outsiders can cause at will, so at most once a minute.
func (c *Conn) Warn(msg string, args ...any) { c.g.warn(msg, args...) }

// Meter returns the connection's meter, for work done outside any session.
func (c *Conn) Meter() *limit.Meter { return c.meter }
