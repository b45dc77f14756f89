package arcade_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/snake"
)

// A venue is an arcade on a fake clock. When its test ends, synctest fails it
// if any goroutine is left.
type venue struct {
	*testing.T
	*arcade.Arcade
	cfg      arcade.Config
	dir      string
	sessions []*arcade.Session
}

const adminKey = "key-of-root"

func inVenue(t *testing.T, test func(v *venue), configure ...func(*arcade.Config)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := &venue{T: t, dir: t.TempDir(), cfg: arcade.Config{
			Games:   []*game.Def{snake.Game, connect4.Game, guess.Game, puppetGame, notebookGame},
			Log:     slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
			IsAdmin: func(key string, _ netip.Addr) bool { return key == adminKey },
		}}
		for _, c := range configure {
			c(&v.cfg)
		}
		v.open()
		defer v.close()
		test(v)
	})
}

func (v *venue) open() {
	var err error
	if v.cfg.Store, err = store.Open(v.dir); err != nil {
		v.Fatal(err)
	}
	if v.Arcade, err = arcade.New(v.cfg); err != nil {
		v.Fatal(err)
	}
}

func (v *venue) close() {
	v.Close("Closed.")
	for _, s := range v.sessions {
		s.Close()
	}
	v.sessions = nil
	v.ok(v.cfg.Store.Close())
}

func (v *venue) restart(downtime time.Duration) {
	v.close()
	time.Sleep(downtime)
	v.open()
}

// pass lets time go by, and then all that it set off.
func (v *venue) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

var advice = people.Advice{Key: "an SSH key", GetKey: "run ssh-keygen", Stay: "join with ssh -t"}

func visitor(user, key string) people.Visitor {
	return people.Visitor{User: user, Key: key, Addr: netip.MustParseAddr("192.0.2.1"), Trusted: true, Advice: advice}
}

func (v *venue) enter(who people.Visitor) *arcade.Session {
	v.Helper()
	s, err := v.Enter(context.Background(), who)
	v.ok(err)
	v.sessions = append(v.sessions, s)
	return s
}

// named enters and takes the suggested name.
func (v *venue) named(who people.Visitor) *arcade.Session {
	v.Helper()
	s := v.enter(who)
	v.ok(s.TakeSuggestedName())
	return s
}

func (v *venue) guest(name string) *arcade.Session  { return v.named(visitor(name, "")) }
func (v *venue) player(name string) *arcade.Session { return v.named(visitor(name, "key-of-"+name)) }

func (v *venue) admin() arcade.Admin {
	admin, err := v.player("root").Admin()
	v.ok(err)
	return admin
}

// duel starts a quick game of Connect 4 between ada and bo, in which ada moves first.
func (v *venue) duel() (ada, bo *arcade.Session) {
	v.Helper()
	ada, bo = v.player("ada"), v.player("bo")
	v.ok(ada.Play("connect4", nil))
	v.ok(bo.Play("connect4", nil))
	v.inPhase(ada, update.Playing)
	return ada, bo
}

// alternate makes the moves, one digit each, first for a and then for b.
func (v *venue) alternate(a, b *arcade.Session, moves string) {
	v.Helper()
	for _, move := range moves {
		v.ok(a.Do(string(move)))
		a, b = b, a
	}
}

// firstWins is a game of Connect 4 that the first mover wins with the last move.
const firstWins = "1212121"

func moves(s *arcade.Session) string {
	return strings.Trim(strings.ReplaceAll(fmt.Sprint(s.Now().View.(*connect4.View).Moves), " ", ""), "[]")
}

func (v *venue) ok(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v *venue) refused(err error, reason string) {
	v.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		v.Fatalf("got %v, want a refusal with %q", err, reason)
	}
}

func equal[T comparable](v *venue, what string, got, want T) {
	v.Helper()
	if got != want {
		v.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func (v *venue) inPhase(s *arcade.Session, want update.Phase) *update.Room {
	v.Helper()
	synctest.Wait()
	r := s.Now().Room
	if r == nil || r.Phase != want {
		v.Fatalf("%s is in %+v, want the phase %s", s.Now().Me.Name, r, want)
	}
	return r
}

func (v *venue) inLobby(s *arcade.Session) {
	v.Helper()
	synctest.Wait()
	if r := s.Now().Room; r != nil {
		v.Fatalf("%s is in %s, want the lobby", s.Now().Me.Name, r.Name)
	}
}

func (v *venue) seated(s *arcade.Session, want string) {
	v.Helper()
	synctest.Wait()
	equal(v, "who is seated", strings.Join(s.Now().Room.Names, " "), want)
}

func (v *venue) ranked(s *arcade.Session, want string) {
	v.Helper()
	var ranks []string
	for _, p := range v.inPhase(s, update.Over).Result.Places {
		ranks = append(ranks, fmt.Sprint(p.Name, "=", p.Rank))
	}
	equal(v, "the ranking", strings.Join(ranks, " "), want)
}

func (v *venue) contains(lines []update.Line, text string) {
	v.Helper()
	if !slices.ContainsFunc(lines, func(l update.Line) bool { return strings.Contains(l.Text, text) }) {
		v.Fatalf("no line has %q: %+v", text, lines)
	}
}

func (v *venue) told(s *arcade.Session, text string) {
	v.Helper()
	synctest.Wait()
	v.contains(s.Now().Notices, text)
}

func (v *venue) ended(s *arcade.Session, text string) {
	v.Helper()
	synctest.Wait()
	var farewell people.Farewell
	if cause := context.Cause(s.Context()); !errors.As(cause, &farewell) || !strings.Contains(string(farewell), text) {
		v.Fatalf("the session's end is %v, want a farewell with %q", cause, text)
	}
}

func (v *venue) results() []store.Match {
	v.Helper()
	synctest.Wait()
	all, err := v.cfg.Store.SeenBy(store.Viewer{Admin: true}).History(0, 1000)
	v.ok(err)
	return all
}

// breakDisk makes every write that adds or changes a row fail, until mend.
func (v *venue) breakDisk() (mend func()) {
	synctest.Wait()
	exec := func(statement string) {
		db, err := sql.Open("sqlite", filepath.Join(v.dir, "arcade.db"))
		v.ok(err)
		defer db.Close()
		var script string
		v.ok(db.QueryRow(`SELECT group_concat(replace(replace(?, 'TABLE', name), 'ACTION', column1), ';')
			FROM sqlite_schema, (VALUES ('INSERT'), ('UPDATE')) WHERE type = 'table' AND name NOT LIKE 'sqlite%'`, statement).Scan(&script))
		_, err = db.Exec(script)
		v.ok(err)
	}
	exec(`CREATE TRIGGER broken_TABLE_ACTION BEFORE ACTION ON TABLE BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
	return func() {
		synctest.Wait()
		exec(`DROP TRIGGER broken_TABLE_ACTION`)
	}
}

func accept(s *arcade.Session, from string) error {
	_, err := s.Answer(from)
	return err
}
