package sshd

import (
	"net"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ssharcade/keys"
)

// version is how the server introduces itself.
const version = "SSHArcade"

const private = "This arcade is private: only the keys on its host's list get in."

// noTouch is the extension that lets a security key sign without being touched.
const noTouch = "no-touch-required"

// A stage is how far a handshake has got.
type stage int

const (
	exchanging    stage = iota // Keys for the link are being agreed.
	encrypted                  // The client has accepted the host key.
	offered                    // It has named a key of its own, and has yet to sign.
	authenticated              // It is in, with a key or as a guest.
)

// connKey finds the *conn in the library's context.
type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

// withAuth sets up the handshake. The method "none" is refused, because clients
// try it first and would never show their keys. One that has no key goes on to
// keyboard-interactive, which lets it in without a question.
func (s *Server) withAuth(srv *ssh.Server) error {
	srv.Version = version
	srv.AddHostKey(s.cfg.HostKey)
	srv.ConnCallback = func(ctx ssh.Context, c net.Conn) net.Conn {
		ctx.SetValue(connKey{}, c)
		return c
	}
	srv.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig { return connOf(ctx).config() }
	srv.PublicKeyHandler = func(ctx ssh.Context, key ssh.PublicKey) bool {
		c := connOf(ctx)
		c.meter.Spend(keyCost, 0)
		if !c.screen(keys.Fingerprint(key)) {
			return false
		}
		if !s.cfg.Admins.WantsTouch(keys.Fingerprint(key), c.from) {
			// Whether a player's security key wants a touch is its owner's choice.
			ctx.Permissions().Extensions = map[string]string{noTouch: ""}
		} else if waivesTouch(key) {
			return false
		}
		c.reach(offered)
		return true
	}
	srv.KeyboardInteractiveHandler = func(ctx ssh.Context, _ gossh.KeyboardInteractiveChallenge) bool {
		c := connOf(ctx)
		if !c.screen("") {
			return false
		}
		c.admit("")
		return true
	}
	return nil
}

// isSecurityKey reports whether key, or the key that it certifies, is a FIDO key.
func isSecurityKey(key gossh.PublicKey) bool { return strings.HasPrefix(key.Type(), "sk-") }

// owesTouch reports whether the admins' file has come to want a touch that the
// handshake excused.
func (c *conn) owesTouch() bool { return c.noTouch && c.s.cfg.Admins.WantsTouch(c.key, c.from) }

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
			c.reach(encrypted)
		},
		// A key that is merely offered proves nothing: anyone can offer anyone's.
		VerifiedPublicKeyCallback: func(_ gossh.ConnMetadata, key gossh.PublicKey, p *gossh.Permissions, _ string) (*gossh.Permissions, error) {
			_, excused := p.Extensions[noTouch]
			c.noTouch = excused && isSecurityKey(key)
			c.admit(keys.Fingerprint(key))
			return p, nil
		},
	}
}

// allows reports whether a key, or a guest if it is empty, may come in.
func (c *conn) allows(key string) bool {
	cfg := &c.s.cfg
	return cfg.Allowed == nil || key != "" && (cfg.Allowed.Allows(key, c.from) || cfg.Admins.Allows(key, c.from))
}

// screen is allows for a handshake. It explains the first refusal, since there
// is no telling whether the client has another key to try.
func (c *conn) screen(key string) bool {
	if c.allows(key) {
		return true
	}
	if c.banner != nil {
		c.refused(reasonPrivate)
		words := private + "\r\n"
		if key != "" {
			words += "The key " + key + " is not on it. To offer another first, use ssh -o IdentitiesOnly=yes -i FILE.\r\n"
		}
		_ = c.banner.SendAuthBanner(words) // A broken link ends the handshake anyway.
		c.banner = nil
	}
	return false
}

func (c *conn) reach(to stage) {
	c.s.steps.Add(1)
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	if c.stage = to; c.excused && to == encrypted {
		// The host key took a while, and a passphrase may be next.
		c.excused = false
		c.deadline.Reset(c.s.limits.handshake)
	}
}

// mayBePrompting reports whether the handshake has stopped where clients turn to
// their user: to confirm a new host key, or to unlock a key. It needs Server.mu.
func (c *conn) mayBePrompting() bool {
	const hostKeyWrite = 3 // After the version and the list of algorithms.
	return c.stage == offered || c.stage == exchanging && c.writes.finished() >= hostKeyWrite
}
