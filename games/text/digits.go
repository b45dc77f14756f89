package text

import (
	"strings"
	"unicode"
)

// Digits turns the digits of every script, and the wide ones of input methods,
// into those of ASCII.
func Digits(s string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII || !unicode.IsDigit(r) {
			return r
		}
		// Unicode keeps each set of digits together, in order from zero. Some sets
		// follow one another.
		first := r
		for unicode.IsDigit(first - 1) {
			first--
		}
		return '0' + (r-first)%10
	}, s)
}
