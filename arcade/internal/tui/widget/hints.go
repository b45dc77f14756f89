package widget

import (
	"slices"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"

	"ssharcade/games/screen"
)

const hintGap = "  "

var hintView = help.Model{ShortSeparator: hintGap, Styles: help.Styles{ShortKey: gloss(screen.KeyName), ShortDesc: gloss(screen.Faint)}}

// Hints is a row of key hints. Bubbles renders it, only when the hints or the
// width change. The zero Hints is ready to use.
type Hints struct {
	hints []screen.Hint
	width int
	row   Strip
}

// Draw centres as many hints as fit on an empty row y of c.
func (h *Hints) Draw(c *screen.Canvas, y int, hints []screen.Hint) {
	if w, _ := c.Size(); w != h.width || !slices.Equal(hints, h.hints) {
		h.hints, h.width = append(h.hints[:0], hints...), w
		text := paint(hintView.ShortHelpView(fitting(hints, w)))
		used, _ := text.Size()
		h.row = NewStrip(w, func(row *screen.Canvas) { row.Paste(max(0, (w-used)/2), 0, text) })
	}
	h.row.Draw(c, 0, y)
}

// fitting returns the hints that fit in w columns. Bubbles would drop the last
// first, but that one is the way to help or the way back, so it is always kept.
func fitting(hints []screen.Hint, w int) (kept []key.Binding) {
	width := func(h screen.Hint) int { return screen.Width(h.Key) + 1 + screen.Width(h.Does) }
	for i, h := range hints {
		if last := len(hints) - 1; i == last || width(h)+len(hintGap)+width(hints[last]) <= w {
			kept = append(kept, key.NewBinding(key.WithKeys(h.Key), key.WithHelp(h.Key, h.Does)))
			w -= width(h) + len(hintGap)
		}
	}
	return kept
}
