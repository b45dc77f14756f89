package home

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A gamePage is one game's corner of the lobby.
type gamePage struct {
	cab      *page.Cabinet
	toDo     *toDo
	menu     widget.Menu
	panels   parts.Panels
	onPanels bool
}

// GamePage returns the page of one game.
func (lobby *Lobby) GamePage(ui *page.Context, cab *page.Cabinet) page.Page {
	def := cab.Game
	p := &gamePage{cab: cab, toDo: &lobby.toDo}
	p.panels = parts.NewPanels(lobby.indexes.rooms(def.ID, freeRooms), lobby.indexes.rooms(def.ID, fullRooms), online(def.ID))
	play := func(chosen game.Options) command.Runner { return command.Play(def, chosen) }
	items := []widget.Item{{Label: "Quick play", Help: "Take the best open seat, or open a room.", Do: ui.Runs(play(nil))}}
	if def.Lasting { // One lasting world has no rooms to choose from.
		p.panels = parts.NewPanels(online(def.ID), chat)
		items[0].Label, items[0].Help = "Play", "Step into the world that everyone shares."
	}
	items = append(items, variants(ui, def)...)
	if len(option.Of(def)) > 0 {
		items = append(items, widget.Item{
			Label: "Play with options", Help: "Quick play, in a room with the options that you choose.", Key: "o",
			Do: func() { parts.OpenOptions(ui, cab, "Play "+def.Title, "play", play) },
		})
	}
	if !def.Lasting {
		items = append(items, widget.Item{Label: "Create a room", Help: "Name a room, public or private, and invite friends.", Key: "c", Do: func() { openCreate(ui, cab) }})
	}
	if parts.KeepsScores(def) {
		items = append(items, widget.Item{Label: "Leaderboard", Help: "The best ratings and scores.", Key: "l", Do: ui.Runs(command.ShowTop(def, ""))})
	}
	p.menu.Set(append(items, widget.Item{Label: "Rules", Help: "How to play.", Key: "r", Do: ui.Runs(command.ShowRules(def))})...)
	return p
}

// variants returns an item for each choice of an option that makes another kind
// of room: one to play alone in, or one to drop in to.
func variants(ui *page.Context, def *game.Def) []widget.Item {
	usual := def.Plan(def.RoomOptions(nil))
	var items []widget.Item
	for _, o := range def.Options {
		for _, value := range o.Choices {
			it := widget.Item{Do: ui.Runs(command.Play(def, game.Options{o.Name: value}))}
			switch plan := def.Plan(def.RoomOptions(game.Options{o.Name: value})); {
			case plan.MaxSeats == 1 && usual.MaxSeats > 1:
				it.Label, it.Help = "Play solo", "Start at once, alone."
			case plan.DropIn && !usual.DropIn:
				it.Label, it.Help = "Play "+value, "Drop in at once, and leave when you like."
			default:
				continue
			}
			items = append(items, it)
		}
	}
	return items
}

func (p *gamePage) Input(ui *page.Context, in widget.Input) bool {
	switch key := in.Key; {
	case key == "?":
		ui.Run(command.ShowRules(p.cab.Game))
	case key == "tab":
		p.onPanels = !p.onPanels
	case p.onPanels && p.panels.Input(ui, in):
	case p.onPanels && key == "up":
		p.onPanels = false
	case p.onPanels && len(key) != 1: // The menu's letters work from anywhere.
		return false
	case p.menu.Input(in):
	case key == "down", key == "right":
		p.onPanels = true
	default:
		return false
	}
	return true
}

func (p *gamePage) Hints(ui *page.Context) []screen.Hint {
	if p.onPanels {
		return append(p.panels.Hints(ui), screen.Hint{Key: "tab", Does: "menu"}, page.HintChat, page.HintRules, page.HintBack)
	}
	return append(p.menu.Hints("choose"), screen.Hint{Key: "→", Does: "lists"}, page.HintChat, page.HintRules, page.HintBack)
}

func (p *gamePage) Draw(ui *page.Context, c *screen.Canvas) {
	def := p.cab.Game
	c = ui.Middle(c, page.RoomHeight)
	body := ui.Frame(c, page.RoomWidth, widget.Heading(def.Title, p.cab.Accent).Add(def.Blurb, screen.Plain))
	switch {
	case page.Roomy(c):
		top, rest := widget.CutTop(body, widget.CardHeight+1)
		p.cab.Card.Draw(top, 1, 0, true, p.toDo.caption(ui, p.cab))
		top, _ = widget.CutTop(top, widget.CardHeight)
		_, top = widget.CutLeft(top, widget.CardWidth+3)
		menu, help := widget.CutLeft(top, 28)
		p.menu.Draw(widget.Focusing(menu, func() { p.onPanels = false }), !p.onPanels)
		if !p.onPanels {
			widget.Message(widget.Pad(help, 2), p.menu.Current().Help, screen.Faint)
		}
		p.panels.Draw(ui, widget.Focusing(rest, func() { p.onPanels = true }), p.onPanels)
	case p.onPanels:
		p.panels.Draw(ui, body, true)
	default:
		p.menu.Draw(widget.Panel(body, "", false), true)
	}
}
