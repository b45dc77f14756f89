package arcade

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// A match is one run of a game's state machine in a room.
//
// Moves are applied in batches. While a batch is being stored, the next one
// queues and everyone goes on seeing the views from before it, so nobody ever
// sees, or is told of, what a crash could take back.
type match struct {
	number uint64
	state  game.State
	status game.Status
	clock  Clock
	lastAt time.Duration
	seats  []*member // By seat; nil where nobody sits.
	queue  []move

	// What is recorded of a match that will have a result.
	token    string
	replay   game.Replay
	accounts []int64
	people   []*player
	absent   []*member // Those whose seats were held in vain.

	journal *journal // Nil unless the match resumes after a restart.
	world   *world   // Nil unless the game is a lasting world.
	commit  *commit  // The write in flight, if any.

	resuming bool      // Not everyone is back since the restart.
	failing  bool      // The last move could not be stored.
	probeAt  time.Time // When to see whether a failing disk is better.
}

// A move is an event that waits for its turn, and then for its answer.
type move struct {
	kind         game.Kind
	by           *member
	text         string
	admin, muted bool
	reply        chan error
	err          error
}

// maxLag is how late a timer may fire before the clock is put back. Catching up
// would play several ticks that nobody saw.
const maxLag = 50 * time.Millisecond

var errMatchOver = errors.New("the match is over")

func newSeed() uint64 {
	var b [8]byte
	rand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:])
}

// start begins a match among the room's players.
func (r *room) start() {
	setup := game.Setup{Seed: newSeed(), Options: r.options}
	var seated []*member
	if !r.plan.DropIn {
		seated = r.players
	}
	for seat, p := range seated {
		setup.Players = append(setup.Players, p.Player)
		setup.Players[seat].ID = store.SeatID(seat)
	}
	state, err := r.def.New(setup)
	if err != nil {
		panic(fmt.Errorf("set up a match with checked options: %w", err))
	}
	r.turnAwayAskers()
	r.withdrawChallenge()
	m := r.begin(state, game.Replay{Version: r.def.Version, Setup: setup}, seated)
	if r.plan.Durable && !slices.ContainsFunc(seated, func(p *member) bool { return p.Guest }) {
		m.journal = new(journal)
		r.beginCommit(r.journalWrite(), nil)
	}
}

// begin makes state, as it stands after the replay, the room's match.
func (r *room) begin(state game.State, replay game.Replay, seated []*member) *match {
	m := &match{
		number: r.a.serial.Add(1),
		state:  state,
		status: state.Status(),
		seats:  slices.Clone(seated),
		token:  rand.Text(),
		replay: replay,
	}
	if n := len(replay.Events); n > 0 {
		m.lastAt = replay.Events[n-1].At
	}
	m.clock = clockAt(m.lastAt, false)
	r.match, r.phase, r.result, r.startsAt, r.stale = m, Playing, nil, time.Time{}, true
	for seat, p := range seated {
		p.seat, p.view, p.again, p.moves, p.drops = game.Seat(seat), nil, false, 0, 0
		m.accounts, m.people = append(m.accounts, p.account), append(m.people, p.player)
		r.wakeBot(p)
	}
	r.revealAll()
	return m
}

func (r *room) do(req request) error {
	m := r.members[req.player]
	if req.bot != nil {
		m = req.bot.member
	}
	switch {
	case m == nil || req.session != nil && r.audience.has(req.session):
		return errors.New("you are watching, and watchers cannot move")
	case m.role != RolePlayer || r.phase == Waiting:
		return errors.New("the match has not started")
	case r.phase == Over || m.bot != req.bot || m.bot != nil && !slices.Contains(r.players, m):
		return errMatchOver
	case m.moves >= maxMoves && !r.plan.DropIn:
		return fmt.Errorf("you have made %d moves, which is all that one match can record", maxMoves)
	}
	m.moves++
	r.match.queue = append(r.match.queue, move{
		kind: game.Act, by: m, text: req.text, admin: req.admin, muted: req.muted, reply: req.reply,
	})
	return errLater
}

// busy reports whether the match has moves to deal with.
func (m *match) busy() bool { return m != nil && (m.commit != nil || len(m.queue) > 0) }

// suspended reports whether the match is held up through no fault of its
// players, so that leaving it is no forfeit.
func (m *match) suspended() bool { return m.resuming || m.failing }

// wakeTime returns when the game's next Timer event is due.
func (m *match) wakeTime() (time.Time, bool) {
	if m == nil || m.commit != nil || m.clock.Stopped || m.status.Over() || m.status.WakeAt == 0 {
		return time.Time{}, false
	}
	return m.clock.epoch.Add(m.status.WakeAt), true
}

