package command

import "testing"

func TestALinkOnlyLeadsSomewhere(t *testing.T) {
	a := Address{Web: "https://play.example"}
	for _, line := range []string{"", "daily", "matches", "inbox", "join den", "join café?#1", "watch den", "replay 12"} {
		link := a.Link(line)
		if to, ok := Follow("/" + link[min(len(link), len(a.Web)+1):]); link == "" || !ok || to.Line != line {
			t.Errorf("%q has the link %q, which leads to %q", line, link, to.Line)
		}
	}
	for _, path := range []string{
		"", "//daily", "/join", "/join/den/x", "/join/den%20side=first", "/join/--json", "/join/den%0Aquit", "/join/a%1Bb",
		"/join/a%C2%A0b", "/join/%zz", "/daily/snake", "/replay/x", "/link/ABCD", "/delete/ada", "/snake", "/matches/bo",
	} {
		if to, ok := Follow(path); ok {
			t.Errorf("%q leads to %q", path, to.Line)
		}
	}
}
