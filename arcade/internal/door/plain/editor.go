package plain

import (
	"bytes"
	"io"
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

// An editor gathers typing into lines. It corrects only at the end of the line,
// as a terminal's own driver does, because that takes no escape sequence.
type editor struct {
	echo io.Writer
	line []byte
	// shown is how many bytes of line stand on the terminal's last row.
	shown   int
	afterCR bool
	escape  escapeState
}

// An escapeState is how far the sequence of an arrow or the like has got.
type escapeState int

const (
	outside escapeState = iota
	afterEsc
	inSequence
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
	if b == ansi.ESC || e.escape != outside && ' ' <= b && b <= '~' {
		e.skip(b)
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
	case b == ansi.BS, b == ansi.DEL:
		_, size := utf8.DecodeLastRune(e.line)
		e.keep(len(e.line) - size)
	case b == ansi.ETB: // Ctrl+W
		e.keep(bytes.LastIndexByte(bytes.TrimRight(e.line, " "), ' ') + 1)
	case b == ansi.NAK: // Ctrl+U
		e.keep(0)
	case len(e.line) > command.MaxLine: // One byte too many is enough to have it refused.
	case b == '\t':
		e.line = append(e.line, ' ')
	case b >= ' ':
		e.line = append(e.line, b)
	}
	return typed
}

// skip follows a key's escape sequence. What is typed after the Esc key itself
// is kept.
func (e *editor) skip(b byte) {
	switch {
	case b == ansi.ESC:
		e.escape = afterEsc
	case e.escape == afterEsc && (b == '[' || b == 'O'):
		e.escape = inSequence
	case e.escape == afterEsc:
		e.escape = outside
		e.key(b)
	case b >= '@':
		e.escape = outside
	}
}

// keep cuts the line down to n bytes, and rubs out the rest.
func (e *editor) keep(n int) {
	if n < e.shown {
		e.print(strings.Repeat("\b \b", ansi.StringWidthWc(visible(e.line[n:e.shown]))))
		e.shown = n
	}
	e.line = e.line[:n]
}

// take ends the line and returns it.
func (e *editor) take() string {
	e.resume()
	e.print("\n")
	line := string(e.line)
	e.line, e.shown = nil, 0
	return line
}

// interrupt leaves the row of a half-typed line, so that news has its own.
func (e *editor) interrupt() {
	if e.shown > 0 {
		e.print("\n")
		e.shown = 0
	}
}

// resume shows the whole characters of the line that are not on the last row.
func (e *editor) resume() {
	end := e.shown
	for utf8.FullRune(e.line[end:]) {
		_, size := utf8.DecodeRune(e.line[end:])
		end += size
	}
	e.print(visible(e.line[e.shown:end]))
	e.shown = end
}

func (e *editor) print(s string) { _, _ = io.WriteString(e.echo, s) } // It is only a buffer.

// visible drops the controls beyond ASCII, which a terminal might act on.
func visible(typing []byte) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, string(typing))
}
