package widget

import (
	"testing"
	"unicode/utf8"
)

func TestOtherKeyboardsPressTheSameKeys(t *testing.T) {
	for typed, want := range map[string]string{
		"цфыв": "wasd", "ЦФІВ": "wasd", "ςασδ": "wasd", "׳שדג": "wasd", "صشسي": "wasd", "صشسی": "wasd", "ㅈㅁㄴㅇ": "wasd",
		"ไฟหก": "wasd", "ैोे्": "wasd", "წასდ": "wasd", "ｗａＳｄ": "wasd", "ролд": "hjkl", "éèçà": "2790", "４٤۴४": "4444",
		"？／": "?/", "wü世-": "wü世-",
	} {
		got := ""
		for _, r := range typed {
			got += Press(Typed(r)).Key
		}
		if got != want {
			t.Errorf("%s presses %s, want %s", typed, got, want)
		}
	}
}

func TestLayoutsHaveACharacterForEachKey(t *testing.T) {
	for _, l := range layouts {
		if n := utf8.RuneCountInString(l.typed); n != len(l.us) {
			t.Errorf("%s has %d characters for %d keys", l.typed, n, len(l.us))
		}
	}
}
