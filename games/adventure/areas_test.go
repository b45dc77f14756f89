package adventure_test

import (
	"fmt"
	"strings"
	"testing"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
)

// withArea is withChest, published, with bob back at the start.
func withArea(t *testing.T) (ada, bob *player) {
	ada, bob = withChest(t)
	bob.do("home")
	ada.do("stock coin", "stock key", "area The Miller's Hoard", "goal if carrying coin: Get the miller's coin.", "publish")
	return ada, bob
}

func TestAnAreaIsFoundFinishedAndLiked(t *testing.T) {
	ada, bob := withArea(t)
	bob.gets("areas", "The Miller's Hoard, by ada: Get the miller's coin. (0 visited, 0 finished, 0 liked)")
	bob.refused("like hoard", "visit")
	bob.gets("visit miller's hoard", "This is The Miller's Hoard, by ada. Your goal: Get the miller's coin.")
	bob.gets("take key. open chest. take coin", "You have finished The Miller's Hoard")
	if f := bob.last.Feats; len(f) != 1 || f[0].Player.ID != "id:bob" || f[0].Author != "id:ada" || f[0].Deed != "finished The Miller's Hoard" {
		t.Errorf("the feats are %+v", f)
	}
	ada.hears("bob has finished The Miller's Hoard")
	bob.do("like")
	bob.refused("like", "already")
	if bob.do("drop coin. take coin"); len(bob.last.Feats) > 0 {
		t.Errorf("finishing again gave %+v", bob.last.Feats)
	}
	ada.join("cy").do("north")

	const counts = "(2 visited, 1 finished, 1 liked)"
	importRoom(t, ada.export()).join("di").gets("areas", counts)
	ada.restart()
	bob = ada.join("bob")
	bob.gets("areas hoard", counts+" You have finished it.")
	bob.gets("unlike. areas", "(2 visited, 1 finished, 0 liked)")
	bob.rebirth("bob", "id:bob", "2").gets("areas", "(1 visited, 0 finished, 0 liked)")
}

func TestAuthorsAndGuestsAreNotCounted(t *testing.T) {
	ada, _ := withArea(t)
	ada.gets("take key. open chest. take coin", "That meets the goal")
	if len(ada.last.Feats) > 0 {
		t.Errorf("the author has the feats %+v", ada.last.Feats)
	}
	ada.refused("like", "your own")
	guest := ada.join("guest1")
	guest.gets("n. take coin", "You have finished")
	if len(guest.last.Feats) != 1 {
		t.Errorf("the guest has the feats %+v", guest.last.Feats)
	}
	guest.refused("like", "ssh-keygen")
	guest.gets("areas", "(0 visited, 0 finished, 0 liked)")
}

func TestAnAreaReachesThroughItsAuthorsPlaces(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("dig up Loft", "area Mill Race", "u", "on jump: set won", "goal Jump in the loft. if flag won", "publish")
	bob.gets("u. goal", "Your goal: Jump in the loft.")
	bob.gets("jump", "You have finished Mill Race")
}

func TestPublishingIsChecked(t *testing.T) {
	ada, bob := inMill(t)
	ada.refused("publish", `"area NAME"`)
	bob.refused("area Mine", "the work of ada")
	ada.refused("area bob", "a player's name")
	ada.do("area Mill Race")
	ada.refused("publish", "needs a goal")
	ada.do("area Slackwater")
	ada.refused("goal Find the coin.", "how to tell")
	ada.gets("goal if flag won: Win.", `none of your rules says "set won"`)
	ada.refused("publish", "another area")
	ada.do("area Mill Race", "publish")
	ada.refused("area slackwater", "another area")
	bob.refused("unpublish", "the work of ada")
	ada.do("unpublish")
	if got := bob.do("areas"); strings.Contains(got, "Mill Race") {
		t.Errorf("the directory is %q", got)
	}
	ada.do("undo")
	bob.gets("areas", "Mill Race")
	ada.do("erase area")
	bob.refused("areas mill", "no area")
	for i := range 5 {
		ada.do(fmt.Sprintf("dig up Floor. u. area Floor %d", i))
	}
	ada.do("dig up Roof. u")
	ada.refused("area Roof", "5 areas")
}

func TestTheDirectoryPutsTheBestLikedFirst(t *testing.T) {
	r := newRoom(t)
	for i := range 12 {
		r.join(fmt.Sprint("b", i)).do(fmt.Sprintf("dig Plot %d", i), fmt.Sprint("area Maze ", i), "goal if flag x: Escape.", "publish")
	}
	ada := r.join("ada")
	ada.gets("visit maze 3. like. areas", "1. Maze 3, by b3")
	ada.gets("areas 2", "13. ")
	ada.refused("areas 3", "2 pages")
	ada.do("home. areas. visit 1")
	ada.isIn("Plot 3")
}

func TestTheQuestIsAFeat(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.do(append(fetchMoon, finishAlone...)...)
	want := game.Feat{Player: game.Player{ID: "id:ada", Name: "ada"}, Deed: "finished Slackwater"}
	if f := ada.last.Feats; len(f) != 1 || f[0].Player.ID != want.Player.ID || f[0].Deed != want.Deed || f[0].Author != "" || f[0].ID != adventure.Game.Trophies[0].ID {
		t.Errorf("the feats are %+v", f)
	}
}

func TestAFirstDigLeadsToGroundOfOnesOwn(t *testing.T) {
	r := newRoom(t)
	ada := r.join("ada")
	ada.gets("dig", "There is room to build here")
	ada.gets("home. dig The Old Mill", "Step 2 of 4")
	ada.isIn("The Old Mill")

	r.join("bob").gets("dig north Hut", "Everyone arrives here")
	r.join("cy").do("dig up Hut", "dig down Pit")
	di := r.join("di")
	di.gets("dig south Shed", "crowded")
	if di.do("south"); di.view().Place != "Shed" || len(r.join("eve").view().Exits) != 6 {
		t.Errorf("di is in %s", di.view().Place)
	}
	di.do("home", "dig in Booth")
}
