// Package command is the one table of players' commands. Every door parses a
// line with it, runs the request, and shows the Result in its own way.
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
