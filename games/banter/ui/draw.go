package ui

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"ssharcade/games/banter"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

const (
	// From roomyHeight rows the prompt has a frame, and from scoresFrom columns the scores a panel.
	roomyHeight, scoresFrom = 18, 70
	// ballotRows is what a prompt in big letters leaves for the answers.
	ballotRows = 20
	// hurry is the time left from which the clock is red.
	hurry = 10 * time.Second
)

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := t.follow(s)
	w, h := c.Size()
	if v.Over {
		if w >= screen.TableWidth {
			c = c.Sub(0, 0, w-screen.ResultWidth-1, h)
		}
		drawBest(c, v)
		return 0
	}
	shown := len(v.Answers)
	if v.Step == banter.Reveal && !s.Stopped {
		shown = v.Shown(s.Now)
	}
	if w >= scoresFrom {
		panel := min(max(w/4, 22), 30)
		drawScores(c.Sub(w-panel, 0, panel, h), v, s.Seat, shown == len(v.Answers))
		c = c.Sub(0, 0, w-panel-1, h)
	}
	drawClock(c, v, s)
	body := drawPrompt(rows(c, 1, h-2), v, s)
	switch v.Step {
	case banter.Write:
		t.drawWriting(body, v, s)
	case banter.Vote:
		t.drawBallot(body, v, s)
	case banter.Reveal:
		drawReveal(drawLatest(body, v.Answers[:shown], s), v, shown)
	}
	status, style := t.status(v, s, shown)
	c.Centre(h-1, status, style)
	const tick = 500 * time.Millisecond
	return tick - (s.Now-v.Began())%tick
}

// rows returns n rows of c, from y down.
func rows(c *screen.Canvas, y, n int) *screen.Canvas {
	w, _ := c.Size()
	return c.Sub(0, y, w, max(n, 0))
}

// drawClock draws the round, and the time left as a bar and in seconds.
func drawClock(c *screen.Canvas, v *banter.View, s screen.Scene) {
	w, _ := c.Size()
	x := c.Text(0, 0, fmt.Sprintf(" Round %d/%d ", v.Round, v.Rounds), screen.Selected) + 1
	if v.Round == v.Rounds {
		x = c.Text(x, 0, "×2", screen.Warning) + 1
	}
	left, style := max(0, v.Ends()-s.Now), screen.Style{Fg: screen.Cyan}
	if v.Step == banter.Reveal {
		style = screen.Faint
	} else if left <= hurry {
		style = screen.Bad
	}
	seconds := (left + time.Second - 1) / time.Second
	c.Right(0, fmt.Sprintf("%ds", seconds), style.With(screen.Bold))
	bar := w - x - 4
	c.Sub(x, 0, bar, 1).Fill('┄', screen.Faint)
	c.Sub(x, 0, min(bar, int(time.Duration(bar)*seconds*time.Second/max(v.Ends()-v.Began(), 1))), 1).Fill('━', style)
}

// drawPrompt draws the prompt as large as there is room for, and returns what is left of c.
func drawPrompt(c *screen.Canvas, v *banter.View, s screen.Scene) *screen.Canvas {
	w, h := c.Size()
	if space := map[banter.Step]int{banter.Write: h - 6, banter.Vote: h - 2 - ballotRows}[v.Step]; onWall(s) {
		if used := drawBig(rows(c, 2, space), v.Prompt, screen.Style{Fg: accent}); used > 0 {
			return rows(c, used+2, h-used-2)
		}
	}
	if h+2 < roomyHeight {
		used := centreLines(rows(c, 0, 4), screen.Wrap(v.Prompt, w), screen.Accent)
		return rows(c, used, h-used)
	}
	lines := screen.Wrap(v.Prompt, w-4)
	lines = lines[:min(len(lines), h/3)]
	top, pad := 0, 0
	if v.Step == banter.Write {
		top, pad = max(0, h-len(lines)-12)/2, 1
	}
	height := len(lines) + 2 + 2*pad
	bubble := rows(c, top, height).Box("", screen.Style{Fg: accent})
	centreLines(rows(bubble, pad, len(lines)), lines, screen.Strong)
	return rows(c, top+height, h-top-height)
}

// onWall reports whether the screen may be a projector's, and can show big letters.
func onWall(s screen.Scene) bool { return s.Seat == game.Watcher && !s.Settings.ASCII }

