package keys

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/games/text"
)

// settle is the coarsest step of file times. Until a file is this old, a second
// edit could leave its time unchanged.
const settle = 2 * time.Second

// A List is the keys in an authorized_keys file, kept up to date as the file is
// edited. Options before a key are accepted and have no effect. A List is safe
// for concurrent use.
type List struct {
	path string
	log  *slog.Logger

	mu sync.Mutex
	// settled describes the file as last read, if any edit is sure to change that.
	settled    fs.FileInfo
	content    []byte
	listed     map[string]bool
	unreadable bool
}

// OpenList reads the file at path, in which any bad line is an error. Faults
// that appear in it later go to log, or to the default logger if log is nil.
func OpenList(path string, log *slog.Logger) (*List, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the list of keys: %w", err)
	}
	listed, faults := parseList(path, content)
	if len(faults) > 0 {
		return nil, faults[0]
	}
	if log == nil {
		log = slog.Default()
	}
	return &List{path: path, log: log, content: content, listed: listed}, nil
}

// Has reports whether the file now lists the key with the given [Fingerprint].
// So that revoking a key always works, bad lines are skipped, and a file that
// cannot be read lists nobody. Nor does a nil List.
//
// While the file is unchanged, Has costs one stat.
func (l *List) Has(fingerprint string) bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.refresh()
	if err != nil {
		if !l.unreadable {
			l.log.Error("the list of keys cannot be read, so it lists nobody", "error", err)
		}
		l.settled, l.content, l.listed = nil, nil, nil
	}
	l.unreadable = err != nil
	return l.listed[fingerprint]
}

func (l *List) refresh() error {
	info, err := os.Stat(l.path)
	if err != nil {
		return err
	}
	if old := l.settled; old != nil && os.SameFile(old, info) &&
		old.ModTime().Equal(info.ModTime()) && old.Size() == info.Size() && old.Mode() == info.Mode() {
		return nil
	}
	l.settled = nil
	if time.Since(info.ModTime()).Abs() > settle {
		l.settled = info
	}

	content, err := os.ReadFile(l.path)
	if err != nil || bytes.Equal(content, l.content) {
		return err
	}
	var faults []error
	l.content = content
	l.listed, faults = parseList(l.path, content)
	for _, fault := range faults {
		l.log.Warn("skipped a line in the list of keys", "error", fault)
	}
	l.log.Info("reread the list of keys", "file", l.path, "keys", len(l.listed))
	return nil
}

// parseList returns the fingerprints of the good lines and the faults of the bad.
// A fault never quotes its line, which might be part of a private key.
func parseList(path string, content []byte) (listed map[string]bool, faults []error) {
	listed = make(map[string]bool)
	for i, line := range strings.Split(text.Decode(content), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if fingerprint, err := parseLine(line); err != nil {
			faults = append(faults, fmt.Errorf("%s, line %d: %w", path, i+1, err))
		} else {
			listed[fingerprint] = true
		}
	}
	return listed, faults
}

func parseLine(line string) (fingerprint string, err error) {
	key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line))
	switch {
	case err == nil:
		return Fingerprint(key), nil
	case strings.Contains(line, "PRIVATE KEY"), strings.HasPrefix(line, "PuTTY-User-Key-File"):
		return "", errors.New("this is a private key: keep it secret, and list its public key (the .pub file) instead")
	case strings.Contains(line, "BEGIN SSH2 PUBLIC KEY"):
		return "", errors.New("this key is in SSH2 format: convert it with ssh-keygen -i -f FILE")
	case strings.Contains(line, "SHA256:"):
		return "", errors.New("this is a fingerprint: list the whole public key (the .pub file) instead")
	}
	return "", errors.New(`this is not a public key: expected a line such as "ssh-ed25519 AAAA… name"`)
}
