package main

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// A shape reports whether it covers a point, given in pixels from the middle of
// its cell.
type shape func(x, y float64) bool

// shapes holds the characters that are not taken from the font: those that it
// lacks, and those that have to meet their neighbours exactly.
var shapes = map[rune]shape{
	// Lines are given as the weights of their arms: up, right, down and left.
	'─': arms(0, 1, 0, 1), '│': arms(1, 0, 1, 0), '━': arms(0, 2, 0, 2), '┃': arms(2, 0, 2, 0),
	'┌': arms(0, 1, 1, 0), '┐': arms(0, 0, 1, 1), '└': arms(1, 1, 0, 0), '┘': arms(1, 0, 0, 1),
	'┏': arms(0, 2, 2, 0), '┓': arms(0, 0, 2, 2), '┗': arms(2, 2, 0, 0), '┛': arms(2, 0, 0, 2),
	'├': arms(1, 1, 1, 0), '┤': arms(1, 0, 1, 1), '┬': arms(0, 1, 1, 1), '┴': arms(1, 1, 0, 1),
	'┣': arms(2, 2, 2, 0), '┫': arms(2, 0, 2, 2), '┳': arms(0, 2, 2, 2), '┻': arms(2, 2, 0, 2),
	'┼': arms(1, 1, 1, 1), '┷': arms(1, 2, 0, 2),
	'═': double(0, 1, 0, 1), '║': double(1, 0, 1, 0),
	'╔': double(0, 1, 1, 0), '╗': double(0, 0, 1, 1), '╚': double(1, 1, 0, 0), '╝': double(1, 0, 0, 1),
	'╭': corner(1, 1), '╮': corner(-1, 1), '╰': corner(1, -1), '╯': corner(-1, -1),
	'╌': dashes(2), '┄': dashes(3), '┈': dashes(4),
	'╎': upright(dashes(2)), '┆': upright(dashes(3)), '┊': upright(dashes(4)),
	'╱': stroke(-5, 10, 5, -10), '╲': stroke(-5, -10, 5, 10),

	// Blocks are given as their top two quarters and then their bottom two.
	'█': block("####"), '▀': block("##.."), '▄': block("..##"), '▌': block("#.#."), '▐': block(".#.#"),
	'▘': block("#..."), '▝': block(".#.."), '▖': block("..#."), '▗': block("...#"),
	'▛': block("###."), '▜': block("##.#"), '▙': block("#.##"), '▟': block(".###"),
	'▂': lower(2), '▆': lower(6),
	'░': stipple(1), '▒': stipple(2), '▓': stipple(3),

	'▲': triangle(5.5, 0, -1), '▼': triangle(5.5, 0, 1), '◀': triangle(5.5, -1, 0), '▶': triangle(5.5, 1, 0),
	'▴': triangle(4, 0, -1), '▾': triangle(4, 0, 1), '◂': triangle(4, -1, 0), '▸': triangle(4, 1, 0),
	'●': ring(0, 4.5), '○': ring(3.2, 4.5), '◉': union(ring(3.4, 4.5), ring(0, 2.4)), '◎': union(ring(3.4, 4.5), ring(1.2, 2.2)),
	'◆': diamond(0, 5), '◇': diamond(3.2, 5),
	'★': star(5, 2.3, 5.5), '✦': star(4, 2, 5),
	'✓': union(stroke(-4, 0, -1, 4), stroke(-1, 4, 4, -5)),
	'✕': union(stroke(-4, -4, 4, 4), stroke(-4, 4, 4, -4)), '✗': union(stroke(-3, -5, 4, 4), stroke(-4, 5, 4, -5)),
}

