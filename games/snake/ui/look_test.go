package ui

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// drawn returns a cell as a terminal shows it, with or without its colours.
func drawn(l look, v variant, colours bool) string {
	c := screen.NewCanvas(v.scale(), (v.scale()+1)/2)
	drawCell(c, image.Point{}, image.Point{}, v, func(p image.Point) look {
		if p.Y > 0 {
			return look{}
		}
		return l
	})
	if !colours {
		return c.String()
	}
	var b strings.Builder
	for y := range (v.scale() + 1) / 2 {
		fmt.Fprint(&b, c.Row(y))
	}
	return b.String()
}

func wantAllDifferent(t *testing.T, v variant, colours bool, looks ...look) {
	t.Helper()
	seen := map[string]look{}
	for _, l := range looks {
		picture := drawn(l, v, colours)
		if other, ok := seen[picture]; ok {
			t.Errorf("in variant %d, %+v looks like %+v", v, l, other)
		}
		seen[picture] = l
	}
}

func TestHeadsShowTheirDirectionAndBitesAndCrashesShow(t *testing.T) {
	looks := []look{{}, {kind: food}, {kind: body}, {kind: head, fed: true}, {kind: wreck}, {kind: crash}}
	for d := range snake.Left + 1 {
		looks = append(looks, look{kind: head, heading: d})
	}
	for v := usual; v <= thrice; v++ {
		wantAllDifferent(t, v, true, looks...)
	}
	wantAllDifferent(t, halves, true, look{}, look{kind: food}, look{kind: body}, look{kind: head})
}

func TestSnakesAreSolidInColourAndPatternedWithout(t *testing.T) {
	var bodies, heads []look
	for skin := range uint8(len(skins)) {
		bodies, heads = append(bodies, look{kind: body, skin: skin}), append(heads, look{kind: head, skin: skin})
	}
	for _, v := range []variant{usual, twice, thrice} {
		wantAllDifferent(t, v, true, bodies...)
		wantAllDifferent(t, v|patterned, false, bodies...)
		if got := drawn(bodies[0], v, false); strings.TrimSpace(got) != "" {
			t.Errorf("in colour, a body is filled with %q", got)
		}
	}
	wantAllDifferent(t, halves|patterned, false, heads...)
}

// The palettes are the defaults of xterm, GNOME's Tango and Windows Terminal. The
// matrices are those of Machado, Oliveira and Fernandes (2009) for protanopia and
// deuteranopia, and the distance is CIE76, in which about 2 can just be seen.
func TestSmallFoodIsNoSnakeInASCII(t *testing.T) {
	inASCII := func(top, bottom kind) byte {
		return screen.ASCII(pixelChar(look{kind: top}, look{kind: bottom}, 0, 0, halves|patterned).Rune)
	}
	seen := []byte{inASCII(food, nothing), inASCII(nothing, food), inASCII(body, nothing), inASCII(nothing, body)}
	if len(slices.Compact(slices.Sorted(slices.Values(seen)))) != len(seen) {
		t.Errorf("food and a snake, high and low, are %q", seen)
	}
}

func TestColoursStayApartForThoseWhoConfuseRedAndGreen(t *testing.T) {
	palettes := []map[screen.Color]uint32{
		{1: 0xcd0000, 3: 0xcdcd00, 5: 0xcd00cd, 6: 0x00cdcd, 8: 0x7f7f7f, 12: 0x5c5cff, 14: 0x00ffff, 4: 0x0000ee},
		{1: 0xcc0000, 3: 0xc4a000, 5: 0x75507b, 6: 0x06989a, 8: 0x555753, 12: 0x729fcf, 14: 0x34e2e2, 4: 0x3465a4},
		{1: 0xc50f1f, 3: 0xc19c00, 5: 0x881798, 6: 0x3a96dd, 8: 0x767676, 12: 0x3b78ff, 14: 0x61d6d6, 4: 0x0037da},
	}
	for _, eye := range [][3][3]float64{
		{{.152286, 1.052583, -.204868}, {.114503, .786281, .099216}, {-.003882, -.048116, 1.051998}},
		{{.367322, .860646, -.227968}, {.280085, .672501, .047413}, {-.01182, .04294, .968881}},
	} {
		for _, palette := range palettes {
			for i, a := range skins[:ownSkin] {
				least := 14.0
				if i < 4 { // Most matches have four snakes.
					least = 22
				}
				for _, b := range skins[:i] {
					p, q := seenAs(palette[a.colour], eye), seenAs(palette[b.colour], eye)
					if d := math.Hypot(math.Hypot(p[0]-q[0], p[1]-q[1]), p[2]-q[2]); d < least || palette[a.colour] == 0 {
						t.Errorf("%06x and %06x are only %.1f apart", palette[a.colour], palette[b.colour], d)
					}
				}
			}
		}
	}
}

// seenAs returns the CIELAB coordinates of an sRGB colour as an eye sees it.
func seenAs(rgb uint32, eye [3][3]float64) [3]float64 {
	through := func(m [3][3]float64, in [3]float64) (out [3]float64) {
		for i, row := range m {
			out[i] = max(0, min(row[0]*in[0]+row[1]*in[1]+row[2]*in[2], 1))
		}
		return out
	}
	var linear [3]float64
	for i := range linear {
		linear[i] = math.Pow((float64(rgb>>(16-8*i)&0xff)/255+0.055)/1.055, 2.4)
	}
	toXYZ := [3][3]float64{{.4339, .3762, .1899}, {.2126, .7152, .0722}, {.0177, .1095, .8728}} // Relative to white.
	xyz := through(toXYZ, through(eye, linear))
	x, y, z := math.Cbrt(xyz[0]), math.Cbrt(xyz[1]), math.Cbrt(xyz[2])
	return [3]float64{116*y - 16, 500 * (x - y), 200 * (y - z)}
}
