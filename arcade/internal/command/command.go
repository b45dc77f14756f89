// Package command is the one table of players' commands. Every door parses a
// line with it, runs the call, and shows the Result in its own way.
package command

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// MaxLine is the longest command, in bytes: enough for the longest move in any script.
const MaxLine = 4096

// ErrTooLong refuses a line past MaxLine.
var ErrTooLong = fmt.Errorf("that line is too long: the limit is %d bytes", MaxLine)

// An Env is what a command runs against.
type Env struct {
	Arcade  *arcade.Arcade
	Store   *store.Store
	Session *arcade.Session
	// Address is how this player's friends reach the arcade.
	Address Address

	// stopMeter ends the charge for a running command's time. It is called before
	// waiting for a room or a review, which charge for their own work.
	stopMeter func()
}

// A Result is what a command gives. It marshals to the JSON that scripts get.
type Result interface {
	// Answer is what a person is told. It is empty if there is nothing to add to
	// the command's effect.
	Answer() Answer
}

// A command is one row of the table.
type command struct {
	name    string
	aliases []string
	// args is the usage. Its words decide how many arguments are taken: those
	// in brackets are optional, and one ending in "..." takes the rest.
	args    string
	summary string
	// more is what help adds when asked about this command alone.
	more  string
	group group
	needs need
	run   handler
}

// A need says when a command leads somewhere that one answer cannot show.
type need int

const (
	noScreen need = iota
	screen
	screenWithArgs
	// screenUnlessDays has none if its options ask for a match over days.
	screenUnlessDays
	// screenUnlessOffer has none if it takes an offer, which only running it tells.
	screenUnlessOffer
)

// A Call is a parsed command.
type Call struct {
	cmd  *command
	args []string
}

// Parse reads a line as people type it. A game's name alone stands for play.
func Parse(line string, games []*game.Def) (Call, error) {
	if len(line) > MaxLine {
		return Call{}, ErrTooLong
	}
	return parseClean(text.Clean(line), games)
}

func parseClean(line string, games []*game.Def) (Call, error) {
	words := strings.Fields(strings.TrimPrefix(line, "/"))
	if len(words) == 0 {
		return Call{}, errors.New("there is no command on that line: help lists them")
	}
	c := Call{cmd: lookup(words[0]), args: words[1:]}
	if c.cmd == nil {
		if _, _, err := findGame(games, words); err != nil {
			return Call{}, unknown(words[0], games)
		}
		c = Call{cmd: lookup("play"), args: words}
	}
	if least, most := c.cmd.arity(); len(c.args) < least || len(c.args) > most {
		return Call{}, c.cmd.misused()
	}
	c.cmd.readDigits(c.args)
	return c, nil
}

// freeText matches the words of a usage that stand for a player's own.
var freeText = regexp.MustCompile(`TEXT|REASON|NAME|WHO|ROOM|COMMAND`)

// readDigits makes the digits of any script ASCII, except in free text.
func (c *command) readDigits(args []string) {
	usage := strings.Fields(c.args)
	for i := range args {
		if !freeText.MatchString(usage[min(i, len(usage)-1)]) {
			args[i] = text.Digits(args[i])
		}
	}
}

// Name returns the command's name in the table.
func (c Call) Name() string { return c.cmd.name }

// NeedsScreen reports whether the call, by its words, leads to a screen.
func (c Call) NeedsScreen() bool {
	switch c.cmd.needs {
	case screenWithArgs:
		return len(c.args) > 0
	case screenUnlessDays:
		return !namesDays(c.args)
	default:
		return c.cmd.needs != noScreen
	}
}

// MayAnswer reports whether the call is worth running in a one-shot session.
// It may yet fail with [lobby.ErrNeedsScreen].
func (c Call) MayAnswer() bool {
	return !c.NeedsScreen() || c.cmd.needs == screenUnlessDays || c.cmd.needs == screenUnlessOffer
}

// Run carries out the call. An error is worded for the player.
func (c Call) Run(env Env) (Result, error) {
	result, err := query(c.cmd.name, func(env Env) (Result, error) { return c.cmd.run(env, c.args) }).Ask(env)
	if errors.Is(err, errUsage) {
		return nil, c.cmd.misused()
	}
	return result, err
}

// Run parses a line and carries it out.
func (env Env) Run(line string) (Result, error) {
	c, err := Parse(line, env.Arcade.Games())
	if err != nil {
		return nil, err
	}
	return c.Run(env)
}

// errUsage is returned by a command whose arguments do not fit its usage.
var errUsage = errors.New("usage")

func (c *command) usage() string { return strings.TrimSpace(c.name + " " + c.args) }

func (c *command) misused() error { return errors.New("usage: " + c.usage()) }

func (c *command) arity() (least, most int) {
	for word := range strings.FieldsSeq(c.args) {
		if word[0] != '[' {
			least++
		}
		if most++; strings.Contains(word, "...") {
			most = MaxLine
		}
	}
	return least, most
}

// Exists reports whether a word names a command.
func Exists(word string) bool { return lookup(word) != nil }

func lookup(word string) *command {
	word = strings.ToLower(word)
	for i := range table {
		if c := &table[i]; c.name == word || slices.Contains(c.aliases, word) {
			return c
		}
	}
	return nil
}

func unknown(word string, games []*game.Def) error {
	known := gameIDs(games)
	for _, c := range table {
		known = append(known, c.name)
	}
	if near := text.Nearest(word, known); near != "" {
		return fmt.Errorf("unknown command %s: did you mean %s?", quote(word), near)
	}
	return fmt.Errorf("unknown command %s: help lists them", quote(word))
}

// quote cites what was typed, cut short if it is long.
func quote(word string) string {
	const longest = 32
	if r := []rune(word); len(r) > longest {
		word = string(r[:longest]) + "..."
	}
	return fmt.Sprintf("%q", word)
}

// Done is the result of a command that has only its effect to show.
type Done struct {
	Message string `json:"message,omitempty"`
}

// Answer returns the message, if any.
func (d Done) Answer() Answer { return Answer{Prose(d.Message)} }

func done(err error, format string, args ...any) (Result, error) {
	return Done{fmt.Sprintf(format, args...)}, err
}
