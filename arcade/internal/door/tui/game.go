package tui

import (
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A gamePage is one game's corner of the lobby.
type gamePage struct {
	cab      *cabinet
	menu     widget.Menu
	panels   panels
	onPanels bool
}

func newGamePage(a *app, cab *cabinet) *gamePage {
	def := cab.Game
	p := &gamePage{cab: cab, panels: panels{all: []panel{
		&roomsPanel{game: def.ID, kind: freeRooms}, &roomsPanel{game: def.ID, kind: fullRooms}, &peoplePanel{game: def.ID},
	}}}
	play := "play " + def.ID
	items := []widget.Item{{Label: "Quick play", Help: "Take the best open seat, or open a room.", Do: a.runs(play)}}
	if def.Lasting { // One lasting world has no rooms to choose from.
		p.panels.all = []panel{&peoplePanel{game: def.ID}, chatPanel{}}
		items[0].Label, items[0].Help = "Play", "Step into the world that everyone shares."
	}
	items = append(items, variants(a, def)...)
	if len(option.Of(def)) > 0 {
		items = append(items, widget.Item{
			Label: "Play with options", Help: "Quick play, in a room with the options that you choose.", Key: "o",
			Do: func() { a.openOptions(cab, "Play "+def.Title, "play", play) },
		})
	}
	if !def.Lasting {
		items = append(items, widget.Item{Label: "Create a room", Help: "Name a room, public or private, and invite friends.", Key: "c", Do: func() { a.openCreate(cab) }})
	}
	if keepsScores(def) {
		items = append(items, widget.Item{Label: "Leaderboard", Help: "The best ratings and scores.", Key: "l", Do: a.runs("top " + def.ID)})
	}
	p.menu.Set(append(items, widget.Item{Label: "Rules", Help: "How to play.", Key: "r", Do: a.runs("help " + def.ID)})...)
	return p
}

// variants returns an item for each choice of an option that makes another kind
// of room: one to play alone in, or one to drop in to.
func variants(a *app, def *game.Def) []widget.Item {
	usual := def.Plan(def.RoomOptions(nil))
	var items []widget.Item
	for _, o := range def.Options {
		for _, value := range o.Choices {
			it := widget.Item{Do: a.runs("play " + def.ID + " " + o.Name + "=" + value)}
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

func (p *gamePage) input(a *app, in widget.Input) bool {
	switch key := in.Key; {
	case key == "?":
		a.run("help " + p.cab.Game.ID)
	case key == "tab":
		p.onPanels = !p.onPanels
	case p.onPanels && p.panels.input(a, in):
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

func (p *gamePage) hints(a *app) []screen.Hint {
	if p.onPanels {
		return append(p.panels.hints(a), screen.Hint{Key: "tab", Does: "menu"}, hintChat, hintRules, hintBack)
	}
	return append(p.menu.Hints("choose"), screen.Hint{Key: "→", Does: "lists"}, hintChat, hintRules, hintBack)
}

func (p *gamePage) draw(a *app, c *screen.Canvas) {
	def := p.cab.Game
	c = a.middle(c, roomHeight)
	body := a.frame(c, roomWidth, heading(def.Title, p.cab.Accent).Add(def.Blurb, screen.Plain))
	switch {
	case roomy(c):
		top, rest := widget.CutTop(body, widget.CardHeight+1)
		p.cab.card.Draw(top, 1, 0, true, a.crowd(p.cab))
		top, _ = widget.CutTop(top, widget.CardHeight)
		_, top = widget.CutLeft(top, widget.CardWidth+3)
		menu, help := widget.CutLeft(top, 28)
		p.menu.Draw(menu, !p.onPanels)
		if !p.onPanels {
			widget.Message(widget.Pad(help, 2), p.menu.Current().Help, screen.Faint)
		}
		p.panels.draw(a, rest, p.onPanels)
	case p.onPanels:
		p.panels.draw(a, body, true)
	default:
		p.menu.Draw(widget.Panel(body, "", false), true)
	}
}
