package e2e

import (
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestTheWildsOnAScreenAndThroughTheAPI(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").screen("snake mode=wilds", "space boost", "or steer now")
	ada.Type(arcadetest.Up)
	ada.WaitFor("Length", " of 20", "ping ")

	bo := member(t, server, "bo").api()
	bo.Must("play snake mode=wilds speed=normal")
	room := bo.WaitRoom(inPhase("playing"))
	ada.WaitFor(room.Room)
	type wilds struct {
		Width   int
		Longest []struct{ Name string }
	}
	if v := arcadetest.Decode[wilds](t, room.View); v.Width <= 80 || len(v.Longest) == 0 {
		t.Errorf("the view is %s", room.View)
	}

	watcher := member(t, server, "cy").screen("watch "+room.Room, "other snakes")
	watcher.WaitFor("1st of 20")
}
