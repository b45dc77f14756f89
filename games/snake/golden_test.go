package snake

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"ssharcade/games/game"
)

var update = flag.Bool("update", false, "record the golden playthroughs afresh")

// A golden file has a line for each tick, with each seat's move or a dash, and
// then the outcome. If one stops matching, stored replays would break too:
// raise Game.Version and run the test with -update.
func TestGoldenPlaythrough(t *testing.T) {
	const seed, players = 7, 4
	for _, mode := range []Mode{Classic, Trails} {
		file := "testdata/" + string(mode) + ".golden"
		if *update {
			if err := os.WriteFile(file, []byte(record(t, start(t, seed, mode, players))), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		golden, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		script, want, _ := strings.Cut(strings.ReplaceAll(string(golden), "\r", ""), "\n\n")
		m := start(t, seed, mode, players)
		for line := range strings.Lines(script) {
			playLine(t, m, strings.Fields(line))
		}
		if got := outcome(t, m); got != want {
			t.Errorf("%s:\n got %s\nwant %s", file, got, want)
		}
	}
}

func playLine(t *testing.T, m *match, moves []string) {
	for seat, move := range moves {
		if move != "-" {
			steer(t, m, game.Seat(seat), move)
		}
	}
	tick(t, m, 1)
}

func outcome(t *testing.T, m *match) string {
	return fmt.Sprintf("version %d, ranks %v at %v\n%s\n", Game.Version, m.status.Ranks, m.now, marshal(t, view(m)))
}

func record(t *testing.T, m *match) string {
	var b strings.Builder
	for !m.status.Over() {
		moves := make([]string, len(m.players))
		for seat := range moves {
			bot := newBot(game.Medium, uint64(m.tick*MaxPlayers+seat))
			if moves[seat] = bot.Move(t.Context(), view(m), game.Seat(seat)); moves[seat] == "" {
				moves[seat] = "-"
			}
		}
		fmt.Fprintln(&b, strings.Join(moves, " "))
		playLine(t, m, moves)
	}
	return b.String() + "\n" + outcome(t, m)
}
