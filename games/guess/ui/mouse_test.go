package ui

import (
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
