package play

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

var articles = []string{"a", "an", "the", "some"}

// isProper reports whether an object's name stands without an article.
func isProper(o *world.Object) bool {
	first, _ := phrase.Cut(o.Name)
	r, _ := utf8.DecodeRuneInString(first)
	return o.Kind == world.Place || unicode.IsUpper(r) || slices.Contains(articles, first)
}

func the(o *world.Object) string {
	switch {
	case o.Kind == world.Exit:
		return "the way " + o.Name
	case isProper(o):
		return o.Name
	}
	return "the " + o.Name
}

func a(o *world.Object) string {
	switch {
	case isProper(o):
		return o.Name
	case isPlural(o.Name):
		return "some " + o.Name
	case startsWithVowelSound(o.Name):
		return "an " + o.Name
	}
	return "a " + o.Name
}

func isPlural(name string) bool {
	head, _, _ := strings.Cut(name, " of ")
	return strings.HasSuffix(head, "s") && !strings.HasSuffix(head, "ss") && !strings.HasSuffix(head, "us")
}

// agree picks the form of a verb that goes with n.
func agree(n noun, singular, plural string) string {
	if strings.HasPrefix(n.String(), "the ") && isPlural(n.String()) {
		return plural
	}
	return singular
}

// startsWithVowelSound goes by spelling, but for the commonest exceptions.
func startsWithVowelSound(name string) bool {
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(name, p) })
	}
	if starts("hour", "honest", "honour", "honor", "heir", "unin", "unim", "unid") {
		return true
	}
	return starts("a", "e", "i", "o", "u") && !starts("one-", "one ", "once", "eu", "ewe", "uni", "use", "usu", "ute", "uku")
}

func each(objects []*world.Object, name func(*world.Object) string) []string {
	names := make([]string, len(objects))
	for i, o := range objects {
		names[i] = name(o)
	}
	return names
}

// andMore adds to names how many of count they leave out.
func andMore(names []string, count int) []string {
	if more := count - len(names); more > 0 {
		return append(names, fmt.Sprintf("%d more", more))
	}
	return names
}

func capital(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(r)) + s[size:]
}

// does returns a verb as it follows a name.
func does(verb string) string {
	stem, y := strings.CutSuffix(verb, "y")
	switch {
	case y && stem != "" && !strings.ContainsRune("aeiou", rune(stem[len(stem)-1])):
		return stem + "ies"
	case strings.ContainsRune("sxzo", rune(verb[len(verb)-1])), strings.HasSuffix(verb, "ch"), strings.HasSuffix(verb, "sh"):
		return verb + "es"
	}
	return verb + "s"
}

// from says where someone who went in a direction has come from.
func from(direction string) string {
	switch direction {
	case "up":
		return "from below"
	case "down":
		return "from above"
	case "in":
		return "from outside"
	case "out":
		return "from inside"
	}
	return "from the " + phrase.Opposite(direction)
}

// sentence makes a sentence of an error's message.
func sentence(s string) string {
	if strings.HasSuffix(s, "?") {
		return capital(s)
	}
	return capital(s) + "."
}

// nearest suggests a known word for a typo, trying first the commonest slip:
// two letters in the wrong order.
func nearest(word string, known []string) string {
	letters := []rune(word)
	if len(letters) > world.MaxName {
		return ""
	}
	for i := 1; i < len(letters); i++ {
		swapped := slices.Clone(letters)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		if slices.Contains(known, string(swapped)) {
			return string(swapped)
		}
	}
	// Among so many short words, two slips would turn a spoon into a pool.
	near := text.Nearest(word, known)
	if levenshtein.ComputeDistance(word, near) > 1+len(letters)/7 {
		return ""
	}
	return near
}
