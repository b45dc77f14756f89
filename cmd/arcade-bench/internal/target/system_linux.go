package target

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"syscall"
	"time"
)

// Check reports why this system cannot measure so many connections, if it cannot.
func Check(connections int) error {
	const spare = 200 // For the database, pipes and the like.
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return fmt.Errorf("read the limit on open files: %w", err)
	}
	if need := uint64(connections) + spare; limit.Cur < need {
		return fmt.Errorf("%d connections need %d open files and the limit is %d: raise it with ulimit -n, or ask for fewer", connections, need, limit.Cur)
	}
	_, err := OwnUsage()
	return err
}

// Processor returns the model of the CPU, if the system tells it.
func Processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	if m := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); m != nil {
		return string(m[1])
	}
	return "an unknown processor"
}

func readCPU() (time.Duration, error) {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		return 0, fmt.Errorf("read CPU time: %w", err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), nil
}

func readMemory() (resident, peak int64, err error) {
	status, err := os.ReadFile("/proc/self/status")
	if err == nil {
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		_, err = fmt.Sscanf(rest, "%d kB\nVmRSS: %d", &peak, &resident)
	}
	if err != nil {
		return 0, 0, fmt.Errorf("read resident memory: %w", err)
	}
	return resident << 10, peak << 10, nil
}

func readMachine() (busy time.Duration, err error) {
	const unit = 10 * time.Millisecond
	var user, nice, system, idle, waiting, irq, softIRQ, stolen int64
	stat, err := os.ReadFile("/proc/stat")
	if err == nil {
		_, err = fmt.Sscanf(string(stat), "cpu %d %d %d %d %d %d %d %d", &user, &nice, &system, &idle, &waiting, &irq, &softIRQ, &stolen)
	}
	if err != nil {
		return 0, fmt.Errorf("read the machine's CPU time: %w", err)
	}
	return time.Duration(user+nice+system+irq+softIRQ+stolen) * unit, nil
}
