package widget

import (
	"image"

	qrcode "github.com/yeqown/go-qrcode/v2"

	"ssharcade/games/screen"
)

// quietZone is the light margin around a code, in modules. The standard asks for
// four, but cameras need less on a screen, where rows are scarce.
const quietZone = 2

// A QR is a QR code, ready to draw. The zero QR fits nowhere.
type QR struct{ modules [][]bool }

// NewQR encodes text. It returns the zero QR if that is too long for any code.
func NewQR(text string) QR {
	var q QR
	// A screen is never smudged, so the least correction does, and gives the smallest code.
	code, err := qrcode.NewWith(text, qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionLow))
	if err != nil || code.Save(bitmap{&q}) != nil {
		return QR{}
	}
	return q
}

// bitmap is the [qrcode.Writer] that fills in a QR.
type bitmap struct{ q *QR }

func (b bitmap) Write(m qrcode.Matrix) error {
	b.q.modules = m.Bitmap()
	return nil
}

func (bitmap) Close() error { return nil }

// scale returns how many columns, and half rows, a module takes at the largest
// size that fits in space, or 0. ASCII has no half blocks, so there it is even.
func (q QR) scale(space image.Point, ascii bool) int {
	if q.modules == nil {
		return 0
	}
	scale := min(space.X, 2*space.Y) / q.side()
	if ascii {
		scale -= scale % 2
	}
	return max(scale, 0)
}

func (q QR) side() int { return len(q.modules) + 2*quietZone }

// Size returns the columns and rows that Draw takes of space. It is zero if the
// code does not fit, since a part of one is of no use.
func (q QR) Size(space image.Point, ascii bool) image.Point {
	side := q.side() * q.scale(space, ascii)
	return image.Pt(side, (side+1)/2)
}

// Draw draws the code as large as it fits at the top left of c, black on white
// whatever the terminal's own colours are.
func (q QR) Draw(c *screen.Canvas, ascii bool) {
	space := image.Pt(c.Size())
	scale, size := q.scale(space, ascii), q.Size(space, ascii)
	dark := func(x, y int) bool {
		at := image.Pt(x/scale-quietZone, y/scale-quietZone)
		return at.In(image.Rect(0, 0, len(q.modules), len(q.modules))) && q.modules[at.Y][at.X]
	}
	for y := range size.Y {
		for x := range size.X {
			cell := screen.Cell{Rune: ' ', Style: screen.Style{Fg: screen.Black, Bg: screen.White}, Width: 1}
			switch top, bottom := dark(x, 2*y), dark(x, 2*y+1); {
			case top && bottom: // A background leaves no gap between rows, as a full block can.
				cell.Style.Bg = screen.Black
			case top:
				cell.Rune = '▀'
			case bottom:
				cell.Rune = '▄'
			}
			c.Put(x, y, cell)
		}
	}
}
