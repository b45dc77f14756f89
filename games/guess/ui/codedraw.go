package ui

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

var pegStyles = map[rune]screen.Style{'●': screen.Good, '○': screen.Warning, '·': screen.Faint}

// A codeSheet is one viewer's round of codes, to be drawn to a plan.
type codeSheet struct {
	codePlan
	*codeTable
	view *guess.CodeView
	me   game.Seat
}

func (t *codeTable) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := s.View.(*guess.CodeView)
	sh, players := codeSheet{codePlanFor(s), t, v, s.Seat}, roster{v.Players, s.Seat, s.Now, guess.MaxCodeGuesses}
	line, style := sh.headline(players.idleWarning())
	c.Centre(0, line, style)
	if v.Secret == nil && !v.Playing(s.Seat) {
		sh.drawRace(c, players)
		return players.untilClockChanges()
	}
	if v.Secret == nil || !sh.folded {
		sh.drawGuesses(sh.boxed(part(c, sh.guesses), "Guesses"), s.Viewer)
	}
	if v.Secret != nil {
		sh.drawReveal(sh.boxed(part(c, sh.reveal), "How it went"))
		return 0
	}
	sh.drawGrid(sh.boxed(part(c, sh.grid), "What each place can hold"))
	players.draw(part(c, sh.players), sh.folded)
	if !sh.folded {
		drawMessages(part(c, sh.news), v.Messages)
	}
	return players.untilClockChanges()
}

// drawRace gives the players' progress the space that a viewer with no guess to make has no use for.
func (sh codeSheet) drawRace(c *screen.Canvas, players roster) {
	race := image.Rect(0, sh.guesses.Min.Y, sh.size.X, sh.size.Y)
	if sh.me != game.Watcher {
		sh.drawGuesses(sh.boxed(part(c, sh.guesses), "Guesses"), "")
		if race.Min.X = sh.grid.Min.X; sh.folded {
			race.Min = image.Pt(0, sh.guesses.Max.Y+1)
		}
	}
	players.draw(part(c, race), sh.folded)
}

func (sh codeSheet) boxed(c *screen.Canvas, title string) *screen.Canvas {
	if sh.folded {
		return c
	}
	return c.Box(title, screen.Faint)
}

func (sh codeSheet) headline(warning string) (string, screen.Style) {
	v, used := sh.view, len(sh.view.Guesses)
	switch {
	case used > 0 && v.Guesses[used-1].Exact == guess.CodeLength:
		return v.Guesses[used-1].String(), screen.Good
	case v.Secret != nil:
		return "The code was " + *v.Secret + ".", screen.Style{Fg: secretColour, Attr: screen.Bold}
	case sh.me == game.Watcher:
		return "Their guesses stay hidden until the end.", screen.Strong
	case !v.Playing(sh.me):
		return "You " + string(v.Players[sh.me].State) + ". The others play on.", screen.Strong
	case sh.remark != "" || warning != "":
		return cmp.Or(sh.remark, warning), screen.Warning
	case used == guess.MaxCodeGuesses-1:
		return "This is your last guess.", screen.Warning
	}
	return fmt.Sprintf("Find 4 different digits: %d guesses left.", guess.MaxCodeGuesses-used), screen.Strong
}

// shown returns the guesses to draw large. At the end a watcher gets their own, if
// they played, or else those of whoever did best.
func (sh codeSheet) shown(viewer string) []guess.CodeGuess {
	if sh.me != game.Watcher {
		return sh.view.Guesses
	}
	best := sh.view.Players[0]
	for _, p := range sh.view.Players {
		if p.Name == viewer {
			return p.Codes
		} else if p.Rank < best.Rank {
			best = p
		}
	}
	return best.Codes
}

func (sh codeSheet) drawGuesses(c *screen.Canvas, viewer string) {
	guesses := sh.shown(viewer)
	w, _ := c.Size()
	for i := range guess.MaxCodeGuesses {
		row, middle := c.Sub(0, i*sh.tile.Y, w, max(sh.tile.Y-1, 1)), (sh.tile.Y-1)/2
		switch {
		case i < len(guesses):
			style := screen.Style{Fg: screen.Cyan}
			if guesses[i].Exact == guess.CodeLength {
				style = screen.Good
			}
			sh.drawCode(row, guesses[i].Code, style, screen.Faint)
			sh.drawClue(c, i*sh.tile.Y+middle, guesses[i])
		case i == len(guesses) && sh.view.Playing(sh.me):
			row.Text(0, middle, "▸", screen.Accent)
			sh.drawCode(row, sh.typed, screen.Accent, screen.Accent)
		default:
			sh.drawCode(row, "", screen.Faint, screen.Faint)
		}
	}
}

