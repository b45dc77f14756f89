package name_test

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/name"
)

func TestNamesAsTyped(t *testing.T) {
	for _, c := range []struct {
		check          func(string) (string, error)
		typed, want    string
		refusalMention string
	}{
		{name.Player, "  Ada  Lovelace\r\n", "Ada-Lovelace", ""},
		{name.Player, "\x1b[31mJose\u0301\u202e", "José", ""},
		{name.Player, "李雷", "李雷", ""},
		{name.Player, "किताब", "किताब", ""},
		{name.Player, "مُحَمَّد", "مُحَمَّد", ""},
		{name.Player, "علی\u200cرضا", "علیرضا", ""},
		{name.Player, "ada\u093e", "", "U+093E"},
		{name.Player, "\u093eada", "", "U+093E"},
		{name.Player, "boss\u20dd", "", "U+20DD"},
		{name.Player, "李\u1dc0", "", "U+1DC0"},
		{name.Room, "den\u0e31", "", "U+0E31"},
		{name.Player, "\x07", "", "empty"},
		{name.Player, "easy[bot]", "", "'['"},
		{name.Player, "-oProxyCommand", "", "start with"},
		{name.Player, "...", "", "needs a letter"},
		{name.Player, "10.0.0.1", "", "address"},
		{name.Player, strings.Repeat("李", 9), "", "at most 16"},
		{name.Room, "🐍 pit", "🐍-pit", ""},
		{name.Room, "$(reboot)", "", "'$'"},
		{name.Room, "a`b", "", "'`'"},
	} {
		got, err := c.check(c.typed)
		if got != c.want || (err == nil) != (c.refusalMention == "") || err != nil && !strings.Contains(err.Error(), c.refusalMention) {
			t.Errorf("%q gives %q, %v; want %q or a refusal with %q", c.typed, got, err, c.want, c.refusalMention)
		}
	}
}

func TestSkeleton(t *testing.T) {
	for _, alike := range [][]string{
		{"bob", "BOB", "b0b", "b.o.b", "Воb", "bób", "ｂｏｂ"},
		{"william", "WILLIAM", "wi11iam", "wiIIiarn"},
		{"иван", "Иван", "ИВАН"},
		{"علیرضا", "علی\u200cرضا"},
		{"σοφία", "ΣΟΦΊΑ"},
	} {
		for _, other := range alike[1:] {
			if name.Skeleton(alike[0]) != name.Skeleton(other) {
				t.Errorf("%q and %q are told apart", alike[0], other)
			}
		}
	}
	for _, pair := range [][2]string{{"ada", "ada2"}, {"bo", "bob"}, {"p1", "p11"}, {"李雷", "李明"}, {"かき", "がき"}, {"कुल", "कल"}} {
		if name.Skeleton(pair[0]) == name.Skeleton(pair[1]) {
			t.Errorf("%q and %q are taken for one", pair[0], pair[1])
		}
	}
}

func FuzzSuggest(f *testing.F) {
	for _, user := range []string{"", "root", "DOMAIN\\ada", "--x", "\xff\x1b]0;x\x07", strings.Repeat("李", 40), "a\u0301\u0301\u0301"} {
		f.Add(user)
	}
	f.Fuzz(func(t *testing.T, user string) {
		suggested := name.Suggest(user, "12345")
		if kept, err := name.Player(suggested); err != nil || kept != suggested || !strings.HasSuffix(kept, "12345") {
			t.Errorf("%q suggests %q, which is kept as %q, %v", user, suggested, kept, err)
		}
	})
}
