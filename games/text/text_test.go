package text

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var cleanTests = []struct{ name, in, want string }{
	{"plain", "hello, world", "hello, world"},
	{"other scripts", "Ünï 世界 🐍 नमस्ते น้ำ", "Ünï 世界 🐍 नमस्ते น้ำ"},
	{"white space", " a \t\r\n b\u00a0\u2028c\u0085 ", "a b c"},
	{"controls", "a\x00\x07\x08\x7fb", "ab"},
	{"C1", "a\u009b\u009d\x9bb", "ab"},
	{"bidirectional", "a\u202e\u2066\u200fb", "ab"},
	{"invisible", "\ufeffa\u200b\u200d\u00ad\u3164\ufe0f\U000e0041b", "ab"},
	{"invalid UTF-8", "a\xff\xe4\xb8b\ufffd", "ab"},
	{"composes", "e\u0301", "é"},
	{"pile of marks", "x" + strings.Repeat("\u0301", 100) + "y", "x\u0301\u0301y"},
	{"three marks of Tibetan and Hebrew", "སྒྲུབ \u05e9\u05b8\u05bc\u05c1", "སྒྲུབ \u05e9\u05b8\u05bc\u05c1"},
	{"joiners in words", "می\u200cخواهم ශ්\u200dරී", "می\u200cخواهم ශ්\u200dරී"},
	{"joiners in emoji", "👩🏽\u200d🚀 🏳\ufe0f\u200d🌈 1\ufe0f\u20e3 🇮🇳", "👩🏽\u200d🚀 🏳\ufe0f\u200d🌈 1\ufe0f\u20e3 🇮🇳"},
	{"flag spelled in tags", regionFlags[1] + "\U000e0041", regionFlags[1]},
	{"joiners that join nothing", "\u200dی\u200c\u200c a\u200cb 🐍\u200d 🏴\U000e0067", "ی\u200c ab 🐍 🏴"},
	{"marks on nothing", "\u0301a \u0301b", "a b"},

	{"colours", "\x1b[1;31mred\x1b[m", "red"},
	{"title", "a\x1b]0;世界\ab", "ab"},
	{"link", "\x1b]8;;file:///x\x1b\\here\x1b]8;;\x1b\\", "here"},
	{"device string", "a\x1bP1$r0m\x1b\\b", "ab"},
	{"arrow keys", "a\x1b[A\x1bOBb", "ab"},
	{"character set", "a\x1b(0b", "ab"},
	{"escape before a word", "\x1bhello", "hello"},
	{"escape at the end", "abc\x1b", "abc"},
	{"escape before a space", "a\x1b good game", "a good game"},
	{"escape before other scripts", "\x1b世界", "世界"},
	{"unterminated title", "a\x1b] good game", "a] good game"},
	{"unterminated device string", "\x1bPlay again", "Play again"},
	{"unterminated, then colours", "\x1b_ good \x1b[1mgame", "_ good game"},
	{"unterminated on its line", "\x1b] good\ngame\a", "] good game"},
	{"unterminated sequence", "a\x1b[12 good game", "a good game"},
	{"sequence before other scripts", "\x1b[1;世界 ok", "世界 ok"},
}

func TestClean(t *testing.T) {
	for _, test := range cleanTests {
		if got := Clean(test.in); got != test.want {
			t.Errorf("%s: Clean(%q) = %q, want %q", test.name, test.in, got, test.want)
		}
	}
}

func FuzzClean(f *testing.F) {
	for _, test := range cleanTests {
		f.Add(test.in)
	}
	f.Fuzz(checkClean)
}

// Normalising reorders, joins and inserts characters, which random bytes seldom
// provoke.
func TestCleanOnAwkwardCharacters(t *testing.T) {
	pieces := []string{
		"a", "e", " ", "\x1b", "[", "\xff", "\u200b", "\u0301", "\u0323", "\u0344", "\u034f", "\u20dd", "\u0958", "\u093e",
		"\u0f73", "\u1100", "\u1161", "\u11a8", "\u2000", "\u302e", "\uff9e", "\U0001d160", "\U0001d165", "\u0b47", "\u0b56",
		"\u200c", "\u200d", "\ufe0f", "\u20e3", "\u0338", "←", "1", "🐍", "ی", "\u0654", "\U000e0067", regionFlags[0],
	}
	r := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < 3000 && !t.Failed(); i++ {
		var in strings.Builder
		for range r.IntN(8) {
			in.WriteString(strings.Repeat(pieces[r.IntN(len(pieces))], []int{1, 1, 1, 2, 29, 40}[r.IntN(6)]))
		}
		checkClean(t, in.String())
	}
}

func checkClean(t *testing.T, in string) {
	out := Clean(in)
	if again := Clean(out); again != out {
		t.Errorf("%+q became %+q, and then %+q", in, out, again)
	}
	if !utf8.ValidString(out) || !norm.NFC.IsNormalString(out) || out != strings.Join(strings.Fields(out), " ") {
		t.Errorf("%+q is not one trimmed line in normal form", out)
	}
	marks := 0
	for _, r := range out {
		if marks++; !unicode.In(r, unicode.Mn, unicode.Me) {
			marks = 0
		}
		if marks > maxMarks || !IsJoiner(r) && unicode.In(r, unicode.C, unicode.Bidi_Control, unicode.Zl, unicode.Zp, unicode.Other_Default_Ignorable_Code_Point) {
			t.Errorf("%+q keeps %U", out, r)
		}
	}
	if got := Clean(in + " honest words"); !strings.HasSuffix(got, "honest words") {
		t.Errorf("%+q eats the words after it, leaving %+q", in, got)
	}
}

func TestNearest(t *testing.T) {
	known := []string{"snake", "connect4", "guess", "who", "Ada"}
	for word, want := range map[string]string{
		"snkae":    "snake",
		"SNAK":     "snake",
		"conect":   "connect4",
		"woh":      "who",
		"ada":      "Ada",
		"x":        "",
		"":         "",
		"football": "",
		"世界":       "",
	} {
		if got := Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
