package target

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Binary is the arcade command itself, on its default settings except that it
// trusts no address. It is measured from outside, through Linux's /proc.
type Binary struct {
	Addr string
	cmd  *exec.Cmd
	dir  string
}

// StartBinary builds the command from this module and serves on loopback, until
// ctx ends. The caller must Stop it.
func StartBinary(ctx context.Context) (_ *Binary, err error) {
	b := new(Binary)
	if b.dir, err = os.MkdirTemp("", "arcade-bench-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			b.Stop()
		}
	}()
	path := filepath.Join(b.dir, "arcade")
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", path, "ssharcade/cmd/arcade").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("build the arcade, which needs Go and a checkout: %w\n%s", err, out)
	}
	cmd := exec.CommandContext(ctx, path, "--listen", loopback, "--data", filepath.Join(b.dir, "data"))
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ARCADE_") })
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	b.cmd = cmd
	connectLine := regexp.MustCompile(`ssh -p (\d+) (\S+)`)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if m := connectLine.FindStringSubmatch(lines.Text()); m != nil {
			b.Addr = m[2] + ":" + m[1]
			return b, nil
		}
	}
	return nil, fmt.Errorf("%s ended before it served", path)
}

// Stop ends the process and removes its files.
func (b *Binary) Stop() {
	if b.cmd != nil {
		_ = b.cmd.Process.Kill() // It may have ended already.
		_ = b.cmd.Wait()
	}
	os.RemoveAll(b.dir)
}

func (b *Binary) proc(name string) string { return fmt.Sprintf("/proc/%d/%s", b.cmd.Process.Pid, name) }

// CPU returns the user and system time that the process has used.
func (b *Binary) CPU() (time.Duration, error) {
	const unit, userField = 10 * time.Millisecond, 13
	stat, err := os.ReadFile(b.proc("stat"))
	if err != nil {
		return 0, err
	}
	var user, system time.Duration
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[userField:], " "), &user, &system)
	return (user + system) * unit, err
}

var peakLine = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// Peak returns the largest resident set that the process has had, in bytes.
func (b *Binary) Peak() (int64, error) {
	status, _ := os.ReadFile(b.proc("status"))
	m := peakLine.FindSubmatch(status)
	if m == nil {
		return 0, fmt.Errorf("the server at %s has stopped", b.Addr)
	}
	kib, err := strconv.ParseInt(string(m[1]), 10, 64)
	return kib << 10, err
}

// Cap kills the process if it outgrows so many bytes, as the kernel of a machine
// that small would, and says so. It returns nil when ctx ends.
func (b *Binary) Cap(ctx context.Context, bytes int64) error {
	for ticks := time.Tick(20 * time.Millisecond); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return nil
		}
		if peak, err := b.Peak(); err != nil {
			return err
		} else if peak > bytes {
			_ = b.cmd.Process.Kill() // It may have ended already.
			return fmt.Errorf("the server was killed at %d MiB", peak>>20)
		}
	}
}
