package eval

import "ssharcade/games/chess/internal/board"

// courtOf returns the nine squares around a king, moved inward from any edge.
func courtOf(king board.Square) board.Set {
	centre := board.At(min(max(king.File(), 1), 6), min(max(king.Rank(), 1), 6))
	return board.Reach(board.King, centre, 0) | centre.Set()
}

// king scores our king's place, and their attack on it.
func (w *Weights) king(p *board.Position, us, them *side) {
	us.score.add(&w.Placed[board.King][(us.king^us.mirror)&63], 1)
	us.score.add(&w.Outward[board.King], board.Outward(us.king))
	w.shelter(us, them)
	w.pins(p, us, them)

	a, attack := &w.Attack, &them.attack
	court := courtOf(us.king)
	// A weak square has no guard but the king or the queen.
	weak := them.all &^ us.twice & (^us.all | us.reach[board.King] | us.reach[board.Queen])
	attack.add(&a.Base, 1)
	attack.add(&a.ToMove, us.waits)
	attack.add(&a.NoQueen, one(p.Pieces(them.colour, board.Queen) == 0))
	attack.add(&a.Weak, (court & weak).Count())
	attack.add(&a.Flight, min((us.reach[board.King]&^us.men&^them.all).Count(), 3))
	camp := court | court.Forward(us.colour)
	camp |= camp.Beside()
	attack.add(&a.Pressure, (camp&them.all).Count()+(camp&them.twice).Count())
	attack.add(&a.Guarded, (camp & (us.reach[board.Knight] | us.reach[board.Bishop])).Count())

	safe := ^us.all | weak&them.twice
	diagonal, straight := board.Reach(board.Bishop, us.king, p.Occupied()), board.Reach(board.Rook, us.king, p.Occupied())
	for i, from := range [...]board.Set{board.Reach(board.Knight, us.king, 0), diagonal, straight, diagonal | straight} {
		kind := board.Knight + board.Kind(i)
		if checks := from & them.reach[kind] &^ them.men; checks&safe != 0 {
			attack.add(&a.SafeCheck[kind], min((checks&safe).Count(), 2))
		} else if checks != 0 {
			attack.add(&a.RiskyCheck[kind], 1)
		}
	}
}

// shelter scores the pawns before our king, on its file and the two nearest.
func (w *Weights) shelter(us, them *side) {
	king := us.king.For(us.colour)
	ahead := ^board.Set(0) << (king & 56)
	ours, theirs := board.Turned(us.pawns, us.colour)&ahead, board.Turned(them.pawns, us.colour)&ahead
	middle := min(max(king.File(), 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		// With no pawn the rank is 0.
		own, enemy := (ours & (board.FileA << file)).First().Rank(), (theirs & (board.FileA << file)).First().Rank()
		us.score.add(&w.Shelter[one(file == king.File())][own], 1)
		us.score.add(&w.Storm[one(own > 0 && enemy == own+1)][enemy], 1)
		them.attack.add(&w.Attack.BareFile, one(own == 0))
	}
}

// pins scores our men that alone stand between our king and an enemy piece.
func (w *Weights) pins(p *board.Position, us, them *side) {
	for line := board.Bishop; line <= board.Rook; line++ {
		pinners := board.Reach(line, us.king, them.men) & them.men & (p.Kinds[line] | p.Kinds[board.Queen])
		for ; pinners != 0; pinners &= pinners - 1 {
			if pinned := board.Reach(line, us.king, p.Occupied()) & board.Reach(line, pinners.First(), p.Occupied()) & us.men; pinned != 0 {
				us.score.add(&w.Pinned[p.Kind(pinned.First())], 1)
			}
		}
	}
}
