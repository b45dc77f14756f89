package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

// addRule gives a rule to the thing that it names, or else to the place. It
// replaces any rule there with the same triggers and conditions.
func (t *turn) addRule() error {
	r, err := rule.Parse("on " + strings.TrimSuffix(t.Rest, ".")) // A phone may have added the stop.
	if err != nil {
		return err
	}
	if err := cmp.Or(Vet(r), r.Misread()); err != nil {
		return err
	}
	holder, err := t.holderFor(r)
	if err != nil {
		return err
	}
	if err := t.mayChange(holder); err != nil {
		return err
	}
	warnings, err := t.review(r, holder)
	if err != nil {
		return err
	}
	rules := slices.Clone(holder.Rules)
	if i := slices.IndexFunc(rules, func(old rule.Rule) bool { return old.When() == r.When() }); i >= 0 {
		if old := rules[i].String(); old != r.String() {
			warnings = append(warnings, fmt.Sprintf(`it replaces the rule %s ("undo" brings that back)`, old))
		}
		rules[i] = r
	} else {
		rules = append(rules, r)
	}
	if err := t.edit(holder, func(o *world.Object) { o.Rules = rules }); err != nil {
		return err
	}
	t.note("%s has a new rule: %s", capital(the(holder)), r)
	t.seen("teaches " + the(holder) + " something new")
	t.warn(warnings)
	return nil
}

// holderFor returns the work that a new rule belongs on: a character that it
// names, or else the first thing, or else the place.
func (t *turn) holderFor(r rule.Rule) (*world.Object, error) {
	var thing *world.Object
	for _, words := range r.Triggers[0].Nouns {
		o, err := t.work(words)
		var q *question
		switch {
		case errors.As(err, &q):
			return nil, err
		case err != nil || !t.speaksFor(o.Owner) || !words.Within(o.Words()):
		case o.Kind == world.Character:
			return o, nil
		case o.Kind == world.Thing:
			thing = cmp.Or(thing, o)
		}
	}
	return cmp.Or(thing, t.place), nil
}

func (t *turn) workOrPlace(words phrase.Noun) (*world.Object, error) {
	if len(words) == 0 {
		return t.place, nil
	}
	if found := t.find(words); len(found) > 0 && found[0].detail > 0 && t.findWork(words) == nil {
		return found[0].obj, nil
	}
	return t.work(words)
}

func (t *turn) listRules() error {
	o, err := t.workOrPlace(phrase.Words(t.Rest))
	if err != nil {
		return err
	}
	defer func() {
		for _, v := range o.Variants {
			t.tell(t.v, List, fmt.Sprintf("Its description if %s: %s", v.If, v.Text))
		}
	}()
	if len(o.Rules) == 0 {
		t.note("%s is %s, and has no rules.", capital(the(o)), t.credit(o))
		return nil
	}
	t.note("%s is %s, and has these rules:", capital(the(o)), t.credit(o))
	for i, r := range o.Rules {
		t.tell(t.v, List, fmt.Sprintf("%d. %s", i+1, r))
	}
	return nil
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

// eraseRule reads "erase rule 2 of lever" and "erase lever 2" alike.
func (t *turn) eraseRule() error {
	words := phrase.Words(t.Rest)
	if words.String() == "area" {
		return t.eraseArea()
	}
	i := slices.IndexFunc(words, isNumber)
	if i < 0 {
		return errors.New(`give the rule's number, as in "erase rule 2 of lever": "rules lever" shows the numbers`)
	}
	number, _ := strconv.Atoi(words[i])
	o, err := t.workOrPlace(slices.DeleteFunc(slices.Delete(words, i, i+1), func(w string) bool { return w == "rule" }))
	if err != nil {
		return err
	}
	if number < 1 || number > len(o.Rules) {
		return fmt.Errorf("%s has no rule %d", the(o), number)
	}
	if err := t.edit(o, func(o *world.Object) { o.Rules = slices.Delete(slices.Clone(o.Rules), number-1, number) }); err != nil {
		return err
	}
	t.did("erase", fmt.Sprintf("rule %d of %s", number, the(o)))
	return nil
}
