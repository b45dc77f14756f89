// Package rule is the language in which builders give things behaviour:
//
//	on pull lever if carrying lamp: say "The wall grinds aside."; open north
//
// A rule is data: triggers, conditions and a short list of effects. It has no
// way to repeat itself or to set off another rule.
package rule

import (
	"strconv"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
)

// Limits on one rule.
const (
	MaxLength     = 900 // characters
	MaxTriggers   = 64  // with every alternative spelled out
	MaxWords      = 10  // in one trigger
	MaxConditions = 4
	MaxEffects    = 8
	MaxName       = 40 // characters in the name of a thing, place or flag
)

// A Rule says what happens on a command. It is never modified.
type Rule struct {
	// Triggers are the commands that set it off.
	Triggers   []phrase.Phrase
	Conditions []Condition
	Effects    []Effect

	// on is the triggers as their author wrote them.
	on string
}

// A Test is what a Condition looks at.
type Test string

// The tests.
const (
	Carrying Test = "carrying"
	Present  Test = "present"
	Flag     Test = "flag"
	Players  Test = "players"
)

// A Condition must hold for its rule to apply.
type Condition struct {
	Not  bool
	Test Test
	// Name is the thing, character or flag.
	Name string
	// Count is the least number of players.
	Count int
}

// An Action is what an Effect does.
type Action string

// The actions.
const (
	Say   Action = "say"
	Tell  Action = "tell"
	Open  Action = "open"
	Close Action = "close"
	Give  Action = "give"
	Take  Action = "take"
	Move  Action = "move"
	Set   Action = "set"
	Clear Action = "clear"
)

// An Effect is one thing that a rule does.
type Effect struct {
	Action Action
	// Arg is the text, direction, thing, place or flag.
	Arg string
}

// When returns the part of the rule before the colon.
func (r Rule) When() string {
	var b strings.Builder
	b.WriteString("on " + r.on)
	joint := " if "
	for _, c := range r.Conditions {
		b.WriteString(joint)
		joint = " and "
		if c.Not {
			b.WriteString("not ")
		}
		if c.Test == Players {
			c.Name = strconv.Itoa(c.Count)
		}
		b.WriteString(string(c.Test) + " " + c.Name)
	}
	return b.String()
}

// String returns the rule in the form that Parse reads.
func (r Rule) String() string {
	effects := make([]string, len(r.Effects))
	for i, e := range r.Effects {
		if e.Action == Say || e.Action == Tell {
			e.Arg = `"` + e.Arg + `"`
		}
		effects[i] = string(e.Action) + " " + e.Arg
	}
	return r.When() + ": " + strings.Join(effects, "; ")
}

// MarshalText stores a rule as it is written.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Rule) UnmarshalText(text []byte) (err error) {
	*r, err = Parse(string(text))
	return err
}
