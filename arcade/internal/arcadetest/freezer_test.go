package arcadetest

import (
	"io"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestFrozenLinkIsNotRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		link := &freezer{Conn: near}
		var received atomic.Int64
		go func() {
			for buf := make([]byte, 1); ; received.Add(1) {
				if _, err := link.Read(buf); err != nil {
					return
				}
			}
		}()
		want := func(n int64) {
			t.Helper()
			if synctest.Wait(); received.Load() != n {
				t.Errorf("%d bytes were read, want %d", received.Load(), n)
			}
		}
		want(0)

		link.set(true)
		go func() { _, _ = io.WriteString(far, "abc") }()
		want(0)
		link.set(false)
		want(3)

		// The bubble cannot end while the reader is held.
		link.set(true)
		link.Close()
	})
}