// drawCode draws as many digits as there are, and a mark in each other place.
func (sh codeSheet) drawCode(row *screen.Canvas, code string, style, empty screen.Style) {
	_, h := row.Size()
	for place := range guess.CodeLength {
		tile := row.Sub(2+place*sh.tile.X, 0, sh.tile.X-1, h)
		switch {
		case place >= len(code):
			tile.Centre(h/2, strings.Repeat("_", max(sh.tile.X-3, 1)), empty)
		case sh.tileScale == textScale && !sh.folded:
			tile.Text(0, 0, " "+code[place:place+1]+" ", style.With(screen.Bold|screen.Reverse))
		default:
			drawDigit(tile, code[place:place+1], sh.tileScale, style)
		}
	}
}

// drawClue draws a clue's pegs on row y, and its words under them.
func (sh codeSheet) drawClue(c *screen.Canvas, y int, g guess.CodeGuess) {
	x, pitch := 3+guess.CodeLength*sh.tile.X, 1
	if !sh.folded {
		pitch = 2
		c.Text(x, y+1, fmt.Sprintf("%d exact, %d near", g.Exact, g.Near), screen.Faint)
	}
	for i, peg := range []rune(g.Pegs()) {
		c.Text(x+i*pitch, y, string(peg), pegStyles[peg])
	}
}

// drawGrid has a row for each place, in which only the digits that fit every clue
// stand. It is also the keyboard of those who choose with the arrows.
func (sh codeSheet) drawGrid(c *screen.Canvas) {
	v := sh.view
	w, h := c.Size()
	left, middle := (w-10*sh.key.X)/2+2, sh.key.Y/2
	if sh.keyScale == halfScale { // These digits start at the top of their keys.
		middle = 1
	}
	for place, digits := range v.Possible {
		y, label := place*sh.key.Y, screen.Faint
		next := place == len(sh.typed) && v.Playing(sh.me)
		if next {
			label = screen.Accent
		}
		c.Text(left-3, y+middle, digit(place+1)+":", label)
		for n := range guess.Highest + 1 {
			key, style := c.Sub(left+n*sh.key.X, y, sh.key.X, sh.key.Y), screen.Plain
			if v.Playing(sh.me) {
				key.MarkKey(digit(n))
			}
			switch possible := strings.Contains(digits, digit(n)); {
			case next && sh.pointing && n == sh.cursor:
				style = screen.Selected
				key.Fill(' ', style)
			case !possible:
				key.Centre(middle, "·", screen.Faint)
				continue
			case len(digits) == 1:
				style = screen.Good
			case strings.Contains(sh.typed, digit(n)):
				style = screen.Faint
			}
			drawDigit(key, digit(n), sh.keyScale, style)
		}
	}
	fit := text.Count(v.Fitting, "code") + " left"
	if sh.folded {
		c.Centre(h-3, fit, screen.Faint)
		c.Text(c.Text(4, h-2, "●", pegStyles['●']), h-2, " right place", screen.Faint)
		c.Text(c.Text(4, h-1, "○", pegStyles['○']), h-1, " wrong place", screen.Faint)
		return
	}
	c.Centre(h-2, fit, screen.Plain)
	x := c.Text(c.Text((w-29)/2, h-1, "●", pegStyles['●']), h-1, " right place   ", screen.Faint)
	c.Text(c.Text(x, h-1, "○", pegStyles['○']), h-1, " wrong place", screen.Faint)
}

// drawReveal shows the guesses that were hidden during the round.
func (sh codeSheet) drawReveal(c *screen.Canvas) {
	_, rows := c.Size()
	for row, seat := range guess.Leaders(sh.view.Players, rows/2, sh.me) {
		p := sh.view.Players[seat]
		c.Text(c.Text(0, 2*row, p.Name, nameStyle(seat, sh.me))+1, 2*row, string(p.State), stateStyle(p.State))
		for i, g := range p.Codes {
			style := screen.Style{Fg: screen.Cyan}
			if g.Exact == guess.CodeLength {
				style = screen.Good
			}
			c.Text(i*(guess.CodeLength+1), 2*row+1, g.Code, style)
		}
	}
}
