package ui

import (
	"testing"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

func BenchmarkPaintATick(b *testing.B) {
	s, views := start(b, 1, snake.Endless, snake.MaxPlayers), make([]game.View, 1000)
	for i := range views {
		views[i] = s.View(game.Watcher)
		for seat := range game.Seat(snake.MaxPlayers) {
			move := snake.Game.Bot(game.Medium, uint64(i)).Move(b.Context(), views[i], seat)
			_ = s.Apply(game.Event{Kind: game.Act, Seat: seat, Text: move}) // Going straight on is no move.
		}
		tick(b, s, 1)
	}
	on := screen.NewCanvas(screen.TableWidth, screen.TableHeight)
	for i := 0; b.Loop(); i = (i + 1) % (len(views) - 1) {
		paint(on, views[i], views[i+1], int(usual))
	}
}
