// Package trophy reads the feed of results, and awards the trophies that games declare.
package trophy

import (
	"errors"
	"slices"

	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/games/game"
)

// A judge decides what each result has earned.
type judge struct {
	store *store.Store
	lobby *lobby.Lobby
	def   *game.Def
	won   []game.Feat // By the result in hand, in def.
}

// Reader returns the reader of results that awards trophies, and tells the lobby of them.
func Reader(st *store.Store, l *lobby.Lobby) disk.Reader {
	j := &judge{store: st, lobby: l}
	return disk.Reader{Name: "trophies", Read: j.read, Stored: func(m store.Match) {
		if m.Private {
			return
		}
		for _, f := range j.won {
			l.Report(f.Player.ID, j.def.Title+": "+f.Player.Name+" "+f.Deed+".")
		}
	}}
}

func (j *judge) read(m store.Match) (effects []store.Effect, err error) {
	if j.def, _ = j.lobby.Game(m.Game); j.def == nil { // It is no longer on offer.
		return nil, nil
	}
	j.won = nil
	for _, p := range m.Players {
		won, err := j.newTrophies(m, p)
		if err != nil {
			return nil, err
		}
		for _, t := range won {
			f := game.Feat{Player: game.Player{ID: store.PlayerID(p.Account), Name: p.Name}, ID: t.ID, Deed: t.Deed}
			j.won = append(j.won, f)
			effects = append(effects, j.store.Awarding(j.def, f),
				j.store.Posting(store.Item{To: p.Account, Kind: store.ItemNews, Text: "A trophy at " + j.def.Title + ": you " + t.Deed + "."}))
		}
	}
	return effects, nil
}

// newTrophies returns those that a match earned a person who did not have them.
func (j *judge) newTrophies(m store.Match, p store.MatchPlayer) ([]game.Trophy, error) {
	if p.Account == 0 || p.Program || option.IsPractice(m.Options) {
		return nil, nil
	}
	// Another person could give away a secret, or crash into a bot.
	alone := !slices.ContainsFunc(m.Players, func(other store.MatchPlayer) bool { return other != p && !other.Bot })
	showing := game.Showing{Options: m.Options, Score: p.Score, Alone: alone}
	var err error
	if alone {
		if showing.Beaten, err = j.beaten(m, p); err != nil {
			return nil, err
		}
	}
	if showing.Streak, err = daily.StreakAfter(j.store, m); err != nil {
		return nil, err
	}
	earned := slices.DeleteFunc(slices.Clone(j.def.Trophies), func(t game.Trophy) bool { return t.Earned == nil || !t.Earned(showing) })
	if len(earned) == 0 {
		return nil, nil
	}
	had, err := j.store.Feats(p.Account)
	return slices.DeleteFunc(earned, func(t game.Trophy) bool {
		return slices.ContainsFunc(had, func(f store.Feat) bool { return f.Game == m.Game && f.ID == t.ID })
	}), err
}

// beaten returns the levels of the bots in a match that p really won.
func (j *judge) beaten(m store.Match, p store.MatchPlayer) (levels []game.Level, err error) {
	for _, other := range m.Players {
		if p.Rank != 1 || other != p && other.Rank == 1 {
			return nil, nil
		}
		if other.Bot {
			levels = append(levels, other.Level)
		}
	}
	if len(levels) == 0 {
		return nil, nil
	}
	_, replay, err := j.store.SeenBy(store.Viewer{Account: p.Account}).Replay(m.ID)
	if errors.Is(err, store.ErrReplayExpired) {
		return nil, nil
	}
	if err != nil || !j.wonByPlay(replay) {
		return nil, err
	}
	return levels, nil
}

// wonByPlay reports whether a match was won without help, and against bots at full
// strength: one that is hurried or runs out of time has lost to its clock or the server's load.
func (j *judge) wonByPlay(r game.Replay) (fair bool) {
	if slices.ContainsFunc(r.Events, func(e game.Event) bool { return e.Hurried }) {
		return false
	}
	n := len(r.Events)
	if n == 0 || r.Events[n-1].Kind == game.Timer && !option.Plan(j.def, r.Setup.Options).RealTime {
		return false
	}
	err := think.Guard(func() error {
		state, err := r.Play(j.def, n)
		fair = err == nil && !state.Status().Assisted
		return err
	})
	return err == nil && fair
}
