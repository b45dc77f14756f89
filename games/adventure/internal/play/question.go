package play

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// A question asks which of several things a command meant. It stops the command
// as an error does, but is shown as an answer and remembered.
type question struct {
	words   phrase.Noun
	options []noun
	// line and pins are the command that raised it, and the answers so far.
	line string
	pins map[string]noun
}

func (q *question) Error() string {
	names := make([]string, len(q.options))
	for i, n := range q.options {
		names[i] = fmt.Sprintf("%s (%d)", n, i+1)
	}
	return fmt.Sprintf("Which one do you mean: %s?", series(names, "or"))
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth"}

// answer returns the command that line stands for: the one that raised the
// question if line answers it, and otherwise line itself. The question may be nil.
func (q *question) answer(line string) (command string, pins map[string]noun) {
	pins = make(map[string]noun)
	if q == nil {
		return line, pins
	}
	words := slices.DeleteFunc(phrase.Words(line), func(w string) bool { return w == "one" })
	number, err := strconv.Atoi(words.String())
	if err != nil {
		number = slices.Index(ordinals, words.String()) + 1
	}
	var meant []noun
	for i, n := range q.options {
		if i+1 == number || number == 0 && words.Abbreviates(n.words()) && len(words[0]) > 1 {
			meant = append(meant, n)
		}
	}
	meant = exactly(words, meant)
	if len(meant) == 0 {
		return line, pins
	}
	maps.Copy(pins, q.pins)
	if len(meant) == 1 {
		pins[q.words.String()] = meant[0]
	}
	return q.line, pins
}

// narrow returns the nouns that pass a test, or all of them if none does.
func narrow(nouns []noun, test func(noun) bool) []noun {
	kept := slices.DeleteFunc(slices.Clone(nouns), func(n noun) bool { return !test(n) })
	if len(kept) == 0 {
		return nouns
	}
	return kept
}

// exactly narrows nouns to the objects whose whole name is words.
func exactly(words phrase.Noun, nouns []noun) []noun {
	return narrow(nouns, func(n noun) bool { return n.obj != nil && n.detail == 0 && slices.Equal(words, n.obj.Title()) })
}

// choose returns the one noun that words mean, or a question. If prefer is not
// nil, the nouns that suit it are the only ones considered.
func (t *turn) choose(words phrase.Noun, prefer func(noun) bool) (noun, error) {
	found := t.find(words)
	if len(found) == 0 {
		return noun{}, t.missing(words)
	}
	if pin := t.pins[words.String()]; slices.Contains(found, pin) {
		found = []noun{pin}
	}
	if prefer != nil {
		found = narrow(found, prefer)
	}
	found = exactly(words, narrow(found, func(n noun) bool { return !t.intrudes(n) }))
	// Nobody wants to be asked which of two mentions of the wall they meant.
	if i := slices.IndexFunc(found, func(n noun) bool { return n.detail > 0 }); i >= 0 {
		found = narrow(found, func(n noun) bool { return n.is(world.Thing) || n.is(world.Character) || n == found[i] })
		found = narrow(found, func(n noun) bool { return n.detail == 0 })
	}
	if len(found) > 1 {
		return noun{}, &question{words: words, options: found}
	}
	if t.subject == (noun{}) {
		t.subject = found[0]
	}
	return found[0], nil
}
