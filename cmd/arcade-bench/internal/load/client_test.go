package load

import (
	"image"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// A soleWriter fails the test if two writes overlap.
type soleWriter struct {
	t       *testing.T
	writing atomic.Int32
}

func (w *soleWriter) Write(p []byte) (int, error) {
	if w.writing.Add(1) > 1 {
		w.t.Error("two writes overlapped")
	}
	runtime.Gosched()
	w.writing.Add(-1)
	return len(p), nil
}

// A player's delayed key can fall due as it dodges.
func TestKeysArePressedOneAtATime(t *testing.T) {
	c := newClient("ada", image.Pt(80, 24), strings.NewReader(""), &soleWriter{t: t}, new(Link), func() {})
	defer c.Close()
	var fingers sync.WaitGroup
	for range 20 {
		fingers.Go(func() { c.Press("a") })
	}
	fingers.Wait()
}
