package tui

import (
	"testing"
)

func TestChatIsBesideALargeBoardThatTakesTypedMoves(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	a := h.app("ada", "create chess den")
	bo := h.script("bo", "join den")
	press(a, "y s")
	bo.run("say one", "say two")
	expect(t, a, 200, 55, "│ Chat", "│ bo: one", "│ bo: two")
}
