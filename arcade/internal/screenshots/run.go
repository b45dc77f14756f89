package main

import (
	"fmt"
	"os"
)

// A run stands in for the test that package arcadetest expects.
type run struct {
	cleanups []func()
	failed   bool
}

func (r *run) Helper()          {}
func (r *run) Cleanup(f func()) { r.cleanups = append(r.cleanups, f) }

func (r *run) TempDir() string {
	dir, err := os.MkdirTemp("", "screenshots")
	if err != nil {
		r.Fatalf("%v", err)
	}
	r.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func (r *run) Errorf(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "screenshots:", fmt.Sprintf(format, args...))
	r.failed = true
}

func (r *run) Fatalf(format string, args ...any) {
	r.Errorf(format, args...)
	r.exit()
}

func (r *run) Skipf(format string, args ...any) { r.Fatalf(format, args...) }

// exit cleans up and ends the program. A cleanup that fails calls it again.
func (r *run) exit() {
	for len(r.cleanups) > 0 {
		last := len(r.cleanups) - 1
		cleanup := r.cleanups[last]
		r.cleanups = r.cleanups[:last]
		cleanup()
	}
	if r.failed {
		os.Exit(1)
	}
	os.Exit(0)
}
