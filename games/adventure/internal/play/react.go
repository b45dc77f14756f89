package play

import (
	"cmp"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

// anyVerb stands for whichever verb a rule has taught a thing, so that "use
// lever" works for someone who has not guessed "pull".
const anyVerb = "*"

// maxTried is how many rules have their conditions tested for one verb.
const maxTried = 2 * world.MaxRules

// A match is a rule whose trigger fits the command.
type match struct {
	holder  *world.Object
	rule    *rule.Rule
	trigger phrase.Phrase
	// as is the noun of the command that named the holder, if one did.
	as phrase.Noun
}

// localVerbs lists the verbs that the rules within reach add.
func (t *turn) localVerbs() []string {
	if t.verbs != nil {
		return t.verbs
	}
	verbs := []string{}
	had := map[string]bool{arrive: true}
	for _, o := range t.inReach() {
		for _, r := range o.Rules {
			for _, p := range r.Triggers {
				if _, known := commands[p.Verb]; !known && !had[p.Verb] {
					had[p.Verb], verbs = true, append(verbs, p.Verb)
				}
			}
		}
	}
	t.verbs = verbs
	return verbs
}

// react applies at most one rule, trying each verb in turn in place of the
// command's own, and reports whether it did.
func (t *turn) react(verbs ...string) (bool, error) {
	for _, verb := range verbs {
		matches, err := t.disambiguate(t.matches(verb, t.inReach()))
		if err != nil {
			return false, err
		}
		if m := t.firstThatHolds(matches); m != nil {
			if t.unused = nil; commands[t.Verb].class != own {
				t.unused = t.spare(t.Nouns, slices.Concat(m.trigger.Nouns...))
			}
			if len(t.Nouns) > 0 && t.subject == (noun{}) && len(t.find(t.Nouns[0])) > 0 {
				t.subject = t.find(t.Nouns[0])[0]
			}
			return true, t.apply(m)
		}
	}
	return false, nil
}

func (t *turn) matches(verb string, holders []*world.Object) []match {
	var matches []match
	for _, o := range holders {
		for i := range o.Rules {
			for _, trigger := range o.Rules[i].Triggers {
				m := match{holder: o, rule: &o.Rules[i], trigger: trigger}
				if t.fitsVerb(trigger, verb) && t.fitsNouns(&m) {
					matches = append(matches, m)
					break
				}
			}
		}
	}
	return matches
}

func (t *turn) fitsVerb(trigger phrase.Phrase, verb string) bool {
	if verb != anyVerb {
		// "on sing" hears "sing a song", but "on take" must not catch every take.
		return trigger.Verb == verb && (len(trigger.Nouns) > 0 || len(t.Nouns) == 0 || isNovel(verb) || verb == "hint")
	}
	if len(trigger.Nouns) == 0 || len(trigger.Nouns) != len(t.Nouns) {
		return false
	}
	if len(t.Nouns) > 1 {
		return isNovel(trigger.Verb) || trigger.Verb == "give" || trigger.Verb == "put"
	}
	return t.Verb == "use" && isNovel(trigger.Verb)
}

// fitsNouns reports whether the command has all the trigger's nouns, in any
// order. A thing that is not local answers only to commands that name it, so
// nobody can change a place by leaving something there or handing it to a guest.
func (t *turn) fitsNouns(m *match) bool {
	for _, want := range m.trigger.Nouns {
		self := m.holder.Kind != world.Place && want.Within(m.holder.Words())
		i := slices.IndexFunc(t.Nouns, func(got phrase.Noun) bool {
			if self {
				return slices.Contains(t.find(got), noun{obj: m.holder})
			}
			return t.means(got, want)
		})
		if i < 0 {
			return false
		}
		if self {
			m.as = t.Nouns[i]
		}
	}
	return m.as != nil || t.isLocal(m.holder) || m.trigger.Verb == "hint" && m.holder.Kind == world.Place
}

// means reports whether a typed noun stands for one in a trigger: by its words,
// or by naming something that answers to both.
func (t *turn) means(got, want phrase.Noun) bool {
	if want.Within(got) {
		return true
	}
	if t.Verb == "say" || t.Verb == "go" {
		return false
	}
	for _, n := range t.find(got) {
		if n.who == nil && want.Within(n.words()) {
			return true
		}
		if n.detail > 0 {
			break // Of several details, the first is the one meant.
		}
	}
	return false
}

// disambiguate asks which thing is meant if a noun fits several, and keeps only
// the rules of that one.
func (t *turn) disambiguate(matches []match) ([]match, error) {
	for _, words := range t.Nouns {
		named := func(m match) bool { return slices.Equal(m.as, words) }
		if !slices.ContainsFunc(matches, named) {
			continue
		}
		// A stranger's namesake must not come between a player and a local rule.
		guarded := slices.ContainsFunc(matches, func(m match) bool { return named(m) && t.isLocal(m.holder) })
		n, err := t.choose(words, func(n noun) bool {
			if guarded && n.obj != nil && !t.w.Trusts(t.place.Owner, n.obj.Owner) {
				return false
			}
			return !isNovel(t.Verb) || slices.ContainsFunc(matches, func(m match) bool { return m.holder == n.obj })
		})
		if err != nil {
			return nil, err
		}
		matches = slices.DeleteFunc(matches, func(m match) bool { return named(m) && m.holder != n.obj })
	}
	return matches, nil
}

// firstThatHolds picks the rule to apply. Local rules come first, then those
// that name more nouns, then those with conditions, and then the earliest.
func (t *turn) firstThatHolds(matches []match) *match {
	rank := func(b bool) int {
		if b {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(matches, func(a, b match) int {
		trusted := func(m match) bool { return t.w.Trusts(t.place.Owner, m.holder.Owner) }
		return cmp.Or(
			rank(trusted(a))-rank(trusted(b)),
			len(b.trigger.Nouns)-len(a.trigger.Nouns),
			rank(len(a.rule.Conditions) > 0)-rank(len(b.rule.Conditions) > 0),
		)
	})
	for i, m := range matches[:min(len(matches), maxTried)] {
		if t.holds(m.rule.Conditions, m.holder.Owner) {
			return &matches[i]
		}
		t.thwarted = true
	}
	return nil
}

func (t *turn) holds(conditions rule.Conditions, author world.ID) bool {
	return !slices.ContainsFunc(conditions, func(c rule.Condition) bool { return t.test(c, author) == c.Not })
}

// test evaluates a condition of one of author's rules, ignoring its Not.
func (t *turn) test(c rule.Condition, author world.ID) bool {
	switch c.Test {
	case rule.Flag:
		return slices.Contains(t.v.Flags, world.Flag{Owner: author, Name: c.Name})
	case rule.Players:
		return len(t.here[t.v.At]) >= c.Count
	case rule.Carrying:
		return t.among(t.atHand(t.v.Player), c.Name, author) != nil
	case rule.Within: // What is shut away counts too.
		holder := t.among(t.inReach()[1:], c.Holder.Name(), author)
		return holder != nil && t.among(t.within(t.v.Player, holder), c.Name, author) != nil
	case rule.IsOpen:
		o := t.among(t.inReach()[1:], c.Name, author)
		if direction, ok := phrase.Direction(c.Name); ok {
			o = t.w.Exit(t.v.At, direction)
		}
		return o != nil && !t.shut(o)
	}
	return t.among(t.inReach()[1:], c.Name, author) != nil
}

// among returns the first of objects that a rule means by name. If the rule's
// author has made something of that name, a stranger's imitation will not do.
func (t *turn) among(objects []*world.Object, name string, author world.ID) *world.Object {
	words := phrase.Words(name)
	var other *world.Object
	for _, o := range objects {
		if o.Kind != world.Exit && words.Within(o.Title()) {
			if o.Owner == author {
				return o
			}
			other = o
		}
	}
	if other == nil || t.w.Named(author, world.Thing, words) != nil || t.w.Named(author, world.Character, words) != nil {
		return nil
	}
	return other
}
