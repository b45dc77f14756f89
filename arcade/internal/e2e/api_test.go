package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/games/connect4"
	"ssharcade/games/guess"
)

func inPhase(phase string) func(arcadetest.Room) bool {
	return func(r arcadetest.Room) bool { return r.Phase == phase }
}

func mustRefuse(t *testing.T, api *arcadetest.API, line, reason string) {
	t.Helper()
	if _, err := api.Do(line); err == nil || !strings.Contains(err.Error(), reason) {
		t.Fatalf("%s: got %v, want a refusal with %q", line, err, reason)
	}
}

func TestOneShotCommands(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := arcadetest.Dial(t, server.Addr, "ada", arcadetest.NewKey(t)).API()
	ada.Must("create connect4 den")
	_, port, _ := net.SplitHostPort(server.Addr)

	visitor := arcadetest.Dial(t, server.Addr, "bo", nil)
	for _, c := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"", 0, "create GAME ROOM", ""},
		{"WHO", 0, "playing connect4 in den", ""},
		{"rooms --json", 0, `[{"room":"den","game":"connect4","phase":"waiting"`, ""},
		{"--json top guess", 0, "[]\n", ""},
		{"join den", 1, "", "ssh -t -p " + port + " localhost join den"},
		{"romos", 1, "", "did you mean rooms?"},
		{"kick ada", 1, "", "admins"},
	} {
		got := visitor.Run(c.line)
		has := func(output, want string) bool { return strings.Contains(output, want) && (want != "" || output == "") }
		if got.Status != c.status || !has(got.Stdout, c.stdout) || !has(got.Stderr, c.stderr) {
			t.Errorf("%q gave %+v, want %+v", c.line, got, c)
		}
	}
}

func TestAPIAnswersEveryLineInOrder(t *testing.T) {
	t.Parallel()
	session, err := arcadetest.Dial(t, arcadetest.Start(t).Addr, "ada", nil).NewSession()
	if err != nil {
		t.Fatal(err)
	}
	// As a Windows editor saves it, and with no newline at the end.
	session.Stdin = strings.NewReader("\ufeffWHO\r\n\r\n  \r\nnonsense\r\n" + strings.Repeat("x", 100_000) + "\r\ncreate guess den\r\nleave")
	output, err := session.Output("api")
	if err != nil {
		t.Fatal(err)
	}
	var types []string
	for line := range strings.Lines(string(output)) {
		types = append(types, arcadetest.Decode[struct{ Type string }](t, []byte(line)).Type)
	}
	if got, want := strings.Join(types, " "), "hello ok error error ok room ok left"; got != want {
		t.Errorf("got %s, want %s:\n%s", got, want, output)
	}
}

func TestAPIRefusesAnEndlessLineAtOnce(t *testing.T) {
	t.Parallel()
	session, err := arcadetest.Dial(t, arcadetest.Start(t).Addr, "ada", nil).NewSession()
	if err != nil {
		t.Fatal(err)
	}
	in, _ := session.StdinPipe()
	out, _ := session.StdoutPipe()
	if err := session.Start("api"); err != nil {
		t.Fatal(err)
	}
	if _, err := io.WriteString(in, strings.Repeat("x", 5000)); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(out)
	lines.Scan() // The hello.
	if !lines.Scan() || !strings.Contains(lines.Text(), "too long") {
		t.Errorf("the second line is %q", lines.Text())
	}
}

