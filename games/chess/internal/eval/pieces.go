package eval

import "ssharcade/games/chess/internal/board"

// place scores a man for being there, and for where it stands.
func (w *Weights) place(kind board.Kind, sq board.Square, us, them *side) {
	files, ranks := board.Apart(sq, them.king)
	us.score.add(&w.Placed[kind][(sq^us.mirror)&63], 1)
	us.score.add(&w.Near[kind][(files+ranks)&15], 1)
}

// pieces scores the knights, bishops, rooks and queens, and notes what they attack.
func (w *Weights) pieces(p *board.Position, us, them *side) {
	var (
		occupied = p.Occupied()
		blocked  = us.pawns & occupied.Forward(them.colour)
		safe     = ^(them.reach[board.Pawn] | blocked | us.king.Set())
		court    = courtOf(them.king)
		outposts = us.reach[board.Pawn] & board.Turned(0xFFFFFF<<24&^board.Downward(board.Turned(them.pawns, us.colour)>>8).Beside(), us.colour)
		pawns    = us.pawns.Count()
	)
	for kind := board.Knight; kind < board.King; kind++ {
		// A piece supports another that moves along the same line.
		blockers := occupied &^ p.Pieces(us.colour, board.Queen)
		if kind == board.Rook {
			blockers &^= p.Pieces(us.colour, board.Rook)
		}
		for rest := p.Pieces(us.colour, kind); rest != 0; rest &= rest - 1 {
			sq := rest.First()
			reach := board.Reach(kind, sq, blockers)
			us.reaches(kind, reach)
			w.place(kind, sq, us, them)
			us.score.add(&w.Material[kind], 1)
			us.score.add(&w.WithPawns[kind], pawns-5)
			us.score.add(&w.Outward[kind], board.Outward(sq)-3)
			squares := (reach & safe).Count()
			us.score.add(&w.Mobility[kind][squares], 1)
			us.score.add(&w.Reach[kind], squares-5)
			if near := reach & court; near != 0 {
				us.attack.add(&w.Attack.Attacker[kind], 1)
				us.attack.add(&w.Attack.Square[kind], near.Count())
			}
			if outposts.Has(sq) {
				us.score.add(&w.Outpost[kind], 1)
			}
			switch file := board.FileA << sq.File(); {
			case kind == board.Bishop:
				shade := board.Dark
				if !shade.Has(sq) {
					shade = ^shade
				}
				us.score.add(&w.BadBishop[0], (us.pawns & shade).Count())
				us.score.add(&w.BadBishop[1], (blocked & shade).Count())
			case file&p.Kinds[board.Pawn] == 0:
				us.score.add(&w.OpenFile[kind], 1)
			case file&us.pawns == 0:
				us.score.add(&w.HalfOpenFile[kind], 1)
			}
		}
	}
	if p.Pieces(us.colour, board.Bishop).Count() > 1 {
		us.score.add(&w.BishopPair, 1)
	}
}

// threats scores our attacks on enemy men and squares.
func (w *Weights) threats(p *board.Position, us, them *side) {
	guarded := them.reach[board.Pawn] | them.all&^us.twice | them.twice
	prey := them.men &^ them.king.Set()
	for kind := board.Pawn; kind <= board.King; kind++ {
		for rest := us.reach[kind] & prey; rest != 0; rest &= rest - 1 {
			sq := rest.First()
			us.score.add(&w.Threat[us.waits][one(guarded.Has(sq))][kind][p.Kind(sq)], 1)
		}
	}
	empty := ^p.Occupied()
	pushes := us.pawns.Forward(us.colour) & empty
	pushes |= (pushes & board.Turned(board.Rank1<<16, us.colour)).Forward(us.colour) & empty
	pushes &= (us.all | ^them.all) &^ them.reach[board.Pawn]
	us.score.add(&w.PushThreat[us.waits], (board.PawnReach(us.colour, pushes) & them.men &^ them.pawns).Count())
	us.score.add(&w.Space, (board.Turned(us.all&^them.all, us.colour) >> 32).Count())
	us.score.add(&w.Restricted, (us.all & them.all &^ guarded).Count())
}
