package page

import "slices"

// A Stack is the open pages. The first is where the player is: the welcome, the
// lobby, a room or a match. The player opens the others.
type Stack []Page

// Top returns the page that takes the keys.
func (s Stack) Top() Page { return s[len(s)-1] }

// IsOpen reports whether p is still among the pages.
func (s Stack) IsOpen(p Page) bool { return slices.Contains(s, p) }

// maxPages bounds the stack, which commands could otherwise grow for ever.
const maxPages = 6

// Open puts a page on top.
func (s *Stack) Open(p Page) {
	if len(*s) == maxPages {
		*s = slices.Delete(*s, 1, 2)
	}
	*s = append(*s, p)
}

// Close takes away a page that the player opened, if it is still there.
func (s *Stack) Close(p Page) {
	if i := slices.Index(*s, p); i > 0 {
		*s = slices.Delete(*s, i, i+1)
	}
}

// CloseAll takes away every page that the player opened.
func (s *Stack) CloseAll() { *s = slices.Delete(*s, 1, len(*s)) }
