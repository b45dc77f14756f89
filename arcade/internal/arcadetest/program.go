package arcadetest

import (
	"encoding/pem"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"
)

// A Program is a real SSH client.
type Program string

// The clients of OpenSSH, PuTTY and Dropbear.
const (
	OpenSSH  Program = "ssh"
	Plink    Program = "plink"
	Dbclient Program = "dbclient"
)

// A Login is what a Program is run with.
type Login struct {
	Addr, User string
	// Key is nil for a guest.
	Key *Key
	// Command may be empty.
	Command  string
	Terminal Terminal
	// Flags are more of the program's own options. They come first, so for
	// OpenSSH they overrule the usual ones.
	Flags []string
}

// Screen runs the program on a local terminal, apart from the user's settings,
// agent and known hosts. It skips the test if the program is not installed.
// Dropping the screen kills the program.
func (p Program) Screen(t T, login Login) *Screen {
	t.Helper()
	home, term := t.TempDir(), login.Terminal.withDefaults()
	cmd := exec.Command(installed(t, string(p)), p.args(t, home, login)...)
	cmd.Env = append([]string{"HOME=" + home, "PUTTYDIR=" + home, "TERM=" + term.Term}, term.Env...)

	size := func(w, h int) *pty.Winsize { return &pty.Winsize{Cols: uint16(w), Rows: uint16(h)} }
	tty, err := pty.StartWithSize(cmd, size(term.Width, term.Height))
	if errors.Is(err, pty.ErrUnsupported) {
		t.Skipf("this system has no terminal to run %s on", p)
	} else if err != nil {
		t.Fatalf("starting %s: %v", p, err)
	}
	t.Cleanup(func() { tty.Close() })
	return NewScreen(t, term, Link{
		Keys:   tty,
		Output: drained{tty},
		Resize: func(w, h int) error { return pty.Setsize(tty, size(w, h)) },
		Wait:   func() int { _ = cmd.Wait(); return cmd.ProcessState.ExitCode() },
		Drop:   func() { _ = cmd.Process.Kill() },
	})
}

// drained reads a terminal to its very end. Linux can report that the program
// has closed it while the last output is still on its way; another read waits for that.
type drained struct{ tty *os.File }

func (d drained) Read(p []byte) (int, error) {
	if n, err := d.tty.Read(p); n > 0 || err == nil {
		return n, nil
	}
	return d.tty.Read(p)
}

func (p Program) args(t T, home string, login Login) []string {
	t.Helper()
	// This also makes sure that the address is on loopback.
	fingerprint := ssh.FingerprintSHA256(hostKey(t, login.Addr))
	host, port, _ := net.SplitHostPort(login.Addr)

	args := slices.Concat(login.Flags, []string{"-t", "-l", login.User})
	switch p {
	case OpenSSH:
		args = append(args, "-p", port, "-F", os.DevNull, "-oLogLevel=ERROR", "-oIdentityAgent=none", "-oIdentitiesOnly=yes",
			"-oStrictHostKeyChecking=no", "-oUserKnownHostsFile="+os.DevNull, "-oGlobalKnownHostsFile="+os.DevNull)
		if login.Key == nil {
			args = append(args, "-oPubkeyAuthentication=no", "-oIdentityFile=none")
		}
		for _, v := range login.Terminal.Env {
			name, _, _ := strings.Cut(v, "=")
			args = append(args, "-oSendEnv="+name)
		}
	case Plink:
		args = append(args, "-P", port, "-ssh", "-noagent", "-noshare", "-no-antispoof", "-hostkey", fingerprint)
	case Dbclient:
		args = append(args, "-p", port, "-y", "-y")
	}
	if login.Key != nil {
		args = append(args, "-i", p.keyFile(t, home, login.Key))
	}
	args = append(args, host)
	if login.Command != "" {
		args = append(args, login.Command)
	}
	return args
}

// keyFile writes key in the program's own format and returns the file's path.
func (p Program) keyFile(t T, home string, key *Key) string {
	t.Helper()
	file, converted := filepath.Join(home, "key"), filepath.Join(home, "converted")
	block, err := ssh.MarshalPrivateKey(key.private, "")
	if err == nil {
		err = os.WriteFile(file, pem.EncodeToMemory(block), 0o600)
	}
	if err != nil {
		t.Fatalf("writing a key: %v", err)
	}

	var convert *exec.Cmd
	switch p {
	case Plink:
		convert = exec.Command(installed(t, "puttygen"), file, "-o", converted)
	case Dbclient:
		convert = exec.Command(installed(t, "dropbearconvert"), "openssh", "dropbear", file, converted)
	default:
		return file
	}
	convert.Env = []string{"HOME=" + home, "PUTTYDIR=" + home}
	if out, err := convert.CombinedOutput(); err != nil {
		t.Fatalf("converting a key for %s: %v\n%s", p, err, out)
	}
	return converted
}

func installed(t T, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		t.Skipf("%s is not installed", program)
	}
	return path
}

// hostKey returns the key of the server at addr, without logging in.
func hostKey(t T, addr string) (key ssh.PublicKey) {
	t.Helper()
	link, err := dialLoopback(addr)
	if err == nil {
		_, _, _, err = ssh.NewClientConn(link, addr, &ssh.ClientConfig{
			HostKeyCallback: func(_ string, _ net.Addr, shown ssh.PublicKey) error {
				key = shown
				return errors.New("only the key was wanted")
			},
		})
	}
	if key == nil {
		t.Fatalf("fetching the host key: %v", err)
	}
	return key
}
