package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// MaxCommand is the length of the longest command, in characters.
const MaxCommand = 1000

// So many nouns of a command are looked for, and so many words of each.
const maxNouns, maxWords = 6, 12

// A turn is one command being carried out.
type turn struct {
	*State
	phrase.Phrase
	v            *visitor
	place        *world.Object
	admin, muted bool
	hush         string // Why the player may not be heard, if they may not.
	key          string
	date         time.Time
	// voiced counts the lines of builders' text that others have been shown.
	voiced int

	// pins has what the player said they meant by each ambiguous noun.
	pins map[string]noun
	// found remembers what typed words might mean.
	found map[string][]noun
	// subject becomes "it" if the command succeeds.
	subject noun
	// thwarted is set if a rule would have applied but for its conditions.
	thwarted bool
	changes  []world.Change
}

func (s *State) act(v *visitor, e game.Event) error {
	if utf8.RuneCountInString(e.Text) > MaxCommand {
		return fmt.Errorf("a command may be at most %d characters long", MaxCommand)
	}
	line := text.Clean(e.Text)
	v.echo, s.heard = line, false
	defer func() { v.echo = "" }()

	t := &turn{State: s, v: v, place: s.w.Object(v.At), admin: e.Admin, muted: e.Muted, hush: e.Hush, key: e.Key, date: e.Date}
	line, t.pins = v.question.answer(line)
	t.Phrase = phrase.Parse(line)
	t.found = make(map[string][]noun)
	err := t.run()

	var q *question
	if errors.As(err, &q) {
		q.line, q.pins = line, t.pins
		t.tell(v, Note, q.Error())
	} else if err != nil {
		return err
	}
	v.question, v.it = q, cmp.Or(t.subject, v.it)
	t.commit()
	return nil
}

func (t *turn) run() error {
	if t.Verb == "" {
		return errors.New(`type a command, such as "look" or "help"`)
	}
	if err := t.completeVerb(); err != nil {
		return err
	}
	t.Nouns = t.Nouns[:min(len(t.Nouns), maxNouns)]
	for i, words := range t.Nouns {
		t.Nouns[i] = words[:min(len(words), maxWords)]
	}
	c, ok := commands[t.Verb]
	if !ok {
		c = command{class: idle, run: (*turn).shrug}
	}
	switch c.class {
	case building:
		if err := t.mayBuild(); err != nil {
			return err
		}
	case ruled, idle:
		if t.isChain() {
			return errors.New("give one command at a time")
		}
		if t.regroup(); t.isGift() {
			break
		}
		if done, err := t.react(append([]string{t.Verb}, c.like...)...); done || err != nil {
			return err
		}
	}
	return c.run(t)
}

// isChain reports whether a second command follows, as in "take key and go east".
func (t *turn) isChain() bool {
	for _, joint := range []string{" and ", " then "} {
		if _, rest, ok := strings.Cut(strings.ToLower(t.Rest), joint); ok {
			next := phrase.Parse(strings.TrimPrefix(rest, "then "))
			if _, known := commands[next.Verb]; known && (next.Verb == "go" || len(t.find(phrase.Words(rest))) == 0) {
				return true
			}
		}
	}
	return false
}

// isGift reports whether the command hands something to another player, which no
// rule may intercept.
func (t *turn) isGift() bool {
	return t.Verb == "give" && len(t.Nouns) > 1 && slices.ContainsFunc(t.Nouns, func(words phrase.Noun) bool {
		found := t.find(words)
		return len(found) == 1 && found[0].who != nil
	})
}

// completeVerb turns a unique prefix into its verb, or explains that the verb
// means nothing here.
func (t *turn) completeVerb() error {
	if _, ok := commands[t.Verb]; ok {
		return nil
	}
	local := t.localVerbs()
	if slices.Contains(local, t.Verb) {
		return nil
	}
	known := slices.Concat(local, Verbs())
	var fits []string
	for _, verb := range known {
		if strings.HasPrefix(verb, t.Verb) {
			fits = append(fits, verb)
		}
	}
	if len(fits) == 1 {
		t.Phrase = phrase.Parse(fits[0] + " " + t.Rest)
		return nil
	}
	if len(fits) > 1 {
		return fmt.Errorf("%q could be %s", t.Verb, series(fits[:min(len(fits), 8)], "or"))
	}
	if found := t.find(phrase.Words(t.Verb + " " + t.Rest)); len(found) > 0 {
		t.Phrase = phrase.Parse("examine " + t.Verb + " " + t.Rest) // A bare noun asks for a look at it.
		return nil
	}
	if near := nearest(t.Verb, slices.Concat(local, everydayVerbs, phrase.Directions, known)); near != "" {
		return fmt.Errorf("%q is not a word that works here: did you mean %q?", t.Verb, near)
	}
	return fmt.Errorf(`%q is not a word that works here: "help" lists those that do`, t.Verb)
}

// everydayVerbs win ties among suggestions.
var everydayVerbs = []string{"look", "take", "examine", "drop", "give", "open", "help", "say", "ask", "talk"}

// nearest suggests a known word for a typo, trying first the commonest slip:
// two letters in the wrong order.
func nearest(word string, known []string) string {
	letters := []rune(word)
	if len(letters) > world.MaxName {
		return ""
	}
	for i := 1; i < len(letters); i++ {
		swapped := slices.Clone(letters)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		if slices.Contains(known, string(swapped)) {
			return string(swapped)
		}
	}
	// Among so many short words, two slips would turn a spoon into a pool.
	near := text.Nearest(word, known)
	if levenshtein.ComputeDistance(word, near) > 1+len(letters)/7 {
		return ""
	}
	return near
}

// reply tells the player what came of the command.
func (t *turn) reply(format string, args ...any) {
	t.tell(t.v, Story, t.authored(fmt.Sprintf(format, args...)))
}

// note tells the player something from outside the story.
func (t *turn) note(format string, args ...any) { t.tell(t.v, Note, fmt.Sprintf(format, args...)) }
