package arcade

import (
	"context"
	"sync"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// A Session is one window of one player: a door's only handle on the arcade.
// It is safe for concurrent use. Text given to it must have been through
// text.Clean, and the errors of its methods are worded for the player.
type Session struct {
	a       *Arcade
	w       *people.Window
	closing sync.Once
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
	return &Session{a: a, w: w}, nil
}

// Context ends when the door's does, or with a [Farewell] as its cause when the
// arcade ends the session.
func (s *Session) Context() context.Context { return s.w.Context() }

// Updates returns a one-slot channel that holds the newest Update not yet read.
func (s *Session) Updates() <-chan update.Update { return s.w.Updates() }

// Now returns the newest Update. It shows the effect of every call that has
// returned.
func (s *Session) Now() update.Update { return s.w.Now() }

// IsAdmin reports whether the session's key is an admin's just now.
func (s *Session) IsAdmin() bool { return s.w.IsAdmin() }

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

// Touch notes that the player is still there.
func (s *Session) Touch() { s.w.Touch() }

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
		for _, c := range s.w.Close() {
			_ = s.a.lobby.Decline(s.w, c, "left without answering") // It may have been withdrawn.
		}
	})
}
