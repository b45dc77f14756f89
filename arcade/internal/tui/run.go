package tui

import (
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/games/screen"
)

// ask runs a command line and returns its answer without showing it.
func (a *app) ask(line string) (command.Result, error) {
	from, news := roomName(a.now.Room), a.footer.newsOnShow()
	result, err := a.env.Run(line)
	if a.refresh(); roomName(a.now.Room) != from {
		a.footer.dropNews(news) // It was about the place that they have left.
	}
	return result, err
}

// try runs a command line and shows its answer.
func (a *app) try(line string) error {
	result, err := a.ask(line)
	if err == nil {
		a.show(a.commandName(line), result)
	}
	return err
}

// run runs a command line and shows its answer or its refusal.
func (a *app) run(line string) {
	if err := a.try(line); err != nil {
		a.refuse(err)
	}
}

// runs returns an action that runs a command line.
func (a *app) runs(line string) func() { return func() { a.run(line) } }

// land runs the command that the player connected with.
func (a *app) land(line string) {
	// These two settle who the player is, so an account must not be made first.
	name := a.commandName(line)
	if name == "link" || name == "name" {
		a.run(line)
		return
	}
	if err := a.env.Session.TakeSuggestedName(); err != nil {
		a.refuse(err)
		return
	}
	a.refresh()
	err := a.try(line)
	if err == nil {
		return
	}
	// An invitation is often pasted too late for a seat. The friend is still there.
	if words := strings.Fields(line); name == "join" && len(words) > 1 && a.now.Room == nil && a.try("watch "+words[1]) == nil {
		a.reply(err.Error(), screen.Warning)
		return
	}
	a.refuse(err)
}

// commandName returns the name of the command in a line, or "" if it is faulty.
func (a *app) commandName(line string) string {
	call, err := command.Parse(line, a.env.Arcade.Games())
	if err != nil {
		return ""
	}
	return call.Name()
}

// show opens the page for the named command's answer, or puts a short one in the footer.
func (a *app) show(name string, result command.Result) {
	switch r := result.(type) {
	case command.People:
		if a.now.Room == nil { // The live list stands still in a room.
			a.open(newListsPage("Who is online", new(peoplePanel)))
			return
		}
	case command.Rooms:
		if a.now.Room == nil {
			a.open(newListsPage("Rooms", &roomsPanel{kind: freeRooms}, &roomsPanel{kind: fullRooms}))
			return
		}
	case command.Top:
		a.openTop(r)
		return
	case command.LinkCode:
		a.open(newLinkPage(r))
		return
	case command.History:
		a.open(&historyPage{history: r})
		return
	case command.Replay:
		a.open(newReplayPage(a, r))
		return
	case command.Profile:
		a.open(newProfilePage(a, r))
		return
	case command.GameHelp:
		a.open(newRulesPage(a, a.cabinet(r.ID)))
		return
	case command.Help:
		if len(r.Commands) > 1 {
			a.open(newHelpPage(a))
			return
		}
	}
	if text := result.Text(); strings.Contains(text, "\n") {
		a.open(newAnswerPage(name, text))
	} else if text != "" {
		a.reply(text, screen.Good)
	}
}
