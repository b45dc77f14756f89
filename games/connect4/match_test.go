package connect4

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

var update = flag.Bool("update", false, "rewrite the golden playthrough")

// fullBoard is a 7×6 game that ends in a draw.
const fullBoard = "121212343434565656" + "712121234343456565" + "677777"

func setup(options game.Options) game.Setup {
	return game.Setup{
		Options: Game.RoomOptions(options),
		Players: []game.Player{{ID: "a", Name: "ada"}, {ID: "b", Name: "bo"}},
	}
}

// record returns the replay of some column digits, played a second apart.
func record(options game.Options, moves string) game.Replay {
	r := game.Replay{Version: Game.Version, Setup: setup(options)}
	for i, digit := range moves {
		r.Events = append(r.Events, game.Event{At: time.Duration(i+1) * time.Second, Kind: game.Act, Seat: game.Seat(i % 2), Text: string(digit)})
	}
	return r
}

func play(t testing.TB, options game.Options, moves string) *match {
	t.Helper()
	s, err := record(options, moves).Play(Game, len(moves))
	if err != nil {
		t.Fatal(err)
	}
	return s.(*match)
}

func act(seat game.Seat, text string) game.Event {
	return game.Event{Kind: game.Act, Seat: seat, Text: text}
}

func mustApply(t testing.TB, s game.State, e game.Event) {
	t.Helper()
	if err := s.Apply(e); err != nil {
		t.Fatalf("apply %+v: %v", e, err)
	}
}

