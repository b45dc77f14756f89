package arcade

import (
	"context"
	"sync"
	"sync/atomic"

	"ssharcade/games/game"
)

// An audience is a room's watchers. They all see one frame, which the room hands
// to a goroutine of the audience's own to pass round.
type audience struct {
	// Only the room's goroutine uses these.
	view    game.View
	arrived []*Session
	stop    context.CancelFunc

	latest atomic.Pointer[showing]
	wake   chan struct{}

	// The room's goroutine writes watchers under mu, and may read it without.
	mu       sync.Mutex
	watchers map[*Session]struct{}
}

type showing struct {
	edition uint64
	Frame
}

func (au *audience) size() int { return len(au.watchers) }

func (au *audience) has(s *Session) bool {
	_, ok := au.watchers[s]
	return ok
}

func (au *audience) remove(s *Session) bool {
	au.mu.Lock()
	defer au.mu.Unlock()
	was := au.has(s)
	delete(au.watchers, s)
	return was
}

func (au *audience) appendTo(list []*Session) []*Session {
	au.mu.Lock()
	defer au.mu.Unlock()
	for s := range au.watchers {
		list = append(list, s)
	}
	return list
}

// dismiss stops the audience's goroutine and returns who was watching.
func (au *audience) dismiss() []*Session {
	if au.stop != nil {
		au.stop()
	}
	return au.appendTo(nil)
}

func (r *room) addWatcher(s *Session) {
	au := &r.audience
	if au.stop == nil {
		var ctx context.Context
		ctx, au.stop = context.WithCancel(r.a.ctx)
		au.watchers, au.wake = map[*Session]struct{}{}, make(chan struct{}, 1)
		r.a.workers.Go(func() { r.serveAudience(ctx) })
	}
	au.mu.Lock()
	au.watchers[s] = struct{}{}
	au.mu.Unlock()
	au.arrived = append(au.arrived, s)
	s.follow(r)

	const few = 16
	if au.size() <= few {
		r.stale = true
	} else {
		r.retellSoon()
	}
}

// showAudience publishes the watchers' frame.
func (r *room) showAudience() {
	au := &r.audience
	if au.size() == 0 {
		return
	}
	f := Frame{Room: r.shown, Role: RoleWatcher, Seat: game.Watcher, View: au.view}
	if last := au.latest.Load(); last == nil || last.Frame != f {
		au.latest.Store(&showing{r.edition, f})
		nudge(au.wake)
	}
	for _, s := range au.arrived {
		if au.has(s) {
			s.show(r, r.edition, f)
		}
	}
	au.arrived = nil
}

func (r *room) serveAudience(ctx context.Context) {
	au := &r.audience
	var crowd []*Session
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
		wakeCrowd(ctx, crowd, func(s *Session) { s.show(r, now.edition, now.Frame) })
		clear(crowd)
	}
}
