package connect4

import (
	"context"
	"flag"
	"math/rand/v2"
	"strconv"
	"testing"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/connect4/internal/lookahead"
	"ssharcade/games/connect4/internal/solver"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

var allSizes = flag.Bool("sizes", false, "play the bots' tournament on the larger boards too")

var levels = []game.Level{game.Easy, game.Medium, game.Hard}

// A contestant picks the mover's move.
type contestant func(v *View, seed uint64) string

// level returns a bot whose thinking is bounded by a few nodes rather than by
// time, so that it is quick and plays the same on every machine.
func level(t *testing.T, l game.Level) contestant {
	s, table := solver.New(solver.Small), new(lookahead.Table)
	small := mind{
		solver: func() *solver.Solver { return s }, table: func() *lookahead.Table { return table },
		lookNodes: 4096, glanceNodes: 2048, solveNodes: 2048,
	}
	return func(v *View, seed uint64) string {
		return (&bot{level: l, seed: seed, mind: small}).Move(t.Context(), v, v.Mover())
	}
}

// beginner takes a win, blocks a loss, and otherwise plays anywhere.
func beginner(v *View, seed uint64) string {
	b := v.board()
	for _, cells := range []uint64{b.Threats(b.Mover), b.Threats(b.Other), b.Empty()} {
		for _, column := range rand.New(rand.NewPCG(seed, uint64(len(v.Moves)))).Perm(b.Columns) {
			if cells&b.Playable()&b.Column(column) != 0 {
				return strconv.Itoa(column + 1)
			}
		}
	}
	return ""
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("a share of wins needs hundreds of games")
	}
	const games = 200
	sizes := []string{"7x6"}
	if *allSizes {
		sizes = append(sizes, "8x7", "9x7")
	}
	for _, size := range sizes {
		for _, tt := range []struct {
			name         string
			strong, weak contestant
			percent      int
		}{
			{"hard against medium", level(t, game.Hard), level(t, game.Medium), 70},
			{"medium against easy", level(t, game.Medium), level(t, game.Easy), 70},
			{"a beginner against easy", beginner, level(t, game.Easy), 40},
		} {
			var wins, draws int
			for seed := range uint64(games) {
				m, strong := play(t, game.Options{"size": size}, ""), game.Seat(seed%2)
				for !m.view.Over() {
					if seat := m.view.Mover(); seat == strong {
						mustApply(t, m, act(seat, tt.strong(m.view, seed)))
					} else {
						mustApply(t, m, act(seat, tt.weak(m.view, games+seed)))
					}
				}
				if m.view.End == BoardFull {
					draws++
				} else if m.winner == strong {
					wins++
				}
			}
			t.Logf("%s, %s: won %d, drew %d, lost %d", size, tt.name, wins, draws, games-wins-draws)
			if wins*100 < tt.percent*games {
				t.Errorf("that is under %d%%", tt.percent)
			}
		}
	}
}

// exactScore is the solver's score, extended to a position that is already won.
func exactScore(t *testing.T, b board.Board) int {
	if b.Won() {
		return (b.Coins()+1)/2 - 22
	}
	score, _ := sharedSolver().Score(budget.New(t.Context(), budget.Unlimited), b)
	return score
}

func TestHardPlaysPerfectlyWhenTheSolverFinishes(t *testing.T) {
	medium, checked := level(t, game.Medium), 0
	for seed := range uint64(6) {
		m := play(t, game.Options{"clock": "0"}, "")
		for !m.view.Over() {
			seat, before := m.view.Mover(), m.board
			if before.Coins() < 18 || seat != game.Seat(seed%2) {
				mustApply(t, m, act(seat, medium(m.view, seed)))
				continue
			}
			mustApply(t, m, act(seat, Game.Bot(game.Hard, seed).Move(t.Context(), m.view, seat)))
			if got, want := -exactScore(t, m.board), exactScore(t, before); got != want {
				t.Errorf("the last of %v scores %d, and the best %d", m.view.Moves, got, want)
			}
			checked++
		}
	}
	if checked < 20 {
		t.Errorf("only %d moves were checked", checked)
	}
}

func TestBotsMoveOnTheirTurnEvenWithNoTime(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for size := range shapes {
		for _, l := range levels {
			m, b := play(t, game.Options{"size": size}, ""), Game.Bot(l, 9)
			for {
				for seat := game.Watcher; seat < 2; seat++ {
					pause, acts := b.Pause(m.view, seat)
					if mine := !m.view.Over() && seat == m.view.Mover(); acts != mine {
						t.Fatalf("%s in seat %d after %v: acts is %t", l, seat, m.view.Moves, acts)
					}
					if acts && (pause < shortestPause || pause > longestPause) {
						t.Fatalf("%s pauses for %v", l, pause)
					}
					if !acts && b.Move(ctx, m.view, seat) != "" {
						t.Fatalf("%s moves out of turn", l)
					}
				}
				if m.view.Over() {
					break
				}
				mustApply(t, m, act(m.view.Mover(), b.Move(ctx, m.view, m.view.Mover())))
			}
		}
	}
}

func TestBotsLeaveTimeOnAShortClock(t *testing.T) {
	v := play(t, game.Options{"clock": "1"}, "").view
	for seed := range uint64(20) {
		if pause, _ := Game.Bot(game.Medium, seed).Pause(v, 0); pause > shortestPause {
			t.Fatalf("it pauses for %v of its one second", pause)
		}
	}
}
