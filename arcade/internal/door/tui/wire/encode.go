package wire

import (
	"strconv"
	"unicode/utf8"

	"ssharcade/games/screen"
)

const (
	// Home and erase-below, because some terminals copy the screen into their
	// scrollback on erase-all.
	clearScreen = "\x1b[H\x1b[J"
	// Cursor off, bracketed paste on, autowrap off.
	setModes    = "\x1b[?25l\x1b[?2004h\x1b[?7l\x1b[m"
	enterScreen = "\x1b[?1049h" + setModes // The first is the alternate screen.
	// Clearing first leaves a clean line on terminals with only one screen.
	leaveScreen = mouseOff + "\x1b[m" + clearScreen + "\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h\r\x1b[K"
)

// unknown stands for a column or row of the cursor that cannot be relied on.
const unknown = -1

// A cursor is where and how the terminal will write next.
type cursor struct {
	x, y int
	pen  pen
}

// frameStart is all that a frame assumes, so that its bytes suit any viewer.
// Every frame ends with the plain pen.
var frameStart = cursor{x: unknown, y: unknown}

// An encoder turns changes into the bytes that make them.
type encoder struct {
	cursor
	buf []byte
	// edge is a column that may lie outside the window.
	edge int
	// ascii keeps to the sequences of a VT100, colour aside.
	ascii bool
}

// maxStrokes is the most strokes that are worth putting in a good order. A game's tick
// has fewer, a new screen more.
const maxStrokes = 64

// A stroke is a range of changes that are side by side and have one pen.
type stroke struct {
	from, to int32
	pen      pen
	blank    bool // The stroke is all blanks, which most pens can write.
}

// draw writes changes, which are in reading order. If they are few it writes all of
// one pen before it takes up the next, since that costs as much as the longest move.
func (e *encoder) draw(changes []change) {
	strokes := make([]stroke, 0, maxStrokes)
	for i, c := range changes {
		if n := len(strokes) - 1; n >= 0 && changes[i-1].pos+1 == c.pos && strokes[n].pen == c.pen {
			strokes[n].to++
			strokes[n].blank = strokes[n].blank && c.glyph == blank
			continue
		}
		if len(strokes) == maxStrokes {
			e.write(changes)
			return
		}
		strokes = append(strokes, stroke{int32(i), int32(i + 1), c.pen, c.glyph == blank})
	}

	for inHand := e.pen; len(strokes) > 0; {
		rest := strokes[:0]
		for _, s := range strokes {
			if s.pen == inHand || s.blank && !inHand.marksBlanks() {
				e.write(changes[s.from:s.to])
			} else {
				rest = append(rest, s)
			}
		}
		if strokes = rest; len(rest) > 0 {
			inHand = rest[0].pen
		}
	}
}

// write writes changes in the order given.
func (e *encoder) write(changes []change) {
	for _, c := range changes {
		if c.r == screen.Tail || joins(c.r, c.marks) { // The second is left to drawPhrases.
			continue
		}
		e.moveTo(c.pos.x(), c.pos.y())
		e.put(c.glyph)
		if e.x++; e.x >= e.edge || !surelyNarrow(c.r) {
			e.x = unknown
		}
	}
}

// put writes g at the cursor.
func (e *encoder) put(g glyph) {
	if g.pen != e.pen && (g != blank || e.pen.marksBlanks()) {
		e.setPen(g.pen)
	}
	e.buf = utf8.AppendRune(e.buf, g.r)
	for _, mark := range g.marks {
		if mark != 0 {
			e.buf = utf8.AppendRune(e.buf, rune(mark))
		}
	}
}

// surelyNarrow reports whether terminals agree that r takes one column.
func surelyNarrow(r rune) bool {
	return r < 0x530 || // Latin, Greek and Cyrillic
		'─' <= r && r <= '◼' || // lines, blocks and shapes
		'‐' <= r && r <= '›' || // dashes, quotes and dots
		'←' <= r && r <= '↓'
}

// setPen changes the pen by the shorter of two ways: altering what differs, or
// starting afresh. A VT100 can only turn an attribute off by the second.
func (e *encoder) setPen(p pen) {
	from := e.pen
	if p == from {
		return
	}
	e.pen = p
	e.buf = append(e.buf, "\x1b["...)
	if p == (pen{}) {
		e.buf = append(e.buf, 'm')
		return
	}
	keeps := p.fg != 0 && p.fg == from.fg || p.bg != 0 && p.bg == from.bg || p.attr&from.attr != 0
	drops := p.fg == 0 && from.fg != 0 || p.bg == 0 && from.bg != 0
	if from.attr&^p.attr != 0 || drops && !keeps {
		e.buf, from = append(e.buf, "0;"...), pen{}
	}
	added := p.attr &^ from.attr
	if added&screen.Bold != 0 {
		e.buf = append(e.buf, "1;"...)
	}
	if added&screen.Underline != 0 {
		e.buf = append(e.buf, "4;"...)
	}
	if added&screen.Reverse != 0 {
		e.buf = append(e.buf, "7;"...)
	}
	if p.fg != from.fg {
		e.colour(30, p.fg)
	}
	if p.bg != from.bg {
		e.colour(40, p.bg)
	}
	e.buf[len(e.buf)-1] = 'm' // In place of the last semicolon.
}

// colour appends the parameters for a foreground (base 30) or background (40).
func (e *encoder) colour(base int, c ink) {
	switch index := int(c) - 1; {
	case c == 0:
		e.number(base + 9)
	case index < 8:
		e.number(base + index)
	case index < 16:
		e.number(base + 60 + index - 8)
	default:
		e.number(base + 8)
		e.buf = append(e.buf, ";5;"...)
		e.number(index)
	}
	e.buf = append(e.buf, ';')
}

func (e *encoder) number(n int) { e.buf = strconv.AppendInt(e.buf, int64(n), 10) }
