package ui

import (
	"image"

	"ssharcade/games/screen"
	"ssharcade/games/sketch"
	"ssharcade/games/sketch/internal/picture"
)

// A geometry is where everything goes at one size. The first row has the word and
// the clock, and the last the prompt or the palette.
type geometry struct {
	w, h                int
	paper, scores, feed image.Rectangle
	framed              bool
}

// geometries has the largest paper first. There are few, so that viewers share layers.
var geometries = []geometry{
	wide(60, 48), wide(48, 36), wide(42, 34), wide(36, 32), wide(33, 26), wide(30, 28), wide(27, 26),
	wide(24, 26), tall(24, 14), wide(21, 24), tall(21, 12), wide(19, 22), tall(18, 14), wide(17, 20), tall(18, 5),
	tall(15, 14), wide(15, 20), tall(15, 5), tall(12, 14), wide(12, 20), tall(12, 7), tall(12, 3), wide(9, 20), tall(12, 1),
	{w: screen.SmallWidth, h: screen.SmallHeight, paper: box(0, 1, 33, 10), scores: box(34, 1, 6, 10), feed: box(0, 11, screen.SmallWidth, 1)},
}

func box(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func part(c *screen.Canvas, r image.Rectangle) *screen.Canvas {
	return c.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

// columns returns the width of a picture so many rows high. A cell is two square pixels.
func columns(rows int) int { return (2*rows*picture.Width + picture.Height/2) / picture.Height }

func scaleOf(cells image.Rectangle) picture.Scale {
	return picture.Scale{X: cells.Dx(), Y: 2 * cells.Dy()}
}

// wide has the scores and guesses beside a framed paper.
func wide(rows, side int) geometry {
	left, scores := columns(rows)+3, rows/2+1
	return geometry{
		w: left + side, h: rows + 4, framed: true, paper: box(1, 2, columns(rows), rows),
		scores: box(left, 0, side, scores), feed: box(left, scores+1, side, rows+3-scores),
	}
}

// tall has them below the paper, as on a phone.
func tall(rows, below int) geometry {
	w := columns(rows)
	g := geometry{w: w, h: rows + below + 2, paper: box(0, 1, w, rows), feed: box(0, rows+1, w, below)}
	if below >= 5 {
		g.scores, g.feed = box(0, rows+1, w*2/5, below), box(w*2/5+2, rows+1, w-w*2/5-2, below)
	}
	return g
}

// A variant is an index of geometries, shifted past these flags.
const (
	noColour = 1 << iota
	showsGallery
	flagBits = iota
)

func geometryOf(variant int) *geometry { return &geometries[variant>>flagBits] }

func layoutOf(s screen.Scene) screen.Layout {
	var l screen.Layout
	for i, g := range geometries {
		if l = (screen.Layout{Width: g.w, Height: g.h, Variant: i << flagBits}); s.Fits(l) {
			break
		}
	}
	if s.Settings.NoColour {
		l.Variant |= noColour
	}
	v := s.View.(*sketch.View)
	if v.Step == sketch.Over {
		l.Variant |= showsGallery
		_, l.ResultArea = geometryOf(l.Variant).gallery()
		l.Result = l.ResultArea.Min.Add(l.ResultArea.Max).Div(2)
	}
	l.Prompt = v.Step != sketch.Over && s.Seat >= 0 && s.Seat != v.DrawerSeat
	return l
}

// gallery divides the table between the drawings and the result's card.
func (g *geometry) gallery() (wall, card image.Rectangle) {
	if g.w >= 3*screen.ResultWidth {
		w := g.w - screen.ResultWidth
		return box(0, 0, w, g.h), box(w, 0, screen.ResultWidth, g.h)
	}
	h := g.h - max(5, g.h*2/5)
	return box(0, 0, g.w, h), box(0, h, g.w, g.h-h)
}

// hang returns a place on a wall for each of n pictures, as large as they can be
// with so many rows free below each.
func hang(wall image.Rectangle, n, captionRows int) []image.Rectangle {
	across, rows := 1, 0
	for try := 1; try <= n; try++ {
		down := (n + try - 1) / try
		if fits := min(wall.Dy()/down-captionRows, (wall.Dx()/try-1)*picture.Height/(2*picture.Width)); fits > rows || fits == rows && n%try == 0 {
			across, rows = try, fits
		}
	}
	places, down := make([]image.Rectangle, n), (n+across-1)/across
	pitch := image.Pt(min(columns(rows)+3, wall.Dx()/across), rows+captionRows)
	for i := range places {
		inRow := min(across, n-i/across*across)
		x := (wall.Dx()-inRow*pitch.X+pitch.X-columns(rows))/2 + i%across*pitch.X
		places[i] = box(x, (wall.Dy()-down*pitch.Y)/2+i/across*pitch.Y, columns(rows), rows).Add(wall.Min)
	}
	return places
}
