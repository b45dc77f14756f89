// Package picture is Sketch's paper: a grid of inks that never changes once made,
// and that keeps its lines whole at any size at which it is shown.
package picture

import (
	"image"
	"sync"
)

// The size of every picture, in square dots.
const (
	Width  = 160
	Height = 96
)

// Bounds holds every dot.
var Bounds = image.Rect(0, 0, Width, Height)

// An Ink is a colour, or the paper.
type Ink uint8

// The inks. Drawing with Paper rubs out.
const (
	Paper Ink = iota
	Black
	Red
	Orange
	Yellow
	Green
	Blue
	Purple
	Brown
)

// Names has the name of each Ink.
var Names = []string{"white", "black", "red", "orange", "yellow", "green", "blue", "purple", "brown"}

func (i Ink) String() string { return Names[i] }

// A Brush is the radius of a line, in dots.
type Brush int

// The brushes.
const (
	Thin  Brush = 1
	Thick Brush = 5
)

// A dot is an Ink, and the bit spine if it is on the very middle of a line.
type dot uint8

const spine dot = 0x80

func (d dot) ink() Ink { return Ink(d &^ spine) }

// A Picture shares with those that it was made from the rows that are the same.
type Picture struct {
	rows [Height]*[Width]dot

	marshal sync.Once // All who are sent a picture share one encoding.
	json    []byte
}

// Blank has nothing on it.
var Blank = func() *Picture {
	p, row := new(Picture), new([Width]dot)
	for y := range p.rows {
		p.rows[y] = row
	}
	return p
}()

// A draft is a picture in the making, which copies a row when it first changes it.
type draft struct {
	*Picture
	from *Picture
}

func (p *Picture) draft() draft { return draft{&Picture{rows: p.rows}, p} }

func (d draft) set(at image.Point, to dot) {
	if d.rows[at.Y] == d.from.rows[at.Y] {
		row := *d.rows[at.Y]
		d.rows[at.Y] = &row
	}
	d.rows[at.Y][at.X] = to
}

// At returns the ink of a dot within Bounds.
func (p *Picture) At(at image.Point) Ink { return p.rows[at.Y][at.X].ink() }

// Differences counts the dots in which two pictures differ.
func (p *Picture) Differences(q *Picture) (n int) {
	for y, row := range p.rows {
		for x := 0; row != q.rows[y] && x < Width; x++ {
			if row[x] != q.rows[y][x] {
				n++
			}
		}
	}
	return n
}

// Line returns p with an unbroken line through points, which are within Bounds.
func (p *Picture) Line(ink Ink, brush Brush, points ...image.Point) *Picture {
	d, from := p.draft(), points[0]
	for _, to := range points {
		span := to.Sub(from)
		steps := max(span.X, -span.X, span.Y, -span.Y, 1)
		for i := 1; i <= steps; i++ {
			// Half of the divisor is added to round to the nearest dot.
			d.dab(from.Mul(steps).Add(span.Mul(i)).Add(image.Pt(steps/2, steps/2)).Div(steps), ink, int(brush))
		}
		from = to
	}
	return d.Picture
}

func (d draft) dab(centre image.Point, ink Ink, radius int) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			at := centre.Add(image.Pt(x, y))
			if x*x+y*y <= radius*radius+radius && at.In(Bounds) && d.At(at) != ink {
				d.set(at, dot(ink))
			}
		}
	}
	if ink != Paper {
		d.set(centre, dot(ink)|spine)
	}
}

// Fill returns p with ink on the patch of one colour that holds a dot.
func (p *Picture) Fill(ink Ink, start image.Point) *Picture {
	old := p.At(start)
	if old == ink {
		return p
	}
	d := p.draft()
	flood(start, func(at image.Point) bool {
		if d.At(at) != old {
			return false
		}
		d.set(at, dot(ink)|d.rows[at.Y][at.X]&spine)
		return true
	})
	return d.Picture
}

// flood offers take a dot, and the four neighbours of each that it takes.
func flood(start image.Point, take func(image.Point) bool) {
	for todo := []image.Point{start}; len(todo) > 0; {
		at := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; at.In(Bounds) && take(at) {
			todo = append(todo, image.Pt(at.X-1, at.Y), image.Pt(at.X+1, at.Y), image.Pt(at.X, at.Y-1), image.Pt(at.X, at.Y+1))
		}
	}
}
