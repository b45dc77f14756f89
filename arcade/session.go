package arcade

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/store"
)

// A Visitor is someone at a door.
type Visitor struct {
	// User suggests a name.
	User string
	// Key is the fingerprint of the key that the visitor proved, if any.
	Key  string
	Addr netip.Addr
	// Trusted exempts the visitor from the limits on an address.
	Trusted bool
	// Brief marks a visit for one command. It is not listed as online, and acts
	// for the player's seat without taking it from another window.
	Brief bool
}

// A Farewell is the cause of a session's context when the arcade ended it. It
// is a whole sentence, for the player.
type Farewell string

func (f Farewell) Error() string { return string(f) }

// Goodbye is the farewell of a player who chose to leave.
const Goodbye Farewell = "Thanks for playing. Come back soon!"

// A Session is one window of one player: a door's only handle on the arcade.
// It is safe for concurrent use. Text given to it must have been through
// text.Clean, and the errors of its methods are worded for the player.
type Session struct {
	a       *Arcade
	visitor Visitor
	player  atomic.Pointer[player] // Replaced when the key is linked to an account.
	ctx     context.Context
	end     context.CancelCauseFunc
	closing sync.Once

	active atomic.Int64 // When the player last did anything, in Unix nanoseconds.
	warned bool         // Of idleness; only the housekeeper uses it.

	mu      sync.Mutex
	now     Update
	updates chan Update
	room    *room
	edition uint64 // Of the frame on show.
}

// Enter lets a visitor in, straight into any seat that is held for their key.
// The session ends with ctx, and the caller must Close it.
func (a *Arcade) Enter(ctx context.Context, v Visitor) (*Session, error) {
	v.Addr = v.Addr.Unmap().WithZone("")
	s := &Session{a: a, visitor: v, updates: make(chan Update, 1)}
	s.now.Lobby = a.lobby.latest.Load()
	s.Touch()

	var account store.Account
	if v.Key != "" {
		var err error
		if account, err = a.store.AccountByKey(v.Key); err != nil && !errors.Is(err, store.ErrNotFound) {
			a.diskFailed("read account", err)
			s.visitor.Key = ""
			s.tell(a.line(Warning, "The arcade cannot read its records just now, so you are a guest for this visit."))
		}
	}
	suggestion := v.User
	if account.ID == 0 {
		suggestion = a.freeName(v.User)
	}
	if err := s.checkBan(account.ID); err != nil {
		return nil, err
	}

	s.ctx, s.end = context.WithCancelCause(ctx)
	a.mu.Lock()
	if a.closed {
		a.mu.Unlock()
		s.end(errClosing)
		return nil, errClosing
	}
	p := a.playerFor(account, s.visitor.Key, suggestion)
	a.sessions[s] = struct{}{}
	a.attach(s, p)
	a.mu.Unlock()

	if !v.Brief {
		_, done := s.act()
		defer done()
		if r := a.seatOf(p); r != nil {
			// If the seat has just gone, the lobby is the right place to be.
			_ = r.call(s.request(opReturn))
		}
	}
	return s, nil
}

// Context ends when the door's does, or with a [Farewell] as its cause when the
// arcade ends the session.
func (s *Session) Context() context.Context { return s.ctx }

// Updates returns a one-slot channel that holds the newest Update not yet read.
func (s *Session) Updates() <-chan Update { return s.updates }

// Now returns the newest Update. It shows the effect of every call that has
// returned.
func (s *Session) Now() Update {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

// IsAdmin reports whether the session's key is an admin's just now.
func (s *Session) IsAdmin() bool {
	return s.visitor.Key != "" && s.a.cfg.IsAdmin != nil && s.a.cfg.IsAdmin(s.visitor.Key)
}

// Touch notes that the player is still there.
func (s *Session) Touch() { s.active.Store(time.Now().UnixNano()) }

// Quit signs out on purpose: the window's seat is given up, not held.
func (s *Session) Quit() { s.dismiss(Goodbye) }

func (s *Session) dismiss(why Farewell) {
	if r := s.inRoom(); r != nil {
		_ = r.call(s.request(opQuit)) // It fails only if there is nothing to leave.
	}
	s.end(why)
}

// Close releases the session. Unless it has Quit, this is a dropped link, and
// its seat in a match is held for the game's grace time.
func (s *Session) Close() {
	s.closing.Do(func() {
		s.end(context.Canceled)
		p, done := s.act()
		defer done()
		if r := s.inRoom(); r != nil {
			_ = r.call(s.request(opDrop)) // It fails only if the room has closed.
		}

		a := s.a
		a.mu.Lock()
		delete(a.sessions, s)
		p.sessions = slices.DeleteFunc(p.sessions, func(other *Session) bool { return other == s })
		var unanswered []Challenge
		if !p.online() {
			unanswered = slices.Clone(p.challenges)
		}
		a.release(p)
		a.mu.Unlock()
		if !s.visitor.Brief {
			a.lobby.touch()
		}
		for _, c := range unanswered {
			_ = s.turnDown(c, "left without answering") // It may have been withdrawn.
		}
	})
}

// act makes the calls of one player run one at a time, whichever window they
// come from.
func (s *Session) act() (p *player, done func()) {
	for {
		p = s.player.Load()
		p.acting.Lock()
		if p == s.player.Load() {
			return p, p.acting.Unlock
		}
		p.acting.Unlock()
	}
}

// actingIn returns the room that the session's commands are for.
func (s *Session) actingIn() *room {
	if s.visitor.Brief {
		return s.a.seatOf(s.player.Load())
	}
	return s.inRoom()
}

func (s *Session) inRoom() *room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.room
}

// change edits what the session sees, and wakes its door if edit says so.
func (s *Session) change(edit func(*Update) (changed bool)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if edit(&s.now) {
		offer(s.updates, s.now)
	}
}

// tell gives the session a notice.
func (s *Session) tell(l Line) {
	const kept = 8
	s.change(func(u *Update) bool {
		u.Notices = appendLine(u.Notices, l, kept)
		return true
	})
}

// follow makes r the only room whose frames the session takes.
func (s *Session) follow(r *room) {
	s.mu.Lock()
	if s.room != r {
		s.room, s.edition = r, 0
	}
	s.mu.Unlock()
	s.a.lobby.touch()
}

// show passes on a frame of r, unless a later edition has overtaken it.
func (s *Session) show(r *room, edition uint64, f Frame) {
	s.change(func(u *Update) bool {
		if s.room != r || edition < s.edition || u.Frame == f {
			return false
		}
		// A crowd that each kept the lobby they last saw would take N² memory.
		s.edition, u.Frame, u.Lobby = edition, f, emptyLobby
		return true
	})
}

// unfollow returns the session to the lobby if it is still in r, telling it
// why if a reason is given.
func (s *Session) unfollow(r *room, why string) {
	left := false
	s.change(func(u *Update) bool {
		if left = s.room == r; left {
			if u.Role == RoleWatcher {
				s.Touch()
			}
			s.room, u.Frame, u.Lobby = nil, Frame{}, s.a.lobby.latest.Load()
		}
		return left
	})
	if left && why != "" {
		s.tell(s.a.line(News, why))
	}
	s.a.lobby.touch()
}

// showLobby passes on the lobby, if the session is there to see it.
func (s *Session) showLobby(l *Lobby) {
	s.change(func(u *Update) bool {
		if s.room != nil || l == u.Lobby || l.version < u.Lobby.version {
			return false
		}
		u.Lobby = l
		return true
	})
}
