package adventure_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssharcade/games/adventure/internal/play"
)

// inMill returns the builder of a mill north of the start, and a visitor, both there.
func inMill(t *testing.T) (ada, bob *player) {
	r := newRoom(t)
	ada, bob = r.join("ada"), r.join("bob")
	ada.do("dig north The Old Mill", "north")
	bob.hears("ada digs north to The Old Mill.")
	bob.do("north")
	return ada, bob
}

func TestBuilding(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("describe here Flour hangs in the air.")
	bob.hears("Flour hangs in the air.")
	ada.do("make a brass key", "describe brass key Brass, mostly.", "detail beams, rafters: Black with age.")
	bob.gets("examine key", "Brass, mostly.")
	bob.gets("examine rafters", "Black with age.")
	bob.gets("examine flour", "nothing new")

	ada.do("dig up Loft", "lock up with brass key")
	bob.refused("up", "locked")
	bob.do("take key", "unlock up", "up", "down")

	ada.do("spawn Old Miller", "rename miller to Young Miller", "rename here The New Mill", "link northeast harbour steps")
	bob.isIn("The New Mill")
	bob.gets("look", "Here: Young Miller and ada.")
	bob.do("northeast", "southwest")
	ada.do("destroy miller", "destroy key", "unlink ne")
	bob.carries()
	bob.refused("ne", "no way northeast")
	ada.gets("works", "Your places (2 of 50): The New Mill and Loft.")
	ada.refused("describe here "+strings.Repeat("x", 801), "limit is 800")
	ada.refused("make "+strings.Repeat("x", 41), "limit is 40")
	ada.refused("dig south Yard", "already has a way south")
}

func TestThingsCanBeFixedOrStocked(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make anvil", "fix anvil", "make leaflet", "stock leaflet")
	bob.refused("take anvil", "cannot take")
	bob.do("take leaflet")
	bob.refused("take leaflet", "already have")
	ada.do("take leaflet", "unfix anvil")
	bob.do("take anvil")
	bob.carries("anvil", "leaflet")
}

func TestTutorialCanBeFollowedWordForWord(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.gets("tutorial", `"dig The Old Mill"`)
	ada.gets("dig The Old Mill", `"describe here Flour hangs in the air."`)
	ada.gets("describe here Flour hangs in the air.", `"make bell"`)
	_, last, _ := strings.Cut(ada.do("make bell"), "Type: ")
	ada.gets(last, "all that a builder needs")
	ada.gets("shake bell", "Dust flies")
}

func TestUndoTakesBackEachCommand(t *testing.T) {
	ada, _ := inMill(t)
	objects := func() string {
		world, _, _ := strings.Cut(ada.export(), "\nplayer ")
		return world
	}
	var before []string
	for _, c := range []string{
		"describe here Dusty.", "make key", "dig up Loft", "lock up with key", "spawn Miller", "roam miller",
		`on wave: say "Hello."`, "erase rule 1", "rename key to big key", "seal", "link ne harbour",
		"hide key", "recall key", "unlink ne", "destroy miller", "destroy loft", "destroy here",
	} {
		before = append(before, objects())
		ada.do(c)
	}
	for i := len(before) - 1; i >= 0; i-- {
		if ada.do("undo"); objects() != before[i] {
			t.Fatalf("undoing command %d did not restore the world", i+1)
		}
	}
	ada.do("undo")
	ada.refused("undo", "nothing")
}

func TestOnlyAuthorsFriendsAndAdminsChangeAWork(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make key", "dig up Loft")
	changes := []string{
		"describe here Mine.", "rename key to peg", "fix peg", "hide peg", "close up", "seal", `on wave: say "Hi."`, "unlink up",
	}
	for _, c := range changes {
		bob.refused(strings.ReplaceAll(c, "peg", "key"), "the work of ada")
	}
	bob.refused("destroy here", "the work of ada")
	bob.refused("spawn Squatter", "a place of yours")
	bob.refused("rollback ada", `only an admin may use "rollback", and you came with the key `+bob.key)

	ada.do("friend BOB")
	changes[3] = "recall peg"
	bob.do(changes...)
	ada.do("unfriend bob")
	bob.refused("destroy peg", "the work of ada")
	bob.gets("undo", "so it stands")

	bob.admin = true
	bob.do("destroy peg", "home", "describe here Repainted.")
	bob.refused("destroy here", "starting place")
}

