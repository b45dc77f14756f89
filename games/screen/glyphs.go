package screen

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// standIns lists, for an ASCII character, the glyphs that it replaces.
var standIns = []struct {
	ascii  byte
	glyphs string
}{
	{'-', "─━┄┈╌–—"},
	{'=', "═"},
	{'|', "│┃║┆┊╎"},
	{'/', "╱▟▛"},
	{'\\', "╲▙▜"},
	{'#', "█▆▓▌▐■"},
	{'"', "▀▘▝“”"},
	{',', "▄▖▗"},
	{'_', "▂"},
	{':', "░▒"},
	{'@', "●"},
	{'O', "○"},
	{'0', "◉◎"},
	{'X', "◆"},
	{'x', "◇×✕✗"},
	{'*', "★✦•♦"},
	{'.', "·…"},
	{'<', "←◀◂‹«"},
	{'>', "→▶▸›»"},
	{'^', "↑▲▴"},
	{'v', "↓▼▾✓"},
	{'\'', "‘’"},
	{'K', "♔"}, {'Q', "♕"}, {'R', "♖"}, {'B', "♗"}, {'N', "♘"}, {'P', "♙"},
	{'k', "♚"}, {'q', "♛"}, {'r', "♜"}, {'b', "♝"}, {'n', "♞"}, {'p', "♟"},
}

// ASCII returns the character that stands for r on a terminal without UTF-8.
// It is '?' where there is no likeness.
func ASCII(r rune) byte {
	if ' ' <= r && r <= '~' {
		return byte(r)
	}
	for _, s := range standIns {
		if strings.ContainsRune(s.glyphs, r) {
			return s.ascii
		}
	}
	if '─' <= r && r <= '╿' { // The remaining corners and joints.
		return '+'
	}
	if base := norm.NFKD.String(string(r))[0]; ' ' <= base && base <= '~' {
		return base
	}
	return '?'
}
