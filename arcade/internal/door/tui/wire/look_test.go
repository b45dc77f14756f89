package wire

import (
	"strings"
	"testing"

	"ssharcade/games/screen"
)

func TestGuess(t *testing.T) {
	t.Setenv("NO_COLOR", "1") // The server's own environment counts for nothing.
	t.Setenv("LANG", "C")
	for client, want := range map[string]Look{
		"xterm-256color":                        {Full, false},
		"tmux-256color":                         {Full, false},
		"XTERM-KITTY":                           {Full, false},
		"foot":                                  {Full, false},
		"xterm":                                 {Basic, false},
		"linux":                                 {Basic, false},
		"screen":                                {Basic, false},
		"":                                      {Basic, false},
		"vt100":                                 {Mono, true},
		"vt220-8bit LANG=en_US.UTF-8":           {Mono, true},
		"dumb COLORTERM=truecolor":              {Mono, true},
		"vte-256color":                          {Full, false},
		"xterm-mono":                            {Mono, false},
		"xterm COLORTERM=truecolor":             {Full, false},
		"xterm-256color NO_COLOR=1":             {Mono, false},
		"xterm-256color NO_COLOR=":              {Full, false},
		"xterm LANG=C":                          {Basic, true},
		"xterm LANG=POSIX":                      {Basic, true},
		"xterm LANG=C.utf8":                     {Basic, false},
		"xterm LANG=de_DE.ISO-8859-1":           {Basic, true},
		"xterm LANG=de_DE@euro":                 {Basic, true},
		"xterm LANG=sr_RS.UTF-8@latin":          {Basic, false},
		"xterm LANG=C LC_CTYPE=UTF-8":           {Basic, false},
		"xterm LC_ALL=C LC_CTYPE=en_GB.UTF-8":   {Basic, true},
		"xterm LC_ALL= LANG=en_GB.UTF-8 LC_X=C": {Basic, false},
	} {
		words := strings.Split(client, " ")
		if got := Guess(words[0], words[1:]); got != want {
			t.Errorf("%q: got %+v, want %+v", client, got, want)
		}
	}
}

func TestStylesUnderEachDepth(t *testing.T) {
	for _, test := range []struct {
		depth Depth
		style screen.Style
		want  string
	}{
		{Full, screen.Style{Fg: screen.Red, Bg: screen.Black}, "\x1b[38;5;160;48;5;16m"},
		{Full, screen.Style{Fg: 2, Bg: 12}, "\x1b[32;104m"},
		{Basic, screen.Style{Fg: screen.Black, Bg: screen.Red}, "\x1b[30;41m"},
		{Basic, screen.Style{Fg: screen.Yellow, Bg: screen.Orange}, "\x1b[30;43m"},
		{Mono, screen.Good, "\x1b[1m"},
		{Mono, screen.Style{Fg: screen.White, Bg: screen.Blue}, "\x1b[7m"},
		{Mono, screen.Style{Fg: screen.White, Bg: screen.Black}, ""},
	} {
		var e encoder
		if e.setPen(Look{Depth: test.depth}.pen(test.style)); string(e.buf) != test.want {
			t.Errorf("%+v at depth %d: got %q, want %q", test.style, test.depth, e.buf, test.want)
		}
	}
}
