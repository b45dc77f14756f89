package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// maxListed is how many rows an admin's list has.
const maxListed = 20

// A selection is the building that an admin means.
type selection struct {
	builders []world.ID
	// named is false if the builders are everyone but the admin.
	named bool
	// since is a Unix time, or zero for all time.
	since int64
}

// selected reads "ada", "#12", "2h" or "ada 2h".
func (t *turn) selected() (s selection, err error) {
	if !t.admin {
		seen := "no key"
		if t.key != "" { // An admin's client may have offered another key first.
			seen = "the key " + t.key
		}
		return s, fmt.Errorf("only an admin may use %q, and you came with %s: "+
			"if you have an admin's key, choose it with ssh -o IdentitiesOnly=yes -i FILE", t.Verb, seen)
	}
	name, span := phrase.Cut(t.Rest)
	if _, ok := parseSpan(t.Rest); ok && t.w.Called(t.Rest) == nil {
		name, span = "", t.Rest
	}
	if span != "" {
		d, ok := parseSpan(span)
		if !ok {
			return s, fmt.Errorf("%q is not a length of time, such as 30m, 2h or 3d", span)
		}
		s.since = t.date.Add(-d).Unix()
	}
	if s.named = name != ""; !s.named {
		s.builders = slices.DeleteFunc(t.w.Builders(), func(id world.ID) bool { return id == t.v.ID })
		return s, nil
	}
	for _, id := range t.buildersCalled(name) {
		s.builders = append(s.builders, t.w.Selves(id, "")...)
	}
	if len(s.builders) == 0 {
		return s, fmt.Errorf(`no player called %q has built here: "recent" lists those who have`, name)
	}
	slices.Sort(s.builders)
	s.builders = slices.Compact(s.builders)
	return s, nil
}

func parseSpan(s string) (time.Duration, bool) {
	s = strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(s), "since "), " ", "")
	if days, ok := strings.CutSuffix(s, "d"); ok {
		n, err := strconv.ParseUint(days, 10, 14)
		return time.Duration(n) * 24 * time.Hour, err == nil && n > 0
	}
	d, err := time.ParseDuration(s)
	return d, err == nil && d > 0
}

// buildersCalled returns the player with a name, or else the builders who had it
// when they deleted their accounts, or the one with a number such as #12.
func (t *turn) buildersCalled(name string) []world.ID {
	if p := t.w.Called(name); p != nil {
		return []world.ID{p.ID}
	}
	return slices.DeleteFunc(t.w.Builders(), func(id world.ID) bool {
		return name != fmt.Sprint("#", id) && !strings.EqualFold(name, t.w.LastName(id))
	})
}

// builderName returns a name by which an admin can select a builder.
func (t *turn) builderName(id world.ID) string {
	switch p, last := t.w.Player(id), t.w.LastName(id); {
	case p != nil && p.Name != "":
		return p.Name
	case p != nil:
		return fmt.Sprint("#", id)
	case last != "":
		return fmt.Sprintf("#%d (was %s)", id, last)
	}
	return fmt.Sprintf("#%d (deleted)", id)
}

// A touch is a builder's latest work on one object.
type touch struct {
	builder world.ID
	object  *world.Object
	verb    string
	at      int64
}

// touches returns a builder's work since a time, the latest first.
func (t *turn) touches(builder world.ID, since int64) (all []touch) {
	for _, o := range t.w.Owned(builder) {
		if o.Edited > o.Made {
			all = append(all, touch{builder, o, "changed", o.Edited})
		} else {
			all = append(all, touch{builder, o, "made", o.Made})
		}
	}
	for _, c := range t.w.Edits(builder) {
		if c.After == nil {
			all = append(all, touch{builder, c.Before, "destroyed another's", c.At})
		} else {
			all = append(all, touch{builder, c.After, "changed another's", c.At})
		}
	}
	all = slices.DeleteFunc(all, func(x touch) bool { return x.at < since })
	slices.SortStableFunc(all, latestFirst)
	return all
}

func latestFirst(a, b touch) int {
	return cmp.Or(cmp.Compare(b.at, a.at), cmp.Compare(b.object.ID, a.object.ID))
}

// recent lists the builders by their latest work, or the work of one of them.
func (t *turn) recent() error {
	s, err := t.selected()
	if err != nil {
		return err
	}
	var rows []touch
	counts := make(map[world.ID]int)
	for _, id := range s.builders {
		touches := t.touches(id, s.since)
		if counts[id] = len(touches); !s.named {
			touches = touches[:min(len(touches), 1)]
		}
		rows = append(rows, touches...)
	}
	if len(rows) == 0 {
		t.note("There is no such building to list.")
		return nil
	}
	slices.SortStableFunc(rows, latestFirst)
	for _, x := range rows[:min(len(rows), maxListed)] {
		row := t.builderName(x.builder) + " " + t.describeTouch(x)
		if !s.named {
			row += fmt.Sprintf(" (%s, %d KiB)", text.Count(counts[x.builder], "work"), t.w.SizeOf(x.builder)>>10)
		}
		t.tell(t.v, List, row+".")
	}
	if more := len(rows) - maxListed; more > 0 {
		t.tell(t.v, List, fmt.Sprintf("And %d more, which are older.", more))
	}
	t.note(`"recent NAME" lists one builder's work. "rollback NAME", "rollback 2h" and "rollback NAME 2h" take building back.`)
	return nil
}

