package records

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

var replaySpeeds = [...]float64{0.25, 0.5, 1, 2, 4, 8}

// A replayPage plays a finished match back.
type replayPage struct {
	link string // Empty if the browser door is off.
	playback
	match  command.Match
	stored store.Match
	cab    *page.Cabinet
	table  screen.Table

	paused bool
	speed  int       // An index of replaySpeeds.
	since  time.Time // When the step on show began, unless paused.

	reviewing bool
	interim   atomic.Pointer[[]game.Note] // Set by the review's goroutine.
	// review is all that the game had to say. Of that, notes are the comments on
	// moves, and verdict is the one on the whole match.
	review, notes []game.Note
	verdict       string
}

// NewReplay starts to play a match back, and to review it.
func NewReplay(ui *page.Context, r command.Replay) page.Page {
	cab := ui.Cabinet(r.Def.ID)
	p := &replayPage{
		playback: newPlayback(r.Def, r.Record), match: r.Match, stored: r.Stored(), cab: cab, table: cab.NewTable(),
		speed: slices.Index(replaySpeeds[:], 1), since: time.Now(), reviewing: r.Def.Review != nil, link: r.Link,
	}
	if p.reviewing {
		session := ui.Env.Session
		var notes []game.Note
		ui.Background(func(ctx context.Context) {
			notes = session.Review(ctx, r.Def.ID, r.ID, r.Record, func(notes []game.Note) { p.interim.Store(&notes) })
		}, func() {
			p.reviewing = false
			p.takeReview(notes)
		})
	}
	return p
}

// openMenu reaches the review and the export by arrows.
func (p *replayPage) openMenu(ui *page.Context) {
	p.paused = true
	d := ui.OpenDialog(fmt.Sprint("Replay #", p.match.ID), p.cab.Accent, p.verdict)
	d.Offer("Watch again", "", func() { p.step, p.paused, p.since = 0, false, time.Now() })
	if len(p.notes) > 0 {
		d.Offer("Next key move", "n", func() { p.seekNote(false) })
		d.OfferCommand("Read the review", "v", command.ShowReview(p.match.ID))
	}
	if p.canStudy() {
		d.Offer("Try a move of your own", "m", func() { p.tryMoves(ui) })
	}
	if p.canRetry() {
		d.Offer("Retry your mistakes", "r", func() { p.retry(ui) })
	}
	if p.def.Export != nil {
		d.OfferCommand("Export", "e", command.ShowExport(p.match.ID))
	}
	if p.link != "" {
		d.Offer("Show its link", "l", func() { ui.Reply(p.link, screen.Good) })
	}
}

// hasMenu reports whether Enter has more to offer than Space.
func (p *replayPage) hasMenu() bool { return p.def.Export != nil || p.link != "" || p.canStudy() }

func (p *replayPage) jump(step int) {
	p.seek(step)
	p.paused = true
}

// Point steps by the wheel, and seeks by a press or a drag on the bar.
func (p *replayPage) Point(_ *page.Context, at screen.Pointer) {
	switch {
	case at.Action == screen.WheelUp:
		p.jump(p.step - 1)
	case at.Action == screen.WheelDown:
		p.jump(p.step + 1)
	case at.Region != screen.NoRegion:
		p.jump((at.At.X - at.Area.Min.X) * p.steps() / max(1, at.Area.Dx()-1))
	}
}

func (p *replayPage) Input(ui *page.Context, in widget.Input) bool {
	switch leap := max(1, p.steps()/10); in.Key {
	case "enter", "space":
		if in.Key == "enter" && p.hasMenu() {
			p.openMenu(ui)
		} else if p.paused = !p.paused; p.atEnd() {
			p.step, p.paused = 0, false
		}
	case "left":
		p.jump(p.step - 1)
	case "right":
		p.jump(p.step + 1)
	case "pgup":
		p.jump(p.step - leap)
	case "pgdown":
		p.jump(p.step + leap)
	case "home":
		p.jump(0)
	case "end":
		p.jump(p.steps())
	case "up", "+", "=":
		p.speed = min(p.speed+1, len(replaySpeeds)-1)
	case "down", "-":
		p.speed = max(p.speed-1, 0)
	case "n", "p":
		p.seekNote(in.Key == "p")
	case "m":
		p.tryMoves(ui)
	case "r":
		p.retry(ui)
	case "e":
		ui.Run(command.ShowExport(p.match.ID))
	case "q":
		ui.Close(p)
	case "?":
		ui.Run(command.ShowRules(p.def))
	default:
		table, ok := p.table.(screen.Spectator)
		key, pressed := in.Msg.(tea.KeyPressMsg)
		view, err := p.view()
		return ok && pressed && err == nil && table.Watch(key, parts.SceneOf(ui, view, game.Watcher))
	}
	p.since = time.Now()
	return true
}

