package main

import (
	"math"
	"slices"
)

// silhouettes holds the chess pieces, from king to pawn as Unicode orders them.
var silhouettes = func() []shape {
	foot := slab(-4.5, 4.5, 4.5, 6.5)
	return []shape{
		union(slab(-0.8, -8, 0.8, -2), slab(-2.5, -6.5, 2.5, -5), flare(-3, 5, 5, 2.5), foot),
		union(stroke(-4, -5, -2, 2), stroke(0, -7, 0, 2), stroke(4, -5, 2, 2), flare(-1, 3.5, 5, 2.5), foot),
		union(slab(-4, -6, -2, -3), slab(-1, -6, 1, -3), slab(2, -6, 4, -3), slab(-4, -4, 4, -2), slab(-2.7, -2, 2.7, 5), foot),
		union(ball(0, -6.5, 1.2), flare(-6, 0, -2, 3), ball(0, -1, 3.2), slab(-1.5, 0, 1.5, 5), foot),
		union(stroke(0, -7, 0, -4), ball(0.5, -2.5, 3.3), ball(-3, -1, 2), slab(0.5, -2, 4, 5), flare(1, 1, 5, 4), foot),
		union(ball(0, -2, 2.5), flare(-1, 1, 5, 3), slab(-3.5, 4.5, 3.5, 6.5)),
	}
}()

// textStyle follows a pawn, so that no terminal shows an emoji. It draws nothing.
const textStyle = '\ufe0e'

func init() {
	shapes[textStyle] = union()
	for i, s := range silhouettes {
		shapes['♔'+rune(i)], shapes['♚'+rune(i)] = outline(s), s
	}
}

func slab(left, top, right, bottom float64) shape {
	return func(x, y float64) bool { return left <= x && x <= right && top <= y && y <= bottom }
}

func ball(cx, cy, radius float64) shape {
	return func(x, y float64) bool { return math.Hypot(x-cx, y-cy) <= radius }
}

// flare is an upright trapezium, given half its width at its top and at its bottom.
func flare(top, upper, bottom, lower float64) shape {
	return func(x, y float64) bool {
		return top <= y && y <= bottom && math.Abs(x) <= upper+(lower-upper)*(y-top)/(bottom-top)
	}
}

// outline keeps the edge of a shape.
func outline(s shape) shape {
	const weight = 1.4
	return func(x, y float64) bool {
		return s(x, y) && slices.Contains([]bool{s(x-weight, y), s(x+weight, y), s(x, y-weight), s(x, y+weight)}, false)
	}
}
