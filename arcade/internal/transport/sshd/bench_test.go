package sshd

import (
	"context"
	"io"
	"testing"

	"ssharcade/arcade/internal/door/tui/wire"
)

// BenchmarkFrame times a screen's writer. The figure includes the client, which
// runs in the same process.
func BenchmarkFrame(b *testing.B) {
	writers := make(chan io.Writer)
	f := start(b, func(s *setup) {
		s.Trusted = loopback
		s.Screens = fakeScreen(func(ctx context.Context, t wire.Terminal) { writers <- t.Out; <-ctx.Done() })
	})
	session, err := f.guest("ada").NewSession()
	check(b, err)
	check(b, session.RequestPty("xterm", 24, 80, nil))
	check(b, session.Shell())
	w, frame := <-writers, make([]byte, frameSize)
	b.ReportAllocs()
	for b.Loop() {
		_, err := w.Write(frame)
		check(b, err)
	}
}
