package play

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// cut replaces a line with its first command and the rest.
func (t *turn) cut() {
	first, rest := phrase.Next(t.addressed(t.order.text), lexicon{t})
	command := order{text: first, stage: oneCommand}
	if rest != "" {
		t.push(order{text: rest})
		command.joined = t.order.text
	}
	switch answer := t.v.question.answer(first); {
	case answer != nil:
		t.push(answer...)
		t.v.question = nil
	case t.v.slip.noNoun && len(t.find(phrase.Words(first))) > 0 && !t.isVerb(phrase.Parse(first).Verb):
		t.retry(t.v.slip.orders[0].text + " " + first)
	default:
		t.push(command)
	}
}

// addressed turns "Pell, hello" into the command that it means.
func (t *turn) addressed(line string) string {
	who, said, ok := phrase.Addressed(line)
	if !ok || len(who) > maxWords || t.isVerb(phrase.Parse(line).Verb) || (lexicon{t}).IsCommand(who.String()) {
		return line
	}
	found := t.find(who)
	switch {
	case slices.ContainsFunc(found, func(n noun) bool { return n.is(world.Character) }):
		if m := t.hearer(said); m != nil && m.holder.Owner != world.Host {
			return "say " + said
		}
		return "ask " + who.String() + " about " + said
	case slices.ContainsFunc(found, func(n noun) bool { return n.who != nil }):
		return "say " + line
	}
	return line
}

// A lexicon tells the grammar what words mean where a turn takes place.
type lexicon struct{ *turn }

// Shape implements [phrase.Lexicon].
func (l lexicon) Shape(start string) phrase.Shape {
	trial := *l.turn
	trial.Phrase = phrase.Parse(start)
	trial.settleGoal()
	if fits := l.completions(trial.Verb); len(fits) == 1 {
		trial.Verb = fits[0]
	}
	switch to, _, _ := trial.addressee(); trial.Verb {
	case "tell":
		if to != nil {
			return phrase.Text
		}
	case "hello", "hi":
		if !trial.greetsCharacter() {
			return phrase.Text
		}
	}
	return commands[trial.Verb].shape
}

// IsCommand implements [phrase.Lexicon].
func (l lexicon) IsCommand(words string) bool {
	isThing := func(n noun) bool { return !n.is(world.Exit) && phrase.Words(words).Within(n.words()) }
	return l.isVerb(phrase.Parse(words).Verb) && !slices.ContainsFunc(l.find(phrase.Words(words)), isThing)
}

// IsWhole implements [phrase.Lexicon]. A sentence is whole if it names one thing,
// or if a builder has taught a rule all its words.
func (l lexicon) IsWhole(sentence string) bool {
	trial := *l.turn
	trial.Phrase = phrase.Parse(sentence)
	words := phrase.Words(trial.Rest)
	if len(words) == 0 || len(words) > maxWords {
		return false
	}
	return len(words) > 1 && l.isTitle(words) || slices.ContainsFunc(trial.matches(trial.Verb, l.inReach()), func(m match) bool {
		return words.Within(slices.Concat(slices.Concat(m.trigger.Nouns...), m.holder.Words()))
	})
}

// isTitle reports whether words are all from the name of one thing or character here.
func (t *turn) isTitle(words phrase.Noun) bool {
	return len(words) <= maxWords && slices.ContainsFunc(t.inReach(), func(o *world.Object) bool {
		return o != t.place && len(words) <= len(o.Title()) && words.Within(o.Title())
	})
}

// spread replaces a command that names several things with one for each, and
// reports whether it did.
func (t *turn) spread() (bool, error) {
	l := phrase.ParseList(t.Rest, t.isTitle)
	if len(l.Items) == 0 {
		return false, nil
	}
	isPlural := func(words phrase.Noun) bool {
		_, all := words.All()
		isScenery := t.Verb == "examine" && slices.ContainsFunc(t.find(words), func(n noun) bool { return words.Within(n.words()) })
		return all && !isScenery && (len(words) == 1 || !t.isTitle(words)) || words.String() == "them" && len(t.v.them) > 0
	}
	if len(l.Items) == 1 && !isPlural(l.Items[0]) || (lexicon{t}).IsWhole(t.order.text) {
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
		if !isPlural(words) {
			if !slices.ContainsFunc(t.find(words), func(n noun) bool { return slices.Contains(except, n) }) {
				orders = append(orders, order{text: t.Said + " the " + words.String() + l.Tail, stage: oneItem, pins: t.order.pins})
			}
			continue
		}
		items, err := t.plural(words, l)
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

// plural returns what "them", "all" or "all coins" stands for.
func (t *turn) plural(words phrase.Noun, l phrase.List) (items []noun, err error) {
	kind, all := words.All()
	if !all {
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
		err = fmt.Errorf(`"all" goes with take, drop, put and give: name what you want to %s`, t.Said)
	}
	for _, o := range things {
		if len(kind) == 0 || kind.Within(o.Words()) {
			items = append(items, noun{obj: o})
		}
	}
	return items, err
}

// spare returns the words of some nouns that neither name something here nor are among those used.
func (t *turn) spare(nouns []phrase.Noun, used phrase.Noun) (words phrase.Noun) {
	for _, n := range nouns {
		if len(t.find(n)) == 0 {
			words = append(words, slices.DeleteFunc(slices.Clone(n), used.Has)...)
		}
	}
	return words
}

// isVerb reports whether a verb in standard form works here.
func (t *turn) isVerb(verb string) bool {
	_, ok := commands[verb]
	return ok || slices.Contains(t.localVerbs(), verb)
}

// completions returns the verbs that a word is, or else begins.
func (t *turn) completions(word string) []string {
	if t.isVerb(word) {
		return []string{word}
	}
	differs := func(verb string) bool { return !strings.HasPrefix(verb, word) }
	if likely := slices.DeleteFunc(slices.Concat(t.localVerbs(), everydayVerbs), differs); len(likely) == 1 && len(word) > 2 {
		return likely
	}
	return slices.DeleteFunc(slices.Concat(t.localVerbs(), Verbs()), differs)
}

// completeVerb turns a unique prefix into its verb, or explains that the verb
// means nothing here.
func (t *turn) completeVerb() error {
	fits := t.completions(t.Verb)
	_, isDirection := phrase.Direction(t.Verb)
	switch {
	case len(fits) == 1 && fits[0] == t.Verb:
	case isDirection:
		t.Phrase = phrase.Parse("go " + t.Verb + " " + t.Rest)
	case len(fits) == 1:
		t.Phrase = phrase.Parse(fits[0] + " " + t.Rest)
	case len(fits) > 1:
		t.unknown = t.Verb
		return fmt.Errorf("%q could be %s", t.Verb, series(fits[:min(len(fits), 8)], "or"))
	case len(t.find(phrase.Words(t.Verb+" "+t.Rest))) > 0:
		t.Phrase = phrase.Parse("examine " + t.Verb + " " + t.Rest) // A bare noun asks for a look at it.
	default:
		t.unknown = t.Verb
		if near := nearest(t.Verb, slices.Concat(t.localVerbs(), everydayVerbs, phrase.Directions, Verbs())); near != "" {
			return fmt.Errorf("%q is not a word that works here: did you mean %q?", t.Verb, near)
		}
		return fmt.Errorf(`%q is not a word that works here: "help" lists those that do`, t.Verb)
	}
	return nil
}

// everydayVerbs win ties among completions and suggestions.
var everydayVerbs = []string{"look", "take", "examine", "drop", "give", "open", "help", "say", "ask", "talk", "describe"}
