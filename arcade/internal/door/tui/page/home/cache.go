package home

import (
	"sync"

	"ssharcade/arcade/internal/update"
)

// A roomIndex sorts the lobby's rooms once for all its viewers. Each map is by
// game ID, with everyGame for all of them.
type roomIndex struct {
	first      *update.Listing // Tells one list of rooms from another.
	free, full map[string][]*update.Listing
}

const everyGame = ""

var noRooms = new(roomIndex)

// RoomIndexes shares the index of the rooms among all lobbies. The zero value is ready.
type RoomIndexes struct {
	mu sync.Mutex
	// recent is the newest index, and the one that slower viewers are still drawing.
	recent [2]*roomIndex
}

// index returns the index of some rooms. The first to ask builds it, while the
// others wait for no longer than building it themselves would take.
func (s *RoomIndexes) index(rooms []update.Listing) *roomIndex {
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
	x := &roomIndex{first: &rooms[0], free: map[string][]*update.Listing{}, full: map[string][]*update.Listing{}}
	for i := range rooms {
		r, kind := &rooms[i], x.full
		if r.Open {
			kind = x.free
		}
		kind[r.Game], kind[everyGame] = append(kind[r.Game], r), append(kind[everyGame], r)
	}
	s.recent = [2]*roomIndex{x, s.recent[0]}
	return x
}
