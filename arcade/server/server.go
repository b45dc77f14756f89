// Package server runs an arcade with the games that it is given.
//
//	cfg := server.DefaultConfig()
//	cfg.Listen = ":2200"
//	s, err := server.Listen(cfg, games.All(), slog.Default())
//	if err != nil {
//		return err
//	}
//	fmt.Println(s.ConnectLine())
//	return s.Serve(ctx)
//
// [Flags] reads a [Config] as the arcade command does. [Init], [Backup],
// [Restore], [ExportWorld] and [ImportWorld] work on an arcade's data folder.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui"
	"ssharcade/arcade/internal/gate"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/transport/sshd"
	"ssharcade/arcade/internal/transport/web"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
	"ssharcade/keys"
)

const (
	farewell = "The arcade is shutting down. Stored matches resume when it is back. Goodbye!"
	// hangUp is how long connections get to restore their terminals and close.
	hangUp = 1500 * time.Millisecond
)

// A Server is an arcade with its ports and its data folder open. It is safe for
// concurrent use.
type Server struct {
	cfg         Config
	log         *slog.Logger
	fingerprint string

	// The parts, in the order in which they are opened.
	store           *store.Store
	listener        net.Listener
	metricsListener net.Listener
	arcade          *arcade.Arcade
	gate            *gate.Gate
	sshd            *sshd.Server
	web             *web.Server
	webListener     net.Listener
	metrics         *http.Server

	closing      context.Context // Ends when Close is called.
	markClosing  context.CancelFunc
	closeOnce    func() error
	restoreLimit func() // Undoes limitMemory, if that changed anything.

	checking sync.WaitGroup
	checked  chan struct{} // Closed once the database has been checked.
}

// Listen opens the data folder and the ports, and resumes stored matches.
// Connections wait until Serve is called. A nil log discards everything.
func Listen(cfg Config, cabinets []screen.Cabinet, log *slog.Logger) (*Server, error) {
	s := &Server{cfg: cfg, log: cmp.Or(log, slog.New(slog.DiscardHandler))}
	s.closing, s.markClosing = context.WithCancel(context.Background())
	s.closeOnce = sync.OnceValue(s.closeParts)
	if err := s.open(cabinets); err != nil {
		s.Close()
		return nil, err
	}
	s.checked = make(chan struct{})
	s.checking.Go(s.checkStore)
	if s.metricsListener != nil {
		s.metrics = s.newMetricsServer()
	}
	return s, nil
}

func (s *Server) open(cabinets []screen.Cabinet) error {
	cabinets, err := withPacks(cabinets, s.cfg.Packs, s.log)
	if err != nil {
		return fmt.Errorf("packs: %w", err)
	}
	cabinets, err = switchedOn(cabinets, s.cfg.Games)
	switch {
	case err != nil:
		return fmt.Errorf("games: %w", err)
	case len(cabinets) == 0:
		return errors.New("an arcade needs at least one game")
	case s.cfg.Data == "":
		return errors.New("an arcade needs a data folder")
	}
	admins, err := s.openList(s.cfg.AdminKeys)
	if err != nil {
		return fmt.Errorf("admin-keys: %w", err)
	}
	allowed, err := s.openList(s.cfg.AllowedKeys)
	if err != nil {
		return fmt.Errorf("allowed-keys: %w", err)
	}
	services, err := s.cfg.services()
	if err != nil {
		return err
	}

	if s.store, err = store.Open(s.cfg.Data); err != nil {
		return err
	}
	if kept := s.store.Kept(); kept != "" {
		s.log.Info("upgraded the database, and kept a copy for the previous version to restore", "copy", kept)
	}
	if err := s.cfg.checkPrivacy(); err != nil {
		return fmt.Errorf("allowed-keys: %w", err)
	}
	if err := s.store.SetPrivate(allowed != nil); err != nil {
		return err
	}
	hostKey, err := s.store.HostKey()
	if err != nil {
		return err
	}
	s.fingerprint = keys.Fingerprint(hostKey.PublicKey())
	if s.listener, err = listen("listen", s.cfg.Listen); err != nil {
		return err
	}
	if s.cfg.Metrics != "" {
		if s.metricsListener, err = listen("metrics", s.cfg.Metrics); err != nil {
			return err
		}
	}

	s.arcade, err = arcade.New(arcade.Config{
		Name:            text.Clean(s.cfg.Name),
		Motd:            text.Clean(s.cfg.Motd),
		Games:           defsOf(cabinets),
		Store:           s.store,
		Log:             s.log,
		IsAdmin:         admins.Allows,
		Private:         allowed != nil,
		MaxRooms:        s.cfg.MaxRooms,
		IdleTimeout:     s.cfg.IdleTimeout,
		ReplayRetention: s.cfg.ReplayRetention,
		ReplaySpace:     s.cfg.ReplaySpace,
		TimeZone:        s.cfg.TimeZone,
		WorldSpace:      s.cfg.WorldSpace,
		Alerts:          services,
	})
	if err != nil {
		return err
	}
	if s.sshd, err = sshd.New(hostKey); err != nil {
		return err
	}
	if err := s.openWeb(); err != nil {
		return err
	}
	s.gate, err = gate.New(gate.Config{
		Arcade:         s.arcade,
		Store:          s.store,
		Screens:        tui.New(tui.Config{Name: s.arcade.Name(), Motd: s.arcade.Motd(), Cabinets: cabinets}),
		Log:            s.log,
		Admins:         admins,
		Allowed:        allowed,
		PublicHost:     s.cfg.PublicHost,
		SSHPort:        portOf(s.Addr()),
		WebPort:        portOf(s.WebAddr()),
		Nearby:         s.nearby(),
		WebURL:         s.cfg.WebURL,
		MaxConnections: s.cfg.MaxConnections,
		MaxPerAddress:  s.cfg.MaxPerAddress,
		Memory:         s.limitMemory(),
		Trusted:        s.cfg.Trusted,
		Proxies:        s.cfg.ProxyFrom,
	})
	if err == nil {
		s.arcade.SendAlerts(s.public())
	}
	return err
}

