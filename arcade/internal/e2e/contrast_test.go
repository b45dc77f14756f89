package e2e

import (
	"cmp"
	"image/color"
	"math"
	"strings"
	"testing"
	"unicode"

	"ssharcade/arcade/internal/arcadetest"
)

// The arcade never asks for the background, so its words must show on any.
func TestReadableOnLightAndDark(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").screen("", "Your name")
	wantReadable(t, ada)
	press(ada, enter, inLobby)
	wantReadable(t, ada)
	for _, step := range [][2]string{
		{"snake players=1", inSnake}, {"leave", inLobby},
		{"create connect4 den", "join den"}, {"bot easy", "[bot]"}, {"start", yourTurn}, {"do resign", atResult},
		{"guess players=1", inGuess}, {"do e", atResult}, {"adventure", "notice"},
	} {
		slash(ada, step[0], step[1])
		wantReadable(t, ada)
	}
}

// wantReadable checks each letter and digit against its own background, or
// against both black and white if it has none.
func wantReadable(t *testing.T, s *arcadetest.Screen) {
	t.Helper()
	const least = 2.0 // Pure yellow on white has 1.07.
	for y, row := range s.Cells() {
		for x, cell := range row {
			if !strings.ContainsFunc(cell.Content, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
				continue
			}
			for _, theme := range [][2]color.Color{{color.Black, color.White}, {color.White, color.Black}} {
				fg, bg := cmp.Or(cell.Style.Fg, theme[0]), cmp.Or(cell.Style.Bg, theme[1])
				if ratio := contrast(fg, bg); ratio < least {
					t.Errorf("%q at %d,%d is %v on %v, a contrast of %.2f:\n%s", cell.Content, x, y, fg, bg, ratio, s)
					return
				}
			}
		}
	}
}

// contrast is the ratio of the Web Content Accessibility Guidelines, from 1 to 21.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(v uint32) float64 {
			f := float64(v) / 0xffff
			if f <= 0.04045 {
				return f / 12.92
			}
			return math.Pow((f+0.055)/1.055, 2.4)
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}
