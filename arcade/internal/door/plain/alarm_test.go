package plain

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/chess"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

func TestOneWarningBeforeTimeRunsOut(t *testing.T) {
	for _, tc := range []struct {
		play string
		// move, if any, is made after a second. The opponent never answers.
		move, want string
	}{
		{"connect4 clock=60", "", "Hurry: 10 seconds left."},
		{"connect4 clock=10", "", "Hurry: 5 seconds left."},
		{"connect4 clock=0", "", ""},
		{"connect4 clock=60", "4", ""},
		{"chess clock=1+0", "", "Hurry: 10 seconds left."},
	} {
		t.Run(tc.play+" "+tc.move, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				enter := open(t)
				ada, bo := enter("ada"), enter("bo")
				for _, env := range []command.Env{ada, bo} {
					if _, err := env.Run(tc.play); err != nil {
						t.Fatal(err)
					}
				}
				synctest.Wait()
				mover := ada
				if bo.Session.Now().YourTurn {
					mover = bo
				}
				in, typing := io.Pipe()
				go func() {
					defer typing.Close()
					time.Sleep(time.Second)
					if _, err := io.WriteString(typing, tc.move+"\n"); err != nil {
						t.Error(err)
					}
					time.Sleep(70 * time.Second)
				}()
				var out strings.Builder
				if err := Serve(mover, Terminal{In: in, Out: &out}, command.Request{}); err != nil {
					t.Fatal(err)
				}
				if got := strings.Join(regexp.MustCompile("Hurry.*").FindAllString(out.String(), -1), " "); got != tc.want || !strings.Contains(out.String(), yourTurn) {
					t.Errorf("the warnings are %q, want %q:\n%s", got, tc.want, &out)
				}
			})
		})
	}
}

// open returns a way into a new arcade.
func open(t *testing.T) (enter func(name string) command.Env) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	a, err := arcade.New(arcade.Config{Games: []*game.Def{connect4.Game, chess.Game}, Store: db})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		a.Close("")
		db.Close()
	})
	return func(name string) command.Env {
		s, err := a.Enter(t.Context(), people.Visitor{User: name, Key: "key-of-" + name, Trusted: true})
		if err != nil {
			t.Fatal(err)
		}
		return command.Env{Arcade: a, Store: db, Session: s}
	}
}
