package snake

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"
	"time"

	"ssharcade/games/game"
)

const (
	// countdown is how long a player's first snake waits before it moves, and
	// respawnCountdown how long later ones do.
	countdown        = 3 * time.Second
	respawnCountdown = time.Second
	respawnDelay     = 2 * time.Second
	// patience is how long a beginner's snake waits for their first key. It has an
	// end because a waiting snake is in the way, and cannot be eliminated.
	patience = time.Minute
)

var errNotPlaying = errors.New("you are not playing in this match")

// A match is the game.State of every mode.
type match struct {
	mode Mode
	rules
	interval time.Duration
	rng      *rand.Rand
	sprint   *sprint // Nil unless it is the daily challenge.

	// seats has nil for an empty seat. players holds the rest in order of ID,
	// which is the order in which the rules visit them.
	seats, players []*player

	now     time.Duration
	tick    int
	inset   int
	closing bool
	draft
	// food lists all of it but the wilds', the oldest first. Views share these slices, so they
	// are replaced rather than changed.
	food    []Point
	longest []Run
	// foodCells counts the draft's cells of Food.
	foodCells int
	// wrecks and remains are the bodies of crashed snakes, the oldest first.
	wrecks, remains []carcass
	// roomySince is the last tick at which the crowd needed most of the board.
	roomySince int

	status game.Status
	// ownScores is whether no status that was handed out holds status.Scores.
	ownScores bool
	// view is the watchers'. In the box it is everyone's, and nil when there is news.
	view    *View
	edition int
	changed []game.Seat

	// These are reused from step to step.
	movers, neighbours []*player
}

func newMatch(s game.Setup) (game.State, error) {
	m := &match{
		mode:     Mode(s.Options["mode"]),
		interval: intervals[s.Options["speed"]],
		rng:      rand.New(rand.NewPCG(s.Seed, 0)),
		food:     []Point{},
		longest:  []Run{},
	}
	m.rules = modeRules[m.mode]
	if _, ok := s.Puzzle(); ok {
		m.rules, m.sprint = dailyRules, &sprint{rng: rand.New(rand.NewPCG(s.Seed, 1))}
	}
	switch n := len(s.Players); {
	case m.maxSeats == 0:
		return nil, fmt.Errorf("there is no mode %q", m.mode)
	case m.interval == 0:
		return nil, fmt.Errorf("there is no speed %q", s.Options["speed"])
	case n > m.maxSeats || n == 0 && !m.dropIn:
		return nil, fmt.Errorf("a match takes 1 to %d players, not %d", m.maxSeats, n)
	case m.dropIn && !m.large:
		m.status.Scores = make([]int, m.maxSeats)
	}
	for seat, p := range s.Players {
		m.seat(game.Seat(seat), p)
	}
	switch {
	case m.wild:
		m.fitCrowd()
	case len(m.players) > MaxPlayers:
		m.large = true
		m.resize(crowdBoard(len(m.players)))
	default:
		m.resize(image.Rect(0, 0, Width, Height))
	}
	for _, p := range m.players {
		for !p.Alive { // A new board always has room.
			m.spawn(p)
		}
	}
	m.stockFood()
	m.schedule()
	if m.large {
		m.publish()
		return tracker{m}, nil
	}
	return m, nil
}

func (m *match) Status() game.Status {
	m.ownScores = false
	return m.status
}

func (m *match) Apply(e game.Event) error {
	if m.status.Over() {
		return errors.New("the match is over")
	}
	switch e.Kind {
	case game.Act:
		return m.act(e)
	case game.Timer:
		if m.now = e.At; m.dropIn || m.now > countdown {
			m.step()
		}
		m.schedule()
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
	m.edition++
	switch {
	case !m.large:
		m.view = nil
	case e.Kind == game.Timer || m.status.Over():
		// Comings and goings show at the next tick, so that they cost the same in
		// a crowd of any size.
		m.publish()
	}
	return nil
}

// seated returns the player who is in a seat and has not left, or nil.
func (m *match) seated(seat game.Seat) *player {
	if seat < 0 || int(seat) >= len(m.seats) || m.seats[seat] == nil || m.seats[seat].left {
		return nil
	}
	return m.seats[seat]
}

func (m *match) act(e game.Event) error {
	p := m.seated(e.Seat)
	if p == nil {
		return errNotPlaying
	}
	boost := m.wild && strings.EqualFold(strings.TrimSpace(e.Text), Boost)
	d, err := parseDirection(e.Text)
	switch {
	case err != nil && !m.wild:
		return err
	case err != nil && !boost:
		return fmt.Errorf("%w, or %s", err, Boost)
	case !p.Alive && m.respawns:
		return errors.New("you have no snake to steer until you respawn")
	case !p.Alive:
		return fmt.Errorf("you %s, so you are eliminated and can only watch", p.Death)
	case !boost:
		if p.steer(d); p.beginner {
			p.beginner, p.startAt = false, min(p.startAt, m.now+respawnCountdown)
		}
	case len(p.Body) <= startLength:
		return errors.New("a boost is paid for in length: eat something first")
	default:
		p.Boost = !p.Boost
	}
	return nil
}

func (m *match) seat(seat game.Seat, who game.Player) *player {
	for int(seat) >= len(m.seats) {
		m.seats = append(m.seats, nil)
	}
	for int(seat) >= len(m.status.Scores) {
		m.status.Scores = append(m.status.Scores, 0)
	}
	p := &player{Snake: Snake{Seat: seat, Name: who.Name, Body: []Point{}, Place: len(m.players) + 1}, id: who.ID}
	at := sort.Search(len(m.players), func(i int) bool { return m.players[i].id > p.id })
	m.seats[seat], m.players = p, slices.Insert(m.players, at, p)
	m.setScore(seat, 0)
	return p
}

func (m *match) join(e game.Event) error {
	switch {
	case !m.dropIn:
		return errors.New("the match has already started")
	case e.Player == nil:
		return errors.New("a join needs a player")
	case e.Seat < 0 || int(e.Seat) >= m.maxSeats || m.seated(e.Seat) != nil:
		return fmt.Errorf("seat %d is not free", e.Seat)
	}
	m.now = e.At
	p := m.seat(e.Seat, *e.Player)
	p.beginner = e.Player.Beginner
	m.spawn(p)
	if m.large {
		m.show(p, m.view.Board, new(m.describe(p)))
	} else {
		m.stockFood()
	}
	if m.status.WakeAt == 0 {
		m.schedule()
	}
	return nil
}

func (m *match) leave(e game.Event) error {
	p := m.seated(e.Seat)
	if p == nil {
		return errNotPlaying
	}
	if m.now, p.left = e.At, true; p.Alive {
		m.eliminate(p, &Death{Cause: quit})
	}
	if !m.dropIn {
		m.settle()
		return nil
	}
	at := slices.Index(m.players, p)
	m.seats[e.Seat], m.players = nil, slices.Delete(m.players, at, at+1)
	// A tick describes every seat, and should not pay for a crowd that has gone.
	for n := len(m.seats); n > 0 && m.seats[n-1] == nil; n-- {
		m.seats = m.seats[:n-1]
	}
	return nil
}

// schedule asks for the next Timer. A board with nobody on it sleeps.
func (m *match) schedule() {
	switch {
	case m.status.Over() || len(m.players) == 0:
		m.status.WakeAt = 0
	case !m.dropIn && m.now < countdown:
		m.status.WakeAt = m.now + time.Second
	default:
		m.status.WakeAt = m.now + m.interval
	}
}
