package e2e

import (
	"testing"

	"ssharcade/arcade/internal/arcadetest/chromium"
)

func TestThePlayMenuByTouch(t *testing.T) {
	t.Parallel()
	_, site := startSite(t)
	tab := comeIn(t, chromium.Phone, site)
	tab.Type("\r")
	tab.WaitFor("The computer")
	tab.Tap("Wilds")
	tab.WaitGone("Speed")
	tab.Tap("Rush")
	tab.Tap("medium")
	tab.WaitFor("hard", "90 seconds")
	photograph(t, tab, "play")
	tab.Tap("A friend")
	tab.WaitFor("Room name", "rush")
	photograph(t, tab, "play-friend")
	tab.Tap("cancel")
	tab.WaitGone("Room name")
	tab.Tap("The computer")
	tab.WaitFor("Rush", "to start")
	photograph(t, tab, "play-first")
}
