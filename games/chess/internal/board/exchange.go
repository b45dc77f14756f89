package board

// Exchange returns the points that a move gains or loses if both sides go on
// capturing on its square, least piece first, for as long as it pays. Pins are
// ignored.
func (p *Position) Exchange(m Move) int {
	var gains [32]int
	to, standing := m.To(), p.Kind(m.From())
	occupied := p.Occupied() ^ m.From().Set()
	gains[0] = p.Takes(m).Points()
	n := 0
	for side := p.Turn.Other(); ; side = side.Other() {
		attackers := p.Attackers(to, occupied) &^ to.Set()
		ours := attackers & p.Sides[side&1]
		if ours == 0 {
			break
		}
		least := Pawn
		for ours&p.Kinds[least] == 0 {
			least++
		}
		if least == King && attackers != ours {
			break
		}
		n++
		gains[n] = standing.Points() - gains[n-1]
		standing = least
		occupied ^= (ours & p.Kinds[least]).First().Set()
	}
	for ; n > 0; n-- {
		gains[n-1] = min(gains[n-1], -gains[n])
	}
	return gains[0]
}
