package room

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// An audience is a room's watchers. They all see one frame, which the room hands
// to a goroutine of the audience's own to pass round. That goroutine runs serve;
// the other methods are how the room's goroutine deals with it.
type audience struct {
	eager []*people.Session // Those who get the next frame at once: they have just come, or spoken.
	stop  context.CancelFunc

	latest atomic.Pointer[showing]
	wake   chan struct{}

	// The room's goroutine writes watchers under mu, and may read it without.
	mu       sync.Mutex
	watchers map[*people.Session]struct{}
}

type showing struct {
	edition uint64
	update.Frame
}

func (au *audience) size() int { return len(au.watchers) }

func (au *audience) has(sess *people.Session) bool {
	_, ok := au.watchers[sess]
	return ok
}

func (au *audience) add(env *Env, room uint64, sess *people.Session) {
	if au.stop == nil {
		var ctx context.Context
		ctx, au.stop = context.WithCancel(env.Ctx)
		au.watchers, au.wake = map[*people.Session]struct{}{}, make(chan struct{}, 1)
		env.Workers.Go(func() { au.serve(ctx, room) })
	}
	au.mu.Lock()
	defer au.mu.Unlock()
	au.watchers[sess], au.eager = struct{}{}, append(au.eager, sess)
}

// hurry has the next frame shown to sess at once, if it is watching.
func (au *audience) hurry(sess *people.Session) {
	if au.has(sess) {
		au.eager = append(au.eager, sess)
	}
}

func (au *audience) remove(sess *people.Session) bool {
	au.mu.Lock()
	defer au.mu.Unlock()
	was := au.has(sess)
	delete(au.watchers, sess)
	return was
}

func (au *audience) appendTo(list []*people.Session) []*people.Session {
	au.mu.Lock()
	defer au.mu.Unlock()
	return slices.AppendSeq(list, maps.Keys(au.watchers))
}

// dismiss stops the audience's goroutine and returns who was watching.
func (au *audience) dismiss() []*people.Session {
	if au.stop != nil {
		au.stop()
	}
	return au.appendTo(nil)
}

// show publishes the watchers' frame.
func (au *audience) show(room, edition uint64, f update.Frame) {
	if au.size() == 0 {
		return
	}
	if last := au.latest.Load(); last == nil || last.Frame != f {
		au.latest.Store(&showing{edition, f})
		update.Nudge(au.wake)
	}
	for _, sess := range au.eager {
		if au.has(sess) {
			sess.Show(room, edition, f)
		}
	}
	au.eager = nil
}

func (au *audience) serve(ctx context.Context, room uint64) {
	var crowd []*people.Session
	for {
		select {
		case <-au.wake:
		case <-ctx.Done():
			return
		}
		// The frame is taken before the list, so that it cannot be newer than
		// the one shown to a watcher who has become a player since.
		now := au.latest.Load()
		crowd = au.appendTo(crowd[:0])
		update.WakeCrowd(ctx, crowd, func(sess *people.Session) { sess.Show(room, now.edition, now.Frame) })
		clear(crowd)
	}
}
