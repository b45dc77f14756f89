package adventure_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
)

// lived returns a world with some of everything that is stored.
func lived(t *testing.T) *room {
	ada, bob := inMill(t)
	ada.do("describe here Flour: it hangs | # \"everywhere\" 小麦粉.", "dig north Secret Room", "make lever", "make lamp",
		"make key", "lock north with key", "spawn Miller", "roam miller", "detail beams, rafters: Black.", leverRule,
		"on wish: set lucky", "friend bob", "seal")
	bob.do("take lamp", "wish", "describe lever Bent.", "dig east Den", "home", "east", "north", "talk to pell")
	ada.join("guest1").do("north", "take key", "home")
	return ada.room
}

// checkLived holds a world to what lived left in it.
func checkLived(t *testing.T, r *room) {
	t.Helper()
	ada, bob := r.join("ada"), r.join("bob")
	bob.isIn("Lost Property")
	bob.carries("lamp", "claim form")
	bob.gets("hint", "harbourmaster's stamp")
	ada.gets("look", "Flour: it hangs | # \"everywhere\" 小麦粉.\nYou see a lever and a key.\nHere: Miller.")
	ada.refused("north", "locked")
	bob.do("home", "north")
	bob.gets("examine lever", "Bent.")
	bob.do("pull lever", "north", "describe here Still a friend.")
	r.join("cy").do("north")
	ada.do("east")
	ada.refused("destroy here", "the work of bob")
}

func TestTheWorldSurvivesACrash(t *testing.T) {
	r := lived(t)
	r.restart()
	checkLived(t, r)
}

func TestExportThenImportGivesTheSameWorld(t *testing.T) {
	file := lived(t).export()
	r := importRoom(t, file)
	if r.export() != file {
		t.Error("the imported world exports differently")
	}
	checkLived(t, r)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	file := lived(t).export()
	for name, r := range map[string]*strings.Replacer{
		"CRLF":    strings.NewReplacer("\n", "\r\n"),
		"CR":      strings.NewReplacer("\n", "\r"),
		"BOM":     strings.NewReplacer("adventure 2", "\ufeffadventure 2"),
		"case":    strings.NewReplacer("adventure 2", "Adventure 2", "\nplace ", "\nPLACE ", "  name:", "  Name:", "exit north: secret", "EXIT North: Secret"),
		"spacing": strings.NewReplacer("\n  ", " \n\n\t", "name: ", "name  :   "),
		"escapes": strings.NewReplacer("Flour", "\x1b[31mFl\u200bour"),
	} {
		if importRoom(t, r.Replace(file)).export() != file {
			t.Errorf("%s: the world came out differently", name)
		}
	}
}

