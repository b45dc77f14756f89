// Package tournament runs knockouts, leagues and arenas. It starts matches
// through the lobby and follows the feed of results, and no room calls it.
//
// Every change is stored first and then read back, so a
// tournament goes on after a crash just as it does after any other change.
//
// Service.mu guards all tournaments and is held across calls to the store. It is
// never held while waiting for [people.Session.Act], and a [Snapshot] is read without it.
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

// A Service holds an arcade's tournaments. It is safe for concurrent use.
type Service struct {
	env       *room.Env
	lobby     *lobby.Lobby
	opened    time.Time
	wake      chan struct{}
	snapshots atomic.Pointer[[]*Snapshot] // Oldest first.

	mu  sync.Mutex
	all []*tournament // Oldest first.
}

// Open carries on with the stored tournaments until the arcade closes. One
// waits on the disk while its game is not on offer.
func Open(env *room.Env, l *lobby.Lobby) (*Service, error) {
	svc := &Service{env: env, lobby: l, opened: time.Now(), wake: make(chan struct{}, 1)}
	ids, err := env.Disk.Tournaments()
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if _, err := svc.load(id); err != nil && !errors.Is(err, errNotOnOffer) {
			return nil, err
		}
	}
	svc.publish()
	env.Workers.Go(svc.run)
	env.Workers.Go(func() {
		env.Disk.Follow(env.Ctx, disk.Reader{Name: "tournaments", Read: readResult, Stored: svc.resultStored})
	})
	return svc, nil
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

// resultStored acts on a result that has been stored.
func (svc *Service) resultStored(m store.Match) {
	id, _, _ := boutOf(m)
	svc.reread(func(t *tournament) bool { return t.ID == id })
}

// Changed acts on an account's new name, or its deletion.
func (svc *Service) Changed(account int64) {
	svc.reread(func(t *tournament) bool {
		return account != 0 && (t.Organiser == account || slices.ContainsFunc(t.Entries, func(e store.Entry) bool { return e.Account == account }))
	})
}

func (svc *Service) reread(concerned func(*tournament) bool) {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	for _, t := range svc.all {
		if concerned(t) {
			t.stale = true
			update.Nudge(svc.wake)
		}
	}
}

// run moves the tournaments on, until the arcade closes.
func (svc *Service) run() {
	const rest = 50 * time.Millisecond // Lets results that come together be dealt with together.
	for ctx := svc.env.Ctx; update.Sleep(ctx, rest); {
		select {
		case <-time.After(svc.step()):
		case <-svc.wake:
		case <-ctx.Done():
		}
	}
}

// step does whatever has become due, and returns how soon more may be.
func (svc *Service) step() (wait time.Duration) {
	const retry = 2 * time.Second
	svc.mu.Lock()
	defer svc.mu.Unlock()
	wait = longestNotice
	for _, t := range slices.Clone(svc.all) {
		soon, err := t.step(time.Now())
		if err != nil { // The disk has told the host.
			soon = retry
		}
		wait = min(wait, soon)
	}
	svc.publish()
	return wait
}

// publish brings the snapshots up to date. svc.mu must be held.
func (svc *Service) publish() {
	snapshots := make([]*Snapshot, len(svc.all))
	for i, t := range svc.all {
		if t.snapshot == nil {
			t.snapshot = t.describe()
		}
		snapshots[i] = t.snapshot
	}
	svc.snapshots.Store(&snapshots)
}

// drop erases a tournament, and stores any other effects. svc.mu must be held.
func (svc *Service) drop(t *tournament, with ...store.Effect) error {
	err := svc.env.Disk.Apply("erase a tournament", append(with, store.DropTournament(t.ID))...)
	if err == nil {
		svc.all = slices.DeleteFunc(svc.all, func(other *tournament) bool { return other == t })
	}
	return err
}

// dropOldest keeps only the latest of the finished tournaments.
func (svc *Service) dropOldest() error {
	finished := slices.DeleteFunc(slices.Clone(svc.all), func(t *tournament) bool { return t.phase() != update.Over })
	if len(finished) <= finishedKept {
		return nil
	}
	return svc.drop(slices.MinFunc(finished, func(x, y *tournament) int { return x.Ended.Compare(y.Ended) }))
}
