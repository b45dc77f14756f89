package snake

import (
	"image"
	"iter"
	"slices"

	"ssharcade/games/game"
)

// A Thing is what lies in a cell.
type Thing uint16

// The things other than snakes. Food, Wreck and Remains can be eaten.
const (
	Nothing Thing = iota
	Wall
	Food
	// Wreck is a snake that has just crashed. It turns into Remains, which rot.
	Wreck
	Remains
	firstSnake
)

func snakeIn(seat game.Seat) Thing { return firstSnake + Thing(seat) }

// Snake returns the seat of the snake that t is part of, if it is one.
func (t Thing) Snake() (seat game.Seat, ok bool) {
	return game.Seat(t) - game.Seat(firstSnake), t >= firstSnake
}

func (t Thing) edible() bool { return t == Food || t == Wreck || t == Remains }
func (t Thing) solid() bool  { return t == Wall || t >= firstSnake }

const tileSide = 8

// tilesFor returns how many tiles cover so many cells in a line.
func tilesFor(cells int) int { return (cells + tileSide - 1) / tileSide }

type tile [tileSide][tileSide]Thing

var emptyTile tile

// A ground is a grid of things, cut into square tiles. Grounds of different
// ticks share the tiles that are the same, so a snapshot copies only what has
// changed, and comparing two pointers tells whether a region has.
type ground struct {
	bounds image.Rectangle
	tiles  []*tile // In reading order,
	across int     // with this many in a row.
}

func (g *ground) tileIndex(x, y int) int { return y/tileSide*g.across + x/tileSide }

// At returns what is in a cell. Everything beyond the edge is Wall.
func (g *ground) At(s Point) Thing {
	x, y := s.XY()
	if !image.Pt(x, y).In(g.bounds) {
		return Wall
	}
	return g.tiles[g.tileIndex(x, y)][y%tileSide][x%tileSide]
}

// differences yields the cells of an area that hold something else in old, a
// ground of the same size. With a nil or zero old, it yields those that hold anything.
func (g *ground) differences(old *ground, area image.Rectangle) iter.Seq2[Point, Thing] {
	area = area.Intersect(g.bounds)
	return func(yield func(Point, Thing) bool) {
		for top := area.Min.Y / tileSide * tileSide; top < area.Max.Y; top += tileSide {
			for left := area.Min.X / tileSide * tileSide; left < area.Max.X; left += tileSide {
				was, is := &emptyTile, g.tiles[g.tileIndex(left, top)]
				if old != nil && old.tiles != nil {
					was = old.tiles[g.tileIndex(left, top)]
				}
				for y := 0; was != is && y < tileSide; y++ {
					if was[y] == is[y] {
						continue
					}
					for x, thing := range &is[y] {
						if p := image.Pt(left+x, top+y); thing != was[y][x] && p.In(area) && !yield(Pt(p.X, p.Y), thing) {
							return
						}
					}
				}
			}
		}
	}
}

// A draft is a ground that can be changed without changing its snapshots.
type draft struct {
	ground
	own []bool // For each tile: whether no snapshot has it.
}

// set puts a thing in a cell, which must be inside.
func (d *draft) set(s Point, t Thing) {
	x, y := s.XY()
	i := d.tileIndex(x, y)
	if !d.own[i] {
		fresh := *d.tiles[i]
		d.tiles[i], d.own[i] = &fresh, true
	}
	d.tiles[i][y%tileSide][x%tileSide] = t
}

func (d *draft) snapshot() ground {
	clear(d.own)
	return ground{d.bounds, slices.Clone(d.tiles), d.across}
}

// resize moves the right and bottom edges, and keeps what is still inside.
func (d *draft) resize(bounds image.Rectangle) {
	old := d.ground
	across := tilesFor(bounds.Dx())
	n := across * tilesFor(bounds.Dy())
	d.ground, d.own = ground{bounds, slices.Repeat([]*tile{&emptyTile}, n), across}, make([]bool, n)
	kept := bounds.Intersect(old.bounds)
	for y := 0; y < kept.Max.Y; y += tileSide {
		for x := 0; x < kept.Max.X; x += tileSide {
			d.tiles[d.tileIndex(x, y)] = old.tiles[old.tileIndex(x, y)]
		}
	}
}
