package arcade

import (
	"slices"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// resultWrite stores a finished match.
func (r *room) resultWrite(mark int) *commit {
	m := r.match
	result := store.Result{
		Token: m.token, Game: r.def.ID, Ended: time.Now(), Accounts: m.accounts, Replay: m.replay,
		Ranks: slices.Clone(m.status.Ranks), Scores: slices.Clone(m.status.Scores), Table: r.plan.Scores,
		Rated: r.plan.Rated && len(m.accounts) > 1 && !slices.Contains(m.accounts, 0),
	}
	var receipt store.Receipt
	w := write{"save a result", func() (err error) {
		receipt, err = r.a.store.Finish(result)
		return err
	}}
	return &commit{
		write:  w,
		stored: func() { r.announce(receipt) },
		failed: func(batch []move) bool {
			if m.journal != nil && anyPromise(batch) {
				r.rewind(mark)
				return true
			}
			r.a.owe(w)
			r.announce(store.Receipt{})
			r.post("The arcade could not save this result just now. It will keep trying.")
			return false
		},
	}
}

// announce ends the match and tells everyone concerned how it went.
func (r *room) announce(receipt store.Receipt) {
	m := r.match
	result := &Result{ID: receipt.ID, Summary: m.status.Summary}
	for seat, p := range m.replay.Setup.Players {
		change := element(receipt.Seats, seat)
		result.Places = append(result.Places, Place{
			Name: p.Name, Rank: m.status.Ranks[seat], Detail: element(m.status.Details, seat),
			Rated: change.Rated, Provisional: change.Provisional, Before: change.Before, After: change.After,
			Score: element(m.status.Scores, seat), Best: change.Best, NewBest: change.NewBest,
		})
		if person := m.people[seat]; person != nil && receipt.ID != 0 {
			r.a.notePlayed(person, receipt.ID)
		}
	}
	r.phase, r.result, r.stale, m.failing = Over, result, true, false
	for _, p := range r.players {
		p.bot.stop()
	}

	r.a.finished.Add(1)
	r.a.log.Info("match finished", "game", r.def.ID, "match", receipt.ID, "players", len(result.Places))
	r.report(r.a.line(News, r.def.Title+": "+result.Summary))
	for _, p := range slices.Concat(m.absent, r.held) {
		r.a.leaveWord(p.account, "While you were away, your match ended: "+result.Summary)
	}
	if r.queued() {
		r.a.tellQueue(r.def, result.Summary)
	}
}

// element returns s[i], or the zero value if the optional s is not given.
func element[T any](s []T, i int) (v T) {
	if i < len(s) {
		v = s[i]
	}
	return v
}

// tellQueue gives those who wait for the next round the result of one.
func (a *Arcade) tellQueue(def *game.Def, summary string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for r := range a.open {
		if r.def == def && r.queued() {
			// One room must never wait for another.
			a.workers.Go(func() { _ = r.call(request{op: opPost, text: summary}) })
		}
	}
}
