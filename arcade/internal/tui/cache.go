package tui

import (
	"sync"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/tui/wire"
	"ssharcade/games/game"
	"ssharcade/games/screen"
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

// boards holds a board for each match that someone is looking at.
type boards struct {
	mu      sync.Mutex
	byMatch map[uint64]*board
}

// A board is the layer that all viewers of one match share. Drawing it takes no
// lock that another match needs.
type board struct {
	viewers int // Guarded by boards.mu.

	mu      sync.Mutex
	layouts []*layoutLayers // The oldest first.
}

// layoutLayers holds the latest layers of one of a board's layouts.
type layoutLayers struct {
	layout screen.Layout
	layers recent[game.View, *wire.Layer]
}

// maxLayouts bounds what a board keeps, should a table offer a layout for every window.
const maxLayouts = 32

func (b *board) layersOf(l screen.Layout) *layoutLayers {
	l = screen.Layout{Width: l.Width, Height: l.Height, Variant: l.Variant}
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, known := range b.layouts {
		if known.layout == l {
			return known
		}
	}
	added := &layoutLayers{layout: l}
	b.layouts = append(b.layouts[max(0, len(b.layouts)+1-maxLayouts):], added)
	return added
}

// open returns the board of a match. The caller must close it.
func (bs *boards) open(match uint64) *board {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if bs.byMatch == nil {
		bs.byMatch = map[uint64]*board{}
	}
	b := bs.byMatch[match]
	if b == nil {
		b = new(board)
		bs.byMatch[match] = b
	}
	b.viewers++
	return b
}

func (bs *boards) close(match uint64) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b := bs.byMatch[match]
	if b.viewers--; b.viewers == 0 {
		delete(bs.byMatch, match)
	}
}

var scratchCanvases = sync.Pool{New: func() any { return screen.NewCanvas(0, 0) }}

// layer returns the picture of a view, drawn once for each layout however many ask for it.
func (b *board) layer(cab *cabinet, view game.View, layout screen.Layout) *wire.Layer {
	return b.layersOf(layout).layers.get(view, func() *wire.Layer {
		c := scratchCanvases.Get().(*screen.Canvas)
		defer scratchCanvases.Put(c)
		c.Reset(layout.Width, layout.Height)
		cab.DrawBoard(c, view, layout.Variant)
		return wire.NewLayer(c)
	})
}

// A roomIndex sorts the lobby's rooms once for all its viewers. Each map is by
// game ID, with everyGame for all of them.
type roomIndex struct {
	free, full map[string][]*arcade.Listing
}

const everyGame = ""

var noRooms = new(roomIndex)

func (s *Screens) index(rooms []arcade.Listing) *roomIndex {
	if len(rooms) == 0 {
		return noRooms
	}
	return s.indexes.get(&rooms[0], func() *roomIndex {
		x := &roomIndex{free: map[string][]*arcade.Listing{}, full: map[string][]*arcade.Listing{}}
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
