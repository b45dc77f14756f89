package server

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// withBadWorld returns an arcade whose adventure holds a record that it cannot read.
func withBadWorld(t *testing.T) Config {
	cfg := local(t)
	cfg.Metrics = "127.0.0.1:0"
	db, err := store.Open(cfg.Data)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := db.SaveWorld("adventure", []game.Record{{Key: "x", Value: []byte("nonsense")}}); err != nil {
		t.Fatal(err)
	}
	return cfg
}

func TestHealthTellsOfAZeroedPageBeforeAnyoneComes(t *testing.T) {
	const pageSize = 4096
	cfg := withBadWorld(t)
	path := filepath.Join(cfg.Data, "arcade.db")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	clear(data[bytes.Index(data, []byte("nonsense"))/pageSize*pageSize:][:pageSize])
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(t, cfg)
	<-s.checked
	if got := s.get("/healthz"); !strings.HasPrefix(got, "503") || !strings.Contains(got, "damaged") {
		t.Error(got)
	}
}

func TestHealthTellsOfAWorldThatCannotBeOpened(t *testing.T) {
	s := start(t, withBadWorld(t))
	before := s.get("/healthz")
	_, err := s.dial(nil).API().Do("play adventure")
	if after := s.get("/healthz"); !strings.HasPrefix(before, "200") || err == nil || !strings.HasPrefix(after, "503") {
		t.Errorf("before: %s\nentering: %v\nafter: %s", before, err, after)
	}
}

func TestAnAdminIsKnownByKeyAndAddress(t *testing.T) {
	near, far := arcadetest.NewKey(t), arcadetest.NewKey(t)
	cfg := local(t)
	cfg.AdminKeys = writeFile(t, "admins", `from="127.0.0.0/8" `+near.Authorized()+"\n"+`from="192.0.2.1" `+far.Authorized())
	s := start(t, cfg)
	s.dial(near).API().Must("bans")
	for key, want := range map[*arcadetest.Key]string{far: "the key SHA256:", nil: "no key"} {
		if _, err := s.dial(key).API().Do("bans"); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "IdentitiesOnly") {
			t.Errorf("with %s: %v", want, err)
		}
	}
}
