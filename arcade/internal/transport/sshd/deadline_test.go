package sshd

import (
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/gate"
)

// These tests run on a fake clock and links in memory, so they can wait out the
// real limits, and no delay of the machine's can trip one.

func startInMemory(t *testing.T, adjust ...func(*setup)) *fixture {
	t.Helper()
	l := newPipeListener()
	return startOn(t, l, l.dial, adjust...)
}

func (f *fixture) login() *gossh.Client {
	f.t.Helper()
	c, err := handshake(f.link(""))
	check(f.t, err)
	return c
}

func wantAnswer(t *testing.T, c *gossh.Client) {
	t.Helper()
	out, err := answer(c, "rooms --json")
	check(t, err)
	contains(t, out, "[]")
}

func wantElapsed(t *testing.T, began time.Time, want time.Duration) {
	t.Helper()
	if got := time.Since(began); got != want {
		t.Errorf("it took %v, want %v", got, want)
	}
}

func TestUnfinishedHandshakesAreClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := startInMemory(t)
		for _, opening := range []string{"", "SSH-2.0-", "SSH-2.0-slow\r\n", "GET / HTTP/1.1\r\n\r\n"} {
			began := time.Now()
			_, err := io.ReadAll(f.link(opening))
			check(t, err)
			wantElapsed(t, began, gate.DefaultLimits.Handshake)
		}
		f.waitRefused(gate.ReasonHandshake, 4)
		f.waitConnections(0)
	})
}

func TestAPersonHasTimeToAnswerTheClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := startInMemory(t)
		think := func() error { time.Sleep(2 * gate.DefaultLimits.Handshake); return nil }
		c, err := handshakeWith(f.link(""), &gossh.ClientConfig{
			HostKeyCallback: func(string, net.Addr, gossh.PublicKey) error { return think() },
			Auth:            []gossh.AuthMethod{gossh.PublicKeys(hooked{arcadetest.NewKey(t), think})},
		})
		check(t, err)
		wantAnswer(t, c)
	})
}

func TestAPromptDoesNotLastForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := startInMemory(t)
		dawdle := func() error { time.Sleep(gate.DefaultLimits.Handshake + promptTime + time.Second); return nil }
		if _, err := handshake(f.link(""), gossh.PublicKeys(hooked{arcadetest.NewKey(t), dawdle})); err == nil {
			t.Error("the handshake succeeded")
		}
		f.waitRefused(gate.ReasonHandshake, 1)
	})
}

func TestThoseTurnedAwayCannotStay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := startInMemory(t, func(s *setup) { s.MaxConnections = 1 })
		ada, began := f.login(), time.Now()
		_ = f.login().Wait()
		wantElapsed(t, began, gate.DefaultLimits.TurnAway)
		wantAnswer(t, ada)
	})
}

func TestAConnectionMustRunSomething(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := startInMemory(t)
		busy, opensNothing, startsNothing, finished := f.login(), f.login(), f.login(), f.login()
		request(t, openChannel(t, busy), "exec", execRequest{"api"})
		openChannel(t, startsNothing)
		wantAnswer(t, finished)

		began := time.Now()
		for _, c := range []*gossh.Client{opensNothing, startsNothing, finished} {
			_ = c.Wait()
			wantElapsed(t, began, unusedTime)
		}
		f.waitRefused(gate.ReasonUnused, 3)
		time.Sleep(2 * unusedTime)
		wantAnswer(t, busy)
	})
}
