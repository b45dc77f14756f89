package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryBenchmarkAtATinySize(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	file := filepath.Join(t.TempDir(), "puzzles.tsv")
	const mate = "6k1/5ppp/8/8/8/8/8/K2R4 w - - 0 1\t"
	if err := os.WriteFile(file, []byte(mate+"d1d8\n"+mate+"a1a2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"puzzles":   `1 of 2, 50.0%`,
		"levels":    `hard against medium, game 1: \w+ as white`,
		"speed":     `positions a second: [1-9]\d+; Stockfish \d+`,
		"stockfish": `Stockfish at 2000, game 1: \w+ as white`,
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := os.Stat("/usr/games/stockfish"); err != nil && strings.Contains(want, "Stockfish") {
				t.Skip("Stockfish is not installed")
			}
			var out strings.Builder
			err := run([]string{name, "-games", "1", "-time", "2ms", "-adjudicate", "500", "-puzzles", file}, &out)
			if err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
				t.Errorf("got %v and:\n%s\nwant %s", err, &out, want)
			}
		})
	}
}
