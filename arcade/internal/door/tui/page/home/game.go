package home

import (
	"fmt"
	"maps"
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A gamePage is one game's Play menu: its modes, whom to play, and the options that
// apply. Beside that are its rooms and who is online.
type gamePage struct {
	cab      *page.Cabinet
	modes    widget.Bar
	form     *parts.OptionForm
	level    string // The computer's.
	menu     widget.Menu
	panels   parts.Panels
	onPanels bool
}

// GamePage returns the Play menu of one game.
func (lobby *Lobby) GamePage(ui *page.Context, cab *page.Cabinet) page.Page {
	def := cab.Game
	p := &gamePage{cab: cab, level: string(game.Medium)}
	p.form = parts.RoomForm(def, func(o game.Options, plan game.Plan) bool {
		// Programs come into the room that all share, whatever is chosen.
		return option.MoveTime(def, o) == 0 && (!plan.Single || !option.TakesPrograms(def, o))
	})
	p.panels = parts.NewPanels(lobby.shared.rooms(def.ID, allRooms), online(def.ID))
	if def.Lasting { // One lasting world has no rooms to choose from.
		p.panels = parts.NewPanels(online(def.ID), chat)
	}
	usual := def.RoomOptions(nil)
	p.modes.At = max(0, slices.IndexFunc(def.Modes, func(m game.Mode) bool { return maps.Equal(def.RoomOptions(m.Options), usual) }))
	p.refresh(ui)
	return p
}

// mode returns the chosen mode, which is zero in a game that declares none.
func (p *gamePage) mode() game.Mode {
	if modes := p.cab.Game.Modes; len(modes) > 0 {
		return modes[p.modes.At]
	}
	return game.Mode{}
}

// refresh remakes the menu for what is now chosen.
func (p *gamePage) refresh(ui *page.Context) {
	def := p.cab.Game
	p.form.Fixed = p.mode().Options
	items := p.opponents(ui, p.form.Chosen())
	if def.Daily != nil {
		items = append(items,
			widget.Item{Label: "Daily challenge", Help: "The same for everyone, with one try.", Key: "d", Do: ui.Runs(command.PlayDaily(def))},
			widget.Item{Label: "Practice", Help: "Puzzles, each harder than the last.", Key: "p", Do: ui.Runs(command.Practise(def))})
	}
	items = append(items, p.form.Items()...)
	if parts.KeepsScores(def) {
		items = append(items, widget.Item{Label: "Leaderboard", Help: "The best ratings and scores.", Key: "l", Do: ui.Runs(command.ShowTop(def, ""))})
	}
	p.menu.Set(append(items, widget.Item{Label: "Rules", Help: "How to play.", Key: "r", Do: ui.Runs(command.ShowRules(def))})...)
}

// opponents returns the ways to play with the chosen options, the quickest first.
func (p *gamePage) opponents(ui *page.Context, chosen game.Options) (items []widget.Item) {
	def := p.cab.Game
	plan, play := option.Plan(def, chosen), ui.Runs(command.Play(def, p.form.Asked()))
	if option.AllowsBots(def, chosen) {
		start := func() { ui.Run(command.PlayBots(def, chosen, game.Level(p.level))) }
		items = []widget.Item{
			{Label: "The computer", Help: "Start at once, against bots.", Key: "c", Do: start},
			{Label: "  its level", Help: "How well the computer plays.", Choices: parts.Levels, Value: &p.level, Do: start},
		}
	}
	switch {
	case def.Lasting, plan.Single:
		return append(items, widget.Item{Label: "Play", Help: "Step into the world that all share.", Key: "a", Do: play})
	case plan.MaxSeats == 1:
		return append(items, widget.Item{Label: "Alone", Help: "Start at once.", Key: "s", Do: play})
	}
	items = append(items,
		widget.Item{Label: "Anyone", Help: "Take an open seat, or open a room.", Key: "a", Do: play},
		widget.Item{Label: "A friend", Help: "Invite to a room, or challenge.", Key: "f", Do: func() { parts.OpenFriendForm(ui, p.cab, chosen) }})
	if option.AllowsDays(def) {
		items = append(items, widget.Item{Label: "Over days", Help: "Move whenever you have time.", Key: "o", Do: func() { parts.OpenDaysForm(ui, p.cab, chosen) }})
	}
	if solo := p.solo(chosen); solo != nil {
		items = append(items, widget.Item{Label: "Alone", Help: "Start at once, for your best score.", Key: "s", Do: ui.Runs(command.Play(def, solo))})
	}
	return items
}

// solo returns the options nearest to those chosen that seat one player, or nil.
func (p *gamePage) solo(chosen game.Options) game.Options {
	def, form := p.cab.Game, *p.form
	for _, o := range def.Options {
		for _, value := range o.Choices {
			if form.Wanted = option.With(chosen, game.Options{o.Name: value}); option.Plan(def, form.Wanted).MaxSeats != 1 {
				continue
			}
			if solo := form.Chosen(); option.Plan(def, solo).MaxSeats == 1 {
				return solo
			}
		}
	}
	return nil
}

func (p *gamePage) Input(ui *page.Context, in widget.Input) bool {
	defer p.refresh(ui)
	switch key, modes := in.Key, len(p.cab.Game.Modes); {
	case key == "?":
		ui.Run(command.ShowRules(p.cab.Game))
	case key == "tab":
		p.onPanels = !p.onPanels
	case p.onPanels && p.panels.Input(ui, in):
	case p.onPanels && key == "up":
		p.onPanels = false
	case p.onPanels && len(key) != 1: // The menu's letters work from anywhere.
		return false
	case modes > 0 && p.turnsMode() && p.modes.Move(key, modes):
	case p.menu.Input(in):
	case key == "down":
		p.onPanels = true
	default:
		return false
	}
	return true
}

// turnsMode reports whether ← and → choose the mode, as they do on a row with no value of its own.
func (p *gamePage) turnsMode() bool { return len(p.menu.Current().Choices) == 0 }

func (p *gamePage) Hints(ui *page.Context) []screen.Hint {
	if p.onPanels {
		return append(p.panels.Hints(ui), screen.Hint{Key: "tab", Does: "menu"}, page.HintChat, page.HintRules, page.HintBack)
	}
	hints := p.menu.Hints("choose")
	if len(p.cab.Game.Modes) > 0 && p.turnsMode() {
		hints = append(hints, screen.Hint{Key: "←→", Does: "mode"})
	}
	return append(hints, screen.Hint{Key: "tab", Does: "lists"}, page.HintChat, page.HintRules, page.HintBack)
}

func (p *gamePage) Draw(ui *page.Context, c *screen.Canvas) {
	const menuWidth = 32
	def := p.cab.Game
	c = ui.Middle(c, page.RoomHeight)
	head := widget.Heading(def.Title, p.cab.Accent).Add(def.Blurb, screen.Plain)
	body := ui.Frame(c, page.RoomWidth, head)
	roomy := page.Roomy(c)
	if !roomy && p.onPanels {
		p.panels.Draw(ui, body, true)
		return
	}
	if len(def.Modes) > 0 {
		var modes *screen.Canvas
		modes, body = widget.CutTop(body, 2)
		p.drawModes(ui, modes)
	}
	if !roomy {
		_, h := body.Size()
		menu, help := widget.CutTop(body, h-1)
		p.menu.DrawSpread(menu)
		widget.Message(help, p.menu.Current().Help, screen.Faint)
		return
	}

	menu, rest := widget.CutLeft(body, menuWidth)
	p.menu.Draw(widget.Panel(widget.Focusing(menu, func() { p.onPanels = false }), "Play", !p.onPanels), !p.onPanels)
	top, rest := widget.CutTop(rest, widget.CardHeight)
	p.cab.Card.Draw(top, 1, 0, true, widget.Styled(fmt.Sprint(ui.Now.Lobby.Playing[def.ID], " playing"), screen.Faint))
	if _, help := widget.CutLeft(top, widget.CardWidth+1); !p.onPanels {
		widget.Message(widget.Pad(help, 2), p.menu.Current().Help, screen.Plain)
	}
	p.panels.Draw(ui, widget.Focusing(rest, func() { p.onPanels = true }), p.onPanels)
}

// drawModes draws a tab for each mode, above what the chosen one is.
func (p *gamePage) drawModes(ui *page.Context, c *screen.Canvas) {
	var tabs []widget.Item
	for _, m := range p.cab.Game.Modes {
		tabs = append(tabs, widget.Item{Label: m.Title})
	}
	// A click on the arrow at either end is ← or →, which must not turn a row's value.
	row := widget.Focusing(c, func() {
		if p.onPanels = false; !p.turnsMode() {
			p.menu = widget.Menu{}
			p.refresh(ui)
		}
	})
	p.modes.DrawTabs(row, tabs, widget.Chip(p.cab.Accent), func(i int) {
		p.modes.At = i
		p.refresh(ui)
	})
	c.Centre(1, p.mode().Help, screen.Faint)
}
