package e2e

import (
	"strings"
	"testing"
)

func TestChatOverDaysIsKeptAndPassedOn(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	ada, bo := member(t, server, "ada"), member(t, server, "bo")
	ada.run("create connect4 den days=1")
	bo.run("join den")
	ada.api("join den", "say back on Monday")
	guest(t, server, "cy").api("watch den", "say play the middle")
	server.Kill()
	server.Restart()

	ada.run("name eve")
	if got := bo.run("inbox"); !strings.Contains(got, "eve said in den: back on Monday") || strings.Contains(got, "middle") {
		t.Errorf("bo's inbox is %q", got)
	}
	screen := bo.screen("join den", "back on Monday")
	speaker := ada.api("join den", "say there you are")
	screen.WaitFor("there you are")
	if got := bo.run("inbox"); strings.Contains(got, "there you are") {
		t.Errorf("bo was in the room, and yet the inbox is %q", got)
	}
	slash(screen, "leave", inLobby)

	bo.run("ignore eve")
	speaker.Must("say ignored words")
	slash(screen, "join den", inConnect4)
	if got := bo.run("inbox") + screen.String(); strings.Contains(got, "ignored words") {
		t.Errorf("bo ignores eve, and sees %s", got)
	}
	bo.run("unignore eve")
	slash(screen, "leave", inLobby)

	root.run("mute eve")
	if _, err := speaker.Do("say muted words"); err == nil || !strings.Contains(bo.run("inbox"), "Monday") || strings.Contains(bo.run("inbox"), "muted words") {
		t.Errorf("a muted player's say gave %v, and bo's inbox is %q", err, bo.run("inbox"))
	}

	ada.run("delete eve")
	if got := bo.run("inbox"); strings.Contains(got, "Monday") {
		t.Errorf("eve is deleted, and bo's inbox is %q", got)
	}
}
