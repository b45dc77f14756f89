package sketch

import (
	"slices"
	"time"
	"unicode"

	"ssharcade/games/game"
	"ssharcade/games/sketch/internal/picture"
)

// Letters are shown at these intervals, up to maxHints and a third of the word.
const (
	firstHint, hintEvery = 25 * time.Second, 15 * time.Second
	maxHints             = 3
)

// A turn is one player's drawing, from the choice of a word to its reveal.
type turn struct {
	step   Step
	drawer *player
	word   word
	pad    pad
	ending string

	began, deadline time.Duration
	idleAt          time.Duration // When a drawer who has made no mark loses the turn.
	// hidden indexes the letters of the word that are not shown, the next to be shown first.
	hidden       []int
	hints, shown int

	solvers, lastPoints int
	hung                bool // Whether the picture is the last of the gallery.
}

func (t *turn) hasSecret() bool { return t.step == Choose || t.step == Draw }

// knows reports whether p, who is nil for a watcher, has seen the word.
func (t *turn) knows(p *player) bool { return p != nil && (p == t.drawer || p.GotIt) }

func (t *turn) hint() string {
	letters := []rune(t.word.String())
	for _, i := range t.hidden[t.shown:] {
		letters[i] = '_'
	}
	return string(letters)
}

// offer returns the words among which the drawer chooses.
func (m *match) offer() []string { return m.dealt[(m.round-1)*choices:][:choices] }

func (m *match) nextTurn() {
	var next *player
	for _, p := range m.order {
		if !p.Absent && !p.muted && (next == nil || p.drawn < next.drawn || p.drawn == next.drawn && next.silent && !p.silent) {
			next = p
		}
	}
	if next == nil || m.round == m.rounds {
		m.finish()
		return
	}
	for _, p := range m.players {
		p.GotIt, p.Gain, p.typed = false, 0, 0
	}
	next.drawn++
	m.round++
	m.edition++
	m.turn = turn{
		step: Choose, drawer: next, pad: pad{picture: picture.Blank},
		began: m.now, deadline: m.now + chooseTime, idleAt: m.now + idleTime,
	}
}

// begin starts the drawing of one of the words on offer.
func (m *match) begin(choice int) {
	m.step, m.word, m.began, m.deadline = Draw, word(m.offer()[choice]), m.now, m.now+DrawTime
	for i, r := range []rune(m.word.String()) {
		if unicode.In(r, unicode.L, unicode.N, unicode.M) {
			m.hidden = append(m.hidden, i)
		}
	}
	m.rng.Shuffle(len(m.hidden), func(i, j int) { m.hidden[i], m.hidden[j] = m.hidden[j], m.hidden[i] })
	m.hints = min(len(m.hidden)/3, maxHints)
	m.clearLines() // One of them may happen to have the word.
}

// hintAt is when the next letter is due. A short word's few letters come late.
func (t *turn) hintAt() time.Duration {
	return t.began + firstHint + hintEvery*time.Duration(t.shown) + hintEvery/2*time.Duration(maxHints-t.hints)
}

func (t *turn) wakeAt() time.Duration {
	switch {
	case t.step == Over:
		return 0
	case t.step == Draw && !t.pad.marked:
		return min(t.idleAt, t.deadline)
	case t.step == Draw && t.shown < t.hints:
		return min(t.hintAt(), t.deadline)
	}
	return t.deadline
}

func (m *match) wake() {
	switch {
	case m.step == Choose:
		m.begin(0)
	case m.step == Reveal:
		m.nextTurn()
	case !m.pad.marked:
		m.endTurn(m.drawer.Name + " drew nothing")
	case m.now < m.deadline:
		m.shown++
	default:
		m.endTurn("Time is up")
	}
}

// endTurn reveals the word, unless it has been, and adds its picture to the gallery.
func (m *match) endTurn(why string) {
	if !m.hasSecret() {
		return
	}
	m.step, m.ending, m.deadline = Reveal, why, m.now+revealTime
	if m.hung = m.pad.picture != picture.Blank; m.hung {
		m.gallery = append(m.gallery, Drawing{m.word.String(), m.drawer.Name, m.pad.picture})
	}
	for _, p := range m.players {
		if m.solvers > 0 && p != m.drawer {
			p.silent = p.typed == 0
		}
	}
}

// wipe ends the turn, and leaves nothing of its picture.
func (m *match) wipe(why string) {
	m.endTurn(why)
	if m.hung {
		m.gallery = m.gallery[:len(m.gallery)-1]
	}
	m.ending, m.hung, m.pad = why, false, pad{picture: picture.Blank}
	m.wiped = append(m.wiped, wiped{m.drawer.Seat, m.began, m.now})
	m.edition++
}

// A wiped is the time in which a drawer made the marks of a picture that was wiped.
type wiped struct {
	drawer   game.Seat
	from, to time.Duration
}

// Redact implements [game.Skipper]: the marks of a wiped picture become ones that
// cannot be seen.
func (m *match) Redact(record []game.Event) {
	for i, e := range record {
		during := func(w wiped) bool { return e.Seat == w.drawer && w.from <= e.At && e.At <= w.to }
		if e.Kind == game.Act && slices.ContainsFunc(m.wiped, during) && isMark(e.Text) {
			record[i].Text = blankMark
		}
	}
}
