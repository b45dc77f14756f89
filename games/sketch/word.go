package sketch

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A word is an entry of a pack: what to draw, then any other names for it, with
// slashes between.
type word string

func (w word) names() []string { return strings.Split(string(w), "/") }

func (w word) String() string { return strings.TrimSpace(w.names()[0]) }

// A verdict is how close a guess came.
type verdict int

const (
	wrong verdict = iota
	near
	// within is the verdict on a guess that has the word among other letters.
	within
	right
)

func (w word) judge(guess string) (best verdict) {
	guess = fold(guess)
	for _, name := range w.names() {
		switch name = fold(name); {
		case name == "":
		case guess == name || isPlural(guess, name) || isPlural(name, guess):
			return right
		case strings.Contains(guess, name):
			best = within
		case levenshtein.ComputeDistance(guess, name) <= 1+len([]rune(name))/8:
			best = max(best, near)
		}
	}
	return best
}

// unstroked has the accented letters that Unicode does not take apart.
var unstroked = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe")

// fold keeps only letters and digits, without case or accents.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		// The marks of other scripts, such as Devanagari's vowels, are spelling.
		if accent := '\u0300' <= r && r <= '\u036f'; accent || !unicode.In(r, unicode.L, unicode.N, unicode.M) {
			return -1
		}
		return r
	}, unstroked.Replace(norm.NFKD.String(cases.Fold().String(s))))
}

// plurals pairs the ending of a noun with that of its plural.
var plurals = [][2]string{
	{"", "s"}, {"s", "ses"}, {"x", "xes"}, {"z", "zes"}, {"h", "hes"}, {"o", "oes"}, {"i", "ies"}, {"y", "ies"},
	{"f", "ves"}, {"fe", "ves"}, {"us", "i"}, {"ium", "ia"}, {"man", "men"}, {"mouse", "mice"}, {"foot", "feet"},
	{"tooth", "teeth"}, {"goose", "geese"}, {"child", "children"}, {"person", "people"}, {"die", "dice"},
}

func isPlural(many, one string) bool {
	return slices.ContainsFunc(plurals, func(endings [2]string) bool {
		stem, ok := strings.CutSuffix(one, endings[0])
		return ok && many == stem+endings[1]
	})
}
