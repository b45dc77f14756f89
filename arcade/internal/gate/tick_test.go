package gate

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const testTick = 100 * time.Millisecond

// A batchLog is a batcher, and what it has done to its link at which millisecond.
type batchLog struct {
	*batcher
	start time.Time
	guard sync.Mutex
	lines []string
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) { f(p); return len(p), nil }

func newBatchLog() *batchLog {
	l := &batchLog{start: time.Now()}
	l.batcher = newBatcher(nil, writerFunc(func(p []byte) { l.note(string(p)) }))
	l.wakeAfter = func(bytes int) { l.note(fmt.Sprint("wake after ", bytes)) }
	return l
}

func (l *batchLog) note(what string) {
	l.guard.Lock()
	defer l.guard.Unlock()
	l.lines = append(l.lines, fmt.Sprint(time.Since(l.start).Milliseconds(), " ", what))
}

func (l *batchLog) send(s string) { _, _ = l.Write([]byte(s)) }

// frame draws s, with a tick due after next unless that is zero.
func (l *batchLog) frame(s string, next time.Duration) {
	if s != "" {
		l.beginFrame()
		l.send(s)
	}
	var tick time.Time
	if next != 0 {
		tick = time.Now().Add(next)
	}
	l.endFrame(tick)
}

// chatter has input arrive in each of so many ticks. It ends at the last one's frame.
func (l *batchLog) chatter(ticks int) {
	for range ticks {
		time.Sleep(testTick)
		l.heard.Store(true)
		l.frame("", testTick)
	}
}

func TestAConnectionIsReadAndWrittenOnceATick(t *testing.T) {
	long := strings.Repeat("x", maxBatch)
	for name, c := range map[string]struct {
		do   func(*batchLog)
		want []string
	}{
		"answers leave with the frame": {func(l *batchLog) {
			l.frame("A", testTick)
			l.send("1")
			time.Sleep(testTick)
			l.send("2")
			l.frame("B", testTick)
		}, []string{"0 A", "100 12B"}},
		"or with one that is empty": {func(l *batchLog) {
			l.frame("A", testTick)
			l.send("1")
			time.Sleep(testTick)
			l.frame("", testTick)
		}, []string{"0 A", "100 1"}},
		"or soon after a tick that does not come": {func(l *batchLog) {
			l.frame("A", testTick)
			l.send("1")
			time.Sleep(2 * testTick)
			l.send("2")
		}, []string{"0 A", "120 1", "200 2"}},
		"nothing waits with no tick due soon": {func(l *batchLog) {
			for _, next := range []time.Duration{0, -testTick, time.Second} {
				l.frame("", testTick)
				l.frame("", next)
				l.send("1")
			}
		}, []string{"0 1", "0 1", "0 1"}},
		"what is held has a bound, and keeps its order": {func(l *batchLog) {
			l.frame("", testTick)
			l.send("1")
			l.send(long)
		}, []string{"0 1", "0 " + long}},
		"the odd key is read as it comes": {func(l *batchLog) {
			l.chatter(steadyTicks - 1)
			time.Sleep(testTick)
			l.frame("", testTick)
			l.chatter(steadyTicks - 1)
		}, nil},
		"steady input waits until just before the tick": {
			func(l *batchLog) { l.chatter(steadyTicks + 1) },
			[]string{"300 wake after 4096", "392 wake after 1", "400 wake after 4096", "492 wake after 1"}},
		"it is read earlier after a late frame": {func(l *batchLog) {
			l.chatter(steadyTicks - 1)
			time.Sleep(32 * time.Millisecond)
			l.chatter(2)
		}, []string{"332 wake after 4096", "392 wake after 1", "432 wake after 4096", "493 wake after 1"}},
		"chat is read at once": {func(l *batchLog) {
			l.chatter(steadyTicks)
			l.frame("say:", 0)
		}, []string{"300 wake after 4096", "300 say:", "300 wake after 1"}},
		"a round trip waits for nothing": {func(l *batchLog) {
			l.chatter(steadyTicks)
			l.send("1")
			l.pause()
			l.send("?")
			l.chatter(1)
			l.send("2")
			l.resume()
			l.chatter(1)
		}, []string{"300 wake after 4096", "300 wake after 1", "300 1?", "400 2", "500 wake after 4096", "592 wake after 1"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				l := newBatchLog()
				c.do(l)
				time.Sleep(time.Minute)
				synctest.Wait()
				if !slices.Equal(l.lines, c.want) {
					t.Errorf("got %q, want %q", l.lines, c.want)
				}
			})
		})
	}
}