func (p *replayPage) Hints(ui *page.Context) []screen.Hint {
	toggle := "pause"
	if p.atEnd() {
		toggle = "again"
	} else if p.paused {
		toggle = "play"
	}
	hints := []screen.Hint{{Key: "space", Does: toggle}, {Key: "←→", Does: "step"}, {Key: "↑↓", Does: "speed"}}
	more := screen.Hint{Key: "enter", Does: "more"}
	if ui.Window.X < page.RoomyWidth { // These are a phone's buttons. A tap on the table pauses.
		buttons := []screen.Hint{hints[1]}
		if len(p.notes) > 0 {
			buttons = append(buttons, screen.Hint{Key: "n", Does: "next"})
		}
		if p.hasMenu() {
			buttons = append(buttons, more)
		}
		return append(buttons, hints[0], hints[2], page.HintBack)
	}
	if p.hasMenu() && p.atEnd() {
		hints[2] = more
	}
	if len(p.notes) == 1 {
		hints = append(hints, screen.Hint{Key: "n", Does: "key move"})
	} else if len(p.notes) > 1 {
		hints = append(hints, screen.Hint{Key: "n/p", Does: "key moves"})
	}
	hints = append(hints, p.studyHints()...)
	if p.def.Export != nil {
		hints = append(hints, screen.Hint{Key: "e", Does: "export"})
	}
	return append(hints, screen.Hint{Key: "home/end", Does: "jump"}, page.HintBack)
}

// advance takes the steps that are due, stopping at a note or the end. It
// returns the match time that has passed since the step on show.
func (p *replayPage) advance(ui *page.Context) time.Duration {
	speed := replaySpeeds[p.speed]
	if time.Since(p.since) > time.Duration(float64(longestPause)/speed)+time.Second {
		p.since = time.Now() // It has been behind another page.
	}
	for !p.paused && !p.atEnd() {
		pause, shown := time.Duration(float64(p.pause())/speed), time.Since(p.since)
		if shown < pause {
			ui.RedrawIn(pause - shown)
			return time.Duration(float64(shown) * speed)
		}
		p.step, p.since = p.step+1, p.since.Add(pause)
		p.paused = p.note() != nil
	}
	return 0
}

func (p *replayPage) Draw(ui *page.Context, c *screen.Canvas) {
	p.followReview(ui)
	passed := p.advance(ui)
	view, err := p.view()
	if err != nil {
		p.paused = true
		widget.Message(page.AboveFooter(c), "This replay cannot go on: "+err.Error(), screen.Bad)
		return
	}
	scene := parts.SceneOf(ui, view, game.Watcher)
	scene.Now, scene.Stopped, scene.Note = p.time(p.step)+passed, p.paused || p.atEnd(), p.note()
	scene.Review, scene.Viewer = p.review, ui.Now.Me.Name
	layout := p.table.Layout(scene)
	s := parts.NewStage(ui.Window, layout, false)
	if !s.Fits {
		p.paused = true
		widget.Message(page.AboveFooter(c), parts.TooSmall(p.def, layout, ui.Window), screen.Warning)
		return
	}
	ui.Foot = s.Foot
	table := s.Canvas(c)
	p.cab.DrawShared(table, view, layout)
	if changes := p.table.Draw(table, scene); !scene.Stopped {
		ui.RedrawIn(time.Duration(float64(changes) / replaySpeeds[p.speed]))
	}
	table.Unmark()
	table.MarkKey("space")
	p.drawProgress(c.Sub(s.Foot.Min.X, s.Foot.Min.Y, s.Foot.Dx(), 1))
	drawCaption(c, s, p.caption(s.Foot.Dx()))
}

func (p *replayPage) drawProgress(row *screen.Canvas) {
	state := "▶ playing"
	if p.atEnd() {
		state = "■ the end"
	} else if p.paused {
		state = "■ paused "
	}
	title := widget.Heading(p.def.Title, p.cab.Accent).Add(fmt.Sprintf("replay #%d  ", p.match.ID), screen.Strong)
	if w, _ := row.Size(); w < page.RoomyWidth { // The bar matters more than the words.
		title, state = widget.Heading(fmt.Sprint("#", p.match.ID), p.cab.Accent), strings.Fields(state)[0]
	}
	left := title.Add(state, screen.Plain).Add(fmt.Sprintf(" %-5s ", fmt.Sprint(replaySpeeds[p.speed], "x")), screen.Faint).Draw(row, 0, 0)
	digits := len(fmt.Sprint(p.steps()))
	right := row.Right(0, fmt.Sprintf(" %*d/%d ", digits, p.step, p.steps()), screen.Plain)

	bar, steps := row.Sub(left, 0, max(0, right-left), 1), max(1, p.steps())
	bar.MarkDrag(0)
	widget.Meter(bar, float64(p.step)/float64(steps), p.cab.Accent)
	for _, n := range p.notes {
		bar.Text((right-left-1)*p.stepOf(n)/steps, 0, "◆", screen.Warning)
	}
}

// HasCaption is part of [page.Captioned].
func (*replayPage) HasCaption() {}
