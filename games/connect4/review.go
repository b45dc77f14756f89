package connect4

import (
	"context"
	"fmt"
	"strconv"

	"ssharcade/games/connect4/internal/lookahead"
	"ssharcade/games/connect4/internal/solver"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

// The least scores of a drawn and of a won position.
const drawn, won = 0, 1

const (
	// hintDepth is how far a review looks ahead for a move to solve first.
	hintDepth = 6
	// polishNodes is how much it spends on making its winning move the quickest.
	polishNodes = 1_000_000
)

// A reviewer looks for the turning point of one finished game. Position i is the
// one before event i: every event is a move, except that the last may be a forfeit.
type reviewer struct {
	solver *solver.Solver
	budget *budget.Budget
	// polish pays for choosing among moves that are proven good enough.
	polish *budget.Budget
	end    *match
}

func review(ctx context.Context, replay game.Replay) []game.Note {
	r := reviewer{budget: budget.New(ctx, budget.Unlimited), polish: budget.New(ctx, polishNodes)}
	if !r.load(replay) {
		return nil
	}
	r.solver = sharedSolver()
	return r.notes()
}

// asGood is [game.Study.AsGood]: any move will do that wins if the best does, and otherwise draws.
func asGood(ctx context.Context, tried, best game.View) (good, known bool) {
	bud := budget.New(ctx, budget.Unlimited)
	reaches := func(view game.View, score int) bool {
		v := view.(*View)
		before := len(best.(*View).Moves) - 1
		if len(v.Moves) == before { // It was a resignation.
			return false
		}
		column, _ := sharedSolver().Reach(bud, v.boardAt(before), []int{v.Moves[before] - 1}, score)
		return column >= 0
	}
	good = reaches(tried, won) || !reaches(best, won) && reaches(tried, drawn)
	return good && !bud.Spent(), !bud.Spent()
}

// load plays the replay, and reports whether it is a game that can be reviewed.
func (r *reviewer) load(replay game.Replay) bool {
	state, _ := playThrough(replay) // One that does not play has no state.
	r.end, _ = state.(*match)       // A puzzle is not reviewed.
	return r.end != nil && r.end.view.Over() && r.end.view.solvable() && len(r.end.view.Moves) > 0
}

// notes works back from the end, where positions are quickest to solve and what
// they prove speeds up the earlier ones.
func (r *reviewer) notes() []game.Note {
	if r.end.view.End == BoardFull {
		return r.missedWin()
	}
	if r.end.view.End != FourInARow {
		if notes, lost := r.forfeit(); !lost {
			return notes
		}
	}
	return r.losingMove()
}

// missedWin finds the last move of a draw that gave up a win.
func (r *reviewer) missedWin() []game.Note {
	for i := len(r.end.view.Moves) - 1; i >= 0; i-- {
		column, ok := r.reach(i, won)
		if !ok {
			return note(i, "", "Nobody missed a win after move %d; there was no time to solve further back.", i+1)
		}
		if column >= 0 {
			better := r.best(i, column)
			return note(i, better, "%s let the win slip with move %d: column %s wins.", r.name(i), i+1, better)
		}
	}
	return nil // The empty board is a win, so no draw gets here.
}

// forfeit comments on a game that was given up, unless it was lost anyway.
func (r *reviewer) forfeit() (notes []game.Note, lost bool) {
	last, v := len(r.end.view.Moves), r.end.view
	loser := v.Players[1-r.end.winner].Name
	winnersTurn, score := v.Mover() == r.end.winner, drawn
	if winnersTurn {
		score = won
	}
	column, ok := r.reach(last, score)
	switch found := column >= 0; {
	case !ok:
		return note(last, "", "%s %s; there was no time to solve the position.", loser, v.Forfeit()), false
	case found == winnersTurn:
		return nil, true
	case winnersTurn:
		return note(last, "", "%s %s, but was not yet lost.", loser, v.Forfeit()), false
	}
	better, outcome := r.rescue(last, column)
	return note(last, better, "%s %s, but column %s %s.", loser, v.Forfeit(), better, outcome), false
}

// losingMove finds the loser's last move from a position that was not lost. The
// game must end in a position that is.
//
// Only the loser's turns need solving: a move by the winner that leaves a won
// position was made in one.
func (r *reviewer) losingMove() []game.Note {
	loser := 1 - r.end.winner
	for i := len(r.end.view.Moves) - 1; i >= 0; i-- {
		if game.Seat(i%2) != loser {
			continue
		}
		column, ok := r.reach(i, drawn)
		if !ok {
			return note(i, "", "%s was already lost by move %d; there was no time to solve further back.", r.name(i), i+1)
		}
		if column >= 0 {
			better, outcome := r.rescue(i, column)
			return note(i, better, "%s threw the game away with move %d: column %s %s.", r.name(i), i+1, better, outcome)
		}
	}
	return note(0, "", "%s had a won game from the first move, and never let it go.", r.name(0))
}

// rescue is given a column that at least draws position i. It returns the best
// column that it can find, and what is proven of it.
func (r *reviewer) rescue(i, column int) (better, outcome string) {
	switch winning, ok := r.reach(i, won); {
	case !ok:
		return strconv.Itoa(column + 1), "at least draws"
	case winning < 0:
		return strconv.Itoa(column + 1), "draws"
	default:
		return r.best(i, winning), "wins"
	}
}

// best is given a column that wins position i, and returns the one that wins
// soonest if that is quick to find.
func (r *reviewer) best(i, column int) string {
	if best, exact := r.solver.Best(r.polish, r.end.view.boardAt(i), centreFirst); exact {
		column = best
	}
	return strconv.Itoa(column + 1)
}

// reach looks for a column that gets at least the given score in position i.
// Trying a likely one first can spare the solver from refuting the rest.
func (r *reviewer) reach(i, score int) (column int, ok bool) {
	b := r.end.view.boardAt(i)
	likely := lookahead.Rank(r.budget, b, lookahead.Style{Depth: hintDepth})
	return r.solver.Reach(r.budget, b, likely, score)
}

// name returns the name of the player to move in position i.
func (r *reviewer) name(i int) string { return r.end.view.Players[i%2].Name }

func note(event int, better, format string, args ...any) []game.Note {
	return []game.Note{{Event: event, Text: fmt.Sprintf(format, args...), Better: better}}
}
