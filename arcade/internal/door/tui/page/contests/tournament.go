package contests

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A tournamentPage is one tournament, live: its bracket or table, and its matches.
type tournamentPage struct {
	shown   command.Tournament
	gone    bool
	actions []widget.Item
	bar     widget.Bar
	scroll  widget.Scroll
}

// OpenTournament shows a tournament, in place of any other.
func OpenTournament(ui *page.Context, t command.Tournament) {
	if t.Party != nil {
		openParty(ui, t)
		return
	}
	ui.Stack = slices.DeleteFunc(ui.Stack, func(p page.Page) bool {
		_, is := p.(*tournamentPage)
		return is
	})
	p := &tournamentPage{shown: t}
	p.setActions(ui)
	ui.Open(p)
}

// catchUp takes the newest table, which waits for nothing.
func (p *tournamentPage) catchUp(ui *page.Context) {
	if p.shown.Phase == update.Over { // It changes no more, and may have to be read from the disk.
		return
	}
	service := ui.Env.Session.Tournaments()
	table := service.Latest(p.shown.Snapshot)
	if p.gone = table == nil; !p.gone && table != p.shown.Snapshot {
		p.shown.Snapshot, p.shown.Joined = table, service.PlaysIn(table)
		p.setActions(ui)
	}
}

func (p *tournamentPage) setActions(ui *page.Context) {
	t, was := p.shown, p.actions
	p.actions = nil
	offer := func(when bool, label, key string, do func()) {
		if when {
			p.actions = append(p.actions, widget.Item{Label: label, Key: key, Do: do})
		}
	}
	waiting, playing := t.Phase == update.Waiting, t.Phase == update.Playing
	arena := t.Format == pairing.Arena
	offer(!t.Joined && (waiting || playing && arena), "Join", "j", ui.Runs(command.JoinTournament(t.Name)))
	offer(t.Organising && waiting, "Start", "s", ui.Runs(command.StartTournament(t.Name)))
	offer(playing, "Watch", "w", func() { p.chooseMatch(ui) })
	offer(true, "Back", "b", func() { ui.Close(p) })
	offer(t.Joined && (waiting || playing && arena), "Leave", "l", ui.Runs(command.LeaveTournament(t.Name)))
	offer(t.Joined && playing && !arena, "Leave", "l", func() {
		ui.Confirm("Leave "+t.Name+"?", "You forfeit your matches to come, and cannot come back.", "Stay", "Leave", command.LeaveTournament(t.Name))
	})
	offer(t.Organising && (waiting || playing) && t.Players > 0, "Remove", "r", func() { chooseEntrant(ui, p.shown, "They forfeit their matches to come, and cannot come back.") })
	offer(t.Organising && (waiting || playing), "Cancel", "c", func() {
		ui.Confirm("Cancel "+t.Name+"?", "It is erased, with its table.", "Keep it", "Cancel it", command.CancelTournament(t.Name))
	})
	p.bar.At = widget.Follow(p.bar.At, was, p.actions)
}

func (p *tournamentPage) chooseMatch(ui *page.Context) {
	d := ui.OpenDialog("Watch a match", screen.Yellow, "")
	for _, m := range p.shown.Matches {
		enter := command.Watch(m.Room)
		if slices.Contains(m.Players, ui.Now.Me.Name) {
			enter = command.Join(m.Room, nil)
		}
		if m.Room != "" {
			d.OfferCommand(command.Pairing(p.shown.Listing, m), "", enter)
		}
	}
	if d.Menu.Len() == 0 {
		d.Text = "No match is under way just now."
	}
	d.Offer("Back", "b", nil)
}

func chooseEntrant(ui *page.Context, t command.Tournament, consequence string) {
	d := ui.OpenDialog("Remove a player", screen.Orange, consequence)
	d.Offer("Nobody", "", nil)
	d.OfferCommand("All from the busiest address", "", command.ClearTournament(t.Name))
	for _, s := range t.Standings {
		d.OfferCommand(update.Labelled(s.Name, s.Bot), "", command.RemoveEntrant(t.Name, s.Name))
	}
}

