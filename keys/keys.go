// Package keys handles an arcade's SSH keys: its own host key, the fingerprints
// by which it knows players, and lists of keys such as that of its admins.
package keys

import "golang.org/x/crypto/ssh"

// Fingerprint identifies a key as ssh-keygen -l does: "SHA256:" and a digest.
// A certificate has the fingerprint of the key inside it, so a player stays the
// same when it is renewed.
func Fingerprint(key ssh.PublicKey) string {
	if cert, ok := key.(*ssh.Certificate); ok {
		key = cert.Key
	}
	return ssh.FingerprintSHA256(key)
}
