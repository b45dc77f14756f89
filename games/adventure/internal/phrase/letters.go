package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// respell has the letters that are not a plain letter and an accent, but are typed as one.
var respell = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "ё", "е", "ʼ", "")

// plain returns a word without its accents, unless that would make it one of the
// grammar's own: "thé" is not "the".
func plain(word string) string {
	bare := unaccented(word)
	if bare == word {
		return word
	}
	if _, isDirection := Direction(bare); isDirection || bare == "" || fillers[bare] || prepositions[bare] || IsReserved(bare) {
		return word
	}
	return bare
}

// unaccented returns lower-case text without the accents that people leave out when
// they type: those on Latin and Greek letters. In other scripts a mark makes another letter.
func unaccented(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return s
	}
	var base rune
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if !unicode.Is(unicode.Mn, r) {
			base = r
		} else if unicode.In(base, unicode.Latin, unicode.Greek) {
			return -1
		}
		return r
	}, norm.NFD.String(respell.Replace(s))))
}

// quotes are the marks that keyboards put round speech.
const quotes = `"“”„«»`

func isQuote(r rune) bool { return strings.ContainsRune(quotes, r) }

// Unquote returns s without the quotation marks around it, if it is one quotation.
func Unquote(s string) string {
	first, start := utf8.DecodeRuneInString(s)
	last, size := utf8.DecodeLastRuneInString(s)
	if end := len(s) - size; end > start && isQuote(first) && isQuote(last) && !strings.ContainsAny(s[start:end], quotes) {
		return s[start:end]
	}
	return s
}
