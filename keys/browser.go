package keys

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// BrowserPrefix begins the fingerprint of a browser, so that no file of keys can name one.
const BrowserPrefix = "browser:"

// Cut splits a fingerprint as typed, of a key or a browser, into its prefix and the
// rest. The prefix is empty if there is none.
func Cut(typed string) (prefix, digest string) {
	for _, prefix := range []string{"SHA256:", BrowserPrefix} {
		if len(typed) >= len(prefix) && strings.EqualFold(typed[:len(prefix)], prefix) {
			return prefix, typed[len(prefix):]
		}
	}
	return "", typed
}

// OfBrowser returns the fingerprint of the browser that holds a random secret.
func OfBrowser(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return BrowserPrefix + base64.RawStdEncoding.EncodeToString(sum[:])
}
