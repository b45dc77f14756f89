package adventure_test

import (
	"slices"
	"testing"

	"ssharcade/games/game"
)

func TestAProgramIsMarked(t *testing.T) {
	r := newRoom(t)
	ada := r.join("ada")
	hal := &player{room: r, seat: r.seats}
	r.must(game.Event{Kind: game.Join, Seat: hal.seat, Player: &game.Player{ID: "id:hal", Name: "hal", Program: true}})
	ada.hears("hal (bot) arrives")
	for command, want := range map[string]string{"say hi": "hal (bot) says", "emote waves": "hal (bot) waves", "whisper ada hi": "hal (bot) whispers"} {
		hal.do(command)
		ada.hears(want)
	}
	ada.gets("look", "hal (bot)")
	ada.gets("who", "hal (bot)")
	if v := ada.view(); !slices.Equal(v.People, []string{"hal"}) || !slices.Equal(v.Company(), []string{"hal (bot)"}) {
		t.Errorf("people are %q, shown as %q", v.People, v.Company())
	}
}
