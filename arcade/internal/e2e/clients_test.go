package e2e

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh/agent"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/people"
)

func TestRealClientsPlayAGame(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	for _, program := range []arcadetest.Program{arcadetest.OpenSSH, arcadetest.Plink, arcadetest.Dbclient} {
		for kind, key := range map[string]*arcadetest.Key{"guest": nil, "key": arcadetest.NewKey(t)} {
			name := string(program) + "-" + kind
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				s := program.Screen(t, arcadetest.Login{Addr: server.Addr, User: name, Key: key})
				s.WaitFor("Your name", name)
				press(s, enter, inLobby, name)
				if shown := s.String(); strings.Contains(shown, name+" (guest)") != (key == nil) {
					t.Errorf("guests, and only they, must be marked:\n%s", shown)
				}
				slash(s, "guess players=1", inGuess)
				solve(s)
				s.WaitFor(atResult)
				press(s, "q", inLobby)
				s.Type("/quit", enter)
				wantFarewell(t, s, 0, string(people.Goodbye))
			})
		}
	}
}

// socketPath returns a path short enough for a socket, which one in t.TempDir may not be.
func socketPath(t *testing.T) string {
	dir, err := os.MkdirTemp("", "e2e")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	return filepath.Join(dir, "socket")
}

func TestControlMasterClosesOneWindow(t *testing.T) {
	t.Parallel()
	server, socket := arcadetest.Start(t), socketPath(t)
	window := func(line string, flags ...string) *arcadetest.Screen {
		return arcadetest.OpenSSH.Screen(t, arcadetest.Login{Addr: server.Addr, User: "ada", Command: line, Flags: append(flags, "-S", socket)})
	}
	master := window("name ada", "-M")
	master.WaitFor(inLobby)
	// With no way to connect by itself, this one can only be sharing the link.
	second := window("name twin", "-oProxyCommand=false")
	second.WaitFor(inLobby)
	master.WaitFor("Online 2")

	second.Drop()
	eventually(t, func() error {
		master.Type(arcadetest.Left) // An idle master puts off closing the channel.
		if shown := master.String(); !strings.Contains(shown, "Online 1") {
			return fmt.Errorf("the closed window is still online:\n%s", shown)
		}
		return nil
	})
	slash(master, "guess players=1", inGuess)
	solve(master)
	master.Type(arcadetest.CtrlC)
	wantFarewell(t, master, 0, string(people.Goodbye))
}

func TestOpenSSHGetsNoFiles(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	host, port, _ := net.SplitHostPort(server.Addr)
	// The server shares this file system, so a copy that worked would be seen.
	source, copied := keyFile(t, arcadetest.NewKey(t)), filepath.Join(t.TempDir(), "copy")
	for _, c := range []struct {
		name, program string
		args          []string
		says          string
	}{
		{"upload", "scp", []string{source, host + ":" + copied}, "subsystem request failed|has no files to copy"},
		{"download", "scp", []string{host + ":" + source, copied}, "subsystem request failed|has no files to copy"},
		{"old protocol", "scp", []string{"-O", source, host + ":" + copied}, "has no files to copy"},
		{"sftp", "sftp", []string{host + ":" + source, copied}, "subsystem request failed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := exec.LookPath(c.program); err != nil {
				t.Skipf("%s is not installed", c.program)
			}
			args := []string{"-F", os.DevNull, "-P", port, "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=" + os.DevNull, "-oPubkeyAuthentication=no"}
			output, err := exec.CommandContext(t.Context(), c.program, append(args, c.args...)...).CombinedOutput()
			if err == nil || !regexp.MustCompile(c.says).Match(output) {
				t.Errorf("%s ended with %v, and did not say %q:\n%s", c.program, err, c.says, output)
			}
			if _, err := os.Stat(copied); err == nil {
				t.Error("the file was copied")
			}
		})
	}
}

// Every forwarding here leads back to the test's own server.
func TestOpenSSHGetsNoForwarding(t *testing.T) {
	t.Parallel()
	ssh := func(t *testing.T, server *arcadetest.Server, flags ...string) *arcadetest.Screen {
		return arcadetest.OpenSSH.Screen(t, arcadetest.Login{Addr: server.Addr, User: "ada", Flags: append(flags, "-oLogLevel=INFO")})
	}
	fails := func(t *testing.T, s *arcadetest.Screen, says string) {
		if status := s.WaitExit(); status != 255 || !strings.Contains(s.Raw(), says) {
			t.Errorf("ssh exited %d, and did not say %q:\n%s", status, says, s)
		}
	}
	server := arcadetest.Start(t)

	t.Run("-W", func(t *testing.T) { fails(t, ssh(t, server, "-W", server.Addr), "games and nothing else") })
	t.Run("-R", func(t *testing.T) {
		fails(t, ssh(t, server, "-oExitOnForwardFailure=yes", "-R", "127.0.0.1:0:"+server.Addr), "forwarding failed")
	})
	t.Run("-L", func(t *testing.T) {
		socket := socketPath(t)
		s := ssh(t, server, "-L", socket+":"+server.Addr)
		s.WaitFor("Your name")
		conn, err := net.Dial("unix", socket)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		if n, err := conn.Read(make([]byte, 1)); n > 0 || !errors.Is(err, io.EOF) {
			t.Errorf("reading the tunnel gave %d bytes and %v", n, err)
		}
		press(s, enter, inLobby)
	})
	t.Run("-A", func(t *testing.T) {
		// ssh offers this empty agent and asks for no answer, so only the server's
		// log shows the refusal.
		server, socket := arcadetest.Start(t, "--log-level", "debug"), socketPath(t)
		listener, err := net.Listen("unix", socket)
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		go func() {
			for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
				go func() { _ = agent.ServeAgent(agent.NewKeyring(), conn); conn.Close() }()
			}
		}()
		ssh(t, server, "-A", "-oIdentityAgent="+socket).WaitFor("Your name")
		server.WaitLog("forbidden")
	})
}
