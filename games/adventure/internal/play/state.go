// Package play runs a world for the people in it: it carries out their
// commands, applies builders' rules, and decides who sees what.
//
// A command checks all that can fail before it changes or shows anything, and
// touches only the place it is given in and the works of the one who gave it.
package play

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// MaxSeats is how many people may be in the world at once.
const MaxSeats = 10000

// A State is a running world. It implements [game.World] and [game.Speaker].
type State struct {
	w   *world.World
	now time.Duration
	rng *rand.Rand
	// space is the size past which the world may not be built, unless it is zero.
	space int64

	seats   map[game.Seat]*visitor
	byID    map[world.ID]*visitor
	byName  map[string]*visitor
	here    map[world.ID][]*visitor // by place, in order of arrival
	online  []*visitor
	watcher *visitor
	woken   []*visitor
	feats   []game.Feat
	heard   bool // Whether the latest command was speech.

	// What follows is forgotten by a restart, which leaves all as it was built.
	doors   map[world.ID]door
	away    map[world.ID]time.Duration // when each thing left home
	strolls strolls
}

// New starts running a world.
func New(w *world.World, seed uint64, space int64) *State {
	s := &State{
		w:       w,
		space:   space,
		rng:     rand.New(rand.NewPCG(seed, 0)),
		seats:   make(map[game.Seat]*visitor),
		byID:    make(map[world.ID]*visitor),
		byName:  make(map[string]*visitor),
		here:    make(map[world.ID][]*visitor),
		watcher: &visitor{seat: game.Watcher, Player: &world.Player{ID: -1}},
		doors:   make(map[world.ID]door),
		away:    make(map[world.ID]time.Duration),
		strolls: strolls{waiting: make(map[world.ID]stroll)},
	}
	s.watcher.Enter(w.Start)
	s.showPlace(s.watcher)
	return s
}

// Apply implements [game.State].
func (s *State) Apply(e game.Event) error {
	s.now = e.At
	switch e.Kind {
	case game.Join:
		return s.join(e.Seat, e.Player)
	case game.Forget:
		return s.forget(e.Player)
	case game.Timer:
		s.wander()
		return nil
	}
	v := s.seats[e.Seat]
	switch {
	case v == nil:
		return errors.New("you are not in the world: join it first")
	case e.Kind == game.Leave:
		s.leave(v)
		return nil
	case e.Kind == game.Act:
		return s.act(v, e)
	}
	return fmt.Errorf("event of unknown kind %d", e.Kind)
}

// Status implements [game.State].
func (s *State) Status() game.Status { return game.Status{WakeAt: s.strolls.next()} }

// Heard implements [game.Speaker].
func (s *State) Heard() bool { return s.heard }

// Changes implements [game.World].
func (s *State) Changes() game.Changes {
	c := game.Changes{Records: s.w.Flush(), Feats: s.feats}
	c.Size, s.feats = int64(s.w.Size()), nil
	return c
}

// Changed implements [game.Tracker].
func (s *State) Changed() (seats []game.Seat) {
	for _, v := range s.woken {
		v.woken = false
		seats = append(seats, v.seat)
	}
	s.woken = nil
	slices.Sort(seats)
	return slices.Compact(seats) // A seat may have changed hands.
}

func (s *State) join(seat game.Seat, who *game.Player) error {
	if who == nil || seat < 0 || seat >= MaxSeats || s.seats[seat] != nil {
		return fmt.Errorf("seat %d cannot be joined", seat)
	}
	name := text.Clean(who.Name)
	p := s.w.Account(who.ID)
	newcomer := p == nil || who.Guest
	switch {
	case who.Guest:
		p = &world.Player{ID: s.watcher.ID - 1 - world.ID(seat), Name: name}
		s.w.Add(p)
	case p == nil:
		p = &world.Player{ID: s.w.NewID(), Account: who.ID, Name: name}
		s.w.Add(p)
	case s.byID[p.ID] != nil:
		return fmt.Errorf("%s is already in the world", name)
	case p.Name != name:
		s.w.Rename(p, name)
	}
	v := &visitor{Player: p, who: *who, seat: seat, name: name, index: len(s.online), deeds: rate.NewLimiter(1, deedBurst)}
	s.seats[seat], s.byID[p.ID], s.byName[strings.ToLower(name)] = v, v, v
	s.online = append(s.online, v)

	if newcomer {
		s.tell(v, Note, `Type what you want to do, such as "look", a direction, or "examine" and any noun. "help" lists more, and "hint" helps if you are stuck.`)
	} else {
		s.tell(v, Note, "Welcome back, "+name+".")
	}
	place := p.At
	if s.w.Object(place) == nil {
		place = s.w.Start
	}
	s.enter(v, place, v.label()+" arrives.")
	return nil
}

func (s *State) leave(v *visitor) {
	s.depart(v, v.label()+" has gone.")
	last := s.online[len(s.online)-1]
	s.online[v.index], last.index = last, v.index
	s.online = slices.Delete(s.online, len(s.online)-1, len(s.online))
	delete(s.seats, v.seat)
	delete(s.byID, v.ID)
	if name := strings.ToLower(v.name); s.byName[name] == v {
		delete(s.byName, name)
	}
	s.wake(v)
	if v.Guest() {
		s.dismiss(v.Player)
	}
}

func (s *State) forget(who *game.Player) error {
	if who == nil {
		return errors.New("nobody to forget")
	}
	if p := s.w.Account(who.ID); p != nil {
		if v := s.byID[p.ID]; v != nil {
			s.leave(v)
		}
		s.dismiss(p)
	}
	return nil
}

// dismiss drops a player who will not be back, sending home what they carried.
func (s *State) dismiss(p *world.Player) {
	for _, o := range slices.Clone(s.w.At(p.ID)) {
		s.sendHome(o)
	}
	s.w.Remove(p)
}
