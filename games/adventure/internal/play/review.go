package play

import (
	"cmp"
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

// review refuses an effect that would reach into someone else's work, and warns
// of whatever in a rule names something that does not exist yet.
func (t *turn) review(r rule.Rule, holder *world.Object) (warnings []string, err error) {
	warnings = slices.Concat(t.reviewTrigger(r.Triggers[0]), t.reviewConditions(r, holder))
	for _, e := range r.Effects {
		kind := world.Thing
		switch e.Action {
		case rule.Put:
			warnings = slices.Concat(warnings, t.reviewOwn(e.Action, e.Arg, kind, holder), t.reviewHolder(e.Action, e.Holder.Name(), holder))
		case rule.Open, rule.Close, rule.Lock, rule.Unlock:
			if !slices.Contains(phrase.Directions, e.Arg) {
				warnings = append(warnings, t.reviewHolder(e.Action, e.Arg, holder)...)
				break
			}
			switch exit := t.w.Exit(cmp.Or(t.w.HomeOf(holder), t.place.ID), e.Arg); {
			case exit == nil:
				warnings = append(warnings, fmt.Sprintf("there is no way %s yet", e.Arg))
			case !t.w.Trusts(exit.Owner, holder.Owner):
				return nil, fmt.Errorf("%s is %s, so your rule cannot %s it", the(exit), t.credit(exit), e.Action)
			case e.Action == rule.Open && !exit.Shut:
				warnings = append(warnings, fmt.Sprintf(`%s is open anyway until you "close %s"`, the(exit), e.Arg))
			case holder.Kind == world.Thing && !holder.Fixed && !holder.Plentiful:
				warnings = append(warnings, fmt.Sprintf(`anyone can walk off with %s unless you "fix %s"`, the(holder), holder.Name))
			}
		case rule.Move:
			kind = world.Place
			fallthrough
		case rule.Give, rule.Take:
			warnings = append(warnings, t.reviewOwn(e.Action, e.Arg, kind, holder)...)
		}
	}
	return slices.Compact(warnings), nil
}

func (t *turn) reviewOwn(action rule.Action, name string, kind world.Kind, holder *world.Object) []string {
	if t.w.Named(holder.Owner, kind, phrase.Words(name)) != nil {
		return nil
	}
	return []string{fmt.Sprintf("%q works only on your own %ss, and you have none called %q yet", action, kind, name)}
}

func (t *turn) reviewHolder(action rule.Action, name string, holder *world.Object) []string {
	o := t.w.Named(holder.Owner, world.Thing, phrase.Words(name))
	if o != nil && !o.Container && (action != rule.Put || !o.Surface) {
		return []string{fmt.Sprintf(`%s holds nothing until you make it a "container %s"`, the(o), o.Name)}
	}
	return t.reviewOwn(action, name, world.Thing, holder)
}

func (t *turn) warn(warnings []string) {
	for _, w := range warnings {
		t.note("Note: %s.", w)
	}
}

// reviewTrigger warns if the thing that a command acts on is nowhere to be
// seen, which is most often a typo.
func (t *turn) reviewTrigger(p phrase.Phrase) []string {
	if len(p.Nouns) == 0 || slices.Contains([]string{"say", "go", "hint"}, p.Verb) {
		return nil
	}
	words := p.Nouns[0]
	answers := func(n noun) bool { return words.Within(n.words()) }
	if slices.ContainsFunc(t.find(words), answers) || t.findWork(words) != nil || t.isMentioned(words) {
		return nil
	}
	if near := t.nearestNoun(words); near != "" {
		return []string{fmt.Sprintf(`nothing here is called %q: if you meant %q, "undo" and try again`, words, near)}
	}
	return []string{fmt.Sprintf("nothing here is called %q yet", words)}
}

// reviewConditions warns of things and flags that the rule's author has yet to make.
func (t *turn) reviewConditions(r rule.Rule, holder *world.Object) (warnings []string) {
	author := holder.Owner
	for _, c := range r.Conditions {
		switch words := phrase.Words(c.Name); c.Test {
		case rule.Carrying, rule.Present, rule.Within:
			if t.w.Named(author, world.Thing, words) == nil && t.w.Named(author, world.Character, words) == nil {
				warnings = append(warnings, fmt.Sprintf("you have made nothing called %q yet, so anybody's will count", c.Name))
			}
		case rule.Flag:
			sets := func(r rule.Rule) bool { return slices.Contains(r.Effects, rule.Effect{Action: rule.Set, Arg: c.Name}) }
			anySets := func(o *world.Object) bool { return slices.ContainsFunc(o.Rules, sets) }
			// The host's works are not listed, so there is no telling what they set.
			if author != world.Host && !sets(r) && !slices.ContainsFunc(t.w.Owned(author), anySets) {
				warnings = append(warnings, fmt.Sprintf(`none of your rules says "set %s" yet`, c.Name))
			}
		}
	}
	return warnings
}
