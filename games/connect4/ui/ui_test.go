package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

const longName = "漢字漢字漢字漢字"

// scene returns a seat's scene once the last of some moves has landed. The move
// r resigns.
func scene(t testing.TB, size, moves string, seat game.Seat) screen.Scene {
	t.Helper()
	r := game.Replay{Version: connect4.Game.Version, Setup: game.Setup{
		Options: connect4.Game.RoomOptions(game.Options{"size": size}),
		Players: []game.Player{{Name: "ada"}, {Name: longName}},
	}}
	for i, move := range moves {
		r.Events = append(r.Events, game.Event{Kind: game.Act, Seat: game.Seat(i % 2), Text: strings.ReplaceAll(string(move), "r", "resign")})
	}
	state, err := r.Play(connect4.Game, len(moves))
	if err != nil {
		t.Fatal(err)
	}
	return screen.Scene{View: state.View(seat), Seat: seat, Now: fallTime}
}

// render draws both layers, as the arcade does.
func render(table screen.Table, s screen.Scene) (*screen.Canvas, time.Duration) {
	layout := table.Layout(s)
	c, own := screen.NewCanvas(layout.Width, layout.Height), screen.NewCanvas(layout.Width, layout.Height)
	Cabinet.DrawShared(c, s.View, layout)
	next := table.Draw(own, s)
	c.Paste(0, 0, own)
	return c, next
}

func picture(s screen.Scene) *screen.Canvas {
	c, _ := render(Cabinet.NewTable(), s)
	return c
}

// emblemAt returns the cell in the middle of one place in the rack.
func emblemAt(s screen.Scene, column, row int) screen.Cell {
	c := picture(s)
	r := newRack(c, s.View.(*connect4.View), painted)
	p := r.gauge.middle(r.slot(column, row))
	return c.Row(p.Y)[p.X]
}

// byColourAlone reports whether a scene's coins are painted, and too small for emblems.
func byColourAlone(s screen.Scene) bool {
	return planFor(s.View.(*connect4.View), s.Space).gauge.plain && !s.Settings.NoColour
}

// everyLook calls check with a scene in each size of coin, painted and printed.
func everyLook(s screen.Scene, check func(screen.Scene)) {
	for _, s.Space = range []image.Point{{40, 13}, {50, 19}, {80, 14}, {80, 20}, {120, 37}, {200, 52}, {300, 97}} {
		for _, s.Settings.NoColour = range []bool{false, true} {
			check(s)
		}
	}
}

func key(code rune) tea.KeyPressMsg {
	if '!' <= code && code <= '~' {
		return tea.KeyPressMsg{Code: code, Text: string(code)}
	}
	return tea.KeyPressMsg{Code: code}
}

func TestKeys(t *testing.T) {
	const left, right, enter = tea.KeyLeft, tea.KeyRight, tea.KeyEnter
	for _, tt := range []struct {
		name string
		keys []rune
		want string
	}{
		{"the middle first", []rune{enter}, "4"},
		{"arrows", []rune{left, enter, right, right, tea.KeySpace, tea.KeyDown}, "3 5 5"},
		{"the edges hold", []rune{'1', left, enter, '7', right, left, enter}, "1 1 7 6"},
		{"the rules refuse a missing column", []rune{'9', enter}, "9 4"},
		{"resigning", []rune{'r', 'y'}, "resign"},
		{"thinking better of it", []rune{'r', 'n', 'r', enter, 'r', tea.KeyEscape, '2'}, "2"},
	} {
		// Off turn as well, so that the rules can say why not.
		for seat := range game.Seat(2) {
			table, s := Cabinet.NewTable(), scene(t, "7x6", "", seat)
			var moves []string
			for _, code := range tt.keys {
				move, used := table.Input(key(code), s)
				if !used {
					t.Errorf("%s: %v was not used", tt.name, key(code))
				}
				moves = append(moves, strings.Fields(move)...)
			}
			if got := strings.Join(moves, " "); got != tt.want {
				t.Errorf("%s: seat %d played %q, want %q", tt.name, seat, got, tt.want)
			}
		}
	}
}

