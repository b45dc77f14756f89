package sshd

import (
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
)

func TestAKeyIsUsedEvenWhereAGuestCouldGetIn(t *testing.T) {
	f, key := start(t), arcadetest.NewKey(t)
	c, err := handshake(f.link(""), gossh.PublicKeys(key), asGuest)
	check(t, err)
	out, err := answer(c, "profile --json")
	check(t, err)
	contains(t, out, key.Fingerprint())
}

// A hooked key calls a function before each signature.
type hooked struct {
	gossh.Signer
	before func() error
}

func (h hooked) Sign(rand io.Reader, data []byte) (*gossh.Signature, error) {
	if err := h.before(); err != nil {
		return nil, err
	}
	return h.Signer.Sign(rand, data)
}

func TestAKeyThatIsOnlyOfferedIsNoIdentity(t *testing.T) {
	f := start(t)
	offered := false
	locked := hooked{f.admin, func() error { offered = true; return errors.New("no passphrase") }}
	c, err := handshake(f.link(""), gossh.PublicKeys(locked), asGuest)
	check(t, err)
	out, err := answer(c, "profile --json")
	check(t, err)
	if !offered || strings.Contains(out, f.admin.Fingerprint()) {
		t.Errorf("offered: %v; profile: %s", offered, out)
	}
	contains(t, out, `"admin":false`)
}

func TestPrivateArcade(t *testing.T) {
	member := arcadetest.NewKey(t)
	allowed, path := keyList(t, member)
	f := start(t, func(s *setup) { s.Allowed = allowed })

	for _, stranger := range []*arcadetest.Key{nil, arcadetest.NewKey(t)} {
		_, err := arcadetest.TryDial(t, f.addr, "eve", stranger)
		failsWith(t, err, private)
	}
	contains(t, arcadetest.Dial(t, f.addr, "root", f.admin).Run("bans").Stdout, "Nobody")

	var agent []gossh.Signer
	for range 20 {
		agent = append(agent, arcadetest.NewKey(t))
	}
	c, err := handshake(f.link(""), gossh.PublicKeys(append(agent, member)...))
	check(t, err)
	out, err := answer(c, "profile --json")
	check(t, err)
	contains(t, out, member.Fingerprint())

	check(t, os.WriteFile(path, nil, 0o600))
	out, err = answer(c, "profile")
	failsWith(t, err, "status 1")
	contains(t, out, private)
}

func TestABannedVisitorIsToldWhy(t *testing.T) {
	f, key := start(t), arcadetest.NewKey(t)
	arcadetest.Dial(t, f.addr, "root", f.admin).Run("ban " + key.Fingerprint() + " spam")
	c := arcadetest.Dial(t, f.addr, "eve", key)
	for _, line := range []string{"", "api", "rooms --json"} {
		leftWith(t, c.Screen(line), "You are banned from this arcade: spam.", 1)
	}
}

func TestUnfinishedHandshakesAreClosed(t *testing.T) {
	f := start(t, func(s *setup) { s.handshake = 50 * time.Millisecond })
	for _, opening := range []string{"", "SSH-2.0-", "SSH-2.0-slow\r\n", "GET / HTTP/1.1\r\n\r\n"} {
		_, err := io.ReadAll(f.link(opening))
		check(t, err)
	}
	f.waitRefused(reasonHandshake, 4)
	f.waitConnections(0)
}

func TestAPersonHasTimeToAnswerTheClient(t *testing.T) {
	const limit = 300 * time.Millisecond
	f := start(t, func(s *setup) { s.handshake = limit })
	think := func() error { time.Sleep(limit + limit/2); return nil }
	_, err := handshakeWith(f.link(""), &gossh.ClientConfig{
		HostKeyCallback: func(string, net.Addr, gossh.PublicKey) error { return think() },
		Auth:            []gossh.AuthMethod{gossh.PublicKeys(hooked{arcadetest.NewKey(t), think})},
	})
	check(t, err)
}

func TestAPromptDoesNotLastForEver(t *testing.T) {
	f := start(t, func(s *setup) { s.handshake, s.prompt = 200*time.Millisecond, 20*time.Millisecond })
	never := func() error { f.waitRefused(reasonHandshake, 1); return nil }
	if _, err := handshake(f.link(""), gossh.PublicKeys(hooked{arcadetest.NewKey(t), never})); err == nil {
		t.Error("the handshake succeeded")
	}
}
