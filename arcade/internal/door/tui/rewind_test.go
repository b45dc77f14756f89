package tui

import "testing"

func TestALiveMatchCanBeSteppedThrough(t *testing.T) {
	ada, bo := newHall(t).duel()
	ada.Type("4")
	ada.WaitGone("Your turn")
	bo.run("do 1")
	ada.WaitFor("Your turn", "4 1")
	ada.press("<", "An earlier position", "move 1 of 2")
	ada.WaitGone("4 1")
	ada.press("<<", "move 0 of 2")
	ada.press("7", "Your turn", "4 1") // It only returns.
	ada.press("5", "4 1 5")
	ada.press("<", "move 2 of 3")
	bo.run("do 2")
	ada.WaitFor("Your turn", "4 1 5 2")
}

func TestAnEarlierPositionCanBeFlipped(t *testing.T) {
	h := newHall(t)
	bo, ada := h.script("bo", "name bo"), h.lobby("ada")
	bo.run("challenge ada chess side=white")
	ada.command("accept bo", "h    g    f")
	bo.run("do e4")
	ada.WaitFor("1. e4")
	ada.press("<", "move 0 of 1")
	ada.press("z", "a    b    c", "move 0 of 1")
}
