package snake

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"ssharcade/games/game"
)

const (
	// countdown is how long a player's first snake waits before it moves, and
	// respawnCountdown how long later ones do.
	countdown        = 3 * time.Second
	respawnCountdown = time.Second
	respawnDelay     = 2 * time.Second
)

var (
	errNotPlaying = errors.New("you are not playing in this match")
	errRespawning = errors.New("you have no snake to steer until you respawn")
)

// A player is an occupied seat.
type player = runner[Point]

// A match is the game.State of every mode but the wilds.
type match struct {
	mode     Mode
	interval time.Duration
	rng      *rand.Rand
	sprint   *sprint // Nil unless it is the daily challenge.

	// seats has nil for an empty seat. players holds the rest in order of ID,
	// which is the order in which the rules visit them.
	seats   [MaxPlayers]*player
	players []*player
	left    [MaxPlayers]bool
	ranks   [MaxPlayers]int

	now     time.Duration
	tick    int
	inset   int
	closing bool
	// Views share these slices, so they are replaced rather than changed.
	food    []Point
	longest []Run

	status  game.Status
	view    *View // Nil when there is news.
	edition int
}

func newMatch(s game.Setup) (game.State, error) {
	if Mode(s.Options["mode"]) == Wilds {
		return newWilds(s)
	}
	m := &match{
		mode:     Mode(s.Options["mode"]),
		interval: intervals[s.Options["speed"]],
		rng:      rand.New(rand.NewPCG(s.Seed, 0)),
		food:     []Point{},
		longest:  []Run{},
	}
	if _, ok := s.Puzzle(); ok {
		m.sprint = &sprint{rng: rand.New(rand.NewPCG(s.Seed, 1))}
	}
	switch n := len(s.Players); {
	case m.mode != Classic && m.mode != Endless && m.mode != Trails:
		return nil, fmt.Errorf("there is no mode %q", m.mode)
	case m.interval == 0:
		return nil, fmt.Errorf("there is no speed %q", s.Options["speed"])
	case n > MaxPlayers || n == 0 && m.mode != Endless:
		return nil, fmt.Errorf("a match takes 1 to %d players, not %d", MaxPlayers, n)
	case m.mode == Endless:
		m.status.Scores = make([]int, MaxPlayers)
	default:
		m.status.Scores = make([]int, n)
	}
	for seat, p := range s.Players {
		m.seat(game.Seat(seat), p)
	}
	for _, p := range m.players {
		for !p.Alive { // A new board always has room.
			m.spawn(p)
		}
	}
	m.stockFood()
	m.schedule()
	return m, nil
}

func (m *match) Status() game.Status { return m.status }

func (m *match) Apply(e game.Event) error {
	if m.status.Over() {
		return errors.New("the match is over")
	}
	switch e.Kind {
	case game.Act:
		return m.act(e)
	case game.Timer:
		m.now = e.At
		m.wake()
	case game.Join:
		if err := m.join(e); err != nil {
			return err
		}
	case game.Leave:
		if err := m.leave(e); err != nil {
			return err
		}
	default:
		return fmt.Errorf("there is no event of kind %d in this game", e.Kind)
	}
	m.view = nil
	m.edition++
	return nil
}

// seated returns the player who is in a seat and has not left.
func (m *match) seated(seat game.Seat) (*player, error) {
	if seat < 0 || seat >= MaxPlayers || m.seats[seat] == nil || m.left[seat] {
		return nil, errNotPlaying
	}
	return m.seats[seat], nil
}

func (m *match) act(e game.Event) error {
	p, err := m.seated(e.Seat)
	if err != nil {
		return err
	}
	d, err := parseDirection(e.Text)
	switch {
	case err != nil:
		return err
	case !p.Alive && (m.mode == Endless || m.sprint != nil):
		return errRespawning
	case !p.Alive:
		return fmt.Errorf("you %s, so you are eliminated and can only watch", p.Death)
	}
	p.steer(d)
	return nil
}

func (m *match) seat(seat game.Seat, who game.Player) *player {
	p := &player{Seat: seat, Name: who.Name, Body: []Point{}, id: who.ID}
	m.seats[seat], m.left[seat] = p, false
	m.players = append(m.players, p)
	slices.SortStableFunc(m.players, func(a, b *player) int { return cmp.Compare(a.id, b.id) })
	return p
}

func (m *match) join(e game.Event) error {
	switch {
	case m.mode != Endless:
		return errors.New("the match has already started")
	case e.Player == nil:
		return errors.New("a join needs a player")
	case e.Seat < 0 || e.Seat >= MaxPlayers || m.seats[e.Seat] != nil:
		return fmt.Errorf("seat %d is not free", e.Seat)
	}
	m.now = e.At
	m.spawn(m.seat(e.Seat, *e.Player))
	m.setScore(e.Seat, 0)
	m.stockFood()
	if m.status.WakeAt == 0 {
		m.schedule()
	}
	return nil
}

func (m *match) leave(e game.Event) error {
	p, err := m.seated(e.Seat)
	if err != nil {
		return err
	}
	m.now, m.left[e.Seat] = e.At, true
	if m.sprint != nil {
		m.quitSprint(p)
	} else if p.Alive {
		m.eliminate(p, &Death{Cause: Quit})
		m.settle()
	}
	if m.mode == Endless {
		m.seats[e.Seat] = nil
		m.players = slices.DeleteFunc(m.players, func(q *player) bool { return q == p })
	}
	return nil
}

// countingDown reports whether the whole board is waiting for the start.
func (m *match) countingDown() bool { return m.mode != Endless && m.now < countdown }

// schedule asks for the next Timer. A board with nobody on it sleeps.
func (m *match) schedule() {
	switch {
	case m.status.Over() || len(m.players) == 0:
		m.status.WakeAt = 0
	case m.countingDown():
		m.status.WakeAt = m.now + time.Second
	default:
		m.status.WakeAt = m.now + m.interval
	}
}

func (m *match) wake() {
	if m.mode == Endless || m.now > countdown {
		m.step()
	}
	m.schedule()
}

func (m *match) View(game.Seat) game.View {
	if m.view != nil {
		return m.view
	}
	m.view = &View{
		Tick: m.tick, TickMillis: int(m.interval.Milliseconds()), Mode: m.mode,
		Width: Width, Height: Height, Inset: m.inset, Closing: m.closing,
		Food: m.food, Longest: m.longest, Over: m.status.Over(),
		Daily: m.sprint != nil, SecondsLeft: m.secondsLeft(),
		Snakes: make([]Snake, 0, len(m.players)), edition: m.edition,
	}
	for _, p := range m.seats {
		if p == nil {
			continue
		}
		s := Snake{
			Seat: p.Seat, Name: p.Name, Alive: p.Alive, Body: p.Body, Heading: p.Heading,
			Score: p.Score, Kills: p.Kills, Death: p.Death, Gulp: p.gulp,
		}
		if !m.status.Over() {
			s.Countdown = p.secondsToStart(m.now)
		}
		m.view.Snakes = append(m.view.Snakes, s)
	}
	return m.view
}
