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
		{"a\x1b[1;5D\x1bOA\x1b\x1b[Db\x1bc\x1b\r", "abc", "abc\n"},
		{"a\u009b2J\a\r", "a\u009b2J", "a2J\n"},
	} {
		var echo strings.Builder
		var lines []string
		e := editor{echo: &echo}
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
