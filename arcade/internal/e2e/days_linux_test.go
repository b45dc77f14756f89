package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

// BenchmarkOpenMatches measures the real binary with many matches over days
// open. It takes the sizes in turn, so that a machine whose load drifts favours
// neither, and reports medians.
func BenchmarkOpenMatches(b *testing.B) {
	type sample struct{ start, matches, move, resident []float64 }
	sizes, key := []int{10_000, 100_000}, arcadetest.NewKey(b)
	servers, samples := make([]*arcadetest.Server, len(sizes)), make([]sample, len(sizes))
	for i, n := range sizes {
		servers[i] = withOpenMatches(b, key, n)
	}
	millis := func(do func()) float64 {
		began := time.Now()
		do()
		return float64(time.Since(began)) / float64(time.Millisecond)
	}
	for b.Loop() {
		for i, server := range servers {
			s := &samples[i]
			s.start = append(s.start, millis(server.Restart))
			api := arcadetest.Dial(b, server.Addr, "ada", key).API()
			for range 20 {
				var list []byte
				s.matches = append(s.matches, millis(func() { list = api.Must("matches") }))
				if n := len(arcadetest.Decode[command.OpenMatches](b, list)); n != 20 {
					b.Fatalf("ada has %d matches", n)
				}
				// A refused move wakes the match and lets it sleep, and leaves it as it was.
				s.move = append(s.move, millis(func() {
					if _, err := api.Do("move first 9"); err == nil || !strings.Contains(err.Error(), "column") {
						b.Fatalf("a move off the board gives %v", err)
					}
				}))
			}
			s.resident = append(s.resident, residentMiB(b, server.PID()))
			api.Close()
			server.Stop()
		}
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	for i, n := range sizes {
		b.ReportMetric(median(samples[i].start), fmt.Sprintf("start-ms/%d", n))
		b.ReportMetric(median(samples[i].matches), fmt.Sprintf("matches-ms/%d", n))
		b.ReportMetric(median(samples[i].move), fmt.Sprintf("wake-ms/%d", n))
		b.ReportMetric(median(samples[i].resident), fmt.Sprintf("resident-MiB/%d", n))
	}
}

// withOpenMatches returns a stopped server with n copies of a match of ten moves,
// of which each account, and first the key's, has twenty.
func withOpenMatches(b *testing.B, key *arcadetest.Key, n int) *arcadetest.Server {
	server := arcadetest.Start(b)
	players := []*arcadetest.API{
		arcadetest.Dial(b, server.Addr, "ada", key).API(), arcadetest.Dial(b, server.Addr, "bo", arcadetest.NewKey(b)).API(),
	}
	players[0].Must("create connect4 first days=14")
	players[1].Must("join first")
	for i, column := range "4453362217" {
		players[i%2].Must("move first " + string(column))
	}
	server.Stop()

	db := openDatabase(b, server.Data)
	defer db.Close()
	db.copy("accounts", 3, n/10, "id = 1", "id = i", "name = 'p' || i", "skeleton = 'p' || i")
	db.copyOpenMatch(2, n, fmt.Sprintf("(i - 1) %% %d * 2 + 1", n/20))
	return server
}

func residentMiB(b *testing.B, pid int) float64 {
	var size, resident int
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err == nil {
		_, err = fmt.Sscan(string(statm), &size, &resident)
	}
	if err != nil {
		b.Fatal(err)
	}
	return float64(resident*os.Getpagesize()) / (1 << 20)
}
