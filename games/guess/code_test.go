package guess

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

// startCode returns a round of ada and bo, whose code is 1234.
func startCode(t *testing.T) game.State {
	t.Helper()
	s, err := Game.New(game.Setup{Options: game.Options{"mode": "code"}, Players: []game.Player{{Name: "ada"}, {Name: "bo"}}})
	if err != nil {
		t.Fatal(err)
	}
	s.(*round[CodeGuess]).secret = "1234"
	return s
}

func guessAll(t *testing.T, s game.State, seat game.Seat, guesses ...string) *CodeView {
	t.Helper()
	for _, g := range guesses {
		apply(t, s, game.Event{Kind: game.Act, Seat: seat, Text: g})
	}
	return s.View(seat).(*CodeView)
}

func TestACodeRoundKeepsItsSecretsAndRanks(t *testing.T) {
	s := startCode(t)
	v := guessAll(t, s, 0, " Guess 1 3 2 5\r", "6789")
	if want := `"guesses":[{"code":"1325","exact":1,"near":2},{"code":"6789","exact":0,"near":0}]`; !strings.Contains(marshal(t, v), want) {
		t.Errorf("got %s, want %s", marshal(t, v), want)
	}
	// One of four digits stays, and two of the others move in one of nine ways. 0 or 4 fills the gap.
	if v.Fitting != 4*9*2 || v.Possible[0] != "012345" {
		t.Errorf("%d codes fit, with the digits %q", v.Fitting, v.Possible)
	}
	guessAll(t, s, 0, "1234")
	for _, seat := range []game.Seat{1, game.Watcher} {
		if got := marshal(t, s.View(seat)); strings.Contains(got, "1325") || !strings.Contains(got, `"fitting":5040`) || !strings.Contains(got, `"secret":null`) {
			t.Errorf("seat %d sees %s", seat, got)
		}
	}
	v = guessAll(t, s, 1, slices.Repeat([]string{"4321"}, MaxCodeGuesses)...)
	got := s.Status()
	if got.Summary != "The code was 1234: #1 ada solved in 3, #2 bo ran out after 8" || !slices.Equal(got.Scores, []int{6, 0}) || *v.Secret != "1234" || len(v.Players[0].Codes) != 3 {
		t.Errorf("it ended as %+v, with the view %s", got, marshal(t, v))
	}
}

func TestAFaultyCodeCostsNoGuess(t *testing.T) {
	s := startCode(t)
	for move, want := range map[string]string{"": "not four", "123": "not four", "12345": "not four", "1a34": "not four", "-123": "not four", "1231": "twice"} {
		if err := s.Apply(game.Event{Kind: game.Act, Text: move}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", move, err, want)
		}
	}
	if v := guessAll(t, s, 0, "０１２３"); len(v.Guesses) != 1 || v.Guesses[0] != (CodeGuess{"0123", 0, 3}) {
		t.Errorf("the guesses are %v", v.Guesses)
	}
}

func TestStrongerBotsCrackCodesSooner(t *testing.T) {
	const rounds = 100
	var points []int
	for _, level := range []game.Level{game.Easy, game.Medium, game.Hard} {
		sum := 0
		for seed := range uint64(rounds) {
			s, b := startDaily(t, seed), Game.Bot(level, seed)
			for !s.Status().Over() {
				guessAll(t, s, 0, b.Move(t.Context(), s.View(0), 0))
			}
			sum += s.Status().Scores[0]
		}
		points = append(points, sum)
	}
	if points[0] == 0 || points[1] < points[0]+rounds/2 || points[2] < points[1]+rounds/2 {
		t.Errorf("the levels scored %v in %d rounds", points, rounds)
	}
}

func startDaily(t *testing.T, seed uint64) game.State {
	t.Helper()
	s, err := Game.New(daily.Make(seed).Setup(Game, seed, game.Player{Name: "ada"}))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheDailyCodeWaitsAndIsNotGivenAway(t *testing.T) {
	s := startDaily(t, 7)
	code := s.(*round[CodeGuess]).secret
	apply(t, s, game.Event{Kind: game.Act, At: time.Hour, Text: code[1:] + code[:1]})
	if got := s.Status(); got.WakeAt != 0 || got.Over() {
		t.Errorf("after an hour the status is %+v", got)
	}
	v := guessAll(t, s, 0, code)
	if got := s.Status(); got.Summary != "ada solved in 2" || verdict(got.Scores[0]) != "2 guesses" || !slices.Equal(trace(v), []string{"○○○○ ●●●●"}) {
		t.Errorf("it ended as %+v, with the trace %q", got, trace(v))
	}
}

func TestTheDailyCodeWinsNoTrophyForFewGuesses(t *testing.T) {
	few := Game.Trophies[slices.IndexFunc(Game.Trophies, func(t game.Trophy) bool { return t.ID == "code-4" })]
	showing := game.Showing{Options: daily.Make(1).Setup(Game, 1, game.Player{}).Options, Score: MaxCodeGuesses, Alone: true}
	asDaily := few.Earned(showing)
	delete(showing.Options, game.TaskOption)
	if otherwise := few.Earned(showing); asDaily || !otherwise {
		t.Errorf("earned in the daily challenge: %t; otherwise: %t", asDaily, otherwise)
	}
}

func TestOnlyCodesAreRatedOrWinTrophies(t *testing.T) {
	for _, mode := range []string{"", "classic", "code"} {
		o := game.Options{"mode": mode, "players": "3"}
		if p := plan(o); p.Rated != (mode == "code") || p.Rated != (p.Rating == "code") || !p.Queue {
			t.Errorf("mode %q has the plan %+v", mode, p)
		}
		for _, trophy := range codeTrophies() {
			if trophy.Earned(game.Showing{Options: o, Score: 5, Alone: true, Beaten: []game.Level{game.Easy, game.Medium, game.Hard}}) != (mode == "code") {
				t.Errorf("mode %q: %s", mode, trophy.ID)
			}
		}
	}
}

func TestACodeThatOthersKnowWinsNoTrophy(t *testing.T) {
	for name, s := range map[string]game.Showing{
		"with another person": {Options: game.Options{"mode": "code"}, Score: 8},
		"the day's code":      {Options: game.Options{"mode": "code", game.TaskOption: "crack the code"}, Score: 8, Alone: true},
	} {
		for _, trophy := range codeTrophies() {
			if trophy.Earned(s) {
				t.Errorf("%s earns %s", name, trophy.ID)
			}
		}
	}
}
