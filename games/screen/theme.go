package screen

import "github.com/charmbracelet/x/ansi"

// A Color is an index into the 256-colour palette, except that zero is the
// terminal's own foreground or background. Indexes below 16 follow the player's
// terminal theme and take the fewest bytes to send.
type Color uint8

// The theme. The arcade never learns whether a background is dark or light, so
// its hues are mid-tones that read on both. Black and White are for text on a
// coloured background.
const (
	Black   Color = 16
	White   Color = 231
	Grey    Color = 244
	Red     Color = 160
	Orange  Color = 166
	Yellow  Color = 172
	Green   Color = 34
	Cyan    Color = 31
	Blue    Color = 33
	Violet  Color = 99
	Magenta Color = 163
	// Oak and Walnut are the grounds of a chequered board.
	Oak    Color = 137
	Walnut Color = 94
)

// Basic returns the index, from 0 to 15, that stands for c on a terminal with
// 16 colours. It has no meaning for the zero Color.
func (c Color) Basic() uint8 {
	switch c {
	case Black:
		return 0
	case Red:
		return 1
	case Green:
		return 2
	case Yellow, Orange, Oak:
		return 3
	case Magenta, Violet:
		return 5
	case Cyan:
		return 6
	case Grey, Walnut:
		return 8
	case Blue:
		return 12
	}
	return uint8(ansi.Convert16(ansi.IndexedColor(c)))
}

// Attr is a set of text attributes. They survive on terminals without colour.
type Attr uint8

// The attributes.
const (
	Bold Attr = 1 << iota
	Underline
	Reverse
	// Whole marks text on a shared layer that means nothing in part, such as a name.
	// A run of it is hidden while it touches either side of a [Camera] narrower than the layer.
	Whole
)

// A Style is how a cell looks. The zero Style is the terminal's own.
type Style struct {
	Fg, Bg Color
	Attr   Attr
}

// With returns s with more attributes.
func (s Style) With(a Attr) Style {
	s.Attr |= a
	return s
}

// The roles that text plays on every screen.
var (
	Plain    = Style{}
	Strong   = Style{Attr: Bold}
	Faint    = Style{Fg: Grey}
	Accent   = Style{Fg: Magenta, Attr: Bold}
	KeyName  = Style{Fg: Cyan, Attr: Bold}
	Good     = Style{Fg: Green, Attr: Bold}
	Warning  = Style{Fg: Yellow, Attr: Bold}
	Bad      = Style{Fg: Red, Attr: Bold}
	Selected = Style{Fg: Magenta, Attr: Bold | Reverse}
)
