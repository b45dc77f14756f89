package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/guess"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A codeTable is one viewer's screen of a round of codes.
type codeTable struct {
	// typed is the guess so far.
	typed string
	// cursor is the digit that Enter adds to it, once the arrows have been used.
	cursor   int
	pointing bool
	// remark answers the last key.
	remark string
}

const confirmExit = "Press e again to give up today's try."

func (t *codeTable) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	v := s.View.(*guess.CodeView)
	if !v.Playing(s.Seat) {
		return "", false
	}
	switch msg := msg.(type) {
	case tea.PasteMsg:
		t.typed, t.remark = "", ""
		return text.Clean(msg.Content), true
	case tea.KeyPressMsg:
		return t.press(msg, v.Players[s.Seat])
	}
	return "", false
}

func (t *codeTable) press(key tea.KeyPressMsg, me guess.Player) (move string, used bool) {
	const digits = guess.Highest + 1
	asked, typed := t.remark == confirmExit, strings.ToLower(text.Digits(key.Text))
	t.remark = ""
	switch enter := key.Code == tea.KeyEnter || key.Code == tea.KeyKpEnter; {
	case enter && len(t.typed) == guess.CodeLength:
		move, t.typed = t.typed, ""
	case enter && t.pointing:
		t.add(digit(t.cursor))
	case enter:
		t.remark = "A guess is four different digits."
	case key.Code == tea.KeyLeft:
		t.cursor, t.pointing = (t.cursor+digits-1)%digits, true
	case key.Code == tea.KeyRight && t.pointing:
		t.cursor = (t.cursor + 1) % digits
	case key.Code == tea.KeyRight:
		t.pointing = true
	case key.Code == tea.KeyBackspace || key.Code == tea.KeyUp || key.String() == "ctrl+h":
		t.typed = t.typed[:max(len(t.typed)-1, 0)]
	case len(typed) == 1 && "0" <= typed && typed <= "9":
		t.pointing = false
		t.add(typed)
	case typed == "e" && me.DeadlineMillis == 0 && !asked: // The key is next to the digits, and there is no second try.
		t.remark = confirmExit
	case typed == "e":
		move = typed
	default:
		return "", false
	}
	return move, true
}

func (t *codeTable) add(digit string) {
	switch {
	case len(t.typed) == guess.CodeLength:
		t.remark = "That is four: press Enter to guess."
	case strings.Contains(t.typed, digit):
		t.remark = "You have " + digit + " already: all four differ."
	default:
		t.typed += digit
	}
}

func (t *codeTable) Hints(s screen.Scene) []screen.Hint {
	erase, exit := screen.Hint{Key: "bksp", Does: "erase"}, screen.Hint{Key: "e", Does: "exit round"}
	switch {
	case !s.View.(*guess.CodeView).Playing(s.Seat):
		return nil
	case len(t.typed) == guess.CodeLength:
		return []screen.Hint{{Key: "enter", Does: "guess"}, erase, exit}
	case t.pointing:
		return []screen.Hint{{Key: "←→", Does: "choose"}, {Key: "enter", Does: "add"}, erase, exit}
	}
	return []screen.Hint{{Key: "0-9/←→", Does: "digit"}, erase, exit}
}
