package ui

import (
	"image"

	"ssharcade/games/guess"
	"ssharcade/games/screen"
)

// A codePlan says where everything goes in a round of codes. Under a headline, the
// guesses are on the left. On the right are the grid of digits that each place can
// hold, the players and the latest messages.
type codePlan struct {
	size image.Point
	// tile is the room for one digit of a guess, and key for one of the grid.
	tile, key           image.Point
	tileScale, keyScale int
	guesses, grid       image.Rectangle
	players, news       image.Rectangle
	// reveal and result take the place of all on the right at the end.
	reveal, result image.Rectangle
	// folded is set if there is no room for boxes, the words of a clue or the news.
	folded bool
}

// clueWidth is the room for the words of a clue, and its margins.
const clueWidth = len(" 1 exact, 2 near ")

var foldedCodePlan = codePlan{
	size: image.Pt(screen.SmallWidth, screen.SmallHeight), folded: true,
	tile: image.Pt(2, 1), key: image.Pt(2, 1), tileScale: textScale, keyScale: textScale,
	guesses: rect(0, 1, 16, guess.MaxCodeGuesses), grid: rect(17, 2, 23, 7),
	players: rect(1, 10, screen.SmallWidth-1, 3),
	reveal:  rect(0, 1, screen.SmallWidth, 6),
	result:  rect(0, 7, screen.SmallWidth, 6),
}

// uprightCodePlan is for a phone, and puts a larger grid beneath the guesses.
var uprightCodePlan = codePlan{
	size: image.Pt(screen.SmallWidth, guess.MaxCodeGuesses+17), folded: true,
	tile: image.Pt(4, 1), key: image.Pt(3, 2), tileScale: textScale, keyScale: textScale,
	guesses: rect(8, 2, 24, guess.MaxCodeGuesses), grid: rect(0, guess.MaxCodeGuesses+3, screen.SmallWidth, 11),
	players: rect(1, guess.MaxCodeGuesses+14, screen.SmallWidth-1, 3),
	reveal:  rect(0, 2, screen.SmallWidth, 8),
	result:  rect(0, 11, screen.SmallWidth, 13),
}

func newCodePlan(tile image.Point, tileScale int, key image.Point, keyScale int) codePlan {
	p := codePlan{tile: tile, key: key, tileScale: tileScale, keyScale: keyScale}
	p.guesses = rect(0, 2, 4+guess.CodeLength*tile.X+clueWidth, 2+guess.MaxCodeGuesses*tile.Y)
	p.grid = rect(p.guesses.Max.X+1, 2, max(6+10*key.X, screen.ResultWidth+3), 4+guess.CodeLength*key.Y)
	p.size = image.Pt(p.grid.Max.X, p.guesses.Max.Y)
	p.players = rect(p.grid.Min.X, p.grid.Max.Y, p.grid.Dx(), 5)
	p.news = image.Rect(p.grid.Min.X, p.players.Max.Y, p.size.X, p.size.Y)
	p.reveal = rect(p.grid.Min.X, 2, p.grid.Dx(), 8)
	p.result = image.Rect(p.grid.Min.X, p.reveal.Max.Y, p.size.X, min(p.size.Y, p.reveal.Max.Y+12))
	return p
}

// codePlans runs from the largest to the smallest.
var codePlans = []codePlan{
	newCodePlan(image.Pt(16, 11), 2, image.Pt(10, 7), 1),
	newCodePlan(image.Pt(9, 6), 1, image.Pt(5, 4), halfScale),
	newCodePlan(image.Pt(5, 4), halfScale, image.Pt(5, 3), textScale),
	newCodePlan(image.Pt(4, 2), textScale, image.Pt(3, 1), textScale),
	uprightCodePlan,
	foldedCodePlan,
}

func codePlanFor(s screen.Scene) (p codePlan) {
	for _, p = range codePlans {
		halves := p.tileScale == halfScale || p.keyScale == halfScale // ASCII has no likeness of them.
		if s.Fits(screen.Layout{Width: p.size.X, Height: p.size.Y}) && (!halves || !s.Settings.ASCII) {
			break
		}
	}
	return p
}

func (*codeTable) Layout(s screen.Scene) screen.Layout {
	p := codePlanFor(s)
	return layoutOf(p.size, p.result)
}
