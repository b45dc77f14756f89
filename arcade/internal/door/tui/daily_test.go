package tui

import (
	"testing"
)

func TestAGuestIsToldWhyTheirPuzzleDiffers(t *testing.T) {
	const why = "Guests get a different puzzle"
	w := newHall(t).visitAs("ada", "", "name ada")
	w.WaitFor(inLobby)
	w.press("d", why, "to keep a streak.", "(unranked)")
	w.press(enter, "Daily · ", "(unranked)", why)
}
