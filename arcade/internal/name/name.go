// Package name holds the rules for the names of players and rooms.
package name

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"ssharcade/games/text"
)

// The longest names, in columns.
const (
	MaxPlayer = 16
	MaxRoom   = 24
)

// Player returns a player's name as it is kept, or says what is wrong with it.
// Brackets are never allowed, so no one can pass for a bot.
func Player(typed string) (string, error) {
	if _, err := netip.ParseAddr(oneWord(typed)); err == nil { // Admins name both.
		return "", errors.New("a name cannot be an address")
	}
	return check(typed, "name", MaxPlayer, inPlayer, "letters, digits, '-', '_' and '.'")
}

// Room returns a room's name as it is kept, or says what is wrong with it. It
// holds nothing that a shell would run, since it goes into lines that people
// paste.
func Room(typed string) (string, error) {
	return check(typed, "room name", MaxRoom, inRoom, "letters, digits, emoji, '-', '_' and '.'")
}

func inPlayer(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune("-_.", r)
}

func inRoom(r rune) bool {
	return inPlayer(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.So, r)
}

func check(typed, what string, limit int, allowed func(rune) bool, advice string) (string, error) {
	s := oneWord(typed)
	if s == "" {
		return "", fmt.Errorf("a %s cannot be empty", what)
	}
	if w := width(s); w > limit {
		return "", fmt.Errorf("that %s is too long: %d characters, and at most %d fit", what, w, limit)
	}
	var base rune
	for _, r := range s {
		switch {
		case !allowed(r):
			return "", fmt.Errorf("a %s cannot contain %q: use %s", what, r, advice)
		case !unicode.IsMark(r):
			base = r
		case !spells(r, base):
			return "", fmt.Errorf("a %s cannot contain the mark %U there: it could be taken for the same %s without it", what, r, what)
		}
	}
	if s[0] == '-' {
		return "", errors.New("a " + what + " cannot start with '-'")
	}
	if Skeleton(s) == "" {
		return "", errors.New("a " + what + " needs a letter or a digit")
	}
	return s, nil
}

// isAccent reports whether r is one of the marks that [Skeleton] leaves out.
func isAccent(r rune) bool { return '\u0300' <= r && r <= '\u036f' }

// spells reports whether a mark belongs on base in some language. Many terminals
// do not draw any other, which would make two names look the same.
func spells(mark, base rune) bool {
	if isAccent(mark) {
		return true
	}
	if unicode.Is(unicode.Inherited, mark) { // Those that several scripts share.
		return unicode.In(base, unicode.Arabic, unicode.Syriac) && '\u064b' <= mark && mark <= '\u0670' ||
			unicode.In(base, unicode.Hiragana, unicode.Katakana) && (mark == '\u3099' || mark == '\u309a')
	}
	for _, script := range unicode.Scripts {
		if unicode.Is(script, mark) {
			return unicode.Is(script, base) && !unicode.Is(unicode.Me, mark)
		}
	}
	return false
}

// oneWord makes a name usable as one argument of a command.
func oneWord(s string) string {
	return strings.ReplaceAll(text.Clean(withoutJoiners(s)), " ", "-")
}

// withoutJoiners drops what could tell two names apart without being seen.
func withoutJoiners(s string) string {
	return strings.Map(func(r rune) rune {
		if text.IsJoiner(r) {
			return -1
		}
		return r
	}, s)
}

// width never counts a character as less than one column, which bounds a
// name's length in bytes as well.
func width(s string) int { return max(ansi.StringWidthWc(s), utf8.RuneCountInString(s)) }

// Suggest makes a valid player's name of any SSH user name, ending in suffix.
func Suggest(user, suffix string) string {
	var kept string
	for _, r := range oneWord(user) {
		if !inPlayer(r) || kept == "" && !unicode.In(r, unicode.Letter, unicode.Digit) {
			continue
		}
		if width(kept+string(r)+suffix) > MaxPlayer {
			break
		}
		kept += string(r)
	}
	if s, err := Player(kept + suffix); err == nil && kept != "" {
		return s
	}
	return "player" + suffix
}

// Fold returns the form in which names that differ only in case are equal.
func Fold(s string) string { return cases.Fold().String(oneWord(s)) }

// Skeleton returns the form in which names that look alike are equal: without
// case, accents or punctuation, and with characters that resemble one another,
// such as 0, O and the Cyrillic О, made one. Skeletons are stored, so a change
// here needs a migration.
func Skeleton(s string) string {
	// Case hides likenesses either way: the Cyrillic В is a B though в is no b,
	// and г is an r though Г is no R. So letters are resolved as capitals where
	// that leads to ASCII, and otherwise as small letters.
	var b strings.Builder
	for _, r := range norm.NFKD.String(withoutJoiners(s)) {
		if capital := confusables.Skeleton(string(unicode.ToUpper(r))); r >= utf8.RuneSelf && capital[0] < utf8.RuneSelf {
			b.WriteString(capital)
		} else {
			b.WriteRune(unicode.ToUpper(r))
		}
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'i': // A capital I is an l in many fonts.
			return 'l'
		case isAccent(r), strings.ContainsRune("-_. ", r): // In other scripts, marks are spelling.
			return -1
		}
		return unicode.ToLower(r)
	}, confusables.Skeleton(strings.ToLower(b.String())))
}

// Unguessable adds 60 random bits to a name, for what is private.
func Unguessable(stem string) string { return stem + "-" + strings.ToLower(rand.Text()[:12]) }
