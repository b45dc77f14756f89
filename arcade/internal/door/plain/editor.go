package plain

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"ssharcade/arcade/internal/command"
)

// An action is what a run of typing ends in.
type action int

const (
	typed       action = iota // Nothing yet.
	entered                   // A line is ready to take.
	interrupted               // Ctrl+C.
	closed                    // Ctrl+D on an empty line.
)

// recalled is how many earlier lines the Up arrow brings back.
const recalled = 20

// An editor gathers typing into lines, which the arrows edit and bring back.
type editor struct {
	row  row
	line []byte
	// cursor indexes line.
	cursor int
	// partial is the start of a character whose other bytes are yet to come.
	partial []byte

	// earlier holds the lines entered, newest first. While back is above 0, the
	// line is a copy of earlier[back-1], and draft is what it replaced.
	earlier []string
	back    int
	draft   string

	afterCR bool
	escape  escapeState
	// number is the first parameter of the sequence at hand, as the 3 of ESC [ 3 ~.
	number int
}

// An escapeState is how far the sequence of an arrow or the like has got.
type escapeState int

const (
	outside escapeState = iota
	afterEsc
	inNumber
	pastNumber
)

// feed takes typing as far as the first action, and returns the rest.
func (e *editor) feed(typing []byte) (action, []byte) {
	for i, b := range typing {
		if did := e.key(b); did != typed {
			return did, typing[i+1:]
		}
	}
	return typed, nil
}

func (e *editor) key(b byte) action {
	afterCR := e.afterCR
	e.afterCR = b == '\r'
	if utf8.RuneStart(b) {
		e.insert() // What is partial will never be whole.
	}
	if b == ansi.ESC || e.escape != outside && ' ' <= b && b <= '~' {
		e.follow(b)
		return typed
	}
	e.escape = outside
	switch {
	case b == '\r', b == '\n' && !afterCR:
		return entered
	case b == ansi.ETX:
		return interrupted
	case b == ansi.EOT && len(e.line) == 0:
		return closed
	case b == ansi.SOH: // Ctrl+A
		e.cursor = 0
	case b == ansi.ENQ: // Ctrl+E
		e.cursor = len(e.line)
	case b == ansi.BS, b == ansi.DEL:
		e.cut(e.left(), e.cursor)
	case b == ansi.ETB: // Ctrl+W
		e.cut(bytes.LastIndexByte(bytes.TrimRight(e.line[:e.cursor], " "), ' ')+1, e.cursor)
	case b == ansi.NAK: // Ctrl+U
		e.cut(0, len(e.line))
	case b == '\t':
		e.key(' ')
	case b >= ' ':
		if e.partial = append(e.partial, b); utf8.FullRune(e.partial) {
			e.insert()
		}
	}
	return typed
}

// follow reads a key's escape sequence. What is typed after the Esc key itself
// is kept.
func (e *editor) follow(b byte) {
	switch {
	case b == ansi.ESC:
		e.escape = afterEsc
	case e.escape == afterEsc && (b == '[' || b == 'O'):
		e.escape, e.number = inNumber, 0
	case e.escape == afterEsc:
		e.escape = outside
		e.key(b)
	case b >= '@':
		e.escape = outside
		e.press(b)
	case e.escape == inNumber && '0' <= b && b <= '9':
		e.number = min(10*e.number+int(b-'0'), 1000)
	default:
		e.escape = pastNumber
	}
}

// press acts on the key whose sequence ends in final.
func (e *editor) press(final byte) {
	numbered := func(numbers ...int) bool { return final == '~' && slices.Contains(numbers, e.number) }
	switch {
	case final == 'A': // Up
		e.recall(e.back + 1)
	case final == 'B': // Down
		e.recall(e.back - 1)
	case final == 'C':
		e.cursor = e.right()
	case final == 'D':
		e.cursor = e.left()
	case final == 'H', numbered(1, 7): // Home
		e.cursor = 0
	case final == 'F', numbered(4, 8): // End
		e.cursor = len(e.line)
	case numbered(3): // Delete
		e.cut(e.cursor, e.right())
	}
}

// left returns where the character before the cursor starts. Accents go with their letter.
func (e *editor) left() int {
	return max(0, bytes.LastIndexFunc(e.line[:e.cursor], takesRoom))
}

// right returns where the character at the cursor ends.
func (e *editor) right() int {
	_, size := utf8.DecodeRune(e.line[e.cursor:])
	if marks := bytes.IndexFunc(e.line[e.cursor+size:], takesRoom); marks >= 0 {
		return e.cursor + size + marks
	}
	return len(e.line)
}

func takesRoom(r rune) bool { return !unicode.Is(unicode.Mn, r) }

// insert puts the bytes of e.partial at the cursor.
func (e *editor) insert() {
	if len(e.line) <= command.MaxLine { // One byte too many is enough to have it refused.
		e.line = slices.Insert(e.line, e.cursor, e.partial...)
		e.cursor += len(e.partial)
	}
	e.partial = e.partial[:0]
}

func (e *editor) cut(from, to int) { e.line, e.cursor = slices.Delete(e.line, from, to), from }

// recall brings back the line that was entered so many lines ago, or for 0 the draft.
func (e *editor) recall(back int) {
	if back < 0 || back > len(e.earlier) {
		return
	}
	if e.back == 0 {
		e.draft = string(e.line)
	}
	line := e.draft
	if back > 0 {
		line = e.earlier[back-1]
	}
	e.line, e.cursor, e.back = []byte(line), len(line), back
}

// take ends the line and returns it.
func (e *editor) take() string {
	e.resume()
	e.row.end()
	line := string(e.line)
	if strings.TrimSpace(line) != "" && slices.Index(e.earlier, line) != 0 {
		e.earlier = slices.Insert(e.earlier[:min(len(e.earlier), recalled-1)], 0, line)
	}
	e.line, e.cursor, e.back, e.draft = nil, 0, 0, ""
	return line
}

// interrupt leaves the row of a half-typed line, so that news has its own.
func (e *editor) interrupt() {
	if e.row.text != "" {
		e.row.end()
	}
}

// resume shows the line as it stands.
func (e *editor) resume() { e.row.show(visible(e.line[:e.cursor]), visible(e.line[e.cursor:])) }

// visible drops the controls beyond ASCII, which a terminal might act on.
func visible(typing []byte) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, string(typing))
}
