// Package days is the page of matches over days.
package days

import (
	"fmt"
	"image"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A gamesPage lists the player's matches over days and their offers, under as
// many of the boards as fit.
type gamesPage struct {
	// owner is empty unless the matches are another player's.
	owner string
	rows  []gameRow
	list  widget.List
	// me is the player as the rows were last read for. It changes with whatever
	// happens to their matches and offers.
	me *update.Me
	// given is what the page was opened with, until the offers are added.
	given command.OpenMatches
}

// A gameRow is a match, an offer, or a way to start one.
type gameRow struct {
	cab *page.Cabinet
	// about says who with, after kind if there is room, and state what is awaited, until deadline.
	kind, about, state string
	deadline           time.Time
	urgent             bool
	// room is that of a match, and view its position from seat.
	room string
	view game.View
	seat game.Seat
	open func()
}

// Open shows the answer of matches: the player's own, or a list of anyone else's.
func Open(ui *page.Context, matches command.OpenMatches) {
	p := &gamesPage{rows: matchRows(ui, matches), given: matches}
	if slices.ContainsFunc(matches, func(m command.OpenMatch) bool { return m.Player != ui.Now.Me.Name }) {
		p.owner = matches[0].Player
	}
	ui.Open(p)
}

func matchRows(ui *page.Context, matches command.OpenMatches) (rows []gameRow) {
	for _, m := range matches {
		if !m.Started { // offerRows has it.
			continue
		}
		row := gameRow{
			cab: ui.Cabinet(m.Game), about: "against " + m.Opponent, state: m.Turn + " to move", deadline: m.Deadline,
			urgent: m.YourTurn, room: m.Room, view: m.View, seat: m.Seat,
			open: func() { ui.RunThen(command.Watch(m.Room), ui.CloseAll) }, // A player is given their seat, which may be beneath the pages.
		}
		if m.YourTurn {
			row.state = "your turn"
		}
		if m.Offer != nil {
			row.about += ", " + m.Offer.Of + " offered"
		}
		rows = append(rows, row)
	}
	return rows
}

func offerRows(ui *page.Context, offers command.Offers) (rows []gameRow) {
	for _, o := range offers {
		row := gameRow{cab: ui.Cabinet(o.Game), kind: o.Kind() + " ", about: o.Parties(), state: "to answer", deadline: o.Expires, urgent: !o.Yours}
		row.open = func() {
			parts.OpenChallenge(ui, update.Challenge{From: o.From, Program: o.Bot, Game: o.Game, Room: o.Room, Options: o.Options})
		}
		if o.Yours {
			row.state = "not taken"
			row.open = func() { parts.ConfirmWithdraw(ui, o.Room) }
		}
		rows = append(rows, row)
	}
	return rows
}

// startRows returns a row for each game that can be played over days.
func startRows(ui *page.Context) (rows []gameRow) {
	for _, cab := range ui.Cabinets {
		if option.AllowsDays(cab.Game) {
			rows = append(rows, gameRow{cab: cab, about: "start a match over days", open: func() { parts.OpenDaysForm(ui, cab, nil) }})
		}
	}
	return rows
}

// Follow reads the rows again when they may have changed.
func (p *gamesPage) Follow(ui *page.Context) {
	if p.me == ui.Now.Me || p.owner != "" {
		return
	}
	addOffers := func(matches command.OpenMatches) {
		page.Fetch(ui, command.ShowOffers(), func(offers command.Offers) {
			p.setRows(slices.Concat(matchRows(ui, matches), offerRows(ui, offers), startRows(ui)))
		})
	}
	given := p.given
	if p.me, p.given = ui.Now.Me, nil; len(given) > 0 && given[0].AsOf == p.me {
		addOffers(given)
	} else {
		page.Fetch(ui, command.ShowMatches(""), addOffers)
	}
}

// setRows keeps the cursor on its match.
func (p *gamesPage) setRows(rows []gameRow) {
	if at := p.list.At; at < p.matches() {
		if i := slices.IndexFunc(rows, func(r gameRow) bool { return r.room == p.rows[at].room }); i >= 0 {
			p.list.At = i
		}
	}
	p.rows = rows
}

func (p *gamesPage) Input(_ *page.Context, in widget.Input) bool {
	switch in.Key {
	case "left":
		return p.list.Move("up", len(p.rows))
	case "right", "tab":
		return p.list.Move("down", len(p.rows))
	}
	if moved := p.list.Move(in.Key, len(p.rows)); in.Key != "enter" || len(p.rows) == 0 {
		return moved
	}
	p.rows[p.list.At].open()
	return true
}

func (p *gamesPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "open"}, page.HintMove, page.HintCommand, page.HintBack}
}

