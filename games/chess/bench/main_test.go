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
	played, labels, cache := file+".games", file+".labels", file+".cache"
	for name, text := range map[string]string{
		played: "f3 e5 g4 Qh4#\n",
		labels: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\t300\n",
		// Stockfish is asked for the last position alone.
		cache: "0 0 cp 30 e2e4 f2f3\n0 1 cp 70 e7e5 e7e5\n0 2 cp -70 b1c3 g2g4\n0 3 mate 1 d8h4 d8h4\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"puzzles":   `1 of 2, 50.0%`,
		"review":    `g4 loses \S+ Stockfish 0.87\n.*marked 1 of 1 blunders`,
		"label":     `/\S+ [wb] .*\t-?\d+\n`,
		"fit":       `"Tempo": "-?\d+/-?\d+"`,
		"levels":    `hard against medium, game 1: \w+ as white`,
		"speed":     `positions a second: [1-9]\d+; Stockfish \d+`,
		"stockfish": `Stockfish at 2000, game 1: \w+ as white`,
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := os.Stat("/usr/games/stockfish"); err != nil && (name == "label" || strings.Contains(want, "Stockfish")) {
				t.Skip("Stockfish is not installed")
			}
			var out strings.Builder
			err := run([]string{name, "-games", "1", "-time", "2ms", "-adjudicate", "500", "-puzzles", file, "-played", played, "-labels", labels, "-cache", cache}, &out)
			if err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
				t.Errorf("got %v and:\n%s\nwant %s", err, &out, want)
			}
		})
	}
}
