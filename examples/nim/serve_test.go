package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/arcade/server"
)

func TestTwoGuestsPlayOverSSH(t *testing.T) {
	cfg := server.DefaultConfig()
	cfg.Listen, cfg.Data = "127.0.0.1:0", t.TempDir()
	s, err := server.Listen(cfg, cabinets, nil)
	must(t, err)
	defer s.Close()
	go func() { _ = s.Serve(t.Context()) }()
	// If a message never comes, this ends the wait for it.
	defer time.AfterFunc(time.Minute, func() { s.Close() }).Stop()

	ada, bo := connect(t, s, "ada"), connect(t, s, "bo")
	fmt.Fprintln(ada, "play nim")
	ada.await(t, `"phase":"waiting"`)
	fmt.Fprintln(bo, "play nim")
	for turn, sticks := range []int{13, 10, 7, 4, 1} {
		mover := []guest{ada, bo}[turn%2]
		mover.await(t, fmt.Sprintf(`"sticks":%d,`, sticks))
		fmt.Fprintln(mover, "do", min(3, sticks))
	}
	bo.await(t, "ada won at Nim")
}

// A guest writes commands to the API and reads its messages.
type guest struct {
	io.Writer
	messages *bufio.Scanner
}

func connect(t *testing.T, s *server.Server, name string) guest {
	noAnswers := func(string, string, []string, []bool) ([]string, error) { return nil, nil }
	client, err := ssh.Dial("tcp", s.Addr().String(), &ssh.ClientConfig{
		User:            name,
		Auth:            []ssh.AuthMethod{ssh.KeyboardInteractive(noAnswers)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // The server is this test's own.
	})
	must(t, err)
	t.Cleanup(func() { client.Close() })
	session, err := client.NewSession()
	must(t, err)
	in, err := session.StdinPipe()
	must(t, err)
	out, err := session.StdoutPipe()
	must(t, err)
	must(t, session.Start("api"))
	return guest{in, bufio.NewScanner(out)}
}

func (g guest) await(t *testing.T, text string) {
	t.Helper()
	for g.messages.Scan() {
		if strings.Contains(g.messages.Text(), text) {
			return
		}
	}
	t.Fatalf("no message held %s", text)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
