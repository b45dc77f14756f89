package adventure_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

// withChest is inMill with a coin locked in a chest, whose key is on a table.
func withChest(t *testing.T) (ada, bob *player) {
	ada, bob = inMill(t)
	ada.do(script("make chest, fix chest, make table, fix table, make key, make coin, put key on table, put coin in chest, lock chest with key")...)
	return ada, bob
}

func TestAChestCanBeBuiltAndOpened(t *testing.T) {
	_, bob := withChest(t)
	for _, r := range []*room{importRoom(t, bob.export()), newRoom(t, bob.records()...)} {
		bob := r.join("bob")
		bob.gets("look", "You see a chest and a table.\nOn the table you see a key.\n")
		bob.refused("take coin", "you see no")
		bob.refused("take all from chest", "closed")
		bob.refused("open chest", "you do not have the key")
		bob.gets("look in chest", "The chest is locked.")
		bob.gets("take all", "You take the key from the table.")
		bob.gets("unlock chest with key. open it", "You open the chest.\nIn the chest you see a coin.")
		bob.refused("take key from chest", "not in the chest")
		bob.gets("take all from chest", "You take the coin from the chest.")
		bob.gets("look inside the chest", "There is nothing in the chest.")
		bob.refused("put coin in table", "on the table, not in it")
		bob.gets("put coin under table", "Nothing comes of")
		bob.gets("put all on table. empty table into chest. empty chest", "You take the coin from the chest.")
		bob.do("put coin chest", "get coin out of chest", "drop coin into chest", "get all chest", "close chest", "lock chest")
		bob.refused("unlock chest with coin", "does not fit")
		bob.carries("key", "coin")
	}
}

func TestAChestIsFreshForTheNextPlayer(t *testing.T) {
	ada, bob := withChest(t)
	ada.do("home")
	bob.do("take key. open chest. take coin. put key in chest. home")
	bob.wait(61 * time.Minute)
	bob.gets("north", "You see a chest and a table.\nOn the table you see a key.\nExits")
	bob.gets("take key. open chest", "In the chest you see a coin.")
}

func TestContentsGoWithTheirContainer(t *testing.T) {
	ada, bob := inMill(t)
	ada.do(script("make bag, make purse, make gem, put gem in purse, put purse in bag, close purse")...)
	bob.gets("take bag. s. i", "You are carrying a bag.\nIn the bag you see a purse.")
	bob.carries("bag", "purse")
	bob.gets("take ball. put all in bag. drop bag. look", "In the bag you see a rubber ball and a purse.")
	ada.wait(61 * time.Minute)
	ada.gets("s", "You see a rubber ball.\nHere")
	ada.gets("n. open purse", "In the purse you see a gem.")
	ada.gets("dig up Loft. u. recall bag. look", "You see a bag.\nIn the bag you see a purse. In the purse you see a gem.")
	ada.gets("destroy bag. look", "You see a purse.")
	ada.gets("undo. look", "In the bag you see a purse.")
}

func TestNestingIsLimitedAndHasNoCycles(t *testing.T) {
	ada, _ := inMill(t)
	ada.do(script("make b1, make b2, make b3, make b4, make b5, put b2 in b1, put b4 in b3, put b3 in b2")...)
	ada.refused("put b5 in b4", "only 3 deep")
	ada.refused("put b1 in b5", "only 3 deep")
	ada.refused("put b1 in b3", "inside itself")
	ada.refused("put b5 in b5", "inside itself")
	ada.refused("lock b1 with b4", "inside the b1")
}

func TestAContainerHoldsNoMoreThanHandsDo(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make sack")
	for i := range 20 {
		ada.do(fmt.Sprintf("make nut%d. put it in sack", i))
	}
	bob.refused("take sack", "only 20")
	bob.do("take nut0. drop it. take sack")
	bob.refused("give sack to ada", "carrying plenty")
}

func TestAContainerIsNoWayRoundARule(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make tray", "make idol", "make bag", "container bag", "put idol on tray", `on take idol: tell "It bites."`, "make pin", "stock pin")
	bob.refused("take tray", "will not move")
	bob.do("take bag", "take pin")
	bob.refused("put idol in bag", "not carrying")
	bob.refused("put tray in bag", "will not move")
	bob.refused("lock bag", "no keyhole")
	bob.refused("surface pin", "the work of ada")
}

