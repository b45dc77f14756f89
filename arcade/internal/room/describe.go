package room

import (
	"cmp"
	"slices"

	"ssharcade/arcade/internal/update"
)

// maxRoster is how many players a Room names, and maxListed a Listing.
const maxRoster, maxListed = 40, 8

// describe returns the room as its members are shown it.
func (s *state) describe() *update.Room {
	d := &update.Room{
		Listing: update.Listing{
			Name: s.Name, Game: s.Game.ID, Options: s.Options, Phase: s.phase(), Quick: s.Quick, OverDays: s.OverDays,
			Open:   s.joinable() == nil,
			Names:  names(s.players[:min(len(s.players), maxListed)]),
			Seated: len(s.players), Seats: s.Plan.MaxSeats, Watchers: s.audience.size(),
		},
		Plan: s.Plan, Private: s.Private, Unlisted: s.Unlisted, Contest: s.Contest, StartsAt: cmp.Or(s.countdown.at, s.resumeAt),
		Players: occupants(s.players), Asking: occupants(s.asking), Result: s.result, Chat: s.chat.lines,
	}
	d.Skippable = s.midMatch() && s.match.Skippable()
	d.RatedFor, d.Unrated = s.stakes()
	for _, m := range s.players[:len(d.Names)] {
		d.Taken = append(d.Taken, m.Options)
		if m.Program {
			d.Programs = append(d.Programs, m.Name)
		}
	}
	d.Plan.Queue, d.Plan.Vetted = s.policy.queue, s.policy.vetted
	if d.HasLine, d.Line = s.policy.line, s.line.names(); s.phase() != update.Waiting {
		d.Series, d.MidSeries = winsOf(s.lineup), s.midSeries()
	} else {
		d.Invited = s.policy.invited(s).Name
	}
	if s.result != nil && s.series.winner != nil {
		d.SeriesWinner = s.series.winner.Name
	}
	if s.owner != nil {
		d.Owner = s.owner.Name
	}
	if s.match != nil {
		d.Match, d.Clock, d.Deadline = s.match.Number, s.match.Clock(), s.match.Deadline()
	}
	d.Wait = s.awaited(d)
	return d
}

// awaited works out what the room that d describes is waiting for.
func (s *state) awaited(d *update.Room) update.Wait {
	missing := max(0, s.Plan.MinSeats-d.Seated)
	held := slices.IndexFunc(d.Players, func(o update.Occupant) bool { return !o.HeldUntil.IsZero() })
	switch {
	case d.Phase == update.Over:
		return update.Wait{Until: d.StartsAt}
	case d.Phase == update.Waiting && missing == 0 && d.StartsAt.IsZero():
		return update.Wait{For: update.ForStart, Who: d.Owner}
	case d.Phase == update.Waiting:
		return update.Wait{For: update.ForPlayers, Until: d.StartsAt, Missing: missing, Bots: missing > 0 && s.Game.Bot != nil}
	case held >= 0 && !s.Game.Lasting && !s.Plan.Single && (!s.Plan.Together || d.Clock.Stopped): // In a world or a crowd, nobody waits.
		return update.Wait{For: update.ForReturn, Who: d.Players[held].Name, Until: d.Players[held].HeldUntil}
	case s.awaitsFirstKey():
		return update.Wait{For: update.ForFirstKey, Who: d.Owner}
	case !d.StartsAt.IsZero():
		return update.Wait{For: update.ForCountdown, Until: d.StartsAt}
	case d.Clock.Stopped:
		return update.Wait{For: update.ForClock}
	}
	return update.Wait{}
}

func occupants(members []*member) []update.Occupant {
	all := make([]update.Occupant, min(len(members), maxRoster))
	for i, m := range members[:len(all)] {
		all[i] = update.Occupant{
			Name: m.Name, Guest: m.Guest, Bot: !m.isPerson(), Options: m.Options, HeldUntil: m.heldUntil, Again: m.again,
			Program: m.Program, Rating: m.rating, Away: m.away,
		}
	}
	return all
}
