package ui

import (
	"time"

	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/screen"
)

// From the top, the screen has the opening announcement, a card for each guess
// and one for the number, a headline, the strip of digits, and the players
// beside the latest messages.
const (
	width = 78

	cardsTop              = 1
	cardWidth, cardHeight = 12, bigHeight + 2
	cardsLeft, cardPitch  = 3, cardWidth + 1
	headlineRow           = 10
	stripTop              = 11
	keyWidth, keyPitch    = 5, 6
	boxesTop              = 16
	playersWidth          = width - screen.ResultWidth - 1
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

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := s.View.(*guess.View)
	c.Centre(0, v.Messages[0], screen.Faint)
	drawSecret(c, v)
	drawHeadline(c, v, s.Seat)
	if s.Seat == game.Watcher {
		drawRace(c, v)
	} else {
		drawGuesses(c, v, s.Seat)
	}
	if v.Secret != nil {
		drawReveal(c.Sub(0, stripTop+1, playersWidth, 2*len(v.Players)+2), v, s.Seat)
		return 0
	}
	t.drawStrip(c, v, s.Seat)
	drawPlayers(c.Sub(0, boxesTop, playersWidth, screen.TableHeight), v, s)
	drawMessages(c.Sub(playersWidth+1, boxesTop, screen.ResultWidth, screen.TableHeight), v)
	if v.Playing(s.Seat) {
		drawIdleWarning(c, v.Players[s.Seat], s.Now)
	}
	return untilClockChanges(v, s.Now)
}

// drawCard draws a card at column x, with a big character if there is one.
func drawCard(c *screen.Canvas, x int, character, caption string, style screen.Style) *screen.Canvas {
	inside := c.Sub(x, cardsTop, cardWidth, cardHeight).Box("", style)
	if character != "" {
		drawBig(inside, character, style)
	}
	c.Sub(x, cardsTop+cardHeight, cardWidth, 1).Centre(0, caption, style.With(screen.Bold))
	return inside
}

func drawSecret(c *screen.Canvas, v *guess.View) {
	character := "?"
	switch {
	case v.Secret != nil:
		character = digit(*v.Secret)
	case len(v.Guesses) > 0 && v.Guesses[len(v.Guesses)-1].Clue == guess.Correct:
		character = digit(v.Low)
	}
	drawCard(c, width-cardsLeft-cardWidth, character, "the number", screen.Style{Fg: secretColour})
}

var (
	ordinals = [guess.MaxGuesses]string{"first", "second", "third", "last"}
	captions = map[guess.Clue]string{guess.Bigger: "is bigger", guess.Smaller: "is smaller", guess.Correct: "★ correct"}
)

func drawGuesses(c *screen.Canvas, v *guess.View, me game.Seat) {
	for i := range guess.MaxGuesses {
		x := cardsLeft + i*cardPitch
		if i < len(v.Guesses) {
			g := v.Guesses[i]
			drawCard(c, x, digit(g.Number), captions[g.Clue], clueStyle(g.Clue))
			continue
		}
		style := screen.Faint
		if i == len(v.Guesses) && v.Playing(me) {
			style = screen.Strong
		}
		inside := drawCard(c, x, "", "", style)
		inside.Centre(1, ordinals[i], style)
		inside.Centre(2, "guess", style)
	}
}

// drawRace gives a watcher, who has no guesses, a card for each player.
func drawRace(c *screen.Canvas, v *guess.View) {
	const pitch = 18
	for i, p := range v.Players {
		x := cardsLeft + i*pitch
		style := stateStyle(p.State)
		inside := drawCard(c, x, "", "", screen.Style{Fg: style.Fg})
		drawPips(inside, 1, 1, p)
		inside.Centre(3, string(p.State), style)
		c.Sub(x-2, cardsTop+cardHeight, cardWidth+4, 1).Centre(0, p.Name, screen.Strong)
	}
}

func drawHeadline(c *screen.Canvas, v *guess.View, me game.Seat) {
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
	c.Centre(headlineRow, line, style)
}

// drawStrip draws the digits as keys, of which only the possible keep a frame.
func (t *table) drawStrip(c *screen.Canvas, v *guess.View, me game.Seat) {
	const left = (width - guess.Highest*keyPitch - keyWidth) / 2
	for n := range guess.Highest + 1 {
		key := c.Sub(left+n*keyPitch, stripTop+1, keyWidth, 3)
		switch {
		case n < v.Low || n > v.High:
			key.Centre(1, "·", screen.Faint)
		case !v.Playing(me):
			key.Box("", screen.Faint).Centre(0, digit(n), screen.Faint)
		case n == t.choice(v):
			inside := key.Box("", screen.Accent)
			inside.Fill(' ', screen.Selected)
			inside.Centre(0, digit(n), screen.Selected)
		default:
			key.Box("", screen.Style{Fg: screen.Cyan}).Centre(0, digit(n), screen.Strong)
		}
	}
}
