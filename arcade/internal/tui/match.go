package tui

import (
	"fmt"
	"image"
	"slices"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A stage is where the parts of a match or a replay go in a window.
type stage struct {
	// fits is false in a window too small for the table.
	fits  bool
	table image.Rectangle
	// header is the row above the table, and chatRows are spare below it.
	header, chatRows int
}

// chromeRows is what a window needs besides the table.
const chromeRows = 1 + footerRows

func newStage(window image.Point, layout screen.Layout, wantChat int) stage {
	spare := window.Sub(image.Pt(layout.Width, layout.Height+chromeRows))
	if fits := spare.X >= 0 && spare.Y >= 0; !fits || layout.Stretch {
		return stage{fits: fits, table: image.Rect(0, 1, window.X, window.Y-footerRows)}
	}
	s := stage{fits: true, chatRows: min(spare.Y, wantChat)}
	s.header = (spare.Y - s.chatRows) / 2
	s.table = image.Rect(0, 0, layout.Width, layout.Height).Add(image.Pt(spare.X/2, s.header+1))
	return s
}

func (s stage) canvas(c *screen.Canvas) *screen.Canvas {
	return c.Sub(s.table.Min.X, s.table.Min.Y, s.table.Dx(), s.table.Dy())
}

func drawTooSmall(c *screen.Canvas, def *game.Def, layout screen.Layout) {
	w, h := c.Size()
	widget.Message(aboveFooter(c), fmt.Sprintf("%s needs a window of %dx%d, and this one is %dx%d. Make it larger to carry on.",
		def.Title, layout.Width, layout.Height+chromeRows, w, h), screen.Warning)
}

// A matchPage shows one match, from its start to its result.
//
// It is drawn for every player at every tick, so all that it adds to the game's
// own picture is worked out only when the room changes.
type matchPage struct {
	cab    *cabinet
	number uint64
	table  screen.Table
	board  *board
	stage  stage
	result *resultCard // Nil until the match is over.

	chrome   chrome
	hintList []screen.Hint
}

// A chrome is the text around a match, and all that it was made from.
type chrome struct {
	room   *arcade.Room
	me     *arcade.Me
	stage  stage
	expiry time.Time // When a countdown in it changes, if it has one.

	header, aside, status widget.Line
	chat                  []widget.Line
}

func newMatchPage(a *app) *matchPage {
	r := a.now.Room
	cab := a.cabinet(r.Game)
	return &matchPage{cab: cab, number: r.Match, table: cab.NewTable(), stage: stage{fits: true}, board: a.boards.open(r.Match)}
}

func (a *app) scene() screen.Scene {
	return screen.Scene{View: a.now.View, Seat: a.now.Seat, Now: a.now.Room.Clock.Now(), Ignored: a.now.Me.Ignored}
}

func (p *matchPage) card(a *app) *resultCard {
	if a.now.Room.Result == nil {
		return nil
	}
	if p.result == nil {
		p.result = new(resultCard)
	}
	p.result.update(a)
	return p.result
}

// seated reports whether the player's keys are for the table.
func (p *matchPage) seated(a *app) bool { return a.inPlay() && a.now.Seat != game.Watcher }

func (p *matchPage) input(a *app, in widget.Input) bool {
	if card := p.card(a); card != nil && card.input(in.Key) {
		return true
	}
	if p.seated(a) && p.stage.fits && p.play(a, in) {
		return true
	}
	switch key := in.Key; {
	case key == "esc", key == "enter" && !p.seated(a):
		p.openMenu(a)
	case key == "pgup":
		a.openChat()
	case key == "q" && !a.inPlay():
		a.run("leave")
	case key == "j" && a.now.Role == arcade.RoleWatcher:
		a.run("join " + a.now.Room.Name)
	default:
		return false
	}
	return true
}

// play offers input to the table, and reports whether that is the end of it.
func (p *matchPage) play(a *app, in widget.Input) bool {
	scene := a.scene()
	if in.Key == "" && !p.table.Layout(scene).Prompt { // A paste is never a move by itself.
		return false
	}
	move, used := p.table.Input(in.Msg, scene)
	if move == "" {
		return used
	}
	_, err := a.ask("do " + move)
	prompter, ok := p.table.(screen.Prompter)
	switch {
	case err == nil, a.match == p && !a.inPlay(): // A move may cross with the end of the match.
	case ok && a.match == p:
		prompter.Refused(move, err.Error(), a.scene())
	default:
		a.refuse(err)
	}
	return true
}

// openMenu asks before leaving, and reaches the rest of the room by arrows.
func (p *matchPage) openMenu(a *app) {
	r := a.now.Room
	text, leave := "You will be back in the lobby.", "Leave"
	if a.inPlay() && !r.Plan.DropIn && !r.Clock.Stopped {
		text, leave = "The match goes on while you decide.", "Leave and forfeit"
	}
	d := a.openDialog("Leave "+r.Name+"?", screen.Orange, text)
	items := []widget.Item{d.dismiss(a, "Stay", "n"), {Label: leave, Key: "y", Do: d.runs(a, "leave")}}
	if a.now.Role == arcade.RoleWatcher && r.Open {
		items = append(items, widget.Item{Label: "Take a seat", Do: d.runs(a, "join "+r.Name)})
	}
	if a.owns() {
		for _, asker := range r.Asking {
			items = append(items,
				widget.Item{Label: "Accept " + asker.Name, Do: d.runs(a, "accept "+asker.Name)},
				widget.Item{Label: "Reject " + asker.Name, Do: d.runs(a, "reject "+asker.Name)})
		}
	}
	d.menu.Set(append(items,
		widget.Item{Label: "Rules and invitation", Do: d.then(a, a.openHelp)},
		widget.Item{Label: "Say something", Do: d.then(a, a.chat)},
		widget.Item{Label: "Read the chat", Do: d.then(a, a.openChat)},
	)...)
}

func (p *matchPage) hints(a *app) []screen.Hint {
	hints := p.hintList[:0]
	switch card := p.card(a); {
	case card != nil:
		hints = append(card.appendHints(hints), hintChat, hintRules)
	case p.seated(a):
		scene := a.scene()
		hints = append(hints, p.table.Hints(scene)...)
		if !p.table.Layout(scene).Prompt {
			hints = append(hints, hintChat, hintRules)
		}
		hints = append(hints, hintLeave)
	default:
		if a.now.Room.Open {
			hints = append(hints, screen.Hint{Key: "j", Does: "join in"})
		}
		hints = append(hints, screen.Hint{Key: "enter", Does: "menu"}, hintChat, hintRules, screen.Hint{Key: "q", Does: "leave"})
	}
	p.hintList = hints
	return hints
}

func (p *matchPage) draw(a *app, c *screen.Canvas) {
	const mostChat = 8
	scene := a.scene()
	layout := p.table.Layout(scene)
	window := image.Pt(c.Size())
	p.stage = newStage(window, layout, mostChat)
	card, at := p.card(a), p.stage.table.Min

	centre := at.Add(p.stage.table.Size().Div(2))
	switch {
	case p.stage.fits:
		if p.cab.Board != nil {
			a.picture.Shared, a.picture.At = p.board.layer(p.cab, scene.View, layout), at
		}
		if changes := p.table.Draw(p.stage.canvas(c), scene); !a.now.Room.Clock.Stopped {
			a.redrawIn(changes)
		}
		centre = at.Add(layout.Result)
	case card == nil:
		drawTooSmall(c, p.cab.Game, layout)
	}
	p.drawChrome(a, c)
	if card != nil && !isDialog(a.top()) {
		card.draw(a, c, centre, p.stage.table)
	}
}

func (p *matchPage) drawChrome(a *app, c *screen.Canvas) {
	ch := &p.chrome
	if ch.room != a.now.Room || ch.me != a.now.Me || ch.stage != p.stage || !ch.expiry.IsZero() && !time.Now().Before(ch.expiry) {
		p.chrome = newChrome(a, p.cab, p.stage)
	}
	if !ch.expiry.IsZero() {
		a.redrawIn(max(time.Until(ch.expiry), time.Millisecond))
	}
	_, h := c.Size()
	table := p.stage.table
	column := c.Sub(table.Min.X, 0, table.Dx(), h)
	ch.header.Draw(column, 0, p.stage.header)
	ch.aside.Right(column, p.stage.header)
	for i, row := range ch.chat {
		row.Draw(column, 1, table.Max.Y+i)
	}
	ch.status.Draw(column, 1, h-footerRows)
}

func newChrome(a *app, cab *cabinet, s stage) chrome {
	r, w := a.now.Room, s.table.Dx()-1
	ch := chrome{room: r, me: a.now.Me, stage: s, header: roomHeading(a, cab), chat: a.chatRows(r.Chat, w, s.chatRows)}

	held := slices.IndexFunc(r.Players, func(o arcade.Occupant) bool { return !o.HeldUntil.IsZero() })
	var alert string
	switch {
	case r.Phase == arcade.Playing && held >= 0 && cab.Game.Archive == nil:
		seconds, changes := countdown(r.Players[held].HeldUntil)
		alert = fmt.Sprintf("%s is away: seat held %d s", r.Players[held].Name, seconds)
		if r.Clock.Stopped {
			alert = "Clock stopped. " + alert
		}
		if changes > 0 {
			ch.expiry = time.Now().Add(changes)
		}
	case r.Phase == arcade.Playing && r.Clock.Stopped:
		alert = "Clock stopped"
	case a.now.Role == arcade.RoleAsking:
		alert = "Waiting for " + r.Owner + " to accept you"
	case a.owns() && len(r.Asking) > 0:
		alert = r.Asking[0].Name + " asks to join: esc to answer"
	}
	if alert != "" {
		ch.aside = widget.Styled(" "+alert+" ", widget.Chip(screen.Yellow))
	}

	// One row serves the latest chat, else the outcome, else the invitation.
	if s.chatRows == 0 {
		ch.status = a.lastHeard(r.Chat)
	}
	if r.Result != nil && (ch.status == nil || !saidSince(r.Chat, a.match.result.shown)) {
		ch.status = widget.Styled("» ", screen.Accent).Add(r.Result.Summary, screen.Plain)
	}
	if invitation := a.invitation(w); ch.status == nil && len(invitation) == 1 {
		ch.status = invitation[0]
	} else if bare := invitation[0][len(invitation[0])-1:]; alert == "" && len(invitation) == 1 && ch.header.Width()+bare.Width() < w {
		ch.aside = bare
	}
	return ch
}

func saidSince(lines []arcade.Line, t time.Time) bool {
	return len(lines) > 0 && lines[len(lines)-1].At.After(t)
}
