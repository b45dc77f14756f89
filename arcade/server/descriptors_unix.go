//go:build unix

package server

import "syscall"

// descriptorLimit returns how many files the process may have open. The runtime
// has already raised that as far as it may.
func descriptorLimit() (limit uint64, known bool) {
	var limits syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limits)
	return uint64(limits.Cur), err == nil //nolint:unconvert // It is signed on FreeBSD.
}
