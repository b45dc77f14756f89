package sketch

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

type match struct {
	rng     *rand.Rand
	dealt   []string
	players []*player
	// order settles who draws first among those who have drawn as often.
	order         []*player
	round, rounds int
	turn
	gallery []Drawing
	wiped   []wiped

	now      time.Duration
	watchers viewer
	seq      int  // Of the latest line.
	heard    bool // Whether the latest Act was words for others.
	edition  int
	board    *Board
	status   game.Status
}

type player struct {
	Player
	viewer
	left, muted bool
	drawn       int // In the match.
	earlier     int // Drawings in the room's earlier matches.
	typed       int // In this turn.
	// silent is set if they typed nothing in the last drawing that another guessed, nor since.
	silent bool
}

func (p *player) guessing() bool { return !p.Absent && !p.GotIt }

func newMatch(s game.Setup) (game.State, error) {
	m := &match{rng: rand.New(rand.NewPCG(s.Seed, 0)), dealt: s.Dealt, rounds: turns(s.Options, len(s.Players))}
	if len(s.Players) < 2 || len(s.Dealt) < choices*m.rounds {
		return nil, fmt.Errorf("it takes two players and %d words, not %d and %d", choices*m.rounds, len(s.Players), len(s.Dealt))
	}
	for seat, p := range s.Players {
		m.players = append(m.players, &player{Player: Player{Seat: game.Seat(seat), Name: p.Name}, earlier: p.Turns})
	}
	for _, seat := range m.rng.Perm(len(m.players)) {
		m.order = append(m.order, m.players[seat])
	}
	slices.SortStableFunc(m.order, func(p, q *player) int { return p.earlier - q.earlier })
	m.clearLines()
	m.nextTurn()
	m.publish()
	return m, nil
}

// player returns whoever has or had a seat, or nil.
func (m *match) player(seat game.Seat) *player {
	if seat < 0 || int(seat) >= len(m.players) {
		return nil
	}
	return m.players[seat]
}

func (m *match) Status() game.Status {
	s := m.status
	s.WakeAt = m.wakeAt()
	return s
}

// Turns implements [game.TurnTaker].
func (m *match) Turns(seat game.Seat) int { return m.players[seat].earlier + m.players[seat].drawn }

// Heard implements [game.Speaker]. Strokes are not speech, and have limits of their own.
func (m *match) Heard() bool { return m.heard }

func (m *match) Apply(e game.Event) error {
	if m.step == Over {
		return errors.New("the match is over")
	}
	m.now, m.heard = e.At, false
	switch p := m.player(e.Seat); {
	case e.Kind == game.Timer:
		m.wake()
	case e.Kind == game.Skip:
		m.wipe("The drawing was wiped")
	case p == nil || p.left:
		return errors.New("you are not playing")
	case e.Kind == game.Act:
		return m.act(p, e)
	case e.Kind == game.Leave:
		p.left, p.Absent = true, true
		m.review()
	case e.Kind == game.Presence:
		p.Absent, p.muted = e.Standing().Away, e.Standing().Muted
		m.review()
	}
	m.publish()
	return nil
}

func (m *match) act(p *player, e game.Event) error {
	said, isSpeech := strings.CutPrefix(e.Text, speech+" ")
	switch {
	case isSpeech || p != m.drawer:
		return m.speak(p, said, e)
	case m.step == Reveal && isMark(e.Text): // It crossed with the end of the turn.
		return nil
	case m.step == Reveal:
		return m.speak(p, said, e)
	case e.Muted:
		p.muted = true
		m.review()
	case m.step == Draw:
		if err := m.pad.mark(e.Text, m.now); err != nil {
			return err
		}
		m.edition++
		return nil
	default:
		n, err := strconv.Atoi(text.Digits(e.Text))
		if err != nil || n < 1 || n > choices {
			return errors.New("choose a word to draw: 1, 2 or 3")
		}
		m.idleAt = m.now + idleTime
		m.begin(n - 1)
	}
	m.publish()
	return nil
}

// review ends the turn, or the match, if those who can still take part cannot go on with it.
func (m *match) review() {
	stayed := slices.DeleteFunc(slices.Clone(m.players), func(p *player) bool { return p.left })
	switch d := m.drawer; {
	case len(stayed) < 2:
		m.endTurn("")
		m.finish()
	case !m.hasSecret():
	case m.now == 0 && m.step == Choose && !d.left && (d.muted || d.Absent): // They were so before the match began.
		m.round--
		m.nextTurn()
	case d.muted:
		m.wipe(d.Name + " cannot draw just now")
	case d.Absent:
		m.endTurn(d.Name + " left")
	case m.solvers == 0:
	case !slices.ContainsFunc(m.players, func(p *player) bool { return p != d && p.guessing() }):
		m.endTurn("Everyone got it!")
	case !slices.ContainsFunc(m.players, func(p *player) bool { return p != d && p.guessing() && !p.silent }):
		m.deadline = min(m.deadline, m.now+silentWait)
	}
}

func (m *match) finish() {
	m.step, m.ending = Over, ""
	m.edition++
}

// result ranks by points. Those who left come last, and nobody wins without a point.
func (m *match) result() (s game.Status) {
	var winners []string
	best := 0
	for _, p := range m.players {
		rank := 1
		for _, q := range m.players {
			if p.left && !q.left || p.left == q.left && q.Score > p.Score {
				rank++
			}
		}
		if rank == 1 && p.Score > 0 {
			winners, best = append(winners, p.Name), p.Score
		}
		s.Ranks, s.Scores = append(s.Ranks, rank), append(s.Scores, p.Score)
		s.Details = append(s.Details, text.Count(p.Score, "point"))
	}
	s.Summary = fmt.Sprintf("%s won with %d points.", text.List(winners), best)
	if winners == nil {
		s.Summary = "Nobody won."
		for seat := range s.Ranks {
			s.Ranks[seat]++
		}
	}
	return s
}
