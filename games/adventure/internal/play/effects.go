package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// arrive is the verb of the rules that greet someone who walks in.
const arrive = "arrive"

var errHandsFull = fmt.Errorf("you can carry only %d things: drop something first", world.MaxCarried)

// apply carries out a rule with the powers of its holder's author, and no more.
func (t *turn) apply(m *match) error {
	if t.wouldOverload(m) {
		return errHandsFull
	}
	shown := t.v.count
	t.showDeed(m)
	if m.holder.Kind == world.Character {
		t.detain(m.holder)
	}
	before := t.w.Carried(t.v.Player)
	for _, e := range m.rule.Effects {
		t.effect(e, m.holder)
	}
	after := t.w.Carried(t.v.Player)
	t.balked = onlyTalks(m.rule) && slices.Contains([]string{"go", "take", "open", "unlock", "put"}, t.Verb)
	t.showDifference("You no longer have", before, after)
	gifts := t.showDifference("You now have", after, before)
	if len(gifts) == 1 && (t.subject == (noun{}) || t.subject.isPerson()) {
		t.v.refer(t.subject, false)
		t.subject = noun{obj: gifts[0]} // "talk to pell. read it"
	}
	if t.v.count == shown && t.Verb != arrive {
		t.reply("Done.")
	}
	return nil
}

// onlyTalks reports whether a rule does nothing but show text. In place of a
// command that would have done more, that is a refusal.
func onlyTalks(r *rule.Rule) bool {
	return !slices.ContainsFunc(r.Effects, func(e rule.Effect) bool { return e.Action != rule.Say && e.Action != rule.Tell })
}

// showDifference names and returns the things that are not among others.
func (t *turn) showDifference(lead string, things, others []*world.Object) []*world.Object {
	things = slices.DeleteFunc(slices.Clone(things), func(o *world.Object) bool { return slices.Contains(others, o) })
	if len(things) > 0 {
		t.tell(t.v, Event, lead+" "+text.List(each(things, the))+".")
	}
	return things
}

// wouldOverload reports whether a rule gives more than the player can carry.
func (t *turn) wouldOverload(m *match) bool {
	carried, most := t.w.Carried(t.v.Player), world.MaxCarried
	if t.Verb == arrive {
		most = maxUnasked
	}
	for _, e := range m.rule.Effects {
		if e.Action != rule.Give && e.Action != rule.Take {
			continue
		}
		o := t.w.Named(m.holder.Owner, world.Thing, phrase.Words(e.Arg))
		carried = slices.DeleteFunc(carried, func(c *world.Object) bool { return c == o })
		if o != nil && e.Action == rule.Give {
			if carried = append(carried, o); len(carried) > most {
				return true
			}
		}
	}
	return false
}

// showDeed lets bystanders see what set a rule off. It has the verb that the player
// chose, but none of their other words.
func (t *turn) showDeed(m *match) {
	switch {
	case t.muted, t.Verb == arrive, t.Verb == "examine":
		return
	case m.holder.Kind == world.Character && !isNovel(t.Verb):
		t.seen("has a word with " + the(m.holder))
		return
	case commands[t.Verb].class == own:
		return
	}
	deed := does(cmp.Or(t.Said, t.Verb))
	_, known := commands[t.Verb]
	if m.as != nil {
		deed += " " + the(m.holder)
	} else if len(m.trigger.Nouns) > 0 {
		deed, known = deed+" the "+m.trigger.Nouns[0].String(), false
	}
	switch {
	case known || m.holder.Owner == world.Host:
		t.seen(deed)
	case utf8.RuneCountInString(deed) <= maxSpeech:
		t.voice(Event, t.v.label()+" "+deed+".")
	}
}

