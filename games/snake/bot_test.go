package snake

import (
	"testing"
	"time"

	"ssharcade/games/game"
)

// botTick lets each bot answer the current view, and then plays the next tick.
func botTick(t testing.TB, m *match, bots []game.Bot) {
	v := m.View(game.Watcher)
	for i, b := range bots {
		if _, act := b.Pause(v, game.Seat(i)); !act {
			continue
		}
		if move := b.Move(t.Context(), v, game.Seat(i)); move != "" {
			steer(t, m, game.Seat(i), move)
		}
	}
	tick(t, m, 1)
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("a share of wins needs hundreds of games")
	}
	const games = 200
	for _, mode := range []Mode{Classic, Trails} {
		for _, levels := range [][2]game.Level{{game.Medium, game.Easy}, {game.Hard, game.Medium}} {
			t.Run(string(mode)+"/"+string(levels[0]), func(t *testing.T) {
				t.Parallel()
				wins, ticks := 0, 0
				for seed := range uint64(games) {
					m := start(t, seed, mode, 2)
					strong := seed % 2
					bots := make([]game.Bot, 2)
					bots[strong], bots[1-strong] = newBot(levels[0], seed), newBot(levels[1], seed+games)
					for !m.status.Over() {
						botTick(t, m, bots)
					}
					if m.status.Ranks[strong] == 1 {
						wins++
					}
					ticks += m.tick
				}
				t.Logf("%s beat %s in %d of %d games, of %d ticks on average", levels[0], levels[1], wins, games, ticks/games)
				if wins < games*7/10 {
					t.Error("want at least 70%")
				}
			})
		}
	}
}

// The beginner here ignores the food, plans nothing, and only ever turns right,
// when something is close ahead.
func TestABeginnerCanBeatEasy(t *testing.T) {
	const games = 100
	wins := 0
	for seed := range uint64(games) {
		m := start(t, seed, Classic, 2)
		bots := []game.Bot{newBot(game.Easy, seed)}
		for me := m.seats[1]; !m.status.Over(); {
			free := survey(view(m), view(m).Snake(me.Seat)).open
			if !free.has(me.Body[0].move(me.Heading, 1)) || !free.has(me.Body[0].move(me.Heading, 2)) {
				steer(t, m, 1, me.Heading.choices()[1].String())
			}
			botTick(t, m, bots)
		}
		if m.status.Ranks[1] == 1 {
			wins++
		}
	}
	t.Logf("the beginner won %d of %d games", wins, games)
	if wins < games/2 {
		t.Error("want at least half")
	}
}

func TestHardBotTactics(t *testing.T) {
	tests := []struct {
		name   string
		mode   Mode
		food   []Point
		bodies [][]Point
		want   string
	}{
		{
			name: "passes up food in a deep dead end", mode: Classic, food: []Point{{5, 0}},
			bodies: [][]Point{
				path(Point{8, 0}, Point{8, 1}, Point{0, 1}, Point{0, 15}),
				path(Point{25, 15}, Point{23, 15}),
			},
			want: "right",
		},
		{
			name: "passes up food to avoid a head-on", mode: Classic, food: []Point{{11, 0}},
			bodies: [][]Point{path(Point{10, 0}, Point{8, 0}), path(Point{12, 0}, Point{14, 0})},
			want:   "down",
		},
		{
			name: "cuts off a rival along the border", mode: Classic, food: []Point{{20, 10}},
			bodies: [][]Point{path(Point{12, 1}, Point{3, 1}), path(Point{9, 0}, Point{7, 0})},
			want:   "up",
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			m := arrange(t, tt.mode, tt.bodies...)
			setFood(m, tt.food)
			for seed := range uint64(20) {
				if got := newBot(game.Hard, seed).Move(t.Context(), m.View(0), 0); got != tt.want {
					t.Fatalf("seed %d: got %q, want %q", seed, got, tt.want)
				}
			}
		})
	}
}

func TestBotActsOnceATickAndInTime(t *testing.T) {
	m := start(t, 1, Classic, 2)
	b := newBot(game.Medium, 1)
	if _, act := b.Pause(m.View(0), 0); act {
		t.Error("the bot acts during the countdown")
	}
	tick(t, m, 4)
	if d, act := b.Pause(m.View(0), 0); !act || d <= 0 || d >= 100*time.Millisecond {
		t.Errorf("Pause = %v, %v; want to act within the tick", d, act)
	}
	b.Move(t.Context(), m.View(0), 0)
	if _, act := b.Pause(m.View(0), 0); act {
		t.Error("the bot acts twice in one tick")
	}
	tick(t, m, 2)
	if _, act := b.Pause(m.View(0), 0); !act {
		t.Error("the bot does not act after missing a view")
	}
}

// busyRoom returns an endless match that eight bots have played for a while.
func busyRoom(t testing.TB) (*match, []game.Bot) {
	m := start(t, 1, Endless, MaxPlayers)
	var bots []game.Bot
	for seed := range uint64(MaxPlayers) {
		bots = append(bots, newBot(game.Medium, seed))
	}
	for range 500 {
		botTick(t, m, bots)
	}
	return m, bots
}

func BenchmarkBotMove(b *testing.B) {
	m, players := busyRoom(b)
	var views []game.View
	for range 1000 {
		botTick(b, m, players)
		views = append(views, m.View(0))
	}
	for _, level := range []game.Level{game.Easy, game.Medium, game.Hard} {
		b.Run(string(level), func(b *testing.B) {
			b.ReportAllocs()
			bot := newBot(level, 1)
			for i := 0; b.Loop(); i++ {
				bot.Move(b.Context(), views[i%len(views)], 0)
			}
		})
	}
}

// BenchmarkRoomTick includes the moves of all eight bots.
func BenchmarkRoomTick(b *testing.B) {
	m, bots := busyRoom(b)
	b.ReportAllocs()
	for b.Loop() {
		botTick(b, m, bots)
	}
}
