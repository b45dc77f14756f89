package sshd

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/gate"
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
		failsWith(t, err, gate.Private)
		if stranger != nil {
			failsWith(t, err, stranger.Fingerprint()+" is not on it")
		}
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
	contains(t, out, gate.Private)
}

func TestABannedVisitorIsToldWhy(t *testing.T) {
	f, key := start(t), arcadetest.NewKey(t)
	arcadetest.Dial(t, f.addr, "root", f.admin).Run("ban " + key.Fingerprint() + " spam")
	c := arcadetest.Dial(t, f.addr, "eve", key)
	for _, line := range []string{"", "api", "rooms --json"} {
		leftWith(t, c.Screen(line), "You are banned from this arcade: spam.", 1)
	}
}
