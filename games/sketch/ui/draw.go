package ui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/sketch"
	"ssharcade/games/sketch/internal/picture"
)

// hurry is the time left from which the clock is red.
const hurry = 15 * time.Second

var accent = screen.Style{Fg: screen.Orange, Attr: screen.Bold}

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v, l := t.sync(s), layoutOf(s)
	g := geometryOf(l.Variant)
	if t.drawn = stampOf(s); v.Step == sketch.Over {
		drawCaptions(c, g, v.Gallery, s.Ignored)
		// The arcade's card covers these, except in a replay.
		const width = screen.ResultWidth - 8
		rows := min(len(v.Players), l.ResultArea.Dy())
		drawScores(c.Sub(l.Result.X-width/2, l.Result.Y-rows/2, width, rows), v, s.Seat)
		return 0
	}

	width := g.w
	if g.framed {
		width = g.paper.Dx() + 2
		drawFrame(part(c, g.paper.Inset(-1)), v, s)
	}
	drawHeading(c.Sub(0, 0, width, 1), v, s)
	scores, feed, palette := g.scores, g.feed, image.Rect(0, g.h-1, max(width, screen.SmallWidth), g.h)
	if drawing(v, s.Seat) && !g.framed && feed.Dy() >= 2*tallPalette { // An upright phone has rows to spare.
		palette.Min.Y = g.h - tallPalette
		above := image.Rect(0, 0, g.w, palette.Min.Y)
		scores, feed = scores.Intersect(above), feed.Intersect(above)
	}
	if used := drawScores(part(c, scores), v, s.Seat); g.framed {
		feed.Min.Y = used + 1
		c.Sub(feed.Min.X, used, feed.Dx(), 1).Fill('─', screen.Faint)
	}
	drawFeed(part(c, feed), v.Without(s.Ignored).(*sketch.View).Lines, t.refusal)

	if slices.Contains(s.Ignored, v.Drawer) {
		drawCover(part(c, g.paper), "You ignore "+v.Drawer)
	}
	switch paper := part(c, g.paper); {
	case v.Choices != nil:
		t.drawChoices(paper, v.Choices)
	case v.Step == sketch.Choose:
		paper.Fill(' ', onInk(picture.Paper))
		drawWait(paper, v)
	case v.Step == sketch.Reveal:
		drawReveal(paper, v)
	case drawing(v, s.Seat):
		paper.MarkDrag(0)
		t.tools.drawCursor(paper, scaleOf(g.paper), v.Picture)
	}

	switch foot := c.Sub(0, g.h-1, width, 1); {
	case s.Preview:
	case drawing(v, s.Seat):
		if !t.tools.byKeys && v.Picture == picture.Blank {
			part(c, g.paper).Centre(g.paper.Dy()/2, "Drag, or use arrows and space", screen.Style{Fg: screen.Grey, Bg: inks[picture.Paper].colour})
		}
		t.tools.drawPalette(part(c, palette))
	case l.Prompt:
		t.drawPrompt(foot, v)
	}
	if left := v.Left(s.Now); left > 0 {
		return (left-1)%time.Second + 1
	}
	return 0
}

// drawFrame draws the paper's edge, the lower side of which runs out with the time.
func drawFrame(c *screen.Canvas, v *sketch.View, s screen.Scene) {
	w, h := c.Size()
	c.Box("", screen.Faint)
	title := " " + v.Drawer + " draws "
	if s.Seat == v.DrawerSeat {
		title = " You draw "
	}
	c.Text(2, 0, screen.Fit(title, w-4), accent)
	if left := v.Left(s.Now); v.Step == sketch.Draw {
		c.Sub(1, h-1, (w-2)*seconds(left)/seconds(sketch.DrawTime), 1).Fill('━', clockStyle(left))
	}
}

func clockStyle(left time.Duration) screen.Style {
	if left <= hurry {
		return screen.Bad
	}
	return screen.Good
}

