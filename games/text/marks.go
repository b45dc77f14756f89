package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// How many combining marks one letter keeps: enough for any ordinary word, too
// few to spill onto other lines.
const (
	maxAccents = 2 // on Latin, Greek, Cyrillic and Armenian letters
	maxMarks   = 4 // on others, such as Hebrew, Tibetan and Burmese
)

const (
	nonJoiner = '\u200c'
	joiner    = '\u200d'
	asEmoji   = '\ufe0f' // Asks for the character before it to be drawn as an emoji.
	keycap    = '\u20e3'
)

// regionFlags are those of England, Scotland and Wales, the only flags that are
// spelled in invisible tag characters.
var regionFlags = []string{
	"🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f",
	"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
	"🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
}

// IsJoiner reports whether r is one of the invisible characters that decide how
// their neighbours are drawn, in a Persian or Indic word or in an emoji.
func IsJoiner(r rune) bool {
	return r == nonJoiner || r == joiner || r == asEmoji || '\U000e0020' <= r && r <= '\U000e007f'
}

// trimMarks drops the marks that stand on nothing or pile up, and the joiners
// that join nothing.
func trimMarks(s string) string {
	var (
		kept       strings.Builder
		base, last rune // The latest character that stands by itself, and the latest of all.
		room       int  // How many more marks base takes.
	)
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if i := slices.IndexFunc(regionFlags, func(flag string) bool { return strings.HasPrefix(s, flag) }); i >= 0 {
			size = len(regionFlags[i])
		}
		char := s[:size]
		s = s[size:]
		switch {
		case IsJoiner(r):
			if next, _ := utf8.DecodeRuneInString(s); !joins(r, base, last, next) {
				continue
			}
		case r == ' ':
			base, room = r, 0
		case !stacks(r) && r < '\u0590':
			base, room = r, maxAccents
		case !stacks(r):
			base, room = r, maxMarks
		case room == 0 || !isVisible(r):
			continue
		default:
			room--
		}
		if r == asEmoji {
			room = min(room, 1)
		}
		kept.WriteString(char)
		last = r
	}
	return kept.String()
}

// joins reports whether the joiner r has an effect after last and before next.
// Last is base, or a mark on it.
func joins(r, base, last, next rune) bool {
	symbol := base >= '©' && unicode.In(base, unicode.Symbol, unicode.Punct)
	switch {
	case last == joiner || last == nonJoiner:
		return false
	case r == asEmoji:
		return last == base && (symbol || next == keycap && '#' <= base && base <= '9')
	case r == joiner && symbol:
		return unicode.IsSymbol(next) && next >= '←'
	}
	// These blocks run from Arabic to Burmese, and from Khmer to Mongolian.
	return (r == joiner || r == nonJoiner) && ('\u0600' <= base && base <= '\u109f' || '\u1780' <= base && base <= '\u18af')
}

// stacks reports whether r is drawn on the character before it, or is sorted
// among those that are.
func stacks(r rune) bool {
	return unicode.In(r, unicode.Mn, unicode.Me) ||
		unicode.Is(unicode.Mc, r) && norm.NFC.PropertiesString(string(r)).CCC() != 0
}
