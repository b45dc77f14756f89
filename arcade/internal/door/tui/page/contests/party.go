package contests

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A partyPage is a party between its rounds, for a player or a projector: the
// invitation, a round's card, the table and the podium.
type partyPage struct {
	shown   command.Tournament
	gone    bool
	actions []widget.Item
	bar     widget.Bar
	scroll  widget.Scroll

	code widget.Title
	qr   widget.QR
	// title is titled in lights: a round's game, or the champion.
	title  widget.Title
	titled string
}

func (p *partyPage) inLights(words string) widget.Title {
	if p.titled != words {
		p.titled, p.title = words, widget.NewTitle(words)
	}
	return p.title
}

// openParty shows a party, in place of any other.
func openParty(ui *page.Context, t command.Tournament) {
	ui.Stack = slices.DeleteFunc(ui.Stack, func(p page.Page) bool {
		_, is := p.(*partyPage)
		return is
	})
	p := &partyPage{shown: t, code: widget.NewTitle(t.Name), qr: widget.NewQR(t.Easiest())}
	p.setActions(ui)
	ui.Open(p)
}

// ShowsParty reports whether a party's page is open.
func ShowsParty(ui *page.Context) bool {
	return slices.ContainsFunc(ui.Stack, func(p page.Page) bool {
		_, is := p.(*partyPage)
		return is
	})
}

func (p *partyPage) catchUp(ui *page.Context) {
	service := ui.Env.Session.Tournaments()
	latest := service.Latest(p.shown.Snapshot)
	if p.gone = latest == nil; !p.gone && latest != p.shown.Snapshot {
		if latest.Phase != p.shown.Phase {
			p.actions, p.bar = nil, widget.Bar{}
		}
		p.shown.Snapshot, p.shown.Joined = latest, service.PlaysIn(latest)
		p.setActions(ui)
	}
}

func (p *partyPage) setActions(ui *page.Context) {
	t, was := p.shown, p.actions
	p.actions = nil
	offer := func(when bool, label, key string, do func()) {
		if when {
			p.actions = append(p.actions, widget.Item{Label: label, Key: key, Do: do})
		}
	}
	watching, waiting, over := ui.Env.Session.Tournaments().Watches(t.Snapshot), t.Phase == update.Waiting, t.Phase == update.Over
	// Enter may still be meant for a round, so the first button loses nothing once they have begun.
	offer(t.Organising && waiting, "Start", "s", ui.Runs(command.StartTournament(t.Name)))
	offer(!over && (!t.Joined || watching), "Join", "j", ui.Runs(command.JoinTournament(t.Name)))
	offer(t.Organising && over, "Again", "a", func() {
		ui.Confirm("Run it again?", "The same people start from no points.", "Not now", "Again", command.PartyAgain(t.Name))
	})
	offer(!over, "Invite", "i", func() { ui.Open(&invitationPage{p}) })
	offer(t.Organising && !waiting && !over, "Skip", "s", func() {
		ui.Confirm("Skip this round?", "It counts for nobody.", "Play it", "Skip it", command.SkipRound(t.Name))
	})
	offer(!over && !watching && (!t.Joined || t.Organising), "Watch", "w", ui.Runs(command.WatchTournament(t.Name)))
	offer(t.Organising && !over, "Remove", "r", func() { chooseEntrant(ui, p.shown, "They lose their points, and cannot come back.") })
	offer(!over && (t.Joined || watching), "Leave", "l", func() {
		ui.Confirm("Leave "+t.Name+"?", "You keep any points, and can come back.", "Stay", "Leave", command.LeaveTournament(t.Name))
	})
	offer(t.Organising && !over, "Cancel", "c", func() {
		ui.Confirm("Cancel "+t.Name+"?", "It is erased, with its table.", "Keep it", "Cancel it", command.CancelTournament(t.Name))
	})
	offer(over || !t.Joined && !watching, "Back", "b", func() { ui.Close(p) })
	p.bar.At = widget.Follow(p.bar.At, was, p.actions)
}

func (p *partyPage) Input(_ *page.Context, in widget.Input) bool {
	return !p.gone && (p.bar.Press(in.Key, p.actions) || p.scroll.Move(in.Key))
}

func (p *partyPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "choose"}, {Key: "←→", Does: "move"}, page.HintScroll, page.HintBack}
}

// frame draws the page's first row, and returns the rest. A projector's window is
// used whole, so that the code can be scanned from the back of the room.
func (p *partyPage) frame(ui *page.Context, c *screen.Canvas) *screen.Canvas {
	t, body := p.shown, page.AboveFooter(c)
	w, _ := body.Size()
	head := widget.Heading("Party", screen.Magenta).Add(t.Name, screen.Strong)
	if t.Phase == update.Playing {
		head = head.Add(fmt.Sprintf("  round %d of %d", t.Party.Round, len(t.Party.Games)), screen.Faint)
	}
	if me := widget.NameLine(ui.Now.Me.Name, false).Add(" ", screen.Plain); head.Shorten(w).Draw(body, 0, 0)+me.Width() < w {
		me.Right(body, 0)
	}
	_, body = widget.CutTop(body, 1)
	return body
}

func (p *partyPage) Draw(ui *page.Context, c *screen.Canvas) {
	p.catchUp(ui)
	body := p.frame(ui, c)
	if p.gone {
		widget.Message(body, "This party has been cancelled.", screen.Warning)
		return
	}
	ui.RedrawIn(time.Second / 2)
	_, h := body.Size()
	body, buttons := widget.CutTop(body, h-1)
	p.bar.Draw(buttons, p.actions, screen.Selected)
	switch t := p.shown; {
	case t.Phase == update.Waiting:
		ui.Env.Session.Touch() // Waiting for guests is not idling.
		p.drawInvitation(ui, body)
	case t.Phase == update.Over:
		p.drawPodium(ui, body)
	case t.Party.Stage == tournament.StageCard && p.cabinet(ui, t.Party.Round) != nil:
		p.drawCard(ui, p.besideQR(ui, body))
	default:
		p.drawTable(ui, p.besideQR(ui, body), p.progress(ui))
	}
}

// cabinet returns that of a round, from 1, or nil.
func (p *partyPage) cabinet(ui *page.Context, round int) *page.Cabinet {
	if games := p.shown.Party.Games; 0 < round && round <= len(games) {
		if cab := ui.Cabinet(games[round-1]); cab != nil && cab.Game.Party != nil {
			return cab
		}
	}
	return nil
}

// progress says what the party is waiting for.
func (p *partyPage) progress(ui *page.Context) string {
	party := p.shown.Party
	seconds, _ := widget.Countdown(party.Until)
	switch next := p.cabinet(ui, party.Round+1); {
	case party.Stage == tournament.StageRegroup && seconds > 0:
		return fmt.Sprintf("Waiting %d s for %s", seconds, p.absent())
	case party.Stage == tournament.StageRegroup:
		return "Waiting for the players to come back"
	case party.Stage == tournament.StageTable && next != nil:
		return fmt.Sprintf("After round %d. Next: %s", party.Round, next.Game.Title)
	}
	return fmt.Sprintf("Round %d is under way", party.Round)
}

// absent names the players who are away, if they are few.
func (p *partyPage) absent() string {
	const most = 4
	var names []string
	for _, s := range p.shown.Standings {
		if s.Away && s.Status == "" {
			names = append(names, s.Name)
		}
	}
	if len(names) == 0 || len(names) > most {
		return "those who are away"
	}
	return text.List(names)
}
