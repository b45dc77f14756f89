// Package match runs one match: its state, its clock, and its way to the disk.
// It knows no room and no connection.
//
// Moves are applied in batches. While a batch is being stored, the next one
// queues and [Match.Views] has no news, so nobody ever sees, or is told of, what
// a crash could take back. A Match is used by one goroutine, which it never
// makes wait for the disk. If the game's code panics, so does the method.
package match

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"iter"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A Spec is all that it takes to start a match.
type Spec struct {
	Game *game.Def
	// Options has a value for every option that is not personal.
	Options game.Options
	// Entrants is indexed by seat, and empty for a drop-in game.
	Entrants []Entrant
	// Seed, if zero, is chosen at random.
	Seed uint64
	// Earlier holds what earlier matches in the same room were dealt from a pack.
	Earlier []string
	// Tag comes back with the result, in the store's feed.
	Tag string
	// Venue is the room to open around the match after a restart.
	Venue store.Venue
	// With is what [Arrange] stores along with the match, all or nothing.
	With []store.Effect
}

// An Entrant is a person or a bot who plays in a match.
type Entrant struct {
	game.Player
	// Account is zero for a guest or a bot.
	Account int64
}

// A Match is one run of a game's state machine.
type Match struct {
	// Number differs for each match since the arcade started.
	Number uint64

	disk   *disk.Disk
	def    *game.Def
	plan   game.Plan
	state  game.State
	status game.Status
	clock  update.Clock
	lastAt time.Duration // Of the latest event.
	paused bool
	// In a match over days: the time for each move, and when the turn last passed.
	moveTime, turnAt time.Duration
	turns            int // See TurnNumber.

	record store.Journal // A drop-in match keeps no events in it.
	seats  []*occupant   // As the game knows them; nil where nobody sits.
	taken  []bool        // The same, once the queue has been played.
	queue  []move

	arranged bool   // Whether Arrange has given it a journal, with or without a keeper.
	keeper   keeper // Nil if nothing is stored before the result.
	write    *write // The one in flight, if any.
	written  chan error
	stall    <-chan struct{} // Not nil while the match waits for the disk to work.

	changed []game.Seat // Those whose view changed in the batch at hand.
	news    []game.Seat // The same, once the batch is stored.
	outcome *Outcome
	present func(game.Seat) bool

	departures []Departure
}

type occupant struct {
	Entrant
	moves    int
	standing game.Standing // The latest that was reported.
	// For a drop-in game: the best score, the match time of joining, and whom to tell
	// of a delay in storing.
	best    int
	joined  time.Duration
	delayed func()
}

var matchCount atomic.Uint64

// NewSeed returns a seed that nobody can foresee.
func NewSeed() uint64 {
	var key [32]byte
	rand.Read(key[:])
	return mathrand.NewChaCha8(key).Uint64()
}

// Start begins a match. If the game is durable and every person in it has an
// account, the match is stored as it goes and can be given to [Resume].
func Start(d *disk.Disk, spec Spec) (*Match, error) {
	m, err := setUp(d, spec)
	if err == nil && m.resumable() {
		j := new(journal)
		m.keeper = j
		m.storePosition(j.append(m))
	}
	return m, err
}

// Arrange is [Start] for a caller who can wait: it returns once the match is
// stored. One that cannot be resumed is stored too, so that a restart makes it
// void and does not just lose it. It returns [store.ErrNotFound] if one of the
// spec's effects does.
func Arrange(d *disk.Disk, spec Spec) (*Match, error) {
	var m *Match
	if err := think.Guard(func() (err error) { m, err = setUp(d, spec); return err }); err != nil {
		return nil, err
	}
	m.clock = update.ClockAt(0, true)
	if err := d.BeginJournal(m.record, slices.Concat(spec.With, m.schedule(true))...); err != nil {
		return nil, err
	}
	if m.resumable() {
		m.keeper = &journal{begun: true}
	}
	m.arranged = true
	m.clock = update.ClockAt(0, false) // The time that the write took is not charged to a player.
	return m, nil
}

// Contest returns the kind of contest that the match is part of, if any: what
// its tag has before a colon.
func (m *Match) Contest() string {
	kind, _, _ := strings.Cut(m.record.Tag, ":")
	return kind
}

func (m *Match) resumable() bool {
	return m.plan.Durable && !m.plan.DropIn && !slices.ContainsFunc(m.record.Replay.Setup.Players, func(p game.Player) bool { return p.Guest })
}

