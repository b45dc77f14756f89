package board

// A slider's attacks along a line depend on the six inner squares of that line.
// One multiplication gathers those into the top six bits, which index a table.
const (
	gatherAcross = FileA << 1
	gatherUp     = 1<<50 | 1<<43 | 1<<36 | 1<<29 | 1<<22 | 1<<15
)

var (
	knightReach, kingReach [64]Set
	rising, falling        [64]Set // The two diagonals through each square.
	// acrossReach holds, for a file and the blockers on a rank or diagonal, the
	// files reached. upReach is the same for a rank and blockers on the a-file.
	acrossReach, upReach [8][64]Set
)

func init() {
	for from := range Square(64) {
		for to := range Square(64) {
			dx, dy := to.File()-from.File(), to.Rank()-from.Rank()
			switch dx*dx + dy*dy {
			case 1, 2:
				kingReach[from] |= to.Set()
			case 5:
				knightReach[from] |= to.Set()
			}
			if dx == dy {
				rising[from] |= to.Set()
			}
			if dx == -dy {
				falling[from] |= to.Set()
			}
		}
	}
	for from := range 8 {
		for inner := range 64 {
			for _, step := range [...]int{-1, 1} {
				for to := from + step; 0 <= to && to < 8; to += step {
					acrossReach[from][inner] |= FileA << to
					upReach[from][inner] |= At(0, to).Set()
					if inner<<1>>to&1 != 0 {
						break
					}
				}
			}
		}
	}
}

func along(line Set, from Square, occupied Set) Set {
	return line & acrossReach[from&7][occupied&line*gatherAcross>>58]
}

func bishopReach(from Square, occupied Set) Set {
	return along(rising[from&63], from, occupied) | along(falling[from&63], from, occupied)
}

func rookReach(from Square, occupied Set) Set {
	file := from & 7
	return along(Rank1<<(from&56), from, occupied) | upReach[from>>3&7][occupied>>file&FileA*gatherUp>>58]<<file
}

// Reach returns the squares that a piece other than a pawn attacks.
func Reach(k Kind, from Square, occupied Set) Set {
	switch k {
	case Knight:
		return knightReach[from&63]
	case Bishop:
		return bishopReach(from, occupied)
	case Rook:
		return rookReach(from, occupied)
	case Queen:
		return bishopReach(from, occupied) | rookReach(from, occupied)
	}
	return kingReach[from&63]
}

// PawnReach returns the squares that pawns of colour c attack.
func PawnReach(c Colour, pawns Set) Set { return pawns.Forward(c).Beside() }

// Attackers returns the pieces of both colours that would attack sq if only
// those on the occupied squares were left.
func (p *Position) Attackers(sq Square, occupied Set) Set {
	return occupied & (PawnReach(White, sq.Set())&p.Pieces(Black, Pawn) |
		PawnReach(Black, sq.Set())&p.Pieces(White, Pawn) |
		knightReach[sq&63]&p.Kinds[Knight] |
		kingReach[sq&63]&p.Kinds[King] |
		bishopReach(sq, occupied)&(p.Kinds[Bishop]|p.Kinds[Queen]) |
		rookReach(sq, occupied)&(p.Kinds[Rook]|p.Kinds[Queen]))
}

// threatened reports whether c's opponent attacks sq.
func (p *Position) threatened(c Colour, sq Square) bool {
	return p.Attackers(sq, p.Occupied())&p.Sides[c.Other()&1] != 0
}

// InCheck reports whether the king of the side to move is attacked.
func (p *Position) InCheck() bool { return p.threatened(p.Turn, p.King(p.Turn)) }
