package banter

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/pack"
)

var update = flag.Bool("update", false, "record the golden playthrough afresh")

// A trial is a match under test, among players named p0, p1 and so on.
type trial struct {
	*testing.T
	game.State
	now time.Duration
}

func start(t *testing.T, seed uint64, players, rounds int) *trial {
	t.Helper()
	setup := game.Setup{Seed: seed}
	for round := range rounds {
		setup.Dealt = append(setup.Dealt, fmt.Sprint("Prompt ", round+1))
	}
	for seat := range players {
		setup.Players = append(setup.Players, game.Player{Name: fmt.Sprint("p", seat)})
	}
	state, err := Game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &trial{T: t, State: state}
}

func (tr *trial) view(seat game.Seat) *View { return tr.View(seat).(*View) }

func (tr *trial) json(seat game.Seat) string {
	data, err := json.Marshal(tr.View(seat))
	if err != nil {
		tr.Fatal(err)
	}
	return string(data)
}

func (tr *trial) apply(e game.Event) {
	tr.Helper()
	if e.At = tr.now; tr.Apply(e) != nil {
		tr.Fatalf("%+v was refused", e)
	}
}

func (tr *trial) act(seat game.Seat, move string) {
	tr.Helper()
	tr.apply(game.Event{Kind: game.Act, Seat: seat, Text: move})
}

func (tr *trial) refused(seat game.Seat, move, reason string) {
	tr.Helper()
	err := tr.Apply(game.Event{At: tr.now, Kind: game.Act, Seat: seat, Text: move})
	if err == nil || !strings.Contains(err.Error(), reason) {
		tr.Errorf("%q: got %v, want %q", move, err, reason)
	}
}

func (tr *trial) write(answers ...string) {
	tr.Helper()
	for seat, answer := range answers {
		tr.act(game.Seat(seat), answer)
	}
}

// number returns that of an answer on a seat's ballot, or "0".
func (tr *trial) number(seat game.Seat, answer string) string {
	return fmt.Sprint(1 + slices.IndexFunc(tr.view(seat).Answers, func(a Answer) bool { return a.Text == answer }))
}

func (tr *trial) vote(answers ...string) {
	tr.Helper()
	for seat, answer := range answers {
		tr.act(game.Seat(seat), tr.number(game.Seat(seat), answer))
	}
}

func (tr *trial) timeUp() {
	tr.now = tr.Status().WakeAt
	tr.apply(game.Event{Kind: game.Timer, Seat: game.Watcher})
}

