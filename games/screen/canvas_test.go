package screen

import (
	"math/rand/v2"
	"testing"
)

func TestDrawing(t *testing.T) {
	for name, test := range map[string]struct {
		w, h int
		draw func(*Canvas)
		want string
	}{
		"clips": {4, 2, func(c *Canvas) {
			c.Text(-1, 0, "abcdef", Plain)
			c.Text(0, -1, "x", Plain)
			c.Text(0, 2, "x", Plain)
		}, "bcde\n"},
		"clips wide characters whole": {4, 1, func(c *Canvas) { c.Text(-1, 0, "世界世", Plain) }, " 界"},
		"blanks a cut wide character": {5, 1, func(c *Canvas) {
			c.Text(0, 0, "世界!", Plain)
			c.Text(1, 0, "ab", Plain)
		}, " ab !"},
		"leaves out controls": {9, 1, func(c *Canvas) { c.Text(0, 0, "a\x1b\n\u009b\u202eb", Plain) }, "ab"},
		"keeps every mark":    {9, 1, func(c *Canvas) { c.Text(0, 0, "\u0300x\u0301\u0302\u0303y", Plain) }, "x\u0301\u0302\u0303y"},
		"keeps joined emoji":  {9, 1, func(c *Canvas) { c.Text(0, 0, "👩🏽\u200d🚀❤\ufe0f", Plain) }, "👩🏽\u200d🚀❤\ufe0f"},
		"aligns": {6, 3, func(c *Canvas) {
			c.Centre(0, "世", Plain)
			c.Centre(1, "too long", Plain)
			c.Right(2, "世", Plain)
		}, "  世\ntoo l…\n    世"},
		"box":                          {10, 3, func(c *Canvas) { c.Box("a long title", Plain).Fill('.', Plain) }, "╭─ a l… ─╮\n│........│\n╰────────╯"},
		"box too narrow for its title": {4, 2, func(c *Canvas) { c.Box("title", Plain) }, "╭──╮\n╰──╯"},
		"parts of parts":               {5, 3, func(c *Canvas) { c.Sub(1, 1, 3, 9).Sub(1, 0, 9, 1).Fill('#', Plain) }, "\n  ##\n"},
		"parts outside": {3, 1, func(c *Canvas) {
			c.Sub(5, 5, 2, 2).Fill('#', Plain)
			c.Sub(2, 0, -2, 1).Fill('#', Plain)
		}, ""},
		"paste shows what is beneath": {4, 1, func(c *Canvas) {
			top := NewCanvas(3, 1)
			top.Text(1, 0, " x", Plain)
			c.Fill('.', Plain)
			c.Paste(1, 0, top)
		}, ".. x"},
		"fill refuses a control": {2, 1, func(c *Canvas) { c.Fill('\x9b', Plain) }, ""},
		"reset": {3, 3, func(c *Canvas) {
			c.Fill('#', Plain)
			c.Reset(2, 2)
		}, "\n"},
	} {
		c := NewCanvas(test.w, test.h)
		if test.draw(c); c.String() != test.want {
			t.Errorf("%s: got %q, want %q", name, c, test.want)
		}
	}
}

func TestTextAndRightReturnColumns(t *testing.T) {
	c := NewCanvas(10, 1)
	if end, start := c.Text(1, 0, "a世e\u0301", Good), c.Right(0, "世", Plain); end != 5 || start != 8 {
		t.Errorf("Text ended at %d and Right started at %d", end, start)
	}
	if got, want := c.Row(0)[3], (Cell{Rune: Tail, Style: Good}); got != want {
		t.Errorf("the second column of a wide character is %+v", got)
	}
}

func TestWideCharactersStayWhole(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	c := NewCanvas(9, 3)
	near := func(n int) int { return r.IntN(n+4) - 2 }
	part := func() *Canvas { return c.Sub(near(9), near(3), near(9), near(3)) }
	for step := range 5000 {
		switch r.IntN(8) {
		case 0:
			part().Box("世界", Plain)
		case 1:
			part().Paste(near(4), near(1), part())
		case 2:
			part().Fill([]rune(".世")[r.IntN(2)], Plain)
		default:
			part().Text(near(4), near(1), []string{"a", "世", "a世界\u0301"}[r.IntN(3)], Plain)
		}
		for y := range 3 {
			wide := false
			for _, cell := range append(c.Row(y)[:9:9], Cell{}) {
				if wide != (cell.Rune == Tail) || cell.Rune > 0 && int(cell.Width) != runeWidth(cell.Rune) {
					t.Fatalf("step %d broke row %d: %+v", step, y, c.Row(y))
				}
				wide = cell.Width == 2
			}
		}
	}
}
