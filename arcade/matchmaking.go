package arcade

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"strings"

	"ssharcade/arcade/internal/name"
	"ssharcade/games/game"
)

// Play is quick play: it seats the player in the best open room that has the
// chosen options, or in a new one.
func (s *Session) Play(gameID string, chosen game.Options) error {
	p, done := s.act()
	defer done()
	def, chosen, err := s.a.choose(gameID, chosen)
	if err != nil {
		return err
	}
	return s.takeSeat(p, func(req request) (*room, error) {
		req.options, req.quick = chosen, true
		if def.Archive != nil {
			return s.a.enterWorld(def, req)
		}
		return s.a.quickPlay(def, req)
	})
}

func (a *Arcade) choose(gameID string, chosen game.Options) (*game.Def, game.Options, error) {
	def, err := a.game(gameID)
	if err != nil {
		return nil, nil, err
	}
	chosen, err = def.Check(chosen)
	return def, chosen, err
}

func (a *Arcade) quickPlay(def *game.Def, join request) (*room, error) {
	a.matching[def].Lock()
	defer a.matching[def].Unlock()
	fresh := a.newRoom(def, join.options)
	// The best room may start, or fill by name, before the request reaches it.
	const tries = 3
	for range tries {
		r := a.bestOpenRoom(fresh, join.options)
		if r == nil {
			break
		}
		if r.call(join) == nil {
			return r, nil
		}
	}
	fresh.quick = true
	return fresh, a.openRoom(fresh, join)
}

