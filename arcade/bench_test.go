//go:build linux || darwin

package arcade_test

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

// These benchmarks run on the real clock, and an iteration is one tick of 100 ms.
// Give them enough: go test ./arcade -run '^$' -bench . -benchtime 200x

// BenchmarkRoomTick reports the CPU time of the room's own goroutine.
func BenchmarkRoomTick(b *testing.B) {
	for _, watchers := range []int{0, 100, 1000} {
		b.Run(fmt.Sprint("watchers=", watchers), func(b *testing.B) {
			ticks := make(chan time.Duration, 1)
			metered := *snake.Game
			metered.New = func(s game.Setup) (game.State, error) {
				state, err := snake.Game.New(s)
				return meteredState{state, ticks}, err
			}
			hall := openHall(b, &metered)
			hall.openSnakeRoom()
			var frames atomic.Int64
			for range watchers {
				s := hall.enter()
				hall.must(s.Watch(snakeRoom))
				hall.follow(s, func(update.Update) { frames.Add(1) })
			}

			<-ticks // It may be an old one.
			start := <-ticks
			frames.Store(0)
			end := start
			for b.Loop() {
				end = <-ticks
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64((end-start).Microseconds())/float64(b.N), "room-µs/tick")
			b.ReportMetric(float64(frames.Load())/float64(b.N), "watcher-frames/tick")
		})
	}
}

// A meteredState gives its room's goroutine a thread to itself, and tells that
// thread's CPU time at each tick.
type meteredState struct {
	game.State
	ticks chan<- time.Duration
}

func (s meteredState) Apply(e game.Event) error {
	if e.Kind == game.Timer {
		runtime.LockOSThread() // The thread ends with the room.
		var used unix.Timespec
		if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used); err != nil {
			return err
		}
		select {
		case s.ticks <- time.Duration(used.Nano()):
		default:
		}
	}
	return s.State.Apply(e)
}

// BenchmarkTicksBesideHardBots reports by how much the gaps between the ticks that
// a Snake player gets exceed 100 ms. The bots' tables last as long as the process,
// so what thinking takes is the difference between the two live heaps.
func BenchmarkTicksBesideHardBots(b *testing.B) {
	for _, duels := range []int{0, 50} {
		b.Run(fmt.Sprint("games=", duels), func(b *testing.B) {
			hall := openHall(b, snake.Game, connect4.Game)
			player := hall.openSnakeRoom()
			var answered atomic.Int64
			for i := range duels {
				hall.playHardBot(uint64(i), &answered)
			}

			view := func() *snake.View { return (<-player.Updates()).View.(*snake.View) }
			shown := view()
			nextTick := func() time.Time {
				for tick := shown.Tick; shown.Tick == tick; {
					shown = view()
				}
				return time.Now()
			}
			var late []time.Duration
			last := nextTick()
			for b.Loop() {
				now := nextTick()
				late = append(late, max(now.Sub(last)-time.Duration(shown.TickMillis)*time.Millisecond, 0))
				last = now
			}

			slices.Sort(late)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(late[len(late)/2].Seconds()*1e3, "late-p50-ms")
			b.ReportMetric(late[(len(late)-1)*99/100].Seconds()*1e3, "late-p99-ms")
			b.ReportMetric(late[len(late)-1].Seconds()*1e3, "late-max-ms")
			b.ReportMetric(float64(answered.Load())/b.Elapsed().Seconds(), "bot-moves/s")
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "live-heap-MiB")
		})
	}
}

const snakeRoom = "pit"

// A benchHall is an arcade on the real clock, which closes with its benchmark.
type benchHall struct {
	*arcade.Arcade
	b         *testing.B
	guests    int
	followers sync.WaitGroup
}

func openHall(b *testing.B, games ...*game.Def) *benchHall {
	h := &benchHall{b: b}
	db, err := store.Open(b.TempDir())
	h.must(err)
	h.Arcade, err = arcade.New(arcade.Config{Games: games, Store: db, Log: slog.New(slog.DiscardHandler)})
	h.must(err)
	b.Cleanup(func() {
		h.Close("Closed.")
		h.followers.Wait()
		h.must(db.Close())
	})
	return h
}

func (h *benchHall) must(err error) {
	h.b.Helper()
	if err != nil {
		h.b.Fatal(err)
	}
}

func (h *benchHall) enter() *arcade.Session {
	h.guests++
	s, err := h.Enter(context.Background(), people.Visitor{
		User: fmt.Sprint("guest", h.guests), Addr: netip.MustParseAddr("192.0.2.1"), Trusted: true,
	})
	h.must(err)
	h.b.Cleanup(s.Close)
	return s
}

// follow passes a session's updates to f, as a door would read them.
func (h *benchHall) follow(s *arcade.Session, f func(update.Update)) {
	h.followers.Go(func() {
		for {
			select {
			case u := <-s.Updates():
				f(u)
			case <-s.Context().Done():
				return
			}
		}
	})
}

// openSnakeRoom starts an endless match of one person and the bots that fill it.
func (h *benchHall) openSnakeRoom() *arcade.Session {
	s := h.enter()
	h.must(s.Create("snake", snakeRoom, game.Options{"mode": "endless"}, false))
	return s
}

// playHardBot plays game after game, moving at once and at random, so that the
// bot always has something to think about. It counts the bot's moves.
func (h *benchHall) playHardBot(seed uint64, answered *atomic.Int64) {
	s := h.enter()
	h.must(s.Create("connect4", fmt.Sprint("duel", seed), game.Options{"clock": "0"}, false))
	h.must(s.AddBot(game.Hard))
	if s.Now().Room.Phase == update.Waiting {
		h.must(s.Start())
	}
	columns := rand.New(rand.NewPCG(seed, 0))
	h.follow(s, func(u update.Update) {
		switch {
		case u.Room == nil:
		case u.Room.Phase == update.Over:
			_ = s.Again() // It fails only as the arcade closes.
		case u.YourTurn:
			for _, column := range columns.Perm(7) {
				if s.Do(strconv.Itoa(column+1)) == nil {
					answered.Add(int64(min(len(u.View.(*connect4.View).Moves), 1)))
					break
				}
			}
		}
	})
}
