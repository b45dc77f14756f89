package play

import (
	"container/heap"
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
	index     int
}

// strolls is a heap of the characters that will move, soonest first. Only those
// whom somebody has come near are in it, so timers do not grow with the world.
type strolls struct {
	queue   []*stroll
	waiting map[world.ID]*stroll
}

func (q *strolls) Len() int           { return len(q.queue) }
func (q *strolls) Less(i, j int) bool { return q.queue[i].at < q.queue[j].at }

func (q *strolls) Swap(i, j int) {
	q.queue[i], q.queue[j] = q.queue[j], q.queue[i]
	q.queue[i].index, q.queue[j].index = i, j
}

func (q *strolls) Push(x any) {
	s := x.(*stroll)
	s.index = len(q.queue)
	q.queue, q.waiting[s.character] = append(q.queue, s), s
}

func (q *strolls) Pop() any {
	last := len(q.queue) - 1
	s := q.queue[last]
	q.queue = q.queue[:last]
	delete(q.waiting, s.character)
	return s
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
	if planned := s.strolls.waiting[c.ID]; planned != nil {
		planned.at = at
		heap.Fix(&s.strolls, planned.index)
	} else {
		heap.Push(&s.strolls, &stroll{at: at, character: c.ID})
	}
}

// rouse sets the characters who live in a place moving.
func (s *State) rouse(place world.ID) {
	for _, o := range s.w.Residents(place) {
		if s.strolls.waiting[o.ID] == nil {
			s.detain(o)
		}
	}
}

// wander moves the characters whose time has come: from home to a neighbouring
// place where they are welcome, and from there home again.
func (s *State) wander() {
	for s.strolls.Len() > 0 && s.strolls.next() <= s.now {
		c := s.w.Object(heap.Pop(&s.strolls).(*stroll).character)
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
