package play

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// cut replaces a line with its first command and the rest.
func (t *turn) cut() {
	first, rest := phrase.Next(t.addressed(t.order.text), lexicon{t})
	if first == "" && rest == "" {
		first = t.order.text // It may be "?".
	}
	command := order{text: first, stage: oneCommand}
	if rest != "" {
		t.push(order{text: rest})
		command.joined = t.order.text
	}
	switch answer := t.v.question.answer(first); {
	case answer != nil:
		t.push(answer...)
		t.v.question = nil
	case t.v.slip.noNoun && !t.isVerb(phrase.Parse(t.reworded(first)).Verb) && t.startsWithNoun(first):
		t.retry(t.v.slip.orders[0].text + " " + first)
	default:
		command.text = t.reworded(first)
		if more, _ := phrase.Next(command.text, lexicon{t}); command.text != first && more != command.text {
			command.stage = wholeLine // "3e" has become three commands.
		}
		t.push(command)
	}
}

func (t *turn) startsWithNoun(s string) bool {
	items := phrase.ParseList(s, t.isTitle).Items
	return len(items) > 0 && (t.isSeveral(items[0]) || len(t.find(items[0])) > 0)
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
	trial.Phrase = phrase.Parse(l.reworded(start))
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
	return l.isVerb(phrase.Parse(l.reworded(words)).Verb) && !slices.ContainsFunc(l.find(phrase.Words(words)), isThing)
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
		return fmt.Errorf("%q could be %s", t.Verb, text.Choice(fits[:min(len(fits), 8)]))
	case t.Rest != "" && slices.ContainsFunc(t.characters(), func(c *world.Object) bool { return c.Words().Has(t.Verb) }) &&
		len(t.find(phrase.Words(t.Verb+" "+t.Rest))) == 0:
		t.Phrase = phrase.Parse("ask " + t.Verb + " about " + t.Rest) // "pell hello" lacks only its comma.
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
