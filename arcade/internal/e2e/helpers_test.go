package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/games/connect4"
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so more run at once than a small machine has cores.
	// The command line, which is parsed later, has the last word.
	if err := flag.Set("test.parallel", "6"); err != nil {
		panic(err)
	}
	m.Run()
}

const (
	enter = arcadetest.Enter

	// Text by which screens are known. A key's hint shows only once the key works.
	inLobby    = "sign out"
	inSnake    = "steer"
	inConnect4 = "resign"
	inGuess    = "Guess my number"
	atResult   = "play again"
	yourTurn   = "Your turn"
)

// A player has a name and, unless a guest, a key.
type player struct {
	t      *testing.T
	server *arcadetest.Server
	name   string
	key    *arcadetest.Key
}

func member(t *testing.T, server *arcadetest.Server, name string) player {
	return player{t, server, name, arcadetest.NewKey(t)}
}

func guest(t *testing.T, server *arcadetest.Server, name string) player {
	return player{t, server, name, nil}
}

// startWithAdmin starts a server whose one admin is root.
func startWithAdmin(t *testing.T, args ...string) (server *arcadetest.Server, root player) {
	key := arcadetest.NewKey(t)
	server = arcadetest.Start(t, append(args, "--admin-keys", keyFile(t, key))...)
	return server, player{t, server, "root", key}
}

// keyFile makes an authorized_keys file.
func keyFile(t testing.TB, keys ...*arcadetest.Key) string {
	path := filepath.Join(t.TempDir(), "keys")
	writeKeys(t, path, keys...)
	return path
}

func writeKeys(t testing.TB, path string, keys ...*arcadetest.Key) {
	t.Helper()
	var lines []byte
	for _, key := range keys {
		lines = append(lines, key.Authorized()...)
	}
	if err := os.WriteFile(path, lines, 0o600); err != nil {
		t.Fatal(err)
	}
}

func (p player) dial() *arcadetest.Client {
	p.t.Helper()
	return arcadetest.Dial(p.t, p.server.Addr, p.name, p.key)
}

// screen connects as ssh -t does, and waits for texts.
func (p player) screen(line string, texts ...string) *arcadetest.Screen {
	p.t.Helper()
	s := p.dial().Screen(line)
	s.WaitFor(texts...)
	return s
}

// lobby goes straight to the lobby, past the question of a name.
func (p player) lobby() *arcadetest.Screen {
	p.t.Helper()
	return p.screen("name "+p.name, inLobby)
}

// api opens the API and runs commands, which must succeed.
func (p player) api(lines ...string) *arcadetest.API {
	p.t.Helper()
	api := p.dial().API()
	for _, line := range lines {
		api.Must(line)
	}
	return api
}

// run runs a one-shot command, which must succeed, and returns what it printed.
func (p player) run(line string) string {
	p.t.Helper()
	got := p.dial().Run(line)
	if got.Status != 0 {
		p.t.Fatalf("%s: %q gave %+v", p.name, line, got)
	}
	return got.Stdout
}

// refused runs a one-shot command, which must fail for the given reason.
func (p player) refused(line, reason string) {
	p.t.Helper()
	if got := p.dial().Run(line); got.Status != 1 || got.Stdout != "" || !strings.Contains(got.Stderr, reason) {
		p.t.Fatalf("%s: %q gave %+v, want a refusal with %q", p.name, line, got, reason)
	}
}

func (p player) history() []command.Match {
	p.t.Helper()
	return arcadetest.Decode[[]command.Match](p.t, []byte(p.run("history "+p.name+" --json")))
}

func online(t *testing.T, api *arcadetest.API) command.People {
	t.Helper()
	return arcadetest.Decode[command.People](t, api.Must("who"))
}

// press types keys and waits for the screen to show texts.
func press(s *arcadetest.Screen, keys string, texts ...string) {
	s.Type(keys)
	s.WaitFor(texts...)
}

// slash runs a command on the screen and waits for it to show texts.
func slash(s *arcadetest.Screen, line string, texts ...string) {
	press(s, "/"+line, "/"+line)
	s.Type(enter)
	s.WaitGone("/" + line)
	s.WaitFor(texts...)
}

// duel starts Connect 4 in the room den. Its owner is at a screen and moves first.
func duel(owner *arcadetest.Screen, rival player) *arcadetest.API {
	owner.WaitFor("join den")
	api := rival.api("join den")
	owner.WaitFor(rival.name + " asks to join")
	slash(owner, "accept")
	api.WaitRoom(func(r arcadetest.Room) bool { return len(r.Players) == 2 })
	slash(owner, "start", yourTurn, inConnect4)
	return api
}

// createDen is the command with which a duel's owner connects.
const createDen = "create connect4 den size=8x7 clock=0"

// waitMoves waits until a game of Connect 4 has had n moves, and returns them.
func waitMoves(t *testing.T, api *arcadetest.API, n int) []int {
	t.Helper()
	var moves []int
	api.WaitRoom(func(r arcadetest.Room) bool {
		moves = arcadetest.Decode[connect4.View](t, r.View).Moves
		return len(moves) == n
	})
	return moves
}

func wantMoves(t *testing.T, api *arcadetest.API, want ...int) {
	t.Helper()
	if got := waitMoves(t, api, len(want)); !slices.Equal(got, want) {
		t.Fatalf("the moves are %v, want %v", got, want)
	}
}

// wantFarewell waits for a session to end. Its words must be on the main screen,
// which shows that the terminal was restored before they were said.
func wantFarewell(t *testing.T, s *arcadetest.Screen, status int, words string) {
	t.Helper()
	got := s.WaitExit()
	if shown := strings.ReplaceAll(s.String(), "\n", ""); got != status || !s.Restored() || !strings.Contains(shown, words) {
		t.Errorf("status %d, terminal restored %t; want %d and %q on this screen:\n%s", got, s.Restored(), status, words, s)
	}
}

// eventually polls for what no stream announces, and fails with the last error.
// It waits for longer than a dropped player's seat is held.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	deadline := time.Now().Add(100 * time.Second)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(50 * time.Millisecond)
	}
}
