package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"ssharcade/cmd/arcade-bench/internal/target"
)

func TestMain(m *testing.M) {
	target.RunIfChild()
	os.Exit(m.Run())
}

func needLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark measures only on Linux")
	}
}

// row returns the numbers in a table's row.
func row(t *testing.T, output, label string) []float64 {
	t.Helper()
	line := regexp.MustCompile(`(?m)^  ` + regexp.QuoteMeta(label) + `   (.*)`).FindStringSubmatch(output)
	if line == nil {
		t.Fatalf("no row %q in:\n%s", label, output)
	}
	var numbers []float64
	for _, word := range regexp.MustCompile(`[\d.]+`).FindAllString(line[1], -1) {
		n, _ := strconv.ParseFloat(word, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

func TestEveryScenarioAtATinySize(t *testing.T) {
	needLinux(t)
	const some = -1 // Any number above zero.
	cases := []struct {
		args string
		// rows gives the first numbers of some rows.
		rows map[string][]float64
	}{
		{"-scenario endless -n 9", map[string][]float64{"connections": {9, 9}, "CPU a player, × floor": {some}, "bytes a frame: payload": {some, some}}},
		{"-scenario stock -n 9", map[string][]float64{"bytes a frame: payload": {some, some}}},
		{"-scenario browser -n 4", map[string][]float64{"connections": {4, 4}, "bytes a frame: payload": {some, some}}},
		{"-scenario sketch -n 4", map[string][]float64{"connections": {4}, "cells drawn": {36}, "stroke to everyone, ms: median / p99": {some, some}, "most bytes a player, /s: SSH / browser": {some, some}}},
		{"-scenario wilds -n 4", map[string][]float64{"connections": {1, 4, 4}, "mean length of a snake": {some, some}}},
		{"-scenario large -n 2", map[string][]float64{"mean length of a snake": {some}}},
		{"-scenario Scale -n 20", map[string][]float64{"connections": {2, 2, 20, 20}, "frames a player, /s": {some, some, some, some}}},
		{"-scenario watchers -n 5", map[string][]float64{"connections": {8, 13}, "frames a watcher, /s": {some}, "resident, MiB": {some, some}}},
		{"-scenario idle -n 6 -warm-up 2s", map[string][]float64{"connections": {6}, "bytes to screens": {0}}},
		{"-scenario burst -n 12 -runs 2", map[string][]float64{"connections": {3, 12}, "CPU a visitor, ms": {some, some}}},
		{"-scenario connect4 -n 2", map[string][]float64{"keys timed": {4, 4, 4}}},
		{"-scenario chess -n 2 -duration 3s", map[string][]float64{"connections": {8, 8}, "moves by bots": {some}}},
		{"-scenario hall -n 4 -duration 5s", map[string][]float64{"peak, MiB": {some, some, some, some}, "moves by bots": {some}}},
		{"-scenario hall -n 2 -duration 5s -ssh ssh", map[string][]float64{"peak, MiB": {some, some, some, some}}},
		// A player may go 1.6 s without a key.
		{"-scenario openssh -n 3 -duration 2s -ssh ssh", map[string][]float64{"packets from a player, /s": {some, some}, "CPU a player, × floor": {some}}},
	}
	// They mostly wait, so all run at once however few the cores.
	var running sync.WaitGroup
	defer running.Wait()
	for _, c := range cases {
		args := strings.Fields("-warm-up 0 -duration 1.2s " + c.args)
		test := func(t *testing.T) {
			if _, err := exec.LookPath("ssh"); err != nil && strings.Contains(c.args, "-ssh") {
				t.Skip(err)
			}
			var out, progress strings.Builder
			if status := run(t.Context(), args, &out, &progress); status != 0 {
				t.Fatalf("status %d:\n%s", status, &progress)
			}
			for label, want := range c.rows {
				got := row(t, out.String(), label)
				for i := range want {
					if i >= len(got) || got[i] != want[i] && (want[i] != some || got[i] == 0) {
						t.Fatalf("%s: got %v, want %v in:\n%s", label, got, want, &out)
					}
				}
			}
			if strings.Contains(c.args, "-runs 2") != strings.Contains(out.String(), "the medians of 2 runs") {
				t.Errorf("medians belong after several runs, and only then:\n%s", &out)
			}
		}
		running.Go(func() { t.Run(strings.Fields(c.args)[1], test) })
	}
}

func TestSeveralRunsGiveTheMedianOfEachNumber(t *testing.T) {
	var runs []table
	for _, run := range [][3]float64{{10.5, 1, 0.995}, {1.2, 2, 1}, {2, 3, 0.98}} {
		m := &measurement{label: "arcade"}
		m.note("time", number(run[0], run[1]))
		m.note("ticks", percent(run[2]))
		runs = append(runs, tabulate(nil, []*measurement{m}))
	}
	var out strings.Builder
	medians(runs).print(&out)
	if got := strings.Join(strings.Fields(out.String()), " "); got != "arcade time 2.00 / 2.00 ticks 99.5%" {
		t.Error(&out)
	}
}

func TestAServerThatOutgrowsItsCapIsKilled(t *testing.T) {
	needLinux(t)
	p, err := target.Start(t.Context(), target.Spec{Kind: target.Floor, MemoryCap: 1})
	if err == nil {
		defer p.Stop()
	}
	for deadline := time.Now().Add(time.Minute); err == nil && time.Now().Before(deadline); {
		_, err = p.Usage()
	}
	if err == nil || !strings.Contains(err.Error(), "killed at") {
		t.Errorf("got %v", err)
	}
}

func TestTheGreedyVisitorGetsInAndTheServerLives(t *testing.T) {
	needLinux(t)
	if testing.Short() {
		t.Skip("it takes half a minute")
	}
	// Each trial waits for a snake's countdown, so they run in several lots at once.
	usual, parts := trials()
	var running sync.WaitGroup
	defer running.Wait()
	for lot := range slices.Chunk(slices.Concat(usual, parts), 7) {
		running.Go(func() { t.Run(lot[0].String(), func(t *testing.T) { testTrials(t, lot) }) })
	}
}

func testTrials(t *testing.T, lot []trial) {
	const connections = 4
	var progress strings.Builder
	b := &bench{options: options{trials: lot, duration: time.Second}, out: &progress, progress: &progress}
	if err := runGreedy(t.Context(), b, connections); err != nil || len(b.measured) != len(lot) {
		t.Fatalf("%v after:\n%s", err, &progress)
	}
	for i, m := range b.measured {
		var out strings.Builder
		tabulate(nil, []*measurement{m}).print(&out)
		least := float64(connections)
		if name := lot[i].attack.Name; name == "none" || name == "deletion" {
			least = float64(min(lot[i].addresses, 1))
		}
		sessions, peak := row(t, out.String(), "sessions / open")[0], row(t, out.String(), "peak, MiB")[0]
		if sessions < least || peak == 0 || peak > 256 || row(t, out.String(), "newcomers' refusals")[0] != 0 {
			t.Errorf("%s\n%s", &out, &progress)
		}
	}
}

func TestProfiles(t *testing.T) {
	needLinux(t)
	dir := filepath.Join(t.TempDir(), "new")
	var progress strings.Builder
	if run(t.Context(), []string{"-scenario=idle", "-n=1", "-warm-up=0", "-duration=1ms", "-profiles", dir}, io.Discard, &progress) != 0 {
		t.Fatal(&progress)
	}
	for _, name := range []string{"idle-idle.cpu.pprof", "idle-idle.heap.pprof"} {
		if profile, err := os.ReadFile(filepath.Join(dir, name)); len(profile) == 0 {
			t.Errorf("%s is empty: %v", name, err)
		}
	}
}

// An interrupter cancels a run when a measurement begins.
type interrupter struct {
	strings.Builder
	cancel context.CancelFunc
}

func (w *interrupter) Write(p []byte) (int, error) {
	if strings.Contains(string(p), "measuring") {
		w.cancel()
	}
	return w.Builder.Write(p)
}

func TestAnInterruptLeavesNothingBehind(t *testing.T) {
	needLinux(t)
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	progress := &interrupter{cancel: cancel}
	status := run(ctx, []string{"-n=2", "-warm-up=0", "-duration=1h"}, io.Discard, progress)
	if status != exitFailure || !strings.HasSuffix(progress.String(), "interrupted\n") {
		t.Errorf("status %d:\n%s", status, progress)
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestAStoppedServerIsGone(t *testing.T) {
	needLinux(t)
	p, err := target.Start(t.Context(), target.Spec{Kind: target.Floor, Tuning: &target.Tuning{Procs: 1, GCPercent: 37, MemoryLimit: 1 << 30}})
	if err != nil {
		t.Fatal(err)
	}
	p.Stop()
	if got := p.Empty.Tuning; got.Procs != 1 || got.GCPercent != 37 || got.MemoryLimit != 1<<30 {
		t.Errorf("the server's runtime had the settings %+v", got)
	}
	if _, err := p.Usage(); err == nil {
		t.Error("it still answers")
	}
}

func TestBadCommandLines(t *testing.T) {
	for args, want := range map[string]string{
		"-scenario idel":    "did you mean idle?",
		"-scenario xyzzy":   "endless, stock",
		"-scenario openssh": "needs a program",
		"idle":              "chosen with -scenario",
		"-case deleton":     "did you mean deletion?",
		"-n -1":             "above zero",
		"-duration 0s":      "above zero",
	} {
		var complaint strings.Builder
		if status := run(t.Context(), strings.Fields(args), io.Discard, &complaint); status != exitUsage || !strings.Contains(complaint.String(), want) {
			t.Errorf("%s: status %d and %q, want %q", args, status, &complaint, want)
		}
	}
}
