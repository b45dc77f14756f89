package main

import (
	"strings"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// chess has ada beat bo with the moves of Morphy's game at the opera, of 1858.
func (t *tour) chess() {
	const (
		moves = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 " +
			"O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
		largeWidth, largeHeight = 120, 40
	)
	ada := t.ada
	ada.command("challenge bo chess clock=3+2")
	ada.WaitFor("bo")
	t.bo.Must("accept")
	for i, move := range strings.Fields(moves) {
		if i%2 == 1 {
			t.bo.Must("do " + move)
			continue
		}
		ada.WaitFor("Your turn")
		if move == "Nxb5" {
			ada.press(left, left, up, enter, left, up, up)
			ada.inspect("chess-play")
			ada.Resize(largeWidth, largeHeight)
			ada.shoot("chess-large")
			ada.Resize(t.playWindow().X, t.playWindow().Y)
			ada.press(esc)
		}
		ada.press(move, enter)
		t.bo.WaitRoom(func(r arcadetest.Room) bool {
			return len(arcadetest.Decode[struct{ Moves []string }](t, r.View).Moves) > i
		})
	}
	ada.WaitFor("YOU WIN")
	time.Sleep(keyGuard)
	ada.inspect("chess-win")
	ada.press("v")
	ada.WaitFor("ada: ")
	ada.WaitGone("So far")
	ada.press(end, "p")
	ada.shoot("chess-review", "paused")
	ada.press("e")
	ada.inspect("chess-export", "[Event")
	ada.press(esc, esc)
	ada.leave()
	t.bo.Must("leave")
}
