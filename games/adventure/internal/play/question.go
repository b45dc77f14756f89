package play

import (
	"fmt"
	"maps"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// A question asks which of several things a command meant. It stops the command
// as an error does, but is shown as an answer and remembered.
type question struct {
	words   phrase.Noun
	options []noun
	// orders starts with the command that raised it.
	orders []order
}

func (q *question) Error() string {
	names := make([]string, len(q.options))
	for i, n := range q.options {
		names[i] = fmt.Sprintf("%s (%d)", n, i+1)
	}
	return fmt.Sprintf("Which one do you mean: %s?", text.Choice(names))
}

// ask puts a question, and keeps the rest of the line for when it is answered.
func (t *turn) ask(q *question) {
	t.note("%s", q.Error())
	if len(t.todo) > 0 {
		t.note("Once you answer, %s will follow.", t.remainder())
	}
	q.orders, t.todo = slices.Concat([]order{t.order}, t.todo), nil
	t.v.question, t.v.slip = q, slip{}
}

// answer returns the orders to go on with, or nil if line is no answer. The question may be nil.
func (q *question) answer(line string) []order {
	if q == nil {
		return nil
	}
	words := slices.DeleteFunc(phrase.Words(line), func(w string) bool { return w == "one" || w == "them" })
	number := phrase.Ordinal(words.String())
	if words.String() == "last" || words.String() == "latter" {
		number = len(q.options)
	}
	_, _, all := words.Quantity()
	all = all && len(words) == 1
	var meant []noun
	for i, n := range q.options {
		if all || i+1 == number || number == 0 && words.Abbreviates(n.words()) && len(words[0]) > 1 {
			meant = append(meant, n)
		}
	}
	meant = exactly(words, meant)
	if len(meant) == 0 {
		return nil
	}
	if !all && len(meant) > 1 {
		return q.orders
	}
	var orders []order
	for _, n := range meant {
		o := q.orders[0]
		o.joined, o.pins = "", make(map[string]noun)
		maps.Copy(o.pins, q.orders[0].pins)
		o.pins[q.words.String()] = n
		orders = append(orders, o)
	}
	return append(orders, q.orders[1:]...)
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
	if pin := t.order.pins[words.String()]; slices.Contains(found, pin) {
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
