// Package arcade is the lobby and the rooms that all connections share. It
// knows nothing of SSH, terminals or any particular game.
//
// A door lets a visitor in with [Arcade.Enter], acts through the methods of the
// [Session], and shows the [Update] values that it receives. To run a whole
// arcade, use package ssharcade/arcade/server.
//
// This package only joins the parts that do the work, each of which owns its
// data and its lock. docs/programmers/architecture.md is the map of them.
package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"ssharcade/arcade/internal/alert"
	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/sanction"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Config describes an arcade. Games and Store are required.
type Config struct {
	// Name and Motd, the message of the day, greet players.
	Name, Motd string

	Games []*game.Def
	Store *store.Store
	Log   *slog.Logger
	// IsAdmin reports whether a key's fingerprint, from an address, is an admin's just now.
	IsAdmin func(fingerprint string, from netip.Addr) bool
	// Private is set if only some keys get in.
	Private bool
	// MaxRooms bounds the rooms open at once; zero sets no bound.
	MaxRooms int
	// IdleTimeout signs out a player who does nothing; zero never does.
	IdleTimeout time.Duration
	// ReplayRetention and ReplaySpace, in bytes, bound the replays kept; zero
	// sets no bound.
	ReplayRetention time.Duration
	ReplaySpace     int64
	// WorldSpace is the memory, in bytes, past which players may not add to a
	// lasting world; zero sets no bound.
	WorldSpace int64
	// TimeZone is where the arcade's days end; nil is UTC.
	TimeZone *time.Location
	// Alerts go to these services once SendAlerts is called.
	Alerts alert.Services
}

// An Arcade is safe for concurrent use.
type Arcade struct {
	cfg     Config
	log     *slog.Logger
	ctx     context.Context // Ends when the arcade closes.
	stop    context.CancelFunc
	workers sync.WaitGroup

	disk        *disk.Disk
	sanctions   *sanction.List
	people      *people.Directory
	lobby       *lobby.Lobby
	tournaments *tournament.Service
	dailies     *daily.Service
	pool        *think.Pool
	alerts      *alert.Sender
	reviewer    *think.Reviewer
	worldMoves  *limit.Rate[string] // By player.
}

// Stats counts what is going on.
type Stats struct {
	Sessions, Rooms int
	// MatchesFinished and StoreFailures count from the start.
	MatchesFinished, StoreFailures uint64
	// WorldSize is the memory, in bytes, of the lasting worlds that are open.
	WorldSize int64
}

// New opens an arcade and resumes the matches that were cut short when it last
// ran. The caller must Close it before closing the store.
func New(cfg Config) (_ *Arcade, err error) {
	log, pool := cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)), think.NewPool()
	a := &Arcade{
		cfg: cfg, log: log, disk: disk.New(cfg.Store, log), pool: pool, reviewer: think.NewReviewer(pool),
		worldMoves: limit.NewRate[string](100*time.Millisecond, 200),
	}
	defer func() {
		if f, ok := errors.AsType[*store.Failure](err); ok {
			err = f // It is the host who reads this one.
		}
	}()
	if a.sanctions, err = sanction.Load(a.disk); err != nil {
		return nil, fmt.Errorf("read bans: %w", err)
	}
	a.people = people.NewDirectory(people.Config{Disk: a.disk, Log: log, Sanctions: a.sanctions, Bulletin: update.NewBulletin(), IsAdmin: cfg.IsAdmin})
	a.alerts = a.newAlerts()
	posted, err := a.disk.LastPost()
	if err != nil {
		return nil, err
	}
	a.ctx, a.stop = context.WithCancel(context.Background())
	env := &room.Env{Ctx: a.ctx, Workers: &a.workers, Log: log, Disk: a.disk, People: a.people, Pool: pool, WorldSpace: cfg.WorldSpace}
	if a.lobby, err = lobby.New(env, cfg.Games, cfg.MaxRooms); err != nil {
		a.shutDown("")
		return nil, err
	}
	if err := a.openContests(env); err != nil {
		a.shutDown("")
		return nil, err
	}
	a.workers.Go(func() { a.disk.Run(a.ctx) })
	a.workers.Go(func() { a.people.Deliver(a.ctx, posted) })
	a.workers.Go(a.postResults)
	a.workers.Go(a.pruneReplays)
	if cfg.IdleTimeout > 0 {
		a.workers.Go(func() { a.people.SignOutIdle(a.ctx, cfg.IdleTimeout) })
	}
	return a, nil
}

// Games returns the games on offer. The caller must not modify them.
func (a *Arcade) Games() []*game.Def { return a.cfg.Games }

// Name returns what the host calls the arcade.
func (a *Arcade) Name() string { return cmp.Or(a.cfg.Name, "SSH Arcade") }

// Motd returns the message of the day, if there is one.
func (a *Arcade) Motd() string { return a.cfg.Motd }

// Lobby returns the directory as it is now.
func (a *Arcade) Lobby() *update.Lobby { return a.lobby.Now() }

// Stats returns the current counts.
func (a *Arcade) Stats() Stats {
	rooms, finished := a.lobby.Counts()
	return Stats{Sessions: len(a.people.Sessions()), Rooms: rooms, MatchesFinished: finished, StoreFailures: a.disk.Failures(), WorldSize: a.lobby.WorldSize()}
}

// GuestMatches returns the IDs of the matches that a guest has finished during
// this session, oldest first, and whether there is such a guest.
func (a *Arcade) GuestMatches(guest string) ([]int64, bool) { return a.people.GuestMatches(guest) }

// Drain warns everyone of a shutdown, lets no new match start, and waits until
// ctx ends or no match is left that a restart would lose.
func (a *Arcade) Drain(ctx context.Context) {
	const (
		poll   = 50 * time.Millisecond
		linger = time.Second // For the last players to read their result.
	)
	a.lobby.Drain()
	a.people.TellAll(update.Warning, "The arcade is shutting down in a moment.")
	if !a.lobby.AtRisk() {
		return
	}
	for a.lobby.AtRisk() && update.Sleep(ctx, poll) {
		continue
	}
	update.Sleep(ctx, linger)
}

// Close stops every room and ends every session with the given farewell. No
// match is decided by it: those that are stored resume, and the rest are void.
func (a *Arcade) Close(farewell string) {
	a.lobby.Close()
	a.shutDown(people.Farewell(farewell))
}

func (a *Arcade) shutDown(why people.Farewell) {
	a.stop()
	a.people.Close(why)
	a.workers.Wait()
	a.disk.Flush()
}

// Closed reports whether Close has been called.
func (a *Arcade) Closed() bool { return a.ctx.Err() != nil }

// pruneReplays keeps the stored replays within their bounds, until the arcade closes.
func (a *Arcade) pruneReplays() {
	for open := true; open; open = update.Sleep(a.ctx, 10*time.Minute) {
		var olderThan time.Time
		if a.cfg.ReplayRetention > 0 {
			olderThan = time.Now().Add(-a.cfg.ReplayRetention)
		}
		n, err := a.disk.PruneReplays(olderThan, a.cfg.ReplaySpace)
		if err == nil && n > 0 {
			a.log.Info("replays pruned", "count", n)
		}
	}
}
