package widget

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
)

// An Action is a function that owns regions. It is given the ID of the one clicked.
type Action func(id int)

// Clicked is part of [screen.Owner].
func (do Action) Clicked(id int) { do(id) }

// A Zone is a part of a page that holds controls. It is no target itself, but is
// told of a click or of the wheel anywhere in it, before they are.
type Zone struct {
	// Focus, if set, sends the keys that follow to this part of the page.
	Focus func()
	// Scroll, if set, takes the wheel: -1 for up and 1 for down.
	Scroll func(by int)
}

// Mark makes c the zone, and returns c.
func (z *Zone) Mark(c *screen.Canvas) *screen.Canvas {
	c.MarkAs(screen.Region{Owner: z})
	return c
}

// Clicked is part of [screen.Owner].
func (z *Zone) Clicked(int) {
	if z.Focus != nil {
		z.Focus()
	}
}

// Focusing marks c as a zone that calls focus, and returns c.
func Focusing(c *screen.Canvas, focus func()) *screen.Canvas { return (&Zone{Focus: focus}).Mark(c) }

// Scrolling marks c as a zone in which the wheel calls scroll.
func Scrolling(c *screen.Canvas, scroll func(by int)) { (&Zone{Scroll: scroll}).Mark(c) }

// Cover makes a click on c do nothing, whatever is beneath or beside it.
func Cover(c *screen.Canvas) { c.MarkAs(screen.Region{Owner: Action(func(int) {})}) }

// Pressing makes a click on the line the press of a key.
func (l Line) Pressing(key string) Line { return l.clicking(&screen.Region{Key: key}) }

// Copying makes a click on the line put text on the clipboard.
func (l Line) Copying(text string) Line { return l.clicking(&screen.Region{Copy: text}) }

func (l Line) clicking(r *screen.Region) Line {
	for i := range l {
		l[i].Click = r
	}
	return l
}

// Copyable wraps text that is meant to be pasted. A click on any row copies it all.
func Copyable(text string, style screen.Style, w int) []Line {
	var lines []Line
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, l := range Wrap(paragraph, style, w) {
			lines = append(lines, l.Copying(text))
		}
	}
	return lines
}

var namedKeys = map[string]rune{
	"←": tea.KeyLeft, "↑": tea.KeyUp, "↓": tea.KeyDown, "→": tea.KeyRight,
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "bksp": tea.KeyBackspace,
	"pgup": tea.KeyPgUp, "pgdn": tea.KeyPgDown, "home": tea.KeyHome, "end": tea.KeyEnd,
}

// KeyNamed returns the press of the key that a hint calls name, if that is one key.
func KeyNamed(name string) (tea.KeyPressMsg, bool) {
	if code, ok := namedKeys[name]; ok {
		return tea.KeyPressMsg{Code: code}, true
	}
	if name == "space" {
		return Typed(' '), true
	}
	letter, ctrl := strings.CutPrefix(name, "ctrl+")
	r, size := utf8.DecodeRuneInString(letter)
	key := Typed(r)
	if ctrl {
		key = tea.KeyPressMsg{Code: r, Mod: tea.ModCtrl}
	}
	return key, size > 0 && size == len(letter)
}

// hintLine returns a hint in which each key takes a click. Its words stand for the
// first key that is not an arrow, or else for the last arrow.
func hintLine(h screen.Hint) (l Line) {
	const arrows = "←↑↓→"
	var main *screen.Region
	for rest := h.Key; rest != ""; {
		end := strings.IndexAny(rest, "/ "+arrows)
		if end < 0 {
			end = len(rest)
		} else if end == 0 {
			_, end = utf8.DecodeRuneInString(rest)
		}
		span := Span{Text: rest[:end], Style: screen.KeyName}
		divides := span.Text == " " || span.Text == "/" && h.Key != "/"
		if _, ok := KeyNamed(span.Text); ok && !divides {
			if span.Click = (&screen.Region{Key: span.Text}); main == nil || strings.Contains(arrows, main.Key) {
				main = span.Click
			}
		}
		l, rest = append(l, span), rest[end:]
	}
	return append(l, Span{Text: " " + h.Does, Style: screen.Faint, Click: main})
}
