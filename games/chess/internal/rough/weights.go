package rough

import "ssharcade/games/chess/internal/board"

// A pair holds a term's worth in the middlegame and in the endgame, in
// hundredths of a pawn. They share one integer, so that one addition sums both.
type pair int32

// end is one hundredth of a pawn in the endgame; 1 is the same in the middlegame.
const end pair = 1 << 16

func (p pair) split() (middlegame, endgame int) { return int(int16(p)), int((p + end/2) >> 16) }

const (
	tempo      = 12
	bishopPair = 28 + 48*end
	openFile   = 18 + 4*end // For a rook: once with no pawn of ours on its file, again with none at all.
	outpost    = 22 + 12*end
	isolated   = -9 - 12*end
	doubled    = -8 - 18*end
	// chased is for attacking a piece with a lesser one.
	chased = 38 + 28*end
	// shield is for each pawn just before the king, and half as much a rank further.
	shield = 16
	// bareFile is for each file by the king with no pawn of its own.
	bareFile = -16
)

var (
	material = [board.King + 1]pair{0, 84 + 108*end, 335 + 320*end, 350 + 335*end, 465 + 570*end, 1010 + 1040*end}
	// phase measures how far from the endgame each piece keeps a position.
	phase = [board.King + 1]int{board.Knight: 1, board.Bishop: 1, board.Rook: 2, board.Queen: 4}
	// mobility is for each safe square that a piece reaches beyond the usual number.
	mobility   = [board.King + 1]pair{board.Knight: 6 + 5*end, board.Bishop: 5 + 5*end, board.Rook: 3 + 4*end, board.Queen: 1 + 3*end}
	usualReach = [board.King + 1]int{board.Knight: 4, board.Bishop: 6, board.Rook: 6, board.Queen: 12}
	// menace is for each square by the enemy king that a piece attacks.
	menace = [board.King + 1]int{board.Knight: 7, board.Bishop: 5, board.Rook: 6, board.Queen: 7}

	// passed and linked are for pawns, by rank. A linked pawn has another beside it or guarding it.
	passed = [8]pair{0, 8 * end, 12 * end, 4 + 28*end, 20 + 52*end, 46 + 100*end, 84 + 160*end}
	linked = [8]pair{0, 2, 7 + 4*end, 9 + 5*end, 15 + 12*end, 30 + 28*end, 50 + 45*end}
)

const openingPhase = 24

// A taste says where a kind of piece likes to stand: a square is worth its
// file's number plus its rank's. Files count inward from either edge.
type taste struct {
	files [4]pair
	ranks [8]pair
}

var (
	middlegameTastes = [board.King + 1]taste{
		board.Pawn:   {[4]pair{-8, -2, 0, 4}, [8]pair{0, -2, -2, 0, 4, 12, 24}},
		board.Knight: {[4]pair{-24, -6, 4, 9}, [8]pair{-18, -8, 2, 10, 18, 20, 4, -40}},
		board.Bishop: {[4]pair{-8, 4, 1, 2}, [8]pair{-12, 4, 6, 6, 5, 6, -6, -16}},
		board.Rook:   {[4]pair{-6, -4, 2, 8}, [8]pair{0, -10, -8, -8, 0, 6, 18, 10}},
		board.Queen:  {[4]pair{-6, -2, 1, 2}, [8]pair{2, 4, 0, -3, -4, -2, -6, -4}},
		board.King:   {[4]pair{14, 32, 0, -18}, [8]pair{8, -12, -40, -60, -70, -75, -80, -80}},
	}
	endgameTastes = [board.King + 1]taste{
		board.Pawn:   {[4]pair{2, 2, -1, -3}, [8]pair{0, -2, -4, 0, 6, 16, 24}},
		board.Knight: {[4]pair{-20, -7, 4, 10}, [8]pair{-22, -9, 1, 10, 12, 5, -6, -20}},
		board.Bishop: {[4]pair{-8, -2, 2, 5}, [8]pair{-9, -4, 2, 5, 6, 4, -1, -6}},
		board.Rook:   {[4]pair{-2, 0, 1, 0}, [8]pair{-4, -6, -4, 1, 5, 6, 12, 7}},
		board.Queen:  {[4]pair{-12, -3, 5, 10}, [8]pair{-22, -14, 0, 10, 14, 12, 10, 2}},
		board.King:   {[4]pair{-26, -4, 8, 13}, [8]pair{-32, -9, 4, 14, 22, 24, 12, -16}},
	}
)

// placed holds the worth of each piece on each square, as White sees the board.
var placed = func() (placed [board.King + 1][64]pair) {
	for kind := board.Pawn; kind <= board.King; kind++ {
		early, late := middlegameTastes[kind], endgameTastes[kind]
		for sq := range board.Square(64) {
			file, rank := min(sq.File(), 7-sq.File()), sq.Rank()
			placed[kind][sq] = material[kind] + early.files[file] + early.ranks[rank] + (late.files[file]+late.ranks[rank])*end
		}
	}
	for file := 3; file <= 4; file++ { // The centre pawns should advance.
		placed[board.Pawn][board.At(file, 1)] -= 14
		placed[board.Pawn][board.At(file, 3)] += 14
		placed[board.Pawn][board.At(file, 4)] += 10
	}
	return placed
}()