// The fixture is never rewritten: it is how the first release stored a world.
func firstRecords(t *testing.T) []game.Record {
	data, err := os.ReadFile("testdata/records-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	var records []game.Record
	for line := range strings.Lines(string(data)) {
		key, value, _ := strings.Cut(line, " ")
		records = append(records, game.Record{Key: key, Value: []byte(value)})
	}
	return records
}

func TestFirstStoredFormatStillOpens(t *testing.T) {
	r := newRoom(t, firstRecords(t)...)
	admin := r.join("root")
	admin.admin = true
	checkLived(t, r)
	admin.do("rollback bob confirm", "north")
	admin.gets("examine lever", "nothing special")
}

func TestUnreadableRecordsAreReported(t *testing.T) {
	for want, records := range map[string][]game.Record{
		"upgrade the arcade":   {{Key: "world", Value: []byte(`{"version":99}`)}},
		"read record object/1": {{Key: "world", Value: []byte(`{"version":1}`)}, {Key: "object/1", Value: []byte(`{`)}},
		"starting place":       {{Key: "world", Value: []byte(`{"version":1,"start":1}`)}},
		`"world" is missing`:   {{Key: "object/1", Value: []byte(`{}`)}},
	} {
		if _, err := adventure.Game.New(game.Setup{Records: records}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q in it", err, want)
		}
	}
}

func TestForgettingAPlayerLeavesTheirWork(t *testing.T) {
	r := newRoom(t)
	zelda := r.join("zelda")
	zelda.do("take ball", "dig north Mill", "north", "on cheat: set admitted")
	zelda.leave()
	r.must(game.Event{Kind: game.Forget, Player: &game.Player{ID: "id:zelda"}})
	for key, value := range r.disk {
		if strings.Contains(string(value), "zelda") {
			t.Errorf("record %s still holds %s", key, value)
		}
	}
	ada := importRoom(t, r.export()).join("ada")
	ada.do("take ball", "north", "cheat")
	ada.gets("rules", "Mill is without an author")
	ada.do("home", "east", "north")
	ada.gets("down", "Not without a docket")
}

func TestAPlayerKeepsTheirWorkUnderANewName(t *testing.T) {
	ada, bob := inMill(t)
	ada.leave()
	ada.must(game.Event{Kind: game.Join, Seat: ada.seat, Player: &game.Player{ID: "id:ada", Name: "lovelace"}})
	bob.refused("seal", "the work of lovelace")
	if err := ada.try("seal"); err != nil {
		t.Error(err)
	}
}

var (
	randomVerbs = script("take, drop, give, go, go, go, dig, dig, link, unlink, make, make, spawn, destroy, undo, undo, hide, " +
		"recall, roam, fix, stock, lock, close, open, unbar, rename, describe, sweep, seal, friend, friend, unfriend, " +
		"rollback, visit, pull, use, on pull, erase 1, home, frontier, map, ask, put, put, put, put, container, surface, uncontainer, unlock, area, goal if carrying, publish, like, g, oops, 1")
	randomNouns = script("north, south, up, down, here, here, box, box, red box, key, key, them, Tom, it, all, ada, bob, root, , ")
	randomTails = script(", , , , , Mill, Loft, with key, to bob, in box, in red box, on key, from box, . n, and key, : put key in box; lock box, : give box; move Mill, : take box; open north")
)

// Whatever people do, the stored world is the running one, and can be exported
// and imported. The same events always give the same world.
func TestRandomPlayStaysSound(t *testing.T) {
	play := func(seed uint64) *room {
		rng := rand.New(rand.NewPCG(seed, 0))
		pick := func(from []string) string { return from[rng.IntN(len(from))] }
		r := importRoom(t, "adventure 1\nstart: a\nplace a\nname: Green")
		players := []*player{r.join("ada"), r.join("bob"), r.join("root"), r.join("guest1")}
		players[2].admin = true
		for range 2500 {
			p := players[rng.IntN(len(players))]
			line := pick(randomVerbs) + " " + pick(randomNouns) + " " + pick(randomTails)
			if strings.HasPrefix(line, "rollback") {
				line += " confirm"
			}
			_ = p.try(line) // Most are refused.
			p.view()
			r.wait(time.Duration(rng.IntN(20)) * time.Second)
		}
		players[3].leave()
		before := []string{players[0].view().Place, strings.Join(players[0].view().Inventory, ",")}
		r.restart()
		ada := r.join("ada")
		ada.isIn(before[0])
		if got := strings.Join(ada.view().Inventory, ","); got != before[1] {
			t.Errorf("seed %d: ada carried %q, and after a restart %q", seed, before[1], got)
		}
		return r
	}
	for seed := range uint64(8) {
		file := play(seed).export()
		if importRoom(t, file).export() != file {
			t.Errorf("seed %d: the world changed on export and import", seed)
		}
		if seed == 0 && play(seed).export() != file {
			t.Error("the same events gave another world")
		}
	}
}

func FuzzCommands(f *testing.F) {
	f.Add(strings.Join(script("take lever, give it to bob, dig up Loft, destroy here, undo, map, rules lever"), "\n"))
	f.Add("make box. make bag, put it in box; lock box\ntake all but box and 2.bag\noops x\ng\ndescribe box if bag in box: x\narea A\ngoal if open box: y\npublish")
	f.Add(leverRule + "\npull lever\nerase rule 1 of lever")
	f.Add("make red key\nmake old key\nlock out with key\nred\nrename key: x\n2\ndetail a b, c: d")
	f.Add("spawn Tom\non ask tom about x/y or say z if not flag a: set a; give lever\nask x\nwhisper hi to bob\n:x")
	const file = "adventure 1\nstart: a\nplace a\nname: Green"
	f.Fuzz(func(t *testing.T, commands string) {
		r := importRoom(t, file)
		ada := r.join("ada")
		r.join("bob")
		ada.do("dig in Mill", "in", "make lever")
		for c := range strings.SplitSeq(commands, "\n") {
			_ = ada.try(c) // The room checks that a refusal changes nothing.
			ada.view()
		}
		if file := r.export(); importRoom(t, file).export() != file {
			t.Errorf("the world changed on export and import:\n%s", file)
		}
	})
}