func setUp(d *disk.Disk, spec Spec) (*Match, error) {
	record := store.Journal{
		Token: rand.Text(), Game: spec.Game.ID, Tag: spec.Tag, Venue: spec.Venue,
		Replay: game.Replay{Version: spec.Game.Version, Setup: game.Setup{Revision: spec.Game.Revision, Seed: cmp.Or(spec.Seed, NewSeed()), Options: spec.Options}},
	}
	for seat, e := range spec.Entrants {
		e.ID = store.SeatID(seat)
		record.Accounts, record.Replay.Setup.Players = append(record.Accounts, e.Account), append(record.Replay.Setup.Players, e.Player)
	}
	record.Replay.Setup.Dealt = spec.Game.Deal(record.Replay.Setup, spec.Earlier)
	state, err := spec.Game.New(record.Replay.Setup)
	if err != nil {
		return nil, fmt.Errorf("set up %s: %w", spec.Game.Title, err)
	}
	return newMatch(d, spec.Game, state, record, spec.Entrants), nil
}

// newMatch returns a match in the given state.
func newMatch(d *disk.Disk, def *game.Def, state game.State, record store.Journal, entrants []Entrant) *Match {
	m := &Match{
		Number: matchCount.Add(1), disk: d, def: def, plan: option.Plan(def, record.Replay.Setup.Options),
		moveTime: option.MoveTime(def, record.Replay.Setup.Options), record: record, written: make(chan error, 1),
	}
	for _, e := range entrants {
		m.seats, m.taken = append(m.seats, &occupant{Entrant: e}), append(m.taken, true)
	}
	m.adopt(state)
	m.clock = update.ClockAt(0, false)
	m.news, m.changed = m.changed, nil
	return m
}

// adopt replaces the state with one that has had no event.
func (m *Match) adopt(state game.State) {
	m.state, m.status, m.lastAt, m.turnAt, m.turns = state, state.Status(), 0, 0, 1
	m.changeAll()
}

func (m *Match) changeAll() {
	m.changed = m.changed[:0]
	for seat := game.Watcher; int(seat) < len(m.seats); seat++ {
		m.changed = append(m.changed, seat)
	}
}

// Game returns the game that is being played.
func (m *Match) Game() *game.Def { return m.def }

// Options returns those that the match was started with.
func (m *Match) Options() game.Options { return m.record.Replay.Setup.Options }

// Dealt returns the match's entries from a pack.
func (m *Match) Dealt() []string { return m.record.Replay.Setup.Dealt }

// Venue returns the room that the match was started in.
func (m *Match) Venue() store.Venue { return m.record.Venue }

// Entrants yields those who have not left, by seat.
func (m *Match) Entrants() iter.Seq2[game.Seat, Entrant] {
	return func(yield func(game.Seat, Entrant) bool) {
		for seat, o := range m.seats {
			if o != nil && !yield(game.Seat(seat), o.Entrant) {
				return
			}
		}
	}
}

// Views calls show, once, for each seat whose view may have changed. It must be
// called after every Advance and Wrote.
func (m *Match) Views(show func(seat game.Seat, view game.View, yourTurn bool)) {
	for _, seat := range m.news {
		if seat == game.Watcher || element(m.seats, int(seat)) != nil {
			show(seat, m.state.View(seat), slices.Contains(m.status.Turn, seat))
		}
	}
	m.news = m.news[:0]
}

// Turn lists the seats whose move the match is waiting for.
func (m *Match) Turn() []game.Seat { return m.status.Turn }

// InSecret lists the seats that know what the others are trying to find out.
func (m *Match) InSecret() []game.Seat { return m.status.InSecret }

// Busy reports whether the match has moves to deal with.
func (m *Match) Busy() bool { return m.write != nil || len(m.queue) > 0 }

// EventSize is the bytes of memory that a recorded event takes besides its text,
// with the spare room in the list of events.
const EventSize = 200

// Size estimates the bytes of memory that the recorded events take.
func (m *Match) Size() (bytes int) {
	for _, e := range m.record.Replay.Events {
		bytes += EventSize + m.def.MoveSize + len(e.Text)
	}
	return bytes
}

// Lasts reports whether a restart would leave the match as it is.
func (m *Match) Lasts() bool { return m.keeper != nil }

// element returns s[i], or the zero value if the optional s is too short.
func element[T any](s []T, i int) (v T) {
	if i >= 0 && i < len(s) {
		v = s[i]
	}
	return v
}
