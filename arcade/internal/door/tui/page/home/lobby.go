// Package home is the lobby and each game's page in it.
package home

import (
	"cmp"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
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

// A Lobby is the page of a player who is in no room.
type Lobby struct {
	indexes *RoomIndexes
	zone    zone
	cards   shelf
	bar     widget.Bar
	shown   int // How many buttons fitted in the bar when it was last drawn.
	panels  parts.Panels
	toDo    toDo
	// Advised is set by the first key, which clears what is said on arrival.
	Advised bool
}

// NewLobby returns one player's lobby.
func NewLobby(indexes *RoomIndexes) *Lobby {
	return &Lobby{indexes: indexes, panels: parts.NewPanels(indexes.rooms(everyGame, allRooms), online(everyGame), chat)}
}

// Expire has the daily challenges read again when the lobby is next on top.
func (p *Lobby) Expire() { p.toDo.until = time.Time{} }

// ShowChat brings the chat into sight in a narrow window, which shows only the chosen panel.
func (p *Lobby) ShowChat() {
	const chatPanel = 2
	if p.zone != onPanels {
		p.panels.At = chatPanel
	}
}

// chosen returns the game at the cursor.
func (p *Lobby) chosen(ui *page.Context) *page.Cabinet { return ui.Cabinets[p.cards.At] }

// Follow is part of [page.Follower].
func (p *Lobby) Follow(ui *page.Context) { p.toDo.refresh(ui) }

// Input is part of [page.Page].
func (p *Lobby) Input(ui *page.Context, in widget.Input) bool {
	p.Advised = true
	if p.zone == onChallenge && len(ui.Now.Me.Challenges) == 0 {
		p.zone = onCards
		if in.Key == "enter" { // It was meant for a challenge that has just gone.
			return true
		}
	}
	if p.zoneInput(ui, in) {
		return true
	}
	switch in.Key {
	case "up":
		if p.zone > onCards || p.zone == onCards && len(ui.Now.Me.Challenges) > 0 {
			p.zone--
		}
	case "down":
		p.zone = min(p.zone+1, onPanels)
	case "tab":
		p.zone = (p.zone + 1) % (onPanels + 1)
	case "esc":
		if p.zone == onCards {
			parts.ConfirmSignOut(ui)
		}
		p.zone = onCards
	default:
		return widget.Shortcut(in.Key, p.buttonRow(ui)) || widget.Shortcut(in.Key, p.buttons(ui))
	}
	return true
}

func (p *Lobby) zoneInput(ui *page.Context, in widget.Input) bool {
	enter := in.Key == "enter"
	switch {
	case p.zone == onPanels:
		return p.panels.Input(ui, in)
	case p.zone == onButtons:
		return p.bar.Press(in.Key, p.buttonRow(ui))
	case p.zone == onChallenge && enter:
		parts.OpenChallenge(ui, ui.Now.Me.Challenges[0])
	case enter:
		ui.Run(command.Play(p.chosen(ui).Game, nil))
	default:
		return p.cards.Move(in.Key, len(ui.Cabinets))
	}
	return true
}

// Hints is part of [page.Page].
func (p *Lobby) Hints(ui *page.Context) []screen.Hint {
	var hints []screen.Hint
	switch p.zone {
	case onChallenge:
		hints = []screen.Hint{{Key: "enter", Does: "answer"}, {Key: "↓", Does: "games"}}
	case onCards:
		hints = []screen.Hint{{Key: "enter", Does: "play"}, {Key: "←→", Does: "game"}, {Key: "↓", Does: "more"}}
	case onButtons:
		hints = []screen.Hint{{Key: "enter", Does: "open"}, {Key: "←↑↓→", Does: "move"}}
	case onPanels:
		hints = p.panels.Hints(ui)
	}
	return append(hints, page.HintChat, page.HintCommand, screen.Hint{Key: "q", Does: "sign out"}, page.HintHelp)
}

// Draw is part of [page.Page].
func (p *Lobby) Draw(ui *page.Context, c *screen.Canvas) {
	const feedRows = 6
	c = ui.Middle(c, page.TallestPage)
	_, h := c.Size()
	body := widget.Column(page.AboveFooter(c), max(page.MaxColumn, len(ui.Cabinets)*(widget.CardWidth+2)))
	// take hands out the next rows, and space leaves one empty if there are plenty.
	take := func(rows int) (part *screen.Canvas) {
		part, body = widget.CutTop(body, rows)
		return part
	}
	in := func(z zone, part *screen.Canvas) *screen.Canvas {
		return widget.Focusing(part, func() { p.zone, p.Advised = z, true })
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
	take(ui.Title.Draw(sign, ui.Look().ASCII))
	space()
	p.drawGreeting(ui, take(1))
	space()
	missed := !p.Advised && len(parts.Missed(ui)) > 0
	if h >= page.RoomyHeight || h >= page.SmallHeight && p.zone != onPanels && !missed {
		p.cards.drawCards(ui, in(onCards, take(widget.CardHeight)), &p.toDo)
	} else {
		p.cards.drawTabs(ui, in(onCards, take(1)))
	}
	p.cards.drawBlurb(ui, in(onCards, take(1)))
	if h >= 24 {
		take(1)
	}
	p.drawButtons(ui, in(onButtons, take(1)))
	space()
	feed := ui.Now.Lobby.Feed
	if _, left := body.Size(); left >= 2*feedRows+2 {
		lists, _ := widget.CutTop(body, left-feedRows)
		take(left - feedRows)
		parts.DrawLines(ui, widget.Panel(body, "Latest", false), feed, "Results will show here. Play a match to make the news.")
		body, feed = lists, nil
	}
	if missed {
		body = drawMissed(ui, body)
	}
	if body != nil {
		p.panels.Draw(ui, in(onPanels, body), p.zone == onPanels)
	}

	if ui.Now.Me.Guest && !p.Advised {
		c.Centre(h-page.FooterRows, ui.Env.Session.Advice().Guest, screen.Faint)
	} else if len(feed) > 0 {
		widget.Styled("» ", screen.Accent).Add(feed[len(feed)-1].Text, screen.Plain).Centre(c, h-page.FooterRows)
	}
}

// drawGreeting draws the message of the day, unless a challenge or a move awaits.
func (p *Lobby) drawGreeting(ui *page.Context, row *screen.Canvas) {
	if challenges := ui.Now.Me.Challenges; len(challenges) > 0 {
		text, style := parts.ChallengeCall(ui, challenges[0]), widget.Chip(screen.Yellow)
		if p.zone == onChallenge {
			text, style = "▸ "+parts.ChallengeText(ui, challenges[0]), screen.Selected
		}
		row.Centre(0, " "+text+" ", style)
		row.MarkKey("!")
		return
	}
	if n := len(ui.Now.Me.Turns); n > 0 {
		row.Centre(0, " "+parts.TurnsText(n)+": press y ", widget.Chip(screen.Green))
		row.MarkKey("y")
		return
	}
	w, _ := row.Size()
	motd := widget.Styled(cmp.Or(ui.Motd, "Pick a game. No coins needed."), screen.Plain)
	greeting := append(widget.Styled("Hello, ", screen.Faint), widget.NameLine(ui.Now.Me.Name, ui.Now.Me.Guest)...)
	if both := append(greeting.Add("  ·  ", screen.Faint), motd...); both.Width() <= w {
		both.Centre(row, 0)
	} else if ui.Motd != "" {
		motd.Centre(row, 0)
	} else {
		greeting.Centre(row, 0)
	}
}

// drawMissed draws "since you left" at the top of c, and returns the rest, or
// nil if too little is left for a panel.
func drawMissed(ui *page.Context, c *screen.Canvas) (rest *screen.Canvas) {
	const border, leastPanel = 2, 4
	lines := parts.Missed(ui)
	w, h := c.Size()
	rows := parts.ChatRows(ui, lines, w-2*border, h)
	if len(rows) > h-border { // Then each has one row.
		rows = nil
		for _, l := range lines {
			rows = append(rows, parts.Spoken(l))
		}
	}
	if h-len(rows)-border >= leastPanel {
		c, rest = widget.CutTop(c, len(rows)+border)
	}
	c.MarkKey("i")
	inside := widget.Panel(c, "Since you left: i for your inbox", true)
	widget.DrawLines(widget.Pad(inside, 1), rows)
	return rest
}
