package widget

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"

	"ssharcade/games/screen"
)

func TestListDrawsOnlyRowsInSight(t *testing.T) {
	var l List
	l.Move("end", 10000)
	c := screen.NewCanvas(12, 3)
	var drawn []int
	l.Draw(c, 10000, true, func(_ *screen.Canvas, i int) { drawn = append(drawn, i) })
	if got := fmt.Sprint(drawn); got != "[9997 9998 9999]" {
		t.Errorf("drew rows %s", got)
	}
	if l.Move("down", 5); l.At != 4 {
		t.Errorf("the cursor is on row %d of a list that shrank to 5", l.At)
	}
}

func TestMenuCursorStaysWithItsLabel(t *testing.T) {
	var m Menu
	m.Set(Item{Label: "start"}, Item{Label: "leave"})
	m.Input(Input{Key: "down"})
	m.Set(Item{Label: "accept"}, Item{Label: "reject"}, Item{Label: "start"}, Item{Label: "leave"})
	if got := m.Current().Label; got != "leave" {
		t.Errorf("the cursor moved to %q", got)
	}
}

func TestHintsKeepTheLast(t *testing.T) {
	hints := []screen.Hint{{Key: "a", Does: "first"}, {Key: "b", Does: "second"}, {Key: "esc", Does: "back"}}
	c := screen.NewCanvas(20, 1)
	Hints(hints, 20).Draw(c, 0, 0)
	if got := c.String(); got != "a first  esc back" {
		t.Errorf("got %q", got)
	}
}

func TestTitleSizes(t *testing.T) {
	for _, tc := range []struct {
		name     string
		w, h     int
		ascii    bool
		wantRows int
		want     string
	}{
		{"SSH Arcade", 80, 5, false, 5, "██  ██"},
		{"SSH Arcade", 80, 3, false, 3, "▄▄"},
		{"SSH Arcade", 80, 3, true, 3, "SSH Arcade"},
		{"SSH Arcade", 40, 1, false, 1, "SSH Arcade"},
		{"The Very Long Name Of An Arcade", 80, 5, false, 3, "The Very Long Name Of An Arcade"},
		{"Café 街机", 80, 5, false, 3, "Café 街机"},
	} {
		c := screen.NewCanvas(tc.w, tc.h)
		if rows := NewTitle(tc.name).Draw(c, tc.ascii); rows != tc.wantRows || !strings.Contains(c.String(), tc.want) {
			t.Errorf("%+v took %d rows:\n%s", tc, rows, c)
		}
	}
}

func TestFontIsRectangular(t *testing.T) {
	for r, g := range font {
		for _, row := range g {
			if len(row) != len(g[0]) || strings.Trim(row, "# ") != "" {
				t.Errorf("%q has the row %q", r, row)
			}
		}
	}
}

func TestFrameLooksLikeLipGlossBorder(t *testing.T) {
	want := paint(lipgloss.NewStyle().Width(20).Height(4).Border(lipgloss.DoubleBorder()).BorderForeground(toGloss(screen.Green)).Render(""))
	want.Centre(0, " Title ", Chip(screen.Green))
	c := screen.NewCanvas(20, 4)
	Frame(c, "Title", screen.Green)
	if corner := c.Row(0)[0]; corner.Rune != '╔' || corner.Style.Fg != screen.Green || c.Row(1)[1].Rune != ' ' {
		t.Errorf("the frame is not green and opaque: %+v\n%s", corner, c)
	}
	for y := range 4 {
		if !slices.Equal(c.Row(y), want.Row(y)) {
			t.Errorf("row %d is %v, want %v", y, c.Row(y), want.Row(y))
		}
	}
}

func TestShortenDropsWholeRemarks(t *testing.T) {
	l := Styled("den", screen.Plain).Add(" · rated", screen.Faint).Add(" · ", screen.Faint).Add("fay", screen.Strong)
	for w, want := range map[int]int{17: 17, 16: 11, 10: 3, 1: 3} {
		if got := l.Shorten(w).Width(); got != want {
			t.Errorf("in %d columns it takes %d, want %d", w, got, want)
		}
	}
}

func TestBarPressesByKeyOrEnter(t *testing.T) {
	var pressed string
	buttons := []Item{{Key: "a", Do: func() { pressed += "a" }}, {Do: func() { pressed += "b" }}}
	var bar Bar
	for _, key := range []string{"enter", "right", "enter", "a"} {
		if !bar.Press(key, buttons) {
			t.Errorf("%q was not used", key)
		}
	}
	if bar.Press("x", buttons) || bar.Press("", buttons) || pressed != "aba" {
		t.Errorf("pressed %q, want aba and no other key used", pressed)
	}
}
