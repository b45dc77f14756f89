package arcade

import (
	"cmp"
	"fmt"
	"time"

	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/contest/trophy"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
)

// openContests starts the parts that start matches and read their results.
func (a *Arcade) openContests(env *room.Env) (err error) {
	if a.tournaments, err = tournament.Open(env, a.lobby, a.TimeZone()); err != nil {
		return fmt.Errorf("resume tournaments: %w", err)
	}
	if a.dailies, err = daily.Open(env, a.lobby, a.cfg.Games, a.TimeZone()); err != nil {
		return fmt.Errorf("set the daily challenges: %w", err)
	}
	a.workers.Go(func() { a.disk.Follow(a.ctx, trophy.Reader(a.cfg.Store, a.lobby)) })
	return nil
}

// Dailies returns the daily challenges as the player sees them.
func (s *Session) Dailies() daily.Session { return s.a.dailies.For(s.player) }

// Feats returns the player's, trophies among them, the latest first.
func (s *Session) Feats() ([]store.Feat, error) { return s.a.disk.Feats(s.player.Who().Account) }

// TimeZone returns the zone in which the arcade's days end and its times are typed.
func (a *Arcade) TimeZone() *time.Location { return cmp.Or(a.cfg.TimeZone, time.UTC) }

// Tournaments returns the tournaments as the player sees them.
func (s *Session) Tournaments() tournament.Session { return s.a.tournaments.For(s.player) }
