package connect4

import (
	"testing"
	"time"

	"ssharcade/games/game"
)

func TestAClockWithIncrement(t *testing.T) {
	options, err := Game.Check(game.Options{"clock": "01+2"})
	if err != nil || !Game.Plan(options).Timed || Game.Plan(game.Options{"clock": "60"}).Timed {
		t.Fatalf("clock=01+2 gives %v, %v", options, err)
	}
	r := game.Replay{
		Version: version, Setup: game.Setup{Options: Game.RoomOptions(options), Players: []game.Player{{Name: "ada"}, {Name: "bo"}}},
		Events: []game.Event{
			{Kind: game.Act, Seat: 0, Text: "4", At: 10 * time.Second},
			{Kind: game.Act, Seat: 1, Text: "4", At: 20 * time.Second},
			{Kind: game.Act, Seat: 0, Text: "3", At: 30 * time.Second, Lag: 100 * time.Millisecond},
			{Kind: game.Timer, At: 90 * time.Second},
		},
	}
	playing, _ := r.Play(Game, 3)
	const want = "You have 53 seconds, and bo has 55 seconds."
	if got := tellClock(game.Listener{View: playing.View(0), Now: 35 * time.Second}); got != want || playing.Status().WakeAt != 90*time.Second {
		t.Errorf("ada is told %q, and the flag falls at %v", got, playing.Status().WakeAt)
	}
	if over, err := r.Play(Game, 4); err != nil || over.Status().Summary != "ada beat bo, who ran out of time" {
		t.Errorf("the game did not end on time: %v", err)
	}
	if line, err := export(game.Report{Replay: r}); line != "443\n" {
		t.Errorf("it is exported as %q, %v", line, err)
	}
}
