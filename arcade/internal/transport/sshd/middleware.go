package sshd

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"charm.land/ssh"

	"ssharcade/arcade/internal/command"
)

const (
	full   = "The arcade is full. Try again in a few minutes."
	broken = "Something went wrong in the arcade. Please connect again."
)

// recovery keeps a panic to its own session, and marks the end of every one.
func (s *Server) recovery(next ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		ch := channelOf(session)
		defer close(ch.finished)
		defer ch.conn.countRunning(-1)
		defer func() {
			if p := recover(); p != nil {
				s.cfg.Log.Error("a session panicked", "panic", fmt.Sprint(p), "stack", string(debug.Stack()))
				exit(session, ch.fail(broken))
			}
		}()
		next(session)
	}
}

// logging writes a line for each visit. Scanners and scripts leave at once, so
// short visits are shown only when debugging. Commands may hold secrets, such
// as the name of a private room, and are left out.
func (s *Server) logging(next ssh.Handler) ssh.Handler {
	const short = 10 * time.Second
	return func(session ssh.Session) {
		start := time.Now()
		next(session)
		ch, lasted, level := channelOf(session), time.Since(start), slog.LevelInfo
		if lasted < short {
			level = slog.LevelDebug
		}
		s.cfg.Log.Log(ch.life, level, "visit", "user", clean(session.User()), "key", ch.conn.key,
			"address", ch.conn.from, "term", ch.term, "lasted", lasted.Round(time.Second))
	}
}

// admission turns a session away with words that every client shows.
func (s *Server) admission(next ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		switch ch := channelOf(session); {
		case !ch.conn.placed:
			exit(session, ch.fail(full))
		case !ch.conn.allows(ch.conn.key): // The connection may have outlived its key's listing.
			ch.conn.refused(reasonPrivate)
			exit(session, ch.fail(private))
		case len(session.RawCommand()) > command.MaxLine:
			exit(session, ch.fail(command.ErrTooLong.Error()))
		default:
			next(session)
		}
	}
}

// fail says why a session ends, and returns its exit status.
func (ch *channel) fail(why string) int {
	fmt.Fprintln(ch.stderr(), why)
	return 1
}

func exit(session ssh.Session, status int) {
	// These fail only if the client has gone.
	_ = session.CloseWrite()
	_ = session.Exit(status)
}
