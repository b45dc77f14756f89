package connect4

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/connect4/internal/solver"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

func startTry(t *testing.T, p game.Puzzle) (game.State, func(move string) *View) {
	t.Helper()
	s, err := Game.New(p.Setup(Game, 0, game.Player{Name: "ada"}))
	if err != nil {
		t.Fatal(err)
	}
	return s, func(move string) *View {
		t.Helper()
		if err := s.Apply(game.Event{Kind: game.Act, Text: move}); err != nil {
			t.Fatal(err)
		}
		return s.View(0).(*View)
	}
}

// The solver shares no search with the puzzles' maker.
func TestAYearOfPuzzlesIsProved(t *testing.T) {
	days := uint64(366)
	if testing.Short() {
		days = 20
	}
	prover, seen := solver.New(solver.Small), map[string]bool{}
	// winning lists the columns that the solver says win within n moves.
	winning := func(b board.Board, n int) (columns []int) {
		for _, c := range centreFirst {
			if b.Playable()&b.Column(c) == 0 {
				continue
			}
			if found, _ := prover.Reach(budget.New(context.Background(), 1<<40), b, []int{c}, 22-b.Coins()/2-n); found == c {
				columns = append(columns, c+1)
			}
		}
		return columns
	}
	for seed := range days {
		p := daily.Make(seed)
		s, play := startTry(t, p)
		v := s.View(0).(*View)
		if v.WinIn < 3 || seen[p.Data] || len(winning(v.board(), v.WinIn)) != 1 || len(winning(v.board(), v.WinIn-1)) != 0 {
			t.Fatalf("%q is not a new puzzle with one solution of that length", p.Data)
		}
		seen[p.Data] = true
		for !v.Over() {
			v = play(fmt.Sprint(winning(v.board(), v.MovesLeft())[0]))
		}
		if s.Status().Scores[0] != 1 || v.MovesLeft() != 0 {
			t.Fatalf("%q ended as %+v: the defence must lose, and no sooner than it has to", p.Data, v)
		}
	}
}

func TestAWrongMoveMissesThePuzzle(t *testing.T) {
	s, play := startTry(t, puzzle(2, "4455"))
	play("1")
	if v := play("3"); v.End != OutOfMoves || s.Status().Ranks[0] != 2 || !slices.Equal(trace(v), []string{"○ ○"}) {
		t.Errorf("it ended as %+v, with the trace %q", v, trace(v))
	}
	_, play = startTry(t, puzzle(2, "4455"))
	play("3")
	if v := play("1"); !slices.Equal(trace(v), []string{"● ○"}) {
		t.Errorf("a right move and a wrong one have the trace %q", trace(v))
	}
}

func TestAPuzzleIsExportedAndNotReviewed(t *testing.T) {
	replay := game.Replay{Version: version, Setup: puzzle(2, "4455").Setup(Game, 0, game.Player{Name: "ada"})}
	if line, err := export(game.Report{Replay: replay}); line != "4455\n" || err != nil {
		t.Errorf("it is exported as %q, %v", line, err)
	}
	if notes := review(context.Background(), replay); notes != nil {
		t.Errorf("it has the notes %v", notes)
	}
}

func BenchmarkMakePuzzle(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		daily.Make(seed)
	}
}
