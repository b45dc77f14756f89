// Package room is the place around a match: its seats, watchers, chat and bots.
//
// One goroutine owns a room. This file and requests.go are the [Room] that
// other goroutines hold. Every other file runs on the room's own goroutine, whose
// state is a table, except for the loop of each bot and that of the audience.
// The room waits for nothing but its inbox, its timer and news of the disk.
package room

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Env is what all rooms work with.
type Env struct {
	// Ctx ends when the arcade closes, and Workers counts the goroutines that
	// then end.
	Ctx     context.Context
	Workers *sync.WaitGroup
	Log     *slog.Logger
	Disk    *disk.Disk
	People  *people.Directory
	Pool    *think.Pool
	// WorldSpace is the [match.Space].Limit of each lasting world.
	WorldSpace int64
	Sides      Sides
}

// A Directory hears from rooms. Its methods never wait for one, unless they say so.
type Directory interface {
	// List gives a room's summary whenever it changes, until Unlist.
	List(*Room, Summary)
	Unlist(*Room)
	// Seat gives a player's claim to a seat whenever it changes.
	Seat(r *Room, player string, claim Claim)
	// Calling says that a room's owner waits for players.
	Calling(r *Room, owner, text string)
	// Finished gives the summary of a match. The owner's ID may be empty.
	Finished(r *Room, owner, summary string)
	// Achieved gives a feat that has been stored.
	Achieved(r *Room, feat game.Feat)
	// Changed says that the turn has passed in a player's match over days, or
	// that the match has ended.
	Changed(account int64)
	// Admit has a watcher join the room. It waits, so a room calls it on another goroutine.
	Admit(*Room, *people.Window) error
	// Invited returns the player whose arrival starts a room's match, if there is one.
	Invited(*Room) people.Identity
	// Draining reports whether the arcade lets no more matches start.
	Draining() bool
}

// A Summary is what a room tells the directory about itself.
type Summary struct {
	update.Listing
	// People counts the players who are not bots.
	People int
	// Inviting is true if quick play may send someone here.
	Inviting bool
	// AtRisk is true if a restart would lose a match.
	AtRisk bool
}

// A Claim is a player's hold on a seat.
type Claim uint8

// The claims. A player is Seated in one room at most, and Expected in any number.
const (
	Gone Claim = iota
	// Expected is a seat in a match that has not got all its players yet.
	Expected
	Seated
)

// A Room is a place where matches of one game are played, one after another.
// Its fields are fixed once it runs, and its methods are safe for concurrent use.
type Room struct {
	Game    *game.Def
	Options game.Options
	Plan    game.Plan
	// Number is never given to another room.
	Number uint64
	Name   string
	Quick  bool
	// Private and Unlisted are those of [store.Venue].
	Private, Unlisted bool
	// Challenge marks a room that was opened for one opponent: see [Directory].Invited.
	Challenge bool
	// Contest, if set, makes the room one for a single match: see [update.Room].
	Contest string

	// OverDays marks the room of a match over days: see days.go.
	OverDays bool
	// storedChat is the chat that such a room opens with.
	storedChat []update.Line

	pins  atomic.Int32
	inbox chan request
	done  chan struct{}
	payer atomic.Pointer[limit.Meter] // See cost.go.
	waker *limit.Meter                // Holds the memory of a match over days.
}

// A request is work for the room's goroutine, and where its answer goes.
type request struct {
	do    func(*table) error
	reply chan error
}

var errClosed = errors.New("that room has closed")

// New returns a room that is not running yet.
func New(def *game.Def, chosen game.Options) *Room {
	const inboxSize = 16
	options := option.ForRoom(def, chosen)
	return &Room{Game: def, Options: options, Plan: option.Plan(def, options), inbox: make(chan request, inboxSize), done: make(chan struct{})}
}

// Around returns a room for a match that has begun elsewhere. It keeps the
// seats for as long as wait, with the clock stopped until all are taken. Then
// whoever is seated beats whoever is not, and if nobody is, the match is void.
func Around(m *match.Match, wait time.Duration) *Room {
	r, venue := New(m.Game(), m.Options()), m.Venue()
	r.Name, r.Private, r.Unlisted, r.Quick = venue.Room, venue.Private, venue.Unlisted, venue.Quick
	r.Contest = m.Contest()
	ratings := m.Ratings()
	r.inbox <- request{do: func(t *table) error {
		t.gather(m, wait)
		for _, p := range t.lineup {
			p.rating = ratings[p.seat]
		}
		return nil
	}}
	return r
}

// Run starts the room's goroutine. It closes at once unless the room was made
// by Around, or Open has been called.
func (r *Room) Run(env *Env, dir Directory) {
	t := &table{Room: r, env: env, dir: dir, members: map[string]*member{}, chat: r.storedChat, phase: update.Waiting, stale: true}
	env.Workers.Go(t.run)
}

// Open makes w the owner of a room that is not running yet, ahead of anyone who
// finds it listed. launch must Run the room or fail.
func (r *Room) Open(w *people.Window, chosen game.Options, launch func() error) error {
	req := request{r.joining(w, chosen, r.Quick), make(chan error, 1)}
	r.inbox <- req
	if err := launch(); err != nil {
		return err
	}
	return r.await(req)
}

// Listed reports whether the lobby may show the room, and tell of its matches.
func (r *Room) Listed() bool { return !r.Private && !r.Unlisted }

// Queued reports whether the room is one round of a game's queue.
func (r *Room) Queued() bool { return r.Quick && r.Plan.Queue }

func (r *Room) vetted() bool { return !r.Quick && r.Plan.Vetted && !r.Challenge }

// call has the room's goroutine do something, and waits until its effect shows.
func (r *Room) call(do func(*table) error) error {
	req := request{do, make(chan error, 1)}
	select {
	case r.inbox <- req:
		return r.await(req)
	case <-r.done:
		return errClosed
	}
}

// tell is call for what cannot be refused, and is needless if the room has closed.
func (r *Room) tell(do func(*table)) {
	_ = r.call(func(t *table) error {
		do(t)
		return nil
	})
}

func (r *Room) await(req request) error {
	select {
	case err := <-req.reply:
		return err
	case <-r.done:
	}
	select {
	case err := <-req.reply:
		return err
	default:
		return errClosed
	}
}
