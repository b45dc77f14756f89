//go:build !linux

package gate

import "net"

// lowWater has no effect here, where lowering a socket's mark may not wake its reader.
// Input is read as it comes.
func lowWater(net.Conn) func(bytes int) { return func(int) {} }
