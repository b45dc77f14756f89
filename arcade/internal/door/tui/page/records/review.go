package records

import (
	"slices"
	"time"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// followReview shows the notes so far of a review that is under way.
func (p *replayPage) followReview(ui *page.Context) {
	if !p.reviewing {
		return
	}
	if notes := p.interim.Swap(nil); notes != nil {
		p.takeReview(*notes)
	}
	ui.RedrawIn(time.Second / 4)
}

func (p *replayPage) takeReview(review []game.Note) {
	p.review, p.notes = review, nil
	for _, n := range review {
		if n.Event == game.WholeMatch {
			p.verdict = n.Text
		} else if n.Text != "" {
			p.notes = append(p.notes, n)
		}
	}
}

// seekNote stops at the next comment, or at the one before. It goes round at either end.
func (p *replayPage) seekNote(back bool) {
	if len(p.notes) == 0 {
		return
	}
	next := max(0, slices.IndexFunc(p.notes, func(n game.Note) bool {
		return p.stepOf(n) > p.step || back && p.stepOf(n) == p.step
	}))
	if back {
		next += len(p.notes) - 1
	}
	p.seek(p.stepOf(p.notes[next%len(p.notes)]))
	p.paused = true
}

func (p *replayPage) stepOf(n game.Note) int {
	step, _ := slices.BinarySearch(p.ends, n.Event+1)
	return step
}

// note returns the review's first comment on the step on show, or nil.
func (p *replayPage) note() *game.Note {
	for i, n := range p.notes {
		if p.stepOf(n) == p.step {
			return &p.notes[i]
		}
	}
	return nil
}

// caption returns the notes on the step on show, or else a word on the whole match.
// That may take more than w columns only at either end, where it hides no move.
func (p *replayPage) caption(w int) (notes widget.Line) {
	for _, n := range p.notes {
		if p.stepOf(n) != p.step {
			continue
		}
		if notes != nil { // A move and the premove that answers it are one step.
			n.Text = " " + n.Text
		}
		notes = notes.Add(n.Text, screen.Warning)
	}
	if notes != nil {
		return notes
	}
	summary, short := parts.Ranking(p.match), ""
	if len(p.notes) > 0 {
		short = "Press n for the review's note at ◆."
	}
	switch {
	case p.reviewing && p.verdict != "":
		summary = "So far: " + p.verdict
	case p.reviewing:
		summary = "Looking for the move that decided it…"
	case p.verdict != "":
		summary = p.verdict
	case short != "":
		summary = short
	}
	if p.step > 0 && !p.atEnd() {
		summary = widget.FirstFit(w, summary, short)
	}
	return widget.Styled(summary, screen.Faint)
}
