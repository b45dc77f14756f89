package records

import (
	"errors"
	"slices"
	"strings"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A mistake is a move for which the review knows a better one.
type mistake struct {
	// before holds the events that led to the position.
	before []game.Event
	// played is what was sent in the match, and better the review's move.
	played, better string
}

// seatOf returns the viewer's seat in the match, or game.Watcher.
func (p *replayPage) seatOf(ui *page.Context) game.Seat {
	return game.Seat(slices.IndexFunc(p.record.Setup.Players, func(player game.Player) bool {
		return strings.EqualFold(player.Name, ui.Now.Me.Name)
	}))
}

// mistakes returns those of a seat, or for a watcher everyone's.
func (p *replayPage) mistakes(seat game.Seat) (all []mistake) {
	for i, n := range p.review {
		if n.Better == "" || n.Event == game.WholeMatch || n.Event >= len(p.record.Events) {
			continue
		}
		// What a watcher did not see is left out, so that no premove answers the new move.
		e := p.record.Events[n.Event]
		m := mistake{before: p.record.Events[:p.ends[p.stepOf(n)-1]], played: e.Text, better: n.Better}
		if i > 0 && p.review[i-1].Event == n.Event { // It was the premove that e set off.
			m.before, m.played = append(slices.Clip(m.before), e), ""
		}
		if v, err := newVariation(p.def, p.record, m.before); err == nil && (seat == game.Watcher || v.waitsFor(seat)) {
			all = append(all, m)
		}
	}
	return all
}

// canStudy reports whether the game is one of turns with a bot to answer them.
func (p *replayPage) canStudy() bool {
	plan := p.def.Plan(p.def.RoomOptions(p.record.Setup.Options))
	return p.def.Bot != nil && !plan.RealTime && !plan.Together
}

// canRetry reports whether the review has found a better move for anyone.
func (p *replayPage) canRetry() bool {
	return p.canStudy() && slices.ContainsFunc(p.notes, func(n game.Note) bool { return n.Better != "" })
}

func (p *replayPage) studyHints() (hints []screen.Hint) {
	if p.canStudy() {
		hints = append(hints, screen.Hint{Key: "m", Does: "try"})
	}
	if p.canRetry() {
		hints = append(hints, screen.Hint{Key: "r", Does: "retry"})
	}
	return hints
}

// tryMoves lets the viewer play on from the position on show or, if the match
// is over there, from the one before.
func (p *replayPage) tryMoves(ui *page.Context) {
	p.openStudy(ui, func(s *studyPage) error {
		return s.begin(p.record.Events[:p.ends[max(0, min(p.step, p.steps()-1))]], p.seatOf(ui))
	})
}

// retry goes through the viewer's mistakes.
func (p *replayPage) retry(ui *page.Context) {
	p.openStudy(ui, func(s *studyPage) error {
		switch s.mistakes = p.mistakes(p.seatOf(ui)); {
		case len(s.mistakes) > 0:
			return s.pose(0)
		case p.reviewing:
			return errors.New("the review has found no mistake of yours so far")
		}
		return errors.New("the review found no mistake of yours to retry")
	})
}

func (p *replayPage) openStudy(ui *page.Context, setUp func(*studyPage) error) {
	s, err := &studyPage{replay: p}, ui.Env.Session.CheckStudy(p.stored)
	if !p.canStudy() {
		err = errors.New("moves can be tried only in a game of turns that has a bot")
	}
	if err == nil {
		err = setUp(s)
	}
	if ui.Refuse(err); err == nil {
		p.paused, p.state = true, nil // The variation's state takes the place of its own in memory.
		ui.Open(s)
	}
}
