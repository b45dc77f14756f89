package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// reworded returns a command in the game's own words, unless a rule here answers to it as it is.
func (t *turn) reworded(command string) string {
	const most = 3 // as in "ok what's in the box"
	for range most {
		usual, ok := phrase.Reword(command)
		if !ok {
			break
		}
		trial := *t
		trial.Phrase = phrase.Parse(command)
		if slices.ContainsFunc(trial.matches(trial.Verb, t.inReach()), func(m match) bool { return m.trigger.Said == trial.Said }) {
			break
		}
		command = usual
	}
	return command
}

// socials are the gestures that need no "emote".
const socials = "blush bow cheer clap frown giggle grin groan laugh nod shrug sigh smile wink yawn"

func (t *turn) gesture() error {
	t.Rest = strings.TrimSpace(does(t.Verb)+" "+t.Rest) + "."
	return t.emote()
}

// locate says where a player is, whether something is here, or how to reach a place.
func (t *turn) locate() error {
	if len(t.Nouns) == 0 {
		return t.noNoun()
	}
	words := t.Nouns[0]
	if v := t.byName[strings.ToLower(t.Rest)]; v != nil {
		t.note("%s is in %s.", v.label(), t.w.Object(v.At).Name)
		return nil
	}
	if place, steps := t.route(words); place != nil && !slices.ContainsFunc(t.find(words), func(n noun) bool { return n.is(world.Thing) || n.isPerson() }) {
		t.reply("For %s, go %s.", place.Name, strings.Join(steps, ", then "))
		return nil
	}
	// Scenery also answers to words that it only mentions.
	if !slices.ContainsFunc(t.find(words), func(n noun) bool { return n.detail == 0 || words.Within(phrase.Words(n.String())) }) {
		return fmt.Errorf("you see no %q here: somebody may know where to look, if you ask", words)
	}
	n, err := t.object(nil)
	switch {
	case err != nil:
		return err
	case t.isCarried(n):
		t.reply("You have %s.", n)
	default:
		t.reply("%s %s here.", capital(n.String()), agree(n, "is", "are"))
	}
	return nil
}

// takeOff is take, but for what a player supposes they are wearing.
func (t *turn) takeOff() error {
	if len(t.Nouns) == 1 && slices.ContainsFunc(t.find(t.Nouns[0]), func(n noun) bool { return t.isCarried(n) && !t.isLoose(n) }) {
		return errors.New(`you are only carrying that, and can "drop" it`)
	}
	return t.take()
}

// stow takes "throw coin into chest", "move cup to table" and "fill bag with nuts" for put.
func (t *turn) stow() error {
	if len(t.Nouns) != 2 || t.thwarted || t.Verb == "throw" && phrase.Preposition(t.Rest) == "" {
		return t.shrug()
	}
	what, where := t.Nouns[0], t.Nouns[1]
	if t.Verb == "fill" {
		what, where = where, what
	}
	if !slices.ContainsFunc(t.find(where), t.isHolder) {
		return t.shrug()
	}
	t.push(order{text: fmt.Sprintf("put %s to %s", what, where), stage: oneCommand, pins: t.order.pins, item: t.order.item})
	return nil
}
