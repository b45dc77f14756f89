package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

// doors each run a command as a player, who must be told the refusal if one is given.
var doors = map[string]func(p player, line, refusal string){
	"one-shot": func(p player, line, refusal string) {
		if refusal == "" {
			p.run(line)
		} else {
			p.refused(line, refusal)
		}
	},
	"api": func(p player, line, refusal string) {
		if refusal == "" {
			p.api(line)
		} else {
			mustRefuse(p.t, p.api(), line, refusal)
		}
	},
	"direct": func(p player, line, refusal string) { p.screen(line, inLobby, refusal) },
	"screen": func(p player, line, refusal string) { slash(p.lobby(), line, refusal) },
}

func TestModerationAtEveryDoor(t *testing.T) {
	t.Parallel()
	for name, door := range doors {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, root := startWithAdmin(t)
			bo := member(t, server, "bo")
			screen := bo.screen("create snake pit", "join pit")
			for _, line := range []string{"kick bo", "mute bo", "ban bo", "unban bo", "close pit", "announce hello"} {
				door(member(t, server, "mal-"+line[:4]), line, "only the arcade's admins")
			}
			if log := server.Log(); strings.Contains(log, "moderation") {
				t.Fatalf("someone who is no admin moderated:\n%s", log)
			}
			moderate := func(line string) {
				door(root, line, "")
				server.WaitLog("action=" + strings.Fields(line)[0])
			}

			moderate("announce supper time")
			screen.WaitFor("supper time")
			moderate("close pit")
			screen.WaitFor(inLobby)
			moderate("mute bo 1h shouting")
			eventually(t, func() error {
				if got := bo.dial().Run("say hello"); !strings.Contains(got.Stderr, "shouting") {
					return fmt.Errorf("a muted player's chat gave %+v", got)
				}
				return nil
			})
			moderate("kick bo manners")
			wantFarewell(t, screen, 1, "kicked you out")

			screen = bo.lobby()
			moderate("ban bo 2d cheating")
			wantFarewell(t, screen, 1, "cheating")
			bo.refused("who", "banned")
			moderate("unban bo")
			bo.lobby()
		})
	}
}

func TestAdminKeysAreReread(t *testing.T) {
	t.Parallel()
	admins := keyFile(t)
	ada := member(t, arcadetest.Start(t, "--admin-keys", admins), "ada")
	api := ada.api()
	mustRefuse(t, api, "announce one", "admins")
	writeKeys(t, admins, ada.key)
	api.Must("announce two")
	writeKeys(t, admins, arcadetest.NewKey(t))
	mustRefuse(t, api, "announce three", "admins")
	ada.refused("announce four", "admins")
}

func TestSanctionsSurviveARestart(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	named, keyed, muted := member(t, server, "named"), member(t, server, "keyed"), member(t, server, "muted")
	named.api()
	muted.api()
	root.api("ban named 7d spam", "ban "+keyed.key.Fingerprint()+" scripts", "mute muted noise")
	server.Kill()
	server.Restart()
	named.refused("who", "spam")
	wantFarewell(t, keyed.screen("snake"), 1, "scripts")
	mustRefuse(t, muted.api(), "say hello", "noise")

	root.run("ban 127.0.0.1 everyone")
	server.Restart()
	guest(t, server, "cy").refused("who", "everyone")
	root.api("unban 127.0.0.1", "unban named")
	server.Restart()
	named.run("who")
	keyed.refused("who", "scripts")
}

func TestALostKeyIsShutOutOfAPrivateArcade(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t, "--allowed-keys", keyFile(t))
	lost := member(t, server, arcadetest.Decode[command.Pass](t, []byte(root.run("admit --json"))).Code)
	lost.run("name ada")
	answer := root.run("recover ada")
	line := regexp.MustCompile(`(admit-\w+)@\S+ (link \S+)`).FindStringSubmatch(answer)
	if line == nil || !strings.Contains(answer, "The lost key still works") {
		t.Fatalf("recover says:\n%s", answer)
	}
	found := member(t, server, line[1])
	found.run(line[2])
	found.run("unlink 1")
	found.run("who")
	if _, err := arcadetest.TryDial(t, server.Addr, "ada", lost.key); err == nil || !strings.Contains(err.Error(), "private") {
		t.Errorf("the lost key got %v, want to hear that the arcade is private", err)
	}
}

func TestPrivateArcade(t *testing.T) {
	t.Parallel()
	listed, stranger := arcadetest.NewKey(t), arcadetest.NewKey(t)
	allowed := keyFile(t, listed)
	server, root := startWithAdmin(t, "--allowed-keys", allowed)
	keptOut := func(key *arcadetest.Key) {
		t.Helper()
		if _, err := arcadetest.TryDial(t, server.Addr, "mal", key); err == nil || !strings.Contains(err.Error(), "private") {
			t.Errorf("connecting gave %v, want to hear that the arcade is private", err)
		}
	}
	keptOut(nil)
	keptOut(stranger)
	root.lobby()
	player{t, server, "ada", listed}.lobby()

	writeKeys(t, allowed, stranger)
	keptOut(listed)
	player{t, server, "bo", stranger}.lobby()

	s := arcadetest.OpenSSH.Screen(t, arcadetest.Login{Addr: server.Addr, User: "mal", Flags: []string{"-oLogLevel=INFO"}})
	if status := s.WaitExit(); status != 255 || !strings.Contains(s.Raw(), "private") {
		t.Errorf("ssh exited %d, having shown:\n%s", status, s)
	}
}
