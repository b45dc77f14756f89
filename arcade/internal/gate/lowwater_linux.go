package gate

import (
	"net"
	"syscall"
)

// lowWater returns a function, for one goroutine at a time, that sets how many bytes
// must arrive to wake link's reader. Fewer cost the process nothing, not even a turn of
// the runtime's poller. Lowering the mark wakes the reader for what is there, and the
// end of the stream always does.
func lowWater(link net.Conn) func(bytes int) {
	tcp, ok := link.(syscall.Conn)
	if !ok {
		return func(int) {}
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return func(int) {}
	}
	var mark int // Shared with set, so that a call allocates nothing.
	// These fail only once the link is closed.
	set := func(fd uintptr) { _ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVLOWAT, mark) }
	return func(bytes int) {
		mark = bytes
		_ = raw.Control(set)
	}
}
