package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The measures of a picture, in pixels.
const (
	cellWidth, cellHeight = 10, 20
	baseline              = 15
	margin                = 10
	fontSize              = 16
)

// tints is how many steps lead from a cell's background to its foreground. A few
// keep edges smooth, and palettes and files small.
const tints = 4

// A grid is what a terminal shows, row by row.
type grid = [][]uv.Cell

// A theme is a terminal's own colours.
type theme struct{ fg, bg color.RGBA }

var (
	dark  = theme{fg: color.RGBA{0xe4, 0xe4, 0xea, 0xff}, bg: color.RGBA{0x12, 0x12, 0x1a, 0xff}}
	light = theme{fg: color.RGBA{0x1c, 0x1c, 0x22, 0xff}, bg: color.RGBA{0xff, 0xff, 0xff, 0xff}}
)

// basicColours are the 16 that each terminal chooses for itself, as RGB.
var basicColours = [16]uint32{
	0x000000, 0xd13b3b, 0x1fae5b, 0xd1a815, 0x2f6fd0, 0xb048c0, 0x17a5bf, 0xd0d0d0,
	0x707078, 0xf25555, 0x3ad17a, 0xf0d040, 0x4590f0, 0xe066d8, 0x38c4dc, 0xffffff,
}

type glyph struct {
	text string
	bold bool
}

// A painter draws grids as a terminal would.
type painter struct {
	theme
	regular, bold font.Face
	masks         map[glyph]*image.Alpha
}

func newPainter(t theme) (*painter, error) {
	regular, err := newFace(gomono.TTF)
	if err != nil {
		return nil, err
	}
	bold, err := newFace(gomonobold.TTF)
	return &painter{t, regular, bold, map[glyph]*image.Alpha{}}, err
}

func newFace(ttf []byte) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, fmt.Errorf("reading Go Mono: %w", err)
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
}

// paint fails on a character that it cannot draw.
func (p *painter) paint(cells grid) (*image.RGBA, error) {
	picture := image.NewRGBA(image.Rect(0, 0, len(cells[0])*cellWidth+2*margin, len(cells)*cellHeight+2*margin))
	draw.Draw(picture, picture.Rect, image.NewUniform(p.bg), image.Point{}, draw.Src)
	for row, line := range cells {
		for column, cell := range line {
			if err := p.paintCell(picture, image.Pt(margin+column*cellWidth, margin+row*cellHeight), cell); err != nil {
				return nil, fmt.Errorf("row %d, column %d: %w", row+1, column+1, err)
			}
		}
	}
	return picture, nil
}

func (p *painter) paintCell(picture *image.RGBA, at image.Point, cell uv.Cell) error {
	mask, err := p.mask(glyph{cell.Content, cell.Style.Attrs&uv.AttrBold != 0})
	if err != nil {
		return err
	}
	fg, bg := rgba(cell.Style.Fg, p.fg), rgba(cell.Style.Bg, p.bg)
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	for y := range cellHeight {
		underline := y == baseline+2 && cell.Style.Underline != uv.UnderlineNone
		for x := range cellWidth {
			tint := (int(mask.AlphaAt(x, y).A)*tints + 0x7f) / 0xff
			if underline {
				tint = tints
			}
			picture.SetRGBA(at.X+x, at.Y+y, blend(bg, fg, tint))
		}
	}
	return nil
}

func rgba(c color.Color, otherwise color.RGBA) color.RGBA {
	switch index := c.(type) {
	case nil:
		return otherwise
	case ansi.BasicColor:
		rgb := basicColours[index]
		return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
	}
	return color.RGBAModel.Convert(c).(color.RGBA)
}

func blend(from, to color.RGBA, tint int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(tints-tint) + int(b)*tint) / tints) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

// mask returns how much of each pixel of a cell a glyph covers.
func (p *painter) mask(g glyph) (*image.Alpha, error) {
	if mask := p.masks[g]; mask != nil {
		return mask, nil
	}
	face := p.regular
	if g.bold {
		face = p.bold
	}
	mask := image.NewAlpha(image.Rect(0, 0, cellWidth, cellHeight))
	for _, r := range g.text {
		if s, ok := shapes[r]; ok {
			s.fill(mask)
			continue
		}
		if _, ok := face.GlyphAdvance(r); !ok {
			return nil, fmt.Errorf("cannot draw %#U: Go Mono lacks it, so add it to shapes", r)
		}
		pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, baseline)}
		pen.DrawString(string(r))
	}
	p.masks[g] = mask
	return mask, nil
}

// paletted returns a picture in its own colours. Given the picture before, it
// returns only the area that has changed, in which the rest is transparent.
func paletted(picture, before *image.RGBA) *image.Paletted {
	out := image.NewPaletted(picture.Rect, nil)
	if before != nil {
		out.Palette = color.Palette{color.RGBA{}}
	}
	indexes := map[color.RGBA]uint8{}
	var changed image.Rectangle
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			c := picture.RGBAAt(x, y)
			if before != nil && c == before.RGBAAt(x, y) {
				continue
			}
			if _, known := indexes[c]; !known {
				if len(out.Palette) < 256 { // After that, the nearest has to do.
					out.Palette = append(out.Palette, c)
				}
				indexes[c] = uint8(out.Palette.Index(c))
			}
			out.SetColorIndex(x, y, indexes[c])
			changed = changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return out.SubImage(changed).(*image.Paletted)
}
