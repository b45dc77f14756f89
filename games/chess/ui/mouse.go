package ui

import (
	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// firstButton is the region of the first button. Those below it are the squares.
const firstButton = 64

// Point moves by two clicks or by a drag, and presses the buttons.
func (t *table) Point(p screen.Pointer, s screen.Scene) (move string, used bool) {
	v := s.View.(*match.View)
	t.follow(v, s.Seat)
	onSquare, sq := 0 <= p.Region && p.Region < firstButton, board.Square(p.Region)
	switch {
	case p.Action == screen.Press && onSquare:
		move = t.pressSquare(sq, v, s.Seat)
	case p.Action == screen.Press:
		t.remark, t.dragged = "", 0
		t.typed.Set("")
		move = t.press(t.buttons(v, s.Seat)[p.Region-firstButton])
	case t.dragged == 0 || t.dragged != t.hand:
		return "", false
	case p.Action == screen.Drag && onSquare:
		t.cursor, t.pointing = place(sq, t.bottom(v, s.Seat)), true
	case p.Action == screen.Release:
		t.dragged, t.pointing = 0, false
		switch {
		case !onSquare, t.hand.Has(sq) && t.regrasped:
			t.hand = 0
		case !t.hand.Has(sq):
			t.cursor = place(sq, t.bottom(v, s.Seat))
			move = t.touch(v, s.Seat)
		}
	}
	return t.send(move, v, s.Seat), true
}

// pressSquare picks up a piece or moves the one in hand. On any other square it
// cancels a premove.
func (t *table) pressSquare(sq board.Square, v *match.View, me game.Seat) (move string) {
	t.ask(nil)
	t.typed.Set("")
	t.remark, t.cursor, t.pointing = "", place(sq, t.bottom(v, me)), false
	switch t.regrasped = t.hand.Has(sq); {
	case t.regrasped: // It may be about to be dragged, so only the release puts it down.
	case t.hand != 0 || v.Game.Sides[v.ColourOf(me)].Has(sq):
		move = t.touch(v, me)
	case v.Planned != 0:
		move = "cancel"
	}
	t.dragged = t.hand
	return move
}
