package people

import "fmt"

// Advice is how things are done with a visitor's own client. It comes with the
// visitor, so that the core's messages name no protocol.
type Advice struct {
	// Key is what an account belongs to, with its article.
	Key string
	// Guest is a sentence that tells a guest how to be remembered.
	Guest string
	// GetKey, ChooseKey and Stay are instructions in lower case: to make a key, to
	// come with a particular one, and to join for longer than one command.
	GetKey, ChooseKey, Stay string
}

// NeedsKey refuses a guest for the given reason, and says how to get a key.
func (a Advice) NeedsKey(reason string) error {
	return fmt.Errorf("%s: %s, then connect again", reason, a.GetKey)
}

// NeedsAccount refuses a guest what only an account can do.
func (a Advice) NeedsAccount() error {
	return fmt.Errorf("%w, and your name is yours to keep", a.NeedsKey("guests have no account"))
}