// fill draws s on a cell's mask, sampling each pixel in several places.
func (s shape) fill(mask *image.Alpha) {
	const n = 4
	for y := range cellHeight {
		for x := range cellWidth {
			covered := 0
			for i := range n * n {
				if s(float64(x-cellWidth/2)+(float64(i%n)+0.5)/n, float64(y-cellHeight/2)+(float64(i/n)+0.5)/n) {
					covered++
				}
			}
			mask.SetAlpha(x, y, color.Alpha{max(mask.AlphaAt(x, y).A, uint8(covered*0xff/(n*n)))})
		}
	}
}

func union(parts ...shape) shape {
	return func(x, y float64) bool {
		return slices.ContainsFunc(parts, func(s shape) bool { return s(x, y) })
	}
}

// arms joins the middle to the edges. A weight is half a line's thickness.
func arms(up, right, down, left float64) shape {
	across, along := max(left, right), max(up, down)
	return func(x, y float64) bool {
		return math.Abs(x) < up && y < across || math.Abs(x) < down && y > -across ||
			math.Abs(y) < left && x < along || math.Abs(y) < right && x > -along
	}
}

// double is a thick line with a thin one cut out of it.
func double(up, right, down, left float64) shape {
	outer, inner := arms(3*up, 3*right, 3*down, 3*left), arms(up, right, down, left)
	return func(x, y float64) bool { return outer(x, y) && !inner(x, y) }
}

// corner is a rounded corner whose arms run the way of the signs given.
func corner(signX, signY float64) shape {
	const radius = cellWidth / 2
	return func(x, y float64) bool {
		return math.Abs(math.Hypot(radius-x*signX, max(0, radius-y*signY))-radius) < 1
	}
}

func dashes(n float64) shape {
	return func(x, y float64) bool {
		return math.Abs(y) < 1 && math.Mod((x/cellWidth+0.5)*n, 1) < 0.6
	}
}

// upright turns a line across the cell into one down it.
func upright(s shape) shape {
	return func(x, y float64) bool { return s(y*cellWidth/cellHeight, x) }
}

func stroke(x0, y0, x1, y1 float64) shape {
	dx, dy := x1-x0, y1-y0
	return func(x, y float64) bool {
		nearest := min(1, max(0, ((x-x0)*dx+(y-y0)*dy)/(dx*dx+dy*dy)))
		return math.Hypot(x0+nearest*dx-x, y0+nearest*dy-y) < 0.9
	}
}

func block(quarters string) shape {
	return func(x, y float64) bool {
		return quarters[int(1+x/cellWidth)+2*int(1+y/cellHeight)] == '#'
	}
}

// lower covers so many eighths of the cell, from the bottom.
func lower(eighths float64) shape {
	return func(_, y float64) bool { return y > cellHeight*(0.5-eighths/8) }
}

// stipple covers n pixels in every four.
func stipple(n int) shape {
	order := [2][2]int{{0, 2}, {3, 1}}
	return func(x, y float64) bool { return order[int(y+cellHeight)%2][int(x+cellWidth)%2] < n }
}

// triangle points the way of (dx, dy).
func triangle(size, dx, dy float64) shape {
	return func(x, y float64) bool {
		forward, aside := x*dx+y*dy, x*dy-y*dx
		return forward > -0.7*size && math.Abs(aside) < (0.9*size-forward)*0.55
	}
}

func ring(inner, outer float64) shape {
	return func(x, y float64) bool { r := math.Hypot(x, y); return inner <= r && r < outer }
}

func diamond(inner, outer float64) shape {
	return func(x, y float64) bool { r := math.Abs(x) + math.Abs(y); return inner <= r && r < outer }
}

// star has a point straight up, and notches that reach in to the inner radius.
func star(points, inner, outer float64) shape {
	half := math.Pi / points
	return func(x, y float64) bool {
		// Fold the plane into the wedge between one point and the notch beside it.
		angle, r := math.Abs(math.Remainder(math.Atan2(x, -y), 2*half)), math.Hypot(x, y)
		return r*(outer*math.Sin(angle)+inner*math.Sin(half-angle)) < inner*outer*math.Sin(half)
	}
}
