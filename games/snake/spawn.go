package snake

import "slices"

const (
	startLength = 3
	// A new snake has at least wallRoom cells between its head and the border
	// ahead, and runway cells ahead that no other snake is in or about to enter.
	wallRoom = 8
	runway   = 4
	// spacing is how many cells a new snake and its runway keep from the
	// others, if the board is empty enough.
	spacing = 5
	// spawnTries is how many places are tried before settling for less spacing.
	spawnTries = 100
)

// spawn puts p's snake in a random place, where it waits for its countdown. On a
// board with no room it leaves p as it is, to be tried again.
func (m *match) spawn(p *player) {
	find := m.placeInBox
	if m.wild {
		find = m.clearPlace
	} else if m.large {
		find = m.placeInCrowd
	}
	head, heading, ok := find()
	if !ok {
		return
	}
	switch {
	case p.beginner:
		p.startAt = m.now + patience
	case p.Death != nil:
		p.startAt = m.now + respawnCountdown
	default:
		p.startAt = m.now + countdown
	}
	if p.Death != nil && m.limit == 0 { // Against the clock, a crash costs only time.
		p.Score = 0
	}
	body := make([]Point, startLength)
	for i := range body {
		body[i] = head.move(heading, -i)
	}
	m.place(p, body, heading)
}

// place brings a snake to life with the given body.
func (m *match) place(p *player, body []Point, heading Direction) {
	for _, at := range body {
		m.cover(at, p)
	}
	p.Alive, p.Death, p.news = true, nil, true
	p.Body, p.Heading, p.Focus, p.NameAt = body, heading, body[0], body[0]
	p.head, p.queued, p.Gulp, p.boosted = 0, 0, 0, 0
}

// placeInBox returns a random place as far from other snakes as the box allows.
func (m *match) placeInBox() (head Point, heading Direction, ok bool) {
	// crowded[n] is every cell within n steps of a snake or its runway.
	var crowded [spacing + 1]region
	for _, q := range m.players {
		crowded[0].add(q.Body...)
		for n := 1; q.Alive && n <= runway; n++ {
			crowded[0].add(q.Body[0].move(q.Heading, n))
		}
	}
	board := field(0)
	for n := 1; n <= spacing; n++ {
		crowded[n] = crowded[n-1]
		crowded[n].spread(&board)
	}

	for gap := spacing; gap > 0; gap-- {
		crowded[gap].add(m.food...)
		for range spawnTries {
			head, heading = m.randomPoint(), Direction(m.rng.IntN(4))
			if fits(head, heading, &crowded[gap]) {
				return head, heading, true
			}
		}
	}
	return head, heading, false
}

// fits reports whether a new snake and its runway are clear of the border and
// of the cells to avoid.
func fits(head Point, heading Direction, avoid *region) bool {
	for n := 1 - startLength; n <= runway; n++ {
		if p := head.move(heading, n); !p.inBox(1) || avoid.has(p) {
			return false
		}
	}
	return head.move(heading, wallRoom).inBox(0)
}

func (m *match) stockFood() {
	switch {
	case m.trails:
	case m.sprint != nil:
		m.serveFood()
	case m.large:
		m.scatterFood()
	default:
		m.fillBox()
	}
}

// foodWanted returns how many pieces of food the board should have.
func (m *match) foodWanted() int {
	switch n := len(m.players); {
	case m.wild:
		return m.bounds.Dx() * m.bounds.Dy() / cellsPerFood
	case m.feast:
		return n
	case m.large:
		return n / 2
	default:
		return min((n+4)/3, 3) // One for a lone snake, three from five up.
	}
}

// fillBox tops up the food, as far as there are free cells for it.
func (m *match) fillBox() {
	want := m.foodWanted()
	if len(m.food) >= want {
		return
	}
	free := field(m.inset)
	free.remove(m.food...)
	for _, p := range m.players {
		free.remove(p.Body...)
	}
	for n := free.size(); n > 0 && len(m.food) < want; n-- {
		f := free.nth(m.rng.IntN(n))
		free.remove(f)
		m.addFood(f)
	}
}

func (m *match) addFood(at Point) {
	m.set(at, Food)
	if m.foodCells++; !m.wild {
		m.food = append(slices.Clip(m.food), at)
	}
}

func (m *match) removeFood(at Point) {
	m.set(at, Nothing)
	m.foodCells--
	m.food = slices.DeleteFunc(slices.Clone(m.food), func(f Point) bool { return f == at })
}
