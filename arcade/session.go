package arcade

import (
	"context"
	"fmt"
	"sync"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A Session is one connection of one player: a door's only handle on the arcade.
// It is safe for concurrent use. Text given to it must have been through
// text.Clean, and the errors of its methods are worded for the player.
type Session struct {
	basics
	lobby.Session
	a       *Arcade
	player  *people.Session
	closing sync.Once
}

// basics is the methods of a [people.Session] that are a Session's as they stand.
type basics interface {
	Context() context.Context
	Updates() <-chan update.Update
	Now() update.Update
	SetBeginner(is bool)
	Touch()
	IsAdmin() bool
	Archive() store.Archive

	TakeSuggestedName() error
	SetSettings(to update.Settings) error
	LinkCode() (string, error)
	Unlink(fingerprint string) error

	Inbox() ([]people.Item, error)
	Friends() ([]store.Friend, error)
	Befriend(typed string) (string, error)
	Unfriend(typed string) (string, error)
}

// Enter lets a visitor in, straight into any seat that is held for them.
// The session ends with ctx, and the caller must Close it.
func (a *Arcade) Enter(ctx context.Context, v people.Visitor) (*Session, error) {
	ps, err := a.people.Enter(ctx, v)
	if err != nil {
		return nil, err
	}
	if !v.OneShot {
		defer ps.Act()()
		a.lobby.Welcome(ps)
		if r, _ := a.lobby.SeatOf(ps.Who().ID); r != nil && !v.Projector {
			_ = r.Return(ps) // If the seat has just gone, the lobby is the right place to be.
		}
	}
	return &Session{basics: ps, Session: a.lobby.For(ps), a: a, player: ps}, nil
}

// Meter returns the visitor's meter. A nil one works, and sets no bound.
func (s *Session) Meter() *limit.Meter { return s.player.Meter }

// RoundTrip returns the latest measurement of the time to the visitor and back, and
// starts the next. It is zero if there is none.
func (s *Session) RoundTrip() time.Duration {
	if s.player.Conn == nil {
		return 0
	}
	return s.player.Conn.RoundTrip()
}

// Advice returns how things are done with the visitor's client.
func (s *Session) Advice() people.Advice { return s.player.Advice }

// IsProgram reports whether the visitor has declared itself a program.
func (s *Session) IsProgram() bool { return s.player.Program }

// CannotShow tells the arcade which games this session's window is too small
// for, by ID, each with the refusal that the player gets in place of a seat.
// A match in which the player already sits waits a while for a larger window.
func (s *Session) CannotShow(games map[string]error) {
	r := s.a.lobby.RoomOf(s.player)
	fitted := r != nil && s.player.CheckShows(r.Game.ID) == nil
	s.player.CannotShow(games)
	if r != nil && fitted != (games[r.Game.ID] == nil) {
		r.Resized()
	}
}

// InMatch reports whether ending the session would interrupt a match. Leaving a
// room that players drop in to does not.
func (s *Session) InMatch() bool {
	r, _ := s.a.lobby.SeatOf(s.player.Who().ID)
	shown := s.Now().Room
	return r != nil && !r.Plan.DropIn && r.Number == s.player.Room() && shown != nil && shown.Phase == update.Playing
}

// Dismiss ends the session as a dropped link does, and tells the visitor why.
func (s *Session) Dismiss(why people.Farewell) { s.player.End(why) }

// Quit signs out on purpose: the session's seat is given up, not held.
func (s *Session) Quit() { s.a.dismiss(s.player, people.Goodbye) }

// Interrupt is Quit by a key that can be pressed by mistake: in a match it drops
// the link instead, so that the seat is held.
func (s *Session) Interrupt() {
	now := s.Now()
	if now.Room == nil || !s.InMatch() {
		s.Quit()
		return
	}
	again := "connect again"
	if now.Me.Guest {
		again += " as " + now.Me.Name
	}
	s.player.End(people.SeatHeld(fmt.Sprintf("Your seat in %s is held for %s. To play on, %s.", now.Room.Name, update.Spell(now.Room.Plan.Grace), again)))
}

func (a *Arcade) dismiss(ps *people.Session, why people.Farewell) {
	if r := a.lobby.RoomOf(ps); r != nil && !ps.OneShot {
		_ = r.Leave(ps) // It fails only if there is nothing to leave.
	}
	ps.End(why)
}

// Close releases the session. Unless it has Quit, this is a dropped link, and
// its seat in a match is held for the game's grace time.
func (s *Session) Close() {
	s.closing.Do(func() {
		s.player.End(context.Canceled)
		defer s.player.Act()()
		if r := s.a.lobby.RoomOf(s.player); r != nil {
			r.Drop(s.player)
		}
		if who := s.player.Who(); who.Account == 0 && !s.player.OneShot && s.a.holdsPlace(who) {
			wait := s.player.Remember(func() bool { return s.a.holdsPlace(who) })
			go wait(s.a.ctx)
		}
		if s.player.Close() {
			s.a.lobby.Left(s.player.Who().ID)
		}
	})
}

// holdsPlace reports whether a seat or a tournament waits for a player.
func (a *Arcade) holdsPlace(who people.Identity) bool {
	r, _ := a.lobby.SeatOf(who.ID)
	return r != nil || a.tournaments.Entered(who)
}
