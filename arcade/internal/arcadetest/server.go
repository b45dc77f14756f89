package arcadetest

import (
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// The ssh line gives the port on which the server listens only while it names
// loopback. With a public host it may give any other, so then the log tells.
var (
	loopbackLine = regexp.MustCompile(`ssh -p (\d+) 127\.0\.0\.1\n`)
	webEntry     = regexp.MustCompile(`serving.*\Wweb\W+(127\.0\.0\.1:\d+)\D`)
	servingEntry = regexp.MustCompile(`serving\W+address\W+127\.0\.0\.1:(\d+)\D`)
)

// A Server is the arcade's binary, serving on loopback.
type Server struct {
	// Addr is the host and port to dial. Restart changes it.
	Addr string
	// Web is the browser door's host and port, if the server was given --web.
	Web string
	// Data is the data folder.
	Data string

	t      T
	binary string
	args   []string
	cmd    *exec.Cmd

	monitor
	stdout []byte // of this run
	log    []byte // of all runs
}

// Start runs the arcade on a free port with an empty data folder and any more
// arguments, and waits until it serves. The test fails if the server ever logs
// a data race. Loopback is trusted, since all of a test's players come from it.
func Start(t T, args ...string) *Server {
	t.Helper()
	return StartIn(t, t.TempDir(), args...)
}

// StartIn is Start with a given data folder. If that is empty, the server finds
// its own by the environment, which the test must have set.
func StartIn(t T, data string, args ...string) *Server {
	t.Helper()
	return start(t, Binary(t), data, append([]string{"--trusted", "loopback"}, args...))
}

// StartUntrusted is Start with the default limits on loopback's address.
func StartUntrusted(t T, args ...string) *Server {
	t.Helper()
	return start(t, Binary(t), t.TempDir(), args)
}

func start(t T, binary, data string, args []string) *Server {
	t.Helper()
	s := &Server{Data: data, t: t, binary: binary, args: args}
	t.Cleanup(func() {
		s.Kill()
		if log := s.Log(); strings.Contains(log, "WARNING: DATA RACE") {
			t.Errorf("the server has a data race:\n%s", log)
		}
	})
	s.Restart()
	return s
}

// Restart runs the server again on the same folder, after stopping it if it is
// still running.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	args := []string{"--listen", "127.0.0.1:0"}
	if s.Data != "" {
		args = append(args, "--data", s.Data)
	}
	cmd := exec.Command(s.binary, append(args, s.args...)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "ARCADE_") || strings.HasPrefix(v, "TERM=")
	})
	cmd.Stdout, cmd.Stderr = serverOutput{s, true}, serverOutput{s, false}
	var earlier int // Bytes of the log that are from other runs.
	s.update(func() { s.stdout, s.ended, earlier = nil, false, len(s.log) })
	if err := cmd.Start(); err != nil {
		s.t.Fatalf("starting the server: %v", err)
	}
	s.cmd = cmd
	go func() {
		_ = cmd.Wait() // Stop reads the outcome from cmd.ProcessState.
		s.update(func() { s.ended = true })
	}()

	var match [][]byte
	serving := func() bool {
		if match = loopbackLine.FindSubmatch(s.stdout); match == nil && len(s.stdout) > 0 {
			match = servingEntry.FindSubmatch(s.log[earlier:])
		}
		return match != nil
	}
	if failure := s.await(serving); failure != "" {
		s.t.Fatalf("%s before the server gave its address:\n%s", failure, s.Log())
	}
	s.Addr = net.JoinHostPort("127.0.0.1", string(match[1]))
	if slices.Contains(s.args, "--web") {
		if failure := s.await(func() bool { match = webEntry.FindSubmatch(s.log[earlier:]); return match != nil }); failure != "" {
			s.t.Fatalf("%s before the server gave its web address:\n%s", failure, s.Log())
		}
		s.Web = string(match[1])
	}
}

// Stop sends SIGTERM and waits for the server to exit, which must be with
// status 0. It does nothing after a Stop or Kill.
func (s *Server) Stop() {
	s.t.Helper()
	s.StopWith(syscall.SIGTERM)
}

// StopWith is Stop with another signal.
func (s *Server) StopWith(signal os.Signal) {
	s.t.Helper()
	if state := s.end(signal); state != nil && !state.Success() {
		s.t.Errorf("the server ended with %v:\n%s", state, s.Log())
	}
}

// Kill sends SIGKILL and waits for the server to be gone. The test fails if it
// had already crashed.
func (s *Server) Kill() {
	s.t.Helper()
	if state := s.end(os.Kill); state != nil && state.ExitCode() > 1 {
		s.t.Errorf("the server had ended with %v:\n%s", state, s.Log())
	}
}

func (s *Server) end(signal os.Signal) *os.ProcessState {
	s.t.Helper()
	if s.cmd == nil {
		return nil
	}
	_ = s.cmd.Process.Signal(signal) // It may have exited by itself.
	if failure := s.await(func() bool { return s.ended }); failure != "" {
		s.t.Fatalf("%s and the server still runs after the signal %q:\n%s", failure, signal, s.Log())
	}
	state := s.cmd.ProcessState
	s.cmd = nil
	return state
}

// PID returns the process ID of the running server.
func (s *Server) PID() int { return s.cmd.Process.Pid }

// Log returns all that the server has printed on either stream, in all its runs.
func (s *Server) Log() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return string(s.log)
}

// WaitLog waits until the log holds text.
func (s *Server) WaitLog(text string) {
	s.t.Helper()
	if failure := s.await(func() bool { return strings.Contains(string(s.log), text) }); failure != "" {
		s.t.Fatalf("%s before the server logged %q:\n%s", failure, text, s.Log())
	}
}

type serverOutput struct {
	s      *Server
	stdout bool
}

func (o serverOutput) Write(p []byte) (int, error) {
	o.s.update(func() {
		o.s.log = append(o.s.log, p...)
		if o.stdout {
			o.s.stdout = append(o.s.stdout, p...)
		}
	})
	return len(p), nil
}