// drawLatest draws the answer that was revealed last in big letters at the foot of c, if that
// has the room, and returns the rest.
func drawLatest(c *screen.Canvas, revealed []banter.Answer, s screen.Scene) *screen.Canvas {
	const sign, leastAbove = 3*lineRows + 2, 9
	_, h := c.Size()
	if !onWall(s) || h < sign+leastAbove {
		return c
	}
	if len(revealed) > 0 {
		a, foot := revealed[len(revealed)-1], rows(c, h-sign, sign)
		if used := drawBig(rows(foot, 0, sign-2), a.Text, screen.Style{Fg: screen.Yellow}); used > 0 {
			foot.Centre(used, a.Author+" · "+text.Count(a.Votes, "vote"), screen.Strong)
		}
	}
	return rows(c, 0, h-sign)
}

// centreLines draws as many lines as fit, and returns how many that is.
func centreLines(c *screen.Canvas, lines []string, style screen.Style) int {
	_, h := c.Size()
	lines = lines[:min(len(lines), h)]
	for y, line := range lines {
		c.Centre(y, line, style)
	}
	return len(lines)
}

func (t *table) drawWriting(c *screen.Canvas, v *banter.View, s screen.Scene) {
	w, h := c.Size()
	y := 1
	if writing(s) {
		title, border := "Your answer", screen.Style{Fg: screen.Cyan}
		if v.Yours != "" {
			title, border = "Thought of a better one?", screen.Faint
		}
		width := min(w, banter.MaxAnswer+6)
		box := c.Sub((w-width)/2, y, width, 3)
		t.field.Draw(box.Box(title, border).Sub(1, 0, width-4, 1), screen.Strong)
		count := fmt.Sprintf(" %d/%d ", utf8.RuneCountInString(t.field.Value()), banter.MaxAnswer)
		box.Sub(0, 2, width-2, 1).Right(0, count, screen.Faint)
		if y += 3; v.Yours != "" {
			y += centreLines(rows(c, y, h-y), screen.Wrap("✓ "+v.Yours, w), screen.Good)
		}
	}
	lamps := strings.Repeat("● ", v.Done) + strings.Repeat("○ ", v.Awaited)
	centreLines(rows(c, min(y+1, h), h-y-1), screen.Wrap(strings.TrimSpace(lamps), w), screen.Style{Fg: screen.Green})
}

// status returns the last row: what to do, or what is being waited for.
func (t *table) status(v *banter.View, s screen.Scene, shown int) (string, screen.Style) {
	progress := fmt.Sprintf("%d of %d", v.Done, v.Done+v.Awaited)
	switch seated := s.Seat != game.Watcher; {
	case t.refusal != "":
		return t.refusal, screen.Bad
	case writing(s) && v.Yours != "" && t.field.Value() != "" && v.Ends()-s.Now <= hurry:
		return "Press Enter, or it will not count!", screen.Bad
	case v.Step == banter.Write && v.Muted:
		return "You are muted, but you can vote", screen.Warning
	case v.Step == banter.Write:
		return progress + " have answered", screen.Faint
	case v.Step == banter.Vote && seated && v.Voted == 0:
		return "Vote for your favourite", screen.KeyName
	case v.Step == banter.Vote:
		return progress + " have voted", screen.Faint
	case shown < len(v.Answers):
		return "The votes are in…", screen.Faint
	}
	leader := v.Players[banter.Standings(v.Players)[0]]
	if s.Seat == game.Watcher {
		return "The top score is " + text.Count(leader.Score, "point"), screen.Faint
	}
	me := v.Players[s.Seat]
	return fmt.Sprintf("You +%d, now %d · top score %d", me.Gain, me.Score, leader.Score), screen.Strong
}

// drawBest draws the winning answer of as many rounds as fit, the latest kept.
func drawBest(c *screen.Canvas, v *banter.View) {
	w, h := c.Size()
	c.Text(0, 0, " Best of the match ", screen.Selected)
	var cards []card
	for i, b := range v.Best {
		cards = append(cards, card{above: b.Prompt, text: b.Text, tag: b.Author, colour: hue(i)})
	}
	drawStack(c.Sub(0, 1, w, h-1), cards)
}
