package arcade

import (
	"cmp"
	"time"

	"ssharcade/arcade/internal/contest/tournament"
)

// TimeZone returns the zone in which the arcade's days end and its times are typed.
func (a *Arcade) TimeZone() *time.Location { return cmp.Or(a.cfg.TimeZone, time.UTC) }

// Tournaments returns the tournaments as the player sees them.
func (s *Session) Tournaments() tournament.Visit { return s.a.tournaments.For(s.w) }
