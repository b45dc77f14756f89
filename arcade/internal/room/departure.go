package room

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// seeOff gives a player who has left a drop-in match what a result gives in any other:
// word of how they did, and their trophies.
func (s *state) seeOff(d match.Departure) {
	if d.Score > 0 {
		s.env.People.Tell(d.ID, update.News, fmt.Sprintf("Your best run in %s was %d, in %s of play.", s.Name, d.Score, text.Duration(d.Stay)))
	}
	showing := game.Showing{Options: s.Options, Score: d.Score}
	for _, t := range s.Game.Trophies {
		if d.Account != 0 && !d.Program && t.Earned != nil && t.Earned(showing) {
			s.award(d.Entrant, t)
		}
	}
}

// award stores a trophy without waiting for the disk, and tells its winner if it is new.
func (s *state) award(to match.Entrant, t game.Trophy) {
	r, disk, dir, people := s.Room, s.env.Disk, s.dir, s.env.People
	disk.WriteInBackground(func() error {
		had, err := disk.Feats(to.Account)
		if err != nil || slices.ContainsFunc(had, func(f store.Feat) bool { return f.Game == r.Game.ID && f.ID == t.ID }) {
			return err
		}
		feat := game.Feat{Player: to.Player, ID: t.ID, Deed: t.Deed}
		if err := disk.Apply("award a trophy", disk.Awarding(r.Game, feat)); err != nil {
			return err
		}
		people.LeaveWord(to.ID, "A trophy at "+r.Game.Title+": you "+t.Deed+".")
		dir.Achieved(r, feat)
		return nil
	}, nil)
}