func TestArcadeKeysAreLeftAlone(t *testing.T) {
	for _, msg := range []tea.Msg{key(tea.KeyEscape), key('/'), key('?'), key('t'), tea.PasteMsg{Content: "4"}} {
		if move, used := Cabinet.NewTable().Input(msg, scene(t, "7x6", "", 0)); used || move != "" {
			t.Errorf("%v was used, and played %q", msg, move)
		}
	}
}

func TestAsksBeforeResigning(t *testing.T) {
	table, s := Cabinet.NewTable(), scene(t, "7x6", "", 0)
	table.Input(key('r'), s)
	if c, _ := render(table, s); !strings.Contains(c.String(), "Resign this game? y/n") || table.Hints(s)[0].Key != "y" {
		t.Errorf("it does not ask:\n%s", c)
	}
}

func TestStatus(t *testing.T) {
	for _, tt := range []struct {
		moves string
		seat  game.Seat
		want  string
	}{
		{"", 0, "Your turn"},
		{"", 0, "ada (you)"},
		{"", 1, "ada to move"},
		{"4", game.Watcher, longName + " to move"},
		{"1212121", 1, "★ winner"},
		{"1212121", game.Watcher, "★ winner"},
		{"4r", 0, "resigned"},
		{"121212343434565656712121234343456565677777", 1, "a draw"},
	} {
		if got := picture(scene(t, "7x6", tt.moves, tt.seat)).String(); !strings.Contains(got, tt.want) {
			t.Errorf("after %q seat %d does not see %q:\n%s", tt.moves, tt.seat, tt.want, got)
		}
	}
}

func TestCoinsDifferByGlyph(t *testing.T) {
	everyLook(scene(t, "7x6", "1212121", 1), func(s screen.Scene) {
		for row := 1; row <= 3; row++ {
			won, lost := emblemAt(s, 1, row), emblemAt(s, 2, row)
			if won.Style == lost.Style || !byColourAlone(s) && (won.Rune != '★' || lost.Rune != '◆') {
				t.Errorf("row %d does not pick out the winning coin:\n%s", row, picture(s))
			}
		}
	})
	everyLook(scene(t, "9x7", "45", 0), func(s screen.Scene) {
		if !byColourAlone(s) && (emblemAt(s, 4, 1).Rune != '●' || emblemAt(s, 5, 1).Rune != '◆') || emblemAt(s, 5, 2) != emblemAt(s, 1, 1) {
			t.Errorf("want two coins, and an empty place over the last:\n%s", picture(s))
		}
	})
}

func TestTheLastCoinIsMarked(t *testing.T) {
	rackOf := func(s screen.Scene) string {
		c := picture(s)
		r := newRack(c, s.View.(*connect4.View), painted).rack
		return c.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy()).String()
	}
	everyLook(scene(t, "7x6", "1234", game.Watcher), func(s screen.Scene) {
		other := s
		other.View = scene(t, "7x6", "1432", game.Watcher).View // The same coins, in another order.
		if byColourAlone(s) && emblemAt(s, 4, 1) == emblemAt(other, 4, 1) || !byColourAlone(s) && rackOf(s) == rackOf(other) {
			t.Errorf("the last coin cannot be told:\n%s", rackOf(s))
		}
	})
}

func TestACoinKeepsItsLookInTheOtherSeat(t *testing.T) {
	red, green := connect4.Player{Colour: "red"}, connect4.Player{Colour: "green"}
	first, rematch := &connect4.View{Players: [2]connect4.Player{red, green}}, &connect4.View{Players: [2]connect4.Player{green, red}}
	if coinOf(first, 0) != coinOf(rematch, 1) {
		t.Errorf("%+v became %+v", coinOf(first, 0), coinOf(rematch, 1))
	}
}

