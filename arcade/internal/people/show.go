package people

import (
	"slices"

	"ssharcade/arcade/internal/update"
)

// emptyLobby is what a window in a room has for a lobby. A crowd that each kept
// the lobby they last saw would take N² memory.
var emptyLobby = new(update.Lobby)

// Updates returns a one-slot channel that holds the newest Update not yet read.
func (w *Window) Updates() <-chan update.Update { return w.updates }

// Now returns the newest Update.
func (w *Window) Now() update.Update {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.now
}

// Room returns the number of the room that the window shows, or zero in the lobby.
func (w *Window) Room() uint64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.room
}

// change edits what the window shows, and wakes its door if edit says so.
func (w *Window) change(edit func(*update.Update) (changed bool)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if edit(&w.now) {
		update.Offer(w.updates, w.now)
	}
}

// Tell gives the window a notice.
func (w *Window) Tell(kind update.LineKind, text string) {
	w.notify(update.Line{Kind: kind, Text: text})
}

func (w *Window) notify(l update.Line) {
	const kept = 8
	w.change(func(u *update.Update) bool {
		u.Notices = update.Append(withoutCall(u.Notices, l.Room), l, kept)
		return true
	})
}

func (w *Window) endCall(room string) {
	w.change(func(u *update.Update) bool {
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

// Follow makes a room the only one whose frames the window takes.
func (w *Window) Follow(room uint64) {
	w.mu.Lock()
	if w.room != room {
		w.room, w.edition = room, 0
	}
	w.mu.Unlock()
	w.d.Bulletin.Touch()
}

// Show passes on a frame of a room, unless a later edition has overtaken it.
func (w *Window) Show(room, edition uint64, f update.Frame) {
	w.change(func(u *update.Update) bool {
		if w.room != room || edition < w.edition || u.Frame == f {
			return false
		}
		w.edition, u.Frame, u.Lobby = edition, f, emptyLobby
		return true
	})
}

// Unfollow returns the window to the lobby if it still shows the room, telling
// it why if a reason is given.
func (w *Window) Unfollow(room uint64, why string) {
	left := false
	w.change(func(u *update.Update) bool {
		if left = w.room == room; left {
			if u.Role == update.RoleWatcher {
				w.Touch()
			}
			w.room, u.Frame, u.Lobby = 0, update.Frame{}, w.d.Bulletin.Latest.Load()
		}
		return left
	})
	if left && why != "" {
		w.Tell(update.News, why)
	}
	w.d.Bulletin.Touch()
}

// ShowLobby passes on the lobby, if the window is there to see it.
func (w *Window) ShowLobby(l *update.Lobby) {
	w.change(func(u *update.Update) bool {
		if w.room != 0 || l == u.Lobby || l.Version < u.Lobby.Version {
			return false
		}
		u.Lobby = l
		return true
	})
}