func TestEachPlayerPutsTheirOwnCopyOnTheAltar(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make altar. fix altar. surface altar. make gem. stock gem", `on pray if gem on altar: tell "It glows."`)
	bob.gets("take gem. put it on altar. pray", "It glows.")
	bob.carries()
	ada.gets("look on altar. pray", "nothing special about the altar.\nNothing happens")
	for _, r := range []*room{importRoom(t, bob.export()), newRoom(t, bob.records()...)} {
		bob := r.join("bob")
		bob.gets("look", "On the altar you see a gem.")
		bob.refused("put gem on altar", "already")
		bob.gets("take all from altar. pray", "You take the gem from the altar.\nNothing happens")
		bob.carries("gem")
	}
	ada.do("destroy altar")
	bob.gets("take gem", "You take the gem.")
}

func TestQuestItemsGoInContainers(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make bag. container bag")
	bob.gets("take bag. s. e. n. talk to pell. put form on counter. look", "On the counter you see a claim form.")
	bob.gets("take all", "You take the claim form from the counter.")
	bob.gets("put all in bag. i", "You are carrying a bag.\nIn the bag you see a claim form.")
	bob.do("close bag")
	bob.carries("bag")
	bob.refused("drop form", "you see no")
	bob.gets("open bag. drop bag. s. n. empty bag", "You take the claim form from the bag.")
}

func TestOnlySoManyCopiesCanBeLeftAbout(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make bin. container bin. make medal. stock medal. keepsake medal")
	for i := range 11 {
		ada.do(fmt.Sprintf("make nut%c. stock it", 'a'+i))
		bob.do(fmt.Sprintf("take nut%c. put it in bin", 'a'+i))
	}
	bob.gets("look in bin", "In the bin you see a nutb, ")
	bob.do("take medal")
	bob.refused("put medal in bin", "yours to keep")
}

func TestRulesWorkContainers(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make safe", "fix safe", "make dish", "surface dish", "make egg", "make gem", "put gem in safe", "lock safe", "make ash", "hide ash",
		`on chant if egg is on the dish and not safe is open: open safe`,
		`on sneeze if open safe: lock safe; put ash on dish`,
		`on hum: unlock safe`)
	bob.refused("open safe", "something else must open it")
	bob.gets("chant", "Nothing happens")
	bob.gets("put egg on dish. chant", "The safe opens.")
	bob.gets("take gem. sneeze. x dish", "an egg and an ash")
	bob.gets("x safe", "The safe is locked.")
	bob.gets("hum. open safe", "There is nothing in the safe.")
	ada.gets("on cough: open lockr", `you have none called "lockr"`)

	bob.do("dig up Den. u", "on cheat: lock safe; put gem in safe", "cheat", "d")
	bob.gets("look in safe", "There is nothing in the safe.")
}

func TestDescriptionsDependOnThePlayer(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("describe here Dark.", "describe here if flag lit: Bright, with cobwebs.", "make lamp", "on rub lamp: set lit",
		"describe lamp if flag lit and carrying lamp: Hot.")
	bob.do("take lamp. rub it")
	bob = importRoom(t, bob.export()).join("bob")
	bob.gets("look", "Bright, with cobwebs.")
	bob.gets("x cobwebs", "nothing new")
	bob.gets("x lamp", "Hot.")
	ada.gets("look", "Dark.")
	ada.gets("rules here", "if flag lit: Bright")
	ada.refused("describe here if flag two words: x", "one word")
	ada.gets("describe here if flag lit:", "You remove")
	ada.do("describe here if you stand in the corner: a draught.")
	if got := ada.do("look"); !strings.Contains(got, "if you stand in the corner: a draught.") {
		t.Errorf("the place is %q", got)
	}
}

func TestWhatAContainerHeldOutlivesIt(t *testing.T) {
	for name, end := range map[string]func(bob, root *player){
		"destroy":     func(bob, _ *player) { bob.do("destroy sack") },
		"undo":        func(bob, _ *player) { bob.do("undo", "undo", "undo") },
		"uncontainer": func(bob, _ *player) { bob.do("uncontainer sack") },
		"hide":        func(bob, _ *player) { bob.do("hide sack") },
		"rollback":    func(_, root *player) { root.do("rollback bob confirm") },
		"deletion": func(bob, _ *player) {
			bob.do("take sack")
			bob.must(game.Event{Kind: game.Forget, Player: &game.Player{ID: "id:bob"}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := importRoom(t, "adventure 2\nstart: a\nplace a\nname: Green\nthing p\nname: purse\nis: container\nhome: a\nthing g\nname: gem\nhome: a, in p\n")
			bob, root := r.join("bob"), r.join("root")
			root.admin = true
			bob.do("make sack", "put purse in sack", "lock sack")
			end(bob, root)
			importRoom(t, r.export()).join("cy").gets("take purse. i", "You are carrying a purse.\nIn the purse you see a gem.")
		})
	}
}
