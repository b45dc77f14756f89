package wire

import (
	"regexp"
	"strings"

	"ssharcade/games/screen"
	"ssharcade/games/text"
)

const (
	focusOn, focusOff = "\x1b[?1004h", "\x1b[?1004l"
	focusIn, focusOut = "\x1b[I", "\x1b[O"
	saveTitle         = "\x1b[22;2t"
	// A terminal that saves no titles is left with none, and not with a stale one.
	restoreTitle = "\x1b]2;\x1b\\\x1b[23;2t"
)

// A focusMsg says whether the terminal's window has the focus.
type focusMsg bool

// A Notifier begins the command with which a terminal shows a desktop
// notification. It is empty for a terminal that is in no window.
type Notifier string

var (
	windowlessTerm = regexp.MustCompile(`^(linux|cons|wsvt|sun|ansi|$)`)
	rxvtLikeTerm   = regexp.MustCompile(`^(rxvt|foot|vte|gnome|konsole)`)
)

// GuessNotifier returns the likely one for a TERM. A terminal ignores one that it does not know.
func GuessNotifier(term string) Notifier {
	switch term = strings.ToLower(strings.TrimSpace(term)); {
	case antiqueTerm.MatchString(term), windowlessTerm.MatchString(term):
		return ""
	case strings.Contains(term, "kitty"):
		return "\x1b]99;;"
	case rxvtLikeTerm.MatchString(term):
		return "\x1b]777;notify;Arcade;"
	}
	return "\x1b]9;Arcade: " // A digit after the 9 would make it another command.
}

// A caller shows each [Picture.Call] as the window's title and, if the window has
// said that it lost the focus, as a notification.
type caller struct {
	notifier  Notifier
	shown     string
	elsewhere bool
}

// enter returns what asks the terminal to report its focus.
func (c *caller) enter() string {
	if c.notifier == "" {
		return ""
	}
	return focusOn
}

// leave returns what undoes all that the terminal has been sent.
func (c *caller) leave() string {
	if c.notifier == "" {
		return ""
	}
	return string(c.advance(nil, Picture{})) + focusOff
}

// advance appends to buf what shows a picture's call, if that is news.
func (c *caller) advance(buf []byte, pic Picture) []byte {
	was := c.shown
	if c.shown = pic.Call; c.notifier == "" || pic.Call == was {
		return buf
	}
	if pic.Call == "" {
		return append(buf, restoreTitle...)
	}
	if was == "" {
		buf = append(buf, saveTitle...)
	}
	words := text.Clean(pic.Call)
	if pic.Look.ASCII {
		words = strings.Map(func(r rune) rune { return rune(screen.ASCII(r)) }, words)
	}
	if buf = append(buf, "\x1b]2;"+words+"\x1b\\"...); c.elsewhere {
		buf = append(buf, string(c.notifier)+words+"\x1b\\"...)
	}
	return buf
}
