// Package lobby is the directory of rooms: it opens them, finds players a seat,
// and shows those who are in none what is going on.
//
// Lobby.mu is held only briefly, and never across a call to a room or the
// store. A method that takes a session needs [people.Session.Act].
package lobby

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A Lobby is safe for concurrent use.
type Lobby struct {
	env      *room.Env
	bulletin *update.Bulletin
	games    []*game.Def
	maxRooms int
	spaces   map[*game.Def]*match.Space

	draining atomic.Bool
	finished atomic.Uint64
	starts   *limit.Rate[netip.Prefix] // So that one address cannot fill the disk with matches.
	news     *limit.Rate[string]       // Of one owner's rooms, in the feed.

	// matching makes choosing a room and sitting down in it one step for each
	// game, so that people who arrive together meet.
	matching  map[*game.Def]*sync.Mutex
	listingMu sync.Mutex
	offered   []update.Listing // The open offers on show, under listingMu.
	// manyOffers is set while they are too many to list at every change, and relisting while that is put off.
	manyOffers, relisting atomic.Bool
	// naming makes finding that a name is free and taking it one step, for rooms
	// that are named by players or stored. waking does so for opening a sleeping room.
	naming, waking sync.Mutex
	refreshing     [16]sync.Mutex // Each for a share of the accounts.
	byNumber       sync.Map       // From uint64 to *room.Room, so that a move finds its room without mu.

	mu        sync.Mutex
	closed    bool
	roomCount uint64
	byName    map[string]*room.Room // By folded name.
	summaries map[*room.Room]room.Summary
	inviting  map[*room.Room]struct{}         // Those that quick play may choose.
	seats     map[string][]seat               // By player's ID, oldest first.
	live      map[*room.Room]store.Invitation // Those to live matches.
	liveCount int64
	chat      []update.Line
	feed      []update.Line
	calls     map[uint64]uint64 // The room to which a line of the feed calls players, by its Seq.
}

// A Session is what one player's session asks of the lobby. Its methods take
// [people.Session.Act] themselves.
type Session struct {
	l      *Lobby
	player *people.Session
}

// For returns the lobby as a session sees it.
func (l *Lobby) For(player *people.Session) Session { return Session{l, player} }

type seat struct {
	room  *room.Room
	claim room.Claim
}

// New opens a lobby, with a room around each stored match of the given games.
// maxRooms bounds the rooms that players may open; zero sets no bound.
func New(env *room.Env, games []*game.Def, maxRooms int) (*Lobby, error) {
	l := &Lobby{
		env: env, bulletin: env.People.Bulletin, games: games, maxRooms: maxRooms,
		starts:    limit.NewRate[netip.Prefix](200*time.Millisecond, 400),
		news:      limit.NewRate[string](10*time.Second, 4),
		matching:  map[*game.Def]*sync.Mutex{},
		byName:    map[string]*room.Room{},
		summaries: map[*room.Room]room.Summary{},
		inviting:  map[*room.Room]struct{}{},
		live:      map[*room.Room]store.Invitation{},
		seats:     map[string][]seat{},
		spaces:    map[*game.Def]*match.Space{},
		calls:     map[uint64]uint64{},
	}
	for _, def := range games {
		l.matching[def] = new(sync.Mutex)
		l.spaces[def] = &match.Space{Limit: env.WorldSpace}
	}
	if err := l.resume(); err != nil {
		return nil, fmt.Errorf("resume matches: %w", err)
	}
	l.EraseDeleted()
	l.listOffers()
	env.Workers.Go(l.publish)
	env.Workers.Go(l.runDueJobs)
	return l, nil
}

// Games returns those on offer, in the catalogue's order.
func (l *Lobby) Games() []*game.Def { return l.games }

// Game returns the game on offer that has the given ID.
func (l *Lobby) Game(id string) (*game.Def, error) {
	if def := game.Find(l.games, id); def != nil {
		return def, nil
	}
	return nil, fmt.Errorf("this arcade has no game called %q", id)
}

// Title returns that of a game, or its ID if it is no longer on offer.
func (l *Lobby) Title(gameID string) string { return game.TitleOf(l.games, gameID) }

// Drain lets no more matches start.
func (l *Lobby) Drain() { l.draining.Store(true) }

// Draining implements [room.Directory].
func (l *Lobby) Draining() bool { return l.draining.Load() }

// Close lets no more goroutines start, so that the caller can wait for the rest.
func (l *Lobby) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
}

// Counts returns how many rooms are open, and how many matches have finished.
func (l *Lobby) Counts() (rooms int, finished uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.byName), l.finished.Load()
}

// RoomsAtResult returns the rooms that show a finished match.
func (l *Lobby) RoomsAtResult() (rooms []*room.Room) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for r, s := range l.summaries {
		if s.Phase == update.Over {
			rooms = append(rooms, r)
		}
	}
	return rooms
}

// AtRisk reports whether a restart would lose a match.
func (l *Lobby) AtRisk() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(slices.Collect(maps.Values(l.summaries)), func(s room.Summary) bool { return s.AtRisk })
}

// launch lists r, naming it if it has no name, and starts its goroutine.
func (l *Lobby) launch(r *room.Room, maxRooms int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.closed:
		return people.ErrClosing
	case maxRooms > 0 && len(l.byName) >= maxRooms:
		return fmt.Errorf("all %d rooms are in use: join or watch one, or try again soon", maxRooms)
	case l.byName[name.Fold(r.Name)] != nil:
		return fmt.Errorf("there is already a room called %s: join it, or choose another name", r.Name)
	}
	l.roomCount++
	if r.Name == "" && l.byName[r.Plan.Name] == nil {
		r.Name = r.Plan.Name
	}
	for r.Name == "" {
		if next := fmt.Sprintf("%s-%d", r.Game.ID, l.roomCount); l.byName[next] == nil {
			r.Name = next
		} else {
			l.roomCount++
		}
	}
	r.Number = l.roomCount
	l.byName[name.Fold(r.Name)] = r
	l.byNumber.Store(r.Number, r)
	r.Run(l.env, l)
	return nil
}

// List implements [room.Directory].
func (l *Lobby) List(r *room.Room, s room.Summary) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if s.Phase != update.Waiting {
		l.dropLive(r)
	}
	if l.summaries[r] = s; s.Inviting {
		l.inviting[r] = struct{}{}
	} else {
		delete(l.inviting, r)
	}
	l.bulletin.Touch()
}

// Unlist implements [room.Directory].
func (l *Lobby) Unlist(r *room.Room) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.byName, name.Fold(r.Name))
	delete(l.summaries, r)
	l.dropLive(r)
	delete(l.inviting, r)
	l.byNumber.Delete(r.Number)
	l.bulletin.Touch()
}

// Seat implements [room.Directory].
func (l *Lobby) Seat(r *room.Room, player string, claim room.Claim) {
	l.mu.Lock()
	defer l.mu.Unlock()
	seats := slices.DeleteFunc(l.seats[player], func(s seat) bool { return s.room == r })
	if claim != room.Gone {
		seats = append(seats, seat{r, claim})
	}
	if l.seats[player] = seats; len(seats) == 0 {
		delete(l.seats, player)
	}
}
