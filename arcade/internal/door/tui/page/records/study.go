package records

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A studyPage lets the viewer of a replay play on from one of its positions, at
// the game's own table, with the hard bot in the other seats.
type studyPage struct {
	replay *replayPage
	line   *variation
	seat   game.Seat
	table  screen.Table
	origin image.Point // Where in the window the table was last drawn.
	remark widget.Line

	// mistakes is empty unless they are being retried. Of them, at is the one on show.
	mistakes []mistake
	at       int
	// solved is set while a better move has just been found.
	solved bool
}

// begin starts a variation after some events, in the given seat if that is to move.
func (p *studyPage) begin(events []game.Event, seat game.Seat) error {
	line, err := newVariation(p.replay.def, p.replay.record, events)
	if err != nil {
		return fmt.Errorf("this position cannot be set up: %w", err)
	}
	if !line.waitsFor(seat) {
		seat = line.mover()
	}
	if seat == game.Watcher {
		return errors.New("nobody is to move here")
	}
	p.line, p.seat, p.table = line, seat, p.replay.cab.NewTable()
	p.invite()
	return nil
}

// pose shows the position before a mistake.
func (p *studyPage) pose(i int) error {
	p.at = i
	return p.begin(p.mistakes[i].before, game.Watcher)
}

// isPosed reports whether the position is the one before a mistake.
func (p *studyPage) isPosed() bool { return len(p.mistakes) > 0 && p.line.added() == 0 }

func (p *studyPage) invite() {
	p.solved, p.remark = false, widget.Styled("Make a move, and the engine answers.", screen.Faint)
	if p.isPosed() {
		p.remark = widget.Styled("Find a better move than in the game.", screen.Warning)
	}
}

func (p *studyPage) next(ui *page.Context) {
	if p.at+1 < len(p.mistakes) {
		ui.Refuse(p.pose(p.at + 1))
		return
	}
	ui.Close(p)
	ui.Reply("That was the last mistake.", screen.Good)
}

// move makes the player's move, and has it answered. If it was made for them, said
// is the format of a remark about it.
func (p *studyPage) move(ui *page.Context, move, said string) {
	posed := p.isPosed()
	if err := p.line.play(p.seat, move); err != nil {
		if table, ok := p.table.(screen.Prompter); ok {
			table.Refused(move, err.Error(), p.scene(ui))
		} else {
			ui.Refuse(err)
		}
		return
	}
	switch {
	case said != "":
		p.goOn(ui, fmt.Sprintf(said, p.line.lastMove()))
	case posed:
		p.judge(ui, p.mistakes[p.at])
	default:
		p.goOn(ui, "")
	}
}

// judge says whether the move just made mends a mistake, as any does that is about
// as good as the review's.
func (p *studyPage) judge(ui *page.Context, m mistake) {
	best, err := p.line.instead(p.seat, m.better)
	switch {
	case err != nil:
		ui.Refuse(err)
	case best.lastMove() == p.line.lastMove():
		p.solved, p.remark = true, widget.Styled("✓ Yes, "+m.better+" was the move.", screen.Good)
	case p.line.isSameAs(p.seat, m.played): // A short search must not overrule the review.
		p.goOn(ui, "That was the mistake. ")
	default:
		session, def, way := ui.Env.Session, p.replay.def, slices.Clone(p.line.way)
		page.Await(ui, func() (bool, error) { return session.Compare(def, way, best.way[1]) }, func(good bool, err error) {
			switch {
			case err != nil:
				ui.Refuse(errors.Join(err, p.line.takeBack(p.seat)))
			case good:
				p.solved, p.remark = true, widget.Styled("✓ Yes, that is as good as "+m.better+".", screen.Good)
			default:
				p.goOn(ui, "Not the best. ")
			}
		})
	}
}

// goOn has the player's move answered, after a remark on it.
func (p *studyPage) goOn(ui *page.Context, remark string) {
	p.solved, p.remark = false, widget.Styled(remark, screen.Warning)
	p.answer(ui)
}

// answer has the engine play the other seats until the player is to move.
func (p *studyPage) answer(ui *page.Context) {
	seat := p.line.mover()
	if p.line.waitsFor(p.seat) || seat == game.Watcher {
		return
	}
	p.consult(ui, seat, func(move string) {
		if err := p.line.play(seat, move); err != nil {
			ui.Refuse(err)
			return
		}
		if !p.line.waitsFor(seat) {
			p.remark = p.remark.Add("Engine's answer: "+p.line.lastMove()+". ", screen.Plain)
		}
		p.answer(ui)
	})
}

