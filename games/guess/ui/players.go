package ui

import (
	"fmt"
	"strconv"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/screen"
)

// clockSeconds is how little time a player has left when their clock appears.
const clockSeconds = 20

func stateStyle(s guess.State) screen.Style {
	switch s {
	case guess.Solved:
		return screen.Good
	case guess.RanOut:
		return screen.Bad
	case guess.Exited:
		return screen.Faint
	}
	return screen.Style{Fg: screen.Cyan}
}

func nameStyle(seat, me game.Seat) screen.Style {
	if seat == me {
		return screen.Accent
	}
	return screen.Plain
}

// A roster is the players of a round, in either mode, as one viewer sees them now.
type roster struct {
	players []guess.Player
	me      game.Seat
	now     time.Duration
	// pips is how many guesses each has.
	pips int
}

// pipsWidth is the room for one player's pips.
const pipsWidth = 8

// drawPips shows how many guesses a player has used, out of n.
func drawPips(c *screen.Canvas, x, y int, p guess.Player, n int) {
	for i := range n {
		pip, style := "○", screen.Faint
		if i == p.Count-1 && p.State == guess.Solved {
			pip, style = "★", screen.Good
		} else if i < p.Count {
			pip, style = "●", screen.Warning
		}
		c.Text(x+i*pipsWidth/n, y, pip, style)
	}
}

const nameWidth = 16

// raceCards is how many players have a card on a watcher's screen.
const raceCards = 3

// title counts those who are still guessing, if they may not all be listed.
func (r roster) title() string {
	if len(r.players) <= raceCards {
		return "Players"
	}
	guessing := 0
	for _, p := range r.players {
		if p.State == guess.Guessing {
			guessing++
		}
	}
	return fmt.Sprintf("%d of %d still guessing", guessing, len(r.players))
}

func (r roster) draw(c *screen.Canvas, folded bool) {
	if !folded {
		c = c.Box(r.title(), screen.Faint)
	}
	const rowWidth = nameWidth + pipsWidth + 4 + len("guessing")
	w, h := c.Size()
	across := max(1, min(w/rowWidth, (len(r.players)+h-1)/max(h, 1)))
	seats := guess.Leaders(r.players, h*across, r.me)
	down, pitch := (len(seats)+across-1)/across, 1
	if 2*down < h {
		pitch = 2
	}
	for i, seat := range seats {
		p, c, y := r.players[seat], c.Sub(i/down*(w/across), 0, w/across, h), i%down*pitch+pitch-1
		c.Text(1, y, screen.Fit(p.Name, nameWidth), nameStyle(seat, r.me))
		drawPips(c, nameWidth+3, y, p, r.pips)
		state, style := string(p.State), stateStyle(p.State)
		if n, ok := r.hurry(p); ok {
			state, style = strconv.Itoa(n)+"s left", screen.Warning
		}
		c.Text(nameWidth+pipsWidth+4, y, state, style)
	}
}

// drawMessages shows the latest messages after the opening one.
func drawMessages(c *screen.Canvas, messages []string) {
	c = c.Box("News", screen.Faint)
	w, h := c.Size()
	if len(messages) == 1 {
		c.Text(1, 0, "Nobody has guessed yet.", screen.Faint)
	}
	// Fill from the bottom up, since a message may take several rows.
	y := h
	for i := len(messages) - 1; i > 0; i-- {
		lines := screen.Wrap(messages[i], w-1)
		if y -= len(lines); y < 0 {
			return
		}
		style := screen.Faint
		if i == len(messages)-1 {
			style = screen.Plain
		}
		for dy, line := range lines {
			c.Text(1, y+dy, line, style)
		}
	}
}

// drawReveal shows the guesses that were hidden during the round.
func (sh *sheet) drawReveal() {
	c := part(sh.Canvas, sh.reveal)
	// Each player has two rows if there is room for that, or else one.
	shown := guess.Leaders(sh.view.Players, sh.reveal.Dy(), sh.me)
	tall := !sh.folded && 2*len(shown)+2 <= sh.reveal.Dy()
	if tall {
		c = c.Sub(0, 0, sh.reveal.Dx(), 2*len(shown)+2)
	} else if !sh.folded {
		shown = guess.Leaders(sh.view.Players, sh.reveal.Dy()-2, sh.me)
	}
	if !sh.folded {
		c = c.Box("How it went", screen.Faint)
	}
	for i, seat := range shown {
		p, nameRow, x, y := sh.view.Players[seat], i, nameWidth+3, i
		if tall {
			nameRow, x, y = 2*i, 3, 2*i+1
		}
		c.Text(1, nameRow, p.Name, nameStyle(seat, sh.me))
		for _, g := range p.Guesses {
			x = 1 + c.Text(x, y, " "+digit(g.Number)+" ", clueStyle(g.Clue).With(screen.Bold|screen.Reverse))
		}
		if tall {
			c.Text(x, y, string(p.State), stateStyle(p.State))
		}
	}
}

func timeLeft(p guess.Player, now time.Duration) time.Duration {
	return max(time.Duration(p.DeadlineMillis)*time.Millisecond-now, 0)
}

// secondsLeft rounds up, so that it reaches zero at the deadline.
func secondsLeft(p guess.Player, now time.Duration) int {
	return int((timeLeft(p, now) + time.Second - 1) / time.Second)
}

// hurry returns a player's seconds, and whether they are few enough to show.
func (r roster) hurry(p guess.Player) (seconds int, ok bool) {
	seconds = secondsLeft(p, r.now)
	return seconds, p.DeadlineMillis != 0 && seconds <= clockSeconds
}

// idleWarning is empty unless the viewer is about to run out of time.
func (r roster) idleWarning() string {
	if r.me != game.Watcher {
		if n, ok := r.hurry(r.players[r.me]); ok {
			return "Guess within " + strconv.Itoa(n) + "s, or you exit the round."
		}
	}
	return ""
}

// untilClockChanges returns how soon a player's clock appears or counts down,
// or zero if none will.
func (r roster) untilClockChanges() time.Duration {
	var soonest time.Duration
	for _, p := range r.players {
		n := secondsLeft(p, r.now)
		if n == 0 {
			continue
		}
		next := timeLeft(p, r.now) - time.Duration(min(n-1, clockSeconds))*time.Second
		if soonest == 0 || next < soonest {
			soonest = next
		}
	}
	return soonest
}
