package tui

import (
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/games/screen"
)

// ask runs a command line as a job, and gives its answer to then without showing it.
func (a *app) ask(line string, then func(command.Result, error)) {
	env := a.env
	a.do(func() (command.Result, error) { return env.Run(line) }, then)
}

// fetch runs a command line whose answer is an R, and uses that or shows the refusal.
func fetch[R command.Result](a *app, line string, use func(R)) {
	a.ask(line, func(result command.Result, err error) {
		if a.refuse(err); err == nil {
			use(result.(R))
		}
	})
}

// try runs a command line, shows its answer, and then calls done with any refusal.
func (a *app) try(line string, done func(error)) {
	a.ask(line, func(result command.Result, err error) {
		if err == nil {
			a.show(a.commandName(line), result)
		}
		done(err)
	})
}

// run runs a command line and shows its answer or its refusal.
func (a *app) run(line string) { a.try(line, a.refuse) }

// runs returns an action that runs a command line.
func (a *app) runs(line string) func() { return func() { a.run(line) } }

// land runs the command that the player connected with.
func (a *app) land(first command.Request) {
	env, name := a.env, first.Name()
	var noSeat error // Why someone who came to join is watching.
	work := func() (command.Result, error) {
		if !first.SetsIdentity() {
			if err := env.Session.TakeSuggestedName(); err != nil {
				return nil, err
			}
		}
		result, err := first.Run(env)
		// An invitation is often pasted too late for a seat. The friend is still there.
		if words := strings.Fields(first.Line); err != nil && name == "join" && len(words) > 1 && env.Session.Now().Room == nil {
			if watching, refusal := env.Run("watch " + words[1]); refusal == nil {
				noSeat = err
				return watching, nil
			}
		}
		return result, err
	}
	a.landing = true
	a.do(work, func(result command.Result, err error) {
		if a.landing = false; err != nil {
			a.refuse(err)
		} else if a.show(name, result); noSeat != nil {
			a.reply(noSeat.Error(), screen.Warning)
		} else if len(a.missed()) > 0 && a.top() != page(a.lobby) && name != "inbox" {
			a.reply("There is news since you left: /inbox shows it.", screen.Good)
		}
	})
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
	case command.Dailies:
		a.openDailies(r)
		return
	case command.Trophies:
		a.open(&trophiesPage{all: r})
		return
	case command.Tournaments:
		a.open(&tournamentsPage{all: r})
		return
	case command.Tournament:
		a.openTournament(r)
		return
	case command.OpenMatches:
		a.openGames(r)
		return
	case command.Offers:
		a.openGames(nil)
		return
	case command.LinkCode:
		a.open(newLinkPage(r))
		return
	case command.History:
		a.open(&historyPage{history: r})
		return
	case command.Replay:
		a.openLarge(r.Size(), func() page { return newReplayPage(a, r) })
		return
	case command.Export:
		a.open(newAnswerPage(name, "To save this, run:\n"+r.SaveLine+"\n\n"+r.Answer().String()))
		return
	case command.Profile:
		a.open(newProfilePage(a, r))
		return
	case command.Player:
		a.open(&playerPage{player: r})
		return
	case command.Inbox, command.Friends:
		a.openInbox(r)
		return
	case command.GameHelp:
		a.open(newRulesPage(a, a.cabinet(r.ID)))
		return
	case command.Help:
		if len(r.Commands) > 1 {
			a.open(newHelpPage(a, r.Commands))
			return
		}
	}
	if text := result.Answer().String(); strings.Contains(text, "\n") {
		a.open(newAnswerPage(name, text))
	} else if text != "" {
		a.reply(text, screen.Good)
	}
}
