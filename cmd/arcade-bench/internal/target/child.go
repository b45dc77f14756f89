package target

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"time"

	"ssharcade/arcade/server"
	"ssharcade/cmd/arcade-bench/internal/greed"
	"ssharcade/games"
)

const loopback = "127.0.0.1:0"

// RunIfChild returns at once, unless this process was made by [Start]. Then it
// works until its parent is gone, and exits.
func RunIfChild() {
	encoded, ok := os.LookupEnv(childVariable)
	if !ok {
		return
	}
	if err := runChild(encoded); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func runChild(encoded string) error {
	var o orders
	if err := json.Unmarshal([]byte(encoded), &o); err != nil {
		return fmt.Errorf("read %s: %w", childVariable, err)
	}
	if o.Tuning != nil {
		o.Tuning.apply()
	}
	var at Addresses
	ended, visitor := make(chan error), &greed.Visitor{Orders: o.Greed}
	if o.Kind == Greedy {
		runtime.GOMAXPROCS(1)
		go visitor.Run(context.Background())
	} else {
		listening, serve, err := listen(o)
		if err != nil {
			return err
		}
		at = listening
		go func() { ended <- serve() }()
	}
	if o.MemoryCap > 0 {
		go func() { ended <- outgrow(o.MemoryCap) }()
	}
	go func() {
		answer(at, visitor)
		ended <- os.RemoveAll(o.Dir) // The parent died before it could.
	}()
	return <-ended
}

// outgrow returns when the process has been larger than so many bytes.
func outgrow(limit int64) error {
	for ; ; time.Sleep(20 * time.Millisecond) {
		if _, peak, err := readMemory(); err != nil {
			return err
		} else if peak > limit {
			return fmt.Errorf("killed at %d MiB", peak>>20)
		}
	}
}

func listen(o orders) (at Addresses, serve func() error, err error) {
	if o.Kind == Arcade {
		cfg := server.DefaultConfig()
		cfg.Listen, cfg.Data = loopback, filepath.Join(o.Dir, dataFolder)
		cfg.MaxConnections = max(cfg.MaxConnections, o.Connections)
		cfg.Memory = o.Memory
		cfg.Web = loopback
		s, err := server.Listen(cfg, games.All(), cfg.Logger(os.Stderr))
		if err != nil {
			return at, nil, err
		}
		return Addresses{s.Addr().String(), s.WebAddr().String()}, func() error { return s.Serve(context.Background()) }, nil
	}
	l, err := net.Listen("tcp", loopback)
	if err != nil {
		return at, nil, err
	}
	if at.Addr = l.Addr().String(); o.Kind == Floor {
		return at, func() error { return serveFloor(l, o.FrameSize) }, nil
	}
	return at, func() error { return serveStock(l, o.Dir) }, nil
}

// answer replies to the parent's requests until there are no more.
func answer(at Addresses, visitor *greed.Visitor) {
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	var cpuProfile bytes.Buffer
	for {
		var req request
		if requests.Decode(&req) != nil {
			return
		}
		usage, err := OwnUsage()
		r := reply{Addresses: at, Usage: usage, Had: visitor.Tally()}
		if err = errors.Join(err, req.profile(&cpuProfile)); err != nil {
			r.Err = err.Error()
		}
		if replies.Encode(r) != nil {
			return
		}
	}
}

// profile starts or finishes the profiles, if the request is for that.
func (req request) profile(cpu *bytes.Buffer) error {
	if req.StartProfile {
		cpu.Reset()
		return pprof.StartCPUProfile(cpu)
	} else if req.FinishProfile == "" {
		return nil
	}
	pprof.StopCPUProfile()
	return errors.Join(os.WriteFile(req.FinishProfile+".cpu.pprof", cpu.Bytes(), 0o600), writeHeapProfile(req.FinishProfile+".heap.pprof"))
}

func writeHeapProfile(path string) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	runtime.GC() // The profile is as of the last collection.
	return errors.Join(pprof.WriteHeapProfile(f), f.Close())
}
