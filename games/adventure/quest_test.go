package adventure_test

import (
	_ "embed"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

var update = flag.Bool("update", false, "rewrite the golden playthrough")

// fetchMoon plays the quest as far as the foot of the lighthouse.
var fetchMoon = script("read notice, east, north, talk to pell, south, south, pump bellows, home, south, east, " +
	"talk to venn, down, search crates, up, west, west, give bun to crab, home, east, east, north, read grave, " +
	"east, north, search geraniums, south, west, south, south, listen, north, east, east, take lamp, fill lamp, " +
	"light lamp, west, west, unlock door, up, up, give spoon to jackdaw, home, south, east, give stamp to venn, " +
	"home, east, north, give docket to pell, down, east, pull half, pull new, pull full, take moon, home, south, " +
	"south, south")

var finishAlone = script("turn capstan, wake bram, ask bram for help, turn capstan, up, hang moon")

const victory = "You have brought back the tide"

func TestQuestAlone(t *testing.T) {
	ada := newRoom(t).join("ada")
	var b strings.Builder
	for _, c := range slices.Concat(fetchMoon, finishAlone, script("inventory, map")) {
		b.WriteString("> " + c + "\n" + ada.do(c) + "\n\n")
	}
	if !strings.Contains(b.String(), victory) {
		t.Error("the quest did not end")
	}
	const golden = "testdata/quest.golden"
	if *update {
		if err := os.WriteFile(golden, []byte(b.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(golden); err != nil || string(want) != b.String() {
		t.Errorf("the playthrough differs from %s (%v): if that is meant, run with -update", golden, err)
	}
}

func TestQuestAsTwo(t *testing.T) {
	r := newRoom(t)
	ada, guest := r.join("ada"), r.join("guest1")
	for _, c := range fetchMoon {
		ada.do(c)
		guest.do(c)
	}
	ada.gets("turn capstan", "Two backs")
	for _, p := range []*player{guest, ada} {
		p.do("up")
		p.gets("hang moon", victory)
	}
}

func TestCapstanNeedsTwo(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.do(script("south, south, south")...)
	ada.gets("turn capstan", "It needs two")
	ada.refused("up", "shut")
}

func TestNobodySpoilsTheQuest(t *testing.T) {
	r := newRoom(t)
	r.join("winner").do(slices.Concat(fetchMoon, finishAlone)...)
	hoarder := r.join("hoarder")
	hoarder.do(fetchMoon...)
	hoarder.leave()
	r.wait(6 * time.Minute)

	ada := r.join("ada")
	ada.do(script("east, east")...)
	ada.refused("up", "locked")
	ada.do("home")
	if got := ada.do(slices.Concat(fetchMoon, finishAlone)...); !strings.Contains(got, victory) {
		t.Errorf("the next player ended with %q", got)
	}
}

func TestLostQuestThingsCanBeHadAgain(t *testing.T) {
	ada := newRoom(t).join("ada")
	again := map[string]string{
		"talk to pell": "talk to pell", "pump bellows": "take bun", "search crates": "open crate",
		"give bun to crab": "take spoon", "search geraniums": "lift pot", "take lamp": "take lamp",
		"give spoon to jackdaw": "search nest", "give stamp to venn": "talk to venn", "take moon": "take moon",
	}
	for _, c := range fetchMoon {
		ada.do(c)
		if retry, ok := again[c]; ok {
			had := ada.view().Inventory
			ada.do("drop "+had[len(had)-1], retry)
			ada.carries(had...)
		}
	}
}

func TestQuestCanBePlayedAgain(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.do(slices.Concat(fetchMoon, finishAlone, script("drop all, home, east, north, ask pell about starting again"))...)
	ada.gets("down", "Not without a docket")
	ada.do("home")
	ada.do(slices.Concat(fetchMoon, script("turn capstan, up"))...)
	ada.gets("hang moon", victory)
}

func TestQuestThingsCanBeHandedToAFriend(t *testing.T) {
	r := newRoom(t)
	ada, bob := r.join("ada"), r.join("bob")
	ada.do(script("east, south, pump bellows, home, south, west")...)
	bob.do("south", "west")
	ada.do("give bun to bob")
	ada.carries()
	bob.gets("feed crab", "You now have the silver spoon")
}

func TestHintsFollowProgress(t *testing.T) {
	ada := newRoom(t).join("ada")
	var hints []string
	for _, c := range slices.Concat(fetchMoon, finishAlone) {
		ada.do(c)
		hints = append(hints, ada.do("hint"))
	}
	if n := len(slices.Compact(hints)); n < 9 {
		t.Errorf("the hint changed through %d stages, want at least 9", n)
	}
}

// Each phrase must do just what the plain command of the quest does.
func TestQuestInOtherWords(t *testing.T) {
	if testing.Short() {
		t.Skip("it replays the quest for every phrase")
	}
	steps := slices.Concat(fetchMoon, finishAlone[1:])
	for plain, others := range map[string]string{
		"talk to pell":          "hello, speak with the clerk, ask about the moon, ask Mr. Pell for the moon, tell pell about moon, claim the moon, talk",
		"pump bellows":          "use bellows, work the bellows, squeeze bellows, blow on the fire, please pump the leather bellows",
		"search crates":         "look in crates, open the crate, lift lid, take sardines, look inside box, get a tin",
		"give bun to crab":      "feed crab, feed bun to crab, give crab the bun, offer the currant bun to the crab, use bun on crab, show crab bun, trade bun for spoon",
		"search geraniums":      "look under pot, move the pots, lift crooked pot, take key, look behind the flowers",
		"fill lamp":             "pour oil into lamp, put the sardines in the lamp, use tin on lantern, refill lamp with oil, add oil to lamp, use oil with lamp",
		"light lamp":            "turn on lamp, switch the lamp on, use lamp, light it",
		"unlock door":           "open door, open the small door, use key, use key on door, unlock the tower with the iron key, open up",
		"give spoon to jackdaw": "trade spoon for stamp, give bird the spoon, put spoon in nest, use spoon on jackdaw",
		"give stamp to venn":    "stamp form, give form to captain, talk to harbourmaster, show her the form, use stamp on form",
		"give docket to pell":   "hand over the docket, show pell the docket, give stamped form to clerk",
		"pull new":              "pull the NEW handle, yank new lever, use new, turn new handle",
		"ask bram for help":     "talk to bram, ask the keeper to help me turn the capstan, yes",
		"hang moon":             "put the moon back on the hook, hang up the moon, use moon, hang moon on nail, put moon back, place moon in sky",
	} {
		before := steps[:slices.Index(steps, plain)]
		play := func(command string) string {
			ada := newRoom(t).join("ada")
			ada.do(before...)
			return ada.do(command)
		}
		want := play(plain)
		for _, other := range script(others) {
			if got := play(other); got != want {
				t.Errorf("%q gave %q, but %q gives %q", other, got, plain, want)
			}
		}
	}
}

func startingWorld(t *testing.T) *world.World {
	w, err := world.Load(newRoom(t).records())
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestStartingWorld(t *testing.T) {
	w := startingWorld(t)
	reached := []world.ID{w.Start}
	for i := 0; i < len(reached); i++ {
		for _, e := range w.Exits(reached[i]) {
			if !slices.Contains(reached, e.To) {
				reached = append(reached, e.To)
			}
			if back := w.Exit(e.To, phrase.Opposite(e.Name)); back == nil || back.To != e.At {
				t.Errorf("%s from %s has no way back", e.Name, w.Object(e.At).Name)
			}
		}
	}
	for _, o := range w.Objects() {
		if o.Kind == world.Place && !slices.Contains(reached, o.ID) {
			t.Errorf("%s cannot be reached", o.Name)
		}
	}
	if len(reached) < 20 {
		t.Errorf("there are %d places, want at least 20", len(reached))
	}
}

// examineEveryNoun checks that each word in the description of o names something
// in reach, or is listed as one that needs no answer of its own.
func examineEveryNoun(p *player, o *world.Object) {
	p.t.Helper()
	for _, word := range phrase.Words(o.Text) {
		if slices.Contains(strings.Fields(notNouns), word) {
			continue
		}
		if err := p.try("examine " + word); err != nil || strings.Contains(p.news(), "nothing new") {
			p.t.Errorf("%s mentions %q, which cannot be examined", o.Name, word)
		}
	}
}

//go:embed testdata/not-nouns.txt
var notNouns string

func TestEveryNounIsExaminable(t *testing.T) {
	w, file := startingWorld(t), newRoom(t).export()
	for _, place := range w.Objects() {
		if place.Kind != world.Place {
			continue
		}
		ada := importRoom(t, file+"player ada\naccount: id:ada\nat: "+strings.Join(place.Title(), "-")).join("ada")
		for _, o := range append(slices.Clone(w.At(place.ID)), place) {
			if holder := w.Holder(o); holder == nil || !holder.Shut {
				examineEveryNoun(ada, o)
			}
		}
	}
}

// What a rule hands out may be looked at anywhere, so it must explain itself.
func TestEveryNounOfACarriedThingIsExaminable(t *testing.T) {
	file := newRoom(t).export() + "place void\nname: Void\nplayer ada\naccount: id:ada\nat: void\ncopies: "
	for _, o := range startingWorld(t).Objects() {
		if o.Kind == world.Thing && !o.Fixed && !o.Scenery {
			examineEveryNoun(importRoom(t, file+strings.Join(o.Title(), "-")).join("ada"), o)
		}
	}
}

func TestTheQuestSurvivesACrashAtEveryStep(t *testing.T) {
	ada := newRoom(t).join("ada")
	for _, c := range fetchMoon {
		ada.do(c)
		before := ada.view()
		ada.restart()
		ada = ada.join("ada")
		ada.isIn(before.Place)
		ada.carries(before.Inventory...)
	}
	ada.do(finishAlone...)
	ada.gets("hang moon", "It is up.")
	ada.do("home")
	ada.gets("examine sky", "Your moon is up")
}

// A vandal goes ahead, and leaves a namesake of the last word of each command.
func TestNamesakesDoNotSpoilTheQuest(t *testing.T) {
	alone, spoiled := newRoom(t).join("ada"), newRoom(t)
	ada, vandal := spoiled.join("ada"), spoiled.join("vandal")
	for _, c := range fetchMoon {
		vandal.do(c)
		words := strings.Fields(c)
		if len(words) == 1 {
			alone.do(c)
			ada.do(c)
			continue
		}
		name := words[len(words)-1]
		vandal.do("make "+name, "describe it Fake.")
		want := alone.do(c)
		if got := ada.do(c); got != want && c != "unlock door" { // The vandal has left that open.
			t.Errorf("%q gave %q, want %q", c, got, want)
		}
		vandal.do("undo", "undo")
	}
}

func TestCharactersWanderAndAnswer(t *testing.T) {
	r := newRoom(t)
	if at := r.world.Status().WakeAt; at != 0 {
		t.Errorf("an empty world asks for a timer at %v", at)
	}
	ada := r.join("ada")
	ada.gets("talk to gull", "one eye")
	r.wait(r.world.Status().WakeAt)
	ada.hears("The herring gull goes ")
	if len(r.last.Records) > 0 {
		t.Errorf("wandering stored %d records", len(r.last.Records))
	}
	r.wait(r.world.Status().WakeAt - r.now)
	ada.hears("The herring gull arrives ")

	ada.leave()
	r.wait(time.Hour)
	if at := r.world.Status().WakeAt; at != 0 {
		t.Errorf("an hour after the last player left, the world still asks for a timer at %v", at)
	}
}

func TestTheTownNoticesTheTide(t *testing.T) {
	r := newRoom(t)
	ada := r.join("ada")
	ada.do(slices.Concat(fetchMoon, finishAlone)...)
	ada.gets("home", "the sea, which is back")
	ada.gets("read notice", "DEALT WITH")
	r.join("bob").gets("look", "has not come back")
}

func TestTheTrophyIsNotLostByDroppingIt(t *testing.T) {
	r := newRoom(t)
	ada, bob := r.join("ada"), r.join("bob")
	ada.do(slices.Concat(fetchMoon, finishAlone, script("home, drop all"))...)
	ada.gets("drop sixpence", "in your pocket again")
	ada.refused("put sixpence on bollard", "yours to keep")
	ada.refused("give sixpence to bob", "yours to keep")
	ada.carries("moonlight sixpence")
	bob.carries()
	ada.do("discard sixpence")
	ada.carries()
	ada.gets("e. n. talk to pell", "You now have the moonlight sixpence.")
}

// The pamphlet in the plan chest is a lesson, so it must work as it is written.
func TestThePlanChest(t *testing.T) {
	r := newRoom(t)
	for _, p := range []*player{r.join("ada"), r.join("bob")} {
		text := p.do("w. open jar. take pin. open chest. take all from chest", "read pamphlet")
		_, lesson, _ := strings.Cut(text, "else: ")
		lesson, _, _ = strings.Cut(lesson, " Then")
		p.do("drop all. dig Shed")
		p.gets(lesson, "You lock the chest with the key.")
	}
}
