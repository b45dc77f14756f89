package chess

import (
	"fmt"
	"strings"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
)

func sheet(l game.Listener) game.Sheet {
	v := l.View.(*match.View)
	var score []string
	for i, ply := range v.Plies {
		if i == 0 || ply.Before.Turn == board.White {
			score = append(score, notation.Number(&ply.Before))
		}
		score = append(score, v.SAN[i])
	}
	s := game.Sheet{Diagram: diagram(v, v.ColourOf(l.Seat)), Moves: v.SAN, Score: strings.Join(score, " ")}
	if v.Offer != nil {
		s.Offer, s.OfferedBy = string(v.Offer.Of), v.Offer.Seat
	}
	return s
}

// diagram draws the board with one side at the bottom, and White in capitals as in FEN.
func diagram(v *match.View, bottom board.Colour) (lines []string) {
	flip := 7 * int(bottom)
	for y := range 8 {
		rank := (7 - y) ^ flip
		line := fmt.Sprint(rank+1, " |")
		for x := range 8 {
			switch sq := board.At(x^flip, rank); {
			case v.Game.Kind(sq) == board.None:
				line += " ."
			case v.Game.Colour(sq) == board.White:
				line += " " + v.Game.Kind(sq).Letter()
			default:
				line += " " + strings.ToLower(v.Game.Kind(sq).Letter())
			}
		}
		lines = append(lines, line)
	}
	files := [...]string{"    a b c d e f g h", "    h g f e d c b a"}[bottom]
	return append(lines, files, fmt.Sprintf("White (capitals): %s. Black: %s.", v.Name(board.White), v.Name(board.Black)))
}
