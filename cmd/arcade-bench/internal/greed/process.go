package greed

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
)

const childVariable = "ARCADE_BENCH_GREED"

// Orders say what a visitor in a process of its own is to do.
type Orders struct {
	Server      string
	From        net.IP
	Connections int
	// Attack names one of Attacks, or is empty for all at once.
	Attack string
}

// A Tally is what a visitor has had so far: sessions opened, and bytes.
type Tally struct{ Sessions, Received int64 }

// A Process is a visitor that runs by itself on one core. In the benchmark's own
// process it would hold up the player whose ticks are being timed.
type Process struct {
	cmd     *exec.Cmd
	ask     io.Writer
	answers *json.Decoder
}

// Start runs this program again as a visitor, until ctx ends. The caller must
// Stop it.
func Start(ctx context.Context, o Orders) (*Process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(o)
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: exec.CommandContext(ctx, self)}
	p.cmd.Env = append(os.Environ(), childVariable+"="+string(encoded), "GOMAXPROCS=1")
	p.cmd.Stderr = os.Stderr
	if p.ask, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.answers = json.NewDecoder(out)
	return p, p.cmd.Start()
}

// Tally asks the visitor what it has had.
func (p *Process) Tally() (t Tally, err error) {
	if _, err = fmt.Fprintln(p.ask); err == nil {
		err = p.answers.Decode(&t)
	}
	if err != nil {
		return t, fmt.Errorf("the greedy visitor has stopped: %w", err)
	}
	return t, nil
}

// Stop ends the process.
func (p *Process) Stop() {
	_ = p.cmd.Process.Kill() // It may have ended already.
	_ = p.cmd.Wait()
}

// RunIfChild returns at once, unless this process was made by [Start]. Then it
// visits until its parent is gone, and exits.
func RunIfChild() {
	encoded, ok := os.LookupEnv(childVariable)
	if !ok {
		return
	}
	var o Orders
	if err := json.Unmarshal([]byte(encoded), &o); err != nil {
		fmt.Fprintf(os.Stderr, "read %s: %v\n", childVariable, err)
		os.Exit(1)
	}
	v := &Visitor{Server: o.Server, From: o.From, Connections: o.Connections}
	chosen := slices.DeleteFunc(slices.Clone(Attacks), func(a Attack) bool { return o.Attack != "" && a.Name != o.Attack })
	go v.run(context.Background(), chosen)
	for questions := bufio.NewScanner(os.Stdin); questions.Scan(); {
		_ = json.NewEncoder(os.Stdout).Encode(Tally{v.sessions.Load(), v.received.Load()}) // It fails only if the parent is gone.
	}
	os.Exit(0)
}
