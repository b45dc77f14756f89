package adventure_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
)

func TestCommandsAreForgiving(t *testing.T) {
	ada := newRoom(t).join("ada")
	for _, c := range script("take ball,   Pick up   the RUBBER ball, pick ball up, get ba, tak rubber, I want to grab the red ball!, take all") {
		ada.gets(strings.Join(strings.Fields(c), " "), "You take the rubber ball.")
		ada.gets("put it down", "You drop the rubber ball.")
	}
	for _, c := range script("e, EAST, go east, walk eastward, go to fish street, enter the street, eas") {
		ada.do(c)
		ada.isIn("Fish Street")
		ada.do("go back")
	}
	ada.gets("exam notice", "THE MOON")
	ada.gets("help", "whisper")
	ada.refused("dorp ball", `did you mean "drop"`)
	ada.refused("take bal1", `did you mean "ball"`)
	ada.refused("xyzzy", `"xyzzy" is not a word`)
	ada.gets("what is the bollard?", "Iron")
	ada.refused("north", "no way north")
	ada.refused("", "type a command")
	ada.refused(strings.Repeat("a", 1001), "at most 1000 characters")
}

func TestAmbiguityAsksWhichOne(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.do("make brass key", "make iron key")
	for _, answer := range script("brass, the brass one, 1, first") {
		ada.gets("take key", "Which one do you mean: the brass key (1) or the iron key (2)?")
		ada.refused("xyzzy", "not a word") // A refusal does not end the question.
		ada.gets(answer, "You take the brass key.")
		ada.gets("drop key", "You drop the brass key.")
	}
	ada.do("take key")
	ada.gets("look", "The Harbour Steps")
	ada.refused("1", "not a word")

	ada.do(`on rub brass key: tell "Brass."`, `on rub iron key: tell "Iron."`, "rub key")
	ada.gets("iron", "Iron.")
}

func TestPeopleSeeEachOther(t *testing.T) {
	r := newRoom(t)
	ada, bob, cy := r.join("ada"), r.join("bob"), r.join("cy")
	watcher := &player{room: r, seat: game.Watcher}
	ada.hears("bob arrives.")
	cy.do("east")
	ada.hears("cy goes east.")

	bob.do(`say Hello, "you"`, "emote waves", "take ball", "give ball to ada", "whisper ada psst")
	public := "bob says, \"Hello, \"you\"\"\nbob waves\nbob takes the rubber ball.\nbob gives the rubber ball to ada."
	ada.hears(public + "\nbob whispers to you, \"psst\"")
	ada.carries("rubber ball")
	if got := watcher.news(); !strings.HasSuffix(got, public) {
		t.Errorf("the watcher saw %q, want it to end with %q", got, public)
	}
	if got := cy.news(); got != "" {
		t.Errorf("cy, next door, heard %q", got)
	}
	cy.gets("who", "ada (The Harbour Steps), bob (The Harbour Steps) and cy (Fish Street)")
	bob.leave()
	ada.hears("bob has gone.")
}

func TestOnlyWitnessesAreWoken(t *testing.T) {
	r := newRoom(t)
	ada, bob, cy := r.join("ada"), r.join("bob"), r.join("cy")
	ada.do("east")
	bob.do("east")
	elsewhere := cy.view()
	for command, want := range map[string][]game.Seat{"look": {0}, "say hi": {0, 1}, "whisper bob hi": {0, 1}, "talk to cat": {0, 1}} {
		ada.do(command)
		if !slices.Equal(r.woken, want) || len(r.last.Records) > 0 {
			t.Errorf("%q woke %v and stored %d records, want %v and none", command, r.woken, len(r.last.Records), want)
		}
	}
	if cy.view() != elsewhere {
		t.Error("cy has a new view, with no news")
	}
}

func TestWhenTwoTakeOneThingOneGetsIt(t *testing.T) {
	r := newRoom(t)
	ada, bob := r.join("ada"), r.join("bob")
	ada.do("take ball")
	bob.refused("take ball", `you see no "ball"`)
	bob.carries()
}

