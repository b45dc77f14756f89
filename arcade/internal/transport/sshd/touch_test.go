package sshd

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"io"
	"os"
	"slices"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
)

// A securityKey signs as a FIDO key does. OpenSSH's PROTOCOL.u2f gives the formats.
type securityKey struct {
	public  gossh.PublicKey
	private ed25519.PrivateKey
	touched bool
}

func newSecurityKey(t *testing.T) securityKey {
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := gossh.ParsePublicKey(gossh.Marshal(struct{ Type, Key, Application string }{gossh.KeyAlgoSKED25519, string(public), "ssh:"}))
	check(t, err)
	return securityKey{public: key, private: private}
}

func (k securityKey) PublicKey() gossh.PublicKey { return k.public }

func (k securityKey) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data)
	flagsAndCounter := []byte{0, 0, 0, 0, 1}
	if k.touched {
		flagsAndCounter[0] = 1
	}
	signature := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: signature, Rest: flagsAndCounter}, nil
}

func TestAPlayersSecurityKeyNeedsNoTouch(t *testing.T) {
	key := newSecurityKey(t)
	c, err := handshake(start(t).link(""), gossh.PublicKeys(key))
	check(t, err)
	defer c.Close()
	profile, err := answer(c, "profile")
	check(t, err)
	contains(t, profile, gossh.FingerprintSHA256(key.public))
}

// makeAdmin makes key the only admin, by a line that starts with options.
func (f *fixture) makeAdmin(options string, key gossh.PublicKey) {
	check(f.t, os.WriteFile(f.adminsFile, []byte(options+" "+string(gossh.MarshalAuthorizedKey(key))), 0o600))
}

func TestAnAdminsSecurityKeyNeedsATouchUnlessExcused(t *testing.T) {
	f, untouched := start(t), newSecurityKey(t)
	touched := untouched
	touched.touched = true
	cert := &gossh.Certificate{Key: untouched.public, CertType: gossh.UserCert, ValidPrincipals: []string{"root"}, ValidBefore: gossh.CertTimeInfinity}
	cert.Extensions = map[string]string{noTouch: ""}
	check(t, cert.SignCert(rand.Reader, arcadetest.NewKey(t)))
	certified, err := gossh.NewCertSigner(cert, untouched)
	check(t, err)

	for i, c := range []struct {
		options string
		key     gossh.Signer
		admin   bool
	}{
		{"", touched, true},
		{"", untouched, false},
		{"", certified, false},
		{"restrict", untouched, false},
		{"no-touch-required,touch-required", untouched, false},
		{"no-touch-required", untouched, true},
		{"no-touch-required", certified, true},
	} {
		f.makeAdmin(c.options, untouched.public)
		client, err := handshake(f.link(""), gossh.PublicKeys(c.key))
		if err == nil {
			_, err = answer(client, "bans")
			client.Close()
		}
		if (err == nil) != c.admin {
			t.Errorf("case %d, with %q: got %v, want admin to be %t", i, c.options, err, c.admin)
		}
	}
}

func TestAnUntouchedConnectionDoesNotBecomeAnAdmins(t *testing.T) {
	f, key := start(t), newSecurityKey(t)
	c, err := handshake(f.link(""), gossh.PublicKeys(key))
	check(t, err)
	defer c.Close()
	f.makeAdmin("", key.public)
	_, err = answer(c, "bans")
	failsWith(t, err, "status 1")
	f.makeAdmin("no-touch-required", key.public)
	_, err = answer(c, "bans")
	check(t, err)
}
