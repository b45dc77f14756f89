package widget

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"

	"ssharcade/games/text"
)

// An Input is a key press or a paste.
type Input struct {
	// Key names the key as a [Control], in lower case, as in "enter" or "q". It is
	// empty for a paste, so pasted text can never act as a key.
	Key string
	// Msg is what was typed, for whatever takes text.
	Msg tea.Msg
}

// Press returns the Input of a key press.
func Press(msg tea.KeyPressMsg) Input {
	return Input{Key: strings.ToLower(Control(msg).String()), Msg: msg}
}

// layouts gives what other keyboards type on the keys of a US one. A space is a
// key that types ASCII, or more than one character.
var layouts = []struct{ us, typed string }{
	{letterKeys, "йцукенгшщзфывапролдячсмить"}, // Russian
	{"so", "іў"}, // Ukrainian and Belarusian, where they differ
	{letterKeys, " ςερτυθιοπασδφγηξκλζχψωβνμ"}, // Greek
	{letterKeys, " ׳קראטוןםפשדגכעיחלךזסבהנמצ"}, // Hebrew
	{letterKeys, "ضصثقفغعهخحشسيبلاتنمئءؤر ىة"}, // Arabic
	{"dzxcbnm", "یظطزذدپ"},                     // Persian, where it differs
	{letterKeys, "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"}, // Korean
	{letterKeys, "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"}, // Thai
	{letterKeys, "ौैाीूबहगदजोे्िुपरकतॆंमनवलस"}, // Hindi (InScript)
	{letterKeys, "ქწერტყუიოპასდფგჰჯკლზხცვბნმ"}, // Georgian
	{"26790", "é§èçà"}, // AZERTY's digit row, unshifted
}

const letterKeys = "qwertyuiopasdfghjklzxcvbnm"

var usKeys = func() map[rune]rune {
	keys := map[rune]rune{}
	for _, l := range layouts {
		for i, r := range []rune(l.typed) {
			if r != ' ' {
				keys[r] = rune(l.us[i])
			}
		}
	}
	return keys
}()

// Control returns what a key means where it is a control and not text: the
// letter on the same key of a US keyboard, or the ASCII form of a digit or of an
// input method's wide character.
func Control(key tea.KeyPressMsg) tea.KeyPressMsg {
	if key.Text == "" || key.Code <= unicode.MaxASCII {
		return key
	}
	r, ok := usKeys[unicode.ToLower(key.Code)]
	if !ok {
		r = []rune(text.Digits(width.Fold.String(key.Text)))[0]
	}
	if r > unicode.MaxASCII {
		return key
	}
	return Typed(r)
}

// Typed returns the press of the key that types r.
func Typed(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }
