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
	"ssharcade/arcade/internal/share"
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
	// OneShot marks a session for one command. It is not listed as online, and acts
	// for the player's seat without taking it from another session.
	OneShot bool
	// Projector marks a session that has come only to watch, and so does not take the
	// player's seat, whose view may hold a secret.
	Projector bool
	// Program marks a visitor that has declared itself one.
	Program bool
	// OwesTouch, if not nil, reports whether the visitor's security key was excused
	// a touch that an admin's key now needs.
	OwesTouch func() bool
	// Meter is charged what the session costs. Nil sets no bound.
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

// A SeatHeld is the cause of a session's context when its player broke off in a match.
// It tells them how to play on.
type SeatHeld string

func (h SeatHeld) Error() string { return string(h) }

// ErrSignedOut refuses what is asked through a session that has ended.
var ErrSignedOut = errors.New("you are signed out")

// A Session is one connection of one player, and what it shows. It is safe for
// concurrent use, but a method that changes the player needs [Session.Act].
type Session struct {
	Visitor
	// Origin stands for the address in whatever the session adds to a shared list.
	Origin share.Origin

	d      *Directory
	person atomic.Pointer[person] // Replaced when the key is linked to an account.
	ctx    context.Context
	end    context.CancelCauseFunc
	// standIn marks a session through which an admin acts for the player.
	standIn bool

	cannotShow atomic.Pointer[map[string]error] // By game ID.
	beginner   atomic.Bool

	active atomic.Int64 // When the player last did anything, in Unix nanoseconds.
	warned bool         // Of idleness; only SignOutIdle uses it.

	mu      sync.Mutex
	now     update.Update
	updates chan update.Update
	room    uint64
	edition uint64 // Of the frame on show.
}

// Enter opens a session for a visitor. It ends with ctx, and the caller must
// Close it.
func (d *Directory) Enter(ctx context.Context, v Visitor) (*Session, error) {
	v.Addr = v.Addr.Unmap().WithZone("")
	sess := &Session{Visitor: v, d: d, updates: make(chan update.Update, 1)}
	if !v.Trusted {
		sess.Origin = d.Disk.OriginOf(v.Addr)
	}
	sess.now.Lobby = d.Bulletin.Latest.Load()
	sess.Touch()

	var account store.Account
	if v.Key != "" {
		var err error
		if account, err = d.Disk.AccountByKey(v.Key); err != nil && !errors.Is(err, store.ErrNotFound) {
			sess.Key = ""
			sess.tellGuest(err)
		}
	}
	suggestion := v.User
	if account.ID == 0 {
		suggestion = sess.freeName()
	}
	if err := sess.checkBan(account.ID); err != nil {
		return nil, err
	}
	arrived, err := d.open(ctx, sess, account, suggestion)
	if err != nil {
		return nil, err
	}
	if held := d.heldName(sess, suggestion); held != "" && sess.Key == "" {
		defer sess.Act()()
		_ = sess.takeName(held) // Another window may have been quicker.
	}
	if account.ID != 0 && !sess.OneShot {
		sess.tellMissed()
		if arrived {
			sess.greetFriends()
		}
	}
	return sess, nil
}

// open lists a new session, and reports whether its player was offline until now.
func (d *Directory) open(ctx context.Context, sess *Session, account store.Account, suggestion string) (arrived bool, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return false, ErrClosing
	}
	sess.ctx, sess.end = context.WithCancelCause(ctx)
	d.sessions[sess] = struct{}{}
	p := d.personFor(account, sess.Key, suggestion)
	arrived = !p.online()
	d.attach(sess, p)
	return arrived, nil
}

func (sess *Session) tellGuest(why error) {
	sess.Tell(update.Warning, "You are a guest for this visit, because "+why.Error()+".")
}

// Close releases the session, and reports whether its player is then offline.
func (sess *Session) Close() (offline bool) {
	d, p := sess.d, sess.person.Load()
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.sessions, sess)
	d.noteDeparture(sess, p.who())
	if p.sessions = slices.DeleteFunc(p.sessions, func(other *Session) bool { return other == sess }); len(p.sessions) == 0 && p.away == nil {
		d.release(p)
	}
	if !sess.OneShot {
		d.Bulletin.Touch()
	}
	return !p.online()
}

// Act makes the calls of one player run one at a time, whichever session they
// come from: defer sess.Act()().
func (sess *Session) Act() (done func()) {
	for {
		p := sess.person.Load()
		p.acting.Lock()
		if p == sess.person.Load() {
			return p.acting.Unlock
		}
		p.acting.Unlock()
	}
}

// Who returns the session's player.
func (sess *Session) Who() Identity { return sess.person.Load().who() }

// Holder returns whose share of a list the session draws on.
func (sess *Session) Holder() share.Holder {
	return share.Holder{Origin: sess.Origin, Account: sess.Who().Account}
}

// Disk returns the arcade's, for reads that the session's caller is to wait for.
func (sess *Session) Disk() *disk.Disk { return sess.d.Disk }

// IsAdmin reports whether the session's key is an admin's just now.
func (sess *Session) IsAdmin() bool {
	return sess.Key != "" && sess.d.IsAdmin != nil && sess.d.IsAdmin(sess.Key, sess.Addr) && (sess.OwesTouch == nil || !sess.OwesTouch())
}

// Context ends when the door's does, or with the cause given to End.
func (sess *Session) Context() context.Context { return sess.ctx }

// End tells the session's door to close it.
func (sess *Session) End(cause error) { sess.end(cause) }

// unattended reports whether nobody would read a notice in sess.
func (sess *Session) unattended() bool { return sess.OneShot || sess.ctx.Err() != nil }

// Touch notes that the player is still there.
func (sess *Session) Touch() { sess.active.Store(time.Now().UnixNano()) }

// SignOutIdle warns, and later signs out, players who do nothing for as long as
// limit. It returns when ctx ends.
func (d *Directory) SignOutIdle(ctx context.Context, limit time.Duration) {
	for update.Sleep(ctx, min(5*time.Second, max(limit/8, 50*time.Millisecond))) {
		for _, sess := range d.Sessions() {
			sess.checkIdle(limit)
		}
	}
}

func (sess *Session) checkIdle(limit time.Duration) {
	// Watching counts as doing something, and so does waiting for an opponent's move.
	f := sess.Now().Frame
	if f.Role == update.RoleWatcher || f.Role == update.RolePlayer && f.Room.Phase == update.Playing && !f.Room.Plan.DropIn && !f.YourTurn {
		sess.Touch()
	}
	notice := min(time.Minute, limit/2)
	switch idle := time.Since(time.Unix(0, sess.active.Load())); {
	case idle < limit-notice:
		sess.warned = false
	case !sess.warned:
		sess.warned = true
		sess.Tell(update.Warning, fmt.Sprintf("Still there? Type anything, or you will be signed out in %s.", update.Spell(notice)))
	case idle >= limit:
		sess.End(Farewell(fmt.Sprintf("You were signed out, having been idle for %s.", update.Spell(limit))))
	}
}

// Said returns the line of chat in which the session's player says text.
func (sess *Session) Said(text string) update.Line {
	line := sess.Who().Said(text)
	line.Program = sess.Program
	return line
}

// Archive returns the finished matches that the player may see just now.
func (sess *Session) Archive() store.Archive {
	who := sess.Who()
	return sess.d.Disk.SeenBy(store.Viewer{Account: who.Account, Played: sess.d.Played(who.ID), Admin: sess.IsAdmin()})
}
