package arcade

import (
	"fmt"
	"time"
)

// keepHouse does the chores that no player's action sets off.
func (a *Arcade) keepHouse() {
	const pruneEvery = 10 * time.Minute
	every := 5 * time.Second
	if a.cfg.IdleTimeout > 0 {
		every = min(every, max(a.cfg.IdleTimeout/8, 50*time.Millisecond))
	}
	var pruned time.Time
	for {
		if time.Since(pruned) >= pruneEvery {
			pruned = time.Now()
			a.pruneReplays()
			for _, l := range []*allowance{a.newAccounts, a.linkGuesses, a.sittings, a.addressChat, a.briefChat} {
				l.sweep()
			}
		}
		if !sleep(a.ctx, every) {
			return
		}
		a.retryWrites()
		if a.cfg.IdleTimeout > 0 {
			for _, s := range a.allSessions() {
				s.checkIdle(a.cfg.IdleTimeout)
			}
		}
	}
}

func (a *Arcade) pruneReplays() {
	var olderThan time.Time
	if a.cfg.ReplayRetention > 0 {
		olderThan = time.Now().Add(-a.cfg.ReplayRetention)
	}
	n, err := a.store.PruneReplays(olderThan, a.cfg.ReplaySpace)
	if err != nil {
		a.diskFailed("prune replays", err)
	} else if n > 0 {
		a.log.Info("replays pruned", "count", n)
	}
}

// checkIdle warns, and later signs out, a player who does nothing. Watching
// counts as doing something, and so does waiting for an opponent's move.
func (s *Session) checkIdle(limit time.Duration) {
	f := s.Now().Frame
	if f.Role == RoleWatcher || f.Role == RolePlayer && f.Room.Phase == Playing && !f.Room.Plan.DropIn && !f.YourTurn {
		s.Touch()
	}
	notice := min(time.Minute, limit/2)
	switch idle := time.Since(time.Unix(0, s.active.Load())); {
	case idle < limit-notice:
		s.warned = false
	case !s.warned:
		s.warned = true
		s.tell(s.a.line(Warning, fmt.Sprintf("Still there? Type anything, or you will be signed out in %s.", spell(notice))))
	case idle >= limit:
		s.end(Farewell(fmt.Sprintf("You were signed out, having been idle for %s.", spell(limit))))
	}
}
