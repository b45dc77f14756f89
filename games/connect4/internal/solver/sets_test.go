package solver

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

var (
	slow  = flag.Bool("slow", false, "also solve the benchmark sets that take minutes")
	every = flag.Int("every", 1, "solve only every nth position of each benchmark set")
)

// TestBenchmarkSets solves Pascal Pons' benchmark sets, each position with an
// empty table, and compares the mean number of nodes with his solver's.
func TestBenchmarkSets(t *testing.T) {
	const variable = "ARCADE_TEST_CONNECT4_DATA"
	folder := os.Getenv(variable)
	if folder == "" {
		t.Skipf("%s does not name a folder of benchmark sets", variable)
	}
	for _, set := range []struct {
		name      string
		ponsNodes int64
		slow      bool
	}{
		{"L3_R1", 51, false},
		{"L2_R1", 450, false},
		{"L2_R2", 39_900, false},
		{"L1_R1", 3_298, false},
		{"L1_R2", 1_201_000, true},
		{"L1_R3", 65_920_000, true},
	} {
		t.Run(set.name, func(t *testing.T) {
			if set.slow && !*slow {
				t.Skip("run with -slow to solve this set")
			}
			data, err := os.ReadFile(filepath.Join(folder, "Test_"+set.name))
			if err != nil {
				t.Fatal(err)
			}
			s := New(Full)
			var solved, nodes int64
			var took time.Duration
			for group := range slices.Chunk(strings.Fields(string(data)), 2**every) {
				moves, want := group[0], group[1]
				clear(s.buckets)
				b, bud, start := boardOf(t, moves), unlimited(t), time.Now()
				if got, _ := s.Score(bud, b); strconv.Itoa(got) != want {
					t.Errorf("%s scores %d, want %s", moves, got, want)
				}
				solved, nodes, took = solved+1, nodes+bud.Nodes(), took+time.Since(start)
			}
			if solved == 0 {
				t.Fatal("the set is empty")
			}
			t.Logf("%d positions, with means of %d nodes and %v", solved, nodes/solved, took/time.Duration(solved))
			if nodes/solved > 2*set.ponsNodes {
				t.Errorf("that is more than twice Pons' %d nodes", set.ponsNodes)
			}
		})
	}
}
