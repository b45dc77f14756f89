package sshd

import (
	"net"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/gate"
	"ssharcade/keys"
)

// maxAuthTries is enough for an agent full of keys.
const maxAuthTries = 32

// noTouch is the extension that lets a security key sign without being touched.
const noTouch = "no-touch-required"

// connKey finds the *conn in the library's context.
type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

// withAuth sets up the handshake. The method "none" is refused, because clients
// try it first and would never show their keys. One that has no key goes on to
// keyboard-interactive, which lets it in without a question.
func withAuth(hostKey gossh.Signer) ssh.Option {
	return func(srv *ssh.Server) error {
		srv.Version = version
		srv.AddHostKey(hostKey)
		srv.ConnCallback = func(ctx ssh.Context, c net.Conn) net.Conn {
			ctx.SetValue(connKey{}, c)
			return c
		}
		srv.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig { return connOf(ctx).config() }
		srv.PublicKeyHandler, srv.KeyboardInteractiveHandler = offerKey, admitGuest
		return nil
	}
}

// offerKey reports whether the client may go on to sign with key.
func offerKey(ctx ssh.Context, key ssh.PublicKey) bool {
	c, fingerprint := connOf(ctx), keys.Fingerprint(key)
	c.Meter().Spend(gate.SignatureCost, 0)
	if !c.screen(fingerprint, ctx.User()) {
		return false
	}
	if !c.WantsTouch(fingerprint) {
		// Whether a player's security key wants a touch is its owner's choice.
		ctx.Permissions().Extensions = map[string]string{noTouch: ""}
	} else if waivesTouch(key) {
		return false
	}
	c.Step()
	c.Prompting(true) // For the key's passphrase.
	return true
}

func admitGuest(ctx ssh.Context, _ gossh.KeyboardInteractiveChallenge) bool {
	c := connOf(ctx)
	if !c.screen("", ctx.User()) {
		return false
	}
	c.Admit(gate.Identity{})
	return true
}

// isSecurityKey reports whether key, or the key that it certifies, is a FIDO key.
func isSecurityKey(key gossh.PublicKey) bool { return strings.HasPrefix(key.Type(), "sk-") }

// waivesTouch reports whether key is a certificate that excuses a security key its
// touch. The library would believe it, though anyone can sign one.
func waivesTouch(key gossh.PublicKey) bool {
	cert, ok := key.(*gossh.Certificate)
	if !ok || !isSecurityKey(key) {
		return false
	}
	_, waives := cert.Extensions[noTouch]
	return waives
}

func (c *conn) config() *gossh.ServerConfig {
	return &gossh.ServerConfig{
		// The library's defaults, less SHA-1. Its ciphers begin with AES-GCM, but
		// the client's order is the one that counts.
		Config: gossh.Config{KeyExchanges: []string{
			gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519,
			gossh.KeyExchangeECDHP256, gossh.KeyExchangeECDHP384, gossh.KeyExchangeECDHP521,
			gossh.KeyExchangeDH14SHA256,
		}},
		MaxAuthTries: maxAuthTries,
		PreAuthConnCallback: func(pre gossh.ServerPreAuthConn) {
			c.banner = pre
			c.Step()
			c.Prompting(false) // The host key has been accepted.
		},
		// A key that is merely offered proves nothing: anyone can offer anyone's.
		VerifiedPublicKeyCallback: func(meta gossh.ConnMetadata, key gossh.PublicKey, p *gossh.Permissions, _ string) (*gossh.Permissions, error) {
			_, excused := p.Extensions[noTouch]
			c.Redeem(meta.User(), keys.Fingerprint(key))
			c.Admit(gate.Identity{Key: keys.Fingerprint(key), Untouched: excused && isSecurityKey(key)})
			return p, nil
		},
	}
}

// screen is Allows for a handshake. It explains the first refusal, since there
// is no telling whether the client has another key to try. A code comes in
// place of the user, which is all that a client says before it authenticates.
func (c *conn) screen(key, user string) bool {
	if c.Allows(key) || key != "" && c.Accepts(user) {
		return true
	}
	if c.banner != nil {
		c.Refused(gate.ReasonPrivate)
		words := gate.Private + "\r\n"
		switch {
		case c.Accepts(user):
			words += "Your code needs a key to admit: " + advice.GetKey + ", then use it again.\r\n"
		case gate.IsCode(user):
			words += "That code is wrong, used or expired: ask for another.\r\n"
		case key != "":
			words += "The key " + key + " is not on it. To offer another first, use ssh -o IdentitiesOnly=yes -i FILE.\r\n"
		}
		_ = c.banner.SendAuthBanner(words) // A broken link ends the handshake anyway.
		c.banner = nil
	}
	return false
}
