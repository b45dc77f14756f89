package tui

import (
	"slices"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// playerLine is nameLine with a label on a program.
func playerLine(name string, guest, program bool) widget.Line {
	l := nameLine(name, guest)
	if program {
		l = l.Add(" (bot)", screen.Faint)
	}
	return l
}

// openPerson offers what can be done with someone online. The game with the ID
// first, if any, leads the challenges.
func (a *app) openPerson(p update.Person, first string) {
	if p.Name == a.now.Me.Name {
		a.run("profile")
		return
	}
	d := a.openDialog(p.Name, screen.Magenta, p.Name+" is "+a.whereabouts(p)+".")
	items := a.challengeItems(d, p.Name, first)
	if p.Room != "" {
		items = append(items, widget.Item{Label: "Watch " + p.Room, Key: "w", Do: d.runs(a, "watch "+p.Room)})
	}
	items = append(items,
		widget.Item{Label: "Message", Key: "m", Do: d.then(a, func() { a.writeTo(p.Name) })},
		widget.Item{Label: "Profile", Key: "p", Do: d.runs(a, "profile "+p.Name)},
		widget.Item{Label: "Recent matches", Key: "h", Do: d.runs(a, "history "+p.Name)},
	)
	if !p.Guest && !a.now.Me.Guest {
		label, line := friendChoice(p.Name, a.now.Me.IsFriend(p))
		items = append(items, widget.Item{Label: label, Key: "f", Do: d.runs(a, line)})
	}
	ignore := widget.Item{Label: "Ignore", Do: d.runs(a, "ignore "+p.Name)}
	if slices.Contains(a.now.Me.Ignored, p.Name) {
		ignore = widget.Item{Label: "Stop ignoring", Do: d.runs(a, "unignore "+p.Name)}
	}
	d.menu.Set(append(items, ignore)...)
}

// challengeItems returns a dialog's item for each game that two can play.
func (a *app) challengeItems(d *dialog, name, first string) (items []widget.Item) {
	for _, cab := range a.cabinets {
		def := cab.Game
		if plan := def.Plan(def.RoomOptions(nil)); plan.DropIn || plan.MaxSeats < 2 {
			continue
		}
		at := len(items)
		if def.ID == first {
			at = 0
		}
		items = slices.Insert(items, at, widget.Item{Label: "Challenge to " + def.Title, Do: d.then(a, func() {
			a.openOptions(cab, "Challenge "+name+" to "+def.Title, "challenge", "challenge "+name+" "+def.ID)
		})})
	}
	return items
}

// friendChoice returns the label and the command that make someone a friend, or undo that.
func friendChoice(name string, isFriend bool) (label, line string) {
	if isFriend {
		return "Unfriend", "unfriend " + name
	}
	return "Friend", "friend " + name
}

// writeTo opens the prompt on a message to someone.
func (a *app) writeTo(name string) {
	a.prompt = newPrompt()
	a.prompt.takeCommand(a)
	a.prompt.field.Set("tell " + name + " ")
}

// onlineOrder is the order in which a player sees those online: friends first.
// It holds the friends' indexes among them, since the list is shared and may be long.
type onlineOrder []int

func (a *app) onlineOrder() (friends onlineOrder) {
	if len(a.now.Me.FriendIDs) == 0 {
		return nil
	}
	for i, p := range a.now.Lobby.People {
		if a.now.Me.IsFriend(p) {
			friends = append(friends, i)
		}
	}
	return friends
}

// index returns the index of the person in a row.
func (friends onlineOrder) index(row int) int {
	if row < len(friends) {
		return friends[row]
	}
	i := row - len(friends)
	for _, friend := range friends {
		if friend <= i {
			i++
		}
	}
	return i
}
