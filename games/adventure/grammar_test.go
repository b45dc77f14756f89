package adventure_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestALineMayHoldSeveralCommands(t *testing.T) {
	for _, line := range []string{
		"go east, then north", "e. n", "E. N.", "e then n", "e, n", "e;n", "e.n", "east and north", "go east and then go north",
		"look. e… n!", "x notice, e, n", "take ball and go east; n", "i. e. n", "e。n", ". e . . n",
	} {
		ada := newRoom(t).join("ada")
		if got := ada.do(line); ada.view().Place != "Lost Property" || strings.Contains(got, "played no part") {
			t.Errorf("%q led to %s:\n%s", line, ada.view().Place, got)
		}
	}
}

func TestAChainStopsAtItsFirstFailure(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.refused("n. look. e", `there is no way north from here: you can go east, south, west or home (so "look. e" was not done)`)
	ada.gets("e. xyzzy. n", "\"xyzzy\" is not a word that works here: \"help\" lists those that do.\nSo \"n\" was not done.")
	ada.isIn("Fish Street")
	ada.gets("n. d. s", "'Not without a docket.'\nSo \"s\" was not done.")
	ada.isIn("Lost Property")
}

func TestALongChainIsBoundedAndShownWhole(t *testing.T) {
	ada := newRoom(t).join("ada")
	got := ada.do(strings.Repeat("e. w. ", 20) + "i")
	if !strings.HasPrefix(got, "Fish Street") || strings.Count(got, "Exits:") != 30 || !strings.Contains(got, "as much as one line can do") {
		t.Errorf("the answer was\n%s", got)
	}
	if ada.do("i"); len(ada.view().Lines) != 48 {
		t.Errorf("the next view has %d lines", len(ada.view().Lines))
	}
}

func TestTextAndNamesKeepTheirPunctuation(t *testing.T) {
	ada, bob := inMill(t)
	for _, line := range []string{"say Go on. Look, then wait!", "“Go on. Look, then wait!”", "'Go on. Look, then wait!", "i. say “Go on. Look, then wait!”"} {
		ada.do(line)
		bob.hears(`ada says, "Go on. Look, then wait!"`)
	}
	ada.gets("desc here Dust. Look up, and wait.", "Dust. Look up, and wait.")
	ada.gets("spawn Dr. Who", "You spawn Dr. Who.")
	ada.gets("spawn J. W. Pepper.", "You spawn J. W. Pepper.")
	ada.gets("make salt and pepper", "You make a salt and pepper.")
	ada.do("take salt and pepper", "make cup and take it", "dig up Hit and Run. u")
	ada.carries("salt and pepper", "cup")
	ada.isIn("Hit and Run")
	ada.do("on wish: set lucky.", `on gloat if flag lucky: tell “Ha.”`)
	ada.gets("Wish. Gloat.", "Ha.")
}

func TestOneLineIsOneSpeech(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("say boo")
	bob.news()
	ada.gets("g. g. g", "only once in a line")
	if got := bob.news(); strings.Count(got, "boo") != 1 {
		t.Errorf("bob heard %q", got)
	}
}

func TestAgainOopsAndMissingNouns(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.refused("again", "nothing yet")
	ada.refused("oops ball", "there was none")
	ada.do("e", "g")
	ada.isIn("Clock Square")
	ada.do("w. again")
	ada.refused("take the bal1, then go east", `did you mean "ball"`)
	ada.refused("oops", `what you meant by "bal1"`)
	ada.do("oops ball")
	ada.isIn("Fish Street")
	ada.refused("dorp ball", "not a word")
	ada.gets("oops drop", "You drop the rubber ball.")
	ada.refused("take blue ball", "you see no")
	ada.gets("oops red", "You take the rubber ball.")
	ada.refused("drop", "drop what?")
	ada.gets("the ball", "You drop the rubber ball.")
	ada.refused("take", "take what?")
	ada.gets("all", "You take the rubber ball.")
	ada.refused("sey Hello. How are you?", "not a word")
	ada.gets("oops say", `You say, "Hello. How are you?"`)
}

func TestSpeakingToSomeoneByName(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("spawn Genie", `on say sesame: tell "Granted."`, `on ask genie about lamp: tell "Cramped."`)
	bob.gets("genie, sesame", "Granted.")
	bob.gets("Genie, tell me about the lamp", "Cramped.")
	bob.do("ada, go north")
	ada.hears(`bob says, "ada, go north"`)
	bob.gets("home. e. n. pell, hello", "claim form")
	bob.gets("say hello to Mr Pell", "only an opinion")
	bob.gets("Mr. Pell, what about the stamp? s", "Captain Venn. On the ferry")
	bob.isIn("Fish Street")
}