// bestOpenRoom returns the room with the most people, and then the oldest, of
// those that are the same sort as want and differ in no chosen option.
func (a *Arcade) bestOpenRoom(want *room, chosen game.Options) (best *room) {
	if want.plan.MaxSeats == 1 {
		return nil
	}
	chosen = maps.Clone(chosen)
	for _, o := range want.def.Options {
		if o.Exact {
			chosen[o.Name] = want.options[o.Name]
		}
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	for r := range a.open {
		if r.def != want.def || r.plan.DropIn != want.plan.DropIn || r.conflict(chosen) != nil {
			continue
		}
		if best == nil || r.listed.people > best.listed.people ||
			r.listed.people == best.listed.people && r.number < best.number {
			best = r
		}
	}
	return best
}

// Create opens a named room with the player as its owner. A private room is on
// no list, and its name is given an ending that cannot be guessed.
func (s *Session) Create(gameID, roomName string, chosen game.Options, private bool) error {
	p, done := s.act()
	defer done()
	def, chosen, err := s.a.choose(gameID, chosen)
	if err != nil {
		return err
	}
	if def.Archive != nil {
		return fmt.Errorf("%s is one world that everyone shares: enter it with play %s", def.Title, def.ID)
	}
	r := s.a.newRoom(def, chosen)
	if r.name, err = name.Room(roomName); err != nil {
		return err
	}
	if r.private = private; private {
		r.name = unguessable(r.name)
	} else if err := s.checkMute(); err != nil { // A room's name is speech too.
		return err
	}
	return s.takeSeat(p, func(req request) (*room, error) {
		req.options = chosen
		return r, s.a.openRoom(r, req)
	})
}

// unguessable adds 60 random bits to a room's name.
func unguessable(stem string) string { return stem + "-" + strings.ToLower(rand.Text()[:12]) }

// Join seats the player in a room, or asks its owner where the game wants that.
// Joining the room where the player has a seat brings it to this window.
func (s *Session) Join(roomName string, chosen game.Options) error {
	p, done := s.act()
	defer done()
	r, err := s.a.findRoom(roomName)
	if err != nil {
		return err
	}
	if chosen, err = r.def.Check(chosen); err != nil {
		return err
	}
	return s.join(p, r, chosen)
}

func (s *Session) join(p *player, r *room, chosen game.Options) error {
	if s.a.seatOf(p) == r && s.inRoom() != r {
		return s.switchRooms(func() (*room, error) { return r, r.call(s.request(opReturn)) })
	}
	return s.takeSeat(p, func(req request) (*room, error) {
		req.options = chosen
		return r, r.call(req)
	})
}

// Watch shows the player a room without seating them.
func (s *Session) Watch(roomName string) error {
	p, done := s.act()
	defer done()
	r, err := s.a.findRoom(roomName)
	if err != nil {
		return err
	}
	if err := s.ensureNamed(p); err != nil {
		return err
	}
	return s.switchRooms(func() (*room, error) { return r, r.call(s.request(opWatch)) })
}

// takeSeat runs sit with a request to join, if the player is free to.
func (s *Session) takeSeat(p *player, sit func(request) (*room, error)) error {
	if s.a.draining.Load() {
		return errClosing
	}
	if err := s.ensureNamed(p); err != nil {
		return err
	}
	if seat := s.a.seatOf(p); seat != nil && seat != s.inRoom() {
		return fmt.Errorf("you have a seat in another window: join %s brings it here", seat.name)
	}
	if err := s.checkPace(); err != nil {
		return err
	}
	join := s.request(opJoin)
	return s.switchRooms(func() (*room, error) {
		r, err := sit(join)
		if err == nil && r.def.Archive != nil && join.who.account != 0 {
			w := write{"note a visit to a world", func() error { return s.a.store.MarkSettled(join.who.account) }}
			s.a.writeOrOwe(w)
		}
		return r, err
	})
}

// checkPace bounds how fast one address can fill the disk with matches.
func (s *Session) checkPace() error {
	if !s.visitor.Trusted && !s.a.sittings.allow(s.visitor.Addr) {
		return errors.New("too many games have been started from your address: wait a moment")
	}
	return nil
}

// switchRooms enters a room and only then leaves the last, so that a refusal changes
// nothing.
func (s *Session) switchRooms(enter func() (*room, error)) error {
	if s.ctx.Err() != nil {
		return errSignedOut
	}
	from := s.inRoom()
	if from == nil {
		_, err := enter()
		return err
	}
	if err := from.call(s.request(opStandUp)); errors.Is(err, errMidMatch) {
		return err
	}
	to, err := enter()
	next := opLeave
	if err != nil || to == from {
		next = opSitDown
	}
	_ = from.call(s.request(next)) // It fails only if there is nothing to leave.
	return err
}

func (a *Arcade) findRoom(typed string) (*room, error) {
	folded := name.Fold(typed)
	if def, err := a.game(folded); err == nil && def.Archive != nil {
		return a.world(def)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if r := a.rooms[folded]; r != nil {
		return r, nil
	}
	return nil, fmt.Errorf("there is no room called %q: it may have closed", typed)
}

// openRoom lists and starts r, with its owner's request first in the inbox.
func (a *Arcade) openRoom(r *room, owner request) error {
	owner.reply = make(chan error, 1)
	r.inbox <- owner
	if _, err := a.game(name.Fold(r.name)); err == nil {
		return fmt.Errorf("%s is the name of a game: choose another for the room", r.name)
	}
	if err := a.launch(r, a.cfg.MaxRooms); err != nil {
		return err
	}
	return r.await(owner)
}

// launch lists r, naming it if it has no name, and starts its goroutine.
func (a *Arcade) launch(r *room, maxRooms int) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case a.closed:
		return errClosing
	case maxRooms > 0 && len(a.rooms) >= maxRooms:
		return fmt.Errorf("all %d rooms are in use: join or watch one, or try again soon", maxRooms)
	case a.rooms[name.Fold(r.name)] != nil:
		return fmt.Errorf("there is already a room called %s: join it, or choose another name", r.name)
	}
	a.roomCount++
	for r.name == "" {
		if next := fmt.Sprintf("%s-%d", r.def.ID, a.roomCount); a.rooms[next] == nil {
			r.name = next
		} else {
			a.roomCount++
		}
	}
	r.number = a.roomCount
	a.rooms[name.Fold(r.name)] = r
	a.workers.Go(r.run)
	return nil
}
