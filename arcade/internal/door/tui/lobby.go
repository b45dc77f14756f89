package tui

import (
	"cmp"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A zone is a band of the lobby that can have the focus, from the top down.
type zone int

const (
	onChallenge zone = iota - 1
	onCards
	onButtons
	onPanels
)

// A lobbyPage is the arcade's front hall.
type lobbyPage struct {
	zone    zone
	cards   shelf
	buttons buttonRow
	panels  panels
	toDo    toDo
	// advised is set by the first key, which clears what is said on arrival.
	advised bool
}

func newLobbyPage() *lobbyPage {
	return &lobbyPage{panels: panels{all: []panel{&roomsPanel{kind: allRooms}, new(peoplePanel), chatPanel{}}}}
}

func (p *lobbyPage) follow(a *app) { p.toDo.refresh(a) }

func (p *lobbyPage) input(a *app, in widget.Input) bool {
	p.advised = true
	if p.zone == onChallenge && len(a.now.Me.Challenges) == 0 {
		p.zone = onCards
		if in.Key == "enter" { // It was meant for a challenge that has just gone.
			return true
		}
	}
	if p.zoneInput(a, in) {
		return true
	}
	switch in.Key {
	case "up":
		if p.zone > onCards || p.zone == onCards && len(a.now.Me.Challenges) > 0 {
			p.zone--
		}
	case "down":
		p.zone = min(p.zone+1, onPanels)
	case "tab":
		p.zone = (p.zone + 1) % (onPanels + 1)
	case "esc":
		if p.zone == onCards {
			a.confirmSignOut()
		}
		p.zone = onCards
	default:
		return p.buttons.shortcut(a, a.cabinets[p.cards.At], in.Key)
	}
	return true
}

func (p *lobbyPage) zoneInput(a *app, in widget.Input) bool {
	cab, enter := a.cabinets[p.cards.At], in.Key == "enter"
	switch {
	case p.zone == onPanels:
		return p.panels.input(a, in)
	case p.zone == onButtons && enter:
		p.buttons.press(a, cab)
	case p.zone == onButtons:
		return p.buttons.move(in.Key)
	case p.zone == onChallenge && enter:
		a.answerChallenge()
	case enter:
		a.run("play " + cab.Game.ID)
	default:
		return p.cards.Move(in.Key, len(a.cabinets))
	}
	return true
}

func (p *lobbyPage) hints(a *app) []screen.Hint {
	var hints []screen.Hint
	switch p.zone {
	case onChallenge:
		hints = []screen.Hint{{Key: "enter", Does: "answer"}, {Key: "↓", Does: "games"}}
	case onCards:
		hints = []screen.Hint{{Key: "enter", Does: "play"}, {Key: "←→", Does: "game"}, {Key: "↓", Does: "more"}}
	case onButtons:
		hints = []screen.Hint{{Key: "enter", Does: "open"}, {Key: "←↑↓→", Does: "move"}}
	case onPanels:
		hints = p.panels.hints(a)
	}
	return append(hints, hintChat, hintCommand, screen.Hint{Key: "q", Does: "sign out"}, hintHelp)
}

func (p *lobbyPage) draw(a *app, c *screen.Canvas) {
	const feedRows = 6
	c = a.middle(c, tallestPage)
	_, h := c.Size()
	body := widget.Column(aboveFooter(c), max(maxColumn, len(a.cabinets)*(widget.CardWidth+2)))
	// take hands out the next rows, and space leaves one empty if there are plenty.
	take := func(rows int) (part *screen.Canvas) {
		part, body = widget.CutTop(body, rows)
		return part
	}
	space := func() {
		if h >= 34 {
			take(1)
		}
	}

	titleRows := 1
	if h >= 30 {
		titleRows = 5
	} else if h >= 22 {
		titleRows = 3
	}
	space()
	sign, _ := widget.CutTop(body, titleRows)
	take(a.title.Draw(sign, a.look().ASCII))
	space()
	p.drawGreeting(a, take(1))
	space()
	missed := !p.advised && len(a.missed()) > 0
	if h >= roomyHeight || h >= smallHeight && p.zone != onPanels && !missed {
		p.cards.drawCards(a, take(widget.CardHeight))
	} else {
		p.cards.drawTabs(a, take(1))
	}
	p.cards.drawBlurb(a, take(1))
	if h >= 24 {
		take(1)
	}
	p.buttons.draw(take(1), p.zone == onButtons)
	space()
	feed := a.now.Lobby.Feed
	if _, left := body.Size(); left >= 2*feedRows+2 {
		lists, _ := widget.CutTop(body, left-feedRows)
		take(left - feedRows)
		a.drawLines(widget.Panel(body, "Latest", false), feed, "Results will show here. Play a match to make the news.")
		body, feed = lists, nil
	}
	if missed {
		body = a.drawMissed(body)
	}
	if body != nil {
		p.panels.draw(a, body, p.zone == onPanels)
	}

	if a.now.Me.Guest && !p.advised {
		c.Centre(h-footerRows, command.GuestAdvice, screen.Faint)
	} else if len(feed) > 0 {
		widget.Styled("» ", screen.Accent).Add(feed[len(feed)-1].Text, screen.Plain).Centre(c, h-footerRows)
	}
}

// drawGreeting draws the message of the day, unless a challenge or a move awaits.
func (p *lobbyPage) drawGreeting(a *app, row *screen.Canvas) {
	if challenges := a.now.Me.Challenges; len(challenges) > 0 {
		text, style := a.challengeCall(challenges[0]), widget.Chip(screen.Yellow)
		if p.zone == onChallenge {
			text, style = "▸ "+a.challengeText(challenges[0]), screen.Selected
		}
		row.Centre(0, " "+text+" ", style)
		return
	}
	if n := len(a.now.Me.Turns); n > 0 {
		row.Centre(0, " "+turnsText(n)+": press y ", widget.Chip(screen.Green))
		return
	}
	w, _ := row.Size()
	motd := widget.Styled(cmp.Or(a.motd, "Pick a game. No coins needed."), screen.Plain)
	greeting := append(widget.Styled("Hello, ", screen.Faint), nameLine(a.now.Me.Name, a.now.Me.Guest)...)
	if both := append(greeting.Add("  ·  ", screen.Faint), motd...); both.Width() <= w {
		both.Centre(row, 0)
	} else if a.motd != "" {
		motd.Centre(row, 0)
	} else {
		greeting.Centre(row, 0)
	}
}
