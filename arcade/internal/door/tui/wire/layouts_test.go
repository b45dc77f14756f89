package wire

import (
	"fmt"
	"image"
	"testing"
	"time"

	"ssharcade/games"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// scripts stand in for the bots of games that have none. Each gives a seat's nth move, which may be refused.
var scripts = map[string]func(n int, seat game.Seat) string{
	"adventure": func(n int, _ game.Seat) string {
		return []string{"look", "say Which way?", "north", "map", "south", "inventory"}[n%6]
	},
	"banter": func(n int, seat game.Seat) string {
		return []string{fmt.Sprint("An answer of some length, number ", seat), "1", "2"}[n%3]
	},
	"sketch": func(n int, seat game.Seat) string {
		if n == 0 || seat > 0 {
			return "1"
		}
		return fmt.Sprintf("draw red thin %d,%d %d,%d", n*37%160, n*23%96, (n+1)*37%160, (n+1)*23%96)
	},
}

// playMatch returns what seat 0 sees of a seeded match between easy bots, or by a script.
func playMatch(b *testing.B, def *game.Def) (scenes []screen.Scene) {
	const mostViews, mostPlayers, thinkingTime = 200, 8, time.Second
	setup := game.Setup{Seed: 1, Revision: def.Revision, Options: def.RoomOptions(nil)}
	plan := def.Plan(setup.Options)
	var players []game.Player
	var moves []func(n int, v game.View) (move string, acts bool)
	for seat := range game.Seat(min(plan.MaxSeats, mostPlayers)) {
		name := fmt.Sprint("player", seat)
		players = append(players, game.Player{ID: name, Name: name})
		move := func(n int, _ game.View) (string, bool) { return scripts[def.ID](n, seat), true }
		if def.Bot != nil {
			bot := def.Bot(game.Easy, uint64(seat))
			move = func(_ int, v game.View) (string, bool) {
				if _, acts := bot.Pause(v, seat); !acts {
					return "", false
				}
				return bot.Move(b.Context(), v, seat), true
			}
		} else if scripts[def.ID] == nil {
			b.Fatalf("%s has neither a bot nor a script", def.ID)
		}
		moves = append(moves, move)
	}
	if !plan.DropIn {
		setup.Players, players = players, nil
	}
	setup.Dealt = def.Deal(setup, nil)
	state, err := def.New(setup)
	for seat := 0; seat < len(players) && err == nil; seat++ {
		err = state.Apply(game.Event{Kind: game.Join, Seat: game.Seat(seat), Player: &players[seat]})
	}
	if err != nil {
		b.Fatal(err)
	}
	var now time.Duration
	for n := 0; len(scenes) < mostViews && !state.Status().Over(); n++ {
		if wake := state.Status().WakeAt; plan.RealTime || wake > 0 && wake <= now {
			now = max(now, wake)
			_ = state.Apply(game.Event{At: now, Kind: game.Timer, Seat: game.Watcher})
			scenes = append(scenes, screen.Scene{View: state.View(0), Now: now})
		}
		for i, next := range moves {
			move, acts := next(n, state.View(game.Seat(i)))
			if acts && state.Apply(game.Event{At: now, Kind: game.Act, Seat: game.Seat(i), Text: move}) == nil && !plan.RealTime {
				scenes = append(scenes, screen.Scene{View: state.View(0), Now: now})
			}
			if acts && !plan.RealTime {
				now += thinkingTime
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
		scenes := playMatch(b, cab.Game)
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
