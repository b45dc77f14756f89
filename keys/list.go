package keys

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"log/slog"
	"net/netip"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/games/text"
)

// settle is the coarsest step of file times. Until a file is this old, a second
// edit could leave its time unchanged.
const settle = 2 * time.Second

// A List is the keys in an authorized_keys file, kept up to date as the file is
// edited. It honours the options from, expiry-time and no-touch-required, and
// ignores those about terminals and forwarding. A line with any other option, such
// as command, lists nobody, and is logged. A List is safe for concurrent use.
type List struct {
	path    string
	log     *slog.Logger
	reading sync.Mutex
	current atomic.Pointer[version]
}

// A version is the file as it was once read. It is never modified.
type version struct {
	// settled describes the file, if any edit is sure to change that.
	settled    fs.FileInfo
	content    []byte
	listed     map[string]*entry // By fingerprint.
	unreadable bool
}

// An entry is all the lines of one key.
type entry struct {
	grants   []grant
	refusals rate.Sometimes // Spaces them out in the log.
}

// OpenList reads the file at path, in which a line that holds no public key, or
// two, is an error. Other faults, and those that appear later, go to log, or to
// the default logger if log is nil.
func OpenList(path string, log *slog.Logger) (*List, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the list of keys: %w", err)
	}
	l := &List{path: path, log: cmp.Or(log, slog.Default())}
	listed, notKeys := l.parse(content, l.skip)
	if len(notKeys) > 0 {
		return nil, notKeys[0]
	}
	l.current.Store(&version{content: content, listed: listed})
	return l, nil
}

// CheckList returns every fault of the file at path, including the lines that
// [OpenList] would only log.
func CheckList(path string) (faults []error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return []error{fmt.Errorf("cannot read the list of keys: %w", err)}
	}
	_, notKeys := (&List{path: path}).parse(content, func(fault error) { faults = append(faults, fault) })
	return append(notKeys, faults...)
}

// Allows reports whether the file now lets in the key with the given
// [Fingerprint], coming from an address. So that revoking a key always works,
// bad lines are skipped, and a file that cannot be read lists nobody. Nor does a
// nil List.
//
// While the file is unchanged, Allows costs one stat and takes no lock.
func (l *List) Allows(fingerprint string, from netip.Addr) bool {
	if l == nil {
		return false
	}
	e := l.latest().listed[fingerprint]
	if e == nil {
		return false
	}
	var refusal error
	for _, g := range e.grants {
		err := g.check(from.Unmap().WithZone(""))
		if err == nil {
			return true
		}
		refusal = l.fault(g.line, err)
	}
	e.refusals.Do(func() { l.log.Warn("a listed key does not count", "key", fingerprint, "reason", refusal) })
	return false
}

// WantsTouch reports whether the file lets in a key from an address only by lines
// without the option no-touch-required.
func (l *List) WantsTouch(fingerprint string, from netip.Addr) (wanted bool) {
	if l == nil {
		return false
	}
	e := l.latest().listed[fingerprint]
	if e == nil {
		return false
	}
	for _, g := range e.grants {
		if g.check(from.Unmap().WithZone("")) == nil {
			if g.noTouch {
				return false
			}
			wanted = true
		}
	}
	return wanted
}

func (l *List) latest() *version {
	v := l.current.Load()
	info, err := os.Stat(l.path)
	if old := v.settled; err == nil && old != nil && os.SameFile(old, info) &&
		old.ModTime().Equal(info.ModTime()) && old.Size() == info.Size() && old.Mode() == info.Mode() {
		return v
	}
	l.reading.Lock()
	defer l.reading.Unlock()
	old := l.current.Load()
	if v, err = l.reread(old); err != nil {
		if v = (&version{unreadable: true}); !old.unreadable {
			l.log.Error("the list of keys cannot be read, so it lists nobody", "error", err)
		}
	}
	l.current.Store(v)
	return v
}

func (l *List) reread(old *version) (*version, error) {
	info, err := os.Stat(l.path)
	if err != nil {
		return nil, err
	}
	v := &version{listed: old.listed}
	if time.Since(info.ModTime()).Abs() > settle {
		v.settled = info
	}
	if v.content, err = os.ReadFile(l.path); err != nil || bytes.Equal(v.content, old.content) {
		return v, err
	}
	var notKeys []error
	v.listed, notKeys = l.parse(v.content, l.skip)
	for _, fault := range notKeys {
		l.skip(fault)
	}
	l.log.Info("reread the list of keys", "file", l.path, "keys", len(v.listed))
	return v, nil
}

// parse returns the keys that content lists, and the faults of the lines that
// do not hold exactly one. It tells skip of those whose key is granted nothing.
func (l *List) parse(content []byte, skip func(error)) (listed map[string]*entry, notKeys []error) {
	listed = map[string]*entry{}
	for i, line := range strings.Split(text.Decode(content), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, options, err := parseKey(line)
		if err != nil {
			notKeys = append(notKeys, l.fault(i+1, err))
		}
		if key == nil {
			continue
		}
		g, err := parseGrant(key, options)
		if err != nil {
			skip(l.fault(i+1, err))
			continue
		}
		e := cmp.Or(listed[Fingerprint(key)], &entry{refusals: rate.Sometimes{Interval: time.Minute}})
		g.line = i + 1
		e.grants, listed[Fingerprint(key)] = append(e.grants, g), e
	}
	return listed, notKeys
}

func (l *List) fault(line int, err error) error {
	return fmt.Errorf("%s, line %d: %w", l.path, line, err)
}

func (l *List) skip(fault error) { l.log.Warn("skipped a line in the list of keys", "error", fault) }
