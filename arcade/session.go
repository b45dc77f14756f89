package arcade

import (
	"context"
	"sync"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A Session is one window of one player: a door's only handle on the arcade.
// It is safe for concurrent use. Text given to it must have been through
// text.Clean, and the errors of its methods are worded for the player.
type Session struct {
	window
	a       *Arcade
	w       *people.Window
	closing sync.Once
}

// window is the methods of a [people.Window] that are a Session's as they stand.
type window interface {
	Context() context.Context
	Updates() <-chan update.Update
	Now() update.Update
	Touch()
	IsAdmin() bool
	Archive() store.Archive

	TakeSuggestedName() error
	SetSettings(to update.Settings) error
	LinkCode() (string, error)
	Unlink(fingerprint string) error

	Inbox() ([]people.Item, error)
	Friends() ([]people.Friend, error)
	Befriend(typed string) (string, error)
	Unfriend(typed string) (string, error)
	Ignore(typed string) error
	Unignore(typed string) error
}

// Enter lets a visitor in, straight into any seat that is held for their key.
// The session ends with ctx, and the caller must Close it.
func (a *Arcade) Enter(ctx context.Context, v people.Visitor) (*Session, error) {
	w, err := a.people.Enter(ctx, v)
	if err != nil {
		return nil, err
	}
	if !v.Brief {
		defer w.Act()()
		a.lobby.Welcome(w)
		if r, _ := a.lobby.SeatOf(w.Who().ID); r != nil {
			_ = r.Return(w) // If the seat has just gone, the lobby is the right place to be.
		}
	}
	return &Session{window: w, a: a, w: w}, nil
}

// Meter returns the visitor's meter. A nil one works, and sets no bound.
func (s *Session) Meter() *limit.Meter { return s.w.Meter }

// RoundTrip returns the latest measurement of the time to the visitor and back, and
// starts the next. It is zero if there is none.
func (s *Session) RoundTrip() time.Duration {
	if s.w.Conn == nil {
		return 0
	}
	return s.w.Conn.RoundTrip()
}

// Advice returns how things are done with the visitor's client.
func (s *Session) Advice() people.Advice { return s.w.Advice }

// IsProgram reports whether the visitor has declared itself a program.
func (s *Session) IsProgram() bool { return s.w.Program }

// CannotShow tells the arcade which games this session's window is too small
// for, by ID, each with the refusal that the player gets in place of a seat.
// A match in which the player already sits waits a while for a larger window.
func (s *Session) CannotShow(games map[string]error) {
	r := s.a.lobby.RoomOf(s.w)
	fitted := r != nil && s.w.CheckShows(r.Game.ID) == nil
	s.w.CannotShow(games)
	if r != nil && fitted != (games[r.Game.ID] == nil) {
		r.Resized()
	}
}

// Quit signs out on purpose: the window's seat is given up, not held.
func (s *Session) Quit() { s.a.dismiss(s.w, people.Goodbye) }

func (a *Arcade) dismiss(w *people.Window, why people.Farewell) {
	if r := a.lobby.RoomOf(w); r != nil && !w.Brief {
		_ = r.Leave(w) // It fails only if there is nothing to leave.
	}
	w.End(why)
}

// Close releases the session. Unless it has Quit, this is a dropped link, and
// its seat in a match is held for the game's grace time.
func (s *Session) Close() {
	s.closing.Do(func() {
		s.w.End(context.Canceled)
		defer s.w.Act()()
		if r := s.a.lobby.RoomOf(s.w); r != nil {
			r.Drop(s.w)
		}
		if s.w.Close() {
			s.a.lobby.Left(s.w.Who().ID)
		}
	})
}

// Tell speaks to one player, wherever they are, or leaves the words in their
// inbox. It returns their name, and whether they are online.
func (s *Session) Tell(to, text string) (name string, online bool, err error) {
	defer s.w.Act()()
	return s.a.lobby.Tell(s.w, to, text)
}
