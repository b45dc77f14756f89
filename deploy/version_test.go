package deploy_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachVersionIsAnUpgradeOfTheLast(t *testing.T) {
	for _, program := range []string{"bash", "git", "dpkg"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	script, err := filepath.Abs("version")
	if err != nil {
		t.Fatal(err)
	}
	dir, day := t.TempDir(), 0
	run := func(program string, args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir = dir
		cmd.Env = []string{"PATH=" + os.Getenv("PATH"), fmt.Sprintf("GIT_COMMITTER_DATE=2030-01-%02dT12:00:00Z", day)}
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s %q: %v\n%s", program, args, err, out)
		}
		return strings.TrimSpace(string(out))
	}

	run("git", "init")
	last := "0"
	for _, commit := range []struct{ tag, want string }{
		{"", "0.0.0+20300101120000."},
		{"v1.0.0-rc.1", "v1.0.0-rc.1"},
		{"", "v1.0.0-rc.1+20300103120000."},
		{"v1.0.0", "v1.0.0"},
		{"", "v1.0.0+20300105120000."},
		{"nightly", "v1.0.0+20300106120000."},
		{"v1.0.1", "v1.0.1"},
	} {
		day++
		run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "--message=Change")
		if commit.tag != "" {
			run("git", "tag", commit.tag)
		}
		version := run("bash", script)
		if !strings.HasPrefix(version, commit.want) {
			t.Errorf("commit %d has the version %s, want %s", day, version, commit.want)
		}
		packaged := strings.ReplaceAll(strings.TrimPrefix(version, "v"), "-", "~")
		run("dpkg", "--compare-versions", packaged, "gt", last)
		last = packaged
	}
}
