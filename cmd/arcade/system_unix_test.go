//go:build unix

package main

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// asCommand makes the test binary behave as the arcade command.
const asCommand = "ARCADE_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

func TestServeOutlivesItsOutputAndStopsOnASignal(t *testing.T) {
	for _, stop := range []os.Signal{syscall.SIGTERM, os.Interrupt} {
		dir := t.TempDir()
		manager, err := net.ListenPacket("unixgram", filepath.Join(dir, "s"))
		if err != nil {
			t.Skipf("no socket to stand in for systemd's: %v", err)
		}
		defer manager.Close()
		reader, output, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		reader.Close()
		defer output.Close()

		cmd := exec.CommandContext(t.Context(), os.Args[0], "--listen", "127.0.0.1:0", "--data", dir)
		cmd.Env = []string{asCommand + "=1", "NOTIFY_SOCKET=" + manager.LocalAddr().String()}
		cmd.Stdout, cmd.Stderr = output, output
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		message := make([]byte, 64)
		_ = manager.SetDeadline(time.Now().Add(30 * time.Second))
		if n, _, err := manager.ReadFrom(message); err != nil || string(message[:n]) != "READY=1" {
			t.Fatalf("the server did not say that it was ready: %v", err)
		}
		for _, signal := range []os.Signal{syscall.SIGXFSZ, syscall.SIGHUP, stop} {
			if err := cmd.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
		}
		if err := cmd.Wait(); err != nil {
			t.Errorf("after the signal %q: %v", stop, err)
		}
	}
}

func TestRootLeavesItsWorkToTheFoldersOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can act for another user")
	}
	const owner = 12345
	old, file := newHost(t), filepath.Join(t.TempDir(), "backup.zip")
	old.listen()
	old.must("", "backup", file)

	for _, args := range [][]string{{"restore", file}, {"world", "import", "-"}} {
		h := newHost(t)
		if err := os.Chown(h.data, owner, owner); err != nil {
			t.Fatal(err)
		}
		unrelated := write(t, filepath.Join(h.data, "unrelated"), "")
		h.must("text", args...)
		paths, _ := filepath.Glob(filepath.Join(h.data, "*"))
		for _, path := range paths {
			info, err := os.Stat(path)
			if err != nil {
				t.Fatal(err)
			}
			if uid := info.Sys().(*syscall.Stat_t).Uid; (uid == owner) == (path == unrelated) {
				t.Errorf("after %q, %s belongs to user %d", args, path, uid)
			}
		}
	}
}
