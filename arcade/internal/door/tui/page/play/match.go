// Package play is a room: the wait for a match, the match and its result.
package play

import (
	"fmt"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A Match shows one match, from its start to its result.
//
// It is drawn for every player at every tick, so all that it adds to the game's
// own picture is worked out only when the room changes.
type Match struct {
	cab    *page.Cabinet
	Number uint64
	table  screen.Table
	board  *board
	layout screen.Layout // As last drawn.
	Stage  parts.Stage
	origin image.Point // Where in the window the table was last drawn.
	result *resultCard // Nil until the match is over.

	party    *partyPanel // Nil until it is first drawn.
	chrome   chrome
	rewind   rewind
	trip     roundTrip
	hintList []screen.Hint
	// going is set once the clock has been seen to run, and oldNews is the Seq
	// of the last line of chat until then.
	going   bool
	oldNews uint64
}

// NewMatch opens the board of the room's match, which the caller must close.
func NewMatch(ui *page.Context, boards *Boards) *Match {
	r := ui.Now.Room
	cab := ui.Cabinet(r.Game)
	return &Match{cab: cab, Number: r.Match, table: cab.NewTable(), Stage: parts.Stage{Fits: true}, board: boards.open(r.Match)}
}

// Scene returns the room's match as the player sees it now.
func Scene(ui *page.Context) screen.Scene {
	clock := &ui.Now.Room.Clock
	s := parts.SceneOf(ui, ui.Now.View, ui.Now.Seat)
	s.Now, s.Stopped = clock.Now(), clock.Stopped
	s.Space.X -= partyWidth(ui)
	return s
}

func (p *Match) card(ui *page.Context) *resultCard {
	if ui.Now.Room.Result == nil {
		return nil
	}
	if p.result == nil {
		p.result = new(resultCard)
	}
	p.result.update(ui)
	return p.result
}

// TakesText reports whether the table has a prompt, so that keys only type.
func (p *Match) TakesText(ui *page.Context) bool { return p.table.Layout(Scene(ui)).Prompt }

// Prompts is TakesText for the table as it was last drawn.
func (p *Match) Prompts() bool { return p.layout.Prompt }

// seated reports whether the player's keys are for the table.
func (p *Match) seated(ui *page.Context) bool { return ui.InPlay() && ui.Now.Seat != game.Watcher }

// lookingOn reports whether the player has nothing to do in the match, so that a
// slip of the finger on to a menu key costs them nothing.
func (p *Match) lookingOn(ui *page.Context) bool {
	return !p.seated(ui) || len(p.table.Hints(Scene(ui))) == 0
}

// Finished reports whether the player's own part is over in a match that goes on.
func (p *Match) Finished(ui *page.Context) bool {
	return p.seated(ui) && !ui.Now.Room.Plan.DropIn && p.lookingOn(ui)
}

// mayMoveOn reports whether to offer the next match before this one ends. In a
// room that friends chose, they would rather wait for each other.
func (p *Match) mayMoveOn(ui *page.Context) bool { return ui.Now.Room.Quick && p.Finished(ui) }

// moveOn leaves the match for another of the same kind.
func (p *Match) moveOn(ui *page.Context) {
	ui.RunThen(command.Leave(), ui.Runs(command.Play(p.cab.Game, ui.Now.Room.Options)))
}

// Input is part of [page.Page].
func (p *Match) Input(ui *page.Context, in widget.Input) bool {
	if p.rewind.back > 0 && p.watch(ui, in) { // To flip the board is no reason to return to the present.
		return true
	}
	if _, ok := ui.Now.View.(game.Rewinder); ok && p.rewind.input(ui, in.Key, p.TakesText(ui)) {
		return true
	}
	if in.Key == "tab" && inMatchOverDays(ui) {
		// Until the player has moved, a game that uses Tab keeps it.
		if !ui.Now.YourTurn || !p.play(ui, in) {
			nextGame(ui)
		}
		return true
	}
	if card := p.card(ui); card != nil && card.bar.Press(in.Key, card.actions) {
		return true
	}
	if p.seated(ui) && p.play(ui, in) || p.watch(ui, in) {
		return true
	}
	switch key := in.Key; {
	case key == "esc", (key == "enter" || key == "q" && ui.InPlay()) && p.lookingOn(ui):
		p.openMenu(ui)
	case key == "pgup":
		parts.OpenChat(ui)
	case key == "q" && !ui.InPlay():
		ui.Run(command.Leave())
	case key == "j" && ui.Now.Role == update.RoleWatcher:
		ui.Run(command.Join(ui.Now.Room.Name, nil))
	case key == "p" && p.mayMoveOn(ui):
		p.moveOn(ui)
	case len(key) == 1 && !strings.ContainsAny(key, page.KeysEverywhere) && p.seated(ui) && !ui.Now.Room.Plan.RealTime:
		ui.Reply(key+" does nothing here: t chats, and ? shows the rules", screen.Bad)
	default:
		return false
	}
	return true
}

// play offers input to the table, and reports whether that is the end of it.
func (p *Match) play(ui *page.Context, in widget.Input) bool {
	scene := Scene(ui)
	if in.Key == "" && !p.table.Layout(scene).Prompt { // A paste is never a move by itself.
		return false
	}
	move, used := p.offer(ui, in, scene)
	if move != "" {
		p.send(ui, move)
	}
	p.awaitDraft(ui)
	return used || move != ""
}

// Point is part of [page.Clickable].
func (p *Match) Point(ui *page.Context, at screen.Pointer) {
	switch {
	case at.Action == screen.WheelUp && p.rewind.step(ui, -1), at.Action == screen.WheelDown && p.rewind.step(ui, 1):
		return
	case p.rewind.back > 0:
		p.rewind.back = 0
		return
	}
	if table, ok := p.table.(screen.Clickable); ok && p.seated(ui) {
		if move, _ := table.Point(at.From(p.origin), Scene(ui)); move != "" {
			p.send(ui, move)
		}
	}
}

// send makes a move.
func (p *Match) send(ui *page.Context, move string) {
	// A move in such a match never waits for the disk, and its crowd presses keys all
	// the time. As jobs, they raised the CPU time of the benchmark endless by a sixth.
	if plan := ui.Now.Room.Plan; plan.RealTime && plan.DropIn && !p.cab.Game.Lasting {
		_, err := command.Do(move).AskInTurn(ui.Env)
		if p.answered(ui, move, err); err == nil {
			ui.Moved()
		}
	} else {
		page.Ask(ui, command.Do(move), func(_ command.Result, err error) { p.answered(ui, move, err) })
	}
}

// answered shows why a move was refused, if it was.
func (p *Match) answered(ui *page.Context, move string, err error) {
	prompter, ok := p.table.(screen.Prompter)
	switch {
	case err == nil, ui.IsOpen(p) && !ui.InPlay(): // A move may cross with the end of the match.
	case ok && ui.IsOpen(p):
		prompter.Refused(move, err.Error(), Scene(ui))
	default:
		ui.Refuse(err)
	}
}

// watch offers the table a key of a watcher, or of a player who is looking back,
// and reports whether it had a use for it.
func (p *Match) watch(ui *page.Context, in widget.Input) bool {
	table, ok := p.table.(screen.Spectator)
	key, pressed := in.Msg.(tea.KeyPressMsg)
	return ok && pressed && (ui.Now.Seat == game.Watcher || p.rewind.back > 0) && table.Watch(key, Scene(ui))
}

// openMenu asks before leaving, and reaches the rest of the room by arrows.
func (p *Match) openMenu(ui *page.Context) {
	if ui.InPlay() && inMatchOverDays(ui) {
		openDaysMenu(ui)
		return
	}
	r := ui.Now.Room
	text, leave := "You will be back in the lobby.", "Leave"
	if p.Finished(ui) {
		text = "Your part is over, so leaving costs you nothing."
	} else if ui.InPlay() && !r.Plan.DropIn && !r.Clock.Stopped {
		text, leave = "The match goes on while you decide.", "Leave and forfeit"
	}
	d := ui.OpenDialog("Leave "+parts.RoomTitle(r)+"?", screen.Orange, text)
	d.Offer("Stay", "n", nil)
	d.OfferCommand(leave, "y", command.Leave())
	if p.mayMoveOn(ui) {
		d.Offer("Play a new match", "p", func() { p.moveOn(ui) })
	}
	if ui.Now.Role == update.RoleWatcher && r.Open {
		d.OfferCommand("Take a seat", "", command.Join(r.Name, nil))
	}
	if mayQueue(ui) {
		d.OfferCommand("Get in line to play", "", command.Line())
	}
	if ui.Owns() {
		d.Menu.Add(askerItems(r, d.Runs)...)
	}
	if r.Skippable && (ui.Owns() || ui.Env.Session.IsAdmin()) {
		d.OfferCommand("Wipe and skip this turn", "", command.Skip(""))
	}
	offerRoom(ui, d)
}

// offerRoom adds what every menu of a match offers.
func offerRoom(ui *page.Context, d *page.Dialog) {
	d.Offer("Rules and invitation", "", func() { parts.OpenHelp(ui) })
	d.Offer("Say something", "", ui.Chat)
	d.Offer("Read the chat", "", func() { parts.OpenChat(ui) })
}

// Hints is part of [page.Page].
func (p *Match) Hints(ui *page.Context) []screen.Hint {
	hints := p.hintList[:0]
	lookBack, rewinds := p.rewind.hint(ui)
	if p.rewind.back > 0 {
		return append(hints, lookBack, screen.Hint{Key: "esc", Does: "back to now"})
	}
	if inMatchOverDays(ui) && !ui.Now.YourTurn {
		hints = append(hints, hintNext(ui))
	}
	switch card := p.card(ui); {
	case card != nil:
		hints = card.appendHints(hints)
	case !p.Stage.Fits: // The last row is the warning's.
	case p.seated(ui):
		scene := Scene(ui)
		for _, hint := range p.table.Hints(scene) {
			if hint.Key != "tab" || len(hints) == 0 || hints[0].Key != "tab" { // Tab may lead to the next game.
				hints = append(hints, hint)
			}
		}
		if len(hints) == 0 {
			if p.mayMoveOn(ui) {
				hints = append(hints, screen.Hint{Key: "p", Does: "new match"})
			}
			hints = append(hints, page.HintMenu)
		}
		if !p.table.Layout(scene).Prompt {
			hints = append(hints, page.HintChat, page.HintRules)
		}
		if rewinds {
			hints = append(hints, lookBack)
		}
		hints = append(hints, page.HintLeave)
	default:
		if ui.Now.Room.Open {
			hints = append(hints, screen.Hint{Key: "j", Does: "join in"})
		}
		if rewinds {
			hints = append(hints, lookBack)
		}
		if table, ok := p.table.(screen.Spectator); ok {
			hints = append(hints, table.WatchHints(Scene(ui))...)
		}
		hints = append(hints, page.HintMenu, page.HintChat, page.HintRules, screen.Hint{Key: "q", Does: "leave"})
	}
	p.hintList = hints
	return hints
}

// Draw is part of [page.Page].
func (p *Match) Draw(ui *page.Context, c *screen.Canvas) {
	scene := Scene(ui)
	p.rewind.apply(ui, &scene)
	layout := p.table.Layout(scene)
	window := ui.Window.Sub(image.Pt(partyWidth(ui), 0))
	// A world shows its own talk, and a party's projector has no use for an empty column of it.
	p.layout, p.Stage = layout, parts.NewStage(window, layout, !p.cab.Game.Lasting && window == ui.Window)
	ui.Foot = p.Stage.Foot
	card, at := p.card(ui), p.Stage.Table.Min
	p.origin = at

	centre, bounds := at.Add(p.Stage.Table.Size().Div(2)), p.Stage.Table
	switch {
	case p.Stage.Fits:
		if scene.Earlier { // Nobody shares it.
			p.cab.DrawShared(p.Stage.Canvas(c), scene.View, layout)
		} else if p.cab.HasBoard() {
			p.board.show(&ui.Picture, p.cab, scene.View, layout)
			ui.Picture.At = at
		}
		if changes := p.table.Draw(p.Stage.Canvas(c), scene); !scene.Stopped {
			ui.RedrawIn(changes)
		}
		centre, bounds = at.Add(layout.Result), p.Stage.ResultArea(layout)
	case card == nil:
		p.drawCropped(ui, c, scene, layout)
		return
	}
	p.drawChrome(ui, c)
	p.drawParty(ui, c.Sub(window.X, 0, ui.Window.X-window.X, window.Y))
	if card != nil && !scene.Earlier && !page.IsDialog(ui.Top()) {
		card.draw(ui, c, centre, bounds)
	}
}

// IsSteady reports whether the table can tell when it need not be drawn again.
func (p *Match) IsSteady() bool {
	_, ok := p.table.(screen.Steady)
	return ok
}

// Reframe gives a steady table's picture the newest layer. It reports whether the
// rest is as last drawn, given whether the screen around the table is.
func (p *Match) Reframe(ui *page.Context, picture *wire.Picture, sameAround bool) bool {
	scene, drawn := Scene(ui), p.layout
	layout := p.table.Layout(scene)
	// Even if Draw is needed, any wait for the layer is better spent before it has a canvas.
	p.board.show(picture, p.cab, scene.View, layout)
	drawn.Camera = layout.Camera
	return sameAround && drawn == layout && !p.trip.isDue() && p.table.(screen.Steady).Unchanged(scene)
}

func enlarge(l screen.Layout) string {
	return fmt.Sprintf("Enlarge the window to %dx%d", l.Width, l.Height+page.ChromeRows)
}

// drawCropped shows as much of a table as a window can that has shrunk in the
// middle of a match, so that the player can still play on.
func (p *Match) drawCropped(ui *page.Context, c *screen.Canvas, scene screen.Scene, layout screen.Layout) {
	whole := screen.NewCanvas(layout.Width, layout.Height)
	p.cab.DrawShared(whole, scene.View, layout)
	if changes := p.table.Draw(whole, scene); !scene.Stopped {
		ui.RedrawIn(changes)
	}
	last := ui.Window.Y - 1
	top := 0
	if layout.Prompt { // What is typed is at the foot.
		top = min(0, last-layout.Height)
	}
	p.origin = image.Pt((ui.Window.X-layout.Width)/2, top)
	c.Sub(0, 0, ui.Window.X, last).Paste(p.origin.X, p.origin.Y, whole)
	c.Sub(0, last, ui.Window.X, 1).MarkKey("esc")
	c.Centre(last, enlarge(p.cab.Smallest()), screen.Warning)
}
