package guess

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

var update = flag.Bool("update", false, "rewrite the golden playthrough")

func start(t *testing.T, seed uint64, players int) *round[Guess] {
	t.Helper()
	s := game.Setup{Seed: seed}
	for _, name := range []string{"ada", "bo", "cy"}[:players] {
		s.Players = append(s.Players, game.Player{ID: name, Name: name})
	}
	state, err := Game.New(s)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*round[Guess])
}

// played returns a round in which each seat has made its moves, a character each.
func played(t *testing.T, secret int, moves ...string) *round[Guess] {
	t.Helper()
	r := start(t, 1, len(moves))
	r.secret = strconv.Itoa(secret)
	for seat, keys := range moves {
		for _, key := range keys {
			apply(t, r, game.Event{Kind: game.Act, Seat: game.Seat(seat), Text: string(key)})
		}
	}
	return r
}

func apply(t *testing.T, r game.State, e game.Event) {
	t.Helper()
	if err := r.Apply(e); err != nil {
		t.Fatalf("Apply(%+v): %v", e, err)
	}
}

func view(r game.State, seat game.Seat) *View { return r.View(seat).(*View) }

func marshal(t *testing.T, v game.View) string {
	t.Helper()
	b, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

func TestPlan(t *testing.T) {
	for players, want := range map[string]game.Plan{
		"1": {MinSeats: 1, MaxSeats: 1, Grace: time.Minute, Scores: "solo"},
		"3": {MinSeats: 1, MaxSeats: 3, Grace: time.Minute, Wait: 5 * time.Second, Queue: true, Unrated: "one digit is a matter of luck"},
	} {
		if got := Game.Plan(game.Options{"players": players}); got != want {
			t.Errorf("players=%s: got %+v, want %+v", players, got, want)
		}
	}
}

func TestEveryDigitIsPickedAboutEqually(t *testing.T) {
	var counts [Highest + 1]int
	for seed := range uint64(2000) {
		counts[start(t, seed, 1).secret[0]-'0']++
	}
	if slices.Min(counts[:]) < 150 || slices.Max(counts[:]) > 250 {
		t.Errorf("counts %v", counts)
	}
}

func TestEachViewerIsToldOnlyTheirOwnClues(t *testing.T) {
	r := played(t, 5, "725", "0000", "")
	for seat, want := range map[game.Seat][]string{
		0: {
			"3 players: ada, bo, cy",
			"Your guess 7 is bigger than the number.", "Your guess 2 is smaller than the number.", "Congratulations! The number is 5.",
			"bo guessed.", "bo guessed.", "bo guessed.", "bo guessed.", "bo ran out of guesses.",
		},
		game.Watcher: {
			"3 players: ada, bo, cy", "ada guessed.", "ada guessed.", "ada solved it.",
			"bo guessed.", "bo guessed.", "bo guessed.", "bo guessed.", "bo ran out of guesses.",
		},
	} {
		if v := view(r, seat); !slices.Equal(v.Messages, want) || v.Secret != nil {
			t.Errorf("seat %d: got %s, want messages %q and no secret", seat, marshal(t, v), want)
		}
	}
}

// Whatever the number is and whichever digits ada tries, the others must see the
// very same thing.
func TestNothingLeaksBeforeTheEnd(t *testing.T) {
	for _, seat := range []game.Seat{1, 2, game.Watcher, 99} {
		seen := make(map[string]bool)
		for secret := 1; secret <= Highest; secret++ {
			for miss := range Highest + 1 {
				if miss != secret {
					r := played(t, secret, strconv.Itoa(miss)+strconv.Itoa(secret), "0", "e")
					seen[marshal(t, view(r, seat))] = true
				}
			}
		}
		if len(seen) != 1 {
			t.Errorf("seat %d can tell %d rounds apart", seat, len(seen))
		}
	}
}

func TestViewJSON(t *testing.T) {
	r := played(t, 3, "5")
	for seat, want := range map[game.Seat]string{
		0:            `{"guesses":[{"number":5,"clue":"bigger"}],"low":0,"high":4,"secret":null,`,
		game.Watcher: `{"guesses":[],"low":0,"high":9,"secret":null,`,
	} {
		if got := marshal(t, view(r, seat)); !strings.HasPrefix(got, want) {
			t.Errorf("seat %d: got %s, want %s…", seat, got, want)
		}
	}
}

func TestResults(t *testing.T) {
	tests := []struct {
		moves         []string
		ranks, scores []int
		summary       string
	}{
		{[]string{"5"}, []int{1}, []int{4}, "ada solved in 1"},
		{[]string{"1234"}, []int{2}, []int{0}, "ada ran out after 4"},
		{[]string{"1e", "1234", "1235"}, []int{3, 2, 1}, []int{0, 0, 1}, "#1 cy solved in 4, #2 bo ran out after 4, #3 ada exited after 1"},
		{[]string{"15", "125", "95"}, []int{1, 3, 1}, []int{3, 2, 3}, "#1 ada solved in 2, #1 cy solved in 2, #3 bo solved in 3"},
		{[]string{"e", "1234", "12e"}, []int{3, 2, 3}, []int{0, 0, 0}, "#2 bo ran out after 4, #3 ada exited after 0, #3 cy exited after 2"},
		{[]string{"e", "e"}, []int{2, 2}, []int{0, 0}, "#2 ada exited after 0, #2 bo exited after 0"},
	}
	for _, tt := range tests {
		r := played(t, 5, tt.moves...)
		s, summary := r.Status(), "The number was 5: "+tt.summary
		if !slices.Equal(s.Ranks, tt.ranks) || !slices.Equal(s.Scores, tt.scores) || s.Summary != summary || s.WakeAt != 0 {
			t.Errorf("%q: got %+v, want %+v", tt.moves, s, tt)
		}
		for _, seat := range []game.Seat{0, game.Watcher} {
			v := view(r, seat)
			if v.Secret == nil || *v.Secret != 5 || v.Messages[len(v.Messages)-1] != summary || v.Players[0].Rank != tt.ranks[0] {
				t.Errorf("%q: seat %d ends with %s", tt.moves, seat, marshal(t, v))
			}
		}
		if r.Apply(game.Event{Kind: game.Act, Text: "5"}) == nil {
			t.Errorf("%q: a guess after the end was accepted", tt.moves)
		}
	}
}

func TestRefusalsGiveTheReasonAndCostNothing(t *testing.T) {
	refused := func(r *round[Guess], seat game.Seat, move, want string) {
		t.Helper()
		before := marshal(t, r.view(r.sightOf(game.Watcher)))
		if err := r.Apply(game.Event{At: time.Second, Kind: game.Act, Seat: seat, Text: move}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("seat %d, %q: got %v, want %q", seat, move, err, want)
		}
		if marshal(t, r.view(r.sightOf(game.Watcher))) != before {
			t.Errorf("seat %d, %q changed the round", seat, move)
		}
	}
	r := played(t, 5, "5", "1234", "")
	for _, move := range []string{"", "x", "10", "-1", "05", "+5", "5.0", "1 2", "٥"} {
		refused(r, 2, move, "is not one digit")
	}
	refused(r, 0, "1", "you have solved it")
	refused(r, 1, "5", "used all 4 guesses")
	refused(r, game.Watcher, "5", "not playing")
	refused(r, 3, "5", "not playing")
	refused(played(t, 5, "e", ""), 0, "5", "you have exited")
}

func TestMovesAreForgiving(t *testing.T) {
	for move, want := range map[string]State{" 5 ": Solved, "Guess  5": Solved, "E": Exited, " Exit": Exited} {
		r := played(t, 5, "")
		apply(t, r, game.Event{Kind: game.Act, Text: move})
		if got := view(r, 0).Players[0].State; got != want {
			t.Errorf("%q: %s, want %s", move, got, want)
		}
	}
}

func TestAnIdleMinuteExits(t *testing.T) {
	r := played(t, 5, "", "")
	apply(t, r, game.Event{At: 40 * time.Second, Kind: game.Act, Seat: 1, Text: "1"})
	for seat, at := range []time.Duration{60 * time.Second, 100 * time.Second} {
		if s := r.Status(); s.WakeAt != at || s.Turn[0] != game.Seat(seat) {
			t.Fatalf("status %+v, want to wait for seat %d until %v", s, seat, at)
		}
		apply(t, r, game.Event{At: at, Kind: game.Timer})
	}
	if got := r.Status().Details; !slices.Equal(got, []string{"exited after 0", "exited after 1"}) {
		t.Errorf("details %q", got)
	}
}

func TestLeavingExitsButKeepsAResult(t *testing.T) {
	r := played(t, 5, "5", "1", "")
	for seat := range game.Seat(3) {
		apply(t, r, game.Event{Kind: game.Leave, Seat: seat})
		if r.Apply(game.Event{Kind: game.Leave, Seat: seat}) == nil {
			t.Errorf("seat %d left twice", seat)
		}
	}
	if got := r.Status().Ranks; !slices.Equal(got, []int{1, 2, 2}) {
		t.Errorf("ranks %v", got)
	}
	if got := view(r, 2).Messages; !slices.Contains(got, "bo left the round.") {
		t.Errorf("cy was told %q", got)
	}
}

// If this stops matching, stored replays would break too: raise Game.Version
// and run the test with -update.
func TestGoldenPlaythrough(t *testing.T) {
	const file = "testdata/round.golden"
	r := start(t, 5, 3)
	views := []*View{view(r, 0)}
	for _, e := range []game.Event{
		{At: 1 * time.Second, Kind: game.Act, Seat: 0, Text: "4"},
		{At: 2 * time.Second, Kind: game.Act, Seat: 1, Text: "0"},
		{At: 3 * time.Second, Kind: game.Act, Seat: 0, Text: "1"},
		{At: 60 * time.Second, Kind: game.Timer},
		{At: 61 * time.Second, Kind: game.Act, Seat: 1, Text: "e"},
	} {
		apply(t, r, e)
		views = append(views, view(r, e.Seat))
	}
	got := fmt.Sprintln("version", Game.Version)
	for _, v := range views { // Only now, to notice an old view that has changed.
		got += marshal(t, v) + "\n"
	}
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if got != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
