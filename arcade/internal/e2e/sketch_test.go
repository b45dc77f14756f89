package e2e

import (
	"fmt"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

// openStudio seats guests at Sketch, and returns their screens once the drawer, who
// comes first, has chosen a word. The room's owner is p0.
func openStudio(t arcadetest.T, server *arcadetest.Server, players int) (screens []*arcadetest.Screen, owner *arcadetest.Screen) {
	command := fmt.Sprintf("create sketch studio players=%d", players)
	for i := range players {
		s := arcadetest.Dial(t, server.Addr, fmt.Sprint("p", i), nil).Screen(command)
		s.WaitFor("studio")
		screens, command = append(screens, s), "join studio"
	}
	owner = screens[0]
	for i, s := range screens {
		s.WaitFor("1/", " draw")
		if strings.Contains(s.String(), "Choose a word") {
			screens[0], screens[i] = s, screens[0]
		}
	}
	screens[0].WaitUntil("the palette", func(screen string) bool {
		screens[0].Type("1") // The first keys of a match may be swallowed.
		return strings.Contains(screen, "undo")
	})
	return screens, owner
}

func halfBlocks(screen string) int {
	return strings.Count(screen, "▀") + strings.Count(screen, "▄")
}

func TestASketchIsSeenByAllUntilItIsWiped(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	screens, owner := openStudio(t, server, 3)
	screens[0].Drag(10, 6, 39, 6)
	for _, s := range screens {
		s.WaitUntil("the line", func(screen string) bool { return halfBlocks(screen) == 30 })
	}
	screens[1].Type("zzz", arcadetest.Enter)
	screens[2].WaitFor(": zzz")

	watcher := member(t, server, "ada").api()
	mustRefuse(t, watcher, "skip studio", "admins")
	watcher.Must("watch studio")
	mustRefuse(t, watcher, "skip", "owner")
	root.api().Must("skip studio")
	server.WaitLog("skip")
	screens[1].WaitUntil("blank paper", func(screen string) bool { return strings.Contains(screen, "wiped") && halfBlocks(screen) == 0 })

	owner.WaitFor("2/3")
	owner.Type("/", "skip", arcadetest.Enter)
	screens[2].WaitFor("2/3", "wiped")
}

func TestAnAdminWipesAFinishedSketch(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	ada, admin := member(t, server, "ada").api(), root.api()
	ada.Must("create sketch studio players=2 rounds=1")
	bo := member(t, server, "bo").api("join studio")
	drawer, guesser := ada, bo
	room := ada.WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "playing" })
	if arcadetest.Decode[struct{ Drawer string }](t, room.View).Drawer == "bo" {
		drawer, guesser = bo, ada
	}
	drawer.Must("do 1")
	drawer.Must("do fill red 1,1")
	guesser.Must("leave")
	match := fmt.Sprint(arcadetest.Decode[struct{ Match int }](t, drawer.WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "over" }).Raw).Match)

	mustRefuse(t, guesser, "wipe "+match, "admins")
	guesser.Must("replay " + match)
	guesser.Must("watch studio")
	admin.Must("wipe " + match)
	server.WaitLog("wipe")
	eventually(t, func() error {
		if rooms := string(admin.Must("rooms")); strings.Contains(rooms, "studio") {
			return fmt.Errorf("the gallery is still on show in %s", rooms)
		}
		return nil
	})
	mustRefuse(t, guesser, "replay "+match, "no longer kept")
	mustRefuse(t, admin, "wipe "+match, "no replay")
}
