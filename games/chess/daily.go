package chess

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/mate"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
	"ssharcade/games/internal/duel"
)

var daily = &game.Daily{
	Make:     func(seed uint64) game.Puzzle { return match.Set(mate.Find(seed)) },
	Practice: func(seed uint64, level int) game.Puzzle { return match.Set(mate.FindIn(seed, 1+level/3)) },
	Verdict:  duel.Verdict,
	Trace:    trace,
}

// rightMoves counts the moves with which the player of a try kept the mate.
func rightMoves(v *match.View) (n int) {
	for 2*n < len(v.Plies) && slices.Contains(mate.Keys(&v.Plies[2*n].Before, v.MateIn-n), v.Plies[2*n].Move) {
		n++
	}
	return n
}

// trace has a full mark for each right move.
func trace(view game.View) []string {
	v := view.(*match.View)
	right := rightMoves(v)
	return []string{strings.TrimSpace(strings.Repeat("● ", right) + strings.Repeat("○ ", v.MateIn-right))}
}

// reviewTry shows how to mate from where the player went wrong or gave up. The
// engine's grades would not do: a move that misses the mate may still win.
func reviewTry(v *match.View) []game.Note {
	if v.Solved() {
		return []game.Note{{Event: game.WholeMatch, Text: "Every move was right."}}
	}
	right := rightMoves(v)
	p := v.GameAt(2 * right).Position
	number, line := notation.Number(&p), []string{}
	for left := v.MateIn - right; ; left-- {
		key := mate.Keys(&p, left)[0] // The puzzle is proved, and each right move has kept it so.
		line = append(line, notation.SAN(&p, key))
		if p.Play(key); len(p.Legal()) == 0 {
			break
		}
		reply := mate.Defence(&p, left-1)
		line = append(line, notation.SAN(&p, reply))
		p.Play(reply)
	}
	return []game.Note{{Event: game.WholeMatch, Text: fmt.Sprintf("Solution: %s %s", number, strings.Join(line, " "))}}
}
