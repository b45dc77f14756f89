package server

import (
	"fmt"
	"math"
	"runtime/debug"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"ssharcade/arcade/internal/config"
)

// leastMemory holds the program and a few dozen players.
const leastMemory = 128 << 20

func parseMemory(value string) (int64, error) {
	if strings.EqualFold(value, "auto") {
		return 0, nil
	}
	bytes, err := config.Size(value)
	if err == nil && bytes != 0 && bytes < leastMemory {
		return 0, fmt.Errorf("%s is too little: the arcade needs at least %dMiB", value, leastMemory>>20)
	}
	return bytes, err
}

// hostMemory returns most of the container's memory, or else of the machine's.
// It is zero if neither can be found.
func hostMemory() int64 {
	bytes, _ := memlimit.FromSystem()
	if container, err := memlimit.FromCgroup(); err == nil && (bytes == 0 || container < bytes) {
		bytes = container
	}
	return int64(min(bytes, math.MaxInt64)) / 10 * 9
}

// splitMemory divides what the whole server may take. The runtime's limit leaves
// out the program's code and SQLite's caches. The visitors' budget also leaves
// the collector room to work.
func splitMemory(whole int64) (runtime, budget int64) {
	return max(whole/2, whole/8*7-32<<20), max(whole/4, whole/4*3-64<<20)
}

// limitMemory lowers the runtime's limit until the server closes, and returns
// the gate's budget.
func (s *Server) limitMemory() (budget int64) {
	whole := s.cfg.Memory
	if whole == 0 {
		if whole = hostMemory(); whole == 0 {
			return 0
		}
	}
	runtime, budget := splitMemory(whole)
	if before := debug.SetMemoryLimit(-1); runtime < before {
		debug.SetMemoryLimit(runtime)
		s.restoreLimit = func() { debug.SetMemoryLimit(before) }
	}
	return budget
}
