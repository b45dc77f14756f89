package gate

import (
	"maps"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/update"
)

// A seat in a match is held for its player whatever the transport. For a client that
// comes back by itself, the gate also remembers any other room that it was in.

const (
	trailTime = 30 * time.Minute
	maxTrails = 10_000
)

// A trail leads to where a key's newest session is, or was when it ended.
type trail struct {
	live  *arcade.Session
	line  string
	until time.Time
}

// wayBack returns the command that leads to the room of a session, if it is in one.
func wayBack(s *arcade.Session) string {
	switch f := s.Now().Frame; {
	case f.Room == nil, f.Room.Phase == update.Over:
		return ""
	case f.Role == update.RoleWatcher:
		return "watch " + f.Room.Name
	default:
		return "join " + f.Room.Name
	}
}

// resume returns what a session does first, and keeps its trail until done is called.
// A client that is back follows its trail in place of asked, unless it had no name yet.
func (s *Session) resume(inside *arcade.Session, asked command.Request) (first command.Request, done func()) {
	g, key := s.conn.g, s.conn.who.Key
	if !s.visit.Returns || key == "" || asked.WatchesParty() { // A projector may share its key with the host's own tab.
		return asked, func() {}
	}
	g.mu.Lock()
	was := g.trails[key]
	g.trails[key] = trail{live: inside}
	g.mu.Unlock()
	if was.live != nil { // The old link has not been missed yet.
		was.line = wayBack(was.live)
	}
	switch now := inside.Now(); {
	case !s.visit.Again, !now.Me.Named:
		first = asked
	case now.Room == nil:
		first = command.NewRequest(was.line, nil)
	}
	return first, func() {
		line := wayBack(inside)
		g.mu.Lock()
		defer g.mu.Unlock()
		switch {
		case g.trails[key].live != inside:
		case line == "", len(g.trails) > g.places+maxTrails:
			delete(g.trails, key)
		default:
			g.trails[key] = trail{line: line, until: time.Now().Add(trailTime)}
		}
	}
}

// forgetTrails needs Gate.mu.
func (g *Gate) forgetTrails() {
	now := time.Now()
	maps.DeleteFunc(g.trails, func(_ string, t trail) bool { return t.live == nil && now.After(t.until) })
}
