package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/banter"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

var spaces = []image.Point{{screen.SmallWidth, screen.SmallHeight}, {screen.TableWidth, screen.TableHeight}, {200, 52}}

const prompt = "An out-of-office reply that raises more questions than it answers"

func start(t *testing.T, players int) game.State {
	t.Helper()
	setup := game.Setup{Seed: 1, Dealt: []string{prompt, prompt}}
	for seat := range players {
		setup.Players = append(setup.Players, game.Player{Name: fmt.Sprint("player", seat)})
	}
	state, err := banter.Game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// voting returns a match in which everyone has given an answer of the greatest length.
func voting(t *testing.T, players int) game.State {
	t.Helper()
	state := start(t, players)
	for seat := range game.Seat(players) {
		answer := fmt.Sprintf("Back on Monday if the geese agree to our terms, regards, a%02d", seat)
		if err := state.Apply(game.Event{Kind: game.Act, Seat: seat, Text: answer}); err != nil {
			t.Fatal(err)
		}
	}
	return state
}

func TestEveryAnswerOnABallotCanBeReadAndClicked(t *testing.T) {
	view := voting(t, 40).View(0).(*banter.View)
	for _, space := range spaces {
		table, scene := Cabinet.NewTable(), screen.Scene{View: view, Space: space}
		votes := map[string]bool{}
		for range banter.BallotSize { // Once for each page that there can be.
			c := Cabinet.Picture(table, scene)
			for _, r := range c.Regions() {
				move, _ := table.(screen.Clickable).Point(screen.Pointer{Region: r.ID}, scene)
				if move == "" {
					continue
				}
				words := strings.Fields(view.Answers[move[0]-'1'].Text)
				shown := c.Sub(r.Area.Min.X, r.Area.Min.Y, r.Area.Dx(), r.Area.Dy()).String()
				votes[move] = strings.Contains(shown, words[len(words)-1])
			}
		}
		for n := range banter.BallotSize {
			if !votes[fmt.Sprint(n+1)] {
				t.Errorf("in %v, answer %d cannot be read to its end and clicked", space, n+1)
			}
		}
	}
}

func TestTheEndOfALateAnswerIsNoVote(t *testing.T) {
	table, key := Cabinet.NewTable(), tea.KeyPressMsg{Code: '2', Text: "2"}
	table.Input(key, screen.Scene{View: start(t, 3).View(0)})
	scene := screen.Scene{View: voting(t, 3).View(0), Now: 200 * time.Millisecond}
	if move, used := table.Input(key, scene); move != "" || !used {
		t.Errorf("typing on made the move %q, used %v", move, used)
	}
	scene.Now += 2 * time.Second
	if move, _ := table.Input(key, scene); move != "2" {
		t.Errorf("after a pause the key made the move %q", move)
	}
}

func TestTheRevealKeepsTheBestForLast(t *testing.T) {
	state := voting(t, 9)
	for seat := range game.Seat(9) {
		if err := state.Apply(game.Event{Kind: game.Act, Seat: seat, Text: "1"}); err != nil {
			t.Fatal(err)
		}
	}
	view := state.View(0).(*banter.View)
	best := view.Answers[8].Author + " ·"
	for _, space := range spaces {
		for now, want := range map[time.Duration]bool{0: false, view.Ends() - 4*time.Second: true} {
			picture := Cabinet.Picture(Cabinet.NewTable(), screen.Scene{View: view, Space: space, Now: now}).String()
			if strings.Contains(picture, best) != want || !want && strings.Contains(picture, "+") {
				t.Errorf("in %v at %v, the winner should be shown: %v\n%s", space, now, want, picture)
			}
		}
	}
}

func TestEveryPromptCanBeWrittenLarge(t *testing.T) {
	prompts := banter.Game.Packs.Standard
	for _, p := range prompts {
		if drawBig(screen.NewCanvas(120, 24), p, screen.Plain) == 0 {
			t.Errorf("%q does not fit a projector", p)
		}
	}
}

func TestAProjectorShowsEachRevealedAnswerInBigLetters(t *testing.T) {
	state := voting(t, 3)
	if err := state.Apply(game.Event{Kind: game.Timer, At: state.Status().WakeAt}); err != nil {
		t.Fatal(err)
	}
	for seat, big := range map[game.Seat]bool{game.Watcher: true, 0: false} {
		got := Cabinet.Picture(Cabinet.NewTable(), screen.Scene{View: state.View(seat), Seat: seat, Stopped: true, Space: image.Pt(158, 50)}).String()
		if strings.Contains(got, "█") != big || !strings.Contains(got, "regards, a02") {
			t.Errorf("seat %d sees\n%s", seat, got)
		}
	}
}
