package e2e

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/server"
	"ssharcade/games"
	"ssharcade/games/connect4"
)

var (
	soakTime = flag.Duration("soak", 0, "run TestSoak for this long, and fail it on a lost tick; it needs a quiet machine")
	soakSeed = flag.Uint64("seed", 1, "the seed of TestSoak's crowd")
)

const (
	crowdSize = 300
	// arenas is how many rooms of endless Snake have a well-behaved player.
	arenas    = 4
	briefSoak = 3 * time.Second
	// heapSlack is 3 MiB that the runtime keeps of the crowd's goroutines, 2 MiB
	// for the hard bot's table, and the arcade's bounded caches.
	heapSlack = 7 << 20
)

// TestSoak has a crowd come, play, chat, resize, freeze and vanish around a few
// well-behaved players. The server runs in this process, where the race detector
// and the leak checks can see it, so no other test runs meanwhile.
//
// Whether every tick arrives in time depends on the machine. A brief run asks
// that the players see ticks in order, and an unbroken run of them while others
// in their room are frozen. With -soak, every lost tick counts.
func TestSoak(t *testing.T) {
	admin, data := arcadetest.NewKey(t), t.TempDir()
	addr := serveInProcess(t, data, admin)
	people := newCrowd(t, addr, crowdSize, *soakSeed)

	// The adventure's world and Connect 4's solver are made on first use, and last.
	arcadetest.Dial(t, addr, "first", nil).API().Must("adventure")
	if err := connect4.Game.Analyse(t.Context(), strings.NewReader("121212"), io.Discard, func(err error) { t.Error(err) }); err != nil {
		t.Fatal(err)
	}
	start, running := measure(), goleak.IgnoreCurrent()

	stalls := watchStalls()
	var regulars []*regular
	for i := range arenas {
		regulars = append(regulars, newRegular(t, addr, arena(i), stalls))
	}
	ctx, cancel := context.WithTimeout(t.Context(), cmp.Or(*soakTime, briefSoak))
	defer cancel()
	people.mill(ctx)
	peak := measure()
	for _, r := range regulars {
		r.waitUnbroken()
	}
	stalls.stop()

	var ticks tally
	for _, r := range regulars {
		ticks.add(r.leave())
	}
	people.goHome()
	cancelParties(t, data, arcadetest.Dial(t, addr, "admin", admin).API())
	if *soakTime > 0 && ticks.lost > 0 {
		t.Errorf("well-behaved players lost %d ticks while the machine was keeping time", ticks.lost)
	}
	t.Logf("%d visits, %d actions; ticks: %d seen, %d lost, %d skipped while the whole process stalled",
		people.visits.Load(), people.actions.Load(), ticks.seen, ticks.lost, ticks.excused)

	var end usage
	eventually(t, func() error {
		if err := goleak.Find(running); err != nil {
			return err
		}
		if end = measure(); end.descriptors > start.descriptors || end.heap > start.heap+heapSlack {
			return fmt.Errorf("began with %v, and ended with %v", start, end)
		}
		return nil
	})
	t.Logf("began with %v\nin the crowd, %v\nended with %v", start, peak, end)
}

func arena(i int) string { return fmt.Sprint("arena", i) }

// cancelParties ends those that stray keys began, which would rightly wait an hour for their players.
func cancelParties(t *testing.T, data string, admin *arcadetest.API) {
	defer admin.Drop()
	db := openDatabase(t, data) // Nothing lists other people's.
	defer db.Close()
	var names string
	if err := db.QueryRow(`SELECT coalesce(group_concat(name, ' '), '') FROM tournaments`).Scan(&names); err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(names) {
		admin.Must("tournament cancel " + name + " confirm=yes")
	}
}

// serveInProcess returns the address of a server that fails the test if it logs
// an error, as it does for a panic that it survives.
func serveInProcess(t *testing.T, data string, admin *arcadetest.Key) (addr string) {
	cfg := server.DefaultConfig()
	cfg.Listen, cfg.Data, cfg.LogLevel, cfg.ShutdownGrace = "127.0.0.1:0", data, slog.LevelError, 0
	cfg.Trusted = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	cfg.AdminKeys = keyFile(t, admin)
	s, err := server.Listen(cfg, games.All(), cfg.Logger(failOnWrite{t}))
	if err != nil {
		t.Fatal(err)
	}
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := s.Serve(t.Context()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(serving.Wait)
	return s.Addr().String()
}

type failOnWrite struct{ t *testing.T }

func (w failOnWrite) Write(p []byte) (int, error) {
	w.t.Errorf("the server logged %s", p)
	return len(p), nil
}

// usage is what the process holds at one moment.
type usage struct {
	goroutines, descriptors int
	heap                    uint64
}

func measure() usage {
	runtime.GC()
	runtime.GC() // The second empties sync.Pools.
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return usage{runtime.NumGoroutine(), countDescriptors(), memory.HeapAlloc}
}

// countDescriptors returns 0 on a system that does not list them.
func countDescriptors() (n int) {
	const folder = "/proc/self/fd/"
	entries, _ := os.ReadDir(folder)
	databases := 0
	for _, entry := range entries {
		if target, _ := os.Readlink(folder + entry.Name()); strings.Contains(target, "arcade.db") {
			databases++
		} else {
			n++
		}
	}
	// The store opens its few connections as it needs them, and keeps them.
	const mostForTheStore = 16
	return n + max(0, databases-mostForTheStore)
}

func (u usage) String() string {
	return fmt.Sprintf("%d goroutines, %d descriptors and %.1f MiB of heap", u.goroutines, u.descriptors, float64(u.heap)/(1<<20))
}
