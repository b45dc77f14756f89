package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/banter"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// turnTo is added to an answer's index to mark the row that turns to its page. An
// answer's own region is its index.
const turnTo = 100

// A card is an answer as it is drawn: in a frame where there is room, or else as rows.
type card struct {
	// above, label and tag go over the text, before it and after it.
	above, label, text, tag string
	colour                  screen.Color
	style                   screen.Style
	focused                 bool
}

func hue(i int) screen.Color {
	hues := [...]screen.Color{screen.Cyan, screen.Orange, screen.Violet, screen.Green, screen.Blue, screen.Magenta}
	return hues[i%len(hues)]
}

func (k card) lines(w int, framed bool) (above, body []string) {
	if k.above != "" {
		above = screen.Wrap(k.above, w)
	}
	if framed {
		return above, screen.Wrap(k.text, w-4)
	}
	w -= screen.Width(k.label) + 1
	body = screen.Wrap(k.text, w)
	if k.tag != "" && screen.Width(body[len(body)-1]+k.tag) >= w {
		body = append(body, "")
	}
	return above, body
}

func (k card) height(w int, framed bool) int {
	above, body := k.lines(w, framed)
	if framed {
		return len(above) + len(body) + 2
	}
	return len(above) + len(body)
}

func (k card) draw(c *screen.Canvas, framed bool) {
	w, h := c.Size()
	above, body := k.lines(w, framed)
	for y, line := range above[:min(len(above), h)] {
		c.Text(0, y, line, screen.Faint)
	}
	c, h = rows(c, min(len(above), h), h-len(above)), h-len(above)
	if h <= 0 {
		return
	}
	border := screen.Style{Fg: k.colour}
	label := border.With(screen.Bold)
	if k.focused {
		label = label.With(screen.Reverse)
	}
	if framed {
		centreLines(c.Box("", border), body, k.style)
		c.Text(2, 0, k.label, label)
		if k.tag != "" {
			c.Sub(0, h-1, w-2, 1).Right(0, " "+screen.Fit(k.tag, w-6)+" ", border.With(screen.Bold))
		}
		return
	}
	x := c.Text(0, 0, k.label, label) + 1
	for y, line := range body[:min(len(body), h)] {
		c.Text(x, y, line, k.style)
	}
	if len(body) <= h {
		c.Right(len(body)-1, screen.Fit(k.tag, w-x), border.With(screen.Bold))
	}
}

func (t *table) drawBallot(c *screen.Canvas, v *banter.View, s screen.Scene) {
	cards := make([]card, len(v.Answers))
	for i, a := range v.Answers {
		k := card{label: " " + strconv.Itoa(i+1) + " ", text: a.Text, colour: hue(i), focused: i == t.cursor}
		switch {
		case s.Seat == game.Watcher:
			if k.focused = false; len(cards) > banter.BallotSize { // Each voter has other numbers.
				k.label = " • "
			}
		case a.Own:
			k.colour, k.style, k.tag = screen.Grey, screen.Faint, "yours"
		case v.Voted == i+1:
			k.colour, k.style, k.label = screen.Green, screen.Good, " ✓ "
		}
		cards[i] = k
	}
	if drawGrid(c, cards) {
		return
	}
	w, h := c.Size()
	starts := pages(cards, w, h)
	if len(starts) > 2 {
		starts = pages(cards, w, h-1)
	}
	count, page := len(starts)-1, 0
	for page+1 < count && starts[page+1] <= t.cursor {
		page++
	}
	if s.Seat == game.Watcher {
		const turnEvery = 5 * time.Second
		page = int(max(0, s.Now-v.Began())/turnEvery) % count
	}
	y, gap, spare := 0, 0, h
	for _, k := range cards {
		spare -= k.height(w, false)
	}
	if spare >= len(cards) { // A row alone is too thin for a finger.
		gap = 1
	}
	for i := starts[page]; i < starts[page+1]; i++ {
		place := rows(c, y, cards[i].height(w, false)+gap)
		cards[i].draw(place, false)
		place.Mark(i)
		y += cards[i].height(w, false) + gap
	}
	if count > 1 {
		c.Centre(h-1, fmt.Sprintf("▼ more answers (page %d of %d)", page+1, count), screen.Warning)
		rows(c, h-1, 1).Mark(turnTo + starts[(page+1)%count])
	}
}

// pages returns the index of each page's first card, and then the number of cards.
func pages(cards []card, w, h int) []int {
	starts, used := []int{0}, 0
	for i, k := range cards {
		if used > 0 && used+k.height(w, false) > h {
			starts, used = append(starts, i), 0
		}
		used += k.height(w, false)
	}
	return append(starts, len(cards))
}

// drawGrid draws the cards framed, in the fewest columns that hold them all, and
// reports whether any number does.
func drawGrid(c *screen.Canvas, cards []card) bool {
	const narrowest = 24
	w, h := c.Size()
	for columns := 1; w/columns >= narrowest; columns++ {
		width, height := w/columns, 0
		for _, k := range cards {
			height = max(height, k.height(width, true))
		}
		if (len(cards)+columns-1)/columns*height > h {
			continue
		}
		for i, k := range cards {
			place := c.Sub(i%columns*width, i/columns*height, width, height)
			k.draw(place, true)
			place.Mark(i)
		}
		return true
	}
	return false
}

func drawReveal(c *screen.Canvas, v *banter.View, shown int) {
	const mostStars = 10
	if len(v.Answers) == 0 {
		c.Centre(1, "Nobody answered. Tough crowd.", screen.Faint)
		return
	}
	most := v.Answers[len(v.Answers)-1].Votes
	cards := make([]card, shown)
	for i, a := range v.Answers[:shown] {
		k := card{text: a.Text, tag: a.Author + " · " + text.Count(a.Votes, "vote"), colour: screen.Cyan}
		switch a.Votes {
		case 0:
			k.colour = screen.Grey
		case most:
			k.colour, k.style = screen.Yellow, screen.Warning
		}
		if _, h := c.Size(); a.Votes > 0 && h >= framesFrom {
			k.label = " " + strings.Repeat("★ ", min(a.Votes, mostStars))
		}
		cards[i] = k
	}
	drawStack(c, cards)
}

// framesFrom is the height from which a stack's cards have frames.
const framesFrom = 12

// drawStack draws one card under another, leaving out the first if they do not all fit.
func drawStack(c *screen.Canvas, cards []card) {
	w, h := c.Size()
	framed := h >= framesFrom
	first, used := len(cards), 0
	for first > 0 && (used == 0 || used+cards[first-1].height(w, framed) <= h) {
		first--
		used += cards[first].height(w, framed)
	}
	y := 0
	for _, k := range cards[first:] {
		k.draw(rows(c, y, k.height(w, framed)), framed)
		y += k.height(w, framed)
	}
}
