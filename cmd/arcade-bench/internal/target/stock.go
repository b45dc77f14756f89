package target

import (
	"math/rand/v2"
	"net"
	"path/filepath"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"charm.land/wish/v2/bubbletea"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
	"ssharcade/games/snake/ui"
)

// stockFPS is half Bubble Tea's default, and still three looks at each tick.
const stockFPS = 30

// serveStock serves endless Snake the way a careful user of Wish would: one
// ordinary program for each connection, with Bubble Tea's own renderer.
func serveStock(l net.Listener, dir string) error {
	var rooms stockRooms
	server, err := wish.NewServer(
		wish.WithHostKeyPath(filepath.Join(dir, "host_key")),
		wish.WithMiddleware(bubbletea.MiddlewareWithProgramHandler(rooms.program)),
	)
	if err != nil {
		return err
	}
	return server.Serve(l)
}

// stockRooms fills one room after another. Nobody leaves during a measurement,
// so seats are not used again.
type stockRooms struct {
	mu      sync.Mutex
	filling *stockRoom
	seated  int
}

func (rs *stockRooms) program(s ssh.Session) *tea.Program {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	seat := game.Seat(rs.seated % snake.MaxPlayers)
	if seat == 0 {
		state, err := snake.Game.New(game.Setup{
			Seed:    rand.Uint64(),
			Options: snake.Game.RoomOptions(game.Options{"mode": string(snake.Endless)}),
		})
		if err != nil {
			wish.Fatalln(s, err)
			return nil
		}
		rs.filling = &stockRoom{state: state}
		go rs.filling.run()
	}
	rs.seated++
	m := &stockModel{room: rs.filling, seat: seat, table: ui.Cabinet.NewTable(), frames: make(chan stockFrame, 1)}
	if err := m.room.join(m, s.User()); err != nil {
		wish.Fatalln(s, err)
		return nil
	}
	return tea.NewProgram(m, append(bubbletea.MakeOptions(s), tea.WithFPS(stockFPS), tea.WithoutSignalHandler())...)
}

type stockRoom struct {
	mu      sync.Mutex
	state   game.State
	now     time.Duration
	players []*stockModel
}

// A stockFrame is a tick. The room draws and styles the board once for all.
type stockFrame struct {
	view  game.View
	board *screen.Canvas
	lines []string
}

func (r *stockRoom) join(m *stockModel, name string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.players = append(r.players, m)
	return r.state.Apply(game.Event{At: r.now, Kind: game.Join, Seat: m.seat, Player: &game.Player{ID: name, Name: name}})
}

func (r *stockRoom) act(seat game.Seat, move string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	_ = r.state.Apply(game.Event{At: r.now, Kind: game.Act, Seat: seat, Text: move}) // The snake may have just crashed.
}

func (r *stockRoom) run() {
	r.mu.Lock()
	layout := ui.Cabinet.NewTable().Layout(screen.Scene{View: r.state.View(game.Watcher)})
	r.mu.Unlock()
	for range time.Tick(load.Tick) {
		r.mu.Lock()
		r.now = r.state.Status().WakeAt
		_ = r.state.Apply(game.Event{At: r.now, Kind: game.Timer}) // An endless match takes every timer.
		f := stockFrame{view: r.state.View(game.Watcher), board: screen.NewCanvas(screen.TableWidth, screen.TableHeight)}
		players := r.players
		r.mu.Unlock()

		ui.Cabinet.DrawShared(f.board, f.view, layout)
		for y := range screen.TableHeight {
			f.lines = append(f.lines, styled(f.board.Row(y)))
		}
		for _, m := range players {
			select {
			case <-m.frames: // A slow program skips to the newest.
			default:
			}
			m.frames <- f
		}
	}
}
