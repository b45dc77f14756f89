package daily

import (
	"errors"

	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// CheckReplay refuses a try to a player whom it could help with their own.
func (sess Session) CheckReplay(m store.Match) error {
	if day, ok := dayOf(m.Tag); ok {
		return sess.checkSpoiler(store.Try{Game: m.Game, Day: day, Tag: m.Tag})
	}
	return nil
}

// IsOpen reports whether a match is a try at a challenge that can still be played.
func (svc *Service) IsOpen(m store.Match) bool {
	day, ok := dayOf(m.Tag)
	return ok && day >= svc.today()
}

// CheckWatch is CheckReplay for a room, whose try it takes to be ranked and of today.
func (sess Session) CheckWatch(roomName string) error {
	if r, err := sess.svc.lobby.Find(roomName); err == nil && r.Options[game.TaskOption] != "" && !option.IsPractice(r.Options) {
		return sess.checkSpoiler(store.Try{Game: r.Game.ID, Day: sess.svc.today()})
	}
	return nil
}

func (sess Session) checkSpoiler(wanted store.Try) error {
	tries, err := sess.tries(wanted.Day)
	if err != nil {
		return err
	}
	own, begun := tries[wanted.Game]
	if wanted.Day < sess.svc.today() { // It can help only a try that has run past midnight.
		if _, err := sess.svc.lobby.Find(own.Room); begun && own.Match == 0 && err == nil {
			return errors.New("your own try at that daily challenge is still open, so finish it first: join " + own.Room)
		}
		return nil
	}
	switch why, err := sess.whyUnranked(wanted.Game, wanted.Day, own); {
	case err != nil:
		return err
	case why != "" && wanted.Ranked():
		return errors.New("that is today's daily challenge: until tomorrow it is open only to those whose own ranked try is over")
	case own.Match == 0:
		return errors.New("that is today's daily challenge, so finish your own try first: daily " + wanted.Game)
	}
	return nil
}
