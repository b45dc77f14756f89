package server

import (
	"errors"

	"ssharcade/arcade/internal/store"
)

var errWasPrivate = errors.New("it is not set, and this arcade was private when it last ran: name its file of keys, or write none to let everyone in")

// checkPrivacy refuses settings that would open a private arcade by saying nothing,
// as they do once a config file is emptied, or left behind in a move.
func (c Config) checkPrivacy() error {
	if c.AllowedKeys != "" || c.Public {
		return nil
	}
	private, err := store.WasPrivate(c.Data)
	if private {
		return errWasPrivate
	}
	return err
}
