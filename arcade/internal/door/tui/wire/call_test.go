package wire

import "testing"

func TestCallsUseTheTitleAndPutItBack(t *testing.T) {
	c := caller{notifier: GuessNotifier("xterm-kitty")}
	for _, step := range []struct {
		call      string
		elsewhere bool
		want      string
	}{
		{"", false, ""},
		{"Your turn", false, saveTitle + "\x1b]2;Your turn\x1b\\"},
		{"Your turn", true, ""},
		{"bo\a", true, "\x1b]2;bo\x1b\\\x1b]99;;bo\x1b\\"},
	} {
		c.elsewhere = step.elsewhere
		if got := string(c.advance(nil, Picture{Call: step.call})); got != step.want {
			t.Errorf("%+v sends %q", step, got)
		}
	}
	if got := c.leave(); got != restoreTitle+focusOff {
		t.Errorf("leaving sends %q", got)
	}
	for _, term := range []string{"vt100", "dumb", "linux", ""} {
		c := caller{notifier: GuessNotifier(term), elsewhere: true}
		if got := c.enter() + string(c.advance(nil, Picture{Call: "Your turn"})) + c.leave(); got != "" {
			t.Errorf("%q is sent %q", term, got)
		}
	}
}
