package daily

import "time"

// Progress is how a player stands with one game's daily challenges.
type Progress struct {
	Game string `json:"game"`
	// Played is true once today's try is over, and Streak then includes it.
	Played bool `json:"played"`
	Streak int  `json:"streak"`
	// Yesterday is zero unless the player had a place on that day's table.
	Yesterday Placing `json:"yesterday,omitzero"`
}

// A Placing is a place among so many players.
type Placing struct {
	Place int `json:"place"`
	Of    int `json:"of"`
}

// Progress returns the player's at each game that has a daily, and when today ends.
func (sess Session) Progress() (all []Progress, until time.Time, err error) {
	svc, account := sess.svc, sess.player.Who().Account
	until, day := svc.midnight(), svc.today()
	tries, err := sess.tries(day)
	if err != nil {
		return nil, until, err
	}
	for _, def := range svc.games {
		p := Progress{Game: def.ID, Played: tries[def.ID].Match != 0}
		if account != 0 {
			p.Streak, err = streakOn(svc.env.Disk.Store, account, def.ID, day)
		}
		if p.Streak > 0 {
			p.Yesterday, err = svc.placing(account, def.ID, after(day, -1))
		}
		if err != nil {
			return nil, until, err
		}
		all = append(all, p)
	}
	return all, until, nil
}

// placing returns an account's on a day, which is zero if it has no place.
func (svc *Service) placing(account int64, gameID, day string) (Placing, error) {
	standing, err := svc.env.Disk.DailyPlace(day, gameID, account)
	if standing.Place == 0 {
		return Placing{}, err
	}
	return Placing{standing.Place, standing.Players}, err
}