func TestMapShowsOnlyWhatWasSeen(t *testing.T) {
	ada := newRoom(t).join("ada")
	if got := ada.do("map"); strings.Contains(got, "Fish Street") {
		t.Errorf("the map shows a place not yet seen:\n%s", got)
	}
	ada.do("east", "north", "south")
	got := ada.do("map")
	for _, want := range []string{"──B───@──", "@ Fish Street, A Lost Property, B The Harbour Steps."} {
		if !strings.Contains(got, want) {
			t.Errorf("the map lacks %q:\n%s", want, got)
		}
	}
}

func TestMutedPlayersOnlyPlay(t *testing.T) {
	r := newRoom(t)
	ada, bob := r.join("ada"), r.join("bob")
	ada.do("dig north Mill", "make horn", `on toot horn: say "Rude words."`)
	ada.muted = true
	for _, c := range script("say hi, :waves, whisper bob hi, tell bob hi, dig up Loft, make box, close north, undo") {
		ada.refused(c, "muted")
	}
	bob.news()
	ada.do("toot horn")
	if got := bob.news(); got != "" {
		t.Errorf("a muted player's rule was heard to say %q", got)
	}
	ada.do("take ball", "east")
}

func TestOnlySeatedPlayersAct(t *testing.T) {
	r := newRoom(t)
	left := r.join("ada")
	left.leave()
	for _, seat := range []game.Seat{game.Watcher, left.seat, 7, 1 << 20} {
		(&player{room: r, seat: seat}).refused("look", "not in the world")
	}
}

func TestOldViewsNeverChange(t *testing.T) {
	ada := newRoom(t).join("ada")
	views := map[*adventure.View]string{}
	encode := func(v *adventure.View) string {
		data, err := json.Marshal(v)
		if err != nil || strings.Contains(string(data), "null") {
			t.Fatalf("view %s: %v", data, err)
		}
		return string(data)
	}
	for _, c := range fetchMoon {
		ada.do(c)
		views[ada.view()] = encode(ada.view())
	}
	for v, was := range views {
		if encode(v) != was {
			t.Fatalf("a view changed from %s", was)
		}
	}
}

func TestHandsAndFloorsHaveLimits(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.do("dig north Store", "north")
	for i := range 30 {
		ada.do(fmt.Sprint("make box", i))
	}
	ada.refused("make straw", "at most 30")
	for i := range 20 {
		ada.do(fmt.Sprint("take box", i))
	}
	ada.refused("take box29", "only 20")
	ada.do("south", "drop all")
	ada.refused("make straw", "at most 20")
	ada.do("north", "take box29", "south")
	ada.gets("drop box29", "goes back where it came from")
}

func TestThingsFindTheirWayHome(t *testing.T) {
	r := newRoom(t)
	ada, thief, guest := r.join("ada"), r.join("thief"), r.join("guest1")
	ada.do("dig north Mill", "north", "make key", "make cup", "make hat", "make pen", "take pen")
	thief.do("north", "take key", "take cup", "home")
	thief.leave()
	guest.do("north", "take hat", "home")
	guest.leave()
	ada.hears("The hat is back.")
	ada.do("recall cup", "south")
	r.wait(61 * time.Minute)
	ada.gets("north", "You see a key, a cup and a hat.")
	ada.carries("pen")
	r.join("thief").carries()
}

func TestGoingSomewhereByName(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.refused("go to bakery", `you know no way to "bakery"`)
	ada.refused("climb on boat", "the boats will not take you anywhere")
	ada.do("east")
	ada.refused("go to fish street", "already")
	ada.gets("open the green door", "open already")
	ada.do("go through the green door")
	ada.isIn("Lost Property")
	ada.do("south", "south", "home", "south")
	ada.refused("go to bakery", "The Bakery is not next door: go north, then east, then south")
}

func TestHelloIsForPeopleFirst(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.gets("hello", "The gull")
	bob := ada.join("bob")
	ada.do("hi bob")
	bob.hears(`ada says, "hi bob"`)
	ada.gets("hello gull", "The gull")
}