func TestLists(t *testing.T) {
	for line, want := range map[string]string{
		"take box, red ball":                 "box, red ball",
		"pick up the box and the blue ball":  "box, blue ball",
		"get box, red ball, and light":       "box, red ball, light",
		"take all but box":                   "red ball, blue ball, light",
		"take everything except for the box": "red ball, blue ball, light",
		"take all but box and balls":         "light",
		"take two balls":                     "red ball, blue ball",
		"take 2.ball":                        "blue ball",
		"please, take the first ball":        "red ball",
		"take all balls":                     "red ball, blue ball",
		"take all. drop all but light, box":  "box, light",
		"take box and light. drop them":      "",
		"x box and light. take them":         "box, light",
		"take box, hat, light":               "box",
	} {
		ada, bob := inMill(t)
		ada.do("make box", "make red ball", "make blue ball", "make light")
		if bob.do(line); strings.Join(bob.view().Inventory, ", ") != want {
			t.Errorf("after %q bob carries %q, want %s", line, bob.view().Inventory, want)
		}
	}
}

func TestListsThatCannotBeDone(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make box", "make cup", "make idol", `on take idol: tell "It bites."`)
	bob.refused("take all but bax", `you see no "bax"`)
	bob.refused("take all from box", "nothing to take from the box")
	bob.refused("take 3 cups", "there are not 3 cups")
	bob.refused("eat all", "goes with take")
	bob.refused("drop all", "carrying nothing")
	bob.refused("take cup"+strings.Repeat(", cup", 30), "the limit is 30")
	bob.gets("take idol and cup", "It bites.\nSo \"take the cup\" was not done.")
	bob.gets("take all", "You take the box.\nYou take the cup.\nIt bites.")
	bob.do("give box and cup to ada")
	ada.carries("box", "cup")
}

func TestAQuestionKeepsTheRestOfItsLine(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make brass key", "make iron key", "make cup")
	bob.gets("take key and cup, then s", `Once you answer, "take the cup. s" will follow.`)
	bob.do("iron. e")
	bob.carries("iron key", "cup")
	bob.isIn("Fish Street")
	bob.do("w. n. take brass key. drop key", "both")
	bob.carries("cup")
}

func TestPronouns(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.gets("x notice. take all. x it", "Red, bald")
	ada.gets("e. n. talk to pell. read it", "I wish to claim")
	ada.gets("x ball. talk to pell. drop it", "You drop the rubber ball.")
	ada.refused("take shelves", "cannot take")
	ada.gets("x them", "Arranged by")
	ada.gets("x him", "A narrow clerk")
	ada.gets("x gloves. x them", "All left.\nAll left.")
}

func TestAccentsNeedNotBeTyped(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make café sign", "describe cafe sign Open.", "make Straße", "make йод", `on sauté sign: tell "Sizzle."`)
	for _, c := range script("x cafe sign, x CAFÉ SIGN, x cafe\u0301") {
		bob.gets(c, "Open.")
	}
	bob.gets("saute sign", "Sizzle.")
	bob.do("take strasse", "take йод")
	bob.refused("drop иод", "you see no")
}

func TestNoWordIsDroppedInSilence(t *testing.T) {
	for line, unused := range map[string]string{
		"go east quickly": "quickly", "e w w": "w w", "go east, nrth": "nrth", "inventory please now zork": "now zork", "home zork": "zork",
		"take ball with tongs": "tongs", "bounce ball on zork": "zork", "x notice with ball on bollard": "ball bollard", "e. s. pump bellows zork": "zork",
	} {
		newRoom(t).join("ada").gets(line, fmt.Sprintf("%q played no part", unused))
	}
	newRoom(t).join("ada").refused("x notice"+strings.Repeat(" on ball", 6), "at most 6 things")
}

func TestBuildersVerbsKeepTheirMeaning(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make flour", "make water")
	for _, c := range []string{"again", "g", "oops", "remove flour", "surface", "mix flour and water", "knock and wait", "duck then look", "take all"} {
		ada.do(fmt.Sprintf(`on %s: tell "Mine: %[1]s."`, c))
		if got := bob.do(c); got != "Mine: "+c+"." {
			t.Errorf("%q gave %q", c, got)
		}
	}
}
