package gate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/api"
	"ssharcade/arcade/internal/door/plain"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/people"
	"ssharcade/games/text"
)

// BrowserTerm is the type of terminal that the arcade's own viewer is, in a browser.
const BrowserTerm = "browser-256color"

const dumb = "This terminal cannot draw the arcade, as its TERM is dumb. Use another, or play in lines of text: "

// chooseDoor is the one place where the line that a visitor connected with is
// cleaned and parsed. Like each door, it returns an exit status.
func (s *Session) chooseDoor() int {
	words := strings.Fields(text.Clean(s.visit.Line))
	given := len(words)
	words = slices.DeleteFunc(words, func(w string) bool { return strings.EqualFold(w, "--json") })
	asJSON := len(words) < given
	switch strings.ToLower(strings.Join(words, " ")) {
	case command.API:
		return s.api(people.Visitor{})
	case command.API + " bot":
		return s.api(people.Visitor{Program: true})
	}
	// With the flag, "plain" alone is a command to answer like any other.
	inLines := len(words) > 0 && strings.EqualFold(words[0], command.Plain) && (!asJSON || len(words) > 1)
	if inLines {
		words = words[1:]
	}

	request := command.NewRequest(strings.Join(words, " "), s.conn.g.cfg.Arcade.Games())
	stays := request.Line == "" || request.NeedsScreen()
	switch {
	case asJSON:
		return s.oneShot(request, true)
	case inLines, (s.terminal || stays) && s.conn.PrefersPlain(s.conn.who.Key):
		return s.plain(request)
	case !s.terminal:
		return s.oneShot(request, false)
	case request.Err != nil:
		return s.fail(request.Err.Error())
	case !strings.EqualFold(s.term, "dumb"):
		return s.screen(request)
	case stays:
		return s.fail(dumb + s.conn.Address().Line(command.Plain))
	}
	return s.oneShot(request, false)
}

// PrefersPlain reports whether a key's account has plain lines as its default.
func (c *Conn) PrefersPlain(key string) bool {
	if key == "" {
		return false
	}
	account, err := c.g.cfg.Store.AccountByKey(key)
	return err == nil && account.Settings.Plain // Entering reports a failure to read.
}

// enter completes v and runs door inside the arcade, unless the visitor is banned.
func (s *Session) enter(v people.Visitor, door func(command.Env) int) int {
	c, cfg := s.conn, &s.conn.g.cfg
	v.User, v.Key, v.Addr, v.Trusted, v.Meter, v.Conn = s.visit.User, c.who.Key, c.from, c.trusted, s.meter, c
	v.Advice = s.visit.Advice
	v.OwesTouch = func() bool { return c.who.Untouched && c.WantsTouch(c.who.Key) }
	session, err := cfg.Arcade.Enter(s.life, v)
	if err != nil {
		return s.fail(err.Error())
	}
	defer session.Close()
	c.g.mu.Lock()
	s.inside = session
	c.g.mu.Unlock()
	return door(command.Env{Arcade: cfg.Arcade, Store: cfg.Store, Session: session, Address: c.Address()})
}

func (s *Session) oneShot(request command.Request, asJSON bool) int {
	if request.Line == "" {
		request = command.NewRequest("help", nil)
	}
	return s.enter(people.Visitor{OneShot: true}, func(env command.Env) int {
		return api.OneShot(env, request, asJSON, s.stdout(), s.stderr())
	})
}

func (s *Session) api(v people.Visitor) int {
	var in io.Reader = reader{s}
	if s.terminal {
		in = &typed{in: in}
	}
	return s.enter(v, func(env command.Env) int { return api.Serve(env, in, s.stdout()) })
}

func (s *Session) plain(first command.Request) int {
	return s.stay(first, func(env command.Env, first command.Request) error {
		return plain.Serve(env, plain.Terminal{In: reader{s}, Out: s.stdout(), Raw: s.terminal}, first)
	})
}

func (s *Session) screen(first command.Request) int {
	if s.noRoom != nil {
		s.conn.Refused(ReasonCost)
		return s.fail(s.noRoom.Error())
	}
	return s.stay(first, func(env command.Env, first command.Request) error {
		out := &pacer{s: s, done: env.Session.Context().Done()}
		terminal := wire.Terminal{In: reader{s}, Out: out, Size: s.size, Resizes: s.resizes, Work: s.meter.BriefWork, Browser: s.term == BrowserTerm}
		terminal.Drawn = s.conn.batch.endFrame
		terminal.Notifier = wire.GuessNotifier(s.term)
		return s.conn.g.cfg.Screens.Run(env, terminal, wire.Guess(s.term, s.env), first)
	})
}

// stay runs a door for a person, and then says farewell.
func (s *Session) stay(asked command.Request, door func(command.Env, command.Request) error) int {
	return s.enter(people.Visitor{Projector: asked.WatchesParty()}, func(env command.Env) int {
		first, done := s.resume(env.Session, asked)
		defer done()
		err := door(env, first)
		words, status := s.farewell(err, context.Cause(env.Session.Context()))
		fmt.Fprintln(s.stdout(), words)
		return status
	})
}

// farewell words the end of a visit, given its error and its session's cause.
func (s *Session) farewell(err, cause error) (words string, status int) {
	farewell, dismissed := errors.AsType[people.Farewell](cause)
	switch {
	case err == nil, errors.Is(err, wire.ErrInterrupted), errors.Is(err, cause):
	case errors.Is(err, io.EOF), errors.Is(err, errGone):
	default:
		s.conn.g.cfg.Log.Error("a screen failed", "user", s.visit.User, "error", err)
		return broken, 1
	}
	switch held, inMatch := errors.AsType[people.SeatHeld](cause); {
	case inMatch:
		return string(held), 0
	case !dismissed:
		return string(people.Goodbye), 0
	case farewell == people.Goodbye, s.conn.g.cfg.Arcade.Closed():
		return string(farewell), 0
	}
	return string(farewell), 1
}
