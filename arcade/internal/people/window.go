package people

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A Visitor is someone at a door.
type Visitor struct {
	// User suggests a name.
	User string
	// Key is the fingerprint of the key that the visitor proved, if any.
	Key  string
	Addr netip.Addr
	// Trusted exempts the visitor from the limits on an address.
	Trusted bool
	// Brief marks a visit for one command. It is not listed as online, and acts
	// for the player's seat without taking it from another window.
	Brief bool
	// Program marks a visitor that has declared itself one.
	Program bool
	// OwesTouch, if not nil, reports whether the visitor's security key was excused
	// a touch that an admin's key now needs.
	OwesTouch func() bool
	// Meter is charged what the visit costs. Nil sets no bound.
	Meter *limit.Meter
	// Advice words what the visitor is told to do with their client.
	Advice Advice
	// Conn is nil for a visitor whose connection cannot be timed.
	Conn Conn
}

// A Conn is a visitor's connection.
type Conn interface {
	// RoundTrip returns the latest measurement, and starts the next.
	RoundTrip() time.Duration
}

// A Farewell is the cause of a session's context when the arcade ended it. It
// is a whole sentence, for the player.
type Farewell string

// Goodbye is the farewell of a player who chose to leave.
const Goodbye Farewell = "Thanks for playing. Come back soon!"

func (f Farewell) Error() string { return string(f) }

// ErrSignedOut refuses what is asked through a window that has ended.
var ErrSignedOut = errors.New("you are signed out")

// A Window is one connection of one player, and what it shows. It is safe for
// concurrent use, but a method that changes the player needs [Window.Act].
type Window struct {
	Visitor
	d      *Directory
	person atomic.Pointer[person] // Replaced when the key is linked to an account.
	ctx    context.Context
	end    context.CancelCauseFunc

	cannotShow atomic.Pointer[map[string]error] // By game ID.

	active atomic.Int64 // When the player last did anything, in Unix nanoseconds.
	warned bool         // Of idleness; only SignOutIdle uses it.

	mu      sync.Mutex
	now     update.Update
	updates chan update.Update
	room    uint64
	edition uint64 // Of the frame on show.
}

// Enter opens a window for a visitor. It ends with ctx, and the caller must
// Close it.
func (d *Directory) Enter(ctx context.Context, v Visitor) (*Window, error) {
	v.Addr = v.Addr.Unmap().WithZone("")
	w := &Window{Visitor: v, d: d, updates: make(chan update.Update, 1)}
	w.now.Lobby = d.Bulletin.Latest.Load()
	w.Touch()

	var account store.Account
	if v.Key != "" {
		var err error
		if account, err = d.Disk.AccountByKey(v.Key); err != nil && !errors.Is(err, store.ErrNotFound) {
			w.Key = ""
			w.tellGuest(err)
		}
	}
	suggestion := v.User
	if account.ID == 0 {
		suggestion = d.freeName(v.User)
	}
	if err := w.checkBan(account.ID); err != nil {
		return nil, err
	}
	arrived, err := d.open(ctx, w, account, suggestion)
	if err != nil {
		return nil, err
	}
	if account.ID != 0 && !w.Brief {
		w.tellMissed()
		if arrived {
			w.greetFriends()
		}
	}
	return w, nil
}

// open lists a new window, and reports whether its player was offline until now.
func (d *Directory) open(ctx context.Context, w *Window, account store.Account, suggestion string) (arrived bool, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return false, ErrClosing
	}
	w.ctx, w.end = context.WithCancelCause(ctx)
	d.windows[w] = struct{}{}
	p := d.personFor(account, w.Key, suggestion)
	arrived = !p.online()
	d.attach(w, p)
	return arrived, nil
}

func (w *Window) tellGuest(why error) {
	w.Tell(update.Warning, "You are a guest for this visit, because "+why.Error()+".")
}

// Close releases the window, and reports whether its player is then offline.
func (w *Window) Close() (offline bool) {
	d, p := w.d, w.person.Load()
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.windows, w)
	d.noteDeparture(w, p.who())
	if p.windows = slices.DeleteFunc(p.windows, func(other *Window) bool { return other == w }); len(p.windows) == 0 {
		d.release(p)
	}
	if !w.Brief {
		d.Bulletin.Touch()
	}
	return !p.online()
}

// Act makes the calls of one player run one at a time, whichever window they
// come from: defer w.Act()().
func (w *Window) Act() (done func()) {
	for {
		p := w.person.Load()
		p.acting.Lock()
		if p == w.person.Load() {
			return p.acting.Unlock
		}
		p.acting.Unlock()
	}
}

// Who returns the window's player.
func (w *Window) Who() Identity { return w.person.Load().who() }

// Disk returns the arcade's, for reads that the window's caller is to wait for.
func (w *Window) Disk() *disk.Disk { return w.d.Disk }

// IsAdmin reports whether the window's key is an admin's just now.
func (w *Window) IsAdmin() bool {
	return w.Key != "" && w.d.IsAdmin != nil && w.d.IsAdmin(w.Key, w.Addr) && (w.OwesTouch == nil || !w.OwesTouch())
}

// Context ends when the door's does, or with the cause given to End.
func (w *Window) Context() context.Context { return w.ctx }

// End tells the window's door to close it.
func (w *Window) End(cause error) { w.end(cause) }

// unattended reports whether nobody would read a notice in w.
func (w *Window) unattended() bool { return w.Brief || w.ctx.Err() != nil }

// Touch notes that the player is still there.
func (w *Window) Touch() { w.active.Store(time.Now().UnixNano()) }

// SignOutIdle warns, and later signs out, players who do nothing for as long as
// limit. It returns when ctx ends.
func (d *Directory) SignOutIdle(ctx context.Context, limit time.Duration) {
	for update.Sleep(ctx, min(5*time.Second, max(limit/8, 50*time.Millisecond))) {
		for _, w := range d.Windows() {
			w.checkIdle(limit)
		}
	}
}

func (w *Window) checkIdle(limit time.Duration) {
	// Watching counts as doing something, and so does waiting for an opponent's move.
	f := w.Now().Frame
	if f.Role == update.RoleWatcher || f.Role == update.RolePlayer && f.Room.Phase == update.Playing && !f.Room.Plan.DropIn && !f.YourTurn {
		w.Touch()
	}
	notice := min(time.Minute, limit/2)
	switch idle := time.Since(time.Unix(0, w.active.Load())); {
	case idle < limit-notice:
		w.warned = false
	case !w.warned:
		w.warned = true
		w.Tell(update.Warning, fmt.Sprintf("Still there? Type anything, or you will be signed out in %s.", update.Spell(notice)))
	case idle >= limit:
		w.End(Farewell(fmt.Sprintf("You were signed out, having been idle for %s.", update.Spell(limit))))
	}
}

// Said returns the line of chat in which the window's player says text.
func (w *Window) Said(text string) update.Line {
	line := w.Who().Said(text)
	line.Program = w.Program
	return line
}

// Archive returns the finished matches that the player may see just now.
func (w *Window) Archive() store.Archive {
	who := w.Who()
	return w.d.Disk.SeenBy(store.Viewer{Account: who.Account, Played: w.d.Played(who.ID), Admin: w.IsAdmin()})
}