// advance applies the timers that are due and the moves that wait, as one batch.
func (r *room) advance() {
	m := r.match
	if m == nil || m.commit != nil {
		return
	}
	r.regulateClock()
	if m.world != nil && m.world.failing && anyPromise(m.queue) {
		r.probeForWorld()
		return
	}
	mark, woke := len(m.replay.Events), false
	for {
		due, ok := m.wakeTime()
		lag := time.Since(due)
		if !ok || lag < 0 {
			break
		}
		at := m.status.WakeAt
		if lag > maxLag {
			m.clock, r.stale = clockAt(at, false), true
		}
		if err := r.apply(game.Event{At: at, Kind: game.Timer, Seat: game.Watcher}); err != nil || !m.status.Over() && m.status.WakeAt == at {
			panic(fmt.Sprintf("the game did not take the timer that it asked for: %v", err))
		}
		woke = true
	}
	if !woke && len(m.queue) == 0 {
		r.probeDisk()
		return
	}
	batch := m.queue
	m.queue = nil
	for i := range batch {
		batch[i].err = r.play(batch[i])
	}
	r.keep(batch, mark)
	r.regulateClock()
}

// regulateClock stops the clock while it would be unfair, or useless, to run it.
func (r *room) regulateClock() {
	m := r.match
	m.resuming = m.resuming && len(r.held) > 0
	unseen := r.people() == 0 && r.audience.size() == 0
	awaited := len(r.held) > 0 && len(m.status.Turn) > 0 && !slices.ContainsFunc(m.status.Turn, func(seat game.Seat) bool {
		p := element(m.seats, int(seat))
		return p == nil || p.heldUntil.IsZero() || p.drops > maxClockStops
	})
	if stop := m.suspended() || unseen || awaited; stop != m.clock.Stopped {
		m.clock, r.stale = clockAt(m.now(), stop), true
	}
}

// now returns the time for an event, which must not pass a pending timer.
func (m *match) now() time.Duration {
	at := m.clock.Now()
	if m.status.WakeAt != 0 {
		at = min(at, m.status.WakeAt-time.Millisecond)
	}
	return max(at, m.lastAt)
}

// play turns a move into an event, and returns the game's refusal if any.
func (r *room) play(mv move) error {
	m, p := r.match, mv.by
	if m.status.Over() {
		if mv.kind == game.Act {
			return errMatchOver
		}
		return nil
	}
	e := game.Event{At: m.now(), Kind: mv.kind, Seat: p.seat, Text: mv.text, Admin: mv.admin, Muted: mv.muted}
	switch mv.kind {
	case game.Act:
		return r.apply(e)
	case game.Join:
		p.seat = m.freeSeat()
		m.seats[p.seat] = p
		e.Seat, e.Player = p.seat, &p.Player
	case game.Forget:
		e.Player = &p.Player
	}
	if err := r.apply(e); err != nil {
		panic(fmt.Errorf("the game refused an event of kind %d: %w", e.Kind, err))
	}
	switch mv.kind {
	case game.Join:
		r.wakeBot(p)
	case game.Leave:
		m.seats[p.seat] = nil
	}
	return nil
}

func (m *match) freeSeat() game.Seat {
	i := slices.Index(m.seats, nil)
	if i < 0 {
		i, m.seats = len(m.seats), append(m.seats, nil)
	}
	return game.Seat(i)
}

func (r *room) apply(e game.Event) error {
	m := r.match
	if err := m.state.Apply(e); err != nil {
		return err
	}
	m.status, m.lastAt = m.state.Status(), e.At
	if r.plan.DropIn {
		r.recordScores()
	} else {
		m.replay.Events = append(m.replay.Events, e)
	}
	return nil
}

// recordScores stores new bests as they happen, since a drop-in game has no end.
func (r *room) recordScores() {
	if r.plan.Scores == "" {
		return
	}
	m := r.match
	for seat, score := range m.status.Scores[:min(len(m.status.Scores), len(m.seats))] {
		p := m.seats[seat]
		if p == nil || p.account == 0 || score <= p.best {
			continue
		}
		p.best = score
		r.a.writeBehind(write{"save your score", func() error {
			_, err := r.a.store.RecordScore(r.def.ID, r.plan.Scores, p.account, score)
			if errors.Is(err, store.ErrNotFound) { // The account is gone.
				return nil
			}
			return err
		}}, p.session)
	}
}
