package tui

import (
	"fmt"
	"testing"

	"ssharcade/arcade/internal/update"
	"ssharcade/games"
	"ssharcade/games/screen"
)

func benchmarkDraw(b *testing.B, a *app) {
	c := screen.NewCanvas(80, 24)
	b.ReportAllocs()
	for b.Loop() {
		c.Reset(80, 24)
		a.Draw(c)
	}
}

func BenchmarkDrawMatch(b *testing.B) {
	benchmarkDraw(b, newHall(b).app("ada", "snake mode=endless"))
}

func BenchmarkDrawLobby(b *testing.B) {
	for _, n := range []int{10, 10000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			a, lobby := newHall(b).app("ada", "name ada"), new(update.Lobby)
			for i := range n {
				name := fmt.Sprint("player", i)
				lobby.People = append(lobby.People, update.Person{Name: name})
				lobby.Rooms = append(lobby.Rooms, update.Listing{Name: name, Game: "snake", Open: i%2 == 0, Names: []string{name}})
			}
			a.Now.Lobby = lobby
			benchmarkDraw(b, a)
		})
	}
}

// BenchmarkDrawLargeLobby draws a lobby with a live match in it, as each of a crowd's is when its picture is due.
func BenchmarkDrawLargeLobby(b *testing.B) {
	h := newHallOf(b, games.All())
	h.script("bo", "snake mode=wilds")
	a, c := h.app("ada", "name ada"), screen.NewCanvas(160, 50)
	a.Now.Lobby = h.arcade.Lobby()
	b.ReportAllocs()
	for b.Loop() {
		c.Reset(160, 50)
		a.Draw(c)
	}
}

// BenchmarkNewApp shows, in its bytes allocated, what a connection in the lobby holds.
func BenchmarkNewApp(b *testing.B) {
	a := newHall(b).app("ada", "name ada")
	b.ReportAllocs()
	for b.Loop() {
		newApp(a.shared, a.Env, a.Terminal)
	}
}
