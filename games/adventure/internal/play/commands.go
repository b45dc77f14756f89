package play

import (
	"fmt"
	"maps"
	"slices"

	"ssharcade/games/adventure/internal/rule"
)

// A class says how a command stands to rules and to a player's standing.
type class uint8

const (
	// plain commands are the game's own: no rule can get in their way.
	plain class = iota
	// building commands are plain, and need a key and a voice.
	building
	// ruled commands do what they usually do unless a rule applies.
	ruled
	// idle verbs are understood everywhere, but only rules give them an effect.
	idle
	// own commands decide for themselves when rules apply.
	own
)

type command struct {
	class class
	run   func(*turn) error
	// like lists the verbs whose rules are tried if this one's do not apply.
	like []string
}

var commands map[string]command

func init() { // The commands refer to this table, so it cannot be initialised directly.
	commands = map[string]command{
		"look": {run: (*turn).look}, "exits": {run: (*turn).exits}, "map": {run: (*turn).showMap},
		"inventory": {run: (*turn).inventory}, "drop": {run: (*turn).drop},
		"home": {run: (*turn).home}, "back": {run: (*turn).back}, "frontier": {run: (*turn).frontier},
		"emote": {run: (*turn).emote}, "whisper": {run: (*turn).whisper}, "who": {run: (*turn).who},
		"help": {run: (*turn).help}, "tutorial": {run: (*turn).tutorial}, "rules": {run: (*turn).listRules},
		"works": {run: (*turn).works}, "visit": {run: (*turn).visit}, "quit": {run: (*turn).quit},
		"lock": {run: (*turn).lock}, "rollback": {run: (*turn).rollback},
		"friend": {run: (*turn).friend}, "unfriend": {run: (*turn).unfriend},
		"hello": {run: (*turn).hello}, "hi": {run: (*turn).hello},

		"go": {own, (*turn).walk, nil}, "enter": {own, (*turn).walk, nil}, "climb": {own, (*turn).walk, nil},
		"leave": {own, (*turn).walk, nil}, "exit": {own, (*turn).walk, nil}, "board": {own, (*turn).walk, nil},
		"descend": {own, (*turn).walk, nil}, "ascend": {own, (*turn).walk, nil},
		"say": {own, (*turn).say, nil}, "hint": {own, (*turn).hint, nil}, "dig": {own, (*turn).dig, nil},
		"talk": {own, (*turn).converse, nil}, "ask": {own, (*turn).converse, nil},
		"tell": {own, (*turn).converse, nil}, "show": {own, (*turn).converse, nil},

		"examine": {ruled, (*turn).examine, nil},
		"read":    {ruled, (*turn).examine, []string{"examine"}},
		"search":  {ruled, (*turn).search, nil},
		"take":    {ruled, (*turn).take, nil},
		"pick":    {ruled, (*turn).take, []string{"take"}},
		"give":    {ruled, (*turn).give, nil},
		"feed":    {ruled, (*turn).give, []string{"give"}},
		"put":     {ruled, (*turn).put, []string{"use", anyVerb}},
		"use":     {ruled, (*turn).use, []string{anyVerb}},
		"open":    {ruled, (*turn).open, []string{"unlock"}},
		"unlock":  {ruled, (*turn).open, []string{"open"}},
		"close":   {ruled, (*turn).close, nil},
	}
	for verb, run := range map[string]func(*turn) error{
		"link": (*turn).link, "unlink": (*turn).unlink, "unbar": (*turn).unbar,
		"seal": (*turn).seal, "unseal": (*turn).seal, "sweep": (*turn).sweep,
		"make": (*turn).make, "spawn": (*turn).make, "describe": (*turn).describe, "detail": (*turn).detail,
		"rename": (*turn).rename, "destroy": (*turn).destroy, "undo": (*turn).undo,
		"fix": (*turn).setTrait, "unfix": (*turn).setTrait, "stock": (*turn).setTrait, "unstock": (*turn).setTrait,
		"roam": (*turn).setTrait, "unroam": (*turn).setTrait, "hide": (*turn).hide, "recall": (*turn).recall,
		"invite": (*turn).invite, "on": (*turn).addRule, "erase": (*turn).eraseRule,
	} {
		commands[verb] = command{class: building, run: run}
	}
	commands["recent"] = command{class: idle, run: (*turn).recent}
	for verb := range shrugs {
		commands[verb] = command{class: idle, run: (*turn).shrug}
	}
}

// shrugs has the answer to each idle verb when no rule applies.
var shrugs = map[string]string{
	"break": "It has done nothing to deserve that.", "eat": "You think better of it.", "drink": "You think better of it.",
	"jump": "You come down again.", "knock": "Nobody answers.", "listen": "You hear nothing out of the ordinary.",
	"sing": "You have been better.", "dance": "You have been better.", "sit": "You rest a moment, and get up again.",
	"sleep": "You are not tired.", "smell": "It smells much as it looks.", "swim": "There is not enough water.",
	"thank": "Manners cost nothing.", "touch": "It feels much as it looks.", "wait": "Time passes.",
	"wave": "You wave.", "wear": "It would not suit you.", "stand": "You are on your feet.",
	"kiss": "You have only just met.", "score": `Nobody is keeping score, but "hint" knows how far you have got.`,
	"fill": "", "hang": "", "lift": "", "light": "", "move": "", "play": "", "pull": "", "push": "", "ring": "",
	"rub": "", "shake": "", "throw": "", "tie": "", "turn": "", "wake": "", "wind": "",
}

// Verbs lists the verbs that are understood everywhere.
func Verbs() []string { return slices.Sorted(maps.Keys(commands)) }

// Vet reports why a rule could never apply.
func Vet(r rule.Rule) error {
	for _, p := range r.Triggers {
		if c, ok := commands[p.Verb]; ok && (c.class == plain || c.class == building) {
			return fmt.Errorf("%q is one of the game's own commands, which no rule may change; a rule looks like this: %s", p.Verb, rule.Example)
		}
	}
	return nil
}

// isNovel reports whether a verb has no effect but what rules give it.
func isNovel(verb string) bool {
	c, ok := commands[verb]
	return !ok || c.class == idle
}
