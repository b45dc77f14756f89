package screen

import (
	"image"
	"sync"

	"ssharcade/games/game"
)

// A cabinet may draw its shared layer with Board, BoardVariant or Paint. The arcade
// calls only the methods here, which hide the difference.

// HasBoard reports whether the game draws a shared layer.
func (cab Cabinet) HasBoard() bool {
	return cab.Board != nil || cab.BoardVariant != nil || cab.Paint != nil
}

// DrawShared draws as much of the shared layer as a layout shows, on a blank canvas.
func (cab Cabinet) DrawShared(c *Canvas, v game.View, l Layout) {
	switch {
	case l.Camera != Camera{}:
		cab.Paint(viewfinder{c, l.Camera.Part}, nil, v, l.Variant)
		if part := l.Camera.Part; part.Dx() < l.Camera.Board.X {
			c.Sub(0, 0, part.Dx(), part.Dy()).hideCut()
		}
		if l.Camera.Highlight != nil {
			l.Camera.Highlight.Draw(viewfinder{c, l.Camera.Part})
		}
	case cab.Paint != nil:
		cab.Paint(c, nil, v, l.Variant)
	case cab.BoardVariant != nil:
		cab.BoardVariant(c, v, l.Variant)
	case cab.Board != nil:
		cab.Board(c, v)
	}
}

// A Layer is a shared layer that is kept from view to view.
type Layer interface {
	Surface
	// Copy makes the picture that of a canvas of the same size.
	Copy(*Canvas)
}

// LayerSize returns the size of the whole shared layer.
func (l Layout) LayerSize() image.Point {
	if l.Camera != (Camera{}) {
		return l.Camera.Board
	}
	return image.Pt(l.Width, l.Height)
}

// NeedsRepaint reports whether a layer that shows was must be drawn again for now.
// A game that paints never goes back to an earlier [Edition].
func (cab Cabinet) NeedsRepaint(was, now game.View) bool {
	if was != nil && cab.Paint != nil {
		return now.(Edition).Edition() > was.(Edition).Edition()
	}
	return now != was
}

var scratchCanvases = sync.Pool{New: func() any { return NewCanvas(0, 0) }}

// Repaint makes a layer show now. It shows was, or is blank if that is nil.
func (cab Cabinet) Repaint(on Layer, was, now game.View, l Layout) {
	if cab.Paint != nil {
		cab.Paint(on, was, now, l.Variant)
		return
	}
	c := scratchCanvases.Get().(*Canvas)
	defer scratchCanvases.Put(c)
	c.Reset(l.Width, l.Height)
	cab.DrawShared(c, now, l)
	on.Copy(c)
}
