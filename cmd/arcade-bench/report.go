package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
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

// A verdict is a target, and what each run measured.
type verdict struct {
	target, format string
	met            int
	runs           [][]any
}

func (r *report) printf(format string, args ...any) { fmt.Fprintf(r.out, format, args...) }

// judge notes one run's outcome. Each of args is a number, or text that starts with one.
func (r *report) judge(met bool, target, format string, args ...any) {
	i := slices.IndexFunc(r.verdicts, func(v verdict) bool { return v.target == target })
	if i < 0 {
		i, r.verdicts = len(r.verdicts), append(r.verdicts, verdict{target: target, format: format})
	}
	v := &r.verdicts[i]
	if v.runs = append(v.runs, args); met {
		v.met++
	}
}

// medians returns that of each figure over the runs: of two in the middle, the higher.
func (v verdict) medians() []any {
	value := func(figure any) float64 {
		x, _ := strconv.ParseFloat(strings.TrimSuffix(fmt.Sprint(figure), "%"), 64) // A dash counts as zero.
		return x
	}
	medians := make([]any, len(v.runs[0]))
	for i := range medians {
		sorted := slices.SortedFunc(slices.Values(v.runs), func(a, b []any) int { return cmp.Compare(value(a[i]), value(b[i])) })
		medians[i] = sorted[len(sorted)/2][i]
	}
	return medians
}

func (r *report) printVerdicts() {
	r.printf("\nTargets\n")
	for _, v := range r.verdicts {
		word, runs := "MISSED", ""
		if 2*v.met > len(v.runs) {
			word = "met"
		}
		if len(v.runs) > 1 {
			runs = fmt.Sprintf(" (medians; met in %d of %d runs)", v.met, len(v.runs))
		}
		r.printf("  %-6s  %s. Measured: %s%s.\n", word, v.target, fmt.Sprintf(v.format, v.medians()...), runs)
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
