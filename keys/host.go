package keys

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/crypto/ssh"

	"ssharcade/games/text"
)

// HostFile is the name of the host key's file in the data folder.
const HostFile = "host_ed25519"

// Host returns the host key kept in dir, making an Ed25519 key on first use.
// A key that cannot be read is an error and is never replaced, because a new one
// would make every player's client warn of an attack.
func Host(dir string) (ssh.Signer, error) {
	path := filepath.Join(dir, HostFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := createHost(dir, path); err != nil {
			return nil, fmt.Errorf("cannot create the host key in %s: %w", dir, err)
		}
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key: %w", err)
	}

	signer, err := ParseHost(data)
	if err != nil {
		return nil, fmt.Errorf("the host key %s %w", path, err)
	}
	return signer, nil
}

// unsupported matches how the SSH and X.509 libraries refuse a kind of key.
var unsupported = regexp.MustCompile(`unsupported|unhandled|unknown (algorithm|elliptic curve)`)

// dropbear matches the length and the name of the type with which its keys start.
var dropbear = regexp.MustCompile(`(?s)^\x00{3}.(ssh|ecdsa)-`)

// ParseHost reads the contents of a host key's file. An error says what is wrong
// and what to do, in words that follow the name of the key.
func ParseHost(data []byte) (ssh.Signer, error) {
	content := text.Decode(data)
	signer, err := ssh.ParsePrivateKey([]byte(content))
	_, locked := errors.AsType[*ssh.PassphraseMissingError](err)
	_, _, _, _, notPublic := ssh.ParseAuthorizedKey([]byte(content))
	switch {
	case err == nil:
		return signer, nil
	case locked, strings.Contains(content, "BEGIN ENCRYPTED PRIVATE KEY"):
		return nil, errors.New("has a passphrase: remove it with ssh-keygen -p")
	case strings.HasPrefix(content, "PuTTY-User-Key-File"), strings.Contains(content, "BEGIN SSH2 ENCRYPTED PRIVATE KEY"):
		return nil, errors.New("is in another program's format: convert it with puttygen FILE -O private-openssh-new -o NEW")
	case dropbear.Match(data):
		return nil, errors.New("is in Dropbear's format: convert it with dropbearconvert dropbear openssh FILE NEW")
	case notPublic == nil, strings.Contains(content, "PUBLIC KEY"):
		return nil, errors.New("is a public key: put its private key there instead")
	case unsupported.MatchString(err.Error()):
		return nil, fmt.Errorf("is of a kind that the arcade cannot read (%w): use an Ed25519, ECDSA or RSA key as ssh-keygen writes it", err)
	}
	return nil, fmt.Errorf("is damaged (%w): restore it from a backup, or delete it and run \"arcade init\" to get a new key, which returning players will be warned about", err)
}

// createHost puts a new key at path, whole or not at all, unless one is there.
func createHost(dir, path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(dir, "."+HostFile+"-") // Its mode is 0600.
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if err := errors.Join(pem.Encode(f, block), f.Sync(), f.Close()); err != nil {
		return err
	}

	// Unlike a rename, a link cannot replace a key that was made meanwhile. Not
	// every file system has links.
	if err := os.Link(f.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		if err := os.Rename(f.Name(), path); err != nil {
			return err
		}
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Not every system can sync a folder.
		folder.Close()
	}
	return nil
}
