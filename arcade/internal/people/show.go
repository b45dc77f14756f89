package people

import (
	"slices"

	"ssharcade/arcade/internal/update"
)

// emptyLobby is what a session in a room has for a lobby. A crowd that each kept
// the lobby they last saw would take N² memory.
var emptyLobby = new(update.Lobby)

// Updates returns a one-slot channel that holds the newest Update not yet read.
func (sess *Session) Updates() <-chan update.Update { return sess.updates }

// Now returns the newest Update.
func (sess *Session) Now() update.Update {
	sess.mu.Lock()
	defer sess.mu.Unlock()
	return sess.now
}

// Room returns the number of the room that the session shows, or zero in the lobby.
func (sess *Session) Room() uint64 {
	sess.mu.Lock()
	defer sess.mu.Unlock()
	return sess.room
}

// change edits what the session shows, and wakes its door if edit says so.
func (sess *Session) change(edit func(*update.Update) (changed bool)) {
	sess.mu.Lock()
	defer sess.mu.Unlock()
	if edit(&sess.now) {
		update.Offer(sess.updates, sess.now)
	}
}

// Tell gives the session a notice.
func (sess *Session) Tell(kind update.LineKind, text string) {
	sess.notify(update.Line{Kind: kind, Text: text})
}

func (sess *Session) notify(l update.Line) {
	const kept = 8
	sess.change(func(u *update.Update) bool {
		u.Notices = update.Append(withoutCall(u.Notices, l.Room), l, kept)
		return true
	})
}

func (sess *Session) endCall(room string) {
	sess.change(func(u *update.Update) bool {
		before := len(u.Notices)
		u.Notices = withoutCall(u.Notices, room)
		return len(u.Notices) != before
	})
}

// withoutCall returns notices without any that calls to a room, leaving them as
// they are for those who are reading them.
func withoutCall(notices []update.Line, room string) []update.Line {
	i := slices.IndexFunc(notices, func(l update.Line) bool { return l.Room == room })
	if i < 0 || room == "" {
		return notices
	}
	return slices.Concat(notices[:i], notices[i+1:])
}

// Follow makes a room the only one whose frames the session takes.
func (sess *Session) Follow(room uint64) {
	sess.mu.Lock()
	if sess.room != room {
		sess.room, sess.edition = room, 0
	}
	sess.mu.Unlock()
	sess.d.Bulletin.Touch()
}

// Show passes on a frame of a room, unless a later edition has overtaken it.
func (sess *Session) Show(room, edition uint64, f update.Frame) {
	sess.change(func(u *update.Update) bool {
		if sess.room != room || edition < sess.edition || u.Frame == f {
			return false
		}
		sess.edition, u.Frame, u.Lobby = edition, f, emptyLobby
		return true
	})
}

// Unfollow returns the session to the lobby if it still shows the room, telling
// it why if a reason is given.
func (sess *Session) Unfollow(room uint64, why string) {
	left := false
	sess.change(func(u *update.Update) bool {
		if left = sess.room == room; left {
			if u.Role == update.RoleWatcher {
				sess.Touch()
			}
			sess.room, u.Frame, u.Lobby = 0, update.Frame{}, sess.d.Bulletin.Latest.Load()
		}
		return left
	})
	if left && why != "" {
		sess.Tell(update.News, why)
	}
	sess.d.Bulletin.Touch()
}

// ShowLobby passes on the lobby, if the session is there to see it.
func (sess *Session) ShowLobby(l *update.Lobby) {
	sess.change(func(u *update.Update) bool {
		if sess.room != 0 || l == u.Lobby || l.Version < u.Lobby.Version {
			return false
		}
		u.Lobby = l
		return true
	})
}

// CannotShow records the games that the window is too small for, by ID, each
// with the reason to give. The caller must not change the map afterwards.
func (sess *Session) CannotShow(games map[string]error) { sess.cannotShow.Store(&games) }

// SetBeginner records whether the player is new, at a screen, and has yet to move in a
// real-time game.
func (sess *Session) SetBeginner(is bool) { sess.beginner.Store(is) }

// Beginner reports what SetBeginner last recorded.
func (sess *Session) Beginner() bool { return sess.beginner.Load() }

// CheckShows says why the session cannot show a game, if it cannot.
func (sess *Session) CheckShows(gameID string) error {
	if games := sess.cannotShow.Load(); games != nil {
		return (*games)[gameID]
	}
	return nil
}
