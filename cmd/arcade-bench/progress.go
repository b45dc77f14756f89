package main

import (
	"fmt"
	"io"
	"time"
)

// progress tells what the run is doing, a line for each step.
type progress struct {
	out   io.Writer
	start time.Time
}

func newProgress(out io.Writer) *progress { return &progress{out, time.Now()} }

func (p *progress) step(format string, args ...any) {
	seconds := int(time.Since(p.start).Seconds())
	fmt.Fprintf(p.out, "  [%d:%02d] %s\n", seconds/60, seconds%60, fmt.Sprintf(format, args...))
}
