package connect4

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

// ended returns the replay of some moves and then one more event.
func ended(moves string, last game.Event) game.Replay {
	r := record(nil, moves)
	last.At = time.Duration(len(moves)+60) * time.Second
	r.Events = append(r.Events, last)
	return r
}

func TestReview(t *testing.T) {
	// In this game ada is winning until move 21, and lost after it.
	const thrown = "5464667665555563372122221144441233"
	blunder := []game.Note{{Event: 20, Text: "ada threw the game away with move 21: column 3 wins.", Better: "3"}}
	for _, tt := range []struct {
		name   string
		replay game.Replay
		want   []game.Note
	}{
		{"four in a row", record(nil, thrown), blunder},
		{"resigning when lost, on turn", ended(thrown[:24], act(0, "resign")), blunder},
		{"leaving when lost, off turn", ended(thrown[:23], game.Event{Kind: game.Leave}), blunder},
		{
			"running out of time when winning", ended(thrown[:20], game.Event{Kind: game.Timer}),
			[]game.Note{{Event: 20, Text: "ada ran out of time, but column 3 wins.", Better: "3"}},
		},
		{
			"resigning when winning", ended(thrown[:21], act(1, "resign")),
			[]game.Note{{Event: 21, Text: "bo resigned, but column " + winningColumn(t, thrown[:21]) + " wins.", Better: winningColumn(t, thrown[:21])}},
		},
		{
			"leaving when not lost", ended(thrown[:22], game.Event{Kind: game.Leave, Seat: 1}),
			[]game.Note{{Event: 22, Text: "bo left, but was not yet lost."}},
		},
		{
			"a draw", record(nil, "454443355626233455375743227766226611117117"),
			[]game.Note{{Event: 19, Text: "bo let the win slip with move 20: column 4 wins.", Better: "4"}},
		},
		{"unfinished", record(nil, thrown[:30]), nil},
		{"no moves", ended("", act(0, "resign")), nil},
		{"a larger board", record(game.Options{"size": "8x7"}, "1212121"), nil},
		{"a faulty replay", record(nil, "4444444"), nil},
	} {
		if got := Game.Review(t.Context(), tt.replay); !slices.Equal(got, tt.want) {
			t.Errorf("%s: the notes are %+v, want %+v", tt.name, got, tt.want)
		}
	}
}

// winningColumn returns the most central of the best columns after some moves.
func winningColumn(t *testing.T, moves string) string {
	b := play(t, nil, moves).board
	for _, column := range []int{3, 2, 4, 1, 5, 0, 6} {
		if next, err := b.Drop(column); err == nil && -exactScore(t, next) == exactScore(t, b) {
			return strconv.Itoa(column + 1)
		}
	}
	return ""
}

// Reviews are checked against the exact score of each position that they speak of.
func TestReviewClaimsOnlyWhatIsTrue(t *testing.T) {
	const opening = "443553342142143343" // Both sides still have much to lose.
	dice := rand.New(rand.NewPCG(9, 10))
	medium := level(t, game.Medium)
	for range 30 {
		m, moves := play(t, nil, opening), opening
		for !m.view.Over() {
			move := medium(m.view, dice.Uint64())
			if dice.IntN(4) == 0 {
				move = beginner(m.view, dice.Uint64())
			}
			mustApply(t, m, act(m.view.Mover(), move))
			moves += move
		}
		notes := Game.Review(t.Context(), record(nil, moves))
		if len(notes) != 1 {
			t.Fatalf("%s has the notes %+v", moves, notes)
		}
		enough := drawn
		if m.view.End == BoardFull {
			enough = won
		}
		score := func(moves string) int { return exactScore(t, play(t, nil, moves).board) }
		last := len(moves) - 1
		for ; last > 0; last-- {
			winners := m.view.End == FourInARow && game.Seat(last%2) == m.winner
			if !winners && score(moves[:last]) >= enough && -score(moves[:last+1]) < enough {
				break
			}
		}
		note := notes[0]
		if note.Event != last {
			t.Fatalf("%s: %+v should be about event %d", moves, note, last)
		}
		better := -score(moves[:last] + note.Better)
		if better < enough || strings.HasSuffix(note.Text, "wins.") != (better > 0) || (better > 0) != (score(moves[:last]) > 0) {
			t.Errorf("%s: %+v, but that column scores %d", moves, note, better)
		}
	}
}

func TestReviewOutOfTime(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for want, replay := range map[game.Note]game.Replay{
		{Event: 5, Text: "bo was already lost by move 6; there was no time to solve further back."}: record(nil, "4747414"),
		{Event: 1, Text: "bo resigned; there was no time to solve the position."}:                   ended("4", act(1, "resign")),
	} {
		if got := Game.Review(ctx, replay); !slices.Equal(got, []game.Note{want}) {
			t.Errorf("the notes are %+v, want %+v", got, want)
		}
	}
}

func TestAnyWinningMoveMendsAMistake(t *testing.T) {
	after := func(r game.Replay) game.View {
		state, err := playThrough(r)
		if err != nil {
			t.Fatal(err)
		}
		return state.View(game.Watcher)
	}
	const moves = "5464667665555563372122221144441233"
	verdicts := map[bool]int{} // Of the moves other than the best.
	for n := 20; n < 28; n++ {
		before := moves[:n]
		b, better := play(t, nil, before).board, winningColumn(t, before)
		enough, best := min(exactScore(t, b), won), after(record(nil, before+better))
		if enough < drawn {
			continue
		}
		for column := range b.Columns {
			next, err := b.Drop(column)
			if move := strconv.Itoa(column + 1); err == nil && move != better {
				want := -exactScore(t, next) >= enough
				verdicts[want]++
				if good, known := asGood(t.Context(), after(record(nil, before+move)), best); good != want || !known {
					t.Errorf("%s after %s: good is %t, and known %t", move, before, good, known)
				}
			}
		}
		if good, _ := asGood(t.Context(), after(ended(before, act(game.Seat(n%2), "resign"))), best); good {
			t.Errorf("resigning after %s is as good as the best move", before)
		}
	}
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("the positions should have good moves and bad ones, but have %v", verdicts)
	}
}
