package wire

import (
	"bytes"
	"image"
	"strconv"

	"ssharcade/games/screen"
)

// The modes for reports of presses, drags and releases, in the SGR form. Motion
// with no button down is never asked for: it would cost a packet for every cell.
const mouseOn, mouseOff = "\x1b[?1002h\x1b[?1006h", "\x1b[?1002l\x1b[?1006l"

// pointerOf returns what a mouse report says, in the window's coordinates. Only
// the main button and the wheel say anything.
func pointerOf(token []byte) (screen.Pointer, bool) {
	const (
		modifiers        = 4 | 8 | 16
		noButton, moving = 3, 32
		wheel            = 64
	)
	button, at, released, ok := parseReport(token)
	p := screen.Pointer{At: at, Region: screen.NoRegion}
	switch button &^= modifiers; {
	case button == noButton, button == 0 && released: // The old form does not say which button rose.
		p.Action = screen.Release
	case released:
		return p, false
	case button == 0:
		p.Action = screen.Press
	case button == moving:
		p.Action = screen.Drag
	case button == wheel:
		p.Action = screen.WheelUp
	case button == wheel+1:
		p.Action = screen.WheelDown
	default:
		return p, false
	}
	return p, ok
}

// parseReport reads a report in the SGR form, or in the three bytes that a
// terminal sends if it does not know that.
func parseReport(token []byte) (button int, at image.Point, released, ok bool) {
	var n [3]int
	if old, is := bytes.CutPrefix(token, []byte("\x1b[M")); is && len(old) == len(n) {
		n = [3]int{int(old[0]) - ' ', int(old[1]) - ' ', int(old[2]) - ' '}
	} else if sgr, is := bytes.CutPrefix(token, []byte("\x1b[<")); is && bytes.Count(sgr, []byte(";")) == len(n)-1 {
		final := sgr[len(sgr)-1]
		if released = final == 'm'; !released && final != 'M' {
			return 0, at, false, false
		}
		for i, digits := range bytes.Split(sgr[:len(sgr)-1], []byte(";")) {
			value, err := strconv.ParseInt(string(digits), 10, 16)
			if err != nil {
				return 0, at, false, false
			}
			n[i] = int(value)
		}
	}
	return n[0], image.Pt(n[1]-1, n[2]-1), released, n[1] > 0 && n[2] > 0
}
