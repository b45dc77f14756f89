// Package home is the lobby and each game's page in it.
package home

import (
	"cmp"
	"image"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A zone is a band of the lobby that can have the focus, from the top down.
type zone int

const (
	onToday zone = iota - 1
	onGames
	onButtons
)

// A Lobby is the page of a player who is in no room.
type Lobby struct {
	shared *Shared
	zone   zone
	today  today
	games  shelf
	bar    widget.Bar
	show   show
	// chatting is set from when the player begins to chat until their next key for the lobby.
	chatting bool
	// Advised is set by the first key, which clears a guest's advice.
	Advised bool
}

// NewLobby returns one player's lobby.
func NewLobby(shared *Shared) *Lobby { return &Lobby{shared: shared, show: show{touched: time.Now()}} }

// Expire says that the player has gone to a room or come back, so that what the lobby knows is old.
func (p *Lobby) Expire() {
	p.today.until, p.today.newsRead = time.Time{}, true
	p.zone, p.chatting, p.show = onGames, false, show{touched: time.Now()}
}

// NewsRead takes what happened since the player left off the lobby.
func (p *Lobby) NewsRead() { p.today.newsRead = true }

// ShowChat brings the chat into sight in a window that has no room of its own for it.
func (p *Lobby) ShowChat() { p.chatting = true }

// Follow is part of [page.Follower].
func (p *Lobby) Follow(ui *page.Context) { p.today.refresh(ui) }

// arrange returns the layout for the window, and the entries that go at its top.
func (p *Lobby) arrange(ui *page.Context) (layout, []entry) {
	size := lobbySize(ui.Window)
	entries := p.today.entries(ui)
	if _, whole := greeting(ui, size.X); !whole {
		entries = append(entries, motdEntry(ui))
	}
	if len(entries) > usualEntries(size) { // The cards say which puzzles are new.
		entries = slices.DeleteFunc(entries, func(e entry) bool { return e.label == string(command.TopicDaily) })
	}
	l := layoutFor(size, cardCount(ui), len(entries))
	if l.lists.Empty() {
		n := l.today.Dy()
		if l.narrow {
			n /= 2
		}
		entries = fillUp(ui, entries, p.shared.index(ui), n)
	}
	return l, entries
}

// Input is part of [page.Page].
func (p *Lobby) Input(ui *page.Context, in widget.Input) bool {
	l, entries := p.arrange(ui)
	covered := p.covered(l)
	p.touch()
	switch {
	case in.Key == "t":
		p.ShowChat()
		ui.Chat()
	case in.Key == "esc" && covered: // It only brings the games back.
	case p.zone == onToday && p.today.input(in.Key, entries):
	case p.zone == onToday && in.Key == "enter": // It was meant for an entry that has just gone.
		p.zone = onGames
	case p.zone == onGames && p.games.move(in.Key, cardCount(ui), l.columns):
	case p.zone == onGames && in.Key == "enter":
		p.open(ui)
	case p.zone == onButtons && p.bar.Press(in.Key, p.buttons(ui)):
	case in.Key == "up":
		p.focus(max(p.zone-1, onToday), entries)
	case in.Key == "down":
		p.focus(min(p.zone+1, onButtons), entries)
	case in.Key == "tab" && p.zone == onButtons:
		p.focus(onToday, entries)
	case in.Key == "tab":
		p.zone++
	case in.Key == "esc" && p.zone == onGames:
		parts.ConfirmSignOut(ui)
	case in.Key == "esc":
		p.zone = onGames
	default:
		return widget.Shortcut(in.Key, slices.Concat(p.buttons(ui), p.more(ui), p.shortcuts(ui)))
	}
	return true
}

// touch notes that the player has pressed something.
func (p *Lobby) touch() {
	p.Advised, p.chatting = true, false
	p.show.touched, p.show.due = time.Now(), time.Time{}
}

// focus moves to a zone. Today's is entered at its most pressing entry.
func (p *Lobby) focus(z zone, entries []entry) {
	switch {
	case z != onToday:
		p.zone = z
	case len(entries) == 0:
		p.zone = onGames
	case p.zone != onToday:
		p.zone, p.today.at = z, entries[0].id
	}
}

// open opens the game at the cursor, or a party.
func (p *Lobby) open(ui *page.Context) {
	if cab := p.games.chosen(ui); cab != nil {
		ui.Open(p.GamePage(ui, cab))
	} else {
		parts.OpenNewParty(ui)
	}
}

// covered reports whether the chat is in the place of the games.
func (p *Lobby) covered(l layout) bool { return p.chatting && l.lists.Empty() }

// Hints is part of [page.Page].
func (p *Lobby) Hints(ui *page.Context) []screen.Hint {
	enter := screen.Hint{Key: "enter", Does: "open"}
	if p.zone == onGames {
		enter.Does = "play"
	}
	move := screen.Hint{Key: "←↑↓→", Does: "move"}
	if p.chatting {
		if l, _ := p.arrange(ui); p.covered(l) {
			enter = screen.Hint{Key: "esc", Does: "games"}
		}
	}
	return []screen.Hint{enter, move, page.HintChat, page.HintCommand, {Key: "q", Does: "sign out"}, page.HintHelp}
}

// Draw is part of [page.Page].
func (p *Lobby) Draw(ui *page.Context, c *screen.Canvas) {
	c = ui.Middle(c, page.TallestPage)
	l, entries := p.arrange(ui)
	in := func(z zone, area image.Rectangle) *screen.Canvas {
		return widget.Focusing(part(c, area), func() { p.touch(); p.zone = z })
	}
	if !l.title.Empty() {
		ui.Title.Draw(part(c, l.title), ui.Look().ASCII)
	}
	hello, _ := greeting(ui, l.greeting.Dx())
	hello.Centre(part(c, l.greeting), 0)
	p.today.draw(in(onToday, l.today), l, entries, p.zone == onToday)
	covered := p.covered(l)
	if covered {
		drawChat(ui, part(c, l.games.Union(l.blurb)))
	} else {
		p.drawShelf(ui, in(onGames, l.games), l)
		p.games.blurb(ui).Centre(part(c, l.blurb), 0)
	}
	p.drawButtons(ui, in(onButtons, l.bar))
	if p.drawShow(ui, part(c, l.show)); !l.lists.Empty() {
		p.drawLists(ui, part(c, l.lists))
	}

	_, h := c.Size()
	if ui.Now.Me.Guest && !p.Advised {
		c.Centre(h-page.FooterRows, ui.Env.Session.Advice().Guest, screen.Faint)
	} else if l.lists.Empty() && !covered {
		lines := ui.Now.Lobby.Feed
		if !slices.ContainsFunc(entries, func(e entry) bool { return e.id == chatEntry }) {
			lines = latest(ui, 1)
		}
		parts.LastHeard(ui, lines).Pressing(chatKey).Centre(c, h-page.FooterRows)
	}
}

// greeting returns the row under the title, and whether any message of the day fits in it.
func greeting(ui *page.Context, w int) (_ widget.Line, whole bool) {
	hello := append(widget.Styled("Hello, ", screen.Faint), widget.NameLine(ui.Now.Me.Name, ui.Now.Me.Guest)...)
	both := hello.Add("  ·  ", screen.Faint).Add(cmp.Or(ui.Motd, "Pick a game. No coins needed."), screen.Plain)
	if both.Width() <= min(w, widestLobby) {
		return both, true
	}
	return hello, ui.Motd == ""
}

// latest returns the last n lines of the chat that the player hears and of the news, in order.
func latest(ui *page.Context, n int) []update.Line {
	feed := ui.Now.Lobby.Feed
	lines := slices.Clone(feed[max(0, len(feed)-n):])
	heard := 0
	for _, l := range slices.Backward(ui.Now.Lobby.Chat) {
		if heard == n {
			break
		}
		if ui.Now.Me.Hears(l) {
			lines, heard = append(lines, l), heard+1
		}
	}
	slices.SortFunc(lines, func(x, y update.Line) int { return cmp.Compare(x.Seq, y.Seq) })
	return lines[max(0, len(lines)-n):]
}

// runs returns an action that runs a typed line.
func runs(ui *page.Context, line string) func() {
	return func() { ui.Run(command.NewRequest(line, ui.Env.Arcade.Games())) }
}
