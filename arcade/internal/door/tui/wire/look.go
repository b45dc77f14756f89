package wire

import (
	"cmp"
	"regexp"
	"strings"

	"ssharcade/games/screen"
)

// Depth is how many colours a terminal shows.
type Depth int

// The depths.
const (
	Mono  Depth = iota // bold, underline and reverse only
	Basic              // 16 colours
	Full               // 256 colours
)

// A Look is what a terminal can show.
type Look struct {
	Depth Depth
	// ASCII replaces every other character with a likeness.
	ASCII bool
}

var (
	// antiqueTerm matches terminals with neither colour nor UTF-8.
	antiqueTerm = regexp.MustCompile(`^(vt\d+|dumb|unknown)\b`)
	monoTerm    = regexp.MustCompile(`-(m|mono)$`)
	fullTerm    = regexp.MustCompile(`256|direct|truecolor|24bit|kitty|ghostty|alacritty|wezterm|iterm|contour|putty|mintty|^(foot|rio|st)\b`)
)

// Guess returns the likely look of a client's terminal from its TERM and the
// variables that it sent, as NAME=value. Clients seldom send any, so a missing
// locale counts as UTF-8.
func Guess(term string, env []string) Look {
	get := func(name string) (value string) {
		for _, v := range env {
			if rest, ok := strings.CutPrefix(v, name+"="); ok {
				value = strings.ToLower(rest)
			}
		}
		return value
	}
	term = strings.ToLower(strings.TrimSpace(term))
	antique := antiqueTerm.MatchString(term)
	locale := cmp.Or(get("LC_ALL"), get("LC_CTYPE"), get("LANG"))

	look := Look{Depth: Basic, ASCII: antique || !isUTF8(locale)}
	switch {
	case antique, monoTerm.MatchString(term), get("NO_COLOR") != "":
		look.Depth = Mono
	case fullTerm.MatchString(term), fullTerm.MatchString(get("COLORTERM")):
		look.Depth = Full
	}
	return look
}

// isUTF8 judges a lower-case locale name, language_territory.charset@modifier.
// One that names no charset, such as en_IN, is most often UTF-8 today.
func isUTF8(locale string) bool {
	name, modifier, _ := strings.Cut(locale, "@")
	if _, charset, ok := strings.Cut(name, "."); ok {
		return charset == "utf-8" || charset == "utf8"
	}
	return name != "c" && name != "posix" && modifier != "euro"
}

// An ink is a palette index plus one, or zero for the terminal's own colour.
type ink uint16

// A pen is a style as one terminal shows it.
type pen struct {
	fg, bg ink
	attr   screen.Attr
}

// marksBlanks reports whether a space written with p can be seen.
func (p pen) marksBlanks() bool {
	return p.bg != 0 || p.attr&(screen.Underline|screen.Reverse) != 0
}

// A glyph is a cell as one terminal shows it. Glyphs that look alike are equal.
type glyph struct {
	r     rune
	marks [2]uint16
	pen   pen
	width uint8
}

var blank = glyph{r: ' ', width: 1}

// show returns c as it appears under l.
func (l Look) show(c screen.Cell) glyph {
	if c.Rune == 0 {
		return blank
	}
	g := glyph{r: c.Rune, marks: c.Marks, pen: l.pen(c.Style), width: c.Width}
	if l.ASCII {
		g = glyph{r: ' ', pen: g.pen, width: 1}
		if c.Rune != screen.Tail {
			g.r = rune(screen.ASCII(c.Rune))
		}
	}
	if g.r == ' ' && g.marks[0] == 0 && !g.pen.marksBlanks() {
		return blank
	}
	return g
}

func (l Look) pen(s screen.Style) pen {
	p := pen{fg: l.ink(s.Fg), bg: l.ink(s.Bg), attr: s.Attr &^ screen.Whole}
	switch {
	case l.Depth == Mono && s.Bg != 0 && s.Bg != screen.Black:
		p.attr |= screen.Reverse // The only background there is.
	case p.fg == p.bg && p.fg != 0 && s.Fg != s.Bg:
		// Two colours fell together, which would hide the text.
		if p.fg = l.ink(screen.Black); p.fg == p.bg {
			p.fg = l.ink(screen.White)
		}
	}
	return p
}

func (l Look) ink(c screen.Color) ink {
	switch {
	case c == 0 || l.Depth == Mono:
		return 0
	case l.Depth == Basic:
		return ink(c.Basic()) + 1
	}
	return ink(c) + 1
}
