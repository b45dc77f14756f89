package target

import (
	"errors"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Usage is what a process has used up to a moment.
type Usage struct {
	At time.Time
	// CPU is user and system time, of all threads.
	CPU time.Duration
	// Machine is the time for which any core has been busy, with any program.
	Machine time.Duration
	// Resident is the resident set, in bytes, and Peak the largest that it has been.
	// Headroom is how much more garbage may yet take before the next collection.
	Resident, Peak, Headroom int64
	// Live is the heap that the last collection kept, Stacks is the goroutines', and
	// Allocated is all that has ever been asked of the heap.
	Live, Stacks, Allocated int64
	Tuning                  Tuning
}

// Tuning is the settings of the Go runtime that a program can change.
type Tuning struct {
	Procs, GCPercent int
	MemoryLimit      int64
}

func (t Tuning) apply() {
	runtime.GOMAXPROCS(t.Procs)
	debug.SetGCPercent(t.GCPercent)
	debug.SetMemoryLimit(t.MemoryLimit)
}

// OwnUsage returns what this process has used so far.
func OwnUsage() (Usage, error) {
	read := func(name string) int64 {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		return int64(sample[0].Value.Uint64())
	}
	held := read("/memory/classes/heap/objects:bytes") + read("/memory/classes/heap/free:bytes")
	cpu, cpuErr := readCPU()
	resident, peak, memoryErr := readMemory()
	machine, machineErr := readMachine()
	return Usage{
		At: time.Now(), CPU: cpu, Machine: machine, Resident: resident, Peak: peak,
		Headroom: max(read("/gc/heap/goal:bytes")-held, 0),
		Live:     read("/gc/heap/live:bytes"), Stacks: read("/memory/classes/heap/stacks:bytes"), Allocated: read("/gc/heap/allocs:bytes"),
		Tuning: Tuning{
			Procs:       runtime.GOMAXPROCS(0),
			GCPercent:   int(read("/gc/gogc:percent")),
			MemoryLimit: read("/gc/gomemlimit:bytes"),
		},
	}, errors.Join(cpuErr, memoryErr, machineErr)
}
