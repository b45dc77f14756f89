package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"charm.land/ssh"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/api"
	"ssharcade/arcade/internal/door/plain"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/people"
	"ssharcade/games/text"
)

const dumb = "This terminal cannot draw the arcade, as its TERM is dumb. Use another, or play in lines of text: "

// door is the innermost middleware: it runs the session.
func (s *Server) door(ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		v := visit{s: s, ch: channelOf(session), user: clean(session.User())}
		exit(session, v.run(session.RawCommand()))
	}
}

// A visit is a session on its way through a door. Its doors return an exit status.
type visit struct {
	s    *Server
	ch   *channel
	user string
	// program is set for a visitor that declares itself one.
	program bool
}

func (v visit) run(line string) int {
	rest, asJSON := cutJSON(line)
	rest = text.Clean(rest)
	if advice := otherTool(rest, v.ch.conn.address()); advice != "" {
		return v.ch.fail(advice)
	}
	first, after, _ := strings.Cut(rest, " ")
	switch {
	case strings.EqualFold(first, command.Plain) && !asJSON:
		return v.plain(after)
	case strings.EqualFold(first, command.Plain) && after != "":
		return v.oneShot(after + " --json")
	case strings.EqualFold(rest, command.API):
		return v.api()
	case strings.EqualFold(strings.Join(strings.Fields(rest), " "), command.API+" bot"):
		v.program = true
		return v.api()
	case !asJSON && (v.ch.pty || v.leadsIn(rest)) && v.prefersPlain():
		return v.plain(rest)
	case !v.ch.pty || asJSON:
		return v.oneShot(line)
	}

	canDraw := !strings.EqualFold(v.ch.term, "dumb")
	if rest != "" {
		call, err := command.Parse(rest, v.s.cfg.Arcade.Games())
		if err != nil {
			return v.ch.fail(err.Error())
		}
		if !canDraw && !call.NeedsScreen() {
			return v.oneShot(rest)
		}
	}
	if !canDraw {
		return v.ch.fail(dumb + v.ch.conn.address().Line(command.Plain))
	}
	return v.screen(rest)
}

// leadsIn reports whether a command line asks for more than one answer.
func (v visit) leadsIn(line string) bool {
	call, err := command.Parse(line, v.s.cfg.Arcade.Games())
	return line == "" || err == nil && call.NeedsScreen()
}

// prefersPlain reports whether the visitor's account has plain lines as its default.
func (v visit) prefersPlain() bool {
	if v.ch.conn.key == "" {
		return false
	}
	account, err := v.s.cfg.Store.AccountByKey(v.ch.conn.key)
	return err == nil && account.Settings.Plain // Entering reports a failure to read.
}

// enter runs door inside the arcade, if the visitor is let in.
func (v visit) enter(brief bool, door func(command.Env) int) int {
	c, cfg := v.ch.conn, &v.s.cfg
	session, err := cfg.Arcade.Enter(v.ch.life, people.Visitor{
		User: v.user, Key: c.key, Addr: c.from, Trusted: c.trusted, Brief: brief, Meter: v.ch.meter, Program: v.program,
		Conn: c, OwesTouch: c.owesTouch,
	})
	if err != nil {
		return v.ch.fail(err.Error())
	}
	defer session.Close()
	return door(command.Env{Arcade: cfg.Arcade, Store: cfg.Store, Session: session, Address: c.address()})
}

func (v visit) oneShot(line string) int {
	line, asJSON := cutJSON(line)
	return v.enter(true, func(env command.Env) int {
		return api.OneShot(env, v.request(cmp.Or(text.Clean(line), "help")), asJSON, v.ch.stdout(), v.ch.stderr())
	})
}

func (v visit) api() int {
	var in io.Reader = v.ch
	if v.ch.pty {
		in = &typed{in: in}
	}
	return v.enter(false, func(env command.Env) int { return api.Serve(env, in, v.ch.stdout()) })
}

func (v visit) plain(line string) int {
	return v.enter(false, func(env command.Env) int {
		out := v.ch.stdout()
		err := plain.Serve(env, plain.Terminal{In: v.ch, Out: out, Raw: v.ch.pty}, v.request(line))
		words, status := v.farewell(err, context.Cause(env.Session.Context()))
		fmt.Fprintln(out, words)
		return status
	})
}

func (v visit) screen(line string) int {
	ch := v.ch
	if ch.noRoom != nil {
		ch.conn.refused(reasonCost)
		return ch.fail(ch.noRoom.Error())
	}
	return v.enter(false, func(env command.Env) int {
		ctx := env.Session.Context()
		terminal := wire.Terminal{In: ch, Out: &pacer{ch: ch, done: ctx.Done()}, Size: ch.size, Resizes: ch.resizes, Work: ch.meter.Work}
		err := v.s.cfg.Screens.Run(env, terminal, wire.Guess(ch.term, ch.env), v.request(line))
		words, status := v.farewell(err, context.Cause(ctx))
		fmt.Fprintln(ch.stdout(), words)
		return status
	})
}

// farewell words the end of a visit, given its error and its session's cause.
func (v visit) farewell(err, cause error) (words string, status int) {
	farewell, dismissed := errors.AsType[people.Farewell](cause)
	switch {
	case err == nil, errors.Is(err, wire.ErrInterrupted), errors.Is(err, cause):
	case errors.Is(err, io.EOF), errors.Is(err, errGone):
	default:
		v.s.cfg.Log.Error("a screen failed", "user", v.user, "error", err)
		return broken, 1
	}
	switch {
	case !dismissed:
		return string(people.Goodbye), 0
	case farewell == people.Goodbye, v.s.cfg.Arcade.Closed():
		return string(farewell), 0
	}
	return string(farewell), 1
}

// cutJSON removes the --json flag from a command line, and reports whether it
// was there. A command with the flag wants a printed answer even on a terminal.
func cutJSON(line string) (rest string, found bool) {
	words := strings.Fields(line)
	kept := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return strings.EqualFold(w, "--json") })
	if len(kept) == len(words) {
		return line, false
	}
	return strings.Join(kept, " "), true
}

func (v visit) request(line string) command.Request {
	return command.NewRequest(line, v.s.cfg.Arcade.Games())
}
