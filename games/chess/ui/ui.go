// Package ui draws chess and turns keys into its moves.
package ui

import (
	"fmt"
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/chess"
	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// Cabinet is chess's place in the arcade.
var Cabinet = screen.Cabinet{
	Game:     chess.Game,
	Accent:   screen.Orange,
	Art:      drawArt,
	NewTable: newTable,
}

func drawArt(c *screen.Canvas) {
	picture := newPixels(screen.ArtWidth, screen.ArtHeight)
	largeSprites.paint(picture, 0, 1, board.King, screen.Grey)
	largeSprites.paint(picture, 9, 1, board.Knight, screen.Orange)
	picture.draw(c)
}

// A table is one viewer's state.
type table struct {
	// cursor counts from the viewer's top left. It is shown once it has been used.
	cursor   image.Point
	pointing bool
	// hand holds the square of the piece that is picked up, and moves its moves.
	hand  board.Set
	moves []board.Move
	typed *screen.Field
	// dragged is the hand while the mouse's button is down. regrasped is set if the
	// piece was in hand before that.
	dragged   board.Set
	regrasped bool

	// flipped puts the other side at the bottom.
	flipped bool
	// studying is set where the viewer tries moves in a replay, with nobody to offer anything to.
	studying bool

	onButtons bool
	button    int
	question  *question

	// remark is a refusal or the like. It stays until the next key or move.
	remark string
	seen   *match.View
}

func newTable() screen.Table {
	const longestMove = 32
	return &table{cursor: image.Pt(4, 6), typed: screen.NewField(longestMove)}
}

func (*table) Layout(s screen.Scene) screen.Layout {
	_, layout := lookFor(s)
	return layout
}

func (t *table) Refused(_, reason string, s screen.Scene) {
	t.follow(s.View.(*match.View), s.Seat)
	t.remark = reason
}

// follow brings the table up to date with a new view.
func (t *table) follow(v *match.View, me game.Seat) {
	was := t.seen
	if t.seen = v; was == v || was == nil || me == game.Watcher {
		return
	}
	t.remark = ""
	if was.Offer != nil && was.Offer.Seat == me && v.Offer == nil && len(v.Plies) >= len(was.Plies) {
		t.remark = fmt.Sprintf("The %s was declined.", was.Offer.Of)
	}
	if was.Asks(me) != v.Asks(me) && t.question == nil { // The buttons have changed under the player's finger.
		t.ask(nil)
	}
	t.pickUp(t.hand, v, me)
}

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	if !s.Earlier {
		t.follow(s.View.(*match.View), s.Seat)
	}
	v := atNote(s)
	s.View, t.studying = v, s.Viewer != ""
	l, layout := lookFor(s)
	d := diagram{look: l, position: &v.Game.Position, bottom: t.bottom(v, s.Seat)}
	if s.Seat == game.Watcher && strings.EqualFold(s.Viewer, v.Name(board.Black)) {
		d.bottom = d.bottom.Other()
	}
	d.highlight(v, s.Note)
	if s.Seat != game.Watcher && !v.Over() && !s.Earlier {
		t.point(&d)
	}
	if l.upright() {
		return t.drawUpright(c, &d, s)
	}
	d.draw(c)

	top, gap := layout.Height-consoleRows, min(l.panel/14, 2)
	t.drawConsole(c.Sub(0, top, layout.Width, consoleRows), s)
	return drawPanel(c.Sub(l.boardWidth()+gap, 0, l.panel-gap, top), l, s, d.bottom)
}

// drawUpright stacks the table, and returns how soon a clock will look different.
func (t *table) drawUpright(c *screen.Canvas, d *diagram, s screen.Scene) time.Duration {
	w, h := c.Size()
	y := 0
	next := func(rows int) *screen.Canvas {
		y += rows
		return c.Sub(0, y-rows, w, rows)
	}
	above := drawPlayer(next(playerRows), d.look, s, d.bottom.Other())
	d.draw(next(d.rows() + 1))
	below := drawPlayer(next(playerRows), d.look, s, d.bottom)
	if s.View.(*match.View).Over() && s.Viewer == "" { // Except in a replay, the result covers the rest.
		return 0
	}
	t.drawConsole(next(consoleRows), s)
	drawRecord(next(h-y), s, d.bottom)
	return max(above, below)
}

// bottom returns the side whose first rank is nearest to the viewer.
func (t *table) bottom(v *match.View, me game.Seat) board.Colour {
	if t.flipped {
		return v.ColourOf(me).Other()
	}
	return v.ColourOf(me)
}

// flipKey turns the board round, as typing flipWord does. No move begins with it.
const flipKey, flipWord = "z", "flip"

var flipHint = screen.Hint{Key: flipKey, Does: flipWord}

// flip leaves the cursor on its square.
func (t *table) flip() { t.flipped, t.cursor = !t.flipped, image.Pt(7, 7).Sub(t.cursor) }

// Watch is part of [screen.Spectator].
func (t *table) Watch(key tea.KeyPressMsg, _ screen.Scene) (used bool) {
	if used = key.String() == flipKey; used {
		t.flip()
	}
	return used
}

// WatchHints is part of [screen.Spectator].
func (*table) WatchHints(screen.Scene) []screen.Hint { return []screen.Hint{flipHint} }

// atNote returns the scene's view, but without a premove that was played in
// answer to the move that its note is about.
func atNote(s screen.Scene) *match.View {
	v := s.View.(*match.View)
	if ply := len(v.Plies) - 2; s.Note != nil && ply >= 0 && ply < len(s.Review) && s.Review[ply] == *s.Note {
		return v.Rewound(ply + 1)
	}
	return v
}

func ends(m board.Move) board.Set { return m.From().Set() | m.To().Set() }

// highlight marks the last move, check, a premove and the review's better move.
func (d *diagram) highlight(v *match.View, note *game.Note) {
	if len(v.Plies) > 0 {
		last := &v.Plies[len(v.Plies)-1]
		d.highlights = append(d.highlights, highlight{squares: ends(last.Move), shade: teal, sides: "''"})
		if note != nil {
			if better, err := notation.Parse(&last.Before, note.Better); err == nil {
				d.highlights = append(d.highlights, highlight{squares: ends(better), shade: blue, sides: "++"})
			}
		}
	}
	if v.Check {
		d.highlights = append(d.highlights, highlight{squares: v.Game.Pieces(v.Game.Turn, board.King), shade: redShade, sides: "!!", always: true})
	}
	if v.Planned != 0 {
		d.highlights = append(d.highlights, highlight{squares: ends(v.Planned), shade: violet, sides: "{}"})
	}
}

// point marks the piece in hand, where it can go, and the cursor.
func (t *table) point(d *diagram) {
	if t.hand != 0 {
		for _, m := range t.moves {
			d.targets |= m.To().Set()
		}
		d.highlights = append(d.highlights,
			highlight{squares: t.hand, shade: green, sides: "()", always: true},
			highlight{squares: d.targets & d.position.Occupied(), shade: green, sides: "**", always: true})
	}
	if t.pointing && !t.onButtons {
		cursor := highlight{squares: t.pointed(d.bottom).Set(), shade: blue, sides: "[]", always: true}
		if cursor.squares&(t.hand|d.targets) != 0 {
			cursor.shade = green
		}
		d.highlights = append(d.highlights, cursor)
	}
}