// drawHeading draws the round, the word as far as the viewer knows it, and the clock.
func drawHeading(c *screen.Canvas, v *sketch.View, s screen.Scene) {
	const margin = 4
	w, _ := c.Size()
	c.Text(0, 0, fmt.Sprintf("%d/%d", v.Round, v.Rounds), screen.Faint)
	left, middle := v.Left(s.Now), c.Sub(margin, 0, w-2*margin, 1)
	clock := strconv.Itoa(seconds(left)) + "s"
	switch {
	case v.Step == sketch.Choose:
		c.Right(0, clock, screen.Faint)
	case v.Step == sketch.Reveal:
		middle.Centre(0, v.Ending, screen.Warning)
	case v.Word != "":
		c.Right(0, clock, clockStyle(left))
		middle.Centre(0, spread(strings.ToUpper(v.Word), "", w-2*margin), screen.Good)
	default:
		c.Right(0, clock, clockStyle(left))
		var lengths []string
		for part := range strings.FieldsSeq(strings.ReplaceAll(v.Hint, "-", " ")) {
			lengths = append(lengths, strconv.Itoa(len([]rune(part))))
		}
		middle.Centre(0, spread(strings.ToUpper(v.Hint), " ("+strings.Join(lengths, ",")+")", w-2*margin), screen.Strong)
	}
}

// spread puts spaces between the letters of a word, if there is room for that and a suffix.
func spread(word, suffix string, w int) string {
	if spaced := strings.Join(strings.Split(word, ""), " ") + suffix; screen.Width(spaced) <= w {
		return spaced
	}
	return word + suffix
}

func (t *table) drawChoices(paper *screen.Canvas, words []string) {
	w, h := paper.Size()
	each := min((h-2)/len(words), 4)
	top, width := (h-each*len(words)+2)/2, min(w-2, 32)
	paper.Centre(top-1, "Choose a word to draw", onInk(picture.Paper).With(screen.Bold))
	for i, word := range words {
		button := paper.Sub((w-width)/2, top+i*each+1, width, each-1)
		style, key, mark := onInk([]picture.Ink{picture.Blue, picture.Purple, picture.Red}[i]).With(screen.Bold), strconv.Itoa(i+1), " "
		if i == t.choice {
			mark = "▸"
		}
		button.Fill(' ', style)
		button.Text(0, (each-1)/2, mark+key, style)
		button.Centre((each-1)/2, word, style)
		button.MarkKey(key)
	}
}

// drawWait shows the leaders while the drawer chooses.
func drawWait(paper *screen.Canvas, v *sketch.View) {
	w, h := paper.Size()
	style, rows := onInk(picture.Paper), min(len(v.Players), h-4, 10)
	if v.Players[0].Score == 0 {
		rows = 0
	}
	top := (h - rows - 1) / 2
	paper.Centre(top, v.Drawer+" is choosing", style.With(screen.Bold))
	for i, p := range v.Players[:rows] {
		row := paper.Sub((w-26)/2, top+2+i, 26, 1)
		row.Text(0, 0, screen.Fit(fmt.Sprintf("%2d. %s", rankOf(v, p), p.Name), 20), style)
		row.Right(0, strconv.Itoa(p.Score), style)
	}
}

// drawReveal labels the picture with its word.
func drawReveal(paper *screen.Canvas, v *sketch.View) {
	if w, h := paper.Size(); v.Word != "" {
		paper.Centre(h-1, " "+spread(strings.ToUpper(v.Word), "", w-2)+" ", onInk(picture.Yellow).With(screen.Bold))
	}
}

func (t *table) drawPrompt(c *screen.Canvas, v *sketch.View) {
	w, _ := c.Size()
	label, style := "Say › ", screen.Faint
	if v.Step == sketch.Draw && v.Word == "" {
		label, style = "Guess › ", accent
	} else if v.Step == sketch.Draw {
		label, style = "You got it! › ", screen.Good
	}
	x := c.Text(0, 0, label, style)
	t.field.Draw(c.Sub(x, 0, w-x, 1), screen.Plain)
}

func rankOf(v *sketch.View, p sketch.Player) int {
	return 1 + slices.IndexFunc(v.Players, func(q sketch.Player) bool { return q.Score == p.Score })
}

