// Package gate is the one way into the arcade, whatever the transport. It decides
// who gets in, keeps every connection within its limits and its address's budget,
// and takes each session to a door.
//
// A [Transport] adds only its protocol. Given a [Conn], it learns who is there and
// calls [Conn.Admit]. For each session it then calls [Conn.Open], describes the
// terminal, if any, and hands the bytes to [Session.Run].
//
// docs/hosts/security.md lists the limits.
package gate

import (
	"cmp"
	"container/list"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/store"
	"ssharcade/keys"
)

// A Transport speaks one protocol to visitors.
type Transport interface {
	// Serve returns when the client has gone or c is closed.
	Serve(c *Conn)
	// Refusal returns the bytes that turn a client away before any handshake.
	Refusal(words string) []byte
}

// Screens is the door that draws.
type Screens interface {
	Run(env command.Env, t wire.Terminal, look wire.Look, first command.Request) error
}

// Config describes a gate. Arcade, Store and Screens are required.
type Config struct {
	Arcade  *arcade.Arcade
	Store   *store.Store
	Screens Screens
	Log     *slog.Logger
	// Admins get in even when the arcade is full or private.
	Admins *keys.List
	// Allowed, if not nil, makes the arcade private to these keys and the admins.
	Allowed *keys.List
	// PublicHost is the "name" or "name:port" in lines to paste. What it leaves
	// out is taken from the address that each connection reached.
	PublicHost string
	// SSHPort and WebPort are where each transport listens, for the visitors of the other
	// to pass on. WebPort is zero if that door is off. WebURL, if set, begins every link.
	SSHPort, WebPort int
	WebURL           string
	// Nearby, if set, is the host in links that would otherwise work only on this machine.
	Nearby string
	// MaxConnections and MaxPerAddress set no bound when they are zero.
	MaxConnections, MaxPerAddress int
	// Memory is the bytes that all visitors may hold together. Zero sets no bound.
	Memory int64
	// Trusted networks are exempt from the limits on an address.
	Trusted []netip.Prefix
	// Proxies must open each connection with a PROXY header, and nobody else may.
	Proxies []netip.Prefix
	// Limits are DefaultLimits if they are zero.
	Limits Limits

	inUse func() (cycles uint64, bytes int64) // Tests replace memoryInUse.
}

// A Gate is safe for concurrent use. All its transports share its places.
type Gate struct {
	cfg     Config
	public  command.Address
	counts  counts
	budgets *limit.Budgets

	sockets   chan struct{} // Holds a token for each open connection.
	turns     chan struct{} // Holds a token for each handshake whose turn it is.
	steps     atomic.Int64  // Stages that handshakes have reached.
	lingering chan struct{} // Holds a token for each refusal that is being read.
	warned    sync.Map      // From a warning's text to its *rate.Sometimes.

	sweeping sync.Once
	stopping chan struct{}
	work     sync.WaitGroup

	mu            sync.Mutex
	listeners     []net.Listener
	conns         map[*Conn]struct{}
	pending       list.List // Of the conns that hold no place, oldest first.
	networks      map[netip.Prefix]*network
	trails        map[string]trail // By key.
	places        int              // Taken, out of MaxConnections.
	pendingMemory int64            // The weight of all in pending.
	extras        int              // Sessions beyond the first of each connection.
}

// New returns a gate that is ready to [Gate.Serve].
func New(cfg Config) (*Gate, error) {
	if cfg.Arcade == nil || cfg.Store == nil || cfg.Screens == nil {
		return nil, errors.New("a gate needs an arcade, a store and screens")
	}
	cfg.Limits = cmp.Or(cfg.Limits, DefaultLimits)
	l := cfg.Limits
	if cfg.Log == nil {
		cfg.Log = slog.Default()
	}
	if cfg.inUse == nil {
		cfg.inUse = memoryInUse
	}
	public, err := parsePublicHost(cfg.PublicHost)
	if err != nil {
		return nil, err
	}
	sockets := l.Files - min(ownFiles, l.Files/2)
	if fit := sockets - min(pendingFiles, sockets/4); cfg.MaxConnections > fit {
		cfg.Log.Warn("the limit on open files is too low for max-connections: raise it with ulimit -n or LimitNOFILE",
			"files", l.Files, "max-connections", cfg.MaxConnections, "lowered-to", fit)
		cfg.MaxConnections = fit
	}
	budgets := newBudgets(cfg)
	if cfg.Memory > 0 { // Those whose turn it is must not crowd each other out.
		l.Turns = min(l.Turns, max(1, int(budgets.Reserve()/handshakeMemory/2)))
	}
	g := &Gate{
		sockets:   make(chan struct{}, sockets),
		cfg:       cfg,
		public:    public,
		counts:    newCounts(),
		budgets:   budgets,
		turns:     make(chan struct{}, l.Turns),
		lingering: make(chan struct{}, maxLingering),
		stopping:  make(chan struct{}),
		conns:     map[*Conn]struct{}{},
		trails:    map[string]trail{},
		networks:  map[netip.Prefix]*network{},
	}
	return g, nil
}

// Serve accepts connections on l for t, and closes it. It returns nil after
// [Gate.Shutdown], and an error only if someone else has closed l.
func (g *Gate) Serve(l net.Listener, t Transport) error {
	defer l.Close()
	if !g.listen(l) {
		return nil
	}
	defer g.work.Done()

	for {
		// Waiting here leaves descriptors for the database.
		select {
		case g.sockets <- struct{}{}:
		case <-g.stopping:
			return nil
		}
		link, err := g.next(l)
		if err == nil {
			g.accept(link, t)
			continue
		}
		<-g.sockets
		if g.stopped() {
			return nil
		}
		return fmt.Errorf("accepting connections: %w", err)
	}
}

// next waits out any failure to accept, such as a want of file descriptors,
// unless the listener is closed.
func (g *Gate) next(l net.Listener) (net.Conn, error) {
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		link, err := l.Accept()
		if err == nil || errors.Is(err, net.ErrClosed) || g.stopped() {
			return link, err
		}
		g.warn("cannot accept connections just now", "error", err)
		time.Sleep(pause)
	}
}

// listen makes l known to Shutdown, unless that has been called.
func (g *Gate) listen(l net.Listener) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.stopped() {
		return false
	}
	g.listeners = append(g.listeners, l)
	g.work.Add(1)
	g.sweeping.Do(func() { g.work.Go(g.sweep) })
	return true
}

// Shutdown stops accepting connections, and closes each one once its farewells
// have been read or ctx ends. Close the arcade first: that ends the sessions.
func (g *Gate) Shutdown(ctx context.Context) {
	g.mu.Lock()
	if !g.stopped() {
		close(g.stopping)
	}
	for _, l := range g.listeners {
		l.Close()
	}
	for c := range g.conns {
		if len(c.sessions) == 0 {
			c.Close()
		}
	}
	g.mu.Unlock()

	defer context.AfterFunc(ctx, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		for c := range g.conns {
			c.Close()
		}
	})()
	g.work.Wait()
}

func (g *Gate) stopped() bool { return isClosed(g.stopping) }

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// warn logs trouble that outsiders can cause at will, so at most once a minute.
func (g *Gate) warn(msg string, args ...any) {
	sometimes, _ := g.warned.LoadOrStore(msg, &rate.Sometimes{Interval: time.Minute})
	sometimes.(*rate.Sometimes).Do(func() { g.cfg.Log.Warn(msg, args...) })
}
