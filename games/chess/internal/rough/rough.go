// Package rough judges a chess position by rules of thumb, for the easy bot and
// for the games that puzzles come from. It must never change: a stored puzzle is
// only a seed, and another score would turn that into another position.
package rough

import (
	"ssharcade/games/chess/internal/board"
)

// Score returns how much better the side to move stands, in hundredths of a pawn.
func Score(p *board.Position) int {
	middlegame, endgame := (side(p, board.White) - side(p, board.Black)).split()
	left := 0
	for kind := board.Knight; kind < board.King; kind++ {
		left += phase[kind] * p.Kinds[kind].Count()
	}
	left = min(left, openingPhase)
	score := (middlegame*left + endgame*(openingPhase-left)) / openingPhase
	if left <= openingPhase/2 {
		if score > 0 {
			score = ending(p, board.White, score)
		} else if score < 0 {
			score = -ending(p, board.Black, -score)
		}
	}
	if p.Turn == board.Black {
		score = -score
	}
	return score + tempo
}

// side sums the terms of one colour. The sets that it hands on are turned so
// that this colour plays up the board.
func side(p *board.Position, us board.Colour) pair {
	ours, theirs := board.Turned(p.Pieces(us, board.Pawn), us), board.Turned(p.Pieces(us.Other(), board.Pawn), us)
	king, enemyKing := p.King(us).For(us), p.King(us.Other()).For(us)
	outposts := (ours << 8).Beside() &^ board.Downward(theirs>>8).Beside() & (0xFFFFFF << 24)
	return pawns(ours, theirs, board.Turned(p.Occupied(), us), king, enemyKing) +
		placed[board.King][king] + shelter(ours, king) + pieces(p, us) +
		outpost*count(outposts&board.Turned(p.Pieces(us, board.Knight), us))
}

func pawns(ours, theirs, occupied board.Set, king, enemyKing board.Square) (sum pair) {
	for rest := ours; rest != 0; rest &= rest - 1 {
		sum += placed[board.Pawn][rest.First()]
	}
	for rest := ours & (ours | ours<<8).Beside(); rest != 0; rest &= rest - 1 {
		sum += linked[rest.First().Rank()]
	}
	files := board.Downward(ours) & board.Rank1 * board.FileA
	behindOurs, beforeTheirs := board.Downward(ours>>8), board.Downward(theirs>>8)
	sum += isolated*count(ours&^files.Beside()) + doubled*count(ours&behindOurs)
	for rest := ours &^ (behindOurs | beforeTheirs | beforeTheirs.Beside()); rest != 0; rest &= rest - 1 {
		rank, next := rest.First().Rank(), rest.First()+8
		advance := pair(max(rank-2, 0))
		sum += passed[rank] + advance*end*pair(5*board.Distance(enemyKing, next)-2*board.Distance(king, next)-9)
		if occupied.Has(next) {
			sum -= advance * (4 + 11*end)
		}
	}
	return sum
}

func shelter(pawns board.Set, king board.Square) pair {
	row := king.Set() | king.Set().Beside()
	covered := board.Downward(pawns)
	return shield*count(pawns&(row|row<<8)) + shield/2*count(pawns&(row<<16)) + bareFile*count(row&^covered)
}

// pieces scores the knights, bishops, rooks and queens.
func pieces(p *board.Position, us board.Colour) (sum pair) {
	them, occupied := us.Other(), p.Occupied()
	ourPawns, prey := p.Pieces(us, board.Pawn), p.Sides[them&1]&^p.Kinds[board.Pawn]
	safe := ^(board.PawnReach(them, p.Pieces(them, board.Pawn)) | ourPawns | p.Pieces(us, board.King))
	court := board.Reach(board.King, p.King(them), 0)
	court |= court.Forward(them)
	heavy, queens := prey&(p.Kinds[board.Rook]|p.Kinds[board.Queen]), prey&p.Kinds[board.Queen]
	threatened := board.PawnReach(us, ourPawns) & prey
	attackers, attack := 0, 0
	for rest := p.Sides[us&1] &^ (ourPawns | p.Kinds[board.King]); rest != 0; rest &= rest - 1 {
		sq := rest.First()
		kind := p.Kind(sq)
		reach := board.Reach(kind, sq, occupied)
		sum += placed[kind][sq.For(us)&63] + mobility[kind]*pair((reach&safe).Count()-usualReach[kind])
		if near := reach & court; near != 0 {
			attackers++
			attack += menace[kind] * near.Count()
		}
		switch kind {
		case board.Knight, board.Bishop:
			threatened |= reach & heavy
		case board.Rook:
			threatened |= reach & queens
			if file := board.FileA << sq.File(); file&p.Kinds[board.Pawn] == 0 {
				sum += 2 * openFile
			} else if file&ourPawns == 0 {
				sum += openFile
			}
		}
	}
	if p.Pieces(us, board.Bishop).Count() > 1 {
		sum += bishopPair
	}
	if p.Pieces(us, board.Queen) == 0 {
		attack /= 2
	}
	// One piece is no attack, and each further one makes all the others count for more.
	return sum + pair(min(attack*attackers*attackers/7, 500)) + chased*count(threatened)
}

// ending corrects the lead of the stronger side where little is left: some leads
// cannot be won, and a bare king must be driven to the edge.
func ending(p *board.Position, strong board.Colour, lead int) int {
	weak := strong.Other()
	ours, theirs := officers(p, strong), officers(p, weak)
	bishops := p.Kinds[board.Bishop]
	switch pawnless := p.Pieces(strong, board.Pawn) == 0; {
	case pawnless && (ours-theirs <= 3 || ours == 6 && p.Pieces(strong, board.Knight).Count() == 2):
		return lead / 8
	case ours == 3 && theirs == 3 && bishops.Count() == 2 && (bishops&board.Dark).Count() == 1:
		return lead / 2
	case ours-theirs >= 4 && p.Pieces(weak, board.Pawn) == 0:
		king := p.King(weak)
		return lead + 12*board.Outward(king) + 14*(7-board.Distance(king, p.King(strong)))
	}
	return lead
}

// officers returns the points of c's pieces other than pawns.
func officers(p *board.Position, c board.Colour) (points int) {
	for kind := board.Knight; kind < board.King; kind++ {
		points += kind.Points() * p.Pieces(c, kind).Count()
	}
	return points
}

func count(s board.Set) pair { return pair(s.Count()) }
