package ui

import (
	"fmt"
	"image"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
	"ssharcade/games/sketch/internal/picture"
)

// tools are the drawer's: what the next mark is made with, and where.
type tools struct {
	ink            picture.Ink
	thick, filling bool
	// at is the dot under the pen, which stays put when the window is resized.
	at image.Point
	// down is set while the pen draws, and byKeys while its cursor is shown.
	down, byKeys bool
}

func newTools() tools { return tools{ink: picture.Black, at: picture.Bounds.Max.Div(2)} }

var arrows = map[rune]image.Point{tea.KeyLeft: {X: -1}, tea.KeyRight: {X: 1}, tea.KeyUp: {Y: -1}, tea.KeyDown: {Y: 1}}

func (t *tools) press(key tea.KeyPressMsg, scale picture.Scale) (move string, used bool) {
	if step, ok := arrows[key.Code]; ok {
		// A key goes about as far in a large window as in an ordinary one.
		if step = step.Mul(max(1, scale.X/50)); key.Mod != 0 {
			step = step.Mul(4)
		}
		t.byKeys = true
		return t.moveTo(scale.Pixel(t.at).Add(step), scale), true
	}
	wasDown := t.down
	t.down = false
	switch name := key.String(); name {
	case "space", "enter":
		if t.byKeys = true; !wasDown {
			return t.touch(), true
		}
	case "1", "2", "3", "4", "5", "6", "7", "8":
		t.ink = picture.Ink(name[0] - '0')
	case "e", "0":
		t.ink = picture.Paper
	case "b":
		t.thick, t.filling = t.thick == t.filling, false // While filling, it only goes back to the brush.
	case "f":
		t.filling = !t.filling
	case "u", "backspace":
		return "undo", true
	case "c":
		return "clear", true
	default:
		t.down = wasDown
		return "", false
	}
	return "", true
}

func (t *tools) point(p screen.Pointer, paper image.Rectangle) (move string) {
	// A cell is two pixels high. The one nearer the edge is meant, so that both edges can be reached.
	cell := p.At.Sub(paper.Min)
	pixel := image.Pt(cell.X, 2*cell.Y+2*cell.Y/paper.Dy())
	switch p.Action {
	case screen.Press:
		t.down, t.byKeys = false, false
		t.moveTo(pixel, scaleOf(paper))
		return t.touch()
	case screen.Drag, screen.Release:
		move = t.moveTo(pixel, scaleOf(paper))
		t.down = t.down && p.Action == screen.Drag
	}
	return move
}

// touch puts the pen down, or fills.
func (t *tools) touch() (move string) {
	if t.filling {
		return fmt.Sprintf("fill %s %d,%d", t.ink, t.at.X, t.at.Y)
	}
	t.down = true
	return fmt.Sprintf("draw %s %s %d,%d", t.ink, t.brush(), t.at.X, t.at.Y)
}

func (t *tools) brush() string {
	if t.thick {
		return "thick"
	}
	return "thin"
}

func (t *tools) moveTo(pixel image.Point, scale picture.Scale) (move string) {
	was := t.at
	if t.at = scale.Aim(pixel); t.at == was || !t.down {
		return ""
	}
	return fmt.Sprintf("more %d,%d", t.at.X, t.at.Y)
}

// tallPalette is the height of a palette for a finger: the inks, and the tools beneath.
const tallPalette = 6

// drawPalette draws a button for each ink and tool, in at least 40 columns and in
// one row or tallPalette.
func (t *tools) drawPalette(c *screen.Canvas) {
	const toolsWidth = len(" thick fill undo clear")
	w, h := c.Size()
	each, rows := min((w-toolsWidth)/len(inks), 8), 1
	x := len(inks) * each
	if h == tallPalette {
		each, rows, x = w/len(inks), h/2, 0
		c = c.Sub(w%len(inks)/2, 0, each*len(inks), h)
	}
	for i := range inks {
		ink, key := picture.Ink((i+1)%len(inks)), strconv.Itoa(i+1)
		if ink == picture.Paper {
			key = "e"
		}
		swatch, label := c.Sub(i*each, 0, each, rows), key
		if ink == t.ink {
			label = "●" + key
		}
		swatch.Fill(' ', onInk(ink))
		swatch.Centre(rows/2, label, onInk(ink))
		swatch.MarkKey(key)
	}
	for i, button := range []struct {
		label, key string
		lit        bool
	}{{fmt.Sprintf("%-5s", t.brush()), "b", !t.filling}, {"fill", "f", t.filling}, {"undo", "u", false}, {"clear", "c", false}} {
		style := screen.Plain
		if button.lit {
			style = screen.Selected
		}
		place := c.Sub(x+1, 0, len(button.label), 1)
		label := place
		if h == tallPalette {
			width := each * len(inks) / 4
			place = c.Sub(i*width, rows, width, rows)
			label = place.Box("", screen.Faint).Sub((width-2-len(button.label))/2, 0, len(button.label), 1)
		}
		label.Text(0, 0, button.label, style)
		if !button.lit && button.key == button.label[:1] {
			label.Text(0, 0, button.key, screen.KeyName)
		}
		place.MarkKey(button.key)
		x += len(button.label) + 1
	}
}

// drawCursor shows where the keys have put the pen, and in which half of its cell.
func (t *tools) drawCursor(paper *screen.Canvas, scale picture.Scale, p *picture.Picture) {
	if !t.byKeys {
		return
	}
	pixel := scale.Pixel(t.at)
	style := screen.Style{Fg: screen.Magenta, Bg: inks[scale.Ink(p, image.Pt(pixel.X, pixel.Y^1))].colour}
	if t.down {
		style.Fg = screen.Cyan
	}
	paper.Text(pixel.X, pixel.Y/2, []string{"▀", "▄"}[pixel.Y%2], style)
}
