// Package mate proves short mates, and finds puzzles that have one. Unlike the
// bots' search, it passes over no move.
package mate

import "ssharcade/games/chess/internal/board"

// candidates lists the moves, of which some may leave the king in check.
func candidates(p *board.Position, buffer *[board.MaxMoves]board.Move) []board.Move {
	return p.AppendQuiet(p.AppendNoisy(buffer[:0]))
}

// A prover searches for mates. The zero prover finds every one.
type prover struct {
	// checksOnly finds only those in which each of the attacker's moves is a check.
	checksOnly bool
}

// wins reports whether the side to move can force mate with at most n moves.
func (pr prover) wins(p *board.Position, n int) bool {
	if n == 0 {
		return false
	}
	var buffer [board.MaxMoves]board.Move
	for _, m := range candidates(p, &buffer) {
		if after := *p; after.Play(m) && pr.loses(&after, n-1) {
			return true
		}
	}
	return false
}

// loses reports whether the side to move is mated, or cannot keep the other from
// mating with n more moves.
func (pr prover) loses(p *board.Position, n int) bool {
	lost := p.InCheck()
	if !lost && (n == 0 || pr.checksOnly) {
		return false
	}
	var buffer [board.MaxMoves]board.Move
	for _, m := range candidates(p, &buffer) {
		if after := *p; after.Play(m) {
			if lost = pr.wins(&after, n); !lost {
				return false
			}
		}
	}
	return lost // With no move and no check, it is stalemate.
}

// Keys returns each move that forces mate within n moves, itself included.
func Keys(p *board.Position, n int) (keys []board.Move) {
	for _, m := range p.Legal() {
		if after := p.After(m); (prover{}).loses(&after, n-1) {
			keys = append(keys, m)
		}
	}
	return keys
}

// Defence returns the move that holds out longest against an attacker who has n
// moves left, and of those the one that wins most. There must be a legal move.
func Defence(p *board.Position, n int) (best board.Move) {
	const perMove = 100 // More than any exchange is worth.
	most := 0
	for _, m := range p.Legal() {
		after, survives := p.After(m), 0
		if (prover{}).loses(&after, 0) {
			return m
		}
		for survives < n && !(prover{}).wins(&after, survives+1) {
			survives++
		}
		if merit := survives*perMove + p.Exchange(m); best == 0 || merit > most {
			best, most = m, merit
		}
	}
	return best
}
