package ui

import (
	"image"

	"ssharcade/games/screen"
)

// A look is one way to draw the table.
type look struct {
	// square is the size of one square, in cells.
	square image.Point
	// sprites is nil where a piece is one character.
	sprites spriteSheet
	// panel is the width of the part beside the board. With none, the look is upright.
	panel int
	// letters is set where figurines and half blocks cannot be used, and mono
	// where there is no colour either.
	letters, mono bool
}

// looks runs from the largest to the smallest. A Layout's Variant indexes it.
var looks = []look{
	{square: image.Pt(9, 4), sprites: largeSprites, panel: screen.ResultWidth},
	{square: image.Pt(7, 3), sprites: smallSprites, panel: screen.ResultWidth},
	{square: image.Pt(5, 2), panel: screen.ResultWidth},
	{square: image.Pt(5, 2), panel: 14},
	{square: image.Pt(5, 2)},
	{square: image.Pt(3, 1), panel: screen.ResultWidth},
	{square: image.Pt(3, 1), panel: 14},
}

// consoleRows is the height of the part under the board.
const consoleRows = 2

func (l look) centred() bool { return l.square.Y == 2 && !l.letters }

// rows returns the height of the squares.
func (l look) rows() int {
	if l.centred() {
		return 8*l.square.Y + 1
	}
	return 8 * l.square.Y
}

// upright reports whether the look is for a phone: the board takes the whole width
// between the players, and the console and the moves are beneath.
func (l look) upright() bool { return l.panel == 0 }

// uprightRows returns the height of all but the moves in an upright look.
func (l look) uprightRows() int { return l.rows() + 1 + 2*playerRows + consoleRows }

// labelWidth returns the room for the ranks' numbers, left of the squares.
func (l look) labelWidth() int {
	if l.upright() {
		return 0
	}
	return 2
}

func (l look) boardWidth() int { return l.labelWidth() + 8*l.square.X }

// narrow reports whether the result covers the console, for want of room beside the board.
func (l look) narrow() bool { return l.panel < screen.ResultWidth }

func (l look) layout(variant int, space image.Point) screen.Layout {
	height := max(l.rows()+1+consoleRows, screen.SmallHeight)
	width := l.boardWidth() + l.panel
	// The result covers the list of moves or, if that is too narrow, the bottom rows.
	const leastRows, mostMoves = 5, 8
	area := image.Rect(l.boardWidth(), playerRows, width, height-consoleRows-playerRows)
	switch {
	case l.upright():
		height = max(l.uprightRows(), min(space.Y, l.uprightRows()+mostMoves))
		area = image.Rect(0, min(l.uprightRows()-consoleRows, height-leastRows), width, height)
	case l.narrow():
		area = image.Rect(0, height-leastRows, screen.ResultWidth, height)
	}
	return screen.Layout{
		Width: width, Height: height, Variant: variant, Prompt: true,
		Result: area.Min.Add(area.Size().Div(2)), ResultArea: area,
	}
}

// lookFor returns the largest look that fits a scene, and its layout.
func lookFor(s screen.Scene) (l look, layout screen.Layout) {
	letters := s.Settings.ASCII || s.Settings.NoColour || s.Settings.Patterns
	for i := range looks {
		l = looks[i]
		if l.letters, l.mono = letters, s.Settings.NoColour; letters {
			l.sprites = nil
		}
		if layout = l.layout(i, s.Space); s.Fits(layout) {
			break
		}
	}
	return l, layout
}
