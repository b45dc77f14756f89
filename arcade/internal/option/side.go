package option

import (
	"maps"
	"slices"

	"ssharcade/games/game"
)

// A Side is what a player asks for in a game for two who take turns.
type Side uint8

// The sides.
const (
	AnySide Side = iota
	FirstSide
	SecondSide
	RandomSide
)

// Clashes reports whether two players cannot both have the side they ask for.
func (s Side) Clashes(other Side) bool { return s == other && (s == FirstSide || s == SecondSide) }

// IsSide reports whether o is the option by which players choose sides.
func IsSide(o game.Option) bool { return o.Sides[0] != "" }

// SideOf returns the side that options ask for.
func SideOf(def *game.Def, options game.Options) Side {
	i := slices.IndexFunc(def.Options, IsSide)
	if i < 0 {
		return AnySide
	}
	switch o := def.Options[i]; Value(options, o) {
	case o.Sides[0]:
		return FirstSide
	case o.Sides[1]:
		return SecondSide
	case o.Default:
		return AnySide
	}
	return RandomSide
}

// WithoutSide returns options with no wish for a side, as for a match whose
// players have been seated by their sides already.
func WithoutSide(def *game.Def, options game.Options) game.Options {
	if i := slices.IndexFunc(def.Options, IsSide); i >= 0 {
		if o := def.Options[i]; options[o.Name] != "" {
			options = maps.Clone(options)
			options[o.Name] = o.Default
		}
	}
	return options
}

// HasSides reports whether a plan is for two, of whom one moves first.
func HasSides(p game.Plan) bool { return p.MaxSeats == 2 && !p.RealTime && !p.DropIn && !p.Queue }
