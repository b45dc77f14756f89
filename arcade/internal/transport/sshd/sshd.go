// Package sshd is the arcade's SSH server. It decides who gets in, keeps every
// connection within its limits, and takes each session to one of three doors:
// the screen, a one-shot command or the API. It offers nothing else.
//
// docs/security.md lists the limits.
package sshd

import (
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

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/store"
	"ssharcade/keys"
)

// Config describes a server. Arcade, Store, Screens and HostKey are required.
type Config struct {
	Arcade  *arcade.Arcade
	Store   *store.Store
	Screens *tui.Screens
	HostKey gossh.Signer
	Log     *slog.Logger
	// Admins get in even when the arcade is full or private.
	Admins *keys.List
	// Allowed, if not nil, makes the arcade private to these keys and the admins.
	Allowed *keys.List
	// PublicHost is the "name" or "name:port" in lines to paste. What it leaves
	// out is taken from the address that each connection reached.
	PublicHost string
	// MaxConnections and MaxPerAddress set no bound when they are zero.
	MaxConnections, MaxPerAddress int
	// Trusted networks are exempt from the limits on an address.
	Trusted []netip.Prefix
	// Proxies must open each connection with a PROXY header, and nobody else may.
	Proxies []netip.Prefix
}

// A Server is safe for concurrent use.
type Server struct {
	cfg     Config
	limits  limits
	public  command.Address
	ssh     *ssh.Server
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

	mu        sync.Mutex
	listeners []net.Listener
	conns     map[*conn]struct{}
	pending   list.List // Of the conns that hold no place, oldest first.
	networks  map[netip.Prefix]*network
	places    int // Taken, out of MaxConnections.
	extras    int // Channels beyond the first of each connection.
}

// New returns a server that is ready to [Server.Serve].
func New(cfg Config) (*Server, error) { return newServer(cfg, defaultLimits) }

func newServer(cfg Config, l limits) (*Server, error) {
	if cfg.Arcade == nil || cfg.Store == nil || cfg.Screens == nil || cfg.HostKey == nil {
		return nil, errors.New("an SSH server needs an arcade, a store, screens and a host key")
	}
	if cfg.Log == nil {
		cfg.Log = slog.Default()
	}
	public, err := parsePublicHost(cfg.PublicHost)
	if err != nil {
		return nil, err
	}
	sockets := l.files - min(ownFiles, l.files/2)
	if fit := sockets - min(pendingFiles, sockets/4); cfg.MaxConnections > fit {
		cfg.Log.Warn("the limit on open files is too low for max-connections: raise it with ulimit -n or LimitNOFILE",
			"files", l.files, "max-connections", cfg.MaxConnections, "lowered-to", fit)
		cfg.MaxConnections = fit
	}
	s := &Server{
		sockets:   make(chan struct{}, sockets),
		cfg:       cfg,
		limits:    l,
		public:    public,
		counts:    newCounts(),
		budgets:   newBudgets(cfg.MaxPerAddress),
		turns:     make(chan struct{}, l.turns),
		lingering: make(chan struct{}, maxLingering),
		stopping:  make(chan struct{}),
		conns:     map[*conn]struct{}{},
		networks:  map[netip.Prefix]*network{},
	}
	// The last middleware is the outermost.
	s.ssh, err = wish.NewServer(s.withAuth, s.withChannels,
		wish.WithMiddleware(s.door, s.admission, s.logging, s.recovery))
	if err != nil {
		return nil, fmt.Errorf("setting up the SSH server: %w", err)
	}
	return s, nil
}

// Serve accepts connections on l, and closes it. It returns nil after
// [Server.Shutdown], and an error only if someone else has closed l.
func (s *Server) Serve(l net.Listener) error {
	defer l.Close()
	if !s.listen(l) {
		return nil
	}
	defer s.work.Done()

	for {
		// Waiting here leaves descriptors for the database.
		select {
		case s.sockets <- struct{}{}:
		case <-s.stopping:
			return nil
		}
		link, err := s.next(l)
		if err == nil {
			s.accept(link)
			continue
		}
		<-s.sockets
		if s.stopped() {
			return nil
		}
		return fmt.Errorf("accepting connections: %w", err)
	}
}

// next waits out any failure to accept, such as a want of file descriptors,
// unless the listener is closed.
func (s *Server) next(l net.Listener) (net.Conn, error) {
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		link, err := l.Accept()
		if err == nil || errors.Is(err, net.ErrClosed) || s.stopped() {
			return link, err
		}
		s.warn("cannot accept connections just now", "error", err)
		time.Sleep(pause)
	}
}

// listen makes l known to Shutdown, unless that has been called.
func (s *Server) listen(l net.Listener) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped() {
		return false
	}
	s.listeners = append(s.listeners, l)
	s.work.Add(1)
	s.sweeping.Do(func() { s.work.Go(s.sweep) })
	return true
}

// Shutdown stops accepting connections, and closes each one once its farewells
// have been read or ctx ends. Close the arcade first: that ends the sessions.
func (s *Server) Shutdown(ctx context.Context) {
	s.mu.Lock()
	if !s.stopped() {
		close(s.stopping)
	}
	for _, l := range s.listeners {
		l.Close()
	}
	for c := range s.conns {
		if len(c.channels) == 0 {
			c.Close()
		}
	}
	s.mu.Unlock()

	defer context.AfterFunc(ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		for c := range s.conns {
			c.Close()
		}
	})()
	s.work.Wait()
}

func (s *Server) stopped() bool { return isClosed(s.stopping) }

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// warn logs trouble that outsiders can cause at will, so at most once a minute.
func (s *Server) warn(msg string, args ...any) {
	sometimes, _ := s.warned.LoadOrStore(msg, &rate.Sometimes{Interval: time.Minute})
	sometimes.(*rate.Sometimes).Do(func() { s.cfg.Log.Warn(msg, args...) })
}
