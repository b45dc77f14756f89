package phrase

import (
	"fmt"
	"slices"
	"testing"
)

func TestParse(t *testing.T) {
	for line, want := range map[string]string{
		"Pick up the BRASS key":         "take [brass key]",
		"pick the brass key up":         "take [brass key]",
		"I want to look at the sky":     "examine [sky]",
		"look around":                   "look []",
		"look under the mat":            "search [mat]",
		"NE":                            "go [ne]",
		"give my hat to Mr. Pell":       "give [hat mr pell]",
		"drop coin in well":             "put [coin well]",
		"put the moon back on its hook": "put [moon hook]",
		"get in the basket":             "enter [basket]",
		"where am I?":                   "look []",
		"i":                             "inventory []",
		"":                              " []",
	} {
		if p := Parse(line); fmt.Sprint(p.Verb, " ", p.Nouns) != want {
			t.Errorf("Parse(%q) = %s %v, want %s", line, p.Verb, p.Nouns, want)
		}
	}
}

func TestSpeechIsKeptAsTyped(t *testing.T) {
	for _, line := range []string{"say Look UP, it's the moon!", `"Look UP, it's the moon!"`} {
		if p := Parse(line); p.Verb != "say" || p.Rest != "Look UP, it's the moon!" {
			t.Errorf("Parse(%q) = %+v", line, p)
		}
	}
}

func TestSingularAndPluralMatch(t *testing.T) {
	for one, many := range map[string]string{"pot": "pots", "box": "boxes", "glass": "glasses", "shelf": "shelves", "house": "houses"} {
		if !(Noun{one}).Has(many) {
			t.Errorf("%q does not match %q", many, one)
		}
	}
}

func TestOpposite(t *testing.T) {
	for a, b := range map[string]string{"north": "south", "southeast": "northwest", "up": "down", "in": "out"} {
		if Opposite(a) != b || Opposite(b) != a {
			t.Errorf("%s and %s are not opposites", a, b)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Pick up the BRASS key", "go north-east", `"hi`, "put it back", "İ \xff to"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		ParseList(line, func(n Noun) bool { return len(n) == 3 })
		p := Parse(line)
		for _, n := range p.Nouns {
			if !n.Within(n) || !n.Abbreviates(n) {
				t.Errorf("noun %q of %q does not match itself", n, line)
			}
		}
		if d, ok := p.Direction(); ok && !slices.Contains(Directions, d) {
			t.Errorf("%q heads %q", line, d)
		}
	})
}

// A Turkish keyboard capitalises i as İ.
func TestRewordTakesADottedCapitalI(t *testing.T) {
	if got, ok := Reword("İnfo"); !ok || got != "help" {
		t.Errorf("got %q, %v", got, ok)
	}
}
