// Package text makes what people type safe to show, helps with their typos, and
// decodes the files that they save.
package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// escapes matches what is surely an escape sequence. A terminal's parser would
// also take the words after a stray or unterminated one; here those are kept,
// harmless without the escape byte.
var escapes = regexp.MustCompile(`\x1b(` +
	`\[[0-?]*([!-/]*[@-~])?` + // control sequences
	`|[\]P_^X][^\x00-\x1f]*(\x07|\x1b\\)` + // titles, links and other strings
	`|O[A-D]|[()][0AB])`) // arrow keys and character sets

// Clean is the arcade's one sanitiser. It reduces s to a single trimmed line of
// visible characters in normal form C, with every run of white space as one
// space. Escape sequences, controls, bidirectional overrides, other invisible
// characters, piles of combining marks and invalid UTF-8 are dropped.
// Joiners are kept where they are part of a word's spelling or of an emoji.
func Clean(s string) string {
	if isPlain(s) {
		return s
	}
	s = strings.ToValidUTF8(s, "")
	if strings.Contains(s, "\x1b") {
		s = escapes.ReplaceAllString(s, "")
	}
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case isVisible(r), IsJoiner(r):
			return r
		}
		return -1
	}, s)

	// Dropping a mark can let those left compose, so normalise on both sides.
	s = trimMarks(norm.NFC.String(s))

	// Normalising breaks up a pile of any other combining characters with a
	// grapheme joiner. No real word has one, so the word ends there.
	words := strings.Fields(norm.NFC.String(s))
	for i, word := range words {
		words[i], _, _ = strings.Cut(word, "\u034f")
	}
	return strings.Join(words, " ")
}

// isPlain reports whether s is printable ASCII that needs no trimming.
func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || s[i] == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' ') {
			return false
		}
	}
	return true
}

func isVisible(r rune) bool {
	return unicode.IsGraphic(r) && r != unicode.ReplacementChar &&
		!unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Nearest returns the known word that word is most likely a misspelling of, or
// "" if none is close.
func Nearest(word string, known []string) string {
	word = strings.ToLower(word)
	letters := utf8.RuneCountInString(word)
	best, least := "", min(max(letters/3+1, 2), letters-1)+1
	for _, k := range known {
		if d := levenshtein.ComputeDistance(word, strings.ToLower(k)); d < least {
			best, least = k, d
		}
	}
	return best
}
