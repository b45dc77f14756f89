package sshd

import (
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestOtherToolsAreToldWhatToUse(t *testing.T) {
	f := start(t)
	for line, want := range map[string]string{
		"scp -t .":                    "no files to copy",
		"rsync --server -e.LsfxC . x": "no files to copy",
		"git-upload-pack 'x'":         "no files to copy",
		"mosh-server 'new' '-c' '8'":  "does not work with mosh",
		`sh -c '[ -n "$SSH_CONNECTION" ] && printf "\nMOSH SSH_CONNECTION %s\n" "$SSH_CONNECTION"' ; mosh-server new`: "does not work with mosh",
	} {
		got := f.guest("ada").Run(line)
		if got.Status != 1 || !strings.Contains(got.Stderr, want) || !strings.Contains(got.Stderr, "ssh ") || strings.Count(got.Stderr, "\n") != 1 {
			t.Errorf("%s gave %+v, want one line with %q", line, got, want)
		}
	}
}

// An untouchedKey signs as a FIDO key does that was made with no-touch-required.
// OpenSSH's PROTOCOL.u2f gives the formats.
type untouchedKey struct {
	public  gossh.PublicKey
	private ed25519.PrivateKey
}

func (k untouchedKey) PublicKey() gossh.PublicKey { return k.public }

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data)
	flagsAndCounter := []byte{0, 0, 0, 0, 1}
	signature := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: signature, Rest: flagsAndCounter}, nil
}

func TestSecurityKeyNeedsNoTouch(t *testing.T) {
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := gossh.ParsePublicKey(gossh.Marshal(struct{ Type, Key, Application string }{gossh.KeyAlgoSKED25519, string(public), "ssh:"}))
	check(t, err)
	c, err := handshake(start(t).link(""), gossh.PublicKeys(untouchedKey{key, private}))
	check(t, err)
	defer c.Close()
	profile, err := answer(c, "profile")
	check(t, err)
	contains(t, profile, gossh.FingerprintSHA256(key))
}
