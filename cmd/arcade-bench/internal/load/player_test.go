package load

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/cmd/arcade-bench/internal/term"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
	"ssharcade/games/snake/ui"
)

// A match is a real endless game that draws straight to its players' clients.
type match struct {
	t       *testing.T
	state   game.State
	clients []*Client
	screens []*io.PipeWriter
	moves   chan game.Event
	// steps counts, from the game's own views, the steps that snakes took or
	// crashed on.
	steps int
}

// seatKeys turns a seat's arrow keys into moves.
type seatKeys struct {
	seat  game.Seat
	moves chan<- game.Event
}

func (k seatKeys) Write(key []byte) (int, error) {
	move := map[byte]string{'A': "up", 'B': "down", 'C': "right", 'D': "left"}[key[2]]
	k.moves <- game.Event{Kind: game.Act, Seat: k.seat, Text: move}
	return len(key), nil
}

func startMatch(t *testing.T) *match {
	state, err := snake.Game.New(game.Setup{Seed: 1, Options: snake.Game.RoomOptions(game.Options{"mode": "endless"})})
	if err != nil {
		t.Fatal(err)
	}
	m := &match{t: t, state: state, moves: make(chan game.Event, 100)}
	for seat := range game.Seat(snake.MaxPlayers) {
		name := fmt.Sprint("guest", seat)
		if err := state.Apply(game.Event{Kind: game.Join, Seat: seat, Player: &game.Player{ID: name, Name: name}}); err != nil {
			t.Fatal(err)
		}
		r, w := io.Pipe()
		c := newClient(name, term.Usual, r, seatKeys{seat, m.moves}, new(Link), func() { w.Close() })
		t.Cleanup(c.Close)
		c.PlaySnake()
		m.clients, m.screens = append(m.clients, c), append(m.screens, w)
	}
	return m
}

// play runs some ticks and shows one in every so many. It returns their tally.
func (m *match) play(ticks, showEvery int) Tally {
	m.steps = 0
	for tick := 1; tick <= ticks; tick++ {
		time.Sleep(Tick)
		synctest.Wait()
		for len(m.moves) > 0 {
			_ = m.state.Apply(<-m.moves) // A dead snake cannot be steered.
		}
		before := m.state.View(game.Watcher).(*snake.View)
		if err := m.state.Apply(game.Event{Kind: game.Timer, At: m.state.Status().WakeAt}); err != nil {
			m.t.Fatal(err)
		}
		for _, s := range before.Snakes {
			if s.Alive && s.Countdown == 0 {
				m.steps++
			}
		}
		if tick%showEvery == 0 {
			m.show()
		}
	}
	synctest.Wait()
	tally, err := Take(m.clients)
	if err != nil {
		m.t.Fatal(err)
	}
	return tally
}

func (m *match) show() {
	view := m.state.View(game.Watcher)
	for seat, w := range m.screens {
		c := screen.NewCanvas(screen.TableWidth, screen.TableHeight)
		ui.Cabinet.DrawShared(c, view, ui.Cabinet.NewTable().Layout(screen.Scene{View: view}))
		ui.Cabinet.NewTable().Draw(c, screen.Scene{View: view, Seat: game.Seat(seat)})
		var frame strings.Builder
		frame.WriteString("\x1b[H\x1b[J")
		for y := range screen.TableHeight {
			frame.WriteString("\r\n")
			for _, cell := range c.Row(y) {
				if cell.Style.Attr&screen.Reverse != 0 {
					fmt.Fprintf(&frame, "\x1b[7;38;5;%dm%c\x1b[m", cell.Style.Fg, cell.Rune)
				} else {
					frame.WriteRune(max(cell.Rune, ' '))
				}
			}
		}
		if _, err := io.WriteString(w, frame.String()); err != nil {
			m.t.Fatal(err)
		}
	}
}

func within(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	if !(least <= got && got <= most) {
		t.Errorf("%s is %.3f, want %v to %v", what, got, least, most)
	}
}

func TestPlayersStayAliveOnTwoKeysASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startMatch(t)
		m.play(40, 1)
		const ticks = 300
		tally := m.play(ticks, 1)
		played := (ticks * Tick * snake.MaxPlayers).Seconds()
		within(t, "the share of time moving", tally.Moving.Seconds()/played, 0.7, 1)
		within(t, "keys a second", float64(tally.Keys)/played, 1.8, 2.2)
		within(t, "the share of ticks delivered", tally.Delivered(), 1, 1)
		within(t, "steps seen over steps taken", float64(len(tally.Gaps))/float64(m.steps), 0.97, 1)
		within(t, "the median latency in ticks", float64(tally.Latencies.Percentile(50))/float64(Tick), 0.35, 0.65)
	})
}

func TestTicksThatAreNotShownCountAsMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startMatch(t)
		m.play(32, 1)
		within(t, "the share delivered of every other tick", m.play(6, 2).Delivered(), 0.5, 0.5)
		within(t, "the share delivered in a stall", m.play(20, 100).Delivered(), 0, 0)
	})
}

// The status line names the snake that the camera follows, unless it is the viewer's.
func TestAPlayerFindsTheWildsAgainWhenTheirStatusMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		c := newClient("ada", term.Usual, r, io.Discard, new(Link), func() { w.Close() })
		defer c.Close()
		c.PlayWilds()
		const head = "\x1b[7;38;5;33m >\x1b[m"
		for i, name := range []string{" Boa[bot]", "", ""} {
			fmt.Fprintf(w, "\x1b[H\x1b[J\x1b[10;%dH%s\x1b[20;11H%s%s%s3", 41+2*i, head, head, name, WildStatus)
			synctest.Wait()
		}
		tally, err := Take([]*Client{c})
		if err != nil || len(tally.Gaps) != 1 {
			t.Errorf("two steps left the gaps %v and the error %v, want one gap", tally.Gaps, err)
		}
	})
}

func TestPercentile(t *testing.T) {
	var times Times
	for d := time.Duration(200); d > 0; d-- {
		times = append(times, d)
	}
	if median, p99 := times.Percentile(50), times.Percentile(99); median != 100 || p99 != 198 {
		t.Errorf("of 1 to 200, the median is %d and the 99th percentile %d", median, p99)
	}
}
