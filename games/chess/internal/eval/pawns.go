package eval

import "ssharcade/games/chess/internal/board"

// pawns scores our pawns. Its sets are turned so that they move up the board.
func (w *Weights) pawns(p *board.Position, us, them *side) {
	var (
		c                        = us.colour
		ours, theirs             = board.Turned(us.pawns, c), board.Turned(them.pawns, c)
		behindOurs, beforeTheirs = board.Downward(ours >> 8), board.Downward(theirs >> 8)
		files                    = board.Downward(ours) & board.Rank1 * board.FileA
		isolated                 = ours &^ files.Beside()
		// A backward pawn is behind its neighbours, and a pawn stops its advance.
		supportable = board.Turned(board.Downward(board.Turned(ours, board.Black)), board.Black).Beside()
		backward    = ours &^ isolated &^ supportable & (theirs>>8 | (theirs >> 16).Beside())
		abreast     = ours & ours.Beside()
		supported   = ours & (ours << 8).Beside()
	)
	us.score.add(&w.Material[board.Pawn], ours.Count())
	us.score.add(&w.Doubled, (ours & behindOurs).Count())
	for halfOpen, pawns := range [...]board.Set{beforeTheirs, ^beforeTheirs} {
		us.score.add(&w.Isolated[halfOpen], (isolated & pawns).Count())
		us.score.add(&w.Backward[halfOpen], (backward & pawns).Count())
	}
	for rest := us.pawns; rest != 0; rest &= rest - 1 {
		w.place(board.Pawn, rest.First(), us, them)
	}
	for rest := abreast; rest != 0; rest &= rest - 1 {
		us.score.add(&w.Abreast[rest.First().Rank()], 1)
	}
	for rest := supported; rest != 0; rest &= rest - 1 {
		us.score.add(&w.Supported[rest.First().Rank()], 1)
	}
	for rest := ours &^ (behindOurs | beforeTheirs | beforeTheirs.Beside()); rest != 0; rest &= rest - 1 {
		sq := rest.First()
		w.passed(p, sq, us, them)
		us.score.add(&w.PassedLinked[sq.Rank()], one((abreast | supported).Has(sq)))
	}
}

// passed scores a passed pawn, given its square as its own side sees it.
func (w *Weights) passed(p *board.Position, sq board.Square, us, them *side) {
	rank, next := sq.Rank(), (sq + 8).For(us.colour)
	us.score.add(&w.Passed[rank], 1)
	us.score.add(&w.OwnKingAway[rank], min(board.Distance(us.king, next), 5)-3)
	us.score.add(&w.EnemyKingAway[rank], min(board.Distance(them.king, next), 5)-3)
	if p.Occupied().Has(next) {
		us.score.add(&w.PassedBlocked[rank], 1)
		return
	}
	us.score.add(&w.PassedFree[rank], one(!them.all.Has(next)))
	us.score.add(&w.PassedEscorted[rank], one(us.all.Has(next)))
	goal := board.At(sq.File(), 7).For(us.colour)
	if phase(p) == 0 && board.Distance(them.king, goal)-us.waits > min(7-rank, 5) {
		us.score.add(&w.Unstoppable, 1)
	}
}
