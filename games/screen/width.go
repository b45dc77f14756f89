package screen

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// runeWidth is the number of columns that r takes by itself. Terminals
// disagree about joined emoji, skin tones and flags, so the parts that join are
// given no width and never drawn: what is left lines up everywhere.
func runeWidth(r rune) int {
	switch {
	case ' ' <= r && r <= '~', '─' <= r && r <= '◼':
		return 1
	case !unicode.IsGraphic(r), unicode.IsMark(r), unicode.Is(unicode.Regional_Indicator, r), '🏻' <= r && r <= '🏿':
		return 0
	}
	return min(ansi.StringWidthWc(string(r)), 2)
}

// Width returns the number of columns that [Canvas.Text] takes to draw s.
func Width(s string) int {
	w := 0
	for _, r := range s {
		w += runeWidth(r)
	}
	return w
}

// split cuts s after as many characters as fit in w columns.
func split(s string, w int) (head, rest string) {
	for i, r := range s {
		if w -= runeWidth(r); w < 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// Fit shortens s to at most w columns, marking the cut with an ellipsis.
func Fit(s string, w int) string {
	if w <= 0 {
		return ""
	}
	if _, rest := split(s, w); rest == "" {
		return s
	}
	head, _ := split(s, w-1)
	return head + "…"
}

// Wrap breaks s into lines of at most w columns, at spaces where it can.
func Wrap(s string, w int) []string {
	var lines []string
	for {
		head, rest := split(s, max(w, 2))
		if rest == "" {
			return append(lines, head)
		}
		if i := strings.LastIndexByte(head, ' '); i > 0 && rest[0] != ' ' && strings.TrimSpace(head[:i]) != "" {
			head, rest = s[:i], s[i:]
		}
		lines = append(lines, strings.TrimRight(head, " "))
		if s = strings.TrimLeft(rest, " "); s == "" {
			return lines
		}
	}
}
