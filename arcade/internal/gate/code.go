package gate

import "ssharcade/arcade/internal/store"

// A code from the admit command lets one more key into a private arcade, for good.
// A key is any identity that a transport can prove, such as a browser's.

// IsCode reports whether a word that a visitor gave is meant as a code.
func IsCode(word string) bool { return store.IsAdmissionCode(word) }

// Accepts reports whether a code would let a key in, which is then worth proving.
func (c *Conn) Accepts(code string) bool {
	if !IsCode(code) {
		return false
	}
	open, err := c.g.cfg.Store.AdmissionOpen(code)
	return open && err == nil
}

// Redeem uses a code up for a key that the visitor has proven, unless the key needs
// none. It comes before [Conn.Admit]; if it fails, the sessions say that the arcade
// is private.
func (c *Conn) Redeem(code, key string) {
	if key != "" && IsCode(code) && !c.Allows(key) && c.g.cfg.Store.Admit(code, key) == nil {
		c.g.cfg.Log.Info("key admitted", "key", key, "address", c.from)
	}
}

func (g *Gate) hasAdmitted(key string) bool {
	_, err := g.cfg.Store.AdmittedBy(key)
	return err == nil
}
