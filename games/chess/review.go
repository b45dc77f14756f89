package chess

import (
	"context"
	"fmt"
	"math"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/chess/internal/player"
	"ssharcade/games/chess/internal/search"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

const (
	// A move is a mistake or a blunder if it gives up this much lead. From a level
	// position, that is a little over one pawn, or over two.
	mistake, blunder = 20, 38
	// better is the lead from which a side counts as standing better.
	better = 15

	reviewDepth, reviewNodes = 12, 6_000_000
)

// lead turns a score into a number from -100 to 100, on which a pawn counts for
// less the more one side is already ahead.
func lead(s search.Score) int { return int(math.Round(100 * math.Tanh(float64(s)/550))) }

// review returns a note for each ply, in order, and then one on the whole game.
func review(ctx context.Context, r game.Replay) []game.Note {
	v, err := finalView(r)
	if err == nil && v.MateIn > 0 {
		return reviewTry(v)
	}
	if err != nil || len(v.Plies) == 0 {
		return nil
	}
	found := judgeAll(budget.New(ctx, reviewNodes), v)
	if found == nil {
		return []game.Note{{Event: game.WholeMatch, Text: "There was no time to review this game."}}
	}
	notes := make([]game.Note, len(v.Plies))
	for i := range notes {
		notes[i] = noteOn(v, i, found[i], found[i+1])
	}
	return append(notes, game.Note{Event: game.WholeMatch, Text: whoStoodBetter(v, notes)})
}

// judgeAll searches every position of the game, deeper with each round, and
// returns the last round that it finished. It works back from the end, so that
// the table brings what happened later to bear on what came before.
func judgeAll(b *budget.Budget, v *match.View) (finished []search.Result) {
	s := &search.Searcher{Style: search.Style{Table: player.Table()}}
	for s.Depth = 1; s.Depth <= reviewDepth; s.Depth++ {
		round := make([]search.Result, len(v.Plies)+1)
		for i := len(v.Plies); i >= 0; i-- {
			if g := v.GameAt(i); g.End() == "" || g.End() == board.Checkmate {
				round[i] = s.Run(b, &g)
			}
			if b.Spent() {
				return finished
			}
		}
		finished = round
	}
	return finished
}

// noteOn grades ply i, given what was found before and after it.
func noteOn(v *match.View, i int, before, after search.Result) game.Note {
	ply := &v.Plies[i]
	note := game.Note{Event: ply.Event, Lead: lead(after.Score)}
	if ply.Before.Turn == board.White {
		note.Lead = -note.Lead
	}
	loss, fault := lead(before.Score)+lead(after.Score), "mistake"
	if ply.Move == before.Move || loss < mistake {
		return note
	}
	if note.Mark = "?"; loss >= blunder {
		note.Mark, fault = "??", "blunder"
	}
	note.Better = notation.SAN(&ply.Before, before.Move)
	advice := note.Better + " was better"
	if moves, ok := before.Score.Mate(); ok && moves > 0 {
		advice = fmt.Sprintf("%s mates in %d", note.Better, moves)
	}
	note.Text = fmt.Sprintf("%s %s is a %s: %s.", notation.Number(&ply.Before), v.SAN[i], fault, advice)
	if position := ply.Before.After(ply.Move); after.Move != 0 && after.Score > 0 {
		note.Text += fmt.Sprintf(" It allows %s.", notation.SAN(&position, after.Move))
	}
	return note
}

func whoStoodBetter(v *match.View, notes []game.Note) string {
	var plies [2]int
	for _, n := range notes {
		if n.Lead >= better {
			plies[board.White]++
		} else if n.Lead <= -better {
			plies[board.Black]++
		}
	}
	share := func(c board.Colour) int { return (100*plies[c] + len(notes) - 1) / len(notes) }
	ahead := board.White
	if plies[board.Black] > plies[board.White] {
		ahead = board.Black
	}
	switch {
	case plies[ahead] == 0:
		return "The game was level throughout."
	case plies[ahead.Other()] == 0:
		return fmt.Sprintf("%s stood better for %d%% of the game.", v.Name(ahead), share(ahead))
	}
	return fmt.Sprintf("%s stood better for %d%% of the game, %s for %d%%.", v.Name(ahead), share(ahead), v.Name(ahead.Other()), share(ahead.Other()))
}
