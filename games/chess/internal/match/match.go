// Package match runs a game of chess between two seats: their moves, clocks,
// offers and premoves, and its result.
package match

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
	"ssharcade/games/internal/duel"
)

// Revision is the latest revision of the rules. In revision 0 only a lack of
// material rules out a mate, and only when time runs out; a draw can be agreed at
// any time; a takeback leaves the clocks; and moves are read as English alone.
const Revision = 1

// A match is a game in progress.
type match struct {
	revision            int
	parse, parsePremove notation.Parser
	// now is what the next views are made from. Its slices are shared with earlier
	// views, so they are only appended to, and are clipped when shortened.
	now View
	// public is the view of everyone but a seat with a premove, who gets private.
	public, private *View
	// premove is that of the seat whose turn it is not. premoves counts them by seat.
	premove  premove
	premoves [2]int
	// offered holds, for each seat, the offers that it has made since the last move.
	offered   [2]map[Proposal]bool
	takebacks int
	bots      [2]bool
	events    int
}

// New starts a game, or a try at a puzzle.
func New(setup game.Setup) (game.State, error) {
	if data, ok := setup.Puzzle(); ok {
		return newTry(setup, data)
	}
	return From(board.Start(), setup)
}

// From starts a game from any position.
func From(p board.Position, setup game.Setup) (game.State, error) {
	if len(setup.Players) != 2 {
		return nil, fmt.Errorf("the game takes 2 players, not %d", len(setup.Players))
	}
	m := &match{now: View{Game: board.Game{Position: p}, Moves: []string{}, SAN: []string{}, Result: "*", Casual: setup.Options["rated"] == "no"}}
	m.revision, m.parse, m.parsePremove = setup.Revision, notation.Parse, notation.ParsePremove
	if m.revision == 0 {
		m.parse, m.parsePremove = notation.ParseEnglish, notation.ParseEnglishPremove
	}
	v := &m.now
	if side := setup.Options["side"]; side == "black" || side == "random" && setup.Seed%2 == 1 {
		v.White = 1
	}
	for seat, player := range setup.Players {
		v.Players[seat] = Player{player.Name, v.ColourOf(game.Seat(seat)).String()}
		m.bots[seat] = player.Bot != ""
		v.Casual = v.Casual || player.Guest || m.bots[seat]
	}
	v.Clocks = clock.New(setup.Options["clock"], v.Mover())
	m.judge(0)
	m.publish()
	return m, nil
}

func (m *match) View(seat game.Seat) game.View {
	if m.premove.move != 0 && seat == 1-m.now.Mover() {
		return m.private
	}
	return m.public
}

// publish makes a new view of what has changed.
func (m *match) publish() {
	v := m.now
	v.FEN, v.Check, v.Legal = v.Game.FEN(), v.Game.InCheck(), []string{}
	if !v.Over() {
		v.Turn = v.Name(v.Game.Turn)
		legal := v.Game.Legal()
		v.Legal = make([]string, len(legal))
		for i, move := range legal {
			v.Legal[i] = move.String()
		}
	}
	m.public = &v
	m.showPremove()
}

func (m *match) Apply(e game.Event) error {
	switch seat, meaning, err := duel.Read(e, m.Status()); {
	case err != nil:
		return err
	case meaning == duel.RunsOut:
		m.forfeit(seat, TimedOut, e.At)
		m.publish()
	case meaning == duel.Leaves:
		m.forfeit(seat, Left, e.At)
		m.publish()
	default:
		if err := m.act(e); err != nil {
			return err
		}
	}
	m.events++
	return nil
}

func (m *match) act(e game.Event) (err error) {
	words := strings.ToLower(strings.Join(strings.Fields(e.Text), " "))
	text := e.Text
	if first, _, _ := strings.Cut(words, " "); first == "premove" {
		// If the opponent's move has arrived first, it is an ordinary move.
		if text = strings.Join(strings.Fields(text)[1:], " "); e.Seat != m.now.Mover() {
			return m.setPremove(e, text)
		}
	}
	switch words {
	case "cancel", "cancel premove":
		if m.premove.move == 0 || e.Seat == m.now.Mover() {
			return errors.New("you have no premove to cancel")
		}
		m.premove = premove{}
		return nil
	case "draw", "draw?", "offer draw", "offer a draw":
		err = m.offer(e, Draw)
	case "takeback", "take back", "undo":
		err = m.offer(e, Takeback)
	case "accept", "yes", "accept draw", "draw accept", "accept takeback", "takeback accept":
		err = m.answer(e, words, true)
	case "decline", "no", "reject", "decline draw", "draw decline", "decline takeback", "takeback decline":
		err = m.answer(e, words, false)
	default:
		if duel.Resigns(words) {
			m.forfeit(e.Seat, Resigned, e.At)
		} else {
			err = m.move(e, text)
		}
	}
	if err == nil {
		m.publish()
	}
	return err
}

func notAMove(text string) error {
	return fmt.Errorf("%.20q is not a move: try e4, Nf3, g1f3, O-O, draw or resign", text)
}

func (m *match) move(e game.Event, text string) error {
	v := &m.now
	move, err := m.parse(&v.Game.Position, text)
	switch {
	case errors.Is(err, notation.ErrNotAMove):
		return notAMove(text)
	case e.Seat != v.Mover():
		return fmt.Errorf("it is not your turn: wait for %s, or put premove before your move", m.public.Turn)
	case err != nil:
		return err
	}
	reply := m.premove
	m.premove = premove{}
	m.play(move, e.At, e.Lag)
	if !v.Over() && reply.holds(m.parse, &v.Game.Position) {
		m.play(reply.move, e.At, reply.lag)
	} else if !v.Over() && v.MateIn > 0 {
		m.defend(e.At)
	}
	return nil
}

// play makes a legal move.
func (m *match) play(move board.Move, at, lag time.Duration) {
	v, seat := &m.now, m.now.Mover()
	// Moving on declines an offer, but a bot may have chosen its move before hearing of it.
	if v.Asks(seat) && !m.bots[seat] {
		v.Offer = nil
	}
	m.offered = [2]map[Proposal]bool{}
	v.Clocks = v.Clocks.Press(at, lag)
	v.Plies = append(v.Plies, Ply{Before: v.Game.Position, Move: move, Event: m.events, Left: v.Clocks.Remaining(seat, at)})
	v.Moves, v.SAN = append(v.Moves, move.String()), append(v.SAN, notation.SAN(&v.Game.Position, move))
	v.Game = v.Game.Then(move)
	m.judge(at)
}
