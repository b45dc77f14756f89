package config

import (
	"strings"
	"testing"
)

func TestAnUnquotedValueIsShownQuoted(t *testing.T) {
	for line, want := range map[string]string{
		"name = The Back Room":   `write name = "The Back Room"`,
		"listen=:22  # the port": `write listen = ":22"`,
		`data = C:\arcade`:       `write data = "C:\\arcade"`,
	} {
		if got := explain("", line); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %s, want it to end with %s", line, got, want)
		}
	}
}
