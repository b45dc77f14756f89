package banter

import (
	"slices"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// A Step is one of the three parts of a round.
type Step string

// The steps, in order.
const (
	Write  Step = "write"
	Vote   Step = "vote"
	Reveal Step = "reveal"
)

// hiddenText stands for an answer whose authors are muted or ignored, and does not say which.
const hiddenText = "(hidden)"

// A View is what one player, or a watcher, knows.
type View struct {
	Step   Step   `json:"step"`
	Round  int    `json:"round"`
	Rounds int    `json:"rounds"`
	Prompt string `json:"prompt"`
	// BeganMillis and EndsMillis are the match times between which the step runs.
	BeganMillis int64 `json:"began_ms"`
	EndsMillis  int64 `json:"ends_ms"`
	// Done and Awaited count those who have acted in this step and those who have yet
	// to. They are not named, since that would hint at who wrote what.
	Done    int `json:"done"`
	Awaited int `json:"awaited"`
	// Answers is empty while players write. In the vote it is the viewer's ballot, or
	// for a watcher every answer. In the reveal it is every answer, the best last.
	Answers []Answer       `json:"answers"`
	Scores  map[string]int `json:"scores"`
	// Players is indexed by seat.
	Players []Player `json:"players"`

	// Yours is the viewer's answer, and Voted the number of the one that they chose.
	Yours string `json:"yours,omitempty"`
	Voted int    `json:"voted,omitempty"`
	Muted bool   `json:"muted,omitempty"`

	// Over is set once the match has ended, and Best then has each round's winner.
	Over bool        `json:"over,omitempty"`
	Best []Highlight `json:"best,omitempty"`

	seated bool
}

// An Answer is what one or more players wrote.
type Answer struct {
	Text string `json:"text"`
	// Own marks the viewer's own answer.
	Own bool `json:"own,omitempty"`
	// Credit is nil until the reveal.
	*Credit

	// writers is for Without, and is shown to nobody.
	writers []string
}

// A Credit says who gave an answer, and how it did.
type Credit struct {
	// Author is Authors as a phrase.
	Author  string   `json:"author"`
	Authors []string `json:"authors"`
	Votes   int      `json:"votes"`
}

// A Highlight is the answer that won a round.
type Highlight struct {
	Prompt string `json:"prompt"`
	Answer
}

// A Player is one row of the scores.
type Player struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
	// Gain is the part of Score that was won in the round being revealed.
	Gain int  `json:"gain,omitempty"`
	Away bool `json:"away,omitempty"`
	Left bool `json:"left,omitempty"`
}

// Began returns the match time at which the step began.
func (v *View) Began() time.Duration { return time.Duration(v.BeganMillis) * time.Millisecond }

// Ends returns the match time at which the step ends, at the latest.
func (v *View) Ends() time.Duration { return time.Duration(v.EndsMillis) * time.Millisecond }

// Shown returns how many answers a reveal has brought on by a match time.
func (v *View) Shown(now time.Duration) int {
	atOnce := max(0, len(v.Answers)-revealed)
	return min(len(v.Answers), atOnce+1+int(max(0, now-v.Began())/revealEach))
}

// Unsigned implements [game.Anonymous].
func (m *match) Unsigned() bool { return m.step == Vote }

// Without is part of [game.Filtered]. A watcher could find each author by ignoring
// one player after another, so until the reveal ignoring any hides them all.
func (v *View) Without(ignored []string) game.View {
	all := v.Step == Vote && !v.seated && slices.ContainsFunc(v.Players, func(p Player) bool { return slices.Contains(ignored, p.Name) })
	hide := func(a *Answer) {
		heard := func(name string) bool { return !slices.Contains(ignored, name) }
		if all || len(a.writers) > 0 && !slices.ContainsFunc(a.writers, heard) {
			a.Text = hiddenText
		}
	}
	w := *v
	w.Answers, w.Best = slices.Clone(v.Answers), slices.Clone(v.Best)
	for i := range w.Answers {
		hide(&w.Answers[i])
	}
	for i := range w.Best {
		hide(&w.Best[i].Answer)
	}
	return &w
}

func (m *match) View(seat game.Seat) game.View {
	if m.table == nil {
		m.table = m.publicView()
	}
	if seat < 0 || int(seat) >= len(m.players) || m.status.Over() {
		return m.table
	}
	if m.views[seat] == nil {
		p, v := &m.players[seat], *m.table
		v.Yours, v.Muted, v.seated = p.answer, p.Muted, !p.left
		if m.step == Vote {
			v.Answers, v.Voted = m.answers(p.ballot, seat), 1+slices.Index(p.ballot, p.vote)
		} else {
			v.Answers = m.answers(m.entries, seat)
		}
		m.views[seat] = &v
	}
	return m.views[seat]
}

func (m *match) publicView() *View {
	v := &View{
		Step: m.step, Round: m.round, Rounds: len(m.prompts), Prompt: m.prompts[m.round-1],
		BeganMillis: m.began.Milliseconds(), EndsMillis: m.ends.Milliseconds(),
		Done:    len(m.seats(func(seat game.Seat, _ *player) bool { return m.acted(seat) })),
		Awaited: len(m.status.Turn), Answers: m.answers(m.entries, game.Watcher), Scores: map[string]int{},
	}
	for _, p := range m.players {
		v.Scores[p.name] = p.score
		v.Players = append(v.Players, Player{Name: p.name, Score: p.score, Gain: p.gain, Away: p.Away && !p.left, Left: p.left})
	}
	if v.Over = m.status.Over(); v.Over {
		v.Best = m.best
	}
	return v
}

func (m *match) answers(entries []*entry, viewer game.Seat) []Answer {
	answers := make([]Answer, len(entries))
	for i, e := range entries {
		answers[i] = m.signed(e)
		if answers[i].Own = e.by(viewer); m.step != Reveal {
			answers[i].Credit = nil
		}
	}
	return answers
}

func (m *match) signed(e *entry) Answer {
	if e.removed() {
		return Answer{Text: hiddenText}
	}
	names := make([]string, len(e.authors))
	for i, seat := range e.authors {
		names[i] = m.players[seat].name
	}
	return Answer{Text: e.text, Credit: &Credit{Author: text.List(names), Authors: names, Votes: e.votes}, writers: names}
}

// Standings returns the players' seats, the highest score first.
func Standings(players []Player) []game.Seat {
	seats := make([]game.Seat, len(players))
	for i := range seats {
		seats[i] = game.Seat(i)
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return players[b].Score - players[a].Score })
	return seats
}
