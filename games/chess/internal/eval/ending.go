package eval

import "ssharcade/games/chess/internal/board"

// share returns how much of its lead the stronger side keeps where little is left,
// out of Whole: some leads are hard to win, and some cannot be won.
func share(p *board.Position, strong board.Colour) int {
	ours, theirs := officers(p, strong), officers(p, strong.Other())
	bishops, pawns := p.Kinds[board.Bishop], p.Pieces(strong, board.Pawn).Count()
	switch {
	case pawns == 0 && (ours-theirs <= 3 || ours == 6 && p.Pieces(strong, board.Knight).Count() == 2):
		return Whole / 8
	case ours == 3 && theirs == 3 && bishops.Count() == 2 && (bishops&board.Dark).Count() == 1:
		return min(Whole/4+pawns, Whole)
	case ours-theirs <= 1 && theirs > 0:
		return min(Whole/2+2*pawns, Whole)
	}
	return Whole
}

// cornering returns a bonus for driving a king without pawns to the edge.
func cornering(p *board.Position, strong board.Colour) int {
	weak := strong.Other()
	if p.Pieces(weak, board.Pawn) != 0 || officers(p, strong)-officers(p, weak) < 4 || share(p, strong) < Whole {
		return 0
	}
	king := p.King(weak)
	return 30*board.Outward(king) + 30*(7-board.Distance(king, p.King(strong)))
}

// officers returns the points of c's pieces other than pawns.
func officers(p *board.Position, c board.Colour) (points int) {
	for kind := board.Knight; kind < board.King; kind++ {
		points += kind.Points() * p.Pieces(c, kind).Count()
	}
	return points
}
