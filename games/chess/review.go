package chess

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/chess/internal/player"
	judge "ssharcade/games/chess/internal/review"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// review returns a note for each ply, in order, and then one on the whole game.
func review(ctx context.Context, r game.Replay) []game.Note {
	v, err := finalView(r)
	if err == nil && v.MateIn > 0 {
		return reviewTry(v)
	}
	if err != nil || len(v.Plies) == 0 {
		return nil
	}
	positions, moves := []board.Game{v.GameAt(0)}, make([]board.Move, len(v.Plies))
	for i := range v.Plies {
		moves[i] = v.Plies[i].Move
		positions = append(positions, positions[i].Then(moves[i]))
	}
	found := judge.New(positions, moves)
	notes := func() []game.Note {
		notes := make([]game.Note, len(v.Plies))
		for i := range notes {
			notes[i] = noteOn(v, found, i)
		}
		return append(notes, game.Note{Event: game.WholeMatch, Text: faults(v, notes, board.White) + " " + faults(v, notes, board.Black)})
	}
	found.Search(ctx, player.Table(), func() { game.Interim(ctx, notes) })
	return notes()
}

// asGood is [game.Study.AsGood].
func asGood(ctx context.Context, tried, best game.View) (good, known bool) {
	if v := tried.(*match.View); v.Over() && v.Game.End() == "" { // It was a resignation.
		return false, true
	}
	return judge.AsGood(ctx, player.Table(), &tried.(*match.View).Game, &best.(*match.View).Game)
}

// noteOn grades ply i.
func noteOn(v *match.View, found *judge.Review, i int) game.Note {
	ply, before, after := &v.Plies[i], found.Best[i], found.Best[i+1]
	note := game.Note{Event: ply.Event, Lead: int(math.Round(100 * judge.Chances(after.Score)))}
	if ply.Before.Turn == board.White {
		note.Lead = -note.Lead
	}
	loss, fault := found.Loss(i), "mistake"
	if loss < judge.Mistake {
		return note
	}
	if note.Mark = "?"; loss >= judge.Blunder {
		note.Mark, fault = "??", "blunder"
	}
	note.Better = notation.SAN(&ply.Before, before.Move)
	advice := note.Better + " was better"
	if moves, ok := before.Score.Mate(); ok && moves > 0 {
		advice = fmt.Sprintf("%s mates in %d", note.Better, moves)
	}
	note.Text = fmt.Sprintf("%s %s is a %s: %s.", notation.Number(&ply.Before), v.SAN[i], fault, advice)
	if after.Move != 0 && after.Score > 0 {
		note.Text += fmt.Sprintf(" It allows %s.", notation.SAN(&found.Positions[i+1].Position, after.Move))
	}
	return note
}

// faults counts the marks of one side, as in "ada: 1 blunder, 2 mistakes."
func faults(v *match.View, notes []game.Note, c board.Colour) string {
	marks := map[string]int{}
	for i, n := range notes {
		if v.Plies[i].Before.Turn == c {
			marks[n.Mark]++
		}
	}
	var counts []string
	if n := marks["??"]; n > 0 {
		counts = append(counts, text.Count(n, "blunder"))
	}
	if n := marks["?"]; n > 0 {
		counts = append(counts, text.Count(n, "mistake"))
	}
	return fmt.Sprintf("%s: %s.", v.Name(c), cmp.Or(strings.Join(counts, ", "), "no mistakes"))
}
