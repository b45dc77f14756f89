package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckReportsEveryFaultAndStartsNothing(t *testing.T) {
	h, dir := newHost(t), t.TempDir()
	write(t, filepath.Join(dir, "admins"), "nonsense\nmore nonsense\n")
	file := write(t, filepath.Join(dir, "arcade.toml"), "max-rooms = \"x\"\nlisen = 1\nadmin-keys = \"admins\"\nallowed-keys = \"gone\"\n")
	status, _, stderr := h.try("", "check", "--config", file, "--idle-timeout=soon", "--packs", filepath.Join(dir, "gone"))
	faults := []string{"arcade.toml, line 1", "arcade.toml, line 2", "--idle-timeout", "packs: ", "admins, line 1", "admins, line 2", "allowed-keys: cannot read"}
	for _, want := range faults {
		if status != exitFailure || !strings.Contains(stderr, want) || strings.Count(stderr, "arcade: ") != len(faults) {
			t.Errorf("status %d and %q, want a line with %q", status, stderr, want)
		}
	}
	h.must("", "check")
	if made, _ := os.ReadDir(h.data); len(made) > 0 {
		t.Errorf("it made %v", made)
	}

	s := h.listen()
	h.must("", "check")
	s.Close()
	os.Remove(filepath.Join(h.data, "host_ed25519"))
	h.refused(exitFailure, "host key host_ed25519 is missing", "", "check")
}

func TestACommandsHelpShowsOnlyItsFlags(t *testing.T) {
	help := newHost(t).must("", "backup", "--help")
	for flag, want := range map[string]bool{"--keep": true, "--data": true, "--config": true, "--force": false, "--listen": false, "Global": false} {
		if strings.Contains(help, flag) != want {
			t.Errorf("shows %s: %v\n%s", flag, !want, help)
		}
	}
}
