package play

import (
	"image"
	"sync"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// Boards holds a board for each match that someone is looking at.
type Boards struct {
	mu      sync.Mutex
	byMatch map[uint64]*board
}

// open returns the board of a match. The caller must close it.
func (bs *Boards) open(match uint64) *board {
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

// Len returns how many matches have a board.
func (bs *Boards) Len() int {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	return len(bs.byMatch)
}

// Close gives up one viewer's use of a board.
func (bs *Boards) Close(match uint64) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b := bs.byMatch[match]
	if b.viewers--; b.viewers == 0 {
		delete(bs.byMatch, match)
	}
}

// A board is the layers that all viewers of one match share. Drawing them takes no
// lock that another match needs.
type board struct {
	viewers int // Guarded by boards.mu.

	mu       sync.Mutex
	drawings []*drawing // The oldest first.
}

// maxLayouts bounds what a board keeps, should a table offer a layout for every window.
const maxLayouts = 32

// A drawing is a board in one layout, kept from view to view.
type drawing struct {
	key drawingKey

	// The first viewer of a view draws it, while the others wait for no longer
	// than drawing it themselves would take.
	mu     sync.Mutex
	buffer *wire.BackBuffer
	view   game.View // What the buffer shows.
	// before is the view before that, which slower viewers may still be drawing.
	before      game.View
	layerBefore *wire.Layer
}

type drawingKey struct {
	size    image.Point // Zero with a camera, whose board may grow.
	variant int
}

func (b *board) drawing(key drawingKey) *drawing {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, d := range b.drawings {
		if d.key == key {
			return d
		}
	}
	added := &drawing{key: key}
	b.drawings = append(b.drawings[max(0, len(b.drawings)+1-maxLayouts):], added)
	return added
}

// show gives a picture the shared layer of a view, as a layout has it seen.
func (b *board) show(picture *wire.Picture, cab *page.Cabinet, view game.View, l screen.Layout) {
	picture.Shared, picture.Part, picture.Highlight = b.layer(cab, view, l), l.Camera.Part, l.Camera.Highlight
}

// layer returns the picture of a view, drawn once for each layout however many ask for it.
func (b *board) layer(cab *page.Cabinet, view game.View, l screen.Layout) *wire.Layer {
	key, size := drawingKey{variant: l.Variant}, l.LayerSize()
	if l.Camera == (screen.Camera{}) {
		key.size = size
	}
	d := b.drawing(key)
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.before != nil && !cab.NeedsRepaint(d.before, view):
		return d.layerBefore
	case !cab.NeedsRepaint(d.view, view):
		return d.buffer.Layer()
	case d.view != nil:
		d.before, d.layerBefore = d.view, d.buffer.Layer()
	}
	if !d.buffer.Suits(size) {
		d.buffer, d.view = wire.NewBackBuffer(size), nil
	}
	cab.Repaint(d.buffer, d.view, view, l)
	d.view = view
	return d.buffer.Layer()
}
