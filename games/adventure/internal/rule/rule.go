// Package rule is the language in which builders give things behaviour:
//
//	on pull lever if carrying lamp: say "The wall grinds aside."; open north
//
// A rule is data: triggers, conditions and a short list of effects. It has no
// way to repeat itself or to set off another rule.
package rule

import (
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
	Conditions Conditions
	Effects    []Effect

	// on is the triggers as their author wrote them.
	on string
}

// An Action is what an Effect does.
type Action string

// The actions.
const (
	Say    Action = "say"
	Tell   Action = "tell"
	Open   Action = "open"
	Close  Action = "close"
	Give   Action = "give"
	Take   Action = "take"
	Move   Action = "move"
	Set    Action = "set"
	Clear  Action = "clear"
	Lock   Action = "lock"
	Unlock Action = "unlock"
	Put    Action = "put"
)

// An Effect is one thing that a rule does.
type Effect struct {
	Action Action
	// Arg is the text, direction, thing, place or flag.
	Arg string
	// Holder is where a thing is put.
	Holder Holder
}

// When returns the part of the rule before the colon.
func (r Rule) When() string {
	if len(r.Conditions) == 0 {
		return "on " + r.on
	}
	return "on " + r.on + " if " + r.Conditions.String()
}

// String returns the rule in the form that Parse reads.
func (r Rule) String() string {
	effects := make([]string, len(r.Effects))
	for i, e := range r.Effects {
		if e.Action == Say || e.Action == Tell {
			e.Arg = `"` + e.Arg + `"`
		}
		effects[i] = strings.TrimSpace(string(e.Action) + " " + e.Arg + " " + string(e.Holder))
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
