//go:build !linux

package target

import (
	"fmt"
	"runtime"
	"time"
)

var errNotLinux = fmt.Errorf("the benchmark reads resident memory from Linux's /proc, which %s lacks: run it on Linux", runtime.GOOS)

// Check reports why this system cannot measure so many connections.
func Check(int) error { return errNotLinux }

// Processor returns the kind of CPU.
func Processor() string { return runtime.GOARCH }

func readCPU() (time.Duration, error) { return 0, errNotLinux }

func readMemory() (resident, peak int64, err error) { return 0, 0, errNotLinux }

func readMachine() (busy time.Duration, err error) { return 0, errNotLinux }
