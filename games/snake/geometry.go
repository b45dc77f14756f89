package snake

import (
	"fmt"
	"image"
	"strings"
)

// The size of the box, which is the board that fits in a window, in cells.
const (
	Width  = 30
	Height = 19
)

// A Point is a cell's column and row, counted from 0 at the top left.
type Point [2]int16

// Pt returns the cell in column x of row y.
func Pt(x, y int) Point { return Point{int16(x), int16(y)} }

// XY returns the column and the row.
func (p Point) XY() (x, y int) { return int(p[0]), int(p[1]) }

// move returns the point n cells from p in direction d.
func (p Point) move(d Direction, n int) Point {
	x, y := p.XY()
	return Pt(x+n*[...]int{0, 1, 0, -1}[d], y+n*[...]int{-1, 0, 1, 0}[d])
}

// distance returns the number of steps from p to q on an empty board.
func (p Point) distance(q Point) int {
	dx, dy := int(p[0]-q[0]), int(p[1]-q[1])
	return max(dx, -dx) + max(dy, -dy)
}

// around returns the cells within dx columns and dy rows of p.
func (p Point) around(dx, dy int) image.Rectangle {
	x, y := p.XY()
	return image.Rect(x-dx, y-dy, x+dx+1, y+dy+1)
}

// A Direction is a way to face.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// String returns the move that steers in direction d.
func (d Direction) String() string { return [...]string{"up", "right", "down", "left"}[d] }

// MarshalText writes d as its move.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d Direction) opposite() Direction { return (d + 2) % 4 }

// choices returns where a snake that faces d can go, straight on first.
func (d Direction) choices() [3]Direction { return [3]Direction{d, (d + 1) % 4, (d + 3) % 4} }

// parseDirection reads a move. Single letters are not moves, because "d" and
// "l" mean one thing as keys and another as initials.
func parseDirection(move string) (Direction, error) {
	word := strings.ToLower(strings.TrimSpace(move))
	for _, verb := range [...]string{"go ", "turn ", "move "} {
		word = strings.TrimSpace(strings.TrimPrefix(word, verb))
	}
	switch word {
	case "up", "north", "↑":
		return Up, nil
	case "right", "east", "→":
		return Right, nil
	case "down", "south", "↓":
		return Down, nil
	case "left", "west", "←":
		return Left, nil
	}
	return 0, fmt.Errorf("%q is not a direction: use up, down, left or right", move)
}
