package text

import (
	"bytes"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns the text in r as UTF-8. A byte order mark at the start is
// dropped, and may select UTF-16. Bytes that are not UTF-8 pass unchanged, so
// that a parser can name their line. Nothing is returned until r has given
// three bytes or ended.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Joined files have byte order marks inside, and text copied from a web page is
// often spaced with U+00A0.
var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")

// Decode returns a whole file as [NewReader] reads it, with Unix line ends,
// ordinary spaces for no-break ones, and no byte order marks.
func Decode(file []byte) string {
	decoded, _ := io.ReadAll(NewReader(bytes.NewReader(file))) // Neither reader can fail.
	return plainSpacing.Replace(string(decoded))
}