// consult gets the engine's move for a seat. Keys wait meanwhile, so the position stands.
func (p *studyPage) consult(ui *page.Context, seat game.Seat, use func(move string)) {
	session, def, way := ui.Env.Session, p.replay.def, append(slices.Clone(p.line.way), p.line.state.View(seat))
	page.Await(ui, func() (string, error) { return session.Consult(def, way, seat) }, func(move string, err error) {
		if ui.Refuse(err); err == nil {
			use(move)
		}
	})
}

// forward makes the next move for the player, whoever's it is.
func (p *studyPage) forward(ui *page.Context) {
	switch {
	case p.isPosed():
		p.move(ui, p.mistakes[p.at].better, "%s was the move. ")
	case p.line.waitsFor(p.seat):
		p.consult(ui, p.seat, func(move string) { p.move(ui, move, "Best: %s. ") })
	default:
		p.solved, p.remark = false, nil
		p.answer(ui)
	}
}

func (p *studyPage) scene(ui *page.Context) screen.Scene {
	s := parts.SceneOf(ui, p.line.state.View(p.seat), p.seat)
	s.Now, s.Stopped, s.Viewer = p.line.last().At, true, ui.Now.Me.Name
	return s
}

func (p *studyPage) isOver() bool { return p.line.state.Status().Over() }

func (p *studyPage) Input(ui *page.Context, in widget.Input) bool {
	switch retrying := len(p.mistakes) > 0; {
	case in.Key == "<", in.Key == "[":
		ui.Refuse(p.line.takeBack(p.seat))
		p.invite()
	case in.Key == ">", in.Key == "]":
		p.forward(ui)
	case retrying && (in.Key == "pgdown" || in.Key == "enter" && (p.solved || p.isOver())):
		p.next(ui)
	case retrying && in.Key == "pgup":
		ui.Refuse(p.pose(max(p.at-1, 0)))
	default:
		return p.offer(ui, in)
	}
	return true
}

// offer gives input to the table, and reports whether it had a use for it.
func (p *studyPage) offer(ui *page.Context, in widget.Input) bool {
	if scene := p.scene(ui); !p.isOver() && (in.Key != "" || p.table.Layout(scene).Prompt) {
		move, used := p.table.Input(in.Msg, scene)
		if move != "" {
			p.move(ui, move, "")
		}
		return used || move != ""
	}
	return false
}

// Point is part of [page.Clickable].
func (p *studyPage) Point(ui *page.Context, at screen.Pointer) {
	if table, ok := p.table.(screen.Clickable); ok && !p.isOver() {
		if move, _ := table.Point(at.From(p.origin), p.scene(ui)); move != "" {
			p.move(ui, move, "")
		}
	}
}

func (p *studyPage) Hints(ui *page.Context) (hints []screen.Hint) {
	if p.solved {
		hints = append(hints, screen.Hint{Key: "enter", Does: "next"})
	}
	if p.line.added() > 0 {
		hints = append(hints, screen.Hint{Key: "<", Does: "undo"})
	}
	if p.isPosed() {
		hints = append(hints, screen.Hint{Key: ">", Does: "show me"})
	} else if !p.isOver() {
		hints = append(hints, screen.Hint{Key: ">", Does: "engine"})
	}
	if len(p.mistakes) > 0 && !p.solved {
		hints = append(hints, screen.Hint{Key: "pgdn", Does: "next"})
	}
	const toMove = 2 // A table's first hints say how to move.
	if own := p.table.Hints(p.scene(ui)); !p.solved {
		hints = append(hints, own[:min(len(own), toMove)]...)
	}
	return append(hints, page.HintBack)
}

func (p *studyPage) Draw(ui *page.Context, c *screen.Canvas) {
	cab, scene := p.replay.cab, p.scene(ui)
	layout := p.table.Layout(scene)
	s := parts.NewStage(ui.Window, layout, false)
	if !s.Fits {
		widget.Message(page.AboveFooter(c), parts.TooSmall(cab.Game, layout, ui.Window), screen.Warning)
		return
	}
	ui.Foot, p.origin = s.Foot, s.Table.Min
	table := s.Canvas(c)
	cab.DrawShared(table, scene.View, layout)
	p.table.Draw(table, scene)

	title := fmt.Sprint("trying moves in #", p.replay.match.ID)
	if len(p.mistakes) > 0 {
		title = fmt.Sprintf("mistake %d of %d in #%d", p.at+1, len(p.mistakes), p.replay.match.ID)
	}
	widget.Heading(cab.Game.Title, cab.Accent).Add(title, screen.Strong).Draw(c, s.Foot.Min.X, s.Foot.Min.Y)
	remark := p.remark
	if p.isOver() {
		remark = slices.Clip(remark).Add(" The game ends here.", screen.Faint)
	}
	drawCaption(c, s, remark)
}

// HasCaption is part of [page.Captioned].
func (*studyPage) HasCaption() {}
