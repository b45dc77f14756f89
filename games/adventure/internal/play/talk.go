package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// unquoted returns s without the quotation marks around it. It is a copy, so that
// to keep it is not to keep the whole command.
func unquoted(s string) string {
	return strings.Clone(text.Clean(phrase.Unquote(strings.TrimSpace(s))))
}

func (t *turn) say() error {
	words := unquoted(t.Rest)
	listener, message := t.spokenTo(words)
	if err := t.mayUtter(words, "say what?"); err != nil {
		return err
	}
	t.v.echo = "" // Speech is shown to the speaker anyway.
	mark := Mark{Speech, t.v.name}
	t.send(t.v, mark, `You say, "`+words+`"`)
	t.broadcast(t.v.At, t.v, mark, t.v.label()+` says, "`+words+`"`)

	// The words stand whatever a rule makes of them.
	m := t.hearer(words)
	if m != nil && t.apply(m) != nil {
		t.note("Your hands are too full for what would follow.")
	}
	if m == nil && listener != nil {
		t.push(order{text: "ask " + listener.String() + " about " + message, stage: oneItem})
	}
	return nil
}

// spokenTo finds the character in "hello to pell" or "to pell hello", and what is said to them.
func (t *turn) spokenTo(speech string) (who phrase.Noun, message string) {
	if to, rest := phrase.Cut(speech); strings.EqualFold(to, "to") {
		name, message := phrase.Cut(rest)
		speech = message + " to " + name
	}
	if i := strings.LastIndex(speech, " to "); i > 0 {
		who = phrase.Words(speech[i:])
		if found := t.find(who); len(found) == 1 && found[0].is(world.Character) && who.Within(found[0].words()) {
			return who, speech[:i]
		}
	}
	return nil, ""
}

// hearer returns the rule that speech sets off, or nil. Only what belongs here listens.
func (t *turn) hearer(speech string) *match {
	trial, heard := *t, phrase.Words(speech)
	trial.Verb, trial.Nouns = "say", []phrase.Noun{heard[:min(len(heard), 2*maxWords)]}
	listeners := slices.DeleteFunc(t.inReach(), func(o *world.Object) bool { return !t.isLocal(o) })
	return trial.firstThatHolds(trial.matches("say", listeners))
}

// greetsCharacter reports whether a character is named or is the only company.
func (t *turn) greetsCharacter() bool {
	named := slices.ContainsFunc(t.find(phrase.Words(t.Rest)), func(n noun) bool { return n.is(world.Character) })
	return named || len(t.characters()) > 0 && len(t.here[t.place.ID]) == 1
}

// hello greets a character, and otherwise is said aloud.
func (t *turn) hello() error {
	if t.greetsCharacter() {
		t.Verb = "talk"
		return t.converse()
	}
	t.Rest = strings.TrimSpace(t.Verb + " " + t.Rest)
	t.Verb = "say"
	return t.say()
}

func (t *turn) emote() error {
	if err := t.mayUtter(t.Rest, `say what you do, as in "emote waves"`); err != nil {
		return err
	}
	t.v.echo = ""
	t.broadcast(t.v.At, nil, Mark{Speech, t.v.name}, t.v.label()+" "+t.Rest)
	return nil
}

// addressee splits "to ada hello" into a player who is online, if any, and words.
func (t *turn) addressee() (to *visitor, name, words string) {
	name, words = phrase.Cut(t.Rest)
	if strings.EqualFold(name, "to") && words != "" {
		name, words = phrase.Cut(words)
	}
	name = strings.TrimRight(name, ",:")
	return t.byName[strings.ToLower(name)], name, unquoted(words)
}

func notInWorld(name string) error {
	return fmt.Errorf(`no player called %q is in the world: "who" lists those who are`, name)
}

func (t *turn) whisper() error {
	const usage = `say to whom and what, as in "whisper ada hello"`
	to, name, words := t.addressee()
	if i := strings.LastIndex(t.Rest, " to "); to == nil && i > 0 {
		to, words = t.byName[strings.ToLower(t.Rest[i+len(" to "):])], unquoted(t.Rest[:i])
	}
	if found := t.find(phrase.Words(name)); to == nil && len(found) == 1 {
		_, _, words = t.addressee()
		to = found[0].who
	}
	if to == nil && name != "" {
		return notInWorld(name)
	}
	if err := t.mayUtter(words, usage); err != nil {
		return err
	}
	t.v.echo = ""
	mark := Mark{Whisper, t.v.name}
	t.send(t.v, mark, "You whisper to "+to.label()+`, "`+words+`"`)
	if to != t.v {
		t.send(to, mark, t.v.label()+` whispers to you, "`+words+`"`)
	}
	return nil
}

func (t *turn) characters() []*world.Object {
	return slices.DeleteFunc(slices.Clone(t.w.At(t.place.ID)), func(o *world.Object) bool { return o.Kind != world.Character })
}

// converse is talk, ask, tell and show. The only character here need not be named.
func (t *turn) converse() error {
	if to, _, words := t.addressee(); t.Verb == "tell" && to != nil && words != "" {
		return t.whisper()
	}
	t.regroup()
	isListener := func(n noun) bool { return n.is(world.Character) || n.who != nil && n.who != t.v }
	i := slices.IndexFunc(t.Nouns, func(words phrase.Noun) bool { return slices.ContainsFunc(t.find(words), isListener) })
	if i < 0 && t.Said == "consult" && len(t.Nouns) > 0 && len(t.find(t.Nouns[0])) > 0 && len(t.matches("ask", t.inReach())) == 0 {
		t.push(order{text: "read " + t.Rest, stage: oneCommand})
		return nil
	}
	if here := t.characters(); i < 0 && len(here) == 1 {
		i, t.Nouns = len(t.Nouns), append(t.Nouns, here[0].Title())
	}
	verbs := []string{t.Verb, "ask", "talk"}
	if t.Verb == "talk" && len(t.Nouns) > 1 { // "talk to clerk about tide"
		verbs = verbs[1:]
	}
	if done, err := t.react(verbs...); done || err != nil {
		return err
	}
	if i < 0 {
		if len(t.Nouns) > 0 && len(t.find(t.Nouns[0])) == 0 {
			return t.missing(t.Nouns[0])
		}
		return errors.New(`name a character who is here, as in "talk to clerk" or "ask clerk about tide"`)
	}
	n, err := t.choose(t.Nouns[i], isListener)
	if err != nil {
		return err
	}
	if n.who != nil {
		return fmt.Errorf(`%s is a player: use "say" or "whisper"`, n)
	}
	t.reply("%s has nothing to say about that.", capital(n.String()))
	return nil
}

func (t *turn) who() error {
	const most = 30
	var names []string
	for _, v := range t.online[:min(len(t.online), most)] {
		names = append(names, v.label()+" ("+t.w.Object(v.At).Name+")")
	}
	t.tell(t.v, List, "In the world: "+text.List(andMore(names, len(t.online)))+".")
	return nil
}
