package banter

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// A match is the state of a game of Banter.
type match struct {
	rng     *rand.Rand
	prompts []string // One for each round.
	players []player

	round       int // From 1.
	step        Step
	began, ends time.Duration
	entries     []*entry // The round's answers from the vote on, shuffled.
	best        []Highlight

	status game.Status
	views  map[game.Seat]*View // Those that have been asked for since the last news.
	table  *View               // What they all share.
}

type player struct {
	game.Standing
	name  string
	score int
	left  bool
	idle  bool // Whether they gave no answer when last asked, and have not voted since.
	turn
}

// A turn is a player's part in one round.
type turn struct {
	answer string
	ballot []*entry
	vote   *entry
	gain   int
}

func (p *player) present() bool { return !p.left && !p.Away }

func newMatch(s game.Setup) (game.State, error) {
	if len(s.Dealt) == 0 || len(s.Players) == 0 {
		return nil, errors.New("a match needs players and prompts")
	}
	m := &match{rng: rand.New(rand.NewPCG(s.Seed, 0)), prompts: s.Dealt, views: map[game.Seat]*View{}}
	for _, p := range s.Players {
		m.players = append(m.players, player{name: p.Name})
	}
	m.beginRound(0)
	m.settle(0)
	return m, nil
}

func (m *match) Status() game.Status { return m.status }

func (m *match) Apply(e game.Event) error {
	switch {
	case m.status.Over():
		return errors.New("the match is over")
	case e.Kind == game.Timer:
		m.nextStep(e.At)
	case e.Seat < 0 || int(e.Seat) >= len(m.players) || m.players[e.Seat].left:
		return errors.New("you are not playing in this match")
	case e.Kind == game.Leave:
		m.players[e.Seat].left = true
	case e.Kind == game.Presence:
		m.stand(e.Seat, e.Standing())
	case e.Kind == game.Act:
		again := m.acted(e.Seat)
		if err := m.act(e); err != nil {
			return err
		}
		if m.players[e.Seat].idle = false; again { // A change of mind is no news to anyone else.
			delete(m.views, e.Seat)
			return nil
		}
	}
	m.settle(e.At)
	return nil
}

// stand gives a seat its new standing. A mute takes back an answer that is not yet revealed.
func (m *match) stand(seat game.Seat, standing game.Standing) {
	p := &m.players[seat]
	if p.Standing = standing; !p.Muted || m.step == Reveal {
		return
	}
	p.answer = ""
	for _, e := range m.entries {
		e.authors = slices.DeleteFunc(e.authors, func(author game.Seat) bool { return author == seat })
	}
	for i := range m.players {
		if voter := &m.players[i]; voter.vote != nil && voter.vote.removed() {
			voter.vote = nil
		}
	}
}

func (m *match) act(e game.Event) error {
	p, move := &m.players[e.Seat], text.Clean(e.Text)
	switch length := utf8.RuneCountInString(move); {
	case m.step == Reveal:
		return errors.New("this round's votes are in: wait for the next prompt")
	case m.step == Vote:
		return m.vote(e.Seat, move)
	case e.Muted || p.Muted:
		return errors.New("you are muted, so you can vote but not answer")
	case length == 0:
		return errors.New("type an answer first")
	case length > MaxAnswer:
		return fmt.Errorf("an answer has at most %d characters, and that has %d", MaxAnswer, length)
	}
	p.answer = move
	return nil
}

func (m *match) vote(seat game.Seat, move string) error {
	p := &m.players[seat]
	switch n, err := strconv.Atoi(move); {
	case err != nil || n < 1 || n > len(p.ballot):
		return fmt.Errorf("it is time to vote: give an answer's number, from 1 to %d", len(p.ballot))
	case p.ballot[n-1].by(seat):
		return errors.New("that is your own answer: vote for another")
	case p.ballot[n-1].removed():
		return errors.New("that answer has been removed: vote for another")
	default:
		p.vote = p.ballot[n-1]
		return nil
	}
}

// acted reports whether a seat has done its part in this step.
func (m *match) acted(seat game.Seat) bool {
	p := &m.players[seat]
	return m.step == Write && p.answer != "" || m.step == Vote && p.vote != nil
}

// mayAct reports whether this step has a part for a seat.
func (m *match) mayAct(seat game.Seat) bool {
	p := &m.players[seat]
	return m.step == Write && !p.Muted ||
		m.step == Vote && slices.ContainsFunc(p.ballot, func(e *entry) bool { return !e.by(seat) && !e.removed() })
}

// seats lists those that pass a test.
func (m *match) seats(test func(game.Seat, *player) bool) (seats []game.Seat) {
	for seat := range game.Seat(len(m.players)) {
		if test(seat, &m.players[seat]) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (m *match) awaited() []game.Seat {
	return m.seats(func(seat game.Seat, p *player) bool { return p.present() && m.mayAct(seat) && !m.acted(seat) })
}

// settle ends the steps that wait for nobody, and notes that everyone has news.
func (m *match) settle(now time.Duration) {
	m.table = nil
	clear(m.views)
	if staying := m.seats(func(_ game.Seat, p *player) bool { return !p.left }); len(staying) < 2 {
		m.finish()
	}
	if m.status.Over() {
		return
	}
	// With everyone away the room stops the clock, and the step is there when they return.
	attended := len(m.seats(func(_ game.Seat, p *player) bool { return p.present() })) > 0
	for attended && m.step != Reveal && len(m.awaited()) == 0 {
		m.nextStep(now)
	}
	awaited := m.awaited()
	begun := len(m.seats(func(seat game.Seat, _ *player) bool { return m.acted(seat) })) > 0
	if attended && begun && !slices.ContainsFunc(awaited, func(seat game.Seat) bool { return !m.players[seat].idle }) {
		m.ends = min(m.ends, now+idleWait)
	}
	m.status = game.Status{WakeAt: m.ends, Turn: awaited, Scores: m.scores()}
}

func (m *match) nextStep(now time.Duration) {
	switch {
	case m.step == Write:
		m.entries = m.collect()
		m.dealBallots()
		for i := range m.players {
			p := &m.players[i]
			p.idle = p.answer == "" && !p.Muted
		}
		m.begin(Vote, now, voteTime)
	case m.step == Vote:
		m.count()
		m.begin(Reveal, now, time.Duration(min(len(m.entries), revealed))*revealEach+revealRest)
	case m.round < len(m.prompts):
		m.beginRound(now)
	default:
		m.finish()
	}
}

func (m *match) begin(step Step, now, lasts time.Duration) {
	m.step, m.began, m.ends = step, now, now+lasts
}

func (m *match) beginRound(now time.Duration) {
	for i := range m.players {
		p := &m.players[i]
		p.idle, p.turn = m.round > 0 && p.answer == "" && p.vote == nil, turn{}
	}
	m.round++
	m.entries = nil
	m.begin(Write, now, writeTime)
}
