package screen

import "testing"

func TestASCII(t *testing.T) {
	for r, want := range map[rune]byte{'a': 'a', '─': '-', '╭': '+', '●': '@', 'é': 'e', 'Ａ': 'A', '世': '?', '\x1b': '?', '\u009b': '?'} {
		if got := ASCII(r); got != want {
			t.Errorf("ASCII(%q) = %q, want %q", r, got, want)
		}
	}
}

func TestEachGlyphHasOneStandIn(t *testing.T) {
	for _, s := range standIns {
		for _, r := range s.glyphs {
			if got := ASCII(r); got != s.ascii {
				t.Errorf("%q is listed under both %q and %q", r, got, s.ascii)
			}
		}
	}
}
