package ui

import (
	"image"
	"strings"
	"testing"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/screen"
)

// mouse takes squares, or the place of a button from 0, to click, and drags such as e2-e4.
func (s *sitting) mouse(script string) {
	s.Helper()
	region := func(name string) int {
		switch len(name) {
		case 0:
			return screen.NoRegion
		case 1:
			return firstButton + int(name[0]-'0')
		}
		return int(board.At(int(name[0]-'a'), int(name[1]-'1')))
	}
	for word := range strings.FieldsSeq(script) {
		from, to, drags := strings.Cut(word, "-")
		if !drags {
			to = from
		}
		for _, p := range []screen.Pointer{{Action: screen.Press, Region: region(from)}, {Action: screen.Drag, Region: region(to)}, {Action: screen.Release, Region: region(to)}} {
			s.picture()
			if move, _ := s.table.(screen.Clickable).Point(p, s.now()); move != "" {
				if err := s.do(s.scene.Seat, move); err != nil {
					s.Fatalf("%s in %q: %v", word, script, err)
				}
			}
		}
	}
}

func TestMouse(t *testing.T) {
	for script, want := range map[string]string{
		"e2 e4":          "e2e4",
		"e2-e4":          "e2e4",
		"e2 e2-e3":       "e2e3",
		"e2 e2 e4":       "",
		"e2- e4":         "",
		"e2 a7 a8":       "",
		"a7-a8 3":        "a7a8n",
		"a7 a8 e2 e4":    "e2e4",
		"e2 e4 e1-d1":    "e2e4 then e1d1",
		"e2-e4 e1 d1 h4": "e2e4",
		"e2-e4 a7 a8 0":  "e2e4 then a7a8q",
	} {
		s := sit(t, "7k/P7/8/8/8/8/4P3/4K3 w - - 0 1", 0)
		s.mouse(script)
		v, got := s.now().View.(*match.View), ""
		for _, ply := range v.Plies {
			got += ply.Move.String()
		}
		if v.Planned != 0 {
			got += " then " + v.Planned.String()
		}
		if got != want {
			t.Errorf("%q played %q, want %q", script, got, want)
		}
	}
}

func TestAFlippedBoardTakesTheSameMoves(t *testing.T) {
	s := sit(t, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 0)
	s.press("z")
	s.shows("h    g    f")
	s.press("enter down down enter") // The cursor has stayed on e2.
	s.play("e5")
	s.mouse("g1-f3")
	s.press("flip enter")
	s.shows("a    b    c", "1. e4", "2. Nf3")
}

func TestAnUprightPhoneHasSquaresForAFinger(t *testing.T) {
	s := sit(t, board.StartFEN, 0)
	s.play("e4 e5")
	for _, rows := range []int{24, 30, 60} {
		s.scene.Space = image.Pt(screen.SmallWidth, rows)
		layout, clipped := s.table.Layout(s.now()), 0
		c := screen.NewCanvas(layout.Width, layout.Height)
		c.CountClipped(&clipped)
		s.table.Draw(c, s.now())
		if clipped > 0 || !s.scene.Fits(layout) || layout.ResultArea.Min.Y < playerRows+17 {
			t.Errorf("in %d rows, %d characters are cut off and the result is at %v:\n%s", rows, clipped, layout.ResultArea, c)
		}
		s.shows("8 ♜    ♞", "1 ♜    ♞", "a    b    c", "ada white", "bo black", "Your turn.", "Resign")
	}
	s.shows("1. e4")
}
