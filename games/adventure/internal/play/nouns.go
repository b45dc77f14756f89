package play

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// A noun is whatever a command can name: an object, one of its details, or a
// person.
type noun struct {
	obj *world.Object
	// detail counts from 1; zero means the object itself.
	detail int
	who    *visitor
}

// is reports whether n is a whole object of a kind.
func (n noun) is(kind world.Kind) bool { return n.obj != nil && n.detail == 0 && n.obj.Kind == kind }

func (n noun) isPerson() bool { return n.who != nil || n.is(world.Character) }

func (n noun) String() string {
	switch {
	case n.who != nil:
		return n.who.name
	case n.detail > 0:
		return "the " + n.obj.Details[n.detail-1].Names[0]
	}
	return the(n.obj)
}

// words returns all that n answers to.
func (n noun) words() phrase.Noun {
	switch {
	case n.who != nil:
		return phrase.Words(n.who.name)
	case n.detail > 0:
		return n.obj.DetailWords(n.detail - 1)
	}
	return n.obj.Words()
}

// text returns the description of n, if it has one.
func (n noun) text() string {
	switch {
	case n.who != nil:
		return ""
	case n.detail > 0:
		return n.obj.Details[n.detail-1].Text
	}
	return n.obj.Text
}

// inReach returns the place, what is in it, and what the player carries, but for
// what is shut away.
func (t *turn) inReach() []*world.Object {
	objects := slices.DeleteFunc(append([]*world.Object{t.place}, t.w.At(t.place.ID)...), t.enclosed)
	for _, o := range append(t.atHand(t.v.Player), t.leftHere(t.v.Player)...) {
		if o.At != t.place.ID || t.enclosed(o) {
			objects = append(objects, o)
		}
	}
	return objects
}

// isLocal reports whether o is this place, or is here with its author's blessing.
func (t *turn) isLocal(o *world.Object) bool {
	return o == t.place || o.At == t.place.ID && t.w.Trusts(t.place.Owner, o.Owner)
}

// intrudes reports whether n is, or is part of, a thing that lies here though it
// is neither the player's work nor welcomed by the place's author.
func (t *turn) intrudes(n noun) bool {
	return n.obj != nil && n.obj.Kind == world.Thing && !t.isLocal(n.obj) &&
		!t.w.Carries(t.v.Player, n.obj) && !t.isStowed(noun{obj: n.obj}) && !t.speaksFor(n.obj.Owner)
}

// How well some words fit a noun, from worst to best.
const (
	fitsNot = iota
	fitsByPrefix
	fitsInPart
	fitsScenery
	fitsWell
	fitsExactly
)

func (t *turn) fit(words phrase.Noun, n noun) int {
	all := n.words()
	switch {
	case !words.Within(all):
		if words.Abbreviates(all) && len(words[0]) > 1 {
			return fitsByPrefix
		}
		return fitsNot
	case n.who != nil:
		return fitsWell
	case n.detail > 0 || n.is(world.Exit):
		return fitsScenery
	case n.is(world.Place):
		return fitsInPart
	}
	// What a stranger leaves lying about must not hide what belongs here.
	title := n.obj.Title()
	if slices.Equal(words, title) && (t.isLocal(n.obj) || t.w.Carries(t.v.Player, n.obj)) {
		return fitsExactly
	}
	if slices.Contains(all[len(title)-1:], words[len(words)-1]) {
		return fitsWell
	}
	return fitsInPart
}

// scope lists every noun that the player could mean.
func (t *turn) scope() []noun {
	var nouns []noun
	for _, o := range t.inReach() {
		nouns = append(nouns, noun{obj: o})
		for i := range o.Details {
			nouns = append(nouns, noun{obj: o, detail: i + 1})
		}
	}
	// In a crowd, only the latest to arrive can be called by part of a name.
	here := t.here[t.place.ID]
	for _, v := range here[max(len(here)-maxNamed, 0):] {
		nouns = append(nouns, noun{who: v})
	}
	return nouns
}

// find returns the nouns that fit words best.
func (t *turn) find(words phrase.Noun) []noun {
	if len(words) == 0 || len(words) > 2*maxWords {
		return nil
	}
	found, ok := t.found[words.String()]
	if !ok {
		found = t.lookFor(words)
		t.found[words.String()] = found
	}
	return found
}