func (s *Server) openList(path string) (*keys.List, error) {
	if path == "" {
		return nil, nil
	}
	return keys.OpenList(path, s.log)
}

func defsOf(cabinets []screen.Cabinet) []*game.Def {
	defs := make([]*game.Def, len(cabinets))
	for i, cabinet := range cabinets {
		defs[i] = cabinet.Game
	}
	return defs
}

// Addr returns the SSH address, with the port that was chosen for port 0.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// ConnectLine returns the ssh command with which a player gets in.
func (s *Server) ConnectLine() string { return s.public().Line("") }

// public returns where someone who is not connected finds the arcade.
func (s *Server) public() command.Address {
	at := s.Addr().(*net.TCPAddr)
	return s.gate.Public(hostFor(at.IP), at.Port)
}

// Fingerprint returns the host key's fingerprint, as ssh shows it to a player.
func (s *Server) Fingerprint() string { return s.fingerprint }

// Serve lets players in until ctx ends. It then warns them, gives matches that
// cannot resume up to Config.ShutdownGrace to finish, and closes the server. It
// returns nil after an orderly end, whether by ctx or by Close. Call it once.
func (s *Server) Serve(ctx context.Context) error {
	var serving sync.WaitGroup
	defer serving.Wait()
	ended := make(chan error, 3)
	serving.Go(func() { ended <- s.gate.Serve(s.listener, s.sshd) })
	details := []any{"address", s.Addr().String(), "data", s.cfg.Data, "fingerprint", s.fingerprint}
	if s.cfg.AllowedKeys != "" {
		details = append(details, "private-to", s.cfg.AllowedKeys)
	}
	if s.web != nil {
		serving.Go(func() { ended <- s.gate.Serve(s.webListener, s.web) })
		details = append(details, "web", s.WebAddr().String())
	}
	if s.metrics != nil {
		serving.Go(func() { ended <- s.metrics.Serve(s.metricsListener) })
		details = append(details, "metrics", s.metricsListener.Addr().String())
	}
	s.log.Info("serving", details...)

	select {
	case <-ctx.Done():
		s.log.Info("shutting down", "grace", s.cfg.ShutdownGrace.String())
		grace, cancel := context.WithTimeout(s.closing, s.cfg.ShutdownGrace)
		defer cancel()
		s.arcade.Drain(grace)
	case err := <-ended:
		if s.closing.Err() == nil {
			return errors.Join(fmt.Errorf("stopped serving: %w", err), s.Close())
		}
	}
	return s.Close()
}

// Close says goodbye to every player without waiting for any match, and
// releases the ports and the data folder. It may be called at any time, and
// more than once.
func (s *Server) Close() error {
	s.markClosing()
	return s.closeOnce()
}

// closeParts closes as much as was opened.
func (s *Server) closeParts() error {
	if s.restoreLimit != nil {
		defer s.restoreLimit()
	}
	if s.arcade != nil {
		s.arcade.Close(farewell)
	}
	if s.gate != nil {
		ctx, cancel := context.WithTimeout(context.Background(), hangUp)
		defer cancel()
		s.gate.Shutdown(ctx)
	}
	if s.metrics != nil {
		s.metrics.Close()
	}
	// A server closes only a listener that it has begun to serve.
	for _, l := range []net.Listener{s.listener, s.webListener, s.metricsListener} {
		if l != nil {
			l.Close()
		}
	}
	if s.store == nil {
		return nil
	}
	s.checking.Wait()
	earlier := s.store.Kept()
	if err := s.store.Close(); err != nil {
		return fmt.Errorf("cannot close the database: %w", err)
	}
	if kept := s.store.Kept(); kept != earlier {
		s.log.Error("the database or the host key was deleted or replaced while serving: restore this copy to undo that", "copy", kept)
	}
	return nil
}
