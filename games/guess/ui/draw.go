package ui

import (
	"image"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/screen"
)

const (
	secretColour  = screen.Violet
	biggerColour  = screen.Orange
	smallerColour = screen.Blue
)

func clueStyle(clue guess.Clue) screen.Style {
	switch clue {
	case guess.Bigger:
		return screen.Style{Fg: biggerColour}
	case guess.Smaller:
		return screen.Style{Fg: smallerColour}
	}
	return screen.Style{Fg: screen.Green}
}

// A sheet is a canvas on which one viewer's round is drawn to a plan.
type sheet struct {
	*screen.Canvas
	plan
	view *guess.View
	me   game.Seat
}

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := s.View.(*guess.View)
	sh := sheet{c, *planFor(s), v, s.Seat}
	if s.Settings.ASCII { // Half blocks have no likeness in it.
		if sh.keyScale = textScale; sh.folded {
			sh.cardScale = textScale
		}
	}
	if sh.folded && v.Secret != nil { // The result card needs the cards' place.
		c.Centre(0, "The number was "+digit(*v.Secret)+".", screen.Style{Fg: secretColour, Attr: screen.Bold})
		sh.drawReveal()
		return 0
	}
	if !sh.folded {
		c.Centre(0, screen.Fit(v.Messages[0], sh.size.X), screen.Faint)
	}
	sh.drawSecret()
	sh.drawHeadline()
	if s.Seat != game.Watcher {
		sh.drawGuesses()
	} else if !sh.folded {
		sh.drawRace()
	}
	if v.Secret != nil {
		sh.drawReveal()
		return 0
	}
	sh.drawStrip(t.choice(v))
	players := roster{v.Players, s.Seat, s.Now, guess.MaxGuesses}
	players.draw(part(c, sh.players), sh.folded)
	if !sh.folded {
		drawMessages(part(c, sh.news), v.Messages)
	}
	c.Centre(sh.warningRow, players.idleWarning(), screen.Warning)
	return players.untilClockChanges()
}

// drawCard draws an empty card at column x, and returns the inside.
func (sh *sheet) drawCard(x int, caption string, style screen.Style) *screen.Canvas {
	if sh.folded { // The last word says enough.
		caption = caption[strings.LastIndexByte(caption, ' ')+1:]
	}
	sh.Sub(x, sh.card.Max.Y, sh.card.Dx(), 1).Centre(0, caption, style.With(screen.Bold))
	return sh.Sub(x, sh.card.Min.Y, sh.card.Dx(), sh.card.Dy()).Box("", style)
}

func (sh *sheet) drawSecret() {
	v, character := sh.view, "?"
	switch {
	case v.Secret != nil:
		character = digit(*v.Secret)
	case len(v.Guesses) > 0 && v.Guesses[len(v.Guesses)-1].Clue == guess.Correct:
		character = digit(v.Low)
	}
	x, style := sh.size.X-sh.card.Max.X, screen.Style{Fg: secretColour}
	if sh.folded && sh.me == game.Watcher { // It is the only card.
		x /= 2
	}
	drawDigit(sh.drawCard(x, "the number", style), character, sh.cardScale, style)
}

var (
	ordinals = [guess.MaxGuesses]string{"first", "second", "third", "last"}
	captions = map[guess.Clue]string{guess.Bigger: "is bigger", guess.Smaller: "is smaller", guess.Correct: "★ correct"}
)

func (sh *sheet) drawGuesses() {
	v := sh.view
	for i := range guess.MaxGuesses {
		x := sh.card.Min.X + i*sh.cardPitch
		if i < len(v.Guesses) {
			g := v.Guesses[i]
			drawDigit(sh.drawCard(x, captions[g.Clue], clueStyle(g.Clue)), digit(g.Number), sh.cardScale, clueStyle(g.Clue))
			continue
		}
		style := screen.Faint
		if i == len(v.Guesses) && v.Playing(sh.me) {
			style = screen.Strong
		}
		inside, middle := sh.drawCard(x, "", style), sh.card.Dy()/2-1
		if !sh.folded {
			inside.Centre(middle-1, ordinals[i], style)
		}
		inside.Centre(middle, "guess", style)
	}
}

// drawRace gives a watcher, who has no guesses, a card for each player.
func (sh *sheet) drawRace() {
	const margin = 2
	for i, seat := range guess.Leaders(sh.view.Players, raceCards, sh.me) {
		p := sh.view.Players[seat]
		x, style := sh.card.Min.X+i*(sh.cardPitch+5), stateStyle(p.State)
		inside := sh.drawCard(x, "", screen.Style{Fg: style.Fg})
		w, h := inside.Size()
		drawPips(inside, (w-pipsWidth+1)/2, h/2-1, p, guess.MaxGuesses)
		inside.Centre(h/2+1, string(p.State), style)
		sh.Sub(x-margin, sh.card.Max.Y, sh.card.Dx()+2*margin, 1).Centre(0, p.Name, screen.Strong)
	}
}

func (sh *sheet) drawHeadline() {
	v, me := sh.view, sh.me
	line, style := "Guess my number: it is from 0 to 9.", screen.Strong
	switch last := len(v.Guesses) - 1; {
	case last >= 0 && (v.Playing(me) || v.Guesses[last].Clue == guess.Correct):
		line, style = v.Guesses[last].String(), clueStyle(v.Guesses[last].Clue).With(screen.Bold)
	case v.Secret != nil:
		line = "The number was " + digit(*v.Secret) + "."
	case me == game.Watcher:
		line = "Their digits stay hidden until the round ends."
	case v.Players[me].State == guess.RanOut:
		line = "You ran out of guesses. The number is shown when the round ends."
	case v.Players[me].State == guess.Exited:
		line = "You exited. The number is shown when the round ends."
	}
	c := part(sh.Canvas, sh.headline)
	if screen.Width(line) <= sh.size.X {
		c.Centre(sh.headline.Dy()-1, line, style)
		return
	}
	for y, row := range screen.Wrap(line, sh.size.X) {
		c.Centre(y, row, style)
	}
}

// drawStrip draws the digits as keys, of which only the possible keep a frame.
func (sh *sheet) drawStrip(choice int) {
	v := sh.view
	for n := range guess.Highest + 1 {
		key := part(sh.Canvas, sh.key.Add(image.Pt(n%sh.keysAcross*sh.keyPitch, n/sh.keysAcross*sh.key.Dy())))
		frame, face := screen.Style{Fg: screen.Cyan}, screen.Plain
		switch {
		case n < v.Low || n > v.High:
			key.Centre(sh.key.Dy()/2, "·", screen.Faint)
			continue
		case !v.Playing(sh.me):
			frame, face = screen.Faint, screen.Faint
		case n == choice && sh.keyScale == halfScale: // Blocks read badly in reverse.
			frame, face = screen.Selected, screen.Accent
		case n == choice:
			frame, face = screen.Accent, screen.Selected
		}
		if v.Playing(sh.me) {
			key.MarkKey(digit(n))
		}
		if sh.key.Dy() > 1 {
			key = key.Box("", frame)
		} else if face == screen.Plain {
			face = frame
		}
		if face == screen.Selected {
			key.Fill(' ', face)
		}
		drawDigit(key, digit(n), sh.keyScale, face)
	}
}
