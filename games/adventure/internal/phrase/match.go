package phrase

import (
	"slices"
	"strings"
)

// Stem returns what the singular and the plural of a word have in common.
func Stem(word string) string {
	if len(word) <= 3 {
		return word
	}
	if stem, ok := strings.CutSuffix(word, "ves"); ok && strings.HasSuffix(stem, "l") {
		return stem + "f"
	}
	if !strings.HasSuffix(word, "ss") {
		word = strings.TrimSuffix(word, "s")
	}
	if len(word) > 3 && strings.HasSuffix(word, "e") && strings.ContainsRune("sxh", rune(word[len(word)-2])) {
		return word[:len(word)-1]
	}
	return word
}

func same(a, b string) bool { return a == b || a[0] == b[0] && Stem(a) == Stem(b) }

// Has reports whether word, or its singular or plural, is in n.
func (n Noun) Has(word string) bool {
	return slices.ContainsFunc(n, func(w string) bool { return same(w, word) })
}

// Within reports whether n has words and name has them all.
func (n Noun) Within(name Noun) bool {
	for _, w := range n {
		if !name.Has(w) {
			return false
		}
	}
	return len(n) > 0
}

// Abbreviates reports whether each word of n begins a word of name.
func (n Noun) Abbreviates(name Noun) bool {
	for _, w := range n {
		if !slices.ContainsFunc(name, func(full string) bool { return strings.HasPrefix(full, w) }) {
			return false
		}
	}
	return len(n) > 0
}

// Directions lists the ways out that a place can have, in the order shown.
var Directions = []string{
	"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
	"up", "down", "in", "out",
}

var shortDirections = map[string]string{
	"n": "north", "ne": "northeast", "e": "east", "se": "southeast",
	"s": "south", "sw": "southwest", "w": "west", "nw": "northwest",
	"u": "up", "d": "down", "upstairs": "up", "downstairs": "down",
	"inside": "in", "outside": "out",
	"nor": "north", "nort": "north", "sou": "south", "sout": "south",
	"eas": "east", "wes": "west", "dow": "down",
}

// Direction returns the direction that a lower-case word stands for.
func Direction(word string) (string, bool) {
	word = strings.TrimSuffix(strings.TrimSuffix(strings.ReplaceAll(word, "-", ""), "wards"), "ward")
	if d, ok := shortDirections[word]; ok {
		return d, true
	}
	for _, d := range Directions {
		if d == word || len(word) > len("north") && strings.HasPrefix(d, word) {
			return d, true
		}
	}
	return "", false
}

// Opposite returns the direction that leads back.
func Opposite(direction string) string {
	const compass = 8
	i := slices.Index(Directions, direction)
	if i < compass {
		return Directions[(i+compass/2)%compass]
	}
	return Directions[i^1]
}
