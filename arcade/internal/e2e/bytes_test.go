package e2e

import (
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// drawing matches all the sequences that a screen may be sent: those that move
// the cursor, erase, scroll and colour, and the modes for the second screen, the cursor,
// pasting, wrapping, the mouse and the focus; and a call in the window's title. No query is among them.
var drawing = regexp.MustCompile(`\x1b(\[[0-9;]*[ABCDGHJKXdmrP@]|[DM]|\[\?(1049|25|2004|7|1002|1004|1006)[hl]|\[2[23];2t|\]2;\PC*\x1b\\)|[\r\x08]`)

// wantOnlyDrawing checks all that a terminal was sent in a session that has ended.
func wantOnlyDrawing(t *testing.T, what, raw string) {
	t.Helper()
	wantPlainText(t, what, drawing.ReplaceAllString(raw, " "))
}

// wantPlainText checks that s can do nothing to a terminal but show itself.
func wantPlainText(t *testing.T, what, s string) {
	t.Helper()
	marks := 0
	for i, r := range s {
		if marks++; !unicode.Is(unicode.Mn, r) {
			marks = 0
		}
		if r != '\n' && !unicode.IsGraphic(r) || r == utf8.RuneError || marks > 2 {
			t.Errorf("%s has %U in %+q", what, r, s[max(0, i-30):min(len(s), i+30)])
			return
		}
	}
}

var styling = regexp.MustCompile(`\x1b\[([0-9;]*)m`)

// colours returns how many colours a terminal needs to show raw: 0, 16, 256 or 1<<24.
func colours(raw string) (n int) {
	basic := regexp.MustCompile(`;(3|4|9|10)[0-7];`)
	for _, match := range styling.FindAllStringSubmatch(raw, -1) {
		switch params := ";" + match[1] + ";"; {
		case strings.Contains(params, ";38;5;"), strings.Contains(params, ";48;5;"):
			n = max(n, 256)
		case strings.Contains(params, ";38;2;"), strings.Contains(params, ";48;2;"):
			return 1 << 24
		case basic.MatchString(params):
			n = max(n, 16)
		}
	}
	return n
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}