func (p *tournamentPage) Input(_ *page.Context, in widget.Input) bool {
	return p.bar.Press(in.Key, p.actions) || p.scroll.Move(in.Key)
}

func (p *tournamentPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "choose"}, {Key: "←→", Does: "move"}, page.HintScroll, page.HintChat, page.HintBack}
}

func (p *tournamentPage) Draw(ui *page.Context, c *screen.Canvas) {
	p.catchUp(ui)
	t, cab := p.shown, ui.Cabinet(p.shown.Game)
	if !p.gone && t.Phase != update.Over {
		ui.RedrawIn(time.Second / 2)
	}
	if t.Phase == update.Playing {
		ui.Env.Session.Touch() // Following a tournament is not idling.
	}
	about := strings.TrimSpace(fmt.Sprintf("%s %s  %s", cab.Game.Title, t.Format, parts.Unusual(cab.Game, t.Options)))
	body := ui.Frame(c, page.MaxColumn, widget.Heading(p.title(), cab.Accent).Add(about, screen.Faint))
	if p.gone {
		widget.Message(body, "This tournament has been cancelled.", screen.Warning)
		return
	}
	w, h := body.Size()
	body, buttons := widget.CutTop(body, h-1)
	p.bar.Draw(buttons, p.actions, screen.Selected)

	banner := p.banner(ui, w)
	for y, l := range banner {
		l.Centre(body, y)
	}
	_, body = widget.CutTop(body, len(banner))
	inside := widget.Panel(body, "", false)
	w, h = inside.Size()
	lines := p.lines(ui, w-2, h)
	_, inside = widget.CutTop(inside, max(0, h-len(lines))/2)
	_, inside = widget.CutLeft(inside, max(0, w-widest(lines))/2)
	p.scroll.Draw(inside, lines)
}

// title leaves out the ending that keeps a private tournament's name secret.
func (p *tournamentPage) title() string {
	if end := strings.LastIndexByte(p.shown.Name, '-'); p.shown.Private && end > 0 {
		return p.shown.Name[:end]
	}
	return p.shown.Name
}

// banner says what the viewer most needs to know.
func (p *tournamentPage) banner(ui *page.Context, w int) []widget.Line {
	t := p.shown
	progress := t.Progress()
	switch t.Phase {
	case update.Over:
		return widget.Wrap("★ "+p.title()+" is "+progress+" ★", screen.Warning, w)
	case update.Waiting:
		if t.Starts.IsZero() && t.Organiser != "" {
			progress = "starts when " + t.Organiser + " says"
		}
		return append(widget.Wrap(text.Count(t.Players, "player")+" so far. It "+progress+". Invite more:", screen.Plain, w), parts.Ways(t.Invitation, screen.KeyName, w)...)
	case update.Playing:
	}
	for _, m := range t.Matches {
		if slices.Contains(m.Players, ui.Now.Me.Name) {
			return widget.Wrap(command.Pairing(t.Listing, m)+": "+command.MatchProgress(t.Listing, m), screen.Good, w)
		}
	}
	if t.Joined && t.Format == pairing.Arena && time.Until(t.Ends) > 0 {
		progress = "Looking for your next opponent: " + progress
	}
	return widget.Wrap(progress, screen.Faint, w)
}

// lines returns the bracket if it fits in w columns or else the table, with the
// matches beside it or beneath.
func (p *tournamentPage) lines(ui *page.Context, w, h int) []widget.Line {
	t := p.shown
	lines := bracketLines(t.Snapshot, ui.Now.Me.Name, w, h)
	if lines == nil {
		lines = heatLines(t.Snapshot, ui.Now.Me.Name, w)
	}
	if lines == nil {
		lines = standingLines(t.Snapshot, ui.Now.Me.Name, w, h)
	}
	if len(t.Matches) == 0 {
		return lines
	}
	matches := []widget.Line{widget.Styled("Matches", screen.Accent)}
	for _, m := range t.Matches {
		matches = append(matches, matchLine(t.Listing, m))
	}
	return besideOrBelow(lines, matches, w)
}
