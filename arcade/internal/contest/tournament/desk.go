// Package tournament runs knockouts, leagues and arenas. It starts matches
// through the lobby and follows the feed of results, and no room knows of it.
//
// The store is the truth. Every change is stored first and then read back, so a
// tournament goes on after a crash just as it does after any other change.
//
// Desk.mu guards all tournaments and is held across calls to the store. It is
// never held while waiting for [people.Window.Act], and a [Table] is read without it.
package tournament

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// What can be asked for. docs/tournaments.md lists these.
const (
	maxPlayers, maxInArena = 64, 1000
	maxMinutes             = 180
	maxBouts               = 20_000
	// These three count tournaments that are not over.
	maxPerOrganiser, maxPerAddress, maxInAll = 3, 10, 200
	finishedKept                             = 50
	longestNotice                            = 30 * 24 * time.Hour
	// longestWait is how long one without a set time waits to be started.
	longestWait = 7 * 24 * time.Hour
)

const (
	// contest is the [room.Room].Contest of a tournament's matches.
	contest = "tournament"
	// tagFormat marks a match with its tournament's ID and its bout's index.
	tagFormat = contest + ":%d:%d"
)

// A Desk holds an arcade's tournaments. It is safe for concurrent use.
type Desk struct {
	env    *room.Env
	lobby  *lobby.Lobby
	opened time.Time
	wake   chan struct{}
	tables atomic.Pointer[[]*Table] // Oldest first.

	mu  sync.Mutex
	all []*tournament // Oldest first.
}

// Open carries on with the stored tournaments until the arcade closes. One
// waits on the disk while its game is not on offer.
func Open(env *room.Env, l *lobby.Lobby) (*Desk, error) {
	d := &Desk{env: env, lobby: l, opened: time.Now(), wake: make(chan struct{}, 1)}
	ids, err := env.Disk.Tournaments()
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if _, err := d.load(id); err != nil && !errors.Is(err, errNotOnOffer) {
			return nil, err
		}
	}
	d.publish()
	env.Workers.Go(d.run)
	env.Workers.Go(func() {
		env.Disk.Follow(env.Ctx, disk.Reader{Name: "tournaments", Read: readResult, Stored: d.heard})
	})
	return d, nil
}

// boutOf returns the tournament and the bout that a match was, if any.
func boutOf(m store.Match) (id int64, n int, ok bool) {
	_, err := fmt.Sscanf(m.Tag, tagFormat, &id, &n)
	return id, n, err == nil
}

func readResult(m store.Match) ([]store.Effect, error) {
	id, n, ok := boutOf(m)
	if !ok {
		return nil, nil
	}
	var ranks, idle []int
	for seat, p := range m.Players {
		if ranks = append(ranks, p.Rank); p.Idle {
			idle = append(idle, seat)
		}
	}
	return []store.Effect{store.EndBout(id, n, ranks, idle...)}, nil
}

// heard takes up a result that has been stored.
func (d *Desk) heard(m store.Match) {
	id, _, _ := boutOf(m)
	d.reread(func(t *tournament) bool { return t.ID == id })
}

// Changed takes up an account's new name, or its deletion.
func (d *Desk) Changed(account int64) {
	d.reread(func(t *tournament) bool {
		return account != 0 && (t.Organiser == account || slices.ContainsFunc(t.Entries, func(e store.Entry) bool { return e.Account == account }))
	})
}

func (d *Desk) reread(concerned func(*tournament) bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, t := range d.all {
		if concerned(t) {
			t.stale = true
			update.Nudge(d.wake)
		}
	}
}

// run moves the tournaments on, until the arcade closes.
func (d *Desk) run() {
	const rest = 50 * time.Millisecond // Lets results that come together be dealt with together.
	for ctx := d.env.Ctx; update.Sleep(ctx, rest); {
		select {
		case <-time.After(d.step()):
		case <-d.wake:
		case <-ctx.Done():
		}
	}
}

// step does whatever has become due, and returns how soon more may be.
func (d *Desk) step() (wait time.Duration) {
	const retry = 2 * time.Second
	d.mu.Lock()
	defer d.mu.Unlock()
	wait = longestNotice
	for _, t := range slices.Clone(d.all) {
		soon, err := t.step(time.Now())
		if err != nil { // The disk has told the host.
			soon = retry
		}
		wait = min(wait, soon)
	}
	d.publish()
	return wait
}

// publish brings the tables up to date. d.mu must be held.
func (d *Desk) publish() {
	tables := make([]*Table, len(d.all))
	for i, t := range d.all {
		if t.table == nil {
			t.table = t.describe()
		}
		tables[i] = t.table
	}
	d.tables.Store(&tables)
}

// drop erases a tournament, and stores any other effects. d.mu must be held.
func (d *Desk) drop(t *tournament, with ...store.Effect) error {
	err := d.env.Disk.Apply("erase a tournament", append(with, store.DropTournament(t.ID))...)
	if err == nil {
		d.all = slices.DeleteFunc(d.all, func(other *tournament) bool { return other == t })
	}
	return err
}

// dropOldest keeps only the latest of the finished tournaments.
func (d *Desk) dropOldest() error {
	finished := slices.DeleteFunc(slices.Clone(d.all), func(t *tournament) bool { return t.phase() != update.Over })
	if len(finished) <= finishedKept {
		return nil
	}
	return d.drop(slices.MinFunc(finished, func(x, y *tournament) int { return x.Ended.Compare(y.Ended) }))
}
