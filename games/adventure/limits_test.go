package adventure_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
)

func (p *player) heard() bool { return p.world.(game.Speaker).Heard() }

func TestEveryWayOfSpeakingIsChat(t *testing.T) {
	ada, bob := inMill(t)
	for _, start := range []string{"say ", "shout ", `"`, "hello ", "emote ", ":", "whisper bob ", "tell bob "} {
		ada.hush = ""
		ada.refused(start+strings.Repeat("x", 950), "the limit is 300")
		if ada.do(start + "boo"); !ada.heard() {
			t.Errorf("%q did not count as chat", start)
		}
		bob.hears("boo")
		ada.hush = "too fast"
		ada.refused(start+"boo", "too fast")
	}
	ada.refused("invite bob", "too fast")
}

func TestBuildersTextCountsAsChat(t *testing.T) {
	for _, c := range []string{
		"describe here boo", "make boo", "spawn boo", "dig up boo", "rename horn to boo", "detail boo: x", "toot horn", "boo", "poke boo",
	} {
		for _, hush := range []string{"", "too fast"} {
			ada, bob := inMill(t)
			ada.do("make horn", `on toot horn: say "boo"`, "on boo: set x", "on poke boo: set x")
			bob.news()
			ada.hush = hush
			ada.do(c)
			if seen := strings.Contains(bob.news(), "boo"); seen != (hush == "") || ada.heard() != seen {
				t.Errorf("%q, with hush %q: shown to others %v, counted as chat %v", c, hush, seen, ada.heard())
			}
		}
	}
}

func TestADeedCarriesNoTypedWords(t *testing.T) {
	r := newRoom(t)
	ada, bob := r.join("ada"), r.join("bob")
	ada.do("east", "south")
	bob.do("east", "south")
	ada.do("pump bellows buy cheap watches")
	if got := bob.news(); !strings.Contains(got, "ada pumps the bellows.") || strings.Contains(got, "watches") {
		t.Errorf("bob saw %q", got)
	}
}

func TestAFloodOfDeedsIsNotPassedOn(t *testing.T) {
	r := newRoom(t)
	ada, bob := r.join("ada"), r.join("bob")
	for range 100 {
		ada.do("take ball", "drop ball")
	}
	if n := bob.view().Count - bob.read; n != 60 {
		t.Errorf("bob was shown %d lines", n)
	}
	r.wait(time.Second)
	bob.news()
	ada.do("take ball")
	bob.hears("ada takes")
}

func TestUnaskedGiftsLeaveRoomToTake(t *testing.T) {
	ada, bob := inMill(t)
	for i := range 20 {
		ada.do(fmt.Sprint("make junk", i), fmt.Sprint("take junk", i))
		_ = ada.try(fmt.Sprintf("give junk%d to bob", i)) // Half are refused.
	}
	ada.refused("give junk19 to bob", "carrying plenty")
	ada.do("on arrive: give junk19")
	bob.do("south", "take ball", "north")
	if n := len(bob.view().Inventory); n != 11 {
		t.Errorf("bob carries %d things", n)
	}
}

func TestLimitsCountCharacters(t *testing.T) {
	ada, _ := inMill(t)
	long := strings.Repeat("ж", 800)
	ada.gets("describe here "+long, long)
	ada.do(`on wave: tell "` + long + `"`)
	ada.refused("describe here ж"+long, "limit is 800")
}

// rebirth deletes a player's account, and returns them with a new one.
func (p *player) rebirth(name, oldID, newID string) *player {
	p.leave()
	p.must(game.Event{Kind: game.Forget, Player: &game.Player{ID: oldID}})
	return p.joinAs(name, newID)
}

func TestDeletingAnAccountResetsNoQuota(t *testing.T) {
	r := newRoom(t)
	eve := r.joinAs("eve", "1")
	eve.do("east", "dig up A1", "dig down A2", "dig in A3")
	for i := range 10 {
		eve.do(fmt.Sprint("make junk", i))
	}
	eve.rebirth("eve", "1", "2")
	r.restart()
	eve = r.joinAs("eve", "2")
	eve.do("east")
	eve.refused("dig out A4", "leave room for others")
	eve.refused("make more junk", "leave room for others")
	eve.gets("works", "Your places (3 of 50): 3 more.")
	r.join("ada").do("east", "dig out Mill", "make box")
}

func TestDeletingAnAccountHidesNoWork(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("describe here Lovely.", "friend bob")
	bob.do("describe here Rude.", "dig up Den")
	bob = bob.rebirth("bob", "id:bob", "2")
	bob.do("east", "dig up Lair")
	bob.rebirth("innocent", "2", "3")

	root := ada.join("root")
	root.admin = true
	root.gets("recent", "(was bob) made exit down in Lair, just now (3 works")
	root.gets("recent bob", "changed another's place The Old Mill")
	root.gets("rollback bob confirm", "6 works destroyed, and 1 of 1 changes")
	ada.gets("look", "Lovely.")
	for key, value := range ada.disk {
		if strings.HasPrefix(key, "builder/") && ada.disk["player/"+key[len("builder/"):]] == nil {
			t.Errorf("%s is still stored: %s", key, value)
		}
	}
}

