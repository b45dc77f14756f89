package home

import (
	"sync"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/update"
)

// A roomIndex sorts the lobby's rooms once for all its viewers. Each map is by
// game ID, with everyGame for all of them.
type roomIndex struct {
	first      *update.Listing // Tells one list of rooms from another.
	free, full map[string][]*update.Listing
	// live is the match to show in the lobby: the one that most people watch, or else the oldest.
	live map[string]*update.Listing
}

const everyGame = ""

var noRooms = new(roomIndex)

// Shared is the work that is done once for all lobbies. The zero value is ready.
type Shared struct {
	mu sync.Mutex
	// recent is the newest index, and the one that slower viewers are still drawing.
	recent [2]*roomIndex

	drawing  sync.Mutex
	pictures map[pictureKey]*picture
	demos    sync.Map // From a *game.Def to its func() update.Frame.
}

// index returns the index of the lobby's rooms. The first to ask builds it, while the
// others wait for no longer than building it themselves would take.
func (s *Shared) index(ui *page.Context) *roomIndex {
	rooms := ui.Now.Lobby.Rooms
	if len(rooms) == 0 {
		return noRooms
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, x := range s.recent {
		if x != nil && x.first == &rooms[0] {
			return x
		}
	}
	x := &roomIndex{first: &rooms[0], free: map[string][]*update.Listing{}, full: map[string][]*update.Listing{}, live: map[string]*update.Listing{}}
	for i := range rooms {
		r, kind := &rooms[i], x.full
		if r.Open {
			kind = x.free
		}
		kind[r.Game], kind[everyGame] = append(kind[r.Game], r), append(kind[everyGame], r)
		if def := ui.Cabinet(r.Game).Game; r.Phase != update.Playing || !fitToShow(def, def.Plan(r.Options)) {
			continue
		}
		for _, id := range []string{r.Game, everyGame} {
			if best := x.live[id]; best == nil || r.Watchers > best.Watchers {
				x.live[id] = r
			}
		}
	}
	s.recent = [2]*roomIndex{x, s.recent[0]}
	return x
}
