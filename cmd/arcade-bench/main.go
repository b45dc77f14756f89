// Arcade-bench measures what the arcade costs to host, beside two baselines.
// See docs/performance.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

// The exit statuses other than success.
const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	target.RunIfChild()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run carries out a command line and returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	opts, err := parse(args, stdout)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "arcade-bench: %v\nSee arcade-bench -help.\n", err)
		return exitUsage
	}
	b := &bench{options: opts, out: stdout, progress: stderr, start: time.Now()}
	if err := b.run(ctx); err != nil {
		fmt.Fprintln(stderr, "arcade-bench:", err)
		return exitFailure
	}
	return 0
}

// A bench is one run.
type bench struct {
	options
	out, progress io.Writer
	start         time.Time
	// tuning is the arcade's, which the baselines are then given.
	tuning *target.Tuning

	// The scenario in hand, its latest server, and what it has measured.
	scenario string
	stage    *stage
	measured []*measurement
}

// step tells what the run is doing.
func (b *bench) step(format string, args ...any) {
	seconds := int(time.Since(b.start).Seconds())
	fmt.Fprintf(b.progress, "  [%d:%02d] %s\n", seconds/60, seconds%60, fmt.Sprintf(format, args...))
}

// run goes on after a scenario that fails, so that one failure loses no others.
func (b *bench) run(ctx context.Context) error {
	if err := b.prepare(ctx); err != nil {
		return err
	}
	fmt.Fprintf(b.out, "%d cores of %s, shared by server and clients; %s; %s; %v a measurement\n",
		runtime.NumCPU(), target.Processor(), runtime.Version(), load.Cipher, b.duration)
	var failures []error
	tables := map[string][]table{}
	// The scenarios take turns, so that a busy minute spoils one run of each at most.
	for _, s := range slices.Repeat(b.scenarios, b.runs) {
		b.scenario, b.measured = s.name, nil
		fmt.Fprintf(b.out, "\n%s: %s\n", s.name, s.about)
		err := errors.Join(s.run(ctx, b, b.sizeOf(s)), b.closeStage())
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
			tabulate(s.figures, b.measured).print(b.out) // What it got as far as.
			continue
		}
		t := tabulate(s.figures, b.measured)
		t.print(b.out)
		tables[s.name] = append(tables[s.name], t)
	}
	for _, s := range b.scenarios {
		if runs := tables[s.name]; len(runs) > 1 {
			fmt.Fprintf(b.out, "\n%s: the medians of %d runs\n", s.name, len(runs))
			medians(runs).print(b.out)
		}
	}
	return errors.Join(failures...)
}

// prepare finds whatever would stop the run before it has taken any time.
func (b *bench) prepare(ctx context.Context) error {
	for _, s := range b.scenarios {
		if err := target.Check(b.sizeOf(s)); err != nil {
			return err
		}
	}
	for _, path := range b.ssh {
		if _, err := (load.OpenSSH{Path: path}).Version(ctx); err != nil {
			return err
		}
	}
	if b.profiles != "" {
		if err := os.MkdirAll(b.profiles, 0o750); err != nil {
			return fmt.Errorf("make the folder for profiles: %w", err)
		}
	}
	return nil
}
