package eval

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"ssharcade/games/chess/internal/board"
)

// A Weight is a term's worth in the middlegame and in the endgame, in hundredths
// of a pawn. They share one integer, so that one addition sums both.
type Weight int32

// NewWeight joins the two halves of a weight.
func NewWeight(middlegame, endgame int) Weight { return Weight(middlegame + endgame<<16) }

// Split returns the two halves.
func (w Weight) Split() (middlegame, endgame int) { return int(int16(w)), int((w + 1<<15) >> 16) }

// MarshalText writes the halves as in "12/-4".
func (w Weight) MarshalText() ([]byte, error) {
	middlegame, endgame := w.Split()
	return fmt.Appendf(nil, "%d/%d", middlegame, endgame), nil
}

// UnmarshalText reads what MarshalText writes.
func (w *Weight) UnmarshalText(text []byte) error {
	var middlegame, endgame int
	_, err := fmt.Sscanf(string(text), "%d/%d", &middlegame, &endgame)
	*w = NewWeight(middlegame, endgame)
	return err
}

const kinds = board.King + 1

// Weights holds the worth of every term. Ranks count from a side's own first.
type Weights struct {
	Tempo, BishopPair Weight
	// Material is by kind, and WithPawns is added for each pawn of the same side.
	Material, WithPawns [kinds]Weight
	// Placed is by kind and square, mirrored so that the side's king is on the right.
	Placed [kinds][64]Weight
	// Near is by kind, and by the files plus ranks to the enemy king.
	Near [kinds][16]Weight
	// Outward is by kind, for each step from the centre.
	Outward [kinds]Weight
	// Mobility is by kind and the number of safe squares reached, and Reach is for each.
	Mobility [kinds][28]Weight
	Reach    [kinds]Weight
	// Outpost, Pinned and the files with no pawn, or none of its own, are by kind.
	Outpost, Pinned, OpenFile, HalfOpenFile [kinds]Weight
	// BadBishop is for each pawn on a bishop's shade, free and then blocked.
	BadBishop [2]Weight
	// Space is for each square of the enemy's half that only this side attacks, and
	// Restricted for each square that it contests with an enemy piece.
	Space, Restricted Weight

	// Isolated and Backward pawns are by whether their file is half open.
	Isolated, Backward [2]Weight
	Doubled            Weight
	// These are by a pawn's rank.
	Abreast, Supported, Passed, PassedBlocked, PassedFree, PassedEscorted, PassedLinked [8]Weight
	// These are by a passed pawn's rank, for each step that a king is away from it.
	OwnKingAway, EnemyKingAway [8]Weight
	// Unstoppable is for a passed pawn that outruns the king, with no pieces on the board.
	Unstoppable Weight

	// Threat is by whose turn it is (0 for the attacker's), whether the victim is
	// guarded, the attacker's kind and the victim's.
	Threat [2][2][kinds][kinds]Weight
	// PushThreat is for a piece that a pawn can safely advance to attack, by whose turn it is.
	PushThreat [2]Weight

	// Shelter and Storm are for the nearest pawn, own and enemy, on each file by the
	// king: by whether it is the king's own file, or the pawn is blocked, and by its rank.
	Shelter, Storm [2][8]Weight
	// Attack's sum is squared in the middlegame, since threats to a king multiply.
	Attack struct {
		Base, NoQueen, Weak, BareFile, Pressure, Guarded, Flight, ToMove Weight
		// These are by the attacker's kind.
		Attacker, Square, SafeCheck, RiskyCheck [kinds]Weight
	}
}

// fitted is written by the fit command of games/chess/bench.
//
//go:embed weights.json
var fitted []byte

var weights = Fitted()

// Fitted returns a copy of the weights that [Score] uses.
func Fitted() (w Weights) {
	if err := json.Unmarshal(fitted, &w); err != nil {
		panic("weights.json: " + err.Error())
	}
	return w
}
