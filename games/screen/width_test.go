package screen

import (
	"slices"
	"testing"
)

func TestWidth(t *testing.T) {
	for s, want := range map[string]int{"": 0, "abc": 3, "世界": 4, "e\u0301": 1, "🐍": 2, "👍🏽": 4, "🇮🇳": 2, "❤\ufe0f": 2, "किताब": 5, "می\u200cرو": 4, "─●◼": 3, "◽": 2, "\x1b\t\u200b": 0} {
		if got := Width(s); got != want {
			t.Errorf("Width(%q) = %d, want %d", s, got, want)
		}
	}
}

func TestFit(t *testing.T) {
	for w, want := range []string{"", "…", "a…", "a…", "a世…", "a世界", "a世界"} {
		if got := Fit("a世界", w); got != want {
			t.Errorf("in %d columns: got %q, want %q", w, got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		s    string
		w    int
		want []string
	}{
		{"", 5, []string{""}},
		{"one two three", 7, []string{"one two", "three"}},
		{"one two three", 6, []string{"one", "two", "three"}},
		{"one    ", 4, []string{"one"}},
		{"unbreakable", 5, []string{"unbre", "akabl", "e"}},
		{"  indented", 6, []string{"  inde", "nted"}},
		{"世界世", 5, []string{"世界", "世"}},
		{"ककिक", 2, []string{"क", "कि", "क"}},
		{"a🇮🇳🇮🇳", 4, []string{"a🇮🇳", "🇮🇳"}},
		{"世界", 0, []string{"世", "界"}},
	} {
		if got := Wrap(test.s, test.w); !slices.Equal(got, test.want) {
			t.Errorf("Wrap(%q, %d) = %q, want %q", test.s, test.w, got, test.want)
		}
	}
}
