package play

import (
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Update remakes the menu for the room as it now is.
func (p *Room) Update(ui *page.Context) {
	p.Room = ui.Now.Room
	var items []widget.Item
	if ui.Owns() && !p.Room.Plan.Queue {
		items = p.ownersItems(ui)
	}
	// For all but the owner this comes first, so that a stray Enter is harmless.
	items = append(items, widget.Item{Label: "Say something", Key: "t", Do: ui.Chat})
	if p.qr != nil && invites(p.Room) {
		items = append(items, widget.Item{Label: "Show the QR code", Key: "i", Do: func() { ui.Open(invitationPage{p}) }})
	}
	leave := widget.Item{Label: "Leave", Key: "q", Do: ui.Runs(command.Leave())}
	switch ui.Now.Role {
	case update.RoleWatcher:
		if p.Room.Open {
			items = append(items, widget.Item{Label: "Take a seat", Key: "j", Do: ui.Runs(command.Join(p.Room.Name, nil))})
		}
	case update.RoleAsking:
		leave.Label = "Withdraw"
		fallthrough
	default:
		items = append(items, p.personalItems(ui)...)
	}
	p.menu.Set(append(items, widget.Item{Label: "Read the chat", Do: func() { parts.OpenChat(ui) }}, widget.Item{Label: "Rules", Key: "?", Do: func() { parts.OpenHelp(ui) }}, leave)...)
}

func (p *Room) ownersItems(ui *page.Context) []widget.Item {
	r, hasBots := p.Room, p.cab.Game.Bot != nil
	items := askerItems(r, ui.Runs)
	if len(items) > 0 {
		items[0].Key, items[1].Key = "y", "n"
	}
	start := widget.Item{Label: "Start the match", Key: "s", Do: ui.Runs(command.Start())}
	if r.Quick && r.Wait.Bots {
		start.Label = "Start now with bots"
	}
	items = append(items, start)
	if !r.StartsAt.IsZero() {
		items = append(items, widget.Item{Label: "Wait longer", Key: "w", Do: ui.Runs(command.Wait())})
	}
	if hasBots && r.Seated < r.Seats {
		items = append(items, widget.Item{
			Label: "Add a bot", Key: "b", Choices: parts.Levels,
			Value: &p.level, Do: func() { ui.Run(command.AddBot(game.Level(p.level))) },
		})
	}
	for _, o := range r.Players {
		if o.Bot {
			items = append(items, widget.Item{Label: "Remove " + o.Name, Do: ui.Runs(command.Reject(o.Name))})
		}
	}
	return items
}

// askerItems returns the owner's answers to each request to join.
func askerItems(r *update.Room, runs func(command.Runner) func()) []widget.Item {
	var items []widget.Item
	for _, asker := range r.Asking {
		items = append(items,
			widget.Item{Label: "Accept " + asker.Name, Do: runs(command.Accept(asker.Name))},
			widget.Item{Label: "Reject " + asker.Name, Do: runs(command.Reject(asker.Name))})
	}
	return items
}

// personalItems returns a row for each of the player's own options.
func (p *Room) personalItems(ui *page.Context) []widget.Item {
	var mine game.Options
	var others []game.Options
	for i, o := range slices.Concat(p.Room.Players, p.Room.Asking) {
		if o.Name == ui.Now.Me.Name {
			mine = o.Options
		} else if i < len(p.Room.Players) {
			others = append(others, o.Options)
		}
	}
	var items []widget.Item
	for _, o := range p.cab.Game.Options {
		if value, ok := mine[o.Name]; ok {
			items = append(items, widget.Item{Label: parts.Label(o), Choices: parts.Untaken(o, others), Value: &value, Changed: func() {
				ui.Try(command.Join(p.Room.Name, game.Options{o.Name: value}), func(err error) {
					if ui.Refuse(err); ui.IsOpen(p) {
						p.Update(ui) // If it was refused, this shows the old value again.
					}
				})
			}})
		}
	}
	return items
}
