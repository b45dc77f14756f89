package wire

import (
	"context"
	"fmt"
	"image"
	"testing"
	"time"

	"ssharcade/games"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// botMatch returns what seat 0 sees of a seeded match between easy bots.
func botMatch(b *testing.B, def *game.Def) (scenes []screen.Scene) {
	const mostViews, thinkingTime = 200, time.Second
	setup := game.Setup{Seed: 1, Options: def.RoomOptions(nil)}
	var bots []game.Bot
	for seat := range def.Plan(setup.Options).MaxSeats {
		name := fmt.Sprint("player", seat)
		setup.Players = append(setup.Players, game.Player{ID: name, Name: name})
		bots = append(bots, def.Bot(game.Easy, uint64(seat)))
	}
	state, err := def.New(setup)
	if err != nil {
		b.Fatal(err)
	}
	realTime := def.Plan(setup.Options).RealTime
	for now := time.Duration(0); len(scenes) < mostViews && !state.Status().Over(); {
		if realTime {
			now = state.Status().WakeAt
			_ = state.Apply(game.Event{At: now, Kind: game.Timer, Seat: game.Watcher})
			scenes = append(scenes, screen.Scene{View: state.View(0), Now: now})
		}
		for i, bot := range bots {
			seat := game.Seat(i)
			if _, acts := bot.Pause(state.View(seat), seat); !acts {
				continue
			}
			if !realTime {
				now += thinkingTime
			}
			move := bot.Move(context.Background(), state.View(seat), seat)
			if err := state.Apply(game.Event{At: now, Kind: game.Act, Seat: seat, Text: move}); err == nil && !realTime {
				scenes = append(scenes, screen.Scene{View: state.View(0), Now: now})
			}
		}
	}
	return scenes
}

// A sharedLayer is a game's board in one layout, kept from view to view as a room's is.
type sharedLayer struct {
	buffer *BackBuffer
	was    game.View
}

func (s *sharedLayer) layer(cab screen.Cabinet, view game.View, l screen.Layout) *Layer {
	if !cab.HasBoard() {
		return nil
	}
	size := l.LayerSize()
	if !s.buffer.Suits(size) {
		s.buffer, s.was = NewBackBuffer(size), nil
	}
	cab.Repaint(s.buffer, s.was, view, l)
	s.was = view
	return s.buffer.Layer()
}

// BenchmarkLayouts measures a frame of each game in the smallest, the usual and the
// largest window, for a lone viewer: drawing both layers and encoding the change.
// The frames of an animation count, and the first frame of a match does not.
func BenchmarkLayouts(b *testing.B) {
	const chromeRows, animation = 3, 100 * time.Millisecond
	for _, cab := range games.All() {
		if cab.Game.Bot == nil {
			continue
		}
		scenes := botMatch(b, cab.Game)
		for _, window := range []image.Point{{40, 16}, {80, 24}, {300, 100}} {
			b.Run(fmt.Sprintf("%s/%dx%d", cab.Game.ID, window.X, window.Y), func(b *testing.B) {
				var (
					f            frame
					s            scratch
					shared       sharedLayer
					buf          []byte
					frames, sent int
				)
				table := cab.NewTable()
				// show sends the frames of a scene, and returns how many, and their size.
				show := func(scene screen.Scene) (frames, sent int) {
					scene.Space = window.Sub(image.Pt(0, chromeRows))
					layout, picture := table.Layout(scene), Picture{Look: Look{Depth: Full}}
					picture.Shared, picture.Part = shared.layer(cab, scene.View, layout), layout.Camera.Part
					for {
						s.canvas.Reset(window.X, window.Y)
						again := table.Draw(s.canvas.Sub(0, 0, layout.Width, layout.Height), scene)
						buf = f.advance(buf[:0], picture, &s)
						if frames, sent = frames+1, sent+len(buf); again == 0 || again >= animation {
							return frames, sent
						}
						scene.Now += again
					}
				}
				for b.Loop() {
					b.StopTimer()
					shared = sharedLayer{}
					show(scenes[0])
					b.StartTimer()
					for _, scene := range scenes[1:] {
						n, size := show(scene)
						frames, sent = frames+n, sent+size
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(frames), "µs/frame")
				b.ReportMetric(float64(sent)/float64(frames), "B/frame")
			})
		}
	}
}
