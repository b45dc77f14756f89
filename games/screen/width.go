package screen

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"ssharcade/games/text"
)

// runeWidth is the number of columns that r takes by itself.
//
// Terminals disagree about what is made of several characters, such as a flag,
// a joined emoji or a Hindi syllable. Each is given the room of all its parts,
// so a terminal that draws it as one leaves a gap and overwrites nothing.
func runeWidth(r rune) int {
	switch {
	case ' ' <= r && r <= '~', '─' <= r && r <= '◼', '♔' <= r && r <= '♟':
		return 1
	case unicode.In(r, unicode.Mc, unicode.Regional_Indicator):
		return 1
	case '🏻' <= r && r <= '🏿':
		return 2
	case !unicode.IsGraphic(r), unicode.IsMark(r):
		return 0
	}
	return max(1, min(ansi.StringWidthWc(string(r)), 2))
}

// combines reports whether r belongs to the character before it and takes no
// column of its own.
func combines(r rune) bool {
	return r >= '\u0300' && (r < '─' || r > '◼') && (unicode.In(r, unicode.Mn, unicode.Me) || text.IsJoiner(r))
}

// asEmoji asks for the character before it to be drawn as an emoji, which is wide.
const asEmoji = '\ufe0f'

// cells yields the cells that s is drawn as, each with its offset in s.
func cells(s string) iter.Seq2[int, Cell] {
	return func(yield func(int, Cell) bool) {
		var cell Cell
		start := 0
		for i, r := range s {
			w := runeWidth(r)
			switch {
			case w > 0:
			case cell.Width == 0 || !combines(r):
				continue
			case cell.Marks[1] != 0 || r > 0xFFFF:
				w = 1
			default:
				if cell.Marks[min(cell.Marks[0], 1)] = uint16(r); r == asEmoji {
					cell.Width = 2
				}
				continue
			}
			if cell.Width > 0 && !yield(start, cell) {
				return
			}
			start, cell = i, Cell{Rune: r, Width: uint8(w)}
		}
		if cell.Width > 0 {
			yield(start, cell)
		}
	}
}

// Width returns the number of columns that [Canvas.Text] takes to draw s.
func Width(s string) int {
	if isPlain(s) {
		return len(s)
	}
	w := 0
	for _, cell := range cells(s) {
		w += int(cell.Width)
	}
	return w
}

// isPlain reports whether s is all printable ASCII, which takes a column for each byte.
func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// split cuts s after as many characters as fit in w columns. It cuts through a
// syllable or an emoji only if that is the first, and too wide by itself.
func split(s string, w int) (head, rest string) {
	if len(s) <= w && isPlain(s) {
		return s, ""
	}
	for i, cell := range cells(s) {
		if w -= int(cell.Width); w >= 0 {
			continue
		}
		if start, _ := clusterAt(s, i); start > 0 {
			i = start
		}
		return s[:i], s[i:]
	}
	return s, ""
}

// clusterAt returns the bounds of what a reader takes for one character, the
// grapheme cluster, around offset i of s.
func clusterAt(s string, i int) (start, end int) {
	if s[i] < utf8.RuneSelf && (i+1 == len(s) || s[i+1] < utf8.RuneSelf) {
		return i, i + 1
	}
	for end <= i {
		cluster, _ := ansi.FirstGraphemeCluster(s[end:], ansi.GraphemeWidth)
		start, end = end, end+len(cluster)
	}
	return start, end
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
