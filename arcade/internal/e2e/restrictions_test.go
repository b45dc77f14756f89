package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

func fileOf(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestASlipInTheSettingsStopsTheStart(t *testing.T) {
	t.Parallel()
	line := arcadetest.NewKey(t).Authorized()
	list := fileOf(t, line)
	config := fileOf(t, fmt.Sprintf("allowed-keys = '%s'", list))
	const meant, blank = "did you mean ARCADE_ALLOWED_KEYS?", " \t"
	for slip, want := range map[string]string{
		"ARCADE_ALLOW_KEYS=" + list:        meant,
		"ARCADE_ALLOWEDKEYS=" + list:       meant,
		"ARCADE_ALLOWED=" + list:           meant,
		"ARCADE_ALLOWED_KEYS_FILE=" + list: meant,
		"ARCADE_AUTHORIZED_KEYS=" + list:   meant,
		"ARCAD_ALLOWED_KEYS=" + list:       meant,
		"ARCADE_CONFIG_FILE=" + config:     "did you mean ARCADE_CONFIG?",
		"ARCADE_ALLOWED_KEYS=":             "ARCADE_ALLOWED_KEYS: it is empty",
		"ARCADE_ALLOWED_KEYS=" + blank:     "ARCADE_ALLOWED_KEYS: it is empty",
		"--allowed-keys=":                  "--allowed-keys: it is empty",

		"--admin-keys=" + fileOf(t, strings.TrimSpace(line)+" ada@laptop"+line): "line 1: a second key",
	} {
		binary := arcadetest.Binary(t)
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		cmd := exec.CommandContext(ctx, binary, "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--config", config)
		if cmd.Env = []string{}; strings.HasPrefix(slip, "--") {
			cmd.Args = append(cmd.Args, slip)
		} else {
			cmd.Env = []string{slip}
		}
		out, _ := cmd.CombinedOutput()
		cancel()
		if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), want) {
			t.Errorf("%s: %v, want status 1 and %q in:\n%s", slip, cmd.ProcessState, want, out)
		}
	}
}

func TestAPlatformsVariablesAreHarmless(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	cmd := exec.Command(arcadetest.Binary(t), "fingerprint", "--data", server.Data)
	cmd.Env = strings.Fields(`ARCADE_SERVICE_HOST=192.0.2.1 ARCADE_SERVICE_PORT=22 ARCADE_SERVICE_PORT_SSH=22
		ARCADE_PORT=tcp://192.0.2.1:22 ARCADE_PORT_22_TCP_ADDR=192.0.2.1 ARCADE_METRICS_PORT=tcp://192.0.2.1:9222
		ARCADE_METRICS_SERVICE_HOST=192.0.2.1 ARCADE_HOME=/srv ARCADE_MODE=x ARCADE_VERSION=1 ARCADE_IMAGE=x
		ARCADE_ALLOWED_KEYS=none NAME=x LISTEN_FDS=1`)
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "SHA256:") {
		t.Errorf("%v:\n%s", err, out)
	}
}

func TestLimitsHoldOnLoopback(t *testing.T) {
	t.Parallel()
	server := arcadetest.StartUntrusted(t, "--max-per-address", "1")
	guest(t, server, "ada").api()
	if _, err := arcadetest.TryDial(t, server.Addr, "bo", nil); err == nil {
		t.Error("a second connection got in")
	}
	trusting := arcadetest.Start(t, "--max-per-address", "1")
	guest(t, trusting, "ada").api()
	guest(t, trusting, "bo").api()
}

func TestBanningAGuestSparesTheOthersAtTheAddress(t *testing.T) {
	t.Parallel()
	key := arcadetest.NewKey(t)
	server := arcadetest.StartUntrusted(t, "--admin-keys", keyFile(t, key))
	root, troll, pupil := player{t, server, "root", key}, guest(t, server, "troll"), guest(t, server, "pupil")
	answers := func(line string, texts ...string) {
		t.Helper()
		got := root.run(line)
		for _, text := range texts {
			if !strings.Contains(got, text) {
				t.Errorf("%s: no %q in:\n%s", line, text, got)
			}
		}
	}
	troll.api("say boo")
	pupil.api("say hello")
	answers("ban troll", "covers the name, guests who ask for the name from 127.0.0.1.", "Others use 127.0.0.1")
	troll.refused("who", "banned")
	pupil.run("who")

	answers("ban 127.0.0.1", "covers everyone from 127.0.0.1.")
	pupil.refused("who", "banned")
	answers("bans", "everyone from 127.0.0.1", "guests who ask for the name from 127.0.0.1, the name")
}

func TestAKeyLimitedToACommandGrantsNothing(t *testing.T) {
	t.Parallel()
	key := arcadetest.NewKey(t)
	list := fileOf(t, `command="rsync --server",restrict `+key.Authorized())
	server := arcadetest.Start(t, "--admin-keys", list)
	player{t, server, "backup", key}.refused("bans", "only the arcade's admins")
	server.WaitLog("line 1: the arcade cannot honour command")
	if _, err := arcadetest.TryDial(t, arcadetest.Start(t, "--allowed-keys", list).Addr, "backup", key); err == nil {
		t.Error("the key got into a private arcade")
	}
}
