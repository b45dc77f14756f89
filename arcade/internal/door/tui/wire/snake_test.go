package wire

import (
	"cmp"
	"fmt"
	"image"
	"testing"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
	"ssharcade/games/snake/ui"
)

// playSnake has bots play, and returns each seat's view at each tick after the start.
func playSnake(b *testing.B, mode snake.Mode, players, ticks int) (views [][]game.View) {
	const start = 150
	state, err := snake.Game.New(game.Setup{Seed: 1, Options: snake.Game.RoomOptions(game.Options{"mode": string(mode)})})
	if err != nil {
		b.Fatal(err)
	}
	var bots []game.Bot
	for seat := range game.Seat(players) {
		name := fmt.Sprint("guest", seat)
		if err := state.Apply(game.Event{Kind: game.Join, Seat: seat, Player: &game.Player{ID: name, Name: name}}); err != nil {
			b.Fatal(err)
		}
		bots = append(bots, snake.Game.Bot(game.Medium, uint64(seat)))
	}
	for range start + ticks {
		if err := state.Apply(game.Event{Kind: game.Timer, At: state.Status().WakeAt}); err != nil {
			b.Fatal(err)
		}
		var now []game.View
		for seat := range game.Seat(players) {
			now = append(now, state.View(seat))
			_ = state.Apply(game.Event{Kind: game.Act, Seat: seat, Text: bots[seat].Move(b.Context(), now[seat], seat)}) // It may be no move.
		}
		views = append(views, now)
	}
	return views[start:]
}

// BenchmarkSnake measures one viewer's frame, with its share of the painting, in
// each layout. It leaves out the text around the table.
func BenchmarkSnake(b *testing.B) {
	for _, match := range []struct {
		mode    snake.Mode
		players int
	}{{snake.Endless, snake.MaxPlayers}, {snake.Wilds, 200}} {
		views := playSnake(b, match.mode, match.players, 300)
		for _, window := range []image.Point{{40, 16}, {80, 24}, {200, 55}, {300, 100}} {
			b.Run(fmt.Sprintf("%s/%dx%d", match.mode, window.X, window.Y), func(b *testing.B) { showSnake(b, views, window) })
		}
	}
}

func showSnake(b *testing.B, views [][]game.View, window image.Point) {
	var (
		players = len(views[0])
		frames  = make([]frame, players)
		tables  = make([]screen.Table, players)
		buffer  *BackBuffer
		painted game.View
		s       scratch
		buf     []byte
		sent    int
	)
	for i := range tables {
		tables[i] = ui.Cabinet.NewTable()
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		seat := i % players
		scene := screen.Scene{View: views[i/players%len(views)][seat], Seat: game.Seat(seat), Space: window.Sub(image.Pt(0, 3))}
		table := tables[seat]
		l := table.Layout(scene)
		if seat == 0 {
			if size := cmp.Or(l.Camera.Board, image.Pt(l.Width, l.Height)); !buffer.Suits(size) {
				buffer, painted = NewBackBuffer(size), nil
			}
			ui.Cabinet.Paint(buffer, painted, scene.View, l.Variant)
			painted = scene.View
		}
		pic, done := Picture{Shared: buffer.Layer(), Part: l.Camera.Part, Highlight: l.Camera.Highlight, At: image.Pt(0, 1), Look: Look{Depth: Full}}, false
		if table.(screen.Steady).Unchanged(scene) {
			buf, done = frames[seat].reframe(buf[:0], pic, &s)
		}
		if !done {
			s.canvas.Reset(window.X, window.Y)
			table.Draw(s.canvas.Sub(0, 1, l.Width, l.Height), scene)
			buf = frames[seat].advance(buf[:0], pic, &s)
		}
		sent += len(buf)
	}
	b.ReportMetric(float64(sent)/float64(b.N), "sent-B/op")
}
