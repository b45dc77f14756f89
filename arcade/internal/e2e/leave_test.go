package e2e

import (
	"fmt"
	"os"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/people"
)

func TestSignalsSayGoodbye(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			server := arcadetest.Start(t)
			playing := member(t, server, "ada").screen(createDen)
			duel(playing, member(t, server, "bo"))
			screens := []*arcadetest.Screen{playing, guest(t, server, "cy").lobby(), guest(t, server, "di").screen("", "Your name")}
			server.StopWith(signal)
			for _, s := range screens {
				wantFarewell(t, s, 0, "shutting down")
			}
		})
	}
}

func TestIdlePlayerIsToldWhy(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, "--idle-timeout", "2s")
	wantFarewell(t, guest(t, server, "ada").screen("name ada"), 1, "idle")
}

func TestCtrlCAlwaysLeaves(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	for name, keys := range map[string]string{
		"alone":       "\x03",
		"before-keys": "\x03abcdef",
		"in-paste":    "\x1b[200~never ended\x03",
		"in-escape":   "\x1b]0;never ended\x03",
	} {
		s := guest(t, server, name).lobby()
		s.Type(keys)
		wantFarewell(t, s, 0, string(people.Goodbye))
	}
}

func TestCtrlCInAMatchHoldsTheSeat(t *testing.T) {
	t.Parallel()
	for advice, as := range map[string]func(*testing.T, *arcadetest.Server, string) player{"connect again.": member, "connect again as ada.": guest} {
		server := arcadetest.Start(t)
		ada := as(t, server, "ada")
		s := ada.screen(createDen)
		bo := duel(s, member(t, server, "bo"))
		for _, door := range [][2]string{{"plain", "Your turn"}, {"", yourTurn}} {
			s.Type(arcadetest.CtrlC)
			wantFarewell(t, s, 0, "Your seat in den is held for 1 minute. To play on, "+advice)
			eventually(t, func() error {
				if who := online(t, bo); len(who) != 1 {
					return fmt.Errorf("online are %v", who)
				}
				return nil
			})
			s = ada.screen(door[0], door[1])
		}
		s.Type("4")
		wantMoves(t, bo, 4)
	}
}

func TestSameHostKeyFromAnotherFolder(t *testing.T) {
	arcadetest.Binary(t) // Built before the environment changes.
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	server := arcadetest.StartIn(t, "")
	first := guest(t, server, "ada").dial().HostKey
	server.WaitLog("fingerprint: " + ssh.FingerprintSHA256(first))

	t.Chdir(t.TempDir())
	server.Restart()
	second := guest(t, server, "ada").dial().HostKey
	if first.Type() != ssh.KeyAlgoED25519 || ssh.FingerprintSHA256(first) != ssh.FingerprintSHA256(second) {
		t.Errorf("the host key was %s and then %s", ssh.MarshalAuthorizedKey(first), ssh.MarshalAuthorizedKey(second))
	}
}
