package gametest_test

import (
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/game"
	"ssharcade/games/gametest"
	"ssharcade/games/guess"
	"ssharcade/games/guess/ui"
)

// faulty is Guess with a fault in its Apply.
type faulty struct {
	game.State
	apply func(game.State, game.Event) error
}

func (f faulty) Apply(e game.Event) error { return f.apply(f.State, e) }

// faults holds ways to break the contract, by what Run must say of each.
var faults = map[string]func(game.State, game.Event) error{
	"was taken from seat": func(s game.State, e game.Event) error {
		if err := s.Apply(e); e.Kind != game.Act {
			return err
		}
		return nil
	},
	"yet the match changed": func(s game.State, e game.Event) error {
		err := s.Apply(e)
		if err != nil {
			_ = s.Apply(game.Event{At: e.At, Kind: game.Leave})
		}
		return err
	},
}

// faultyNews holds a Narrator's faults in the same way.
var faultyNews = map[string]func(game.View, game.Listener) []string{
	"a view that has not changed": func(game.View, game.Listener) []string { return []string{"Something happened."} },
	"not one line of plain words": func(since game.View, l game.Listener) []string {
		if since == l.View {
			return nil
		}
		return []string{"ada ● bo ○"}
	},
}

// Run fails the test that calls it, so each fault is tried in a child process.
func TestRunFindsFaults(t *testing.T) {
	const variable = "ARCADE_TEST_FAULT"
	if fault := os.Getenv(variable); fault != "" {
		cabinet, def := ui.Cabinet, *guess.Game
		if news := faultyNews[fault]; news != nil {
			def.Narrator = &game.Narrator{Moves: def.Narrator.Moves, News: news, Board: def.Narrator.Board}
		} else {
			def.New = func(setup game.Setup) (game.State, error) {
				state, err := guess.Game.New(setup)
				return faulty{state, faults[fault]}, err
			}
		}
		cabinet.Game = &def
		gametest.Run(t, cabinet)
		return
	}
	for _, want := range slices.AppendSeq(slices.Collect(maps.Keys(faults)), maps.Keys(faultyNews)) {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+want)
		if out, err := child.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("got %v, want a failure with %q:\n%s", err, want, out)
		}
	}
}
