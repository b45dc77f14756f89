package ui

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

func start(t testing.TB, seed uint64, mode snake.Mode, players int) game.State {
	t.Helper()
	s := game.Setup{Seed: seed, Options: snake.Game.RoomOptions(game.Options{"mode": string(mode)})}
	for i := range players {
		name := "sixteen_columns" + strconv.Itoa(i)
		s.Players = append(s.Players, game.Player{ID: name, Name: name})
	}
	state, err := snake.Game.New(s)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func tick(t testing.TB, s game.State, n int) {
	t.Helper()
	for range n {
		if err := s.Apply(game.Event{At: s.Status().WakeAt, Kind: game.Timer}); err != nil {
			t.Fatal(err)
		}
	}
}

func picture(v game.View, seat game.Seat) *screen.Canvas {
	return Cabinet.Picture(new(table), screen.Scene{View: v, Seat: seat, Settings: screen.Settings{Patterns: true}})
}

func wantText(t *testing.T, c *screen.Canvas, wants ...string) {
	t.Helper()
	got := c.String()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
	for _, r := range got {
		if r != '\n' && screen.ASCII(r) == '?' {
			t.Errorf("%q has no ASCII stand-in", r)
		}
	}
}

func TestCountdownPointsOutYourSnake(t *testing.T) {
	for seed := range uint64(10) {
		s := start(t, seed, snake.Classic, snake.MaxPlayers)
		for _, n := range []string{"3", "2", "1"} {
			for seat := range game.Seat(snake.MaxPlayers) {
				wantText(t, picture(s.View(seat), seat), "YOU "+n, "Starting in "+n, "▸sixteen_columns"+strconv.Itoa(int(seat)))
			}
			wantText(t, picture(s.View(game.Watcher), game.Watcher), "Starting in "+n)
			tick(t, s, 1)
		}
		if got := picture(s.View(0), 0).String(); strings.Contains(got, "YOU") {
			t.Errorf("the pointer outlasts the countdown:\n%s", got)
		}
	}
}

// crashed is an endless view in which bo has just run into ada.
func crashed() *snake.View {
	const seed = 7255 // It starts ada at 5,5, facing right.
	state, _ := snake.Game.New(game.Setup{Seed: seed, Options: game.Options{"mode": "endless", "speed": "normal"}, Players: []game.Player{{Name: "ada"}}})
	v := state.View(0).(*snake.View)
	v.Tick, v.Longest = 50, []snake.Run{{Name: "cy", Length: 41}}
	v.Snakes[0].Countdown, v.Snakes[0].Score, v.Snakes[0].Kills = 0, 12, 3
	v.Snakes = append(v.Snakes, snake.Snake{Seat: 7, Name: "bo", Death: &snake.Death{Tick: 50, Cause: "side", By: "ada", Wreck: []snake.Point{{4, 6}, {5, 6}}}})
	return v
}

func TestBoardShowsScoresAndWhatEliminatedYou(t *testing.T) {
	v := crashed()
	wantText(t, picture(v, 7), "You ran into ada", "><::", "│      ::::▶▶ ", "::::▶▶   12     3", "cy             41", foodGlyph)
	v.Tick += 10
	if got := picture(v, 0).String(); strings.Contains(got, "><") || strings.Contains(got, "You ran") {
		t.Errorf("a second later, ada still sees the crash:\n%s", got)
	}
}

func TestBorderShowsYourSnake(t *testing.T) {
	wantText(t, picture(crashed(), 0), "You are ::::▶▶ ─")
	wantText(t, picture(crashed(), 7), "You are ||||▶▶ ─")
}

func TestClosingBorderIsShown(t *testing.T) {
	v := crashed()
	v.Mode, v.Inset, v.Closing = snake.Classic, 1, true
	wantText(t, picture(v, 0), "closing in", "│▓▓░░  ", "  ░░▓▓│")
}

func TestResultCardLeavesTheLastCrashInSight(t *testing.T) {
	for _, x := range []int16{0, 10, 19, snake.Width - 1} {
		v := crashed()
		v.Over, v.Snakes[1].Death.Wreck[0] = true, snake.Point{x, 9}
		centre := new(table).Layout(screen.Scene{View: v}).Result
		card := image.Rect(centre.X-screen.ResultWidth/2, 0, centre.X+screen.ResultWidth/2, usual.boardSize().Y)
		if usual.locate(boxOrigin, image.Pt(int(x), 9)).Overlaps(card) || card.Min.X < 0 || card.Max.X > usual.boardSize().X {
			t.Errorf("crash in column %d: the card covers %v", x, card)
		}
	}
}

func TestKeys(t *testing.T) {
	for want, codes := range map[string][]rune{
		"up": {tea.KeyUp, 'w', 'k', 'W'}, "down": {tea.KeyDown, 's', 'j'},
		"left": {tea.KeyLeft, 'a', 'h'}, "right": {tea.KeyRight, 'd', 'l'},
		"": {'t', '/', '?', tea.KeyEscape},
	} {
		for _, code := range codes {
			key := tea.KeyPressMsg{Code: code}
			if move, used := new(table).Input(key, screen.Scene{View: crashed(), Seat: 0}); move != want || used != (want != "") {
				t.Errorf("%v: got %q, %v; want %q", key, move, used, want)
			}
			if move, _ := new(table).Input(key, screen.Scene{View: crashed(), Seat: 7}); move != "" {
				t.Errorf("%v: an eliminated player sent %q", key, move)
			}
		}
	}
}

// A tally is a surface that counts what is drawn on it.
type tally struct {
	*screen.Canvas
	puts int
}

func (t *tally) Put(x, y int, c screen.Cell) {
	t.puts++
	t.Canvas.Put(x, y, c)
}

func TestATickPaintsOnlyHeadsNecksAndTails(t *testing.T) {
	s := start(t, 1, snake.Endless, snake.MaxPlayers)
	tick(t, s, 31)
	before := s.View(0)
	tick(t, s, 1)
	on := &tally{Canvas: screen.NewCanvas(0, 0)}
	if paint(on, before, s.View(0), int(usual)); on.puts == 0 || on.puts > 8*snake.MaxPlayers {
		t.Errorf("%d columns were painted", on.puts)
	}
}

func TestEachWindowGetsTheLargestBoardThatFits(t *testing.T) {
	for window, want := range map[image.Point]variant{
		{40, 16}: halves | squeezed, {50, 22}: halves, {80, 23}: usual | squeezed, {80, 24}: usual,
		{120, 35}: 3, {150, 45}: twice, {200, 55}: 5, {300, 100}: thrice,
	} {
		s := screen.Scene{View: crashed(), Space: window.Sub(image.Pt(0, 3))}
		if l := new(table).Layout(s); variant(l.Variant) != want || !s.Fits(l) {
			t.Errorf("a window of %v gets %+v, want variant %d", window, l, want)
		}
	}
}

func TestNoPointerIsCutOff(t *testing.T) {
	for seed := range uint64(20) {
		view := start(t, seed, snake.Classic, snake.MaxPlayers).View(0)
		for _, v := range boxVariants {
			l, clipped := v.layout(), 0
			c := screen.NewCanvas(l.Width, l.Height)
			c.CountClipped(&clipped)
			for seat := range game.Seat(snake.MaxPlayers) {
				new(table).Draw(c, screen.Scene{View: view, Seat: seat, Space: image.Pt(l.Width, l.Height)})
			}
			if clipped > 0 {
				t.Fatalf("seed %d: %d characters are cut off from\n%s", seed, clipped, c)
			}
		}
	}
}

func TestOnAnUprightPhoneTheSnakeGoesWhereTheArrowPoints(t *testing.T) {
	for key, way := range map[rune]image.Point{tea.KeyUp: {0, -1}, tea.KeyDown: {0, 1}, tea.KeyLeft: {-2, 0}, tea.KeyRight: {2, 0}} {
		steered := false
		for seed := range uint64(8) {
			s, phone := start(t, seed, snake.Rush, 2), new(table)
			scene := func() screen.Scene {
				return screen.Scene{View: s.View(0), Space: image.Pt(42, 32), Settings: screen.Settings{Patterns: true}}
			}
			// head finds the arrow that is the head of seat 0's snake.
			head := func() (at image.Point, arrow rune) {
				c := Cabinet.Picture(phone, scene())
				for y := 1; y <= snake.Width; y++ {
					for x, cell := range c.Row(y) {
						if slices.Contains(arrows[:], cell.Rune) && cell.Style == solid(0) {
							return image.Pt(x, y), cell.Rune
						}
					}
				}
				t.Fatalf("no head in\n%s", c)
				return at, 0
			}
			tick(t, s, 3)
			from, _ := head()
			move, _ := phone.Input(tea.KeyPressMsg{Code: key}, scene())
			_ = s.Apply(game.Event{At: s.Status().WakeAt - 1, Kind: game.Act, Text: move}) // Going straight on is no move.
			tick(t, s, 1)
			to, arrow := head()
			if to.Sub(from) == way.Mul(-1) { // It cannot reverse.
				continue
			}
			want := map[rune]rune{tea.KeyUp: '▲', tea.KeyDown: '▼', tea.KeyLeft: '◀', tea.KeyRight: '▶'}[key]
			if steered = true; to.Sub(from) != way || arrow != want {
				t.Errorf("seed %d: the head %c moved by %v, want %c and %v", seed, arrow, to.Sub(from), want, way)
			}
			wantText(t, Cabinet.Picture(phone, scene()), "You are", " 0/0")
		}
		if !steered {
			t.Errorf("no snake went by %v", way)
		}
	}
}
