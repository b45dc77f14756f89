package gametest

import (
	"slices"
	"strings"
	"unicode"

	"ssharcade/games/game"
)

// checkSentences has the match told to everyone who can see it, both as they
// last heard it and as if they had just arrived.
func (tr *trial) checkSentences() {
	n := tr.cabinet.Game.Narrator
	if n == nil {
		return
	}
	heard := map[game.Seat]game.View{}
	for _, seat := range tr.viewers() {
		l := game.Listener{View: tr.state.View(seat), Seat: seat, Now: tr.now}
		board := n.Board(l)
		if len(board) == 0 {
			tr.Fatalf("seat %d is told nothing of the board", seat)
		}
		if again := n.News(l.View, l); len(again) > 0 {
			tr.Fatalf("seat %d is told %q of a view that has not changed", seat, again)
		}
		lines := slices.Concat([]string{n.Moves}, board, n.News(nil, l), n.News(tr.heard[seat], l))
		if n.Clock != nil && n.Clock(l) != "" {
			lines = append(lines, n.Clock(l))
		}
		if s := tr.state.Status(); n.Deadline != nil && slices.Contains(s.Turn, seat) {
			if at := n.Deadline(l); at < s.WakeAt || at != 0 && s.WakeAt == 0 {
				tr.Fatalf("seat %d is told of a deadline at %v, but the game asks to be woken at %v", seat, at, s.WakeAt)
			}
		}
		for _, line := range lines {
			if !isWords(line) {
				tr.Fatalf("seat %d is told %q, which is not one line of plain words", seat, line)
			}
		}
		heard[seat] = l.View
	}
	tr.heard = heard
}

// isWords reports whether a line can be read aloud: it has words, and no control,
// drawing or run of spaces.
func isWords(line string) bool {
	drawn := func(r rune) bool { return !unicode.IsGraphic(r) || r > unicode.MaxASCII && unicode.IsSymbol(r) }
	return strings.ContainsFunc(line, unicode.IsLetter) && !strings.ContainsFunc(line, drawn) &&
		!strings.Contains(line, "  ") && !strings.Contains(line, "%!")
}
