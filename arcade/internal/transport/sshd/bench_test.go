package sshd

import (
	"io"
	"testing"
)

// BenchmarkFrame sets the screen's writer beside the bare channel under it. Both
// figures include the client, which runs in the same process.
func BenchmarkFrame(b *testing.B) {
	for name, writer := range map[string]func(*channel) io.Writer{
		"bare":  func(ch *channel) io.Writer { return ch.raw },
		"paced": func(ch *channel) io.Writer { return &pacer{ch: ch} },
	} {
		b.Run(name, func(b *testing.B) {
			channels := make(chan *channel)
			f := start(b, func(s *setup) { s.handler = func(ch *channel) { channels <- ch; <-ch.life.Done() } })
			session, err := f.guest("ada").NewSession()
			check(b, err)
			check(b, session.Shell())
			w, frame := writer(<-channels), make([]byte, frameSize)
			b.ReportAllocs()
			for b.Loop() {
				_, err := w.Write(frame)
				check(b, err)
			}
		})
	}
}
