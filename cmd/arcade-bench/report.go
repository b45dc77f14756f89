package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// A figure is a row of a table.
type figure struct {
	label string
	read  func(*measurement) reading
}

// A reading is a cell of a table: a few numbers in one unit. NaN stands for one
// that there was nothing to work out from.
type reading struct {
	values []float64
	format func(float64) string
}

// number is written with about three digits.
func number(values ...float64) reading {
	return reading{values, func(x float64) string {
		switch {
		case x == 0 || math.Abs(x) >= 100:
			return fmt.Sprintf("%.0f", x)
		case math.Abs(x) >= 10:
			return fmt.Sprintf("%.1f", x)
		}
		return fmt.Sprintf("%.2f", x)
	}}
}

func count[N int | int64](counts ...N) reading {
	r := reading{format: func(x float64) string { return fmt.Sprintf("%.0f", x) }}
	for _, n := range counts {
		r.values = append(r.values, float64(n))
	}
	return r
}

func percent(shares ...float64) reading {
	return reading{shares, func(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) }}
}

// spread is the median and the 99th percentile, in milliseconds.
func spread(t load.Times) reading {
	if len(t) == 0 {
		return number(math.NaN(), math.NaN())
	}
	return number(t.Percentile(50).Seconds()*1e3, t.Percentile(99).Seconds()*1e3)
}

func (r reading) String() string {
	words := make([]string, len(r.values))
	for i, x := range r.values {
		if words[i] = r.format(x); math.IsNaN(x) || math.IsInf(x, 0) {
			words[i] = "-"
		}
	}
	return strings.Join(words, " / ")
}

// A table is the outcome of one run of a scenario.
type table struct {
	rows, columns []string
	cells         map[place]reading
}

type place struct{ row, column int }

func tabulate(figures []figure, measured []*measurement) table {
	t := table{cells: map[place]reading{}}
	for column, m := range measured {
		t.columns = append(t.columns, m.label)
		for _, f := range slices.Concat(figures, m.notes) {
			if !slices.Contains(t.rows, f.label) {
				t.rows = append(t.rows, f.label)
			}
			t.cells[place{slices.Index(t.rows, f.label), column}] = f.read(m)
		}
	}
	return t
}

// medians returns that of each number over the runs: of two in the middle, the higher.
func medians(runs []table) table {
	t := table{runs[0].rows, runs[0].columns, map[place]reading{}}
	for at, first := range runs[0].cells {
		middle := make([]float64, len(first.values))
		for i := range middle {
			var all []float64
			for _, run := range runs {
				all = append(all, run.cells[at].values[i])
			}
			slices.Sort(all)
			middle[i] = all[len(all)/2]
		}
		t.cells[at] = reading{middle, first.format}
	}
	return t
}

// print turns a table on its side if it has more columns than rows.
func (t table) print(out io.Writer) {
	down, across, at := t.rows, t.columns, func(y, x int) place { return place{y, x} }
	if len(across) > len(down) {
		down, across, at = across, down, func(y, x int) place { return place{x, y} }
	}
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(w, "\n\t%s\n", strings.Join(across, "\t"))
	for y, label := range down {
		fmt.Fprint(w, "  ", label)
		for x := range across {
			fmt.Fprint(w, "\t", t.cells[at(y, x)])
		}
		fmt.Fprintln(w)
	}
	w.Flush()
}