func (t *turn) effect(e rule.Effect, holder *world.Object) {
	author, p := holder.Owner, t.v.Player
	switch e.Action {
	case rule.Say, rule.Tell:
		t.reply("%s", e.Arg)
		switch {
		case e.Action == rule.Tell, t.muted:
		case author == world.Host:
			t.witness(Story, t.authored(e.Arg))
		default:
			t.voice(Story, t.authored(e.Arg))
		}
	case rule.Open, rule.Close, rule.Lock, rule.Unlock:
		t.workDoor(e, holder)
	case rule.Put:
		t.plant(e, author)
	case rule.Give:
		o := t.w.Named(author, world.Thing, phrase.Words(e.Arg))
		if o != nil && !t.w.Carries(p, o) && len(t.w.Carried(p)) < world.MaxCarried {
			t.w.GiveCopy(p, o)
		}
	case rule.Take:
		if o := t.among(t.atHand(p), e.Arg, author); o != nil && o.Owner == author {
			t.w.TakeCopy(p, o)
			if o.At == p.ID {
				t.sendHome(o)
			}
		}
	case rule.Move:
		if to := t.w.Named(author, world.Place, phrase.Words(e.Arg)); to != nil && to.ID != p.At {
			t.teleport(t.v, to.ID)
		}
	case rule.Set:
		if f := (world.Flag{Owner: author, Name: e.Arg}); !slices.Contains(p.Flags, f) {
			p.Set(f)
			t.w.Touch(p)
		}
	case rule.Clear:
		if i := slices.Index(p.Flags, world.Flag{Owner: author, Name: e.Arg}); i >= 0 {
			p.Flags = slices.Delete(p.Flags, i, i+1)
			t.w.Touch(p)
		}
	}
}

// greet applies the rule of the place that the player has just walked into.
func (t *turn) greet() {
	t.place, t.Phrase = t.w.Object(t.v.At), phrase.Phrase{Verb: arrive}
	if m := t.firstThatHolds(slices.Concat(t.matches(arrive, t.inReach()), t.matches("enter", t.inReach()))); m != nil {
		_ = t.apply(m) // The walk stands even if the player's hands are too full for a gift.
	}
}

// hint applies a hint rule of this place, or else of the place where its area or the world starts.
func (t *turn) hint() error {
	if start := t.w.AreaOf(t.v.Player); start != nil && start.Owner != world.Host {
		if m := t.firstThatHolds(t.matches("hint", slices.Compact([]*world.Object{t.place, start}))); m != nil {
			return t.apply(m)
		}
		t.showArea(start)
		t.note(`Its author has left no hint here, but "rules THING" shows what a thing does.`)
		return nil
	}
	for _, place := range []*world.Object{t.place, t.w.Object(t.w.Start)} {
		if m := t.firstThatHolds(t.matches("hint", []*world.Object{place})); m != nil {
			return t.apply(m)
		}
	}
	return errors.New(`nobody has left a hint here, but "rules THING" shows what a thing does`)
}

// shrug answers a verb that only a rule could have given an effect.
func (t *turn) shrug() error {
	answer := shrugs[t.Verb]
	if t.thwarted {
		t.reply("Nothing happens. Perhaps something is missing.")
		t.balked = true
		return nil
	}
	if len(t.Nouns) == 0 && answer != "" {
		t.reply("%s", answer)
		return nil
	}
	n, err := t.object(nil)
	if err != nil {
		return err
	}
	t.reply("%s", cmp.Or(answer, "Nothing happens."))
	t.suggest(n)
	return nil
}

// suggest names the verbs that a thing's rules add, so that nobody has to guess.
func (t *turn) suggest(n noun) {
	if !n.is(world.Thing) && !n.is(world.Character) {
		return
	}
	var tries []string
	for _, r := range n.obj.Rules {
		p := r.Triggers[0]
		if try := fmt.Sprintf(`"%s %s"`, p.Said, n.obj.Name); isNovel(p.Verb) && p.Verb != arrive && !slices.Contains(tries, try) {
			tries = append(tries, try)
		}
	}
	if len(tries) > 0 {
		t.note("You might try %s.", text.Choice(tries))
	}
}
