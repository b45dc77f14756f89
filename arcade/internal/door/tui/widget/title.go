package widget

import (
	"strings"

	"charm.land/lipgloss/v2"

	"ssharcade/games/screen"
)

// A Title is the arcade's name in lights, rendered once in several sizes.
type Title struct {
	// sizes runs from the grandest to the plainest.
	sizes []titleSize
}

type titleSize struct {
	*screen.Canvas
	halfBlocks bool // Which have no likeness in ASCII.
}

// NewTitle renders a name. One with a character that the font lacks gets only
// the plain sizes.
func NewTitle(name string) Title {
	var t Title
	if letters, ok := spell(name); ok {
		t.sizes = []titleSize{
			{inLights(letters, func(g glyph) string { return g.inBlocks(2) }), false},
			{inLights(letters, func(g glyph) string { return g.inBlocks(1) }), false},
			{inLights(letters, glyph.inHalfBlocks), true},
		}
	}
	sign := lipgloss.NewStyle().Bold(true).Foreground(toGloss(screen.Magenta))
	boxed := sign.Padding(0, 3).Border(lipgloss.DoubleBorder()).BorderForeground(toGloss(screen.Violet))
	t.sizes = append(t.sizes,
		titleSize{Canvas: paint(boxed.Render("★  " + name + "  ★"))},
		titleSize{Canvas: paint(sign.Render("★ " + name + " ★"))},
	)
	return t
}

// inLights colours the letters along a gradient.
func inLights(letters []glyph, shape func(glyph) string) *screen.Canvas {
	colours := lipgloss.Blend1D(max(len(letters), 4),
		toGloss(screen.Blue), toGloss(screen.Violet), toGloss(screen.Magenta), toGloss(screen.Orange))
	parts := make([]string, len(letters))
	for i, g := range letters {
		style := lipgloss.NewStyle().Foreground(colours[i])
		if i > 0 {
			style = style.PaddingLeft(1)
		}
		parts[i] = style.Render(shape(g))
	}
	return paint(lipgloss.JoinHorizontal(lipgloss.Top, parts...))
}

// Draw draws the grandest size that fits at the top of c, and returns its height.
func (t Title) Draw(c *screen.Canvas, ascii bool) int {
	room, rows := c.Size()
	for i, size := range t.sizes {
		w, h := size.Size()
		if w <= room && h <= rows && (!ascii || !size.halfBlocks) || i == len(t.sizes)-1 {
			c.Paste(max(0, (room-w)/2), 0, size.Canvas)
			return h
		}
	}
	return 0
}

// A glyph is the rows of a letter, with '#' for each dot.
type glyph [5]string

func spell(name string) ([]glyph, bool) {
	var letters []glyph
	for _, r := range strings.ToUpper(name) {
		g, ok := font[r]
		if !ok {
			return nil, false
		}
		letters = append(letters, g)
	}
	return letters, len(letters) > 0
}

func (g glyph) inBlocks(stretch int) string {
	dots := strings.NewReplacer("#", strings.Repeat("█", stretch), " ", strings.Repeat(" ", stretch))
	return dots.Replace(strings.Join(g[:], "\n"))
}

func (g glyph) inHalfBlocks() string {
	blocks := map[string]rune{"  ": ' ', "# ": '▀', " #": '▄', "##": '█'}
	rows := append([]string{strings.Repeat(" ", len(g[0]))}, g[:]...)
	var b strings.Builder
	for y := 0; y < len(rows); y += 2 {
		for x := range len(rows[y]) {
			b.WriteRune(blocks[rows[y][x:x+1]+rows[y+1][x:x+1]])
		}
		b.WriteByte('\n')
	}
	return strings.TrimSuffix(b.String(), "\n")
}
