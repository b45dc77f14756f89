// Package arcade is the lobby and the rooms that all connections share. It
// knows nothing of SSH, terminals or any particular game.
//
// A door lets a visitor in with [Arcade.Enter], acts through the methods of the
// [Session], and shows the [Update] values that it receives. To run a whole
// arcade, use package ssharcade/arcade/server.
//
// One goroutine owns each room. The directory of players and rooms is guarded
// by Arcade.mu, which is held only briefly and never across a call to a room or
// the store. Locks nest in the order player.acting, Arcade.matching, Arcade.mu,
// Session.mu.
package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// Config describes an arcade. Games and Store are required.
type Config struct {
	Games []*game.Def
	Store *store.Store
	Log   *slog.Logger
	// IsAdmin reports whether a key's fingerprint is an admin's just now.
	IsAdmin func(fingerprint string) bool
	// MaxRooms bounds the rooms open at once; zero sets no bound.
	MaxRooms int
	// IdleTimeout signs out a player who does nothing; zero never does.
	IdleTimeout time.Duration
	// ReplayRetention and ReplaySpace, in bytes, bound the replays kept; zero
	// sets no bound.
	ReplayRetention time.Duration
	ReplaySpace     int64
}

// An Arcade is safe for concurrent use.
type Arcade struct {
	cfg   Config
	log   *slog.Logger
	store *store.Store

	ctx     context.Context // Ends when the arcade closes.
	stop    context.CancelFunc
	workers sync.WaitGroup

	draining atomic.Bool
	serial   atomic.Uint64 // Numbers lines and matches.
	finished atomic.Uint64

	lobby       directory
	thinkers    *pool
	reviews     reviews
	disk        disk
	sanctions   sanctions
	newAccounts *allowance
	linkGuesses *allowance
	sittings    *allowance
	// A guest, or a brief visit, could shed a player's own limit on chat by
	// connecting again.
	addressChat, briefChat *allowance

	// matching makes choosing a room and sitting down in it one step for each
	// game, so that people who arrive together meet.
	matching map[*game.Def]*sync.Mutex

	mu        sync.Mutex
	closed    bool
	sessions  map[*Session]struct{}
	accounts  map[int64]*player
	newcomers map[string]*player // Those who came with a key that had no account, by fingerprint.
	names     map[string]*player // By skeleton.
	rooms     map[string]*room   // By folded name.
	open      map[*room]struct{} // Those that quick play may choose.
	roomCount uint64
	linkCodes map[string]link
	missed    map[int64]Line // What accounts are told when they come back.
}

// Stats counts what is going on.
type Stats struct {
	Sessions, Rooms int
	// MatchesFinished and StoreFailures count from the start.
	MatchesFinished, StoreFailures uint64
}

var errClosing = errors.New("the arcade is about to shut down; come back in a moment")

// New opens an arcade and resumes the matches that were cut short when it last
// ran. The caller must Close it before closing the store.
func New(cfg Config) (*Arcade, error) {
	a := &Arcade{
		cfg:         cfg,
		log:         cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)),
		store:       cfg.Store,
		thinkers:    newPool(),
		newAccounts: newAllowance(accountEvery, accountBurst),
		linkGuesses: newAllowance(linkGuessEvery, linkGuessBurst),
		sittings:    newAllowance(sittingEvery, sittingBurst),
		addressChat: newAllowance(addressChatEvery, addressChatBurst),
		briefChat:   newAllowance(chatEvery, chatBurst),
		matching:    map[*game.Def]*sync.Mutex{},
		sessions:    map[*Session]struct{}{},
		accounts:    map[int64]*player{},
		newcomers:   map[string]*player{},
		names:       map[string]*player{},
		rooms:       map[string]*room{},
		open:        map[*room]struct{}{},
		linkCodes:   map[string]link{},
		missed:      map[int64]Line{},
	}
	for _, def := range cfg.Games {
		a.matching[def] = new(sync.Mutex)
	}
	a.lobby.changed = make(chan struct{}, 1)
	a.lobby.latest.Store(emptyLobby)
	a.reviews.turn = make(chan struct{}, 1)
	if err := a.sanctions.load(a.store); err != nil {
		return nil, fmt.Errorf("read bans: %w", err)
	}
	a.ctx, a.stop = context.WithCancel(context.Background())
	if err := a.resumeMatches(); err != nil {
		a.Close("")
		return nil, fmt.Errorf("resume matches: %w", err)
	}
	a.workers.Go(a.publishLobby)
	a.workers.Go(a.keepHouse)
	return a, nil
}

// Games returns the games on offer. The caller must not modify them.
func (a *Arcade) Games() []*game.Def { return a.cfg.Games }

// Stats returns the current counts.
func (a *Arcade) Stats() Stats {
	a.mu.Lock()
	defer a.mu.Unlock()
	return Stats{
		Sessions:        len(a.sessions),
		Rooms:           len(a.rooms),
		MatchesFinished: a.finished.Load(),
		StoreFailures:   a.disk.failures.Load(),
	}
}

// Drain warns everyone of a shutdown, lets no new match start, and waits until
// ctx ends or no match is left that a restart would lose.
func (a *Arcade) Drain(ctx context.Context) {
	a.draining.Store(true)
	a.tellAll(a.line(Warning, "The arcade is shutting down in a moment."))
	const (
		poll   = 50 * time.Millisecond
		linger = time.Second // For the last players to read their result.
	)
	if !a.anyMatchAtRisk() {
		return
	}
	for a.anyMatchAtRisk() && sleep(ctx, poll) {
		continue
	}
	sleep(ctx, linger)
}

func (a *Arcade) anyMatchAtRisk() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, r := range a.rooms {
		if r.listed.atRisk {
			return true
		}
	}
	return false
}

// Close stops every room and ends every session with the given farewell. No
// match is decided by it: those that are stored resume, and the rest are void.
func (a *Arcade) Close(farewell string) {
	a.mu.Lock()
	a.closed = true
	a.mu.Unlock()
	a.stop()
	for _, s := range a.allSessions() {
		s.end(Farewell(farewell))
	}
	a.workers.Wait()
	a.retryWrites()
}

// Closed reports whether Close has been called.
func (a *Arcade) Closed() bool { return a.ctx.Err() != nil }

func (a *Arcade) allSessions() []*Session {
	a.mu.Lock()
	defer a.mu.Unlock()
	all := make([]*Session, 0, len(a.sessions))
	for s := range a.sessions {
		all = append(all, s)
	}
	return all
}

func (a *Arcade) game(id string) (*game.Def, error) {
	for _, def := range a.cfg.Games {
		if def.ID == id {
			return def, nil
		}
	}
	return nil, fmt.Errorf("this arcade has no game called %q", id)
}

// sleep waits for d and reports whether ctx outlasted it.
func sleep(ctx context.Context, d time.Duration) bool {
	t := time.NewTimer(d)
	defer t.Stop()
	select {
	case <-t.C:
		return true
	case <-ctx.Done():
		return false
	}
}

// offer puts v in a one-slot channel in place of whatever is there. Only one
// goroutine at a time may offer to a channel.
func offer[T any](slot chan T, v T) {
	select {
	case slot <- v:
		return
	default:
	}
	select {
	case <-slot:
	default:
	}
	slot <- v
}

// nudge wakes the reader of a one-slot channel unless it is due to wake anyway.
func nudge(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
