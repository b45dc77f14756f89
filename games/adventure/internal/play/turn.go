package play

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// So many nouns of a command are looked for, and so many words of each.
const maxNouns, maxWords = 6, 12

// A turn is one command being carried out.
type turn struct {
	*State
	*request
	phrase.Phrase
	order order
	v     *visitor
	place *world.Object

	// found remembers what typed words might mean, and verbs what the rules here add.
	found map[string][]noun
	verbs []string
	// subject becomes "it" if the command succeeds.
	subject noun
	// unknown is the word that "oops" would correct if the command fails.
	unknown string
	// unused are words that played no part. The player is told of them.
	unused phrase.Noun
	// thwarted is set if a rule would have applied but for its conditions.
	thwarted bool
	// balked is set if the story turned the command down, which ends its line.
	balked  bool
	changes []world.Change
}

// newTurn returns a turn with no command, which can still tell what v sees.
func (s *State) newTurn(v *visitor) *turn {
	return &turn{State: s, v: v, place: s.w.Object(v.At), found: make(map[string][]noun)}
}

func (t *turn) run() error {
	if t.order.stage == wholeLine {
		t.cut()
		return nil
	}
	if t.Phrase = phrase.Parse(t.order.text); t.Verb == "" {
		return errors.New(`type a command, such as "look" or "help"`)
	}
	if err := t.completeVerb(); err != nil {
		return err
	}
	t.settleGoal()
	c, ok := commands[t.Verb]
	if !ok {
		c = shrugging
	}
	if t.order.stage == oneCommand && !c.repeats {
		t.v.last = t.order
	}
	if t.order.stage == oneCommand && c.lists {
		if done, err := t.spread(); done || err != nil {
			return err
		}
	}
	if err := t.limitNouns(c); err != nil {
		return err
	}
	switch c.class {
	case building:
		if err := t.mayBuild(); err != nil {
			return err
		}
	case ruled, idle:
		if t.regroup(); t.isGift() || t.takesBack() {
			break
		}
		if done, err := t.react(append([]string{t.Verb}, c.like...)...); done || err != nil {
			return err
		}
	}
	switch extra := t.Nouns[min(c.nouns, len(t.Nouns)):]; {
	case c.shape != phrase.Things:
	case c.nouns == 1 && len(extra) == 1: // "throw ball at gull" has been understood, if there is a gull.
		t.unused = t.spare(extra, nil)
	default:
		t.unused = slices.Concat(extra...)
	}
	return c.run(t)
}

// limitNouns bounds the search for what a command names.
func (t *turn) limitNouns(c command) error {
	isLong := func(words phrase.Noun) bool { return len(words) > maxWords }
	if c.shape == phrase.Things && c.class != own && (len(t.Nouns) > maxNouns || slices.ContainsFunc(t.Nouns, isLong)) {
		return fmt.Errorf("a command may name at most %d things, in %d words each", maxNouns, maxWords)
	}
	t.Nouns = t.Nouns[:min(len(t.Nouns), maxNouns)]
	for i, words := range t.Nouns {
		t.Nouns[i] = words[:min(len(words), maxWords)]
	}
	return nil
}

// conclude follows a command that was carried out.
func (t *turn) conclude() {
	if len(t.unused) > 0 {
		t.note("(The words %q played no part in that.)", t.unused)
	}
	t.v.question, t.v.slip = nil, slip{}
	t.v.refer(t.subject, t.order.stage == oneItem)
	t.commit()
	t.followArea()
}

// isGift reports whether the command hands something to another player, which no
// rule may intercept.
func (t *turn) isGift() bool {
	return t.Verb == "give" && len(t.Nouns) > 1 && slices.ContainsFunc(t.Nouns, func(words phrase.Noun) bool {
		found := t.find(words)
		return len(found) == 1 && found[0].who != nil
	})
}

// takesBack reports whether the command takes a copy from where the player put it.
// The rules for taking the thing itself have had their say.
func (t *turn) takesBack() bool {
	return t.Verb == "take" && len(t.Nouns) > 0 && len(t.find(t.Nouns[0])) == 1 && t.isStowed(t.find(t.Nouns[0])[0])
}

// reply tells the player what came of the command.
func (t *turn) reply(format string, args ...any) {
	t.tell(t.v, Story, t.authored(fmt.Sprintf(format, args...)))
}

// note tells the player something from outside the story.
func (t *turn) note(format string, args ...any) { t.tell(t.v, Note, fmt.Sprintf(format, args...)) }
