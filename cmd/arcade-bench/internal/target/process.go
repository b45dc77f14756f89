// Package target runs the servers that the benchmark measures, each in a process
// of its own: the arcade, the floor and Bubble Tea's stock renderer. The greedy
// visitor gets one too, or it would hold up the player whose ticks are being timed.
//
// The process is this same program, whose main must call [RunIfChild] first.
// It ends when its standard input does, so it cannot outlive its parent.
package target

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"ssharcade/cmd/arcade-bench/internal/greed"
)

// A Kind is one of the servers, or the greedy visitor.
type Kind string

// The kinds.
const (
	Arcade Kind = "arcade"
	Floor  Kind = "floor"
	Stock  Kind = "stock"
	Greedy Kind = "greedy"
)

// A Spec says what to run.
type Spec struct {
	Kind Kind
	// Connections is how many the arcade must have room for.
	Connections int
	// Memory is the arcade's setting of that name, and Data a folder to start from a copy of.
	Memory int64
	Data   string
	// MemoryCap, if set, ends the process when it outgrows so many bytes, as the
	// kernel of a machine that small would.
	MemoryCap int64
	// Greed is what the greedy visitor is to do.
	Greed greed.Orders
	// FrameSize is the floor's, in bytes.
	FrameSize int
	// Tuning, if set, is given to the process's runtime.
	Tuning *Tuning
}

// childVariable holds a child's orders.
const childVariable = "SSHARCADE_BENCH_CHILD"

// dataFolder is the arcade's, within its process's folder.
const dataFolder = "data"

type orders struct {
	Spec
	Dir string
}

// A request asks a child for a reply, after any work on profiles.
type request struct {
	StartProfile bool
	// FinishProfile is the stem of the files to write.
	FinishProfile string
}

// Addresses are where a server listens for SSH and, if it is the arcade, for browsers.
type Addresses struct{ Addr, Web string }

type reply struct {
	Addresses
	Usage Usage
	Had   greed.Tally
	Err   string
}

// A Process is a running server. It is used by one goroutine at a time.
type Process struct {
	Kind Kind
	Addresses
	// Empty is its usage before the first connection.
	Empty Usage

	cmd      *exec.Cmd
	dir      string
	requests *json.Encoder
	replies  *json.Decoder
}

// Start starts a server on loopback, which is killed if ctx ends. The caller
// must Stop it.
func Start(ctx context.Context, spec Spec) (*Process, error) {
	dir, err := os.MkdirTemp("", "arcade-bench-")
	if err != nil {
		return nil, err
	}
	p := &Process{Kind: spec.Kind, dir: dir}
	if err := p.launch(ctx, spec); err != nil {
		os.RemoveAll(dir)
		return nil, fmt.Errorf("start the %s process: %w", spec.Kind, err)
	}
	r, err := p.ask(request{})
	if err != nil {
		p.Stop()
		return nil, err
	}
	p.Addresses, p.Empty = r.Addresses, r.Usage
	return p, nil
}

func (p *Process) launch(ctx context.Context, spec Spec) error {
	if spec.Data != "" {
		if err := copyFiles(filepath.Join(p.dir, dataFolder), spec.Data); err != nil {
			return err
		}
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(orders{spec, p.dir})
	if err != nil {
		return err
	}
	log, err := os.Create(p.logPath())
	if err != nil {
		return err
	}
	defer log.Close()

	p.cmd = exec.CommandContext(ctx, self)
	p.cmd.Env = append(os.Environ(), childVariable+"="+string(encoded))
	p.cmd.Stderr = log
	in, err := p.cmd.StdinPipe()
	if err != nil {
		return err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	p.requests, p.replies = json.NewEncoder(in), json.NewDecoder(out)
	return p.cmd.Start()
}

func (p *Process) logPath() string { return filepath.Join(p.dir, "log") }

// Stop ends the process and removes its data.
func (p *Process) Stop() {
	p.kill()
	os.RemoveAll(p.dir)
}

// StopInto is Stop, but keeps an arcade's data in a folder.
func (p *Process) StopInto(folder string) error {
	p.kill()
	defer os.RemoveAll(p.dir)
	return copyFiles(folder, filepath.Join(p.dir, dataFolder))
}

func (p *Process) kill() {
	_ = p.cmd.Process.Kill() // It may have ended already.
	_ = p.cmd.Wait()
}

// copyFiles leaves out folders. Unlike os.CopyFS, it keeps the host key private.
func copyFiles(to, from string) error {
	entries, err := os.ReadDir(from)
	if err := errors.Join(err, os.MkdirAll(to, 0o700)); err != nil {
		return err
	}
	for _, e := range entries {
		if !e.Type().IsRegular() {
			continue
		}
		content, err := os.ReadFile(filepath.Join(from, e.Name()))
		if err == nil {
			err = os.WriteFile(filepath.Join(to, e.Name()), content, 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Usage returns what the process has used so far.
func (p *Process) Usage() (Usage, error) {
	r, err := p.ask(request{})
	return r.Usage, err
}

// Had returns what the greedy visitor has had so far.
func (p *Process) Had() (greed.Tally, error) {
	r, err := p.ask(request{})
	return r.Had, err
}

// Profile starts a CPU profile. The result ends it and adds one of the heap. They
// are written to stem.cpu.pprof and stem.heap.pprof.
func (p *Process) Profile(stem string) (finish func() error, err error) {
	_, err = p.ask(request{StartProfile: true})
	return func() error {
		_, err := p.ask(request{FinishProfile: stem})
		return err
	}, err
}

func (p *Process) ask(req request) (reply, error) {
	var r reply
	if errors.Join(p.requests.Encode(req), p.replies.Decode(&r)) != nil {
		const shown = 2000
		log, _ := os.ReadFile(p.logPath()) // Without it there is only less to tell.
		tail := strings.TrimSpace(string(log[max(len(log)-shown, 0):]))
		return r, fmt.Errorf("the %s process has stopped; its log ends:\n%s", p.Kind, tail)
	}
	if r.Err != "" {
		return r, fmt.Errorf("the %s process: %s", p.Kind, r.Err)
	}
	return r, nil
}
