package e2e

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// startNtfy runs the real ntfy server on loopback, and returns its address.
func startNtfy(t *testing.T) string {
	t.Helper()
	program, err := exec.LookPath("ntfy")
	if err != nil {
		t.Skip("ntfy is not installed")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0") // Given port 0, ntfy does not say which it took.
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()
	free.Close()
	config := filepath.Join(t.TempDir(), "server.yml") // In place of the machine's own.
	if err := os.WriteFile(config, []byte("listen-http: "+address+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	ntfy := exec.CommandContext(t.Context(), program, "serve", "--config", config)
	if err := ntfy.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = ntfy.Wait() })
	for range 600 {
		if conn, err := net.Dial("tcp", address); err == nil {
			conn.Close()
			return "http://" + address
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatal("ntfy did not start")
	return ""
}

func TestAlertThroughRealNtfy(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, "--ntfy", startNtfy(t), "--web", "127.0.0.1:0", "--web-url", "http://127.0.0.1")
	ada, bo := arcadetest.Dial(t, server.Addr, "ada", arcadetest.NewKey(t)), arcadetest.Dial(t, server.Addr, "bo", arcadetest.NewKey(t))
	topic := arcadetest.Decode[struct{ URL string }](t, []byte(ada.Run("notify on --json").Stdout)).URL
	screen := ada.Screen("notify")
	screen.WaitFor("Alerts are on", "▀")
	screen.Type("\x03")
	screen.WaitExit()
	ada.Run("create connect4 den days=1")
	bo.Run("join den")
	bo.Run("move den 4") // It is refused if ada was drawn to move first.
	bo.Run("tell ada my secret")

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, topic+"/json?since=all", http.NoBody)
	if err != nil {
		t.Fatal(err)
	}
	stream, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	var first string
	for lines := bufio.NewScanner(stream.Body); lines.Scan(); {
		m := arcadetest.Decode[struct {
			Event, Title, Message, Click string
			Sequence                     string `json:"sequence_id"`
		}](t, lines.Bytes())
		if m.Event != "message" {
			continue
		}
		if m.Sequence == "" || m.Sequence == first {
			t.Fatalf("the alert %+v has no sequence of its own", m)
		}
		if first != "" {
			return
		}
		if m.Title != "SSH Arcade" || !strings.HasPrefix(m.Message, "Your turn against bo at Connect 4.") ||
			strings.Contains(m.Message, "secret") || m.Click != "http://127.0.0.1/join/den" {
			t.Errorf("the alert is %+v", m)
		}
		first = m.Sequence
		bo.Run("tell ada hello again")
	}
	t.Fatalf("two alerts did not come:\n%s", server.Log())
}

func TestAlertToAWindowWithoutTheFocus(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := arcadetest.Dial(t, server.Addr, "ada", arcadetest.NewKey(t)), arcadetest.Dial(t, server.Addr, "bo", arcadetest.NewKey(t))
	screen := ada.Screen("inbox")
	screen.WaitFor("INBOX")
	screen.Type("\x1b[O", "/")
	screen.Type("zz")
	screen.WaitFor("/zz")
	bo.Run("tell ada hello")
	screen.WaitFor("hello")
	screen.Type("\x03")
	screen.WaitExit()
	for _, want := range []string{"\x1b]2;A message from bo\x1b\\", "\x1b]9;Arcade: A message from bo\x1b\\", "\x1b[23;2t\x1b[?1004l"} {
		if !strings.Contains(screen.Raw(), want) {
			t.Errorf("the terminal was not sent %q", want)
		}
	}
}