func TestConnect4ThroughTheAPI(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := arcadetest.Dial(t, server.Addr, "ada", arcadetest.NewKey(t)).API()
	bo := arcadetest.Dial(t, server.Addr, "ada", nil).API()
	if want := (arcadetest.Hello{API: 1, Name: "ada2", Guest: true}); bo.Hello != want {
		t.Fatalf("hello is %+v, want %+v", bo.Hello, want)
	}
	bo.Must("name bo")
	ada.Must("create connect4 den size=8x7")
	bo.Must("join DEN colour=cyan")
	ada.WaitRoom(func(r arcadetest.Room) bool { return slices.Equal(r.Asking, []string{"bo"}) })
	ada.Must("accept bo")
	ada.Must("start")

	mustRefuse(t, bo, "do 1", "turn")
	players := []*arcadetest.API{ada, bo}
	for i := range 7 {
		players[i%2].Must("do 8")
	}
	mustRefuse(t, bo, "do 8", "column 8 is full")
	watcher := arcadetest.Dial(t, server.Addr, "cy", nil).API()
	watcher.Must("watch den")
	mustRefuse(t, watcher, "do 1", "watch")
	for i, column := range "1212121" {
		players[(i+1)%2].Must("do " + string(column))
	}
	end := watcher.WaitRoom(inPhase("over"))
	if view := arcadetest.Decode[connect4.View](t, end.View); end.Ranks["bo"] != 1 || end.Ranks["ada"] != 2 || len(view.Moves) != 14 {
		t.Errorf("the watcher saw the end as %s", end.Raw)
	}
}

func TestGuessKeepsItsSecretThroughTheAPI(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	var players []*arcadetest.API
	for _, name := range []string{"ada", "bo", "cy"} {
		api := arcadetest.Dial(t, server.Addr, name, nil).API()
		api.Must("guess")
		players = append(players, api)
	}
	ada := players[0]
	mustRefuse(t, ada, "do 42", "digit")
	var last guess.Guess
	for n, low, high := 1, 0, 9; last.Clue != guess.Correct; n++ {
		ada.Must(fmt.Sprint("do ", (low+high)/2))
		var view guess.View
		ada.WaitRoom(func(r arcadetest.Room) bool { return json.Unmarshal(r.View, &view) == nil && len(view.Guesses) == n })
		if last = view.Guesses[n-1]; last.Clue == guess.Bigger {
			high = last.Number - 1
		} else {
			low = last.Number + 1
		}
	}
	seen := players[1].WaitRoom(func(r arcadetest.Room) bool { return strings.Contains(string(r.View), `"solved"`) })
	if view := arcadetest.Decode[guess.View](t, seen.View); view.Secret != nil || len(view.Guesses)+len(view.Players[0].Guesses) > 0 {
		t.Fatalf("an opponent sees %s", seen.View)
	}
	players[1].Must("do e")
	players[2].Must("leave")
	end := ada.WaitRoom(inPhase("over"))
	if view := arcadetest.Decode[guess.View](t, end.View); *view.Secret != last.Number || end.Ranks["ada"] != 1 || end.Ranks["cy"] == 1 {
		t.Errorf("the round ended as %s", end.Raw)
	}
}

// TestDocumentedBot runs the very text of docs/programmers/api.md.
func TestDocumentedBot(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"python3", "ssh"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
	doc, err := os.ReadFile("../../../docs/programmers/api.md")
	if err != nil {
		t.Fatal(err)
	}
	source := regexp.MustCompile("(?s)```python\n(.*?)```").FindSubmatch(doc)[1]
	server := arcadetest.Start(t)
	host, port, _ := net.SplitHostPort(server.Addr)

	// An opponent who only ever stacks one column must be blocked, and beaten.
	ada := arcadetest.Dial(t, server.Addr, "ada", nil).API()
	ada.Must("connect4 bots=yes")
	ada.Must("wait")
	bot := exec.CommandContext(t.Context(), "python3", "-c", string(source), "-F", os.DevNull, "-p", port,
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile="+os.DevNull, "-o", "PubkeyAuthentication=no", "robot@"+host)
	var output strings.Builder
	bot.Stdout, bot.Stderr = &output, &output
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	var room arcadetest.Room
	for played := 0; room.Phase != "over"; played += 2 {
		var view connect4.View
		room = ada.WaitRoom(func(r arcadetest.Room) bool {
			return r.Phase == "over" || r.Phase == "playing" && json.Unmarshal(r.View, &view) == nil && len(view.Moves) == played
		})
		for column := 1; room.Phase != "over" && column <= view.Columns; column += 6 {
			if _, err := ada.Do(fmt.Sprint("do ", column)); err == nil {
				break
			}
		}
	}
	if err := bot.Wait(); err != nil || room.Ranks["robot"] != 1 || strings.Contains(output.String(), "refused") {
		t.Errorf("the game ended %v, and the bot with %v:\n%s", room.Ranks, err, &output)
	}
}
