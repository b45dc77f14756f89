package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

var replaySpeeds = [...]float64{0.25, 0.5, 1, 2, 4, 8}

// A replayPage plays a finished match back.
type replayPage struct {
	playback
	match command.Match
	cab   *cabinet
	table screen.Table

	paused bool
	speed  int       // An index of replaySpeeds.
	since  time.Time // When the step on show began, unless paused.

	reviewing bool
	notes     []game.Note
}

// reviewed brings a replay the game's comments on it.
type reviewed struct {
	page  *replayPage
	notes []game.Note
}

func newReplayPage(a *app, r command.Replay) *replayPage {
	cab := a.cabinet(r.Def.ID)
	p := &replayPage{
		playback: newPlayback(r.Def, r.Record), match: r.Match, cab: cab, table: cab.NewTable(),
		speed: slices.Index(replaySpeeds[:], 1), since: time.Now(), reviewing: r.Def.Review != nil,
	}
	if p.reviewing {
		if a.stopReview != nil {
			a.stopReview()
		}
		ctx, stop := context.WithCancel(a.env.Session.Context())
		a.stopReview = stop
		a.review = func() tea.Msg {
			defer stop()
			return reviewed{p, a.env.Session.Review(ctx, r.Def.ID, r.ID, r.Record)}
		}
	}
	return p
}

func (p *replayPage) input(a *app, in widget.Input) bool {
	jump := func(step int) {
		p.seek(step)
		p.paused = true
	}
	switch leap := max(1, p.steps()/10); in.Key {
	case "enter", "space":
		if p.paused = !p.paused; p.atEnd() {
			p.step, p.paused = 0, false
		}
	case "left":
		jump(p.step - 1)
	case "right":
		jump(p.step + 1)
	case "pgup":
		jump(p.step - leap)
	case "pgdown":
		jump(p.step + leap)
	case "home":
		jump(0)
	case "end":
		jump(p.steps())
	case "up", "+", "=":
		p.speed = min(p.speed+1, len(replaySpeeds)-1)
	case "down", "-":
		p.speed = max(p.speed-1, 0)
	case "n":
		if len(p.notes) > 0 {
			next := max(0, slices.IndexFunc(p.notes, func(n game.Note) bool { return p.stepOf(n) > p.step }))
			jump(p.stepOf(p.notes[next]))
		}
	case "q":
		a.close(p)
	case "?":
		a.run("help " + p.def.ID)
	default:
		return false
	}
	p.since = time.Now()
	return true
}

func (p *replayPage) stepOf(n game.Note) int {
	step, _ := slices.BinarySearch(p.ends, n.Event+1)
	return step
}

// note returns the review's comment on the step on show, or nil.
func (p *replayPage) note() *game.Note {
	for i, n := range p.notes {
		if p.stepOf(n) == p.step {
			return &p.notes[i]
		}
	}
	return nil
}

func (p *replayPage) hints(*app) []screen.Hint {
	toggle := "pause"
	if p.atEnd() {
		toggle = "again"
	} else if p.paused {
		toggle = "play"
	}
	hints := []screen.Hint{{Key: "space", Does: toggle}, {Key: "←→", Does: "step"}, {Key: "↑↓", Does: "speed"}}
	if len(p.notes) > 0 {
		hints = append(hints, screen.Hint{Key: "n", Does: "key move"})
	}
	return append(hints, screen.Hint{Key: "home/end", Does: "jump"}, hintBack)
}

// advance takes the steps that are due, stopping at a note or the end. It
// returns the match time that has passed since the step on show.
func (p *replayPage) advance(a *app) time.Duration {
	speed := replaySpeeds[p.speed]
	if time.Since(p.since) > time.Duration(float64(longestPause)/speed)+time.Second {
		p.since = time.Now() // It has been behind another page.
	}
	for !p.paused && !p.atEnd() {
		pause, shown := time.Duration(float64(p.pause())/speed), time.Since(p.since)
		if shown < pause {
			a.redrawIn(pause - shown)
			return time.Duration(float64(shown) * speed)
		}
		p.step, p.since = p.step+1, p.since.Add(pause)
		p.paused = p.note() != nil
	}
	return 0
}

func (p *replayPage) draw(a *app, c *screen.Canvas) {
	passed := p.advance(a)
	view, err := p.view()
	if err != nil {
		p.paused = true
		widget.Message(aboveFooter(c), "This replay cannot go on: "+err.Error(), screen.Bad)
		return
	}
	scene := a.sceneOf(view, game.Watcher)
	scene.Now, scene.Stopped, scene.Note = p.time(p.step)+passed, p.paused || p.atEnd(), p.note()
	layout := p.table.Layout(scene)
	s := newStage(a.window, layout, false)
	if !s.fits {
		p.paused = true
		widget.Message(aboveFooter(c), tooSmall(p.def, layout, a.window), screen.Warning)
		return
	}
	a.foot = s.foot
	table := s.canvas(c)
	p.cab.DrawBoard(table, view, layout.Variant)
	if changes := p.table.Draw(table, scene); !scene.Stopped {
		a.redrawIn(time.Duration(float64(changes) / replaySpeeds[p.speed]))
	}
	p.drawProgress(c.Sub(s.foot.Min.X, s.foot.Min.Y, s.foot.Dx(), 1))
	p.caption().Centre(c, s.table.Max.Y)
}

func (p *replayPage) drawProgress(row *screen.Canvas) {
	state := "▶ playing"
	if p.atEnd() {
		state = "■ the end"
	} else if p.paused {
		state = "■ paused "
	}
	title := heading(p.def.Title, p.cab.Accent).Add(fmt.Sprintf("replay #%d  ", p.match.ID), screen.Strong)
	if w, _ := row.Size(); w < roomyWidth { // The bar matters more than the words.
		title, state = heading(fmt.Sprint("#", p.match.ID), p.cab.Accent), strings.Fields(state)[0]
	}
	left := title.Add(state, screen.Plain).Add(fmt.Sprintf(" %-5s ", fmt.Sprint(replaySpeeds[p.speed], "x")), screen.Faint).Draw(row, 0, 0)
	digits := len(fmt.Sprint(p.steps()))
	right := row.Right(0, fmt.Sprintf(" %*d/%d ", digits, p.step, p.steps()), screen.Plain)

	bar, steps := row.Sub(left, 0, max(0, right-left), 1), max(1, p.steps())
	widget.Meter(bar, float64(p.step)/float64(steps), p.cab.Accent)
	for _, n := range p.notes {
		bar.Text((right-left-1)*p.stepOf(n)/steps, 0, "◆", screen.Warning)
	}
}

func (p *replayPage) caption() widget.Line {
	switch note := p.note(); {
	case note != nil:
		return widget.Styled(note.Text, screen.Warning)
	case p.reviewing:
		return widget.Styled("Looking for the move that decided it…", screen.Faint)
	case len(p.notes) > 0:
		return widget.Styled("The review has a note at ◆: press n to see it.", screen.Faint)
	}
	return widget.Styled(ranking(p.match), screen.Faint)
}
