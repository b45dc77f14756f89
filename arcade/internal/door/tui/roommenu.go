package tui

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// update remakes the menu for the room as it now is.
func (p *roomPage) update(a *app) {
	p.room = a.now.Room
	var items []widget.Item
	if a.owns() && !p.room.Plan.Queue {
		items = p.ownersItems(a)
	}
	// For all but the owner this comes first, so that a stray Enter is harmless.
	items = append(items, widget.Item{Label: "Say something", Key: "t", Do: a.chat})
	leave := widget.Item{Label: "Leave", Key: "q", Do: a.runs("leave")}
	switch a.now.Role {
	case update.RoleWatcher:
		if p.room.Open {
			items = append(items, widget.Item{Label: "Take a seat", Key: "j", Do: a.runs("join " + p.room.Name)})
		}
	case update.RoleAsking:
		leave.Label = "Withdraw"
		fallthrough
	default:
		items = append(items, p.personalItems(a)...)
	}
	p.menu.Set(append(items, widget.Item{Label: "Read the chat", Do: a.openChat}, widget.Item{Label: "Rules", Key: "?", Do: a.openHelp}, leave)...)
}

func (p *roomPage) ownersItems(a *app) []widget.Item {
	r, hasBots := p.room, p.cab.Game.Bot != nil
	items := askerItems(r, a.runs)
	if len(items) > 0 {
		items[0].Key, items[1].Key = "y", "n"
	}
	start := widget.Item{Label: "Start the match", Key: "s", Do: a.runs("start")}
	if r.Quick && r.Wait.Bots {
		start.Label = "Start now with bots"
	}
	items = append(items, start)
	if !r.StartsAt.IsZero() {
		items = append(items, widget.Item{Label: "Wait longer", Key: "w", Do: a.runs("wait")})
	}
	if hasBots && r.Seated < r.Seats {
		items = append(items, widget.Item{
			Label: "Add a bot", Key: "b", Choices: []string{string(game.Easy), string(game.Medium), string(game.Hard)},
			Value: &p.level, Do: func() { a.run("bot " + p.level) },
		})
	}
	for _, o := range r.Players {
		if o.Bot {
			items = append(items, widget.Item{Label: "Remove " + o.Name, Do: a.runs("reject " + o.Name)})
		}
	}
	return items
}

// askerItems returns the owner's answers to each request to join.
func askerItems(r *update.Room, runs func(line string) func()) []widget.Item {
	var items []widget.Item
	for _, asker := range r.Asking {
		items = append(items,
			widget.Item{Label: "Accept " + asker.Name, Do: runs("accept " + asker.Name)},
			widget.Item{Label: "Reject " + asker.Name, Do: runs("reject " + asker.Name)})
	}
	return items
}

// personalItems returns a row for each of the player's own options.
func (p *roomPage) personalItems(a *app) []widget.Item {
	var mine game.Options
	var others []game.Options
	for i, o := range slices.Concat(p.room.Players, p.room.Asking) {
		if o.Name == a.now.Me.Name {
			mine = o.Options
		} else if i < len(p.room.Players) {
			others = append(others, o.Options)
		}
	}
	var items []widget.Item
	for _, o := range p.cab.Game.Options {
		if value, ok := mine[o.Name]; ok {
			items = append(items, widget.Item{Label: label(o), Choices: untaken(o, others), Value: &value, Changed: func() {
				a.try(fmt.Sprintf("join %s %s=%s", p.room.Name, o.Name, value), func(err error) {
					if a.refuse(err); a.stack[0] == page(p) {
						p.update(a) // If it was refused, this shows the old value again.
					}
				})
			}})
		}
	}
	return items
}
