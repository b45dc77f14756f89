package text_test

import (
	"testing"

	"ssharcade/games/text"
)

func TestDecode(t *testing.T) {
	for file, want := range map[string]string{
		"":                               "",
		"a":                              "a",
		"é\r\nb\rc\u00a0d\n":             "é\nb\nc d\n",
		"\ufeffa\n\ufeffb":               "a\nb",
		"\xff\xfe\xe9\x00\r\x00\n\x00":   "é\n",
		"\xfe\xff\x00\xe9\x00\r\x00\n":   "é\n",
		"\xff\xfea\x00b":                 "a\ufffd",
		"Latin-1 is left alone: caf\xe9": "Latin-1 is left alone: caf\xe9",
	} {
		if got := text.Decode([]byte(file)); got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}
