package tui

import (
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/page/account"
	"ssharcade/arcade/internal/door/tui/page/contests"
	"ssharcade/arcade/internal/door/tui/page/days"
	"ssharcade/arcade/internal/door/tui/page/help"
	"ssharcade/arcade/internal/door/tui/page/home"
	"ssharcade/arcade/internal/door/tui/page/records"
	"ssharcade/arcade/internal/door/tui/page/social"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/games/screen"
)

// land runs the command that the player connected with.
func (a *app) land(first command.Request) {
	if a.Env.Address.InBrowser && !a.Now.Me.Named { // A browser suggests none.
		a.awaitsName = first
		return
	}
	env, name := a.Env, first.Name()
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
			if watching, refusal := command.Watch(words[1]).Run(env); refusal == nil {
				result, noSeat, err = watching, err, nil
			}
		}
		return result, err
	}
	a.landing = true
	page.Await(a.Context, work, func(result command.Result, err error) {
		if a.landing = false; err != nil {
			a.Refuse(err)
		} else if a.Show(name, result); noSeat != nil {
			a.Reply(noSeat.Error(), screen.Warning)
		} else if len(parts.Missed(a.Context)) > 0 && a.Top() != page.Page(a.lobby) && name != "inbox" {
			a.Reply("You have news: /inbox shows it.", screen.Good)
		}
	})
}

// Show opens the page for the named command's answer, or puts a short one in the footer.
func (a *app) Show(name string, result command.Result) {
	switch r := result.(type) {
	case command.People:
		a.openLive(name, r, home.PeoplePage())
	case command.Rooms:
		a.openLive(name, r, a.shared.lobbies.RoomsPage())
	case command.Top:
		records.OpenTop(a.Context, r)
	case command.Dailies:
		contests.OpenDailies(a.Context, r)
	case command.Trophies:
		a.Open(records.NewTrophies(r))
	case command.Tournaments:
		a.Open(contests.NewTournaments(r))
	case command.Tournament:
		contests.OpenTournament(a.Context, r)
		a.contest = "tournament show " + r.Name
	case command.OpenMatches:
		days.Open(a.Context, r)
	case command.Offers:
		days.Open(a.Context, nil)
	case command.LinkCode:
		a.Open(help.NewLink(r))
	case command.History:
		a.Open(records.NewHistory(a.Context, r))
	case command.Replay:
		a.openLarge(r.Size(), func() page.Page { return records.NewReplay(a.Context, r) })
	case command.Review:
		a.showText("review", r)
	case command.Export:
		a.Open(help.NewExport(r))
	case command.Exports:
		a.Open(help.NewExports(r))
	case command.Profile:
		a.Open(account.NewProfile(a.Context, r))
	case command.Alerts:
		account.OpenAlerts(a.Context, r)
	case command.Player:
		a.Open(social.NewPlayer(r))
	case command.Inbox, command.Friends:
		a.lobby.NewsRead()
		social.OpenInbox(a.Context, r)
	case command.GameHelp:
		a.Open(help.NewRules(a.Context, a.Cabinet(r.ID)))
	case command.Help:
		if len(r.Commands) > 1 {
			a.Open(help.New(a.Context, r.Commands))
		} else {
			a.showText(name, r)
		}
	default:
		a.showText(name, r)
	}
}

// openLive opens a list that follows the lobby. In a room, where it would stand
// still, the answer is shown instead.
func (a *app) openLive(name string, result command.Result, p page.Page) {
	if a.Now.Room == nil {
		a.Open(p)
	} else {
		a.showText(name, result)
	}
}

// showText shows an answer that has no page of its own.
func (a *app) showText(name string, result command.Result) {
	if answer := result.Answer(); len(answer.Lines()) > 1 {
		a.Open(help.NewAnswer(name, answer))
	} else if text := answer.String(); text != "" {
		a.Reply(text, screen.Good)
	}
}

// parse reads a line that the player typed, or that leads to a contest.
func (a *app) parse(line string) command.Request {
	return command.NewRequest(line, a.Env.Arcade.Games())
}