func TestGuestsAreToldHowToGetAKey(t *testing.T) {
	guest := newRoom(t).join("guest1")
	for _, c := range []string{"dig north Mill", "make box", "spawn Tom", "describe here x", `on wave: say "x"`, "tutorial"} {
		guest.refused(c, "ssh-keygen")
	}
}

func TestAnyoneMayDigUnlessSealed(t *testing.T) {
	ada, bob := inMill(t)
	bob.do("dig east Shed", "dig west Sty", "dig up Loft")
	bob.refused("dig down Pit", "leave room for others")
	ada.do("seal", "unlink up")
	bob.refused("dig up Loft", "sealed")
	bob.do("east")
	bob.refused("link up mill", "sealed")
}

func TestFrontierFindsRoom(t *testing.T) {
	r := newRoom(t)
	admin, ada := r.join("root"), r.join("ada")
	admin.admin = true
	admin.do("frontier")
	for _, d := range script("n, ne, se, s, sw, w, nw, u, d, in, out") {
		admin.do("dig "+d+" Vault", d, "seal", "back")
	}
	ada.gets("frontier", "There is room to build here: north,")
	ada.do("dig north Hut")
}

func TestQuota(t *testing.T) {
	ada := newRoom(t).join("ada")
	for range 50 {
		ada.do("dig north Corridor", "north")
	}
	ada.refused("dig north Corridor", "quota is 50 places")
	ada.do("destroy here", "dig north Corridor")
}

func TestNobodyIsTrapped(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("close south")
	for _, verb := range script("home, go home, drop, look") {
		ada.refused("on "+verb+`: tell "No."`, "the game's own commands")
	}
	bob.refused("south", "shut")
	bob.do("home")
	bob.isIn("The Harbour Steps")
}

func TestDestroyingAPlaceMovesWhatIsInIt(t *testing.T) {
	ada, bob := inMill(t)
	cy := ada.join("cy")
	ada.do("dig up Loft", "up", "make sack", "spawn Mouse")
	bob.do("up", "make hat")
	cy.do("north", "up")
	cy.leave()
	ada.do("destroy here")
	bob.isIn("The Old Mill")
	bob.gets("look", "You see a sack and a hat.\nHere: Mouse and ada.\nExits: south to The Harbour Steps.")
	ada.join("cy").isIn("The Harbour Steps")
}

func TestRollbackUndoesAllThatOneBuilderDid(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("describe here Lovely.", "make vase", "dig up Loft", "friend bob")
	bob.do("describe here Rude.", "describe here Ruder.", "destroy vase", "destroy up", "dig east Den", "make litter")
	ada.do("rename here The Good Mill", "east")
	ada.leave()
	ada.restart()

	admin := ada.join("root")
	admin.admin = true
	admin.refused("rollback bo", "no player")
	admin.gets("rollback bob confirm", "4 works destroyed, and 4 of 4 changes")
	admin.gets("north", "The Good Mill\nLovely.\nYou see a vase.\nExits: south to The Harbour Steps, up to Loft.")
}

func TestRollbackTakesNothingUntilItIsConfirmed(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("describe here Lovely.", "make vase", "friend bob")
	ada.wait(30 * time.Hour)
	bob.do("describe here Rude.", "make litter")
	admin := ada.join("root")
	admin.admin = true

	before := ada.export()
	admin.gets("rollback 2d", "Back to when ada made")
	admin.gets("again", `type "rollback 2d confirm"`)
	admin.gets("rollback ada 2h", "no such building")
	admin.gets("rollback 2h", "That would destroy 1 work, and take back 1 change to others' works.\nBack to when bob ")
	admin.refused("rollback confirm", "no player")
	if ada.export() != before {
		t.Error("the world changed")
	}
	admin.gets("rollback 2h Confirm", "Rolled back 2h: 1 work destroyed, and 1 of 1 changes")
	ada.gets("look", "Lovely.\nYou see a vase.\n")
}

