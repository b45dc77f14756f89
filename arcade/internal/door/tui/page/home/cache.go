package home

import (
	"sync"

	"ssharcade/arcade/internal/update"
)

// recent remembers the values of the last two keys: the newest, and the one
// that slower viewers are still drawing. Its zero value is ready for concurrent use.
type recent[K, V comparable] struct {
	mu     sync.Mutex
	keys   [2]K
	values [2]V
}

// get returns the value for key. The first to ask builds it, while the others
// wait for no longer than building it themselves would take.
func (r *recent[K, V]) get(key K, build func() V) V {
	r.mu.Lock()
	defer r.mu.Unlock()
	var none V
	for i, k := range r.keys {
		if k == key && r.values[i] != none {
			return r.values[i]
		}
	}
	value := build()
	r.keys, r.values = [2]K{key, r.keys[0]}, [2]V{value, r.values[0]}
	return value
}

// A roomIndex sorts the lobby's rooms once for all its viewers. Each map is by
// game ID, with everyGame for all of them.
type roomIndex struct {
	free, full map[string][]*update.Listing
}

const everyGame = ""

var noRooms = new(roomIndex)

// RoomIndexes shares the index of the rooms among all lobbies. The zero value is ready.
type RoomIndexes struct {
	recent[*update.Listing, *roomIndex]
}

func (s *RoomIndexes) index(rooms []update.Listing) *roomIndex {
	if len(rooms) == 0 {
		return noRooms
	}
	return s.get(&rooms[0], func() *roomIndex {
		x := &roomIndex{free: map[string][]*update.Listing{}, full: map[string][]*update.Listing{}}
		for i := range rooms {
			r, kind := &rooms[i], x.full
			if r.Open {
				kind = x.free
			}
			kind[r.Game], kind[everyGame] = append(kind[r.Game], r), append(kind[everyGame], r)
		}
		return x
	})
}
