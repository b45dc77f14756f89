package ui

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// roam has bots play the wilds, and calls each after every tick.
func roam(t *testing.T, ticks int, each func(s game.State)) game.State {
	s := start(t, 1, snake.Wilds, 0)
	var bots []game.Bot
	for seat := range game.Seat(20) {
		name := fmt.Sprint([]string{"viper", "蛇蛇x蛇"}[seat%2], seat)
		if err := s.Apply(game.Event{Kind: game.Join, Seat: seat, Player: &game.Player{ID: name, Name: name}}); err != nil {
			t.Fatal(err)
		}
		bots = append(bots, snake.Game.Bot(game.Medium, uint64(seat)))
	}
	for i := range ticks {
		for seat := range game.Seat(len(bots)) {
			move := bots[seat].Move(t.Context(), s.View(seat), seat)
			if i%20 == int(seat) {
				move = snake.Boost
			}
			_ = s.Apply(game.Event{Kind: game.Act, Seat: seat, Text: move}) // Not every move is one.
		}
		tick(t, s, 1)
		each(s)
	}
	return s
}

func TestCameraGlidesAndShowsAllThatCanHitYou(t *testing.T) {
	for _, space := range []image.Point{{40, 13}, {80, 21}, {200, 52}, {300, 40}, {300, 97}} {
		var (
			camera table
			last   image.Rectangle
			moves  int
		)
		const ticks = 300
		roam(t, ticks, func(s game.State) {
			view := s.View(0).(*snake.View)
			l := camera.Layout(screen.Scene{View: view, Space: space})
			v, part, head := variant(l.Variant), l.Camera.Part, image.Pt(view.You.Focus.XY())
			reach := image.Pt(6, 6) // Two snakes that boost towards each other close four cells in a tick.
			near := v.onLayer(head.Sub(reach)).Union(v.onLayer(head.Add(reach)))
			if !near.Intersect(image.Rectangle{Max: l.Camera.Board}).In(part) {
				t.Fatalf("%v: the camera shows %v, and the snake can meet what is in %v", space, part, near)
			}
			if cells := part.Dx() / v.scale(); cells > snake.SightWidth || cells < snake.SightWidth && l.Width != space.X {
				t.Fatalf("%v: the camera shows %d cells in %d columns", space, cells, l.Width)
			}
			if by := part.Min.Sub(last.Min); view.You.Countdown == 0 && by != (image.Point{}) {
				if moves++; max(by.X, -by.X, 2*by.Y, -2*by.Y) > 2*v.scale() {
					t.Fatalf("%v: the camera jumped by %v", space, by)
				}
			}
			last = part
		})
		if moves == 0 || moves > ticks*3/4 {
			t.Errorf("%v: the camera moved in %d ticks of %d", space, moves, ticks)
		}
	}
}

func TestPaintingTheChangesKeepsTheWildsWhole(t *testing.T) {
	for _, v := range []variant{halves, usual, twice | patterned} {
		var was game.View
		kept, whole, blank := screen.NewCanvas(0, 0), screen.NewCanvas(0, 0), char(' ', screen.Plain)
		roam(t, 150, func(s game.State) {
			now := s.View(game.Watcher).(*snake.View)
			size := v.largeSize(now.Board)
			if image.Pt(kept.Size()) != size {
				kept.Reset(size.X, size.Y)
				was = nil
			}
			if now.Tick%7 == 0 {
				return
			}
			if paint(kept, was, now, int(v)); now.Tick%10 == 0 {
				whole.Reset(size.X, size.Y)
				paint(whole, nil, now, int(v))
				for y := range size.Y {
					if !slices.EqualFunc(kept.Row(y), whole.Row(y), func(a, b screen.Cell) bool { return cmp.Or(a, blank) == cmp.Or(b, blank) }) {
						t.Fatalf("tick %d: row %d is\n%s\nwant\n%s", now.Tick, y, kept.Sub(0, y, size.X, 1), whole.Sub(0, y, size.X, 1))
					}
				}
			}
			was = now
		})
	}
}

func TestWildsShowNamesStandingsAndYourPlace(t *testing.T) {
	view := roam(t, 61, func(game.State) {}).View(0).(*snake.View)
	got := picture(view, 0).String()
	lines := strings.Split(got, "\n")
	board, strip := strings.Join(lines[:18], "\n"), strings.Join(lines[18:], "\n")
	for _, want := range []string{"@", "•", fmt.Sprint("Length ", len(view.You.Body)), " of 20"} {
		if !strings.Contains(strip, want) {
			t.Errorf("no %q in\n%s", want, strip)
		}
	}
	if n := strings.Count(strip, "viper") + strings.Count(strip, "蛇蛇"); n != 10 || !strings.Contains(board, "vip") {
		t.Errorf("%d leaders are listed, and the board is\n%s", n, board)
	}
}