func (tr *trial) equal(what string, got any, want string) {
	tr.Helper()
	if fmt.Sprint(got) != want {
		tr.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func (tr *trial) at(step Step) {
	tr.Helper()
	tr.equal("the step", tr.view(game.Watcher).Step, string(step))
}

func TestAnAnswerCanBeChangedUntilTimeIsUp(t *testing.T) {
	tr := start(t, 1, 3, 1)
	tr.equal("the time", tr.Status().WakeAt, "1m0s")
	tr.equal("the prompts", tr.view(0).Prompt+tr.view(2).Prompt, "Prompt 1Prompt 1")
	tr.refused(0, strings.Repeat("é", 61), "at most 60 characters, and that has 61")
	tr.refused(0, " ", "type an answer")
	tr.write(strings.Repeat("é", 60), "b")
	others := tr.view(1)
	tr.act(0, "second thoughts")
	if tr.view(1) != others {
		t.Error("a change of answer woke another player")
	}
	tr.timeUp()
	tr.refused(2, "too late", "time to vote")
	tr.vote("b", "second thoughts", "b")
	tr.equal("the scores", tr.view(0).Scores, "map[p0:2 p1:4 p2:0]")
}

func TestNothingTellsTheAuthorBeforeTheReveal(t *testing.T) {
	firsts := map[string]bool{}
	for seed := range uint64(20) {
		a, b := start(t, seed, 3, 1), start(t, seed, 3, 1)
		a.act(0, "x")
		b.act(1, "y")
		a.equal("the view with another player done", a.json(2)+a.json(game.Watcher), b.json(2)+b.json(game.Watcher))
		a.act(1, "y")
		a.act(2, "z")
		b.act(2, "z")
		b.act(0, "x")
		a.equal("the view after another order of arrival", a.json(game.Watcher), b.json(game.Watcher))
		a.vote("y")
		if view := a.json(1); strings.Contains(view, "author") || strings.Contains(view, "votes") {
			t.Fatalf("the vote shows %s", view)
		}
		firsts[a.view(1).Answers[0].Text] = true
	}
	if len(firsts) != 3 {
		t.Errorf("only %v ever came first", firsts)
	}
}

func TestAnswersThatReadTheSameAreOne(t *testing.T) {
	tr := start(t, 1, 4, 2)
	tr.write("Café au lait!", "cafe AU-LAIT", "1.5", "15")
	tr.equal("the answers", len(tr.view(3).Answers), "3")
	tr.refused(1, tr.number(1, "Café au lait!"), "your own")
	tr.refused(1, "4", "from 1 to 3")
	tr.vote("15", "15", "Café au lait!", "Café au lait!")
	tr.equal("the scores", tr.view(0).Scores, "map[p0:2 p1:2 p2:0 p3:2]")
}

func TestBallotsOfEightShowEachAnswerEquallyOften(t *testing.T) {
	for players := 9; players <= maxPlayers; players++ {
		for distinct := BallotSize + 1; distinct <= players; distinct++ {
			tr, seen := start(t, uint64(players*distinct), players, 1), map[string]int{}
			for seat := range game.Seat(players) {
				tr.act(seat, fmt.Sprint("answer ", int(seat)%distinct))
			}
			for seat := range game.Seat(players) {
				ballot := map[string]bool{}
				for _, a := range tr.view(seat).Answers {
					seen[a.Text]++
					ballot[a.Text] = true
					if a.Own && distinct == players {
						t.Fatalf("of %d answers, seat %d is shown its own", players, seat)
					}
				}
				tr.equal("the ballot's size", len(ballot), "8")
			}
			if times := slices.Sorted(maps.Values(seen)); len(times) != distinct || times[distinct-1]-times[0] > 1 {
				t.Fatalf("%d players see %d answers %v times", players, distinct, times)
			}
		}
	}
}

func TestVotesArePointsAndTheLastRoundCountsDouble(t *testing.T) {
	tr := start(t, 1, 3, 2)
	tr.write("a", "b", "c")
	tr.vote("b", "a", "b")
	var reveal []string
	for _, a := range tr.view(game.Watcher).Answers {
		reveal = append(reveal, fmt.Sprint(a.Text, " ", a.Author, " ", a.Votes))
	}
	tr.equal("the reveal", reveal, "[c p2 0 a p0 1 b p1 2]")
	tr.timeUp()
	tr.write("a", "b", "c")
	tr.vote("c", "c", "a")
	tr.timeUp()
	s := tr.Status()
	tr.equal("the result", fmt.Sprint(s.Scores, s.Ranks, s.Summary), "[3 2 4] [2 3 1]p2 wins with 4 points")
}

func TestNobodyWaitsForSomeoneWhoHasGone(t *testing.T) {
	tr := start(t, 1, 4, 2)
	tr.write("a", "b")
	tr.apply(game.Event{Kind: game.Leave, Seat: 3})
	tr.at(Write)
	tr.apply(game.Standing{Away: true}.Event(2))
	tr.at(Vote)
	tr.apply(game.Standing{}.Event(2))
	tr.vote("b", "a")
	tr.at(Vote)
	tr.act(2, "1")
	tr.at(Reveal)
}

func TestAPlayerWhoSatOutARoundIsWaitedForBriefly(t *testing.T) {
	tr := start(t, 1, 3, 2)
	tr.write("a", "b")
	tr.equal("the first wait", tr.Status().WakeAt, "1m0s")
	tr.timeUp()
	tr.vote("b", "a")
	tr.timeUp()
	tr.timeUp()
	tr.write("a", "b")
	tr.equal("the second wait", tr.Status().WakeAt-tr.now, "12s")
}

func TestMutesAndIgnoringApplyToAnswers(t *testing.T) {
	tr := start(t, 1, 4, 2)
	tr.apply(game.Standing{Muted: true}.Event(3))
	tr.refused(3, "rude", "muted")
	tr.write("a", "b", "also rude")
	tr.vote("also rude")
	tr.apply(game.Standing{Muted: true}.Event(2))
	tr.refused(0, tr.number(0, hiddenText), "removed")
	told := strings.Join(narrator.Board(game.Listener{View: tr.view(0), Ignored: []string{"p1"}}), "\n")
	if strings.Contains(told, "rude") || strings.Contains(told, ": b") || !strings.Contains(told, hiddenText) {
		t.Errorf("p0, who ignores p1, is told:\n%s", told)
	}
	tr.vote("b", "a", "a", "a")
	tr.equal("the scores", tr.view(0).Scores, "map[p0:3 p1:1 p2:0 p3:0]")
	tr.equal("rated", Game.Plan(Game.RoomOptions(nil)).Rated, "false")
}

func TestThereAreEnoughPrompts(t *testing.T) {
	if all, err := pack.Read("prompts.txt", []byte(prompts), Game.Packs.Check); err != nil || len(all) < 200 {
		t.Errorf("there are %d prompts: %v", len(all), err)
	}
}

// If this stops matching, stored replays would end otherwise too: put the change
// under a new Game.Revision.
func TestGoldenPlaythrough(t *testing.T) {
	const file, players = "testdata/playthrough.golden", 11
	tr := start(t, 7, players, 3)
	var got strings.Builder
	for step := 0; !tr.Status().Over(); step++ {
		tr.apply(game.Standing{Away: step%4 == 1, Muted: step == 4}.Event(game.Seat(step)))
		for _, seat := range tr.Status().Turn {
			tr.now += time.Second
			switch v := tr.view(seat); {
			case seat == players-1:
			case v.Step == Write:
				tr.act(seat, fmt.Sprint("answer ", (int(seat)+step)%9))
			default:
				tr.act(seat, fmt.Sprint(1+slices.IndexFunc(v.Answers, func(a Answer) bool { return !a.Own && a.Text != hiddenText })))
			}
		}
		tr.timeUp()
		fmt.Fprintln(&got, tr.now, strings.Join(narrator.Board(game.Listener{View: tr.view(0)}), " | "))
	}
	fmt.Fprintln(&got, tr.Status().Ranks, tr.Status().Summary)
	if *update {
		if err := os.WriteFile(file, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	tr.equal(file, got.String(), strings.ReplaceAll(string(want), "\r", ""))
}

func TestIgnoringTellsAWatcherNoAuthor(t *testing.T) {
	tr := start(t, 1, 3, 2)
	tr.write("a", "b", "c")
	shown := func(ignored string) (texts []string) {
		for _, a := range tr.view(game.Watcher).Without([]string{ignored}).(*View).Answers {
			texts = append(texts, a.Text)
		}
		return slices.Sorted(slices.Values(texts))
	}
	tr.equal("the vote without p1", shown("p1"), "[(hidden) (hidden) (hidden)]")
	tr.equal("the vote without a stranger", shown("eve"), "[a b c]")
	tr.vote("b", "a", "a")
	tr.equal("the reveal without p1", shown("p1"), "[(hidden) a c]")
}
