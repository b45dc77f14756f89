package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/sketch"
	"ssharcade/games/sketch/internal/picture"
)

// A studio is a match at its first drawing, with the drawer's table.
type studio struct {
	*testing.T
	state  game.State
	drawer game.Seat
	table  table
	space  image.Point
}

func newStudio(t *testing.T, players int, space image.Point) *studio {
	setup := game.Setup{Dealt: slices.Repeat([]string{"kite"}, 24)}
	for i := range players {
		setup.Players = append(setup.Players, game.Player{Name: fmt.Sprintf("p%02d", i)})
	}
	state, err := sketch.Game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := &studio{T: t, state: state, drawer: state.Status().Turn[0], space: space}
	s.keys('1')
	return s
}

func (s *studio) scene(seat game.Seat) screen.Scene {
	return screen.Scene{View: s.state.View(seat), Seat: seat, Space: s.space}
}

func (s *studio) do(move string, _ bool) {
	if move == "" {
		return
	}
	if err := s.state.Apply(game.Event{Kind: game.Act, Seat: s.drawer, Text: move}); err != nil {
		s.Fatalf("%q: %v", move, err)
	}
}

func (s *studio) keys(codes ...rune) {
	for _, code := range codes {
		s.do(s.table.Input(tea.KeyPressMsg{Code: code}, s.scene(s.drawer)))
	}
}

func (s *studio) picture() *picture.Picture { return s.state.View(game.Watcher).(*sketch.View).Picture }

func TestAFastStrokeHasNoGapsInAnyWindow(t *testing.T) {
	for _, from := range geometries {
		s := newStudio(t, 2, image.Pt(from.w, from.h))
		paper := geometryOf(layoutOf(s.scene(s.drawer)).Variant).paper
		s.do(s.table.Point(screen.Pointer{Action: screen.Press, At: paper.Min}, s.scene(s.drawer)))
		s.do(s.table.Point(screen.Pointer{Action: screen.Release, At: paper.Max.Add(image.Pt(9, 9))}, s.scene(s.drawer)))
		for _, to := range geometries {
			scale := scaleOf(to.paper)
			for x := range scale.X {
				inked := false
				for y := range scale.Y {
					inked = inked || scale.Ink(s.picture(), image.Pt(x, y)) == picture.Black
				}
				if !inked {
					t.Fatalf("drawn on %v and seen on %v, column %d is blank", paper.Size(), to.paper.Size(), x)
				}
			}
		}
	}
}

func TestAClickInksTheCellUnderIt(t *testing.T) {
	for _, g := range geometries {
		s := newStudio(t, 2, image.Pt(g.w, g.h))
		at := g.paper.Min.Add(image.Pt(g.paper.Dx()/3, g.paper.Dy()-2))
		s.keys('3')
		s.do(s.table.Point(screen.Pointer{Action: screen.Press, At: at}, s.scene(s.drawer)))
		c := Cabinet.Picture(&s.table, s.scene(s.drawer))
		if style := c.Row(at.Y)[at.X].Style; style.Fg != inks[picture.Orange].colour && style.Bg != inks[picture.Orange].colour {
			t.Errorf("%dx%d: the cell has %+v", g.w, g.h, style)
		}
		keys := ""
		for _, r := range c.Regions() {
			keys += r.Key
		}
		if keys != "12345678ebfuc" {
			t.Errorf("%dx%d has buttons for %q", g.w, g.h, keys)
		}
	}
}

func TestDrawingByKeys(t *testing.T) {
	s := newStudio(t, 2, image.Pt(screen.TableWidth, screen.TableHeight))
	s.keys('2', tea.KeySpace, tea.KeyRight, tea.KeyRight, tea.KeyRight, tea.KeySpace, tea.KeyUp, tea.KeyUp, tea.KeyUp, '6', 'f', tea.KeySpace)
	if line, above := s.picture().At(image.Pt(86, 49)), s.picture().At(image.Pt(88, 42)); line != picture.Red || above != picture.Blue {
		t.Errorf("the line is %s, and the rest %s", line, above)
	}
	if s.keys('u', 'u'); s.picture() != picture.Blank {
		t.Error("two undos do not take back a line and a fill")
	}
}

func TestAProjectorHasAllFortyAndAnyPanelHasTheViewer(t *testing.T) {
	s := newStudio(t, 40, image.Pt(200, 52))
	if got := Cabinet.Picture(new(table), s.scene(game.Watcher)).String(); strings.Count(got, " p") != 41 || strings.Contains(got, "K I") {
		t.Errorf("a watcher sees:\n%s", got)
	}
	s.space = image.Point{}
	if got := Cabinet.Picture(new(table), s.scene(39)).String(); !strings.Contains(got, "  p39") {
		t.Errorf("the last player sees:\n%s", got)
	}
}

func TestAnUprightPhoneHasAPaletteForAFinger(t *testing.T) {
	s := newStudio(t, 40, image.Pt(screen.SmallWidth, 30))
	c, large := Cabinet.Picture(&s.table, s.scene(s.drawer)), ""
	for _, r := range c.Regions() {
		if r.Area.Dx() >= 4 && r.Area.Dy() >= 2 {
			large += r.Key
		}
	}
	if large != "12345678ebfuc" {
		t.Errorf("the large buttons are %q:\n%s", large, c)
	}
}

func TestAnIgnoredDrawersPictureIsCovered(t *testing.T) {
	s := newStudio(t, 2, image.Point{})
	s.do("draw black thin 0,0 159,95", true)
	drawer := s.state.View(game.Watcher).(*sketch.View).Drawer
	check := func(where string) {
		for _, ignored := range [][]string{nil, {drawer}} {
			scene := s.scene(game.Watcher)
			scene.Ignored = ignored
			if got := Cabinet.Picture(new(table), scene).String(); strings.ContainsAny(got, "▀▄") != (ignored == nil) {
				t.Errorf("%s, ignoring %q:\n%s", where, ignored, got)
			}
		}
	}
	check("the paper")
	for !s.state.Status().Over() {
		if err := s.state.Apply(game.Event{Kind: game.Timer, At: s.state.Status().WakeAt}); err != nil {
			t.Fatal(err)
		}
	}
	check("the gallery")
}
