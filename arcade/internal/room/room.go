// Package room is the place around a match: its seats, watchers, chat and bots.
//
// One goroutine owns a room's state, and waits for nothing but its inbox, its timer
// and news of the disk. Other goroutines hold the [Room], whose methods pass their
// work to that inbox. All that differs between kinds of room is in a policy, which a
// room is given as it is made: see policy.go.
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
	Admit(*Room, *people.Session) error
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
	// Private and Unlisted are those of [store.Venue].
	Private, Unlisted bool
	// Quick, Contest and OverDays describe the room to others: see [update.Room].
	Quick, OverDays bool
	Contest         string

	policy  policy
	sleeper *sleeper // Of a match over days: see days.go.
	inbox   chan request
	done    chan struct{}
	glimpse glimpse
	payer   atomic.Pointer[limit.Meter] // See cost.go.
}

// A request is work for the room's goroutine, and where its answer goes.
type request struct {
	do    func(*state) error
	reply chan error
}

var errClosed = errors.New("that room has closed")

func newRoom(def *game.Def, chosen game.Options, kind func(*Room) policy) *Room {
	const inboxSize = 16
	options := option.ForRoom(def, chosen)
	r := &Room{Game: def, Options: options, Plan: option.Plan(def, options), inbox: make(chan request, inboxSize), done: make(chan struct{})}
	if r.policy = kind(r); r.Plan.DropIn {
		r.policy = dropIn(r.policy, def)
	}
	return r
}

// New returns a room that its owner runs. Like every new room, it is not running yet.
func New(def *game.Def, chosen game.Options) *Room { return newRoom(def, chosen, open) }

// NewQuick returns a room for quick play, which starts by itself.
func NewQuick(def *game.Def, chosen game.Options) *Room {
	r := newRoom(def, chosen, quickPlay)
	r.Quick = true
	return r
}

// NewAgainstBots returns a room that starts at once, with bots of a level.
func NewAgainstBots(def *game.Def, chosen game.Options, level game.Level) *Room {
	r := newRoom(def, chosen, func(r *Room) policy { return againstBots(r, level) })
	r.Quick, r.Plan.Queue = true, false
	return r
}

// NewChallenge returns an unlisted room for one opponent: see [Directory].Invited.
func NewChallenge(def *game.Def, chosen game.Options) *Room {
	r := newRoom(def, chosen, challenge)
	r.Unlisted = true
	return r
}

// Around returns a room for a match that has begun elsewhere. It keeps the
// seats for as long as wait, with the clock stopped until all are taken. Then
// whoever is seated beats whoever is not, and if nobody is, the match is void.
func Around(m *match.Match, wait time.Duration) *Room {
	return around(m, func(s *state) { s.gather(wait) })
}

// around returns a room whose first work is to adopt m, and then to call prepare.
func around(m *match.Match, prepare func(*state)) *Room {
	venue, ratings, kind := m.Venue(), m.Ratings(), open
	if m.Contest() != "" {
		kind = arranged
	} else if venue.Quick {
		kind = quickPlay
	}
	r := newRoom(m.Game(), m.Options(), kind)
	r.Name, r.Private, r.Unlisted, r.Quick, r.Contest = venue.Room, venue.Private, venue.Unlisted, venue.Quick, m.Contest()
	r.inbox <- request{do: func(s *state) error {
		s.adopt(m, ratings)
		prepare(s)
		s.observe()
		return nil
	}}
	return r
}

// Run starts the room's goroutine. It closes at once unless the room was made
// by Around, or Open has been called.
func (r *Room) Run(env *Env, dir Directory) {
	s := &state{Room: r, env: env, dir: dir, roster: roster{members: map[string]*member{}}, display: display{stale: true}}
	env.Workers.Go(s.run)
}

// Open makes sess the owner of a room that is not running yet, ahead of anyone who
// finds it listed. launch must Run the room or fail.
func (r *Room) Open(sess *people.Session, chosen game.Options, launch func() error) error {
	req := request{r.joining(sess, chosen, r.Quick), make(chan error, 1)}
	r.inbox <- req
	if err := launch(); err != nil {
		return err
	}
	return r.await(req)
}

// Listed reports whether the lobby may show the room, and tell of its matches.
func (r *Room) Listed() bool { return !r.Private && !r.Unlisted }

// Queued reports whether the room is one round of a game's queue.
func (r *Room) Queued() bool { return r.policy.queue }

// call has the room's goroutine do something, and waits until its effect shows.
func (r *Room) call(do func(*state) error) error {
	req := request{do, make(chan error, 1)}
	select {
	case r.inbox <- req:
		return r.await(req)
	case <-r.done:
		return errClosed
	}
}

// tell is call for what cannot be refused, and is needless if the room has closed.
func (r *Room) tell(do func(*state)) {
	_ = r.call(func(s *state) error {
		do(s)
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
