package keys

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func private(n byte) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(bytes.Repeat([]byte{n}, ed25519.SeedSize))
}

func signer(t testing.TB, n byte) ssh.Signer {
	t.Helper()
	s, err := ssh.NewSignerFromKey(private(n))
	check(t, err)
	return s
}

func TestFingerprintAgreesWithOpenSSH(t *testing.T) {
	key, _, _, _, err := ssh.ParseAuthorizedKey([]byte("ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICwLY/nfAheKw2XcXgn9ttrgRpiLxbPWzGR7FnBbIkCa"))
	check(t, err)
	const want = "SHA256:xB8w6IvAQoPuTT4Mx3ar8+P1UyTg7FYpzYhuGzqNaKM" // As ssh-keygen -l prints it.
	if got := Fingerprint(key); got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	cert := &ssh.Certificate{Key: key, CertType: ssh.UserCert, ValidPrincipals: []string{"ada"}}
	check(t, cert.SignCert(rand.Reader, signer(t, 1)))
	if got := Fingerprint(cert); got != want {
		t.Errorf("its certificate: got %s, want %s", got, want)
	}
}

func TestHostIsMadeOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder")
	var fingerprints [8]string
	var wg sync.WaitGroup
	for i := range fingerprints {
		wg.Go(func() {
			if s, err := Host(dir); err != nil {
				t.Error(err)
			} else {
				fingerprints[i] = Fingerprint(s.PublicKey())
			}
		})
	}
	wg.Wait()

	kept, err := Host(dir)
	check(t, err)
	for _, got := range fingerprints {
		if want := Fingerprint(kept.PublicKey()); got != want {
			t.Errorf("one caller got %s, but %s was kept", got, want)
		}
	}
	if got := kept.PublicKey().Type(); got != ssh.KeyAlgoED25519 {
		t.Errorf("the key is %s", got)
	}
	files, err := os.ReadDir(dir)
	check(t, err)
	if len(files) != 1 {
		t.Errorf("the folder holds %v, want only the key", files)
	}
	info, err := os.Stat(filepath.Join(dir, HostFile))
	check(t, err)
	if runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
	data, err := os.ReadFile(filepath.Join(dir, HostFile))
	check(t, err)
	if block, _ := pem.Decode(data); block == nil || block.Type != "OPENSSH PRIVATE KEY" {
		t.Error("the key is not in OpenSSH's format")
	}
}

func TestUnusableHostIsKept(t *testing.T) {
	good, err := ssh.MarshalPrivateKey(private(1), "")
	check(t, err)
	locked, err := ssh.MarshalPrivateKeyWithPassphrase(private(1), "", []byte("secret"))
	check(t, err)
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":                     {nil, "is damaged"},
		"cut short":                 {pem.EncodeToMemory(good)[:200], "is damaged"},
		"passphrase":                {pem.EncodeToMemory(locked), "has a passphrase"},
		"PKCS #8 with a passphrase": {pem.EncodeToMemory(&pem.Block{Type: "ENCRYPTED PRIVATE KEY"}), "has a passphrase"},
		"PuTTY":                     {[]byte("PuTTY-User-Key-File-3: ssh-ed25519\r\n"), "is in another program's format"},
		"Dropbear":                  {signer(t, 1).PublicKey().Marshal(), "is in Dropbear's format"},
		"public":                    {ssh.MarshalAuthorizedKey(signer(t, 1).PublicKey()), "is a public key"},
		"another kind":              {pem.EncodeToMemory(&pem.Block{Type: "XMSS PRIVATE KEY"}), "is of a kind that the arcade cannot read"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, HostFile)
		check(t, os.WriteFile(path, c.data, 0o600))
		if _, err := Host(dir); err == nil || !strings.Contains(err.Error(), path+" "+c.want) {
			t.Errorf("%s: got error %v, want %q", name, err, c.want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(after, c.data) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}
