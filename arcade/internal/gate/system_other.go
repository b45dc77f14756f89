//go:build !unix

package gate

import (
	"math"
	"time"
)

// fileLimit returns how many files the process may have open.
func fileLimit() int { return math.MaxInt32 }

// cpuTime returns what the process has used since it started, if that is known.
func cpuTime() (used time.Duration, ok bool) { return 0, false }