func TestAnAdminUndoesByTimeOrByNumber(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("describe here Lovely.", "make vase", "friend bob")
	ada.wait(3 * time.Hour)
	ada.do("make urn", "describe vase Cracked.")
	bob.do("describe here Rude.", "dig up Den", "destroy urn")
	ada.refused("recent", "only an admin")

	root := ada.join("root")
	root.admin = true
	root.do("make plaque")
	root.gets("recent ada", "ada made place The Old Mill, 3 hours ago.")
	root.refused("rollback ada soon", "not a length of time")
	root.refused("rollback", "name a builder or a time")
	root.gets("rollback 1h confirm", "3 works destroyed, and 1 of 1 changes to others' works taken back.\nAuthors also changed 1 work")
	ada.gets("look", "Lovely.\nYou see a vase.\n")
	root.do("take plaque")

	ada.rebirth("ada", "id:ada", "2")
	ada.restart()
	root = ada.join("root")
	root.admin = true
	number, _, _ := strings.Cut(root.do("recent"), " (deleted) ")
	root.gets("rollback "+number+" confirm", "4 works destroyed")
}

// greed has ways to fill a place, each costly in its own way.
var greed = map[string]func(i int) string{
	"bare things": func(i int) string { return fmt.Sprint("make t", i) },
	"wordy names": func(i int) string { return fmt.Sprint("make b c d e f g h j k l m p q r v x", i) },
	"long rules":  func(i int) string { return fmt.Sprintf(`on v%d: tell "%s"`, i, strings.Repeat("界", 870)) },
	"long triggers": func(i int) string {
		return fmt.Sprintf("on a/b/c/v%d%s: set x", i, strings.Repeat(" to "+strings.Repeat("W", 90), 9))
	},
	"many triggers": func(i int) string {
		return fmt.Sprintf("on b/c/f/v%d b/c/f/g to b/c/f/h to j to k to l to m to p to q: set x", i)
	},
	"many effects": func(i int) string {
		return fmt.Sprintf("on v%d if flag a and flag b and flag c and flag d: %s", i, strings.Repeat("set x;", 8))
	},
	"variants": func(i int) string {
		return fmt.Sprintf("describe here if flag a%d and flag b and flag c and flag e: x", i)
	},
	"details": func(i int) string {
		return fmt.Sprintf("detail x%d%s: x", i, strings.Repeat(", b c d e f g h j k l m p q r v x y z", 15))
	},
}

// fill has builders build until the world is full.
func fill(r *room, command func(int) string) {
	for n := 0; ; n++ {
		p := r.join(fmt.Sprint("builder", n))
		p.admin = true
		p.do("frontier")
		for err := p.try("dig up Hoard"); ; err = p.try("dig up Hoard") {
			if err != nil && strings.Contains(err.Error(), "world-space") {
				return
			} else if err != nil {
				break
			}
			p.do("up")
			for i := 0; p.try(command(i)) == nil; i++ {
				continue
			}
		}
	}
}

func liveHeap() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

func TestAFullWorldTakesNoMoreMemoryThanItsSpace(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills a world in every way")
	}
	const space = 3 << 20
	for name, command := range greed {
		before := liveHeap()
		r := &room{t: t, disk: map[string][]byte{}, space: space}
		r.restart()
		fill(r, command)
		built := liveHeap() - before
		r.restart()
		opened := liveHeap() - before
		t.Logf("%s: %d%% of its space as built, and %d%% as opened", name, 100*built/space, 100*opened/space)
		if max(built, opened) > space || opened < space/3 {
			t.Errorf("%s: a world of %d bytes takes %d as built, and %d as opened", name, space, built, opened)
		}
		runtime.KeepAlive(r)
	}
}

func TestOneBuilderHasOnlyAShareOfTheSpace(t *testing.T) {
	r := newRoom(t)
	eve := r.join("eve")
	eve.do("frontier")
	var err error
	for i := 0; err == nil; i++ {
		if i%32 == 0 {
			eve.do("dig up Hoard", "up")
		}
		err = eve.try(greed["long rules"](i))
	}
	if size := r.last.Size; !strings.Contains(err.Error(), "2 MiB") || size > 3<<20 {
		t.Errorf("at %d bytes she was told: %v", size, err)
	}
	r.join("ada").do("dig north Mill")
}

func TestAWorldAboveItsSpaceOpensWholeAndOnlyStopsGrowing(t *testing.T) {
	r := lived(t)
	file := r.export()
	r.space = 1000
	r.restart()
	if r.export() != file {
		t.Error("the world changed")
	}
	ada := r.join("ada")
	for _, c := range []string{"make box", "dig up Loft", "describe key Longer than before.", "on wave: set x", "link up harbour"} {
		ada.refused(c, "world-space")
	}
	ada.do("take key", "wish", "describe here Dust.", "destroy lever")
	ada.gets("undo", "Not all of it")
	if got := r.join("newcomer").do(append(fetchMoon, finishAlone...)...); !strings.Contains(got, victory) {
		t.Errorf("the quest ended with %q", got)
	}
}

func TestTheSizeIsTheSameAfterARestart(t *testing.T) {
	r := lived(t)
	s, err := adventure.Game.New(game.Setup{Records: r.records()})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := s.(game.World).Changes().Size, r.last.Size; got < want-100 || got > want+100 { // Things move without being weighed.
		t.Errorf("the size was %d, and is %d", want, got)
	}
}
