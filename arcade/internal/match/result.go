package match

import (
	"errors"
	"slices"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// An Outcome is how a match ended.
type Outcome struct {
	update.Result
	// Unsaved is why the result is not stored, if it is not. After
	// [disk.ErrFailing] it will be tried again.
	Unsaved error
	// Early is true if the match would have been rated, had it got further.
	Early bool
}

// Attend tells the match how to learn, as it ends, whether a seat's player is
// there to see the result. Until then, nobody is.
func (m *Match) Attend(present func(game.Seat) bool) { m.present = present }

// Outcome is nil until the match is over and its result has met the disk.
func (m *Match) Outcome() *Outcome { return m.outcome }

// finish returns the write that stores the result.
func (m *Match) finish() *write {
	r := m.record
	result := store.Result{
		Token: r.Token, Game: r.Game, Tag: r.Tag, Private: r.Private, Ended: time.Now(), Accounts: r.Accounts, Replay: r.Replay,
		Ranks: slices.Clone(m.status.Ranks), Scores: slices.Clone(m.status.Scores), Table: m.plan.Scores,
		Rated: m.plan.Rated && !m.endedEarly(), Rating: m.plan.Rating,
		Idle: idleSeats(r.Replay.Events, m.status.Ranks, m.plan.RealTime),
	}
	for seat := range game.Seat(len(r.Accounts)) {
		if m.present == nil || !m.present(seat) {
			result.Absent = append(result.Absent, seat)
		}
	}
	var receipt store.Receipt
	w := &write{do: func() (err error) {
		receipt, err = m.disk.Finish(result)
		return err
	}}
	w.stored = func() { m.end(receipt, nil) }
	w.failed = func(err error) {
		m.end(store.Receipt{}, err)
		if errors.Is(err, disk.ErrFailing) {
			m.disk.Retry(w.do)
		} else {
			Void(m.disk, r.Token)
		}
	}
	return w
}

func (m *Match) end(receipt store.Receipt, unsaved error) {
	m.stall, m.outcome = nil, &Outcome{update.Result{ID: receipt.ID, Summary: m.status.Summary}, unsaved, m.plan.Rated && m.endedEarly()}
	for seat, p := range m.record.Replay.Setup.Players {
		change, tally := element(receipt.Seats, seat), element(receipt.Versus, seat)
		m.outcome.Places = append(m.outcome.Places, update.Place{
			Name: p.Name, Program: p.Program, Rank: m.status.Ranks[seat], Detail: element(m.status.Details, seat),
			Rated: change.Rated, Provisional: change.Provisional, Before: change.Before, After: change.After,
			Score: element(m.status.Scores, seat), Best: change.Best, NewBest: change.NewBest,
			Won: tally.Won, Drawn: tally.Drawn, Lost: tally.Lost,
		})
	}
}

// A Departure is how someone did who has left a drop-in match that keeps scores.
type Departure struct {
	Entrant
	// Score is that of their best run.
	Score int
	Stay  time.Duration
}

// Departures returns those since the last call.
func (m *Match) Departures() (all []Departure) {
	all, m.departures = m.departures, nil
	return all
}

// recordScores stores new bests as they happen, since a drop-in game has no end.
func (m *Match) recordScores() {
	if m.plan.Scores == "" {
		return
	}
	for seat, score := range m.status.Scores {
		o := element(m.seats, seat)
		if o == nil || score <= o.best {
			continue
		}
		if o.best = score; o.Account == 0 {
			continue
		}
		m.disk.WriteInBackground(func() error {
			_, err := m.disk.RecordScore(m.def.ID, store.TableOf(o.Player, m.plan.Scores), o.Account, score)
			if errors.Is(err, store.ErrNotFound) { // The account is gone.
				return nil
			}
			return err
		}, o.delayed)
	}
}
