package play

import (
	"cmp"
	"slices"
	"time"

	"ssharcade/games/adventure/internal/world"
)

// A character stays put for between one and two strollPauses.
const strollPause = 40 * time.Second

// A stroll is the next move of a character.
type stroll struct {
	at        time.Duration
	character world.ID
}

func (a stroll) compare(b stroll) int {
	return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.character, b.character))
}

// strolls has the characters that will move. Only those whom somebody has come
// near are in it, so timers do not grow with the world.
type strolls struct {
	queue   []stroll // The soonest is first.
	waiting map[world.ID]stroll
}

// plan adds a move, in place of any that its character had.
func (q *strolls) plan(s stroll) {
	if i, ok := slices.BinarySearchFunc(q.queue, q.waiting[s.character], stroll.compare); ok {
		q.queue = slices.Delete(q.queue, i, i+1)
	}
	i, _ := slices.BinarySearchFunc(q.queue, s, stroll.compare)
	q.queue, q.waiting[s.character] = slices.Insert(q.queue, i, s), s
}

// pop removes the next move, and returns its character.
func (q *strolls) pop() world.ID {
	character := q.queue[0].character
	q.queue = q.queue[1:]
	delete(q.waiting, character)
	return character
}

// next returns the time of the next move, or zero.
func (q *strolls) next() time.Duration {
	if len(q.queue) == 0 {
		return 0
	}
	return q.queue[0].at
}

// detain gives a wandering character a fresh pause before its next move.
func (s *State) detain(c *world.Object) {
	if !c.Wanders {
		return
	}
	at := s.now + strollPause + time.Duration(s.rng.Int64N(strollPause.Milliseconds()))*time.Millisecond
	s.strolls.plan(stroll{at, c.ID})
}

// rouse sets the characters who live in a place moving.
func (s *State) rouse(place world.ID) {
	for _, o := range s.w.Residents(place) {
		if _, planned := s.strolls.waiting[o.ID]; !planned {
			s.detain(o)
		}
	}
}

// wander moves the characters whose time has come: from home to a neighbouring
// place where they are welcome, and from there home again.
func (s *State) wander() {
	for len(s.strolls.queue) > 0 && s.strolls.next() <= s.now {
		c := s.w.Object(s.strolls.pop())
		if c == nil {
			continue
		}
		home := s.w.HomeOf(c)
		ways := slices.DeleteFunc(s.w.Exits(c.At), func(e *world.Object) bool {
			if c.At != home {
				return e.To != home
			}
			return !c.Wanders || s.shut(e) || !s.w.Trusts(s.w.Object(e.To).Owner, c.Owner)
		})
		if len(ways) > 0 {
			way := ways[s.rng.IntN(len(ways))]
			s.announce(c.At, capital(the(c))+" goes "+way.Name+".")
			s.w.Stroll(c, way.To)
			s.announce(c.At, capital(the(c))+" arrives "+from(way.Name)+".")
		} else if c.At != home {
			s.vanish(c)
			s.w.Stroll(c, home)
			s.announce(home, capital(the(c))+" is back.")
		}
		if c.At != home || len(s.here[home]) > 0 {
			s.detain(c)
		}
	}
}
