package world

import (
	"cmp"
	"errors"
	"slices"

	"ssharcade/games/adventure/internal/rule"
)

// Limits on areas.
const (
	MaxGoal = 160 // characters
	// MaxVisits is how many areas a player's record remembers.
	MaxVisits = 200
)

// An Area is a builder's places, from the one that has it onward, as something to
// be played. It is replaced, never modified.
type Area struct {
	Name string `json:"name"`
	// Goal says what to do, and Finished is true of a player who has done it.
	Goal     string          `json:"goal,omitempty"`
	Finished rule.Conditions `json:"finished,omitempty"`
	// Published areas are listed, and anyone may jump to them.
	Published bool `json:"published,omitempty"`
}

func (a *Area) check() error {
	switch {
	case a == nil:
		return nil
	case a.Published && a.Goal == "", (a.Goal == "") != (a.Finished == nil):
		return errors.New(`an area needs a goal, as in "goal if carrying coin: Find the miller's coin."`)
	}
	return cmp.Or(CheckName(a.Name), checkLength(a.Goal, MaxGoal))
}

// A Visit is what a player has done in the area that starts at a place.
type Visit struct {
	Area     ID   `json:"area"`
	Finished bool `json:"finished,omitempty"`
	Liked    bool `json:"liked,omitempty"`
}

// A Tally counts the visits of players with a key. It is worked out from their
// records, so deleting an account takes back what it added.
type Tally struct{ Visited, Finished, Liked int }

// Areas returns the places at which published areas start.
func (w *World) Areas() []*Object { return w.published[true] }

// Tally returns that of the area that starts at a place.
func (w *World) Tally(area ID) Tally { return w.tallies[area] }

// AreaOf returns where the area that a player is in starts, or nil. That is the
// latest such place that they have been in, of those by the author of where they are.
func (w *World) AreaOf(p *Player) *Object {
	owner := w.objects[p.At].Owner
	for _, id := range slices.Backward(p.Seen) {
		if o := w.objects[id]; o != nil && o.Area != nil && o.Owner == owner {
			return o
		}
	}
	return nil
}

// VisitTo returns a player's visit to an area, and whether there was one.
func (p *Player) VisitTo(area ID) (Visit, bool) {
	if i := slices.IndexFunc(p.Visits, func(v Visit) bool { return v.Area == area }); i >= 0 {
		return p.Visits[i], true
	}
	return Visit{Area: area}, false
}

// NoteVisit adds or replaces a visit. Past the limit the oldest goes, but one that
// was finished or liked only when there is no other.
func (w *World) NoteVisit(p *Player, visit Visit) {
	w.count(p, -1)
	p.Visits = slices.DeleteFunc(p.Visits, func(v Visit) bool { return v.Area == visit.Area || w.objects[v.Area] == nil })
	if len(p.Visits) >= MaxVisits {
		i := max(slices.IndexFunc(p.Visits, func(v Visit) bool { return !v.Finished && !v.Liked }), 0)
		p.Visits = slices.Delete(p.Visits, i, i+1)
	}
	p.Visits = append(p.Visits, visit)
	w.count(p, 1)
	w.Touch(p)
}

// count adds a player's visits to the tallies, or with a sign of -1 takes them away.
func (w *World) count(p *Player, sign int) {
	if p.Guest() {
		return
	}
	for _, v := range p.Visits {
		t := w.tallies[v.Area]
		if t.Visited += sign; v.Finished {
			t.Finished += sign
		}
		if v.Liked {
			t.Liked += sign
		}
		if w.tallies[v.Area] = t; t.Visited == 0 {
			delete(w.tallies, v.Area)
		}
	}
}