func (p *gamesPage) Draw(ui *page.Context, c *screen.Canvas) {
	const widest, leastList = 164, 5
	head, title := widget.Heading("Your games", screen.Green), "Matches and offers over days"
	if p.owner != "" {
		head = widget.Heading("Games", screen.Green).Add("of "+p.owner, screen.Plain)
	} else if n := len(ui.Now.Me.Turns); n > 0 {
		head = head.Add(parts.TurnsText(n), screen.Plain)
	}
	body := ui.Frame(c, widest, head)
	w, h := body.Size()
	boards, body := widget.CutTop(body, p.boardRows(image.Pt(w, h-leastList)))
	p.drawBoards(ui, boards)

	body, _ = widget.CutTop(body, max(leastList, len(p.rows)+2))
	p.list.Draw(widget.Panel(body, title, false), len(p.rows), true, func(row *screen.Canvas, i int) { p.rows[i].draw(row) })
	ui.RedrawIn(time.Minute)
}

func (r *gameRow) stateStyle() screen.Style {
	if r.urgent {
		return widget.Tint(screen.Yellow)
	}
	return screen.Faint
}

func (r *gameRow) draw(row *screen.Canvas) {
	w, _ := row.Size()
	if w >= page.RoomyWidth-4 && !r.deadline.IsZero() {
		row = widget.Styled(fmt.Sprintf(" %15s", command.TimeLeft(r.deadline)), screen.Faint).Trail(row)
	}
	if w < page.RoomyWidth-4 && !r.urgent && r.room != "" {
		row = widget.Styled(" waiting", screen.Faint).Trail(row)
	} else if r.state != "" {
		row = widget.Styled(" "+r.state, r.stateStyle()).Trail(row)
	}
	title := widget.Styled(fmt.Sprintf("%-9s ", r.cab.Game.Title), widget.Tint(r.cab.Accent))
	w, _ = row.Size()
	title.Add(widget.FirstFit(w-title.Width(), r.kind+r.about, r.about), screen.Plain).Draw(row, 0, 0)
}

// cardSize is that of a board in its frame: any game's smallest layout fits.
var cardSize = image.Pt(screen.SmallWidth, screen.SmallHeight+2)

// matches counts the rows that have a board, which come first.
func (p *gamesPage) matches() int {
	if i := slices.IndexFunc(p.rows, func(r gameRow) bool { return r.room == "" }); i >= 0 {
		return i
	}
	return len(p.rows)
}

// boardRows returns the height to give to boards, out of some space.
func (p *gamesPage) boardRows(space image.Point) int {
	across := space.X / cardSize.X
	if across == 0 {
		return 0
	}
	return min(space.Y/cardSize.Y, (p.matches()+across-1)/across) * cardSize.Y
}

// drawBoards fills c with boards, a page of them at a time.
func (p *gamesPage) drawBoards(ui *page.Context, c *screen.Canvas) {
	w, h := c.Size()
	across := min(w/cardSize.X, p.matches())
	shown := across * (h / cardSize.Y)
	if shown == 0 {
		return
	}
	first := min(p.list.At, p.matches()-1) / shown * shown
	for i := range min(shown, p.matches()-first) {
		r := &p.rows[first+i]
		card := c.Sub((w-across*cardSize.X)/2+i%across*cardSize.X, i/across*cardSize.Y, cardSize.X, cardSize.Y)
		inside := widget.Panel(card, r.about, first+i == p.list.At)
		if r.view != nil {
			board := r.cab.Thumbnail(parts.SceneOf(ui, r.view, r.seat))
			x, y := board.Size()
			inside.Paste(max(0, (cardSize.X-2-x)/2), max(0, (cardSize.Y-2-y)/2), board)
		}
		card.MarkAs(screen.Region{Owner: &p.list, ID: first + i, Key: "enter"})
	}
}