func TestMoveShowsFromTheFirstFrameOfItsFall(t *testing.T) {
	s := scene(t, "7x6", "2", 1)
	looks := func(c *screen.Canvas) string { // With the colours.
		var cells []screen.Cell
		for y := range newRack(c, s.View.(*connect4.View), painted).rack.Max.Y {
			cells = append(cells, c.Row(y)[:40]...)
		}
		return fmt.Sprint(cells)
	}
	settled := looks(picture(s))
	var frames []string
	for s.Now = 0; s.Now < fallTime; s.Now += fallFrame {
		c, next := render(Cabinet.NewTable(), s)
		if emblemAt(s, 2, 1).Rune != '●' || !strings.Contains(c.String(), "Your turn") {
			t.Errorf("the move is not shown at %v:\n%s", s.Now, c)
		}
		if looks(c) != settled {
			frames = append(frames, looks(c))
			if next != fallFrame {
				t.Errorf("at %v the next frame is in %v", s.Now, next)
			}
		}
	}
	if len(frames) < 4 || frames[0] == frames[3] {
		t.Errorf("the coin does not fall: %d frames", len(frames))
	}

	s.Stopped, s.Now = true, 0
	if got := picture(s); looks(got) != settled {
		t.Errorf("a stopped clock leaves a coin in the air:\n%s", got)
	}
}

func TestClock(t *testing.T) {
	for _, tt := range []struct {
		now, next time.Duration
		want      string
	}{
		{0, time.Second, "1:00"},
		{51_300 * time.Millisecond, 700 * time.Millisecond, "0:09"},
		{time.Hour, 0, "0:00"},
	} {
		s := scene(t, "7x6", "", 0)
		s.Now = tt.now
		if c, next := render(Cabinet.NewTable(), s); !strings.Contains(c.String(), tt.want) || next != tt.next {
			t.Errorf("at %v, want %s and a redraw in %v; got %v and:\n%s", tt.now, tt.want, tt.next, next, c)
		}
	}
	if _, next := render(Cabinet.NewTable(), scene(t, "7x6", "1212121", 0)); next != 0 {
		t.Errorf("a finished game asks for a redraw in %v", next)
	}
}

func TestNote(t *testing.T) {
	s := scene(t, "7x6", "121213", game.Watcher)
	s.Note = &game.Note{Better: "1"}
	if emblemAt(s, 3, 1).Rune != '✗' || emblemAt(s, 1, 4).Rune != '✓' || !strings.Contains(picture(s).String(), "oops: 1 was the move") {
		t.Errorf("the note is not shown:\n%s", picture(s))
	}
	s.Note = &game.Note{Text: "already lost"}
	if strings.Contains(picture(s).String(), "oops") {
		t.Errorf("a move is faulted without proof:\n%s", picture(s))
	}
}

func TestCoinsGrowWithTheWindowAndTheResultNeverCoversThem(t *testing.T) {
	for _, size := range []string{"7x6", "8x7", "9x7"} {
		v := scene(t, size, "", 0).View.(*connect4.View)
		for w := screen.SmallWidth; w <= 300; w++ {
			for h, rows := screen.SmallHeight, 1; h <= 97; h++ {
				p := planFor(v, image.Pt(w, h))
				if p.gauge.size.Y < rows || p.resultArea().Overlaps(p.rack) || planFor(v, p.size()).rack != p.rack {
					t.Fatalf("%s in %dx%d, after coins of %d rows: %+v", size, w, h, rows, p)
				}
				rows = p.gauge.size.Y
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	table, s := Cabinet.NewTable(), scene(b, "7x6", "44335", 1)
	c := screen.NewCanvas(screen.TableWidth, screen.TableHeight)
	b.ReportAllocs()
	for b.Loop() {
		table.Draw(c, s)
	}
}
