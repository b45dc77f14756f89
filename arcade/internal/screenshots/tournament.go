package main

import (
	"strings"

	"ssharcade/arcade/internal/arcadetest"
)

// tournament has ada run a knockout of seven, as far as its semi-finals.
func (t *tour) tournament() {
	ada := t.ada
	ada.command("tournament create office connect4")
	ada.WaitFor("Nobody has joined yet")
	// Newcomers are seeded in the order in which they join.
	var seeds []*arcadetest.API
	for name := range strings.FieldsSeq("ines jo kit lena mo nils olga") {
		seeds = append(seeds, t.extra(name, "tournament join office"))
	}
	ada.inspect("tournament-open", "7 players so far")
	ada.press("s")
	ada.inspect("tournament-countdown", "Quarter-finals")
	for _, loser := range []*arcadetest.API{seeds[3], seeds[6]} {
		loser.WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "playing" })
		loser.Must("do resign")
	}
	seeds[0].WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "playing" })
	ada.shoot("bracket", "─ mo ─", "live")
	ada.command("tournament cancel office confirm=yes")
	ada.WaitFor("cancelled")
	ada.press(esc)
	ada.WaitFor(inLobby)
	for _, player := range seeds {
		player.Close()
	}
}
