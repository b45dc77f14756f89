package e2e

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

// hostile sets the title and the clipboard, asks a question, turns on the mouse,
// and holds C1 controls, bidirectional overrides and invalid UTF-8. None of it is visible.
const hostile = "\x1b]0;pwned\a\x1b]52;c;cHduZWQ=\a\x1b[6n\x1b[?1003h\u009b\u009d\u202e\u2066\xff\x9b\xc0\xaf\x7f\x0e"

// spike hides hostile inside a word, and piles marks on its last letter. What
// the arcade shows of it still begins with the word.
func spike(word string) string { return word[:1] + hostile + word[1:] + strings.Repeat("\u0336", 40) }

func TestHostileTextStaysText(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t, "--log-level", "debug")
	ada := member(t, server, "ada").lobby()
	explorer := member(t, server, "cy").screen("adventure", "ADVENTURE")
	printed := func(p player, line string) string {
		got := p.dial().Run(line)
		wantPlainText(t, "the answer to a command", got.Stdout+got.Stderr)
		for _, escaped := range []string{`\u00`, `\u20`, `\ufffd`, `\x`} {
			if strings.Contains(got.Stdout+got.Stderr, escaped) {
				t.Errorf("%+q was answered with an escaped control: %+v", line, got)
			}
		}
		return got.Stdout + got.Stderr
	}
	wantPrinted := func(p player, line, want string) {
		if got := printed(p, line); !strings.Contains(got, want) {
			t.Errorf("%+q was answered without %q:\n%s", line, want, got)
		}
	}

	// By the user name, TERM, a variable, the command and the keyboard.
	eve := guest(t, server, spike("eve"))
	term := arcadetest.Terminal{Term: spike("xterm"), Env: []string{"LANG=" + spike("en")}}
	own := eve.dial().ScreenOn(term, "say "+spike("first"))
	ada.WaitFor("eve", "first")
	own.WaitFor(inLobby)
	press(own, "t", "send")
	own.Paste(spike("second"))
	own.Type(enter)
	ada.WaitFor("second")

	// By a name, chat and a room's name.
	mal := member(t, server, "mal")
	api := mal.api("name "+spike("mallory"), "say "+spike("third"), "create snake "+spike("lair"))
	ada.WaitFor("mallory", "third", "lair")
	for _, format := range []string{"", " --json"} {
		wantPrinted(root, "who"+format, "mallory")
		wantPrinted(root, "rooms"+format, "lair")
		wantPrinted(eve, spike("nonsense")+format, "nonsense")
		wantPrinted(eve, "join "+spike("nowhere")+format, "nowhere")
	}

	// By all that a builder writes.
	api.Must("adventure")
	for _, line := range []string{
		"say " + spike("fourth"), "emote " + spike("fifth"), "dig north " + spike("Crypt"), "north",
		"describe here " + spike("Damp"), "make " + spike("urn"), `on hum: say "` + spike("Echoes") + `"`,
	} {
		api.Must("do " + line)
	}
	explorer.WaitFor("fourth", "fifth")
	press(explorer, "north"+enter, "Crypt", "Damp", "urn")
	press(explorer, "hum"+enter, "Echoes")

	// By what an admin repeats, which is logged.
	wantPrinted(root, "announce "+spike("sixth"), "")
	ada.WaitFor("sixth")
	wantPrinted(root, "ban "+mal.key.Fingerprint()+" "+spike("seventh"), "Banned")
	wantPrinted(root, "bans", "seventh")

	server.Stop()
	for name, s := range map[string]*arcadetest.Screen{"the lobby": ada, "the adventure": explorer, "the sender's screen": own} {
		s.WaitExit()
		wantOnlyDrawing(t, name, s.Raw())
	}
	log := server.Log()
	wantPlainText(t, "the log", log)
	for word, want := range map[string]bool{"eve": true, "xterm\u0336": true, "seventh": true, "pwned": false, "third": false} {
		if strings.Contains(log, word) != want {
			t.Errorf("that %q is logged should be %t:\n%s", word, want, log)
		}
	}
}
