package ui

import (
	"image"
	"slices"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/sketch"
	"ssharcade/games/sketch/internal/picture"
)

// inks has the colour of each ink, and its pattern where there are no colours.
// The paper is a little off white, so that its edge shows on a light background.
var inks = [...]struct {
	colour, text screen.Color
	pattern      rune
}{
	picture.Paper:  {255, screen.Black, ' '},
	picture.Black:  {screen.Black, screen.White, '█'},
	picture.Red:    {screen.Red, screen.White, '▓'},
	picture.Orange: {208, screen.Black, '▒'},
	picture.Yellow: {220, screen.Black, '░'},
	picture.Green:  {screen.Green, screen.Black, '▒'},
	picture.Blue:   {screen.Blue, screen.White, '░'},
	picture.Purple: {screen.Violet, screen.White, '▓'},
	picture.Brown:  {screen.Walnut, screen.White, '▓'},
}

func onInk(ink picture.Ink) screen.Style {
	return screen.Style{Fg: inks[ink].text, Bg: inks[ink].colour}
}

// cellOf returns the cell for two pixels, one above the other.
func cellOf(top, bottom picture.Ink, mono bool) screen.Cell {
	cell := screen.Cell{Rune: '▀', Width: 1, Style: screen.Style{Fg: inks[top].colour, Bg: inks[bottom].colour}}
	switch {
	case top == bottom && !mono:
		cell.Rune, cell.Style.Fg = ' ', 0
	case top == bottom, mono && top != picture.Paper && bottom != picture.Paper:
		cell.Rune = inks[min(top, bottom)].pattern
	case top == picture.Paper: // The glyph is the ink, which is all that some terminals show.
		cell.Rune, cell.Style.Fg, cell.Style.Bg = '▄', cell.Style.Bg, cell.Style.Fg
	}
	return cell
}

// paintPicture draws the rows of now that may differ from was, which is nil for all.
func paintPicture(on screen.Surface, at image.Rectangle, was, now *picture.Picture, mono bool) {
	scale := scaleOf(at)
	for y := range at.Dy() {
		if was != nil && scale.SameRow(was, now, 2*y) && scale.SameRow(was, now, 2*y+1) {
			continue
		}
		for x := range at.Dx() {
			on.Put(at.Min.X+x, at.Min.Y+y, cellOf(scale.Ink(now, image.Pt(x, 2*y)), scale.Ink(now, image.Pt(x, 2*y+1)), mono))
		}
	}
}

// paint draws the layer that viewers share: the picture, or at the end the gallery.
func paint(on screen.Surface, was, now game.View, variant int) {
	g, v, mono := geometryOf(variant), now.(*sketch.View), variant&noColour != 0
	switch {
	case variant&showsGallery != 0:
		for i, at := range g.places(len(v.Gallery)) {
			paintPicture(on, at, nil, v.Gallery[i].Picture, mono)
		}
	case was == nil:
		paintPicture(on, g.paper, nil, v.Picture, mono)
	default:
		paintPicture(on, g.paper, was.(*sketch.View).Picture, v.Picture, mono)
	}
}

// places returns where the gallery's pictures go.
func (g *geometry) places(n int) []image.Rectangle {
	wall, _ := g.gallery()
	return hang(wall, n, 1+wall.Dy()/24)
}

// drawCover hides a picture of the shared layer from one viewer.
func drawCover(paper *screen.Canvas, why string) {
	_, h := paper.Size()
	paper.Fill(' ', onInk(picture.Paper))
	paper.Centre(h/2, why, onInk(picture.Paper))
}

func drawCaptions(c *screen.Canvas, g *geometry, gallery []sketch.Drawing, ignored []string) {
	if len(gallery) == 0 {
		c.Centre(1, "Nothing was drawn.", screen.Faint)
	}
	for i, at := range g.places(len(gallery)) {
		row, d := c.Sub(at.Min.X, at.Max.Y, at.Dx(), 1), gallery[i]
		if slices.Contains(ignored, d.Drawer) {
			drawCover(part(c, at), "hidden")
		}
		if by := " by " + d.Drawer; screen.Width(d.Word+by) <= at.Dx() {
			row.Text(row.Text((at.Dx()-screen.Width(d.Word+by))/2, 0, d.Word, screen.Strong), 0, by, screen.Faint)
		} else {
			row.Centre(0, d.Word, screen.Strong)
		}
	}
}

// drawArt draws a house in the sun. Each digit is the ink of a pixel.
func drawArt(c *screen.Canvas) {
	art := [2 * screen.ArtHeight]string{
		"0000020000000440",
		"0000222000004444",
		"0002222200004444",
		"0022222220000440",
		"0003333300000000",
		"0003638300555000",
		"0003338300080000",
		"5555555555555555",
	}
	for y := range screen.ArtHeight {
		for x := range screen.ArtWidth {
			top, bottom := picture.Ink(art[2*y][x]-'0'), picture.Ink(art[2*y+1][x]-'0')
			cell := cellOf(top, bottom, false)
			if top == bottom && top != picture.Paper { // The card is the same for terminals without colour.
				cell.Rune, cell.Style.Fg = '█', inks[top].colour
			}
			c.Put(x, y, cell)
		}
	}
}
