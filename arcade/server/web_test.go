package server

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"ssharcade/games"
)

func TestWebURLIsWrittenAsAnOrigin(t *testing.T) {
	for typed, want := range map[string]string{
		"HTTPS://Play.Example:443/": "https://play.example", "http://10.0.0.2:8080": "http://10.0.0.2:8080",
		"https://bücher.example": "https://xn--bcher-kva.example",
		"play.example":           "", "https://play.example/arcade": "", "ftp://play.example": "", "https://ada@play.example": "",
	} {
		if got, err := parseWebURL(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v", typed, got, err)
		}
	}
	if err := Check(Config{Web: ":443", WebURL: "https://192.0.2.1"}, nil, nil); err == nil || !strings.Contains(err.Error(), "domain name") {
		t.Errorf("an address was to be certified: %v", err)
	}
}

// keepCertificate puts one in the data folder that needs no renewal, so that no
// authority is asked. It returns the roots that vouch for it.
func keepCertificate(t *testing.T, data, host string) *x509.CertPool {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(err)
	template := &x509.Certificate{SerialNumber: big.NewInt(1), DNSNames: []string{host}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(0, 3, 0)}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(err)
	private, err := x509.MarshalECPrivateKey(key)
	must(err)
	kept := slices.Concat(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: private}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}))
	must(os.Mkdir(filepath.Join(data, certificateFolder), 0o700))
	must(os.WriteFile(filepath.Join(data, certificateFolder, host), kept, 0o600))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(kept)
	return roots
}

func TestWebServesWithItsOwnCertificate(t *testing.T) {
	const host = "play.example"
	cfg := DefaultConfig()
	cfg.Listen, cfg.Web, cfg.WebURL, cfg.Data = "127.0.0.1:0", "127.0.0.1:0", "https://"+host, t.TempDir()
	s, err := Listen(cfg, games.All(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	roots := keepCertificate(t, cfg.Data, host)
	go func() { _ = s.Serve(t.Context()) }()

	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: host}}}
	defer client.CloseIdleConnections()
	for scheme, cookie := range map[string]string{"https": "__Host-arcade=", "http": "arcade="} {
		page, err := client.Get(scheme + "://" + s.WebAddr().String())
		if err != nil {
			t.Fatal(err)
		}
		if page.Body.Close(); !strings.HasPrefix(page.Header.Get("Set-Cookie"), cookie) {
			t.Errorf("by %s: %s %v", scheme, page.Status, page.Header)
		}
	}
	ws, _, err := websocket.Dial(t.Context(), "wss://"+s.WebAddr().String()+"/socket?to=/plain", &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // The library closes it.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = ws.CloseNow() }()
	if _, greeting, err := ws.Read(t.Context()); !strings.Contains(string(greeting), "Welcome") {
		t.Errorf("the greeting is %q: %v", greeting, err)
	}
}