func TestDoorsReturnToHowTheyWereBuilt(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("dig up Loft", "close up", "on knock: open up")
	bob.do("knock", "up", "down")
	bob.wait(5 * time.Minute)
	bob.refused("up", "shut")
	ada.do("unbar up")
	bob.do("up")
}

func TestAPlayersRecordDoesNotGrowWithTheWorld(t *testing.T) {
	ada := newRoom(t).join("ada")
	ada.admin = true
	for i := range 400 {
		ada.do("dig north Corridor", "north", fmt.Sprint("on wave: set flag", i), "wave")
	}
	ada.do("south")
	if n := len(ada.last.Records); n != 1 || len(ada.last.Records[0].Value) > 5000 {
		t.Errorf("a step stored %d records, the first of %d bytes", n, len(ada.last.Records[0].Value))
	}
}

func TestABuilderInvitesAFriend(t *testing.T) {
	r := newRoom(t)
	ada, guest := r.join("ada"), r.join("guest1")
	ada.refused("invite guest1", "a place of yours")
	ada.do("frontier", "dig north Mill")
	ada.refused("describe here Dusty.", `"visit Mill"`)
	ada.do("north")
	guest.refused("visit ada", `"invite guest1"`)
	ada.refused("invite nobody", "no player")
	ada.do("invite Guest1")
	guest.hears(`ada invites you to Mill. Type "visit ada"`)
	guest.do("visit ada")
	guest.isIn("Mill")
	guest.do("home")
	guest.refused("visit ada", "has not invited you")

	ada.do("invite guest1", "destroy here")
	guest.refused("visit ada", "has not invited you")
}

func TestAThingsDetailsGoWithItsCopies(t *testing.T) {
	ada, bob := inMill(t)
	ada.do("make coin", "hide coin", "on wish: give coin", "detail king, head on coin: Stern.", "detail coat of arms: Faded.")
	ada.do("detail rim of coin: Milled.", "detail date on coin: Worn.", "detail tail on coin: A ship.")
	ada.refused("detail motto on coin: Latin.", "at most 4 details")
	bob.refused("examine king", "you see no")
	bob.gets("examine coat of arms", "Faded.")
	bob.do("wish", "home")
	bob.refused("detail king on coin: Silly.", "only its author")
	importRoom(t, bob.export()).join("bob").gets("examine head", "Stern.")
}

func TestBuildersWordsComeOutAsMeant(t *testing.T) {
	ada, _ := inMill(t)
	ada.do(script("make hourglass, make a unicorn, make one-eyed owl, make egg, make some sand")...)
	ada.gets("look", "an hourglass, a unicorn, a one-eyed owl, an egg and some sand.")
	for typed, want := range map[string]string{"as A brown egg.": "A brown egg.", `as "Brown."`: "Brown.", "as old as time": "as old as time"} {
		if got := ada.do("describe egg "+typed, "examine egg"); got != want {
			t.Errorf("an egg described %q is %q, want %q", typed, got, want)
		}
	}
}

func TestHelpAnswersForEveryVerb(t *testing.T) {
	ada := newRoom(t).join("ada")
	general := ada.do("help")
	for _, verb := range play.Verbs() {
		if got := ada.do("help " + verb); strings.Contains(got, general) || !strings.Contains(got, verb) {
			t.Errorf("the help for %s is %q", verb, got)
		}
	}
	for topic, want := range map[string]string{
		"x": `"x lamp"`, "get": `"take lamp"`, "pick up": `"take lamp"`, "N": `"go north"`, "containers": `"container chest"`,
		"bounce": "the rubber ball has been taught", "with typing": "Pronouns", "zork": `no help on "zork"`,
	} {
		ada.gets("help "+topic, want)
	}
}

func TestEachBuildingCommandHasItsOwnHelp(t *testing.T) {
	ada := newRoom(t).join("ada")
	for _, verb := range strings.Fields("dig link unlink seal unseal sweep frontier visit invite describe detail rename make fix " +
		"stock hide recall spawn roam lock close unbar undo destroy works friend unfriend rollback") {
		ada.gets("help build", verb)
		if got := ada.do("help " + verb); !strings.Contains(got, `"`+verb) || strings.Contains(got, "\n") {
			t.Errorf("the help for %s is %q", verb, got)
		}
	}
}
