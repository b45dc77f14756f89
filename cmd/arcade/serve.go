package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/charmbracelet/x/term"

	"ssharcade/arcade/server"
)

func serve(c *call) error {
	var ignored []error
	cfg, err := c.config(func(err error) { ignored = append(ignored, err) })
	if err != nil {
		return err
	}
	log := cfg.Logger(c.stderr)
	for _, err := range ignored {
		log.Warn("ignored a variable", "reason", err)
	}

	ignoreWriteSignals()
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// A server in a terminal ends with it, unless under nohup. To any other, a
	// hang-up is a request to reload, and the lists of keys need none.
	if term.IsTerminal(os.Stdin.Fd()) && !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	} else {
		signal.Ignore(syscall.SIGHUP)
	}
	defer signal.Stop(signals)

	s, err := server.Listen(cfg, c.cabinets, log)
	c.handBack(cfg.Data)
	if err != nil {
		return err
	}
	log.Info("started", "version", currentVersion())
	ways := s.ConnectLine()
	if link := s.Link(); link != "" {
		ways += "\n    " + link
	}
	fmt.Fprintf(c.stdout, "%s is open. To play:\n\n    %s\n\nHost key fingerprint: %s\n", cfg.Name, ways, s.Fingerprint())
	c.notifyReady(log)

	ctx, drain := context.WithCancel(context.Background())
	defer drain()
	served := make(chan error)
	go func() { served <- s.Serve(ctx) }()
	for {
		select {
		case err := <-served:
			if err == nil {
				log.Info("stopped")
			}
			return err
		case <-signals:
			if ctx.Err() != nil { // A second signal does not wait for matches.
				_ = s.Close() // Serve returns the same error.
			}
			drain()
		}
	}
}

// notifyReady tells systemd that the arcade is open, so that systemctl start can
// report a start that fails.
func (p program) notifyReady(log *slog.Logger) {
	for _, entry := range p.environ {
		socket, ok := strings.CutPrefix(entry, "NOTIFY_SOCKET=")
		if !ok || socket == "" {
			continue
		}
		conn, err := net.Dial("unixgram", socket)
		if err == nil {
			_, err = conn.Write([]byte("READY=1"))
			conn.Close()
		}
		if err != nil {
			log.Warn("cannot tell the service manager that the arcade is ready", "error", err)
		}
	}
}
