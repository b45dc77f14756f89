package play

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// strayTime is how long a thing may be away from home before it finds its way
// back, so that nothing is lost because someone walked off with it.
const strayTime = time.Hour

// carryOff moves a thing with all that it holds, noting the time if that takes it
// from its home or its author.
func (s *State) carryOff(o *world.Object, to world.ID) {
	for _, part := range s.w.Bundle(o) {
		if part.At == s.w.HomeOf(part) || part.At == part.Owner {
			s.away[part.ID] = s.now
		}
	}
	s.w.Carry(o, to)
}

// sendHome returns a thing or character to where it belongs. One with no home
// is put away until its author recalls it. Of what it holds, only what belongs in
// it goes too.
func (s *State) sendHome(o *world.Object) {
	home := s.w.HomeOf(o)
	switch {
	case o.At != home:
		contents := s.w.Contents(o)
		s.vanish(o)
		s.w.Move(o, home)
		s.gather(o, contents)
		if s.w.Nest(o, s.w.Object(o.HomeIn)); !s.enclosed(o) {
			s.announce(home, capital(the(o))+" is back.")
		}
	case o.In == o.HomeIn:
		return
	case s.w.Nest(o, s.w.Object(o.HomeIn)):
		s.refresh(o)
	case o.In != 0:
		s.w.Carry(o, home) // Nobody can keep it shut in a box of their own.
		s.refresh(o)
	}
	delete(s.away, o.ID)
}

// gather refills a thing that has come home, from what it held and what came home before it.
func (s *State) gather(holder *world.Object, held []*world.Object) {
	for _, o := range slices.Concat(held, s.w.At(holder.At)) {
		if o.HomeIn == holder.ID && o.Home == holder.At {
			s.sendHome(o)
		}
	}
}

// vanish tells whoever can see a thing, or has it, that it is going.
func (s *State) vanish(o *world.Object) {
	switch {
	case s.enclosed(o):
	case s.byID[o.At] != nil:
		s.announce(o.At, capital(the(o))+" slips out of your hands.")
	default:
		s.announce(o.At, capital(the(o))+" is gone.")
	}
}

// tidy sends home the things of a place, and the things in it, that have been
// away too long. It runs as someone arrives, so an idle world needs no timers.
func (s *State) tidy(place world.ID) {
	for _, o := range slices.Concat(s.w.Residents(place), s.w.Strays(place)) {
		if o.Kind == world.Thing && o.At != o.Owner && s.now-s.away[o.ID] > strayTime {
			s.sendHome(o)
		}
	}
}

// sweep clears a place of what does not belong there.
func (t *turn) sweep() error {
	if err := t.mayChange(t.place); err != nil {
		return err
	}
	strays := t.w.Strays(t.place.ID)
	var evicted []*world.Object
	for _, o := range t.w.Residents(t.place.ID) {
		if !t.w.Trusts(t.place.Owner, o.Owner) {
			evicted = append(evicted, o)
		}
	}
	if len(strays)+len(evicted) == 0 {
		return errors.New("everything here belongs here")
	}
	t.did("sweep", "up")
	for _, o := range evicted {
		t.rehome(o, 0)
	}
	for _, o := range strays {
		t.sendHome(o)
	}
	return nil
}

// rehome gives a thing or character a new home and, unless someone is carrying
// it, sends it there.
func (t *turn) rehome(o *world.Object, home world.ID) {
	moved := *o
	moved.Home = home
	t.store(moved)
	if t.w.Player(o.At) == nil {
		t.sendHome(o)
	}
}

// movable returns the thing or character that a building command names.
func (t *turn) movable() (*world.Object, error) {
	o, err := t.work(phrase.Words(t.Rest))
	if err != nil {
		return nil, err
	}
	if o.Kind != world.Thing && o.Kind != world.Character {
		return nil, fmt.Errorf("only things and characters can be moved, and %s is neither", the(o))
	}
	return o, t.mayChange(o)
}

// recall brings a builder's work here from wherever it is, and makes this its
// home if it is welcome.
func (t *turn) recall() error {
	o, err := t.movable()
	if err != nil {
		return err
	}
	moved := *o
	if err := t.settle(&moved); err != nil {
		return err
	}
	if o.At != moved.At {
		t.vanish(o)
	}
	contents := t.w.Contents(o)
	moved.HomeIn = 0
	t.store(moved)
	t.w.Carry(o, o.At)
	t.bringAlong(o, contents)
	t.away[o.ID] = t.now
	t.did("recall", the(o))
	t.rouse(t.place.ID)
	return nil
}

// bringAlong recalls what a recalled thing held, as far as the player may.
func (t *turn) bringAlong(holder *world.Object, contents []*world.Object) {
	for _, o := range contents {
		moved, inner := *o, t.w.Contents(o)
		if o.At != holder.At && t.mayChange(o) == nil && t.settle(&moved) == nil {
			t.store(moved)
			t.w.Nest(o, holder)
			t.away[o.ID] = t.now
			t.bringAlong(o, inner)
		}
	}
}

// settle places o here: as a resident if its owner is trusted, else as a stray.
func (t *turn) settle(o *world.Object) error {
	resident := t.w.Trusts(t.place.Owner, o.Owner)
	if !resident && o.Kind == world.Character {
		return errors.New(`a character needs a place of yours to live in: "dig" one, and go there`)
	}
	settled := o.Home == t.place.ID || !resident && o.At == t.place.ID
	if err := t.w.Room(t.place.ID, resident); err != nil && !settled {
		return err
	}
	if !resident && !settled && t.countOwn(t.w.Strays(t.place.ID)) >= maxLitter {
		return fmt.Errorf(`%d things of yours are lying here already: leave room for others, and %s`, maxLitter, t.elsewhere())
	}
	if o.At = t.place.ID; resident {
		o.Home = t.place.ID
	}
	return nil
}

// hide puts a thing away, where only a rule's "give" can produce it.
func (t *turn) hide() error {
	o, err := t.movable()
	if err != nil {
		return err
	}
	t.rehome(o, 0)
	t.sendHome(o)
	t.note(`%s is put away. A rule can still "give" copies of a thing, and "recall %s" brings it back.`, capital(the(o)), o.Name)
	return nil
}
