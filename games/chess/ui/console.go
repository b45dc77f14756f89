package ui

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A button makes a move or, if it has none, closes the question that it answers.
type button struct{ label, move string }

// A question must be answered before anything else is done.
type question struct {
	text    string
	answers []button
}

var resignation = &question{"Resign this game?", []button{{"Play on", ""}, {"Resign", "resign"}}}

// promotion asks what the pawn that makes a move becomes.
func promotion(from, to board.Square) *question {
	q := &question{text: "Promote to which piece?"}
	for kind := board.Queen; kind > board.Pawn; kind-- {
		q.answers = append(q.answers, button{kind.String(), board.NewMove(from, to, kind).String()})
	}
	return q
}

// buttons returns the row of buttons under the board.
func (t *table) buttons(v *match.View, me game.Seat) []button {
	resign := button{"Resign", "resign"}
	switch {
	case t.question != nil:
		return t.question.answers
	case t.studying:
		return []button{{"Flip the board", flipWord}}
	case v.Asks(me):
		of := string(v.Offer.Of)
		return []button{{"Decline", "decline " + of}, {"Accept", "accept " + of}, resign}
	case v.MateIn > 0:
		return []button{resign}
	case v.Casual:
		return []button{{"Offer draw", string(match.Draw)}, {"Take back", string(match.Takeback)}, resign}
	}
	return []button{{"Offer draw", string(match.Draw)}, resign}
}

// drawConsole draws the rows under the board: a status or what is being typed,
// and then the buttons.
func (t *table) drawConsole(c *screen.Canvas, s screen.Scene) {
	v, me := s.View.(*match.View), s.Seat
	w, _ := c.Size()
	playing := me != game.Watcher && !v.Over() && !s.Preview && !s.Earlier
	status, style := t.status(v, me)
	if s.Earlier {
		status, style = "An earlier position.", screen.Warning
	}
	if l, _ := lookFor(s); v.Over() && l.narrow() {
		w = screen.ResultWidth // None of the summary sticks out beside the result.
	}
	lines := screen.Wrap(status, w)
	if playing && t.typed.Value() != "" {
		x := c.Text(0, 0, "› ", screen.Accent)
		t.typed.Draw(c.Sub(x, 0, w-x, 1), screen.Strong)
		lines = nil
	}
	for y, line := range lines[:min(len(lines), consoleRows)] {
		c.Text(0, y, line, style)
	}
	if !playing || len(lines) > 1 {
		return
	}
	x := 0
	for i, b := range t.buttons(v, me) {
		c.Sub(x, 1, screen.Width(b.label)+2, 1).Mark(firstButton + i)
		switch {
		case t.onButtons && i == t.button:
			x = c.Text(x, 1, "["+b.label+"]", screen.Selected)
		case t.onButtons || v.Asks(me):
			x = c.Text(x, 1, " "+b.label+" ", screen.Strong)
		default:
			x = c.Text(x, 1, " "+b.label+" ", screen.Faint)
		}
		x++
	}
}

// status says what matters most to the viewer just now.
func (t *table) status(v *match.View, me game.Seat) (string, screen.Style) {
	offers := map[match.Proposal]string{match.Draw: " offers a draw.", match.Takeback: " asks to take back."}
	check := ""
	if v.Check {
		check = "Check! "
	}
	switch {
	case v.Over():
		return v.Summary() + ".", screen.Strong
	case t.question != nil:
		return t.question.text, screen.Warning
	case t.remark != "":
		return t.remark, screen.Bad
	case v.Offer != nil && v.Offer.Seat == me:
		return fmt.Sprintf("You have proposed a %s.", v.Offer.Of), screen.Warning
	case v.Offer != nil:
		return v.Offer.By + offers[v.Offer.Of], screen.Warning
	case v.Planned != 0:
		return "Premove " + notation.Squares(v.Planned) + ". Esc cancels it.", screen.Style{Fg: screen.Violet, Attr: screen.Bold}
	case v.MateIn > 0:
		return fmt.Sprintf("%sMate as %s: %s left.", check, v.Game.Turn, text.Count(v.MovesLeft(), "move")), screen.Good
	case me == v.Mover():
		return check + "Your turn.", screen.Good
	}
	return check + v.Turn + " to move.", screen.Plain
}

// inputButtons takes a key while the buttons have the focus.
func (t *table) inputButtons(key string, v *match.View, me game.Seat) (move string, used bool) {
	buttons := t.buttons(v, me)
	switch key {
	case "left", "shift+tab":
		t.button = max(t.button-1, 0)
	case "right":
		t.button = min(t.button+1, len(buttons)-1)
	case "tab":
		t.button = (t.button + 1) % len(buttons)
	case "up", "esc", "backspace":
		t.ask(nil)
	case "down":
	case "enter", "space":
		return t.press(buttons[t.button]), true
	default:
		if t.question == nil {
			return "", false
		}
		key = strings.ToLower(key)
		// A promotion is also chosen by its letter, and resigning by y or n.
		i := slices.IndexFunc(buttons, func(b button) bool { return len(b.move) == len("a7a8q") && b.move[4:] == key })
		if t.question == resignation {
			i = slices.Index([]string{"n", "y"}, key)
		}
		if i >= 0 {
			move = t.press(buttons[i])
		}
	}
	return move, true
}

func (t *table) press(b button) (move string) {
	if b.move == "resign" && t.question == nil {
		t.ask(resignation)
		return ""
	}
	t.ask(nil)
	return b.move
}

// ask puts a question or, given nil, returns to the board.
func (t *table) ask(q *question) { t.question, t.onButtons, t.button = q, q != nil, 0 }
