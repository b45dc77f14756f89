package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ssharcade/games/adventure"
	"ssharcade/games/screen"
)

// A link is a name on the screen and the command that a click on it gives.
type link struct {
	name, command string
	// again, if set, is what a second click does, as it cannot be done by a slip.
	again string
}

// links are those of one view. Each one's region is its index.
type links []link

func linksOf(v *adventure.View) (all links) {
	for _, e := range v.Exits {
		all = append(all, link{name: e.Direction, command: "go " + e.Direction})
	}
	for _, name := range v.Characters {
		all = append(all, link{name: name, command: "talk to " + name})
	}
	for _, name := range v.Things {
		all = append(all, link{name, "examine " + name, "take " + name})
	}
	for _, name := range v.Inventory {
		all = append(all, link{name, "examine " + name, "drop " + name})
	}
	return all
}

// mark marks the names in a row of text that is drawn at the top left of c. A name
// that is broken over two rows is known by its last word.
func (all links) mark(c *screen.Canvas, row string) {
	for _, whole := range [...]bool{false, true} { // Whole names cover the words.
		for id, l := range all {
			name := l.name
			if !whole {
				name = name[strings.LastIndexByte(name, ' ')+1:]
			}
			if at := indexWords(row, name); at >= 0 {
				c.Sub(screen.Width(row[:at]), 0, screen.Width(name), 1).Mark(id)
			}
		}
	}
}

// indexWords is strings.Index for whole words, so that "north" is not found in "northeast".
func indexWords(s, words string) int {
	for from := 0; words != ""; {
		i := strings.Index(s[from:], words)
		if i < 0 {
			break
		}
		start := from + i
		from = start + len(words)
		before, _ := utf8.DecodeLastRuneInString(s[:start])
		if after, _ := utf8.DecodeRuneInString(s[from:]); !unicode.IsLetter(before) && !unicode.IsLetter(after) {
			return start
		}
	}
	return -1
}

// Point gives the command of a name that is clicked, and scrolls by the wheel.
func (t *table) Point(p screen.Pointer, _ screen.Scene) (move string, used bool) {
	const wheelRows = 3
	switch p.Action {
	case screen.WheelUp:
		t.text.scroll(wheelRows)
	case screen.WheelDown:
		t.text.scroll(-wheelRows)
	case screen.Press:
		l := t.links[p.Region]
		t.text.scroll(-t.text.offset)
		if l.again != "" && t.prompt.offer == againOffer+l.again {
			t.prompt.offer = ""
			return l.again, true
		}
		if t.prompt.offer = ""; l.again != "" {
			t.prompt.offer = againOffer + l.again
		}
		return l.command, true
	case screen.Drag, screen.Release:
		return "", false
	}
	return "", true
}

const againOffer = "click again to "