// The counts are sequence A212693 of the OEIS.
func TestPositionCounts(t *testing.T) {
	positions := map[[2]uint64]match{{}: *play(t, nil, "")}
	for moves, want := range []int{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		if moves > 0 {
			next := make(map[[2]uint64]match)
			for _, from := range positions {
				for _, column := range "1234567" {
					if m := from; m.Apply(act(m.view.Mover(), string(column))) == nil {
						next[[2]uint64{m.board.Mover, m.board.Other}] = m
					}
				}
			}
			positions = next
		}
		if len(positions) != want {
			t.Fatalf("%d positions after %d moves, want %d", len(positions), moves, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, tt := range []struct {
		moves string
		event game.Event
		want  string
	}{
		{"", act(1, "4"), "not your turn: wait for ada"},
		{"444444", act(0, "4"), "column 4 is full"},
		{"", act(0, "8"), "no column 8: choose 1 to 7"},
		{"", act(0, "0"), "no column 0"},
		{"", act(0, "-9223372036854775808"), "no column"},
		{"", act(0, "left"), `"left" is not a move`},
		{"", act(0, "4 4"), "is not a move"},
		{"", act(0, ""), "is not a move"},
		{"", act(game.Watcher, "4"), "watching"},
		{"", act(2, "resign"), "only the two players"},
		{"", game.Event{Kind: game.Leave, Seat: game.Watcher}, "only the two players"},
		{"", game.Event{Kind: game.Join, Player: &game.Player{Name: "cy"}}, "cannot change"},
		{"", game.Event{Kind: game.Timer, At: 59 * time.Second}, "has not run out"},
		{"1212121", act(1, "2"), "game is over"},
		{"1212121", game.Event{Kind: game.Leave}, "game is over"},
	} {
		m := play(t, nil, tt.moves)
		before := *m
		if err := m.Apply(tt.event); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("after %q, %+v gave %v, want %q", tt.moves, tt.event, err, tt.want)
		}
		if *m != before {
			t.Errorf("after %q, %+v changed the match", tt.moves, tt.event)
		}
	}
}

func TestMovesAreForgiving(t *testing.T) {
	for _, text := range []string{"4", " 4 ", "04", "Drop 4", "drop in  COLUMN 4"} {
		m := play(t, nil, "")
		mustApply(t, m, act(0, text))
		if !slices.Equal(m.view.Moves, []int{4}) {
			t.Errorf("%q played %v", text, m.view.Moves)
		}
	}
}

func TestFourInARow(t *testing.T) {
	for _, tt := range []struct {
		name, size, moves, winner string
		line                      [][2]int
	}{
		{"upright", "7x6", "1212121", "ada", [][2]int{{1, 1}, {1, 2}, {1, 3}, {1, 4}}},
		{"across", "9x7", "16171829", "bo", [][2]int{{6, 1}, {7, 1}, {8, 1}, {9, 1}}},
		{"rising", "7x6", "12233434474", "ada", [][2]int{{1, 1}, {2, 2}, {3, 3}, {4, 4}}},
		{"falling", "8x7", "87766565515", "ada", [][2]int{{5, 4}, {6, 3}, {7, 2}, {8, 1}}},
		{"five", "7x6", "112244553", "ada", [][2]int{{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}}},
	} {
		m := play(t, game.Options{"size": tt.size}, tt.moves)
		if v := m.view; v.End != FourInARow || v.Winner != tt.winner || v.Turn != "" || !slices.Equal(v.Line, tt.line) {
			t.Errorf("%s: the view is %+v", tt.name, v)
		}
		if ranks := m.Status().Ranks; ranks[m.view.Mover()] != 2 || ranks[1-m.view.Mover()] != 1 {
			t.Errorf("%s: the ranks are %v", tt.name, ranks)
		}
	}
}

func TestOtherEndings(t *testing.T) {
	for _, tt := range []struct {
		moves string
		last  game.Event
		want  game.Status
	}{
		{fullBoard[:41], act(1, "7"), game.Status{Ranks: []int{1, 1}, Summary: "ada and bo drew", Details: []string{"draw", "draw"}}},
		{"4", act(1, "resign"), game.Status{Ranks: []int{1, 2}, Summary: "ada beat bo, who resigned", Details: []string{"", "resigned"}}},
		{"4", act(0, "Give up"), game.Status{Ranks: []int{2, 1}, Summary: "bo beat ada, who resigned", Details: []string{"resigned", ""}}},
		{"", game.Event{Kind: game.Leave, Seat: 1}, game.Status{Ranks: []int{1, 2}, Summary: "ada beat bo, who left", Details: []string{"", "left"}}},
		{"44", game.Event{Kind: game.Timer, At: 62 * time.Second}, game.Status{Ranks: []int{2, 1}, Summary: "bo beat ada, who ran out of time", Details: []string{"ran out of time", ""}}},
	} {
		m := play(t, nil, tt.moves)
		mustApply(t, m, tt.last)
		if got := m.Status(); !reflect.DeepEqual(got, tt.want) {
			t.Errorf("the status is %+v, want %+v", got, tt.want)
		}
	}
}

func TestClock(t *testing.T) {
	for _, tt := range []struct {
		clock, moves string
		want         game.Status
	}{
		{"60", "", game.Status{WakeAt: 60 * time.Second, Turn: []game.Seat{0}}},
		{"10", "444", game.Status{WakeAt: 13 * time.Second, Turn: []game.Seat{1}}},
		{"0", "44", game.Status{Turn: []game.Seat{0}}},
	} {
		if got := play(t, game.Options{"clock": tt.clock}, tt.moves).Status(); !reflect.DeepEqual(got, tt.want) {
			t.Errorf("clock=%s after %q: the status is %+v, want %+v", tt.clock, tt.moves, got, tt.want)
		}
	}
}

func TestColoursDiffer(t *testing.T) {
	for chosen, want := range map[[2]string][2]string{
		{"cyan", "red"}:  {"cyan", "red"},
		{"", ""}:         {"red", "yellow"},
		{"blue", "blue"}: {"blue", "red"},
	} {
		s := setup(nil)
		for seat, colour := range chosen {
			s.Players[seat].Options = game.Options{"colour": colour}
		}
		state, err := Game.New(s)
		if err != nil {
			t.Fatal(err)
		}
		if p := state.View(0).(*View).Players; [2]string{p[0].Colour, p[1].Colour} != want {
			t.Errorf("choosing %q gave %v, want %q", chosen, p, want)
		}
	}
}

func TestBadSetup(t *testing.T) {
	alone := setup(nil)
	alone.Players = alone.Players[:1]
	for _, s := range []game.Setup{alone, setup(game.Options{"size": "3x3"})} {
		if _, err := Game.New(s); err == nil {
			t.Errorf("%+v was accepted", s)
		}
	}
}

func marshal(t *testing.T, v game.View) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRandomPlayEndsAndLeavesOldViewsAlone(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, size := range slices.Repeat([]string{"7x6", "8x7", "9x7"}, 20) {
		m := play(t, game.Options{"size": size}, "")
		seen := make(map[game.View]string)
		for tries := 0; !m.Status().Over(); tries++ {
			if tries > 10_000 {
				t.Fatalf("%v does not end", m.view.Moves)
			}
			if m.Apply(act(game.Seat(dice.IntN(2)), strconv.Itoa(dice.IntN(11)))) == nil {
				seen[m.view] = marshal(t, m.view)
			}
		}
		for v, was := range seen {
			if now := marshal(t, v); now != was || strings.Contains(now, "null") {
				t.Fatalf("the view was %s and is %s", was, now)
			}
		}
	}
}

// A change to this file means that stored replays may play out differently.
func TestGoldenPlaythrough(t *testing.T) {
	const path, moves = "testdata/playthrough.jsonl", "12233434474"
	var got strings.Builder
	for n := range len(moves) + 1 {
		got.WriteString(marshal(t, play(t, nil, moves[:n]).View(game.Watcher)) + "\n")
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != string(want) {
		t.Errorf("the playthrough differs from %s:\n%s", path, &got)
	}
}
