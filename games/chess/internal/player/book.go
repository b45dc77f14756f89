package player

import (
	_ "embed"
	"strings"
	"sync"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/notation"
)

//go:embed openings.txt
var openings string

// book holds, by a position's key, the next move of each opening that reaches it.
var book = sync.OnceValue(func() map[uint64][]board.Move {
	moves := map[uint64][]board.Move{}
	for line := range strings.Lines(openings) {
		p := board.Start()
		for san := range strings.FieldsSeq(line) {
			m, err := notation.Parse(&p, san)
			if err != nil {
				panic("openings.txt: " + san + ": " + err.Error())
			}
			moves[p.Key] = append(moves[p.Key], m)
			p.Play(m)
		}
	}
	return moves
})
