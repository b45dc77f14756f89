package tui

import (
	"slices"
	"testing"

	"ssharcade/arcade/internal/update"
)

func TestOneKeyLeadsFromAMoveToTheNextGame(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	h.script("ada", "create connect4 first days=1", "create connect4 second days=3", "quit")
	bo, cy := h.script("bo", "join first"), h.script("cy", "join second", "do 1")

	ada := h.lobby("ada")
	ada.WaitFor("2 games wait for your move")
	ada.press("y", "YOUR GAMES", "against bo", "against cy", "3 days left", "1  2  3  4  5  6  7")
	ada.press(enter, "first", "24 hours left")
	ada.press("4", "next game (1)")
	ada.press(tab, "second", "3 days left")
	ada.press("5", "tab your games")
	cy.run("do 5", "leave")
	ada.WaitFor("Your turn", "cy is away")
	ada.press(esc, "The match goes on while you are away")
	ada.press(enter, inLobby, "1 game waits for your move")
	ada.press("y", "bo to move")
	bo.run("forfeit first")
	ada.WaitGone("against bo")
}

func TestChessKeepsTabUntilThePlayerHasMoved(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	h.script("ada", "create chess den days=2 colour=white", "quit")
	h.script("bo", "join den", "quit")
	ada := h.visit("ada", "join den")
	ada.WaitFor("tab more", "2 days left")
	ada.press(tab, "enter do it")
	ada.press(up+"e4"+enter, "tab your games", "e4 or type")
	ada.WaitGone("tab more")
	ada.press(tab, "YOUR GAMES")
}

func TestOffersAreMadeAndAnsweredByArrowsAndEnter(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	h.script("bo", "quit")
	ada := h.lobby("ada")
	ada.press("y", "start a match over days")
	ada.press(enter, "Opponent", "Rated")
	ada.WaitGone("First-to")
	ada.press("nobody"+enter, "no player called")
	ada.press(clearField+"bo"+enter, "challenge to bo")

	bo := h.visit("bo", "matches")
	bo.WaitFor("challenge from ada")
	bo.press(enter, "A challenge!", "3 days a move")
	bo.press(enter, "ada is away")
	ada.WaitFor("against bo", "your turn")
}

func TestFooterDropsACallThatHasEnded(t *testing.T) {
	call, news := update.Line{Seq: 1, Text: "bo is waiting", Room: "den"}, update.Line{Seq: 2, Text: "news"}
	var f footer
	f.collect([]update.Line{call, news})
	f.collect([]update.Line{news})
	if !slices.Equal(f.notices, []update.Line{news}) {
		t.Errorf("the footer has %+v", f.notices)
	}
}
