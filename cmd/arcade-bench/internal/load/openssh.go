package load

import (
	"cmp"
	"context"
	"encoding/pem"
	"errors"
	"fmt"
	"image"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"ssharcade/cmd/arcade-bench/internal/term"
)

// OpenSSH is a real ssh program.
type OpenSSH struct{ Path string }

// Version returns the program's name for itself, such as OpenSSH_9.2p1.
func (o OpenSSH) Version(ctx context.Context) (string, error) {
	out, err := exec.CommandContext(ctx, o.Path, "-V").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("run %s -V: %w", o.Path, err)
	}
	version, _, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	if !strings.HasPrefix(version, "OpenSSH") {
		return "", fmt.Errorf("%s is not an OpenSSH client: -V prints %q", o.Path, version)
	}
	return strings.TrimSuffix(version, ","), nil
}

// command keeps the program away from the user's settings, keys and agent.
func (o OpenSSH) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, o.Path, "-F", "none")
	for _, option := range []string{
		"StrictHostKeyChecking=no", "UserKnownHostsFile=" + os.DevNull, "LogLevel=ERROR",
		"PreferredAuthentications=publickey,keyboard-interactive", "IdentitiesOnly=yes", "IdentityAgent=none", "SetEnv=LANG=" + locale,
	} {
		cmd.Args = append(cmd.Args, "-o", option)
	}
	cmd.Args = append(cmd.Args, args...)
	cmd.Env = append(os.Environ(), "TERM="+terminal)
	return cmd
}

// Dial makes a visit through a relay that counts the packets. The
// program ends with the relay, so it cannot outlive this process.
func (o OpenSSH) Dial(ctx context.Context, v Visit) (*Client, error) {
	keyFile, err := writeKey(v)
	if err != nil {
		return nil, err
	}
	forget := func() {}
	if v.Keyed {
		forget = func() { os.Remove(keyFile) }
	}
	relay, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		forget()
		return nil, err
	}
	l := new(Link)
	go forward(context.WithoutCancel(ctx), relay, v, l)
	host, port, _ := net.SplitHostPort(relay.Addr().String())
	cmd := o.command(context.WithoutCancel(ctx), "-tt", "-o", "IdentityFile="+keyFile, "-p", port, "-l", v.User, host, v.Command)
	keys, screen, err := start(cmd, v.Window)
	if err != nil {
		forget()
		relay.Close()
		return nil, fmt.Errorf("run %s: %w", o.Path, err)
	}
	return newClient(v.User, cmp.Or(v.Window, term.Usual), screen, keys, l, func() {
		relay.Close()
		_ = cmd.Process.Kill() // It may have ended already.
		_ = cmd.Wait()
		keys.Close()
		forget()
	}), nil
}

// writeKey returns the IdentityFile of a visit: a temporary file, or none for a guest.
func writeKey(v Visit) (path string, err error) {
	if !v.Keyed {
		return "none", nil
	}
	block, err := ssh.MarshalPrivateKey(v.key(), "")
	if err != nil {
		return "", err
	}
	f, err := os.CreateTemp("", "arcade-bench-key-")
	if err != nil {
		return "", err
	}
	return f.Name(), errors.Join(pem.Encode(f, block), f.Close())
}

// start runs cmd with its complaints on the screen. It has a real terminal only if
// it has to tell the size of one.
func start(cmd *exec.Cmd, window image.Point) (keys io.WriteCloser, screen io.Reader, err error) {
	if window != (image.Point{}) {
		tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(window.X), Rows: uint16(window.Y)})
		return tty, tty, err
	}
	if keys, err = cmd.StdinPipe(); err != nil {
		return nil, nil, err
	}
	if screen, err = cmd.StdoutPipe(); err != nil {
		return nil, nil, err
	}
	cmd.Stderr = cmd.Stdout
	return keys, screen, cmd.Start()
}

// forward joins the relay's first caller to a server. If that fails, the caller
// is cut off and says so.
func forward(ctx context.Context, relay net.Listener, v Visit, l *Link) {
	caller, err := relay.Accept()
	if err != nil {
		return
	}
	defer caller.Close()
	conn, err := DialTCP(ctx, v)
	if err != nil {
		return
	}
	server := countedConn{conn, l}
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, caller)
	}()
	_, _ = io.Copy(caller, server)
}
