package ui

import (
	"image"
	"strings"
	"testing"

	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/screen"
)

func TestEachDigitTakesAClick(t *testing.T) {
	state, err := guess.Game.New(game.Setup{Options: guess.Game.RoomOptions(nil), Players: []game.Player{{Name: "ada"}, {Name: "bo"}}})
	if err != nil {
		t.Fatal(err)
	}
	for seat, want := range map[game.Seat]string{0: "0123456789", game.Watcher: ""} {
		var got strings.Builder
		for _, r := range Cabinet.Picture(Cabinet.NewTable(), screen.Scene{View: state.View(seat), Seat: seat}).Regions() {
			got.WriteString(r.Key)
		}
		if got.String() != want {
			t.Errorf("seat %d can click %q, want %q", seat, got.String(), want)
		}
	}
}

func TestAnUprightPhoneHasAKeypad(t *testing.T) {
	scene := screen.Scene{View: played(t, "", "").View(0), Space: image.Pt(screen.SmallWidth, 30)}
	c := Cabinet.Picture(Cabinet.NewTable(), scene)
	if len(c.Regions()) != guess.Highest+1 {
		t.Fatalf("there are %d keys:\n%s", len(c.Regions()), c)
	}
	for _, r := range c.Regions() {
		if r.Area.Dx() < 5 || r.Area.Dy() < 3 {
			t.Errorf("the key %s takes only %v", r.Key, r.Area)
		}
	}
}
