package wire

import (
	"context"
	"image"
	"io"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
)

const roomSize = 8

// snakeBoards returns a board for each tick of eight snakes that wander about.
func snakeBoards(ticks int) []*screen.Canvas {
	const length = 10
	r := rand.New(rand.NewPCG(1, 1))
	field, steps := image.Rect(0, 0, 30, 19), []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	var paths [roomSize][]image.Point
	for i := range paths {
		head, heading := image.Pt(r.IntN(field.Dx()), r.IntN(field.Dy())), r.IntN(4)
		for range ticks + length {
			if r.IntN(5) == 0 {
				heading += pick(r, 1, 3)
			}
			head = head.Add(steps[heading%4]).Mod(field)
			paths[i] = append(paths[i], head)
		}
	}
	boards := make([]*screen.Canvas, ticks)
	for tick := range boards {
		boards[tick] = screen.NewCanvas(screen.TableWidth, screen.TableHeight)
		inside := boards[tick].Sub(0, 0, 2*field.Dx()+2, field.Dy()+2).Box("Snake", screen.Faint)
		for i, path := range paths {
			style := screen.Style{Fg: screen.Color(3 + i), Attr: screen.Reverse}
			for _, p := range path[tick : tick+length] {
				inside.Text(2*p.X, p.Y, "::", style)
			}
			inside.Text(2*path[tick+length].X, path[tick+length].Y, "oo", style)
		}
	}
	return boards
}

// A player is an app that shows the layers it is fed, with a header and hints.
type player struct {
	layer *Layer
	short bool // Whether it takes them in Tick, or leaves them to Update.
}

func (p *player) Tick(msg tea.Msg) bool {
	if p.short {
		p.layer = *msg.(**Layer)
	}
	return p.short
}

func (p *player) Init() tea.Cmd { return nil }

// Reframe has nothing of its own to draw again.
func (p *player) Reframe() (Picture, bool) {
	return Picture{Shared: p.layer, At: image.Pt(0, 1), Look: Look{Depth: Full}}, true
}

func (p *player) Busy() bool     { return false }
func (p *player) View() tea.View { return tea.View{} }

func (p *player) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if fed, ok := msg.(**Layer); ok {
		p.layer = *fed
	}
	return p, nil
}

func (p *player) Draw(own *screen.Canvas) Picture {
	own.Text(1, 0, "SSH ARCADE   Snake   the den   8 playing", screen.Accent)
	own.Text(1, 23, "arrows steer   t talk   ? rules   esc leave", screen.Faint)
	return Picture{Shared: p.layer, At: image.Pt(0, 1), Look: Look{Depth: Full}}
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) { f(p); return len(p), nil }

// BenchmarkRun measures the whole way from feed to Write for 400 players, and
// their live heap and stacks. With -cpu 1, its time for a frame is CPU time.
func BenchmarkRun(b *testing.B) {
	b.Run("Tick", func(b *testing.B) { benchmarkRun(b, true) })
	b.Run("Update", func(b *testing.B) { benchmarkRun(b, false) })
}

func benchmarkRun(b *testing.B, short bool) {
	b.ReportAllocs()
	const players = 400
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // The second empties the pools.
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc + stats.StackInuse)
	}
	boards := snakeBoards(200)
	before := live()

	var running, written sync.WaitGroup
	var measuring atomic.Bool
	measuring.Store(true)
	out := writerFunc(func([]byte) {
		if measuring.Load() {
			written.Done()
		}
	})
	feeds := make([]chan *Layer, players)
	written.Add(2 * players) // Entering, and an empty board.
	for i := range feeds {
		in, keys := io.Pipe()
		defer keys.Close()
		feeds[i] = make(chan *Layer, 1)
		ctx, cancel := context.WithCancel(b.Context())
		defer cancel()
		running.Go(func() { _ = Run(ctx, Terminal{In: in, Out: out}, &player{short: short}, feeds[i]) })
	}
	b.Cleanup(running.Wait)
	defer measuring.Store(false)
	written.Wait()

	for tick := 0; b.Loop(); tick++ {
		written.Add(players)
		var layer *Layer
		for i, feed := range feeds {
			if i%roomSize == 0 {
				layer = layerOf(boards[tick%len(boards)])
			}
			feed <- layer
		}
		written.Wait()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*players), "ns/frame")
	b.ReportMetric((live()-before)/players/1024, "KiB/player")
	runtime.KeepAlive(boards)
}

func BenchmarkKey(b *testing.B) {
	d, arrow := newTimedDecoder(), []byte("\x1b[A")
	b.ReportAllocs()
	for b.Loop() {
		d.feed(arrow, d.now)
	}
}