func (t *turn) lookFor(words phrase.Noun) []noun {
	scope := t.scope()
	switch words.String() {
	case "me", "myself", "self":
		return []noun{{who: t.v}}
	case "here":
		return scope[:1]
	case "it", "him", "her", "them":
		return t.antecedent(words[0], scope)
	}
	if direction, ok := phrase.Direction(words.String()); ok {
		if e := t.w.Exit(t.place.ID, direction); e != nil {
			return []noun{{obj: e}}
		}
		if direction == words[0] {
			return nil
		}
	}
	if v := t.byName[words.String()]; v != nil && v.At == t.place.ID && !slices.Contains(scope, noun{who: v}) {
		scope = append(scope, noun{who: v})
	}
	var found []noun
	best := fitsByPrefix
	for _, n := range scope {
		if fit := t.fit(words, n); fit > best {
			found, best = []noun{n}, fit
		} else if fit == best {
			found = append(found, n)
		}
	}
	if best > fitsScenery && !slices.ContainsFunc(found, func(n noun) bool { return !t.intrudes(n) }) {
		// The scenery stays in the running, or a stranger's "notice" would hide it.
		scenery := slices.DeleteFunc(scope, func(n noun) bool { return t.intrudes(n) || t.fit(words, n) != fitsScenery })
		found = append(scenery, found...)
	}
	if last := len(words) - 1; found == nil && last > 0 {
		// Any adjective will do that the player has been shown.
		shown := phrase.Words(t.textOf(t.place))
		for _, n := range t.find(words[last:]) {
			if words[:last].Within(slices.Concat(shown, n.words(), phrase.Words(n.text()))) {
				found = append(found, n)
			}
		}
	}
	if n := phrase.Ordinal(words[0]); found == nil && n > 0 && n <= len(t.find(words[1:])) {
		return t.find(words[1:])[n-1 : n]
	}
	if found == nil && words[0] == "other" {
		return slices.DeleteFunc(slices.Clone(t.find(words[1:])), func(n noun) bool { return n == t.v.it })
	}
	return found
}

// antecedent returns what a pronoun stands for, if that is in scope.
func (t *turn) antecedent(pronoun string, scope []noun) []noun {
	candidates := []noun{t.v.it, t.v.person}
	switch here := t.characters(); {
	case pronoun == "them" && t.order.item != (noun{}):
		candidates = []noun{t.order.item}
	case pronoun == "it" && (t.Verb == "close" || t.Verb == "lock") && t.v.it.is(world.Thing) && !t.v.it.obj.Container:
		candidates = slices.Insert(candidates, 0, t.v.holder) // "put coin in chest and close it"
	case pronoun != "him" && pronoun != "her":
	case len(here) == 1:
		candidates = []noun{t.v.person, {obj: here[0]}}
	default:
		candidates = []noun{t.v.person}
	}
	for _, n := range candidates {
		if slices.Contains(scope, n) {
			return []noun{n}
		}
	}
	return nil
}

// regroup mends the parser's guess at where nouns end, now that it is known
// what is here: "ship in a bottle" is one, and "give bram bun" and "get coin box" have two.
func (t *turn) regroup() {
	nouns := slices.Clone(t.Nouns)
	for i := 0; i+1 < len(nouns); {
		joined := slices.Concat(nouns[i], nouns[i+1])
		if slices.ContainsFunc(t.find(joined), func(n noun) bool {
			return n.is(world.Thing) && len(joined) <= len(n.obj.Title()) && joined.Within(n.obj.Title())
		}) {
			nouns = slices.Replace(nouns, i, i+2, joined)
		} else {
			i++
		}
	}
	hasTwo := slices.Contains([]string{"give", "ask", "tell", "show", "use"}, t.Verb)
	if len(nouns) == 1 && (hasTwo || t.Verb == "take" || t.Verb == "put") && len(t.find(nouns[0])) == 0 {
		for words, i := nouns[0], len(nouns[0])-1; i > 0; i-- {
			if len(t.find(words[:i])) > 0 && (hasTwo || slices.ContainsFunc(t.find(words[i:]), t.isHolder)) {
				nouns = []phrase.Noun{words[:i], words[i:]}
				break
			}
		}
	}
	t.Nouns = nouns
}

// errNoNoun ends a question that the next line may answer with a noun alone.
var errNoNoun = errors.New("what?")

func (t *turn) noNoun() error { return fmt.Errorf("%s %w", t.Verb, errNoNoun) }

// object returns what the command's first noun means.
func (t *turn) object(prefer func(noun) bool) (noun, error) {
	if len(t.Nouns) == 0 {
		return noun{}, t.noNoun()
	}
	return t.choose(t.Nouns[0], prefer)
}

// missing explains that nothing here answers to words.
func (t *turn) missing(words phrase.Noun) error {
	if len(words) == 1 && slices.Contains([]string{"it", "him", "her", "them"}, words[0]) {
		return fmt.Errorf("it is not clear what %q means here: use its name", words[0])
	}
	t.unknown = words[len(words)-1]
	if i := slices.IndexFunc(words, func(w string) bool { return len(t.find(phrase.Noun{w})) == 0 }); i >= 0 && len(t.find(words[len(words)-1:])) > 0 {
		t.unknown = words[i]
	}
	if near := t.nearestNoun(words); near != "" {
		return fmt.Errorf("you see no %q here: did you mean %q?", words, near)
	}
	return fmt.Errorf("you see no %q here", words)
}

// nearestNoun suggests what the last of words is a typo for, if anything.
func (t *turn) nearestNoun(words phrase.Noun) string {
	var known phrase.Noun
	for _, n := range t.scope() {
		known = append(known, n.words()...)
	}
	if last := words[len(words)-1]; !known.Has(last) {
		return nearest(last, known)
	}
	return ""
}
