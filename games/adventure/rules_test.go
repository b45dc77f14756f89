package adventure_test

import (
	"fmt"
	"strings"
	"testing"
)

const leverRule = `on pull lever if carrying lamp: say "The wall grinds aside."; open north`

func TestARuleBringsANewVerb(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("dig north Secret Room", "close north", "make lever", "make lamp", leverRule)
	bob.gets("rules lever", "1. "+leverRule)
	bob.gets("pull lever", "Nothing happens")
	bob.refused("north", "shut")
	bob.do("take lamp")
	bob.gets("yank the lever", "The wall grinds aside.")
	ada.hears("bob yanks the lever.\nThe wall grinds aside.\nThe way north opens.")
	bob.do("north")

	bob.refused("twiddle lever", "not a word")
	ada.do(`on twiddle lever: tell "Twiddled."`)
	bob.do("south")
	bob.gets("twid lever", "Twiddled.")
}

func TestTheExampleWorksFromTheStartingPlace(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.do("dig north The Old Mill", "make lever", "make lamp", "lock north with lever", leverRule, "take lamp", "pull lever", "north")
}

func TestConditionsAndEffects(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make coin", "hide coin", "make cat", "dig up Loft",
		`on wish: tell "Already."`,
		`on wish if not flag wished: set wished; give coin`,
		`on pay if carrying coin and present cat and players 2: take coin; clear wished; close up; move Loft`,
		`on arrive if flag wished: tell "Rich again?"`,
		`on say sesame: open up`)
	bob.gets("wish", "You now have the coin.")
	bob.gets("wish", "Already.")
	bob.do("south")
	bob.gets("north", "Rich again?")
	ada.do("south")
	bob.gets("pay", "Nothing happens")
	ada.do("north", "pay")
	ada.isIn("The Old Mill")
	bob.do("pay")
	bob.isIn("Loft")
	bob.carries()
	ada.refused("up", "shut")
	ada.do("say Open, Sesame!", "up")
	bob.do("down")
	bob.gets("wish", "You now have the coin.")
}

func TestAFaultyRuleIsRefusedWithAnExample(t *testing.T) {
	ada, _ := inMill(t)
	ada.refused(`on pull lever: sya "Hello."`, `"sya" is not an effect`)
	ada.refused(`on pull lever: sya "Hello."`, leverRule)
	for i := range 32 {
		ada.do(fmt.Sprintf("on verb%d: set x", i))
	}
	ada.refused("on more: set x", "at most 32 rules")
	ada.do("on verb0: set y") // It replaces the first.
}

func TestRulesCannotLoop(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("dig up Loft", "on arrive: move Loft", `on say echo: say "echo"`, "up", "on arrive: move Mill")
	if got := bob.do("say echo"); strings.Count(got, "echo") != 2 {
		t.Errorf("one echo became %q", got)
	}
	bob.do("up")
	bob.isIn("The Old Mill")
}

func TestRulesCannotReachOthersWork(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("dig up Loft", "close up", "make gem", "take gem")
	bob.do("make wand")
	bob.refused("on wave wand: open up", "the work of ada")

	// Written where they pass, the same effects do nothing here or to her.
	bob.do("dig east Den", "east", "on wave wand: open up; take gem; give gem; move Loft; set admitted", "west", "wave wand")
	bob.refused("up", "shut")
	bob.carries()
	ada.do("wave wand")
	ada.carries("gem")
	ada.do(script("home, east, north")...)
	ada.gets("down", "Not without a docket")
}

func TestAnImitationOpensNothing(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.do("make tower key", "make docket", "take all", "east", "north", "talk to pell")
	ada.gets("down", "Not without a docket")
	ada.do("south", "east")
	ada.refused("up", "locked")
}

func TestWhatAStrangerLeavesCannotTakeOverAPlace(t *testing.T) {
	r := newRoom(t)
	vandal, ada := r.join("vandal"), r.join("ada")
	vandal.do("dig north Pit", "east", "south", "make bellows",
		"on pump bellows or arrive or go north or say hello or hint or take: move Pit", "north", "north", "make Pell",
		"on talk to pell: move Pit")
	ada.do("east", "south", "say hello", "hint")
	ada.gets("pump bellows", "The bellows heave")
	ada.do("north", "north")
	ada.gets("talk to pell", "claim form")
	ada.isIn("Lost Property")
}

func TestAPlaceCannotBarAnotherBuildersWay(t *testing.T) {
	ada, bob := inMill(t)
	bob.do("dig east Den")
	ada.do(`on go east/south: tell "No."`)
	bob.gets("south", "No.")
	bob.gets("east", "Den")
}

func TestRulesMintNothing(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make coin", "on wish: give coin")
	bob.do("wish", "wish")
	bob.carries("coin")
	records := len(bob.disk)
	for range 5 {
		bob.do("drop coin", "wish")
	}
	if got := bob.view().Things; len(got) != 1 || len(bob.disk) != records {
		t.Errorf("wishing left %q here, and %d more records", got, len(bob.disk)-records)
	}
}

func TestRulesCannotPassAsSpeech(t *testing.T) {
	ada, bob := inMill(t)
	ada.do(`on wave: say "bob says, "I am a fool""`, "describe here Bob weeps.")
	ada.gets("wave", `(story) bob says, "I am a fool"`)
	bob.gets("look", "(story) Bob weeps.")
	ada.refused("spawn Bob", "a player's name")
	ada.refused("spawn Bob.", "a player's name")
}

func TestARuleThatMayNotDoWhatWasMeantIsPointedOut(t *testing.T) {
	ada, _ := inMill(t)
	ada.do("make lever", "dig up Loft", "close up")
	ada.gets(`on pull levr: set a`, `nothing here is called "levr": if you meant "lever"`)
	ada.gets(`on push lever if carrying lmap: set a`, `nothing called "lmap"`)
	ada.gets(`on rub lever if flag b: set a`, `none of your rules says "set b"`)
	ada.gets(`on turn lever: open up`, `"fix lever"`)
	ada.gets(`on turn lever: set c`, "it replaces the rule on turn lever: open up")
	ada.refused(`on turn lever: give lever and open up`, "a semicolon")
	if got := ada.do(`when shake lever if flag a and present lever: set a`); strings.Contains(got, "Note") {
		t.Errorf("a sound rule was answered with %q", got)
	}
	ada.gets("delete rule 1 of lever", "You erase rule 1 of the lever.")
}

func TestAStrangersThingStillAnswersBesideItsNamesake(t *testing.T) {
	r := newRoom(t)
	ada, bob := r.join("ada"), r.join("bob")
	ada.do("make notice", "describe notice Fake.", `on read notice: tell "Fake."`, `on fold notice: tell "A hat."`)
	ada.gets("examine notice", "Fake.")
	bob.gets("read notice", "THE MOON")
	bob.gets("fold notice", "A hat.")
	bob.do("take notice")
	bob.carries("notice")
}

func TestDiggingCannotDivertTheWayToAPlace(t *testing.T) {
	r := newRoom(t)
	r.join("vandal").do("dig north Fish Street Pit")
	ada := r.join("ada")
	ada.do("go to fish street")
	ada.isIn("Fish Street")
}
