package keys

import (
	"crypto/sha256"
	"encoding/base64"
)

// BrowserPrefix begins the fingerprint of a browser, so that no file of keys can name one.
const BrowserPrefix = "browser:"

// OfBrowser returns the fingerprint of the browser that holds a random secret.
func OfBrowser(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return BrowserPrefix + base64.RawStdEncoding.EncodeToString(sum[:])
}
