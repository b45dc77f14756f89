package main

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// A report prints figures as they come, and the verdicts at the end.
type report struct {
	out      io.Writer
	verdicts []verdict
}

type verdict struct {
	met              bool
	target, measured string
}

func (r *report) printf(format string, args ...any) { fmt.Fprintf(r.out, format, args...) }

func (r *report) judge(met bool, target, format string, args ...any) {
	r.verdicts = append(r.verdicts, verdict{met, target, fmt.Sprintf(format, args...)})
}

func (r *report) printVerdicts() {
	r.printf("\nTargets\n")
	for _, v := range r.verdicts {
		word := "MISSED"
		if v.met {
			word = "met"
		}
		r.printf("  %-6s  %s. Measured: %s.\n", word, v.target, v.measured)
	}
}

// A figure is a row of a table that has a column for each T.
type figure[T any] struct {
	label string
	value func(T) string
}

func printTable[T any](r *report, figures []figure[T], columns ...T) {
	r.printf("\n")
	w := tabwriter.NewWriter(r.out, 0, 0, 3, ' ', 0)
	for _, f := range figures {
		cells := []string{"  " + f.label}
		for _, column := range columns {
			cells = append(cells, f.value(column))
		}
		fmt.Fprintln(w, strings.Join(cells, "\t"))
	}
	w.Flush()
}

// number writes about three digits, or a dash if there was nothing to divide by.
func number(x float64) string {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return "-"
	case x == 0 || math.Abs(x) >= 100:
		return fmt.Sprintf("%.0f", x)
	case math.Abs(x) >= 10:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.2f", x)
}

func percent(share float64) string {
	if math.IsNaN(share) {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

func millis(d time.Duration) string { return number(d.Seconds() * 1e3) }

// spread writes the median and the 99th percentile, in milliseconds.
func spread(t load.Times) string {
	if len(t) == 0 {
		return "-"
	}
	return millis(t.Percentile(50)) + " / " + millis(t.Percentile(99))
}