func (t *turn) describeTouch(x touch) string {
	line := fmt.Sprintf("%s %s %s", x.verb, x.object.Kind, x.object.Name)
	if place := t.w.Object(x.object.At); place != nil {
		line += " in " + place.Name
	}
	if x.at == 0 {
		return line + ", at an unknown time"
	}
	return line + ", " + text.Ago(t.date.Sub(time.Unix(x.at, 0)))
}

// rollback destroys what some builders made, and takes back what they did to the
// works of others. Unless its last word is "confirm", it only says what would go.
func (t *turn) rollback() error {
	words := strings.Fields(t.Rest)
	confirmed := len(words) > 1 && strings.EqualFold(words[len(words)-1], "confirm")
	if confirmed {
		t.Rest = strings.Join(words[:len(words)-1], " ")
	}
	s, err := t.selected()
	if err != nil {
		return err
	}
	if t.Rest == "" {
		return errors.New(`name a builder or a time, as in "rollback ada" or "rollback 2h": "recent" lists who has built`)
	}
	var works []*world.Object
	older := 0
	for _, id := range s.builders {
		for _, o := range t.w.Owned(id) {
			if o.Made >= s.since {
				works = append(works, o)
			} else if o.Edited >= s.since {
				older++
			}
		}
	}
	if slices.Contains(works, t.w.Object(t.w.Start)) {
		return errors.New("the starting place is among those works, and cannot be destroyed")
	}
	var edits []world.Change
	for _, id := range s.builders {
		edits = append(edits, t.w.Edits(id)...)
	}
	slices.SortStableFunc(edits, func(a, b world.Change) int { return cmp.Compare(a.At, b.At) })
	// What one of them destroyed of another's must not come back to stay.
	edits = slices.DeleteFunc(edits, func(c world.Change) bool {
		o := cmp.Or(c.Before, c.After)
		return c.At < s.since || slices.Contains(s.builders, o.Owner) && o.Made >= s.since
	})
	if !confirmed {
		t.warnOfRollback(s, works, len(edits))
		return nil
	}
	for _, id := range s.builders {
		t.w.ForgetEdits(id, s.since)
	}
	// Things go before the places they are in, or they would land next door.
	for _, kinds := range [][]world.Kind{{world.Thing, world.Character}, {world.Place}, {world.Exit}} {
		for _, o := range works {
			if slices.Contains(kinds, o.Kind) && t.w.Object(o.ID) != nil {
				if v := t.byID[o.Owner]; v != nil && v.undo != nil {
					v.undo = nil
					t.tell(v, Note, "An admin has rolled back your building.")
				}
				t.demolish(o)
			}
		}
	}
	failed := t.revert(edits)
	t.changes = nil
	for _, id := range s.builders {
		if v := t.byID[id]; v != nil && s.named {
			v.undo = nil
		}
		t.w.Release(id)
	}
	t.note("Rolled back %s: %s destroyed, and %d of %d changes to others' works taken back.", t.Rest, text.Count(len(works), "work"), len(edits)-failed, len(edits))
	if older > 0 {
		t.note(`Authors also changed %s of their own in that time, made earlier. Those stand: "recent" lists them.`, text.Count(older, "work"))
	}
	return nil
}

// warnOfRollback says how much a rollback would take, whose it is and how old.
func (t *turn) warnOfRollback(s selection, works []*world.Object, edits int) {
	if len(works)+edits == 0 {
		t.note("There is no such building to take back.")
		return
	}
	t.note("That would destroy %s, and take back %s to others' works.", text.Count(len(works), "work"), text.Count(edits, "change"))
	var rows []touch
	for _, id := range s.builders {
		stands := func(x touch) bool { return x.object.Owner == id && x.object.Made < s.since }
		if touches := slices.DeleteFunc(t.touches(id, s.since), stands); len(touches) > 0 {
			rows = append(rows, touches[len(touches)-1])
		}
	}
	slices.SortStableFunc(rows, func(a, b touch) int { return latestFirst(b, a) })
	for _, x := range rows[:min(len(rows), maxListed)] {
		t.tell(t.v, List, "Back to when "+t.builderName(x.builder)+" "+t.describeTouch(x)+".")
	}
	if more := len(rows) - maxListed; more > 0 {
		t.tell(t.v, List, fmt.Sprintf("And the work of %d more.", more))
	}
	t.note(`It cannot be undone. To go ahead, type "rollback %s confirm".`, t.Rest)
}
