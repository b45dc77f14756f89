package plain

import (
	"slices"
	"strings"
	"testing"
)

func TestEditing(t *testing.T) {
	for _, c := range []struct{ typed, lines, echo string }{
		{"who\r\nsay  hi\n\r", "who|say  hi|", "who\nsay  hi\n\n"},
		{"wx\x7fho\r", "who", "wx\b \bho\n"},
		{"\x7fa世\bж\x7f\r", "a", "a世\b \b\b \bж\b \b\n"},
		{"say hi \x17yo\r", "say yo", "say hi \b \b\b \b\b \byo\n"},
		{"ab\x15c\x04\r", "c", "ab\b \b\b \bc\n"},
		{"a\x1b[15~\x1bOP\x1b\x1b[5;3~b\x1bc\x1b\r", "abc", "abc\n"},
		{"ac\x1b[Db\r", "abc", "ac\bbc\b\n"},
		{"世c\x1bOD\x1b[1;5D\x1b[Dж\x1b[C\x1b[C\x1b[C!\r", "ж世c!", "世c\b\b\bж世c\b\b\b世c!\n"},
		{"abc\x1b[H\x1b[3~\x1b[4~d\r", "bcd", "abc\b\b\bbc \b\b\bbcd\n"},
		{"ab\x01\x7f\x05\x1b[D\x7f\r", "b", "ab\b\bab\b\bb \b\b\n"},
		{"e\u0301\x1b[Da\r", "ae\u0301", "e\be\u0301\bae\u0301\b\n"},
		{"ab\rc\rc\r\x1b[A\x1b[A\x1b[A\r", "ab|c|c|ab", "ab\nc\nc\nc\bab\n"},
		{"ab\rx\x1b[A\x1b[B\x1b[B\r", "ab|x", "ab\nx\bab\b\bx \b\n"},
		{"a\xe4\r", "a\xe4", "a\ufffd\n"},
		{"a\u009b2J\a\r", "a\u009b2J", "a2J\n"},
	} {
		var echo strings.Builder
		var lines []string
		e := editor{row: row{echo: &echo}}
		for b := range slices.Chunk([]byte(c.typed), 1) {
			if did, _ := e.feed(b); did == entered {
				lines = append(lines, e.take())
			}
			e.resume()
		}
		if got := strings.Join(lines, "|"); got != c.lines || echo.String() != c.echo {
			t.Errorf("%q gave %q and showed %q, want %q and %q", c.typed, got, &echo, c.lines, c.echo)
		}
	}
}
