package play

import (
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// spread replaces a command that names several things with one for each, and
// reports whether it did.
func (t *turn) spread() (bool, error) {
	l := phrase.ParseList(t.Rest, t.isTitle)
	if len(l.Items) == 0 {
		return false, nil
	}
	if len(l.Items) == 1 && !t.isSeveral(l.Items[0]) || (lexicon{t}).IsWhole(t.order.text) {
		return false, nil
	}
	if n := len(l.Items) + len(l.Except); n > maxSteps {
		return false, fmt.Errorf("that is a list of %d things, and the limit is %d", n, maxSteps)
	}
	var except []noun
	for _, words := range l.Except {
		if len(t.find(words)) == 0 {
			return false, t.missing(words)
		}
		except = append(except, t.find(words)...)
	}
	var orders []order
	for _, words := range l.Items {
		if !t.isSeveral(words) {
			if !slices.ContainsFunc(t.find(words), func(n noun) bool { return slices.Contains(except, n) }) {
				orders = append(orders, order{text: t.Said + " the " + words.String() + l.Tail, stage: oneItem, pins: t.order.pins})
			}
			continue
		}
		items, err := t.several(words, l)
		if err != nil {
			return false, err
		}
		for _, n := range items {
			if !slices.Contains(except, n) {
				orders = append(orders, order{text: t.Said + " them" + l.Tail, stage: oneItem, pins: t.order.pins, item: n})
			}
		}
	}
	if len(orders) == 0 {
		return false, fmt.Errorf("that leaves nothing to %s", t.Said)
	}
	t.push(orders...)
	t.v.them = nil
	return true, nil
}

// isSeveral reports whether words are "them", "all", "all coins" or "two coins", and
// not the name of something.
func (t *turn) isSeveral(words phrase.Noun) bool {
	if words.String() == "them" {
		return len(t.v.them) > 0
	}
	_, _, several := t.quantity(words)
	isScenery := t.Verb == "examine" && slices.ContainsFunc(t.find(words), func(n noun) bool { return words.Within(n.words()) })
	return several && !isScenery && (len(words) == 1 || !t.isTitle(words))
}

// quantity is [phrase.Noun.Quantity], but "take coins" means them all, where each is a coin.
func (t *turn) quantity(words phrase.Noun) (count int, kind phrase.Noun, ok bool) {
	count, kind, ok = words.Quantity()
	if ok || !slices.Contains([]string{"take", "drop", "put", "give"}, t.Verb) || !isPlural(words.String()) {
		return count, kind, ok
	}
	isOther := func(n noun) bool { return !n.is(world.Thing) || slices.Contains(n.words(), words[len(words)-1]) }
	return 0, words, len(t.find(words)) > 1 && !slices.ContainsFunc(t.find(words), isOther)
}

// several returns what such words stand for.
func (t *turn) several(words phrase.Noun, l phrase.List) (items []noun, err error) {
	count, kind, ok := t.quantity(words)
	if !ok {
		scope := t.scope()
		return slices.DeleteFunc(slices.Clone(t.v.them), func(n noun) bool { return !slices.Contains(scope, n) }), nil
	}
	var things []*world.Object
	switch t.Verb {
	case "take", "pick", "remove":
		if l.Where == nil && slices.ContainsFunc(t.find(kind), t.isHolder) && !slices.ContainsFunc(t.find(kind), t.isLoose) {
			l.Where, kind = kind, nil // "get all chest"
		}
		things, err = t.allToTake(l.Where)
	case "drop", "put", "give":
		things, err = t.allToPartWith(l.Where)
	default:
		err = fmt.Errorf(`"all" goes with take, drop, put and give: name what you want to %s`, t.Verb)
	}
	for _, o := range things {
		if len(kind) == 0 || kind.Within(o.Words()) {
			items = append(items, noun{obj: o})
		}
	}
	switch {
	case err != nil || count == 0:
		return items, err
	case len(items) < count:
		return nil, fmt.Errorf("there are not %d %s to %s", count, kind, t.Verb)
	}
	return items[:count], nil
}
