package adventure_test

import (
	"strings"
	"testing"
)

func TestOtherGamesWordsAreUnderstood(t *testing.T) {
	for line, want := range map[string]string{
		"?":                          "Move: north",
		"carry ball. take inventory": "carrying a rubber ball",
		"ok, hold the ball pls. eq":  "carrying a rubber ball",
		"take ball. put it on. i":    "carrying a rubber ball",
		"take ball. take off ball":   "only carrying that",
		"sit down on the bollard":    "You rest",
		"get up":                     "on your feet",
		"Who am I?":                  "You are ada",
		"2e":                         "Clock Square",
		"e, 1 n, recall":             "Stone steps go down",
		"look up tide in notice":     "THE MOON",
		"consult notice about moon":  "THE MOON",
		"Where’s the ball?":          "The rubber ball is here.",
		"e. n. home. where is pell":  "you see no",
		"e. s. home. find bakery":    "go east, then south",
		"where is ada":               "ada is in The Harbour Steps.",
		"nod to the gull. e":         "ada nods to the gull.\nFish Street",
		"no thanks":                  `You say, "no thanks"`,
		"Yes, thanks!":               `You say, "Yes, thanks!"`,
		"e. n. pell hello":           "claim form",
		"e. n. say to pell hello":    "claim form",
		"z. get off bollard":         "not in or on the bollard",
	} {
		if got := newRoom(t).join("ada").do(line); !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
			t.Errorf("%q gave %q, want %q in it", line, got, want)
		}
	}
}

func TestABuildersVerbComesBeforeAnotherGamesWord(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make tune", "make cup", `on carry tune: tell "In a bucket."`, `on bow: tell "The king nods."`, `on yes: tell "Sold."`)
	bob.gets("carry tune. bow. yes", "In a bucket.\nThe king nods.\nSold.")
	bob.do("carry cup")
	bob.carries("cup")
}

func TestMoreWaysToNameSeveralThings(t *testing.T) {
	for line, want := range map[string]string{
		"take balls":                          "red ball, blue ball",
		"take each ball":                      "red ball, blue ball",
		"take any ball":                       "red ball",
		"take the 2nd ball":                   "blue ball",
		"x red ball. take the other ball":     "blue ball",
		"take all apart from the balls":       "box",
		"take all but not box":                "red ball, blue ball",
		"x box and red ball. take them both":  "box, red ball",
		"take all. drop all of them. get box": "box",
		"take ball|the last one":              "blue ball",
		"take ball|both of them":              "red ball, blue ball",
		"take ball|never mind|red":            "",
	} {
		ada, bob := inMill(t)
		ada.do("make box", "make red ball", "make blue ball")
		if bob.do(strings.Split(line, "|")...); strings.Join(bob.view().Inventory, ", ") != want {
			t.Errorf("after %q bob carries %q, want %s", line, bob.view().Inventory, want)
		}
	}
}

func TestTheEndOfTheQuestLeadsOnToAreas(t *testing.T) {
	_, bob := withArea(t)
	bob.do("home")
	bob.do(fetchMoon...)
	if got := bob.do(finishAlone...); !strings.Contains(got, `"areas" lists`) {
		t.Errorf("the quest ended with %q", got)
	}
}

func TestAChestAsPeopleHandleIt(t *testing.T) {
	ada, bob := withChest(t)
	ada.do("make cup")
	bob.do("take key")
	bob.refused("unlock chest with cup", "the cup does not fit")
	bob.gets("open chest. take coin. put it back", "You put the coin in the chest.")
	bob.gets("toss cup into chest. what's in the chest?", "a coin and a cup")
	bob.gets("get cup from chest, coin from chest", "You take the cup from the chest.\nYou take the coin from the chest.")
	bob.gets("put coin on table and cup in chest. drop all here", "on the table.\nYou put the cup in the chest.\nYou drop the key.")
	bob.gets("move cup to table. fill chest with cup and close it", "You put the cup in the chest.\nYou close the chest.")
}
