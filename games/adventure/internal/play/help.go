package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

var (
	playHelp = []string{
		"Move: north (or n), up, in, back, home, map, exits.",
		"Look: look, examine THING, search THING, read THING, inventory.",
		"Do: take, drop, use, open, unlock, put THING in THING, give THING to NAME. Many things have verbs of their own: try what seems natural.",
		"Characters: talk to NAME, ask NAME about TOPIC.",
		"Players: say TEXT, emote TEXT, whisper NAME TEXT, who.",
		`Stuck: hint, then hint more. "help" and any verb explains it, and "help typing" has short cuts.`,
		`More: areas lists what players have built. To add to the world: tutorial, "help build".`,
	}
	typingHelp = []string{
		"Several at once: e. n. talk to pell, or go east, then north. A line stops at its first failure.",
		"Lists: take box and ball, take all, take all but box, take all from box, put all in box.",
		"Pronouns: it, him, her, them.",
		"Second tries: again (or g), oops WORD. If you are asked which one, a word or a number will do.",
		"Speaking: pell, hello. What follows say, emote, whisper, describe or on is text, to the end of the line.",
	}
	areaHelp = []string{
		"Name it: area The Old Mill, where it is to start. It takes in those of your places that a player goes on to.",
		`Set a goal: goal if carrying coin: Find the miller's coin. Any conditions of "help rules" will do, such as a flag that a rule sets.`,
		`Keep it fresh: "stock" whatever each player must take, so that everyone gets one. "on hint" rules where it starts answer all through it.`,
		"Open it: publish. It is then in areas, and your inbox says who finishes it.",
		"Second thoughts: unpublish, erase area.",
	}
	buildHelp = []string{
		"Places: dig north The Old Mill, link east PLACE, unlink east, seal, unseal, sweep, frontier, visit PLACE, invite NAME.",
		"Words: describe here TEXT, describe THING TEXT, detail NAME: TEXT, detail NAME on THING: TEXT, rename THING to NAME.",
		"Things: make THING, fix THING (nobody can take it), stock THING (everybody can), hide THING, recall THING.",
		"Characters: spawn NAME, roam NAME. To reverse fix, stock or roam, put un before it.",
		"Containers: put THING in THING, put THING on THING, container THING, surface THING, scenery THING, keepsake THING.",
		"Doors and lids: lock north with THING, lock chest with THING, close north, unbar north.",
		`Puzzles for all: area NAME, goal, publish. See "help area".`,
		"Second thoughts: undo, destroy THING, destroy here.",
		"Yours: works, friend NAME, unfriend NAME. Admins: recent, rollback.",
		`More: "help" and any of these words explains it. For behaviour, "help rules".`,
	}
	ruleHelp = []string{
		"A rule gives a thing a verb: " + rule.Example,
		"It goes on the thing that it names, or else on the place. Alternatives: on pull/lift lever or ring bell. A greeting: on arrive.",
		"Conditions, joined by and, each with an optional not: carrying THING, present THING, flag NAME, players 2, THING in THING, open THING.",
		`Effects, joined by semicolons: say "to all here", tell "to the player", open north, close north, open/close/lock/unlock THING, put THING in THING, give THING, take THING, move PLACE, set FLAG, clear FLAG.`,
		"Each player has their own flags. Effects work only on your own ways, things and places.",
		"rules THING shows a thing's rules, and erase rule 2 of THING removes one. To change one, type it again with new effects.",
	}
)

var pages = map[string][]string{
	"": playHelp, "me": playHelp,
	"typing": typingHelp, "parser": typingHelp, "all": typingHelp, "it": typingHelp, "then": typingHelp,
	"build": buildHelp, "building": buildHelp,
	"rule": ruleHelp, "rules": ruleHelp, "on": ruleHelp, "erase": ruleHelp,
	"area": areaHelp,
}

func (t *turn) help() error {
	topic := strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(t.Rest), "with "), "about ")
	word, _ := phrase.Cut(topic)
	if word = phrase.Fold(word); slices.ContainsFunc(t.characters(), func(c *world.Object) bool { return word != "" && c.Words().Has(word) }) {
		t.Verb = "talk"
		return t.converse()
	}
	lines := pages[word]
	for _, verb := range []string{word, phrase.Parse(topic).Verb, strings.TrimSuffix(word, "s")} {
		if entry := t.explain(verb); lines == nil && entry != "" {
			lines = []string{entry}
		} else if lines == nil && verb != "" {
			lines = pages[verb]
		}
	}
	if lines == nil {
		t.note("There is no help on %q. Here is what there is.", word)
		lines = playHelp
	}
	for _, line := range lines {
		t.tell(t.v, Help, line)
	}
	return nil
}

// explain returns the help for a verb, or "".
func (t *turn) explain(verb string) string {
	for _, name := range []string{verb, strings.TrimPrefix(verb, "un")} {
		for verbs, entry := range usage { // No verb is listed twice, so the order makes no difference.
			if slices.Contains(strings.Fields(verbs), name) {
				return entry
			}
		}
	}
	if _, ok := shrugs[verb]; ok {
		return fmt.Sprintf(`"%s" is understood everywhere, but does something only where a builder has said what.`, verb)
	}
	for _, o := range t.inReach() {
		for _, r := range o.Rules {
			if slices.ContainsFunc(r.Triggers, func(p phrase.Phrase) bool { return p.Verb == verb }) && isNovel(verb) {
				return fmt.Sprintf(`"%s" is a verb that %s has been taught. "rules %s" shows how, and may spoil it.`, verb, the(o), o.Name)
			}
		}
	}
	return ""
}

func (t *turn) quit() error {
	return errors.New("press Esc to go back to the arcade: with a key, your place and things are always saved")
}
