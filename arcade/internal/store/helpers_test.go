package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"ssharcade/games/game"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// noon is when the tests' matches end.
var noon = time.UnixMilli(1_750_000_000_000)

// must returns v, and fails the test by panicking if there is an error.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errOf[T any](_ T, err error) error { return err }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func refused(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}

// says checks that err is one line with the given words in it.
func says(t testing.TB, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error %v, want one line saying %q", err, words)
	}
}

func hasMode(t testing.TB, path string, want os.FileMode) {
	t.Helper()
	if got := must(os.Stat(path)).Mode().Perm(); got != want && runtime.GOOS != "windows" {
		t.Errorf("%s has mode %v, want %v", path, got, want)
	}
}

// contents returns the files in dir by name.
func contents(dir string) map[string]string {
	files := make(map[string]string)
	for _, e := range must(os.ReadDir(dir)) {
		files[e.Name()] = string(must(os.ReadFile(filepath.Join(dir, e.Name()))))
	}
	return files
}

func openIn(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// fresh returns a new store that, for speed, does not sync.
func fresh(t testing.TB) *Store {
	s := openIn(t, t.TempDir())
	must(s.writer.Exec(`PRAGMA synchronous = OFF`))
	return s
}

func register(s *Store, name string) Account {
	return must(s.CreateAccount(name, strings.ToLower(name), "SHA256:"+name))
}

// result returns a rated match that the players finished in the order given. An
// account with no ID is a guest.
func result(token string, players ...Account) Result {
	r := Result{Token: token, Game: "connect4", Ended: noon, Rated: true, Replay: game.Replay{
		Version: 3,
		Setup:   game.Setup{Seed: 1<<64 - 2, Options: game.Options{"size": "7x6"}},
		Events: []game.Event{
			{At: 1500 * time.Millisecond, Kind: game.Act, Text: "4"},
			{At: 2 * time.Second, Kind: game.Act, Seat: 1, Text: "3"},
			{At: 62 * time.Second, Kind: game.Timer},
		},
	}}
	for seat, a := range players {
		r.Accounts = append(r.Accounts, a.ID)
		r.Ranks = append(r.Ranks, seat+1)
		r.Replay.Setup.Players = append(r.Replay.Setup.Players, game.Player{ID: "id-" + a.Name, Name: a.Name, Guest: a.ID == 0})
	}
	return r
}

// journal returns the journal of the match that r ends.
func journal(r Result) Journal {
	return Journal{Token: r.Token, Game: r.Game, Venue: Venue{Room: "den", Private: true, Owner: 1}, Accounts: r.Accounts, Replay: r.Replay}
}

func each[T, U any](all []T, f func(T) U) []U {
	var out []U
	for _, v := range all {
		out = append(out, f(v))
	}
	return out
}

func ids(matches []Match) []int64 { return each(matches, func(m Match) int64 { return m.ID }) }

func names(m Match) []string { return each(m.Players, func(p MatchPlayer) string { return p.Name }) }
