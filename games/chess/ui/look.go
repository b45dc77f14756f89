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
	// panel is the width of the part beside the board.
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

func (l look) boardWidth() int { return labelWidth + 8*l.square.X }

func (l look) layout(variant int) screen.Layout {
	height := max(l.rows()+1+consoleRows, screen.SmallHeight)
	width := l.boardWidth() + l.panel
	// The result covers the list of moves or, if that is too narrow, the bottom rows.
	const leastRows = 5
	area := image.Rect(l.boardWidth(), playerRows, width, height-consoleRows-playerRows)
	if l.panel < screen.ResultWidth {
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
		if layout = l.layout(i); s.Fits(layout) {
			break
		}
	}
	return l, layout
}