func TestTheLongestAreToldApartAt80Columns(t *testing.T) {
	view := roam(t, 1, func(game.State) {}).View(0).(*snake.View)
	view.Standings = &snake.Standings{Players: 20, Leaders: []snake.Leader{
		{Name: "medium12[bot]", Length: 158}, {Name: "medium13[bot]", Length: 88}, {Name: "x[bot]", Length: 9}, {Name: "bartholomew", Length: 4},
	}}
	got := picture(view, 0).String()
	for _, want := range []string{"158 medium12 ", " 88 medium13 ", "  9 x[bot]", "  4 barthol…"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestANameHasItsSnakesColour(t *testing.T) {
	const seat = 2
	view := roam(t, 1, func(game.State) {}).View(seat).(*snake.View)
	c := picture(view, seat)
	for y, line := range strings.Split(c.String(), "\n")[:18] {
		if before, _, ok := strings.Cut(line, view.You.Name); ok {
			if got := c.Row(y)[screen.Width(before)].Style.Fg; got != skins[seat].colour {
				t.Errorf("the name has colour %d, and the snake %d", got, skins[seat].colour)
			}
			return
		}
	}
	t.Errorf("no %q in\n%s", view.You.Name, c)
}

func TestAWatcherFollowsTheLeaderOrSteps(t *testing.T) {
	view := roam(t, 60, func(game.State) {}).View(game.Watcher).(*snake.View)
	watcher, scene, leader := new(table), screen.Scene{View: view, Seat: game.Watcher}, view.Leader()
	press := func(code rune) *snake.Snake {
		watcher.Watch(tea.KeyPressMsg{Code: code}, scene)
		s := watcher.camera.subject(view)
		wantText := s.Name + " Length"
		if got := Cabinet.Picture(watcher, scene).String(); !strings.Contains(got, wantText) {
			t.Errorf("no %q in\n%s", wantText, got)
		}
		return s
	}
	if press('x') != leader || press(tea.KeyRight) == leader || press(tea.KeyLeft) != leader || press(tea.KeyLeft) == leader || press(tea.KeyUp) != leader {
		t.Error("the keys do not step away from the leader and back")
	}
}

func TestSpaceBoostsOnlyInTheWilds(t *testing.T) {
	wilds, space := roam(t, 1, func(game.State) {}).View(0), tea.KeyPressMsg{Code: tea.KeySpace}
	if move, _ := new(table).Input(space, screen.Scene{View: wilds}); move != snake.Boost {
		t.Errorf("in the wilds, space is %q", move)
	}
	if _, used := new(table).Input(space, screen.Scene{View: crashed()}); used {
		t.Error("space does something in the box")
	}
}

func TestANameIsWholeOrAbsent(t *testing.T) {
	for _, v := range []variant{halves, usual, twice} {
		shown := 0
		roam(t, 100, func(s game.State) {
			now := s.View(game.Watcher).(*snake.View)
			if now.Tick%10 != 0 {
				return
			}
			size := v.largeSize(now.Board)
			c := screen.NewCanvas(size.X, size.Y)
			paint(c, nil, now, int(v))
			layer := c.String()
			names := regexp.MustCompile(`viper\d|蛇蛇x蛇\d`)
			shown += len(names.FindAllString(layer, -1))
			if rest := names.ReplaceAllString(layer, ""); strings.ContainsAny(rest, "viperx蛇") {
				t.Fatalf("scale %d, tick %d: a name is chopped in\n%s", v, now.Tick, layer)
			}
		})
		if shown < 100 {
			t.Errorf("scale %d: only %d names of 200 were shown", v, shown)
		}
	}
}

func TestInACrowdOnlyYourSnakeHasTheColourOfText(t *testing.T) {
	s := start(t, 1, snake.Rush, snake.MaxCrowd)
	tick(t, s, 4)
	for seat := range game.Seat(snake.MaxCrowd) {
		view := s.View(seat).(*snake.View)
		c, own := Cabinet.Picture(new(table), screen.Scene{View: view, Seat: seat}), 0
		for y := range screen.TableHeight - stripRows(image.Pt(c.Size())) {
			for _, cell := range c.Row(y) {
				if cell.Style == solid(ownSkin) {
					own++
				}
			}
		}
		if own != 2*len(view.You.Body) {
			t.Fatalf("seat %d: %d columns stand out in\n%s", seat, own, c)
		}
		wantText(t, c, "Score", " of 40", "90s left")
	}
}

func TestInTheWildsYourSnakeHasTheColourOfTextAndNeedsNoDraw(t *testing.T) {
	viewer, draws := new(table), 0
	const ticks = 200
	roam(t, ticks, func(s game.State) {
		view := s.View(1).(*snake.View)
		scene := screen.Scene{View: view, Seat: 1, Space: image.Pt(200, 52)}
		if viewer.Layout(scene); !viewer.Unchanged(scene) {
			draws++
		}
		c, own := Cabinet.Picture(viewer, scene), 0
		for y := range scene.Space.Y - stripRows(scene.Space) {
			for _, cell := range c.Row(y) {
				if cell.Style == solid(ownSkin) {
					own++
				}
			}
		}
		if view.You.Countdown == 0 && own != 2*len(view.You.Body) {
			t.Fatalf("%d columns stand out in\n%s", own, c)
		}
	})
	if draws > ticks/2 {
		t.Errorf("the own layer changed in %d ticks of %d", draws, ticks)
	}
}

func TestANameAtTheWindowsEdgeIsWholeOrAbsent(t *testing.T) {
	names, shown := regexp.MustCompile(`viper\d|蛇蛇x蛇\d`), 0
	roam(t, 100, func(s game.State) {
		view := s.View(0).(*snake.View)
		if view.Tick%3 != 0 || view.You.Countdown > 0 || !view.You.Alive {
			return
		}
		for _, space := range []image.Point{{40, 13}, {80, 21}} {
			c := Cabinet.Picture(new(table), screen.Scene{View: view, Space: space})
			board := c.Sub(0, 0, space.X, space.Y-stripRows(space)).String()
			shown += len(names.FindAllString(board, -1))
			if strings.ContainsAny(names.ReplaceAllString(board, ""), "iperx蛇") {
				t.Fatalf("tick %d: a name is chopped in\n%s", view.Tick, board)
			}
		}
	})
	if shown == 0 {
		t.Error("no name was shown")
	}
}
