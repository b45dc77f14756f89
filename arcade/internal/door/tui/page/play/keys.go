package play

import (
	"regexp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// offer gives input to the table as the player's keyboard means it, so that no
// game has to know any keyboard but the US one.
func (p *Match) offer(ui *page.Context, in widget.Input, scene screen.Scene) (move string, used bool) {
	typed, pressed := in.Msg.(tea.KeyPressMsg)
	if !pressed || p.table.Layout(scene).Prompt {
		return p.table.Input(in.Msg, scene)
	}
	key := widget.Control(typed)
	if i := strings.Index(azertyRow, key.Text); len(key.Text) == 1 && i > 0 && takesDigits(p.table.Hints(scene)) {
		key = widget.Typed('0' + rune(i))
	} else if key.Text == "'" { // The w of the older Hebrew layout.
		key = widget.Typed('w')
	}

	// A turn-based game may have a use of its own for a steering letter.
	arrow, steers := steer(ui.Now.Me.Settings.Steer, in.Key)
	if !steers || !ui.Now.Room.Plan.RealTime {
		if move, used = p.table.Input(key, scene); used || !steers {
			return move, used
		}
	}
	return p.table.Input(arrow, scene)
}

// azertyRow holds, at each digit's offset, the ASCII that its key types
// unshifted on a French keyboard. [widget.Control] knows the others.
const azertyRow = ` & "'(- _`

var digitRange = regexp.MustCompile(`\d-\d`)

// takesDigits reports whether hints offer a range of digits, such as 1-7.
func takesDigits(hints []screen.Hint) bool {
	return slices.ContainsFunc(hints, func(h screen.Hint) bool { return digitRange.MatchString(h.Key) })
}

// steer returns the arrow that key stands for, given the four steering keys.
func steer(keys, key string) (arrow tea.KeyPressMsg, ok bool) {
	i := strings.Index(keys, key)
	if len(key) != 1 || i < 0 {
		return arrow, false
	}
	return tea.KeyPressMsg{Code: []rune{tea.KeyUp, tea.KeyLeft, tea.KeyDown, tea.KeyRight}[i]}, true
}
