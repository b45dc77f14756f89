package plain

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// A row is the terminal's last. It is changed by backspacing and printing over,
// as a terminal's own driver does, because that takes no escape sequence.
type row struct {
	echo io.Writer
	text string
	// cursor indexes text.
	cursor int
}

// show makes the row read before and after, with the cursor between them.
func (r *row) show(before, after string) {
	text, same := before+after, 0
	for same < min(len(text), len(r.text)) && text[same] == r.text[same] {
		same++
	}
	for same > 0 && (isMidCharacter(text, same) || isMidCharacter(r.text, same)) {
		same--
	}
	spare := max(0, ansi.StringWidthWc(r.text)-ansi.StringWidthWc(text))
	switch {
	case text == r.text:
	case same == len(text) && r.cursor == len(r.text):
		r.print(strings.Repeat("\b \b", spare))
		r.text, r.cursor = text, len(text)
	default:
		r.moveTo(same)
		r.print(text[same:] + strings.Repeat(" ", spare) + strings.Repeat("\b", spare))
		r.text, r.cursor = text, len(text)
	}
	r.moveTo(len(before))
}

// isMidCharacter reports whether s[i] goes on with a character, or accents it.
func isMidCharacter(s string, i int) bool {
	next, _ := utf8.DecodeRuneInString(s[i:])
	return i < len(s) && (!utf8.RuneStart(s[i]) || !takesRoom(next))
}

func (r *row) moveTo(cursor int) {
	if cursor < r.cursor {
		r.print(strings.Repeat("\b", ansi.StringWidthWc(r.text[cursor:r.cursor])))
	} else {
		r.print(r.text[r.cursor:cursor])
	}
	r.cursor = cursor
}

// end goes on to an empty row.
func (r *row) end() {
	r.print("\n")
	r.text, r.cursor = "", 0
}

func (r *row) print(s string) { _, _ = io.WriteString(r.echo, s) } // It is only a buffer.
