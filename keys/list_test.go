package keys

import (
	"encoding/pem"
	"errors"
	"io/fs"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

// public returns the nth test key as a line without its ending, and its fingerprint.
func public(t testing.TB, n byte) (line, fingerprint string) {
	key := signer(t, n).PublicKey()
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))), Fingerprint(key)
}

func listFile(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "admins")
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestListAsPeopleSaveIt(t *testing.T) {
	a, ada := public(t, 1)
	b, bo := public(t, 2)
	c, cy := public(t, 3)
	plain := a + " ada@laptop\n" + b + "\n#" + c + "\n"
	utf16 := func(order unicode.Endianness) string {
		s, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, "\n", "\r\n"))
		check(t, err)
		return s
	}
	for name, content := range map[string]string{
		"plain":           plain,
		"CRLF":            strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(plain, "\n", "\r"),
		"BOMs":            "\ufeff" + a + "\n\ufeff" + b,
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"Latin-1 comment": a + " Ad\xe9\n" + b,
		"spaces":          "\n  # Admins\n\t" + strings.ReplaceAll(a, " ", " \t") + "  \n \n" + strings.ReplaceAll(b, " ", "\u00a0"),
		"options":         `no-pty,environment="echo a, b" ` + a + "\nrestrict " + b + " bo's phone\n",
	} {
		l, err := OpenList(listFile(t, content), nil)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !l.Allows(ada, netip.Addr{}) || !l.Allows(bo, netip.Addr{}) || l.Allows(cy, netip.Addr{}) || l.Allows("", netip.Addr{}) {
			t.Errorf("%s: lists %v, want %s and %s", name, l.current.Load().listed, ada, bo)
		}
	}
}

func TestOpenListNamesTheBadLine(t *testing.T) {
	a, ada := public(t, 1)
	secret, err := ssh.MarshalPrivateKey(private(1), "")
	check(t, err)
	for bad, want := range map[string]string{
		"hello":                              "not a public key",
		a[:40]:                               "not a public key",
		ada:                                  "a fingerprint",
		string(pem.EncodeToMemory(secret)):   "a private key",
		"PuTTY-User-Key-File-3: ssh-ed25519": "a private key",
		"---- BEGIN SSH2 PUBLIC KEY ----":    "in SSH2 format",
	} {
		path := listFile(t, "# Admins\r\n"+a+"\r\n"+bad)
		_, err := OpenList(path, nil)
		if err == nil || !strings.HasPrefix(err.Error(), path+", line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got error %v, want line 3 and %q", bad, err, want)
		}
	}
	if _, err := OpenList(filepath.Join(t.TempDir(), "missing"), nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestListFollowsEdits(t *testing.T) {
	a, ada := public(t, 1)
	b, bo := public(t, 2)
	var log strings.Builder
	path := listFile(t, a)
	l, err := OpenList(path, slog.New(slog.NewTextHandler(&log, nil)))
	check(t, err)
	edit := func(content string, at time.Time) {
		check(t, os.WriteFile(path, []byte(content), 0o600))
		check(t, os.Chtimes(path, at, at))
	}
	expect := func(after string, hasAda, hasBo bool) {
		t.Helper()
		if l.Allows(ada, netip.Addr{}) != hasAda || l.Allows(bo, netip.Addr{}) != hasBo {
			t.Errorf("after %s: has ada %t and bo %t", after, l.Allows(ada, netip.Addr{}), l.Allows(bo, netip.Addr{}))
		}
	}

	now := time.Now()
	edit(a, now.Add(-time.Hour))
	expect("a quiet hour", true, false)
	edit(b, now)
	expect("an edit of the same size", false, true)
	edit(a, now)
	expect("another within the same tick of the file's clock", true, false)
	edit("oops\n"+b, now)
	expect("an edit with a bad line", false, true)
	check(t, os.Remove(path))
	expect("removal", false, false)
	edit(a, now)
	expect("its return", true, false)
	edit("", now)
	expect("emptying", false, false)

	for _, fault := range []string{"line 1", "lists nobody"} {
		if n := strings.Count(log.String(), fault); n != 1 {
			t.Errorf("%q was logged %d times, want once:\n%s", fault, n, &log)
		}
	}
}

func TestNilListHasNobody(t *testing.T) {
	var l *List
	if _, ada := public(t, 1); l.Allows(ada, netip.Addr{}) {
		t.Error("a nil list has a key")
	}
}
