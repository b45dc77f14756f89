package sketch

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"ssharcade/games/game"
)

// MaxLine is the most characters in a guess or a remark.
const MaxLine = 100

const (
	// speech is the move that chat becomes.
	speech = "say"
	// maxTyped bounds a player's lines in a turn, so that nobody tries every word.
	maxTyped  = 60
	linesKept = 40

	// A right guess earns leastPoints at the last moment, and up to timePoints more.
	leastPoints, timePoints = 100, 200
	// drawerPoints is about what a drawer earns if everyone gets it.
	drawerPoints = 250
)

// speak takes what a player typed. From someone who is guessing, chat is a guess too.
func (m *match) speak(p *player, said string, e game.Event) error {
	said = strings.TrimSpace(said)
	guessing := m.step == Draw && !m.knows(p)
	switch {
	case said == "":
		return errors.New("type a guess")
	case utf8.RuneCountInString(said) > MaxLine:
		return fmt.Errorf("that is too long: the limit is %d characters", MaxLine)
	case p.typed == maxTyped:
		return fmt.Errorf("you have typed %d lines, which is all that one turn takes", maxTyped)
	case e.Hush != "" && !guessing:
		return errors.New(e.Hush)
	}
	p.typed, p.silent = p.typed+1, false
	switch {
	case guessing:
		m.guess(p, said, e.Hush != "" || e.Muted)
	case m.hasSecret() && m.knows(p):
		m.heard = true
		m.tell(Line{Kind: Aside, Name: p.Name, Text: said}, m.knows)
	default:
		m.heard = true
		m.tell(Line{Kind: Said, Name: p.Name, Text: said}, everyone)
	}
	return nil
}

// guess judges even what others may not hear, so that the limits on chat cost nobody points.
func (m *match) guess(p *player, said string, hushed bool) {
	author := func(q *player) bool { return q == p }
	switch verdict := m.word.judge(said); {
	case verdict == right:
		m.score(p)
		m.tell(Line{Kind: GotIt, Name: p.Name}, everyone)
		m.review()
		m.publish()
	case verdict == within:
		m.tell(Line{Kind: Close, Name: p.Name}, author)
	case verdict == near:
		m.tell(Line{Kind: Close, Name: p.Name, Text: said}, author)
	case hushed:
		m.tell(Line{Kind: Unheard, Name: p.Name, Text: said}, author)
	default:
		m.heard = true
		m.tell(Line{Kind: Said, Name: p.Name, Text: said}, everyone)
	}
}

// score rewards a right guess, always with less than the one before it.
func (m *match) score(p *player) {
	points := leastPoints + int(timePoints*(m.began+DrawTime-m.now)/DrawTime)
	if m.solvers > 0 {
		points = min(points, m.lastPoints-1)
	}
	m.solvers, m.lastPoints = m.solvers+1, points
	p.GotIt, p.Gain, p.Score = true, points, p.Score+points

	share := drawerPoints / (len(m.players) - 1)
	m.drawer.Gain += share
	m.drawer.Score += share
}

func everyone(*player) bool { return true }

// tell gives a line to those who may hear it. The watchers are asked about as nil.
func (m *match) tell(l Line, hears func(*player) bool) {
	m.seq++
	l.Seq = m.seq
	add := func(v *viewer) {
		// Appending leaves alone the part of the array that earlier views have.
		v.lines, v.view = append(v.lines[max(0, len(v.lines)+1-linesKept):], l), nil
	}
	for _, p := range m.players {
		if hears(p) {
			add(&p.viewer)
		}
	}
	if hears(nil) {
		add(&m.watchers)
	}
}

func (m *match) clearLines() {
	m.watchers = viewer{lines: []Line{}}
	for _, p := range m.players {
		p.viewer = m.watchers
	}
}
