package command

import (
	"cmp"
	"errors"
	"strings"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// A Request is a command line that has been parsed. The zero value stands for none.
type Request struct {
	// Line is the line as it may be shown.
	Line string
	// Err says why the line is no command.
	Err error

	cmd  command
	args []string
}

var errNoCommand = errors.New("there is no command on that line: help lists them")

// NewRequest parses a clean line, which may be empty. A game's name alone stands for play.
func NewRequest(line string, games []*game.Def) Request {
	words := strings.Fields(strings.TrimPrefix(line, "/"))
	if line == "" {
		return Request{}
	} else if len(words) == 0 {
		return Request{Line: line, Err: errNoCommand}
	}
	cmd, args := lookup(words[0]), words[1:]
	if cmd == nil {
		if _, _, err := findGame(games, words); err != nil {
			return Request{Line: line, Err: unknown(words[0], games)}
		}
		cmd, args = lookup("play"), words
	}
	if least, most := cmd.arity(); len(args) < least || len(args) > most {
		return Request{Line: line, Err: cmd.misused()}
	}
	cmd.readDigits(args)
	return Request{Line: line, cmd: *cmd, args: args}
}

// Name returns the name of the command asked for, or "" if there is none.
func (r Request) Name() string { return r.cmd.name }

// SetsIdentity reports whether the request settles who the player is, so that
// an account must not be made before it runs.
func (r Request) SetsIdentity() bool { return r.Name() == "name" || r.Name() == "link" }

// NeedsScreen reports whether the request, by its words, leads to a screen.
func (r Request) NeedsScreen() bool {
	switch r.cmd.needs {
	case screenWithArgs:
		return len(r.args) > 0
	case screenUnlessDays:
		return !namesDays(r.args)
	default:
		return r.cmd.needs != noScreen
	}
}

// MayAnswer reports whether the request is worth running in a visit for one command.
// It may yet fail with [lobby.ErrNeedsScreen].
func (r Request) MayAnswer() bool {
	return !r.NeedsScreen() || r.cmd.needs == screenUnlessDays || r.cmd.needs == screenUnlessOffer
}

// Run carries out the request. An error is worded for the player.
func (r Request) Run(env Env) (Result, error) {
	if r.cmd.run == nil {
		return nil, cmp.Or(r.Err, errNoCommand)
	}
	result, err := with(r.cmd.run, r.args).Ask(env)
	if errors.Is(err, errUsage) {
		return nil, r.cmd.misused()
	}
	return result, err
}

// Run parses a line as people type it, and carries it out.
func (env Env) Run(line string) (Result, error) {
	if len(line) > MaxLine {
		return nil, ErrTooLong
	}
	return NewRequest(text.Clean(line), env.Arcade.Games()).Run(env)
}
