package room

import (
	"slices"
	"sync"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
)

// A Wish is what decides a player's side: what they asked for, and how many more
// times they have lately moved first than second.
type Wish struct {
	side option.Side
	lead int
}

// WishOf returns the wish of a player who chose options. It waits for the disk.
func WishOf(d *disk.Disk, def *game.Def, account int64, chosen game.Options) Wish {
	wish := Wish{side: option.SideOf(def, chosen)}
	if account != 0 {
		wish.lead, _ = d.FirstMoves(account, def.ID) // If it cannot be read, the player counts as level.
	}
	return wish
}

// Sides decides who moves first. It is safe for concurrent use.
type Sides struct {
	mu      sync.Mutex
	lastTie map[*game.Def]bool // Whether the last tie went to the earlier player.
}

// LaterFirst reports whether the later of two players to arrive moves first.
// Choices come before balance, and ties go to the earlier and the later in turn.
func (s *Sides) LaterFirst(def *game.Def, earlier, later Wish) bool {
	switch {
	case earlier.side == option.FirstSide, earlier.side == option.SecondSide:
		return earlier.side == option.SecondSide
	case later.side == option.FirstSide, later.side == option.SecondSide:
		return later.side == option.FirstSide
	case earlier.side == option.RandomSide, later.side == option.RandomSide:
		return match.NewSeed()%2 == 1
	case earlier.lead != later.lead:
		return later.lead < earlier.lead
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lastTie == nil {
		s.lastTie = map[*game.Def]bool{}
	}
	s.lastTie[def] = !s.lastTie[def]
	return !s.lastTie[def]
}

// takeSides orders two players for their first match, so that the first moves first.
func (s *state) takeSides() {
	if !option.HasSides(s.Plan) || len(s.players) != 2 {
		return
	}
	s.putOwnerFirst()
	owner, other := s.owner.wish, s.players[1].wish
	owner.side = option.SideOf(s.Game, s.Options)
	if s.policy.ownerFirst && owner.side == option.AnySide && other.side == option.AnySide {
		return
	}
	if s.env.Sides.LaterFirst(s.Game, owner, other) {
		slices.Reverse(s.players)
	}
}
