package match

import (
	"cmp"
	"math"
	"slices"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// RatedFor names the entrants whose ratings their match moves.
func RatedFor(plan game.Plan, entrants []Entrant) (names []string) {
	if !plan.Rated {
		return nil
	}
	for _, e := range entrants {
		if e.Account != 0 && slices.ContainsFunc(entrants, func(other Entrant) bool {
			return other.Account != 0 && other.Account != e.Account && store.Rates(e.Player, other.Player)
		}) {
			names = append(names, e.Name)
		}
	}
	return names
}

// Unrated says why a match is not rated, or returns "" if it is: among its
// people or, if it has none, among its programs.
func Unrated(plan game.Plan, entrants []Entrant) string {
	var people, programs, guests int
	for _, e := range entrants {
		switch {
		case e.Guest:
			guests++
		case e.Program:
			programs++
		case e.Bot == "":
			people++
		}
	}
	switch {
	case !plan.Rated:
		return cmp.Or(plan.Unrated, "this kind of match has no ratings")
	case people > 1, people == 0 && programs > 1:
		return ""
	case guests > 0:
		return "guests have no rating"
	case len(entrants) > 1:
		return "a bot is playing"
	}
	return "no opponent with a key yet"
}

// RatingOf reads the rating that a match under plan would move. It returns zero
// if there is none, or the disk fails.
func RatingOf(d *disk.Disk, def *game.Def, plan game.Plan, e Entrant) update.Rating {
	if !plan.Rated || e.Account == 0 {
		return update.Rating{}
	}
	r, err := d.Rating(e.Account, def.ID, store.TableOf(e.Player, store.RatingTable(plan.Rating)))
	if err != nil {
		return update.Rating{} // The room does without.
	}
	return update.Rating{Value: int(math.Round(r.Value)), Provisional: r.Provisional()}
}

// Ratings is [RatingOf] for each seat. It waits for the disk, so it is for
// whoever opens a room around the match.
func (m *Match) Ratings() map[game.Seat]update.Rating {
	ratings := map[game.Seat]update.Rating{}
	for seat, e := range m.Entrants() {
		ratings[seat] = RatingOf(m.disk, m.def, m.plan, e)
	}
	return ratings
}

// endedEarly reports whether a finished match did not get far enough to be
// rated: see [game.Status.Early].
func (m *Match) endedEarly() bool {
	if m.status.Early || m.plan.RealTime {
		return m.status.Early
	}
	events, moved := m.record.Replay.Events, map[game.Seat]bool{}
	for i, e := range events {
		resigned := e.Kind == game.Act && i == len(events)-1 && m.status.Ranks[e.Seat] != 1
		if e.Kind == game.Act && !resigned {
			moved[e.Seat] = true
		}
	}
	return len(moved) < 2
}