// drawScores lists as many players as fit, the viewer always among them, and returns
// the rows that it took.
func drawScores(c *screen.Canvas, v *sketch.View, seat game.Seat) (rows int) {
	const narrowest, columnWidth = 14, 17
	w, h := c.Size()
	me := slices.IndexFunc(v.Players, func(p sketch.Player) bool { return p.Seat == seat })
	if w < narrowest {
		if me >= 0 && h > 0 {
			c.Centre(1, "#"+strconv.Itoa(rankOf(v, v.Players[me])), accent)
			c.Centre(2, strconv.Itoa(v.Players[me].Score), screen.Strong)
		}
		return h
	}
	across := max(1, min((len(v.Players)+h-1)/h, w/columnWidth))
	shown, rows := v.Players, (len(v.Players)+across-1)/across
	if rows > h {
		shown, rows = slices.Clone(shown[:(h-1)*across]), h
		if me >= len(shown) {
			shown[len(shown)-1] = v.Players[me]
		}
		h--
		c.Right(h, screen.Fit(tally(v, len(v.Players)-len(shown)), w), screen.Faint)
	}
	each, down := (w+1)/across, min(rows, h)
	for i, p := range shown {
		drawScore(c.Sub(i/down*each, i%down, each-1, 1), v, p, p.Seat == seat)
	}
	return rows
}

// tally stands for the players for whom there is no row.
func tally(v *sketch.View, more int) string {
	solvers := 0
	for _, p := range v.Players {
		if p.GotIt {
			solvers++
		}
	}
	if solvers == 0 || v.Step == sketch.Over {
		return fmt.Sprintf("%d more", more)
	}
	return fmt.Sprintf("%d of %d got it", solvers, len(v.Players)-1)
}

func drawScore(c *screen.Canvas, v *sketch.View, p sketch.Player, mine bool) {
	mark, style, points := " ", screen.Plain, strconv.Itoa(p.Score)
	switch {
	case v.Step == sketch.Over:
	case p.Absent:
		style = screen.Faint
	case p.Seat == v.DrawerSeat:
		mark, style = "▸", screen.Style{Fg: accent.Fg}
	case p.GotIt:
		mark, style = "✓", screen.Style{Fg: screen.Green}
	}
	if v.Step == sketch.Reveal && p.Gain > 0 {
		points = "+" + strconv.Itoa(p.Gain)
	}
	c.Text(0, 0, mark, style)
	x := c.Right(0, points, style)
	if mine {
		style = style.With(screen.Bold | screen.Underline)
	}
	c.Text(2, 0, screen.Fit(p.Name, x-3), style)
}

// drawFeed draws the latest lines upwards from the last row, below which comes any refusal.
func drawFeed(c *screen.Canvas, lines []sketch.Line, refusal string) {
	w, y := c.Size()
	add := func(name, text string, style screen.Style) {
		rows := screen.Wrap(name+text, w)
		if _, h := c.Size(); h == 1 {
			rows = []string{screen.Fit(name+text, w)}
		}
		for i, row := range slices.Backward(rows) {
			if y--; y >= 0 {
				c.Text(0, y, row, style)
			}
			if y >= 0 && i == 0 && strings.HasPrefix(row, name) {
				c.Text(0, y, name, screen.Faint)
			}
		}
	}
	if refusal != "" {
		add("", refusal, screen.Bad)
	}
	for _, l := range slices.Backward(lines) {
		switch {
		case y <= 0:
			return
		case l.Kind == sketch.GotIt:
			add("", "✓ "+l.Name+" got it", screen.Good)
		case l.Kind == sketch.Close && l.Text == "":
			add("", "Close! Type only the word", screen.Warning)
		case l.Kind == sketch.Close:
			add("", l.Text+" is close!", screen.Warning)
		case l.Kind == sketch.Unheard:
			add("", l.Text+" (only you see this)", screen.Faint)
		case l.Kind == sketch.Aside:
			add(l.Name+":", " "+l.Text, screen.Style{Fg: screen.Cyan})
		default:
			add(l.Name+":", " "+l.Text, screen.Plain)
		}
	}
}
