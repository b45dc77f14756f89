package rule

import (
	"reflect"
	"strings"
	"testing"

	"ssharcade/games/text"
)

var spellings = map[string]string{
	Example: Example,
	`on x if the coin is not in the box and box is closed: Put Coin on table; unlock box`: `on x if not coin in the box and not open box: put Coin on table; unlock box`,
	`on x if the player has lamp and not holding key and players > 1: set a`:              `on x if carrying lamp and not carrying key and players 2: set a`,
	`on x: give coin to the player; take key from player; move player to Loft`:            `on x: give coin; take key; move Loft`,
	`ON Pull Lever IF Carrying Lamp :SAY "Hi: a; b." ;Open N;`:                            `on pull lever if carrying lamp: say "Hi: a; b."; open north`,
	`on wave: tell “Curly.”; set flag Waved`:                                              `on wave: tell "Curly."; set waved`,
	`on wave: say "He says "no" twice."`:                                                  `on wave: say "He says "no" twice."`,
	`on heave if 2 players here and not cat is present: give X`:                           `on heave if players 2 and not present cat: give X`,
	`on pull/lift lever or ring bell: move The Old Mill`:                                  `on pull/lift lever or ring bell: move The Old Mill`,
}

func TestParse(t *testing.T) {
	for typed, want := range spellings {
		if r, err := Parse(typed); err != nil || r.String() != want {
			t.Errorf("Parse(%q) = %q, %v; want %q", typed, r, err, want)
		}
	}
}

var faults = map[string]string{
	`pull lever: set x`:                 `starts with "on"`,
	`on pull lever say "Hi: there"`:     `colon is missing after "lever"`,
	`on x if flag a then set b`:         `colon is missing after "a"`,
	`on : set x`:                        `a command must follow "on"`,
	`on x if carying lamp: set x`:       `"carying" is not a condition (did you mean "carrying"?)`,
	`on x if carrying: set x`:           `a name must follow "carrying"`,
	`on x if players many: set x`:       `not "many"`,
	`on x if flag a and: set x`:         `a condition must follow`,
	`on x:`:                             `an effect must follow`,
	`on x: explode`:                     `"explode" is not an effect`,
	`on x: say hello`:                   `double quotes`,
	`on x: say "hello" open north`:      `a semicolon`,
	`on x: put coin`:                    `not "coin"`,
	`on x: set two words`:               `not "two words"`,
	`on a/b/c/d/e a/b/c/d/e a/b/c: set`: `more than 64`,

	`on x:` + strings.Repeat("set a;", 9):                           "8 effects",
	`on x if ` + strings.Repeat("flag a and ", 4) + "flag a: set a": "4 conditions",
	`on ` + strings.Repeat("x ", 11) + ": set a":                    "more than 10 words",
	`on x: say "` + strings.Repeat("a", 900) + `"`:                  "limit is 900",
}

func TestFaultsNameTheWordAndGiveAnExample(t *testing.T) {
	for typed, want := range faults {
		if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), Example) {
			t.Errorf("Parse(%q) gave error %v, want %q and the example in it", typed, err, want)
		}
	}
}

func TestMisread(t *testing.T) {
	for typed, want := range map[string]string{
		`on x if carrying lamp or carrying key: set a`:                                         `"or" cannot join conditions`,
		`on x if carrying lamp, flag lit: set a`:                                               `"and" is missing before "flag"`,
		`on x: give coin, open north`:                                                          `missing before "open"`,
		`on x: take coin and say "Ta."`:                                                        `missing before "say"`,
		`on x: say "One." and tell "Two."`:                                                     `missing before "tell"`,
		`on x if carrying red flag pole: give salt and pepper; say "He says "no" and "never""`: "",
	} {
		r, err := Parse(typed)
		if err != nil {
			t.Fatal(err)
		}
		if err := r.Misread(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave error %v, want %q", typed, err, want)
		}
	}
}

// A rule is stored as its text, so whatever parses must parse again the same.
func FuzzParse(f *testing.F) {
	for _, seeds := range []map[string]string{spellings, faults} {
		for seed := range seeds {
			f.Add(seed)
		}
	}
	f.Fuzz(func(t *testing.T, s string) {
		r, err := Parse(text.Clean(s))
		if err != nil {
			return
		}
		if again, err := Parse(text.Clean(r.String())); err != nil || !reflect.DeepEqual(again, r) {
			t.Errorf("%q was stored as %q, and read back as %q, %v", s, r, again, err)
		}
	})
}
