package ui

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

var arrows = map[string]image.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

func (t *table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	v := s.View.(*match.View)
	t.follow(v, s.Seat)
	t.remark = ""
	press, _ := msg.(tea.KeyPressMsg)
	key := press.String()
	switch {
	case t.typed.Value() != "":
		move, used = t.inputText(msg, key), true
	case t.onButtons:
		move, used = t.inputButtons(key, v, s.Seat)
	default:
		move, used = t.inputBoard(key, v, s.Seat)
	}
	// The arcade keeps its own keys, none of which begins a move.
	if _, pasted := msg.(tea.PasteMsg); !used && (pasted || press.Text != "" && !strings.ContainsAny(key, "t/?!")) {
		t.ask(nil)
		t.typed.Update(msg)
		return "", true
	}
	return t.send(move, v, s.Seat), used
}

// send returns what to tell the rules: a move out of turn is a premove. If a
// promotion lacks only its piece, that is asked for instead.
func (t *table) send(move string, v *match.View, me game.Seat) string {
	if strings.EqualFold(move, flipWord) {
		t.flip()
		return ""
	}
	parse, prefix := notation.Parse, ""
	if me != v.Mover() {
		parse, prefix = notation.ParsePremove, "premove "
	}
	_, err := parse(&v.Game.Position, move)
	if errors.Is(err, notation.ErrNotAMove) {
		return move
	}
	var several *notation.AmbiguousError
	if errors.As(err, &several) {
		first := several.Moves[0]
		if !slices.ContainsFunc(several.Moves, func(m board.Move) bool { return ends(m) != ends(first) }) {
			t.ask(promotion(first.From(), first.To()))
			return ""
		}
	}
	return prefix + move
}

func (t *table) inputText(msg tea.Msg, key string) (move string) {
	switch key {
	case "enter":
		move, t.hand = strings.TrimSpace(t.typed.Value()), 0
		t.typed.Set("")
	case "esc", "up", "down", "tab":
		t.typed.Set("")
	default:
		t.typed.Update(msg)
	}
	return move
}

func (t *table) inputBoard(key string, v *match.View, me game.Seat) (move string, used bool) {
	switch step, isArrow := arrows[key]; {
	case key == "tab", key == "down" && t.cursor.Y == 7 && t.hand == 0:
		t.onButtons, t.button = true, 0
	case key == flipKey:
		t.flip()
	case isArrow:
		if next := t.cursor.Add(step); next.In(image.Rect(0, 0, 8, 8)) {
			t.cursor = next
		}
		t.pointing = true
	case key == "enter", key == "space":
		t.pointing = true
		move = t.touch(v, me)
	case key != "esc" && key != "backspace":
		return "", false
	case t.hand != 0:
		t.hand = 0
	case v.Planned != 0:
		move = "cancel"
	default:
		return "", false
	}
	return move, true
}

// pointed returns the square under the cursor.
func (t *table) pointed(bottom board.Colour) board.Square {
	if bottom == board.Black {
		return board.At(7-t.cursor.X, t.cursor.Y)
	}
	return board.At(t.cursor.X, 7-t.cursor.Y)
}

// touch picks up the piece under the cursor, or moves the one in hand there. A
// move that cannot be made is passed on too: the rules give the reason.
func (t *table) touch(v *match.View, me game.Seat) (move string) {
	colour := v.ColourOf(me)
	sq, from := t.pointed(t.bottom(v, me)), t.hand.First()
	reaches := slices.ContainsFunc(t.moves, func(m board.Move) bool { return m.To() == sq })
	switch {
	case t.hand.Has(sq):
		t.hand = 0
	case t.hand != 0 && (reaches || !v.Game.Sides[colour].Has(sq)):
		move, t.hand = board.NewMove(from, sq, board.None).String(), 0
	case v.Game.Sides[colour].Has(sq):
		t.pickUp(sq.Set(), v, me)
	default:
		t.remark = fmt.Sprintf("Nothing of yours is on %s.", sq)
	}
	return move
}

// pickUp takes a piece in hand if it is still the player's, and finds its moves.
func (t *table) pickUp(square board.Set, v *match.View, me game.Seat) {
	if t.hand, t.moves = square&v.Game.Sides[v.ColourOf(me)], nil; t.hand == 0 {
		return
	}
	if me == v.Mover() {
		t.moves = v.Game.Legal()
	} else {
		t.moves = v.Game.Premoves()
	}
	t.moves = slices.DeleteFunc(t.moves, func(m board.Move) bool { return !t.hand.Has(m.From()) })
}

func (t *table) Hints(s screen.Scene) []screen.Hint {
	v := s.View.(*match.View)
	switch {
	case s.Seat == game.Watcher || v.Over():
		return nil
	case t.typed.Value() != "":
		return []screen.Hint{{Key: "enter", Does: "play it"}, {Key: "↑", Does: "clear"}}
	case t.onButtons:
		return []screen.Hint{{Key: "←→", Does: "choose"}, {Key: "enter", Does: "do it"}, {Key: "↑", Does: "board"}}
	}
	hints := []screen.Hint{{Key: "←↑↓→ enter", Does: "move"}, {Key: "e4", Does: "or type"}, {Key: "tab", Does: "more"}}
	if v.Asks(s.Seat) { // It goes first, so that the narrowest window shows it.
		hints = append([]screen.Hint{{Key: "tab", Does: "answer"}}, hints[:2]...)
	}
	return append(hints, screen.Hint{Key: "t", Does: "chat"}, screen.Hint{Key: "?", Does: "rules"}, flipHint)
}
