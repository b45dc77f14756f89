package wire

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"ssharcade/games/text"
)

// The longest control sequence and control string, in bytes, that are waited for.
const maxSequence, maxString = 256, 4096

// tokenLen returns the length of the character or escape sequence that b starts
// with, or 0 if more of it is to come. A sequence that is broken or too long
// ends where that shows. An escape byte that starts none is a token by itself.
func tokenLen(b []byte) int {
	switch {
	case b[0] != ansi.ESC:
		if !utf8.FullRune(b) {
			return 0
		}
		_, n := utf8.DecodeRune(b)
		return n
	case len(b) == 1:
		return 0
	case b[1] == '[':
		return csiLen(b)
	case b[1] == 'O':
		return sequenceLen(b, '0', '9')
	case b[1] == ']':
		return stringLen(b, "0123456789lL")
	case b[1] == 'P':
		return stringLen(b, "0123456789>!$+=")
	case b[1] == '_':
		return stringLen(b, "G")
	}
	return 1
}

func csiLen(b []byte) int {
	fixed := func(n int) int {
		if len(b) < n {
			return 0
		}
		return n
	}
	switch afterDigits := bytes.TrimLeft(b[2:], "0123456789"); {
	case len(b) == 2:
		return 0
	case b[2] == '[': // A function key of the Linux console.
		return fixed(4)
	case b[2] == 'M': // A mouse report in the oldest form.
		return fixed(6)
	case len(afterDigits) > 0 && afterDigits[0] == '$': // A shifted key of rxvt.
		return len(b) - len(afterDigits) + 1
	}
	return sequenceLen(b, ' ', '?')
}

// sequenceLen measures a sequence whose parameter bytes lie from lo to hi.
func sequenceLen(b []byte, lo, hi byte) int {
	for i := 2; i < len(b); i++ {
		switch c := b[i]; {
		case c < ' ' || c > '~' || i == maxSequence:
			return i
		case c < lo || c > hi:
			return i + 1
		}
	}
	return 0
}

// stringLen measures a control string. Terminals start theirs with one of the
// bytes in first; any other shows that the player typed Alt and a key.
func stringLen(b []byte, first string) int {
	if len(b) > 2 && strings.IndexByte(first, b[2]) < 0 {
		return 1
	}
	for i := 3; i < len(b); i++ {
		switch c := b[i]; {
		case c == ansi.BEL:
			return i + 1
		case c == ansi.ESC && i+1 == len(b):
			return 0
		case c == ansi.ESC && b[i+1] == '\\':
			return i + 2
		case c < ' ' || i == maxString:
			return i
		}
	}
	return 0
}

// keyOf returns the key that a token stands for. Reports, replies and invisible
// characters stand for none.
func keyOf(token []byte) (tea.KeyPressMsg, bool) {
	switch s := string(token); {
	case s == "\n", s == "\x1bOM":
		return tea.KeyPressMsg{Code: tea.KeyEnter}, true
	case s == "\b":
		return tea.KeyPressMsg{Code: tea.KeyBackspace}, true
	case s[0] >= utf8.RuneSelf:
		r, _ := utf8.DecodeRuneInString(s)
		return tea.KeyPressMsg{Code: r, Text: s}, isTypable(r)
	case len(s) < 3:
	case s[1] == ansi.ESC, s[1] >= utf8.RuneSelf:
		key, ok := keyOf(token[1:])
		return tea.KeyPressMsg{Code: key.Code, Mod: key.Mod | tea.ModAlt}, ok
	case s[1] == 'O' && 'j' <= s[2] && s[2] <= 'y': // The keypad, left in application mode.
		return keyOf([]byte{s[2] - 'j' + '*'})
	case s[1:3] == "[[" && len(s) == 4:
		return tea.KeyPressMsg{Code: tea.KeyF1 + rune(s[3]-'A')}, 'A' <= s[3] && s[3] <= 'E'
	case s[1] != '[' && s[1] != 'O':
		return tea.KeyPressMsg{}, false
	}
	var decoder uv.EventDecoder
	_, event := decoder.Decode(token)
	key, ok := event.(uv.KeyPressEvent)
	return tea.KeyPressMsg(key), ok && !strings.ContainsFunc(key.Text, func(r rune) bool { return !isTypable(r) })
}

func isTypable(r rune) bool { return unicode.IsGraphic(r) && r != utf8.RuneError || text.IsJoiner(r) }
