// Arcade-bench measures what the arcade costs to host, beside two baselines, and
// holds the figures against the project's targets. See docs/performance.md.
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

	"ssharcade/cmd/arcade-bench/internal/greed"
	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

// The exit statuses other than success. A missed target is a result, not a failure.
const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	target.ServeIfChild()
	greed.RunIfChild()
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
	b := &bench{options: opts, report: report{out: stdout}, progress: newProgress(stderr)}
	if err := b.run(ctx); err != nil {
		fmt.Fprintln(stderr, "arcade-bench:", err)
		return exitFailure
	}
	return 0
}

// A bench is one run.
type bench struct {
	options
	report
	progress *progress
	// scenario names the one in hand.
	scenario string
	// tuning is the arcade's, which the baselines are then given.
	tuning *target.Tuning
}

// run goes on after a scenario that fails, so that one failure loses no others.
func (b *bench) run(ctx context.Context) error {
	if err := b.prepare(ctx); err != nil {
		return err
	}
	b.printf("%d cores of %s, shared by server and clients; %s; %s; %v a measurement\n",
		runtime.NumCPU(), target.Processor(), runtime.Version(), load.Cipher, b.duration)
	var failures []error
	// The scenarios take turns, so that a busy minute spoils one run of each at most.
	for _, s := range slices.Repeat(b.scenarios, b.runs) {
		b.scenario = s.name
		b.printf("\n%s: %s\n", s.name, s.about)
		err := s.run(ctx, b, b.sizeOf(s))
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err != nil {
			b.judge(false, s.name+": runs to its end", "it failed")
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
		}
	}
	b.printVerdicts()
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
