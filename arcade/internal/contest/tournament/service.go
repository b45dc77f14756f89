// Package tournament runs knockouts, leagues, arenas and parties. It starts matches
// through the lobby and follows the feed of results, and no room calls it.
//
// Every change is stored first and then read back, so a
// tournament goes on after a crash just as it does after any other change.
//
// Each tournament has a lock of its own, which is held across calls to the store but
// never while waiting for [people.Session.Act] or for another tournament. A [Snapshot]
// is read without it.
package tournament

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// What can be asked for. docs/players/tournaments.md lists these.
const (
	maxPlayers, maxInArena = 64, 1000
	maxMinutes             = 180
	maxBouts               = 20_000
	// These three count tournaments that are not over.
	maxPerOrganiser, maxPerAddress, maxInAll = 3, 10, 200
	finishedListed                           = 50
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
	env    *room.Env
	lobby  *lobby.Lobby
	zone   *time.Location
	opened time.Time
	wake   chan struct{}
	// wrongNames limits the guessing of parties' names.
	wrongNames *limit.Rate[netip.Prefix]

	// creating makes names unique and limits exact. It is taken before a tournament's lock.
	creating sync.Mutex

	mu  sync.Mutex    // Taken after any other lock.
	all []*tournament // Oldest first. It is replaced, never modified.
}

// Open carries on with the stored tournaments until the arcade closes. One
// waits on the disk while its game is not on offer.
func Open(env *room.Env, l *lobby.Lobby, zone *time.Location) (*Service, error) {
	svc := &Service{env: env, lobby: l, zone: zone, opened: time.Now(), wake: make(chan struct{}, 1)}
	svc.wrongNames = limit.NewRate[netip.Prefix](wrongNameEvery, wrongNames)
	ids, err := env.Disk.Tournaments()
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if _, err := svc.load(id); err != nil && !errors.Is(err, errNotOnOffer) {
			return nil, err
		}
	}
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
	for _, t := range svc.list() {
		if t.id == id {
			t.reread()
		}
	}
}

// Changed acts on an account's new name, or its deletion.
func (svc *Service) Changed(account int64) {
	for _, t := range svc.list() {
		shown := t.shown.Load()
		if _, named := shown.entered[store.PlayerID(account)]; account != 0 && (named || shown.organiser == account) {
			t.reread()
		}
	}
}

// list returns the tournaments in memory, oldest first. The caller must not modify it.
func (svc *Service) list() []*tournament {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	return svc.all
}

// find returns the tournament of that name, from memory or else from the archive.
func (svc *Service) find(typed string) (*tournament, error) {
	folded := name.Fold(typed)
	for _, t := range svc.list() {
		if t.folded == folded {
			return t, nil
		}
	}
	id, err := svc.env.Disk.ArchivedTournament(folded)
	if errors.Is(err, store.ErrNotFound) {
		return nil, unknownError(typed)
	} else if err != nil {
		return nil, err
	}
	return svc.read(id)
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
	wait = longestNotice
	for _, t := range svc.list() {
		err := t.locked(func() error {
			soon, err := t.step(time.Now())
			if err == nil {
				wait = min(wait, soon)
			}
			return err
		})
		if err != nil { // The disk has told the host.
			wait = min(wait, retry)
		}
	}
	if svc.archiveSurplus() != nil {
		wait = min(wait, retry)
	}
	return wait
}

// drop erases a tournament, and stores any other effects. Its lock must be held.
func (svc *Service) drop(t *tournament, with ...store.Effect) error {
	err := svc.env.Disk.Apply("erase a tournament", append(with, store.DropTournament(t.ID))...)
	if err == nil {
		svc.forget(t)
	}
	return err
}

// forget takes a tournament out of memory. Its lock must be held.
func (svc *Service) forget(t *tournament) {
	t.gone.Store(true)
	svc.mu.Lock()
	defer svc.mu.Unlock()
	svc.all = slices.DeleteFunc(slices.Clone(svc.all), func(other *tournament) bool { return other == t })
	svc.env.People.Bulletin.Touch()
}
