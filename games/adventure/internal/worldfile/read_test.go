package worldfile

import (
	"strings"
	"testing"

	"ssharcade/games/adventure/internal/rule"
)

const head = "adventure 1\nstart: a\nplace a\nname: Green\n"

const sample = head + `text: Wide
| and flat.
detail pond, water: Round.
exit up: b, key k, called gate/door, by ada
place b
name: Loft
author: gone
area: Heights
goal if carrying gem: Find it.
is: sealed, published
exit down: a, unsigned
thing k
name: key
home: a
at: ada
on rub key: say "Shiny."
thing box
name: box
home: a
key: k
text if flag x and k in box: Full.
thing gem
name: gem
home: a, in box
character c
name: Tom
is: wandering
player ada
account: u%201
name: ada
copies: k
visited: b
liked: b
flags by gone: x, y
player gone
`

var faults = map[string]string{
	"":                                  `line 1: a world file starts with "adventure 2"`,
	"# Mine.\nadventure 3":              "line 2: the file is in format 3",
	"adventure 1\nplace a\nname: Green": `line 1: "start: LABEL" must follow`,
	"adventure 1\rstart: a\r\nx\x00":    "line 3: it holds a NUL byte",
	"| more":                            "line 1: \"|\" continues a line",
	head + "text: caf\xe9":              "line 5: this is not UTF-8",
	head + "colour: red":                `line 5: "colour" is not one of`,
	head + "name: Again":                `line 5: "name" is given twice`,
	head + "and some more text":         "line 5: with no colon this is a heading",
	head + "place A":                    `line 5: the label "a" is already used on line 3`,
	head + "thing t":                    `line 5: thing t has no "name:"`,
	head + "exit north: b":              `line 5: no place has the label "b"`,
	head + "exit left: a":               `line 5: "left" is not a direction`,
	head + "exit n: a\nexit north: a":   "line 6: there is already an exit north",
	head + "exit n: a, key a":           `line 5: no thing has the label "a"`,
	head + "is: fixed":                  `line 5: a place cannot be "fixed"`,
	head + "\non wave:\n| explode":      `line 6: "explode" is not an effect`,
	head + "player p\nname: p":          `line 5: player p has no "account:"`,

	head + "player p\naccount: 1\nplayer q\naccount: 1":                     "line 8: another player has the account",
	head + "thing t\nname: t\nhome: a, in t\nis: container":                 "line 5: thing t does not fit in the t: a thing cannot end up inside itself",
	head + "thing t\nname: t\nis: surface\nthing u\nname: u\nhome: a, on t": "line 8: thing u is not at the same place",
	head + "thing t\nname: t\nis: surface, locked":                          "line 5: thing t does not fit: a thing can be",
	head + "text if flag: x":                                                `line 5: "flag" needs a flag`,
	head + "text flag a: x":                                                 `line 5: a colon or "if" must follow "text"`,
	head + "is: published":                                                  "line 3: place a does not fit: an area needs a goal",
	head + "text: " + strings.Repeat("x", 801):                              "line 5: that text is 801 characters long",
	head + strings.Repeat("x", maxLine):                                     "line 5: it is longer than",
}

func anyRule(rule.Rule) error { return nil }

func TestFaultsNameTheLine(t *testing.T) {
	for file, want := range faults {
		if _, err := Read(strings.NewReader(file), anyRule); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Read(%.80q) gave error %v, want %q", file, err, want)
		}
	}
}

func rewrite(file string) (string, error) {
	w, err := Read(strings.NewReader(file), anyRule)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	err = Write(&b, w)
	return b.String(), err
}

func TestWriteKeepsWhatWasRead(t *testing.T) {
	got, err := rewrite(sample)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"text: Wide and flat.", "detail pond, water: Round.", "exit up: loft, key key, called gate/door, by ada",
		"author: former\n  is: sealed, published\n  area: Heights\n  goal if carrying gem: Find it.\n  exit down: green, unsigned",
		"is: container, closed, locked", "text if flag x and k in box: Full.", "home: green, in box", "liked: loft",
		"home: green\n  at: ada", `on rub key: say "Shiny."`,
		"is: wandering", "account: u 1", "copies: key", "flags by former: x, y",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the file lacks %q:\n%s", want, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	for file := range faults {
		f.Add(file[:min(len(file), 200)])
	}
	f.Fuzz(func(t *testing.T, file string) {
		first, err := rewrite(file)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Errorf("the error names no line: %v", err)
			}
			return
		}
		if second, err := rewrite(first); err != nil || second != first {
			t.Errorf("%q was written as\n%s\nand then as\n%s\n%v", file, first, second, err)
		}
	})
}
