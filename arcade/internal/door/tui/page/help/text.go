// Package help is the pages of text: help, rules and long answers.
package help

import (
	"fmt"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/screen"
)

// A textPage is a document that scrolls.
type textPage struct {
	head   widget.Line
	doc    widget.Document
	scroll widget.Pane
}

func (p *textPage) Input(ui *page.Context, in widget.Input) bool {
	if in.Key == "enter" || in.Key == "?" || in.Key == "q" {
		ui.Close(p)
		return true
	}
	return p.scroll.Move(in.Key)
}

func (p *textPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{page.HintScroll, page.HintCommand, page.HintBack}
}

func (p *textPage) Draw(ui *page.Context, c *screen.Canvas) {
	_, body := widget.CutLeft(ui.Frame(c, page.ReadingWidth, p.head), 1)
	p.scroll.Draw(body, p.doc.Lines)
}

// NewAnswer shows the answer of a command that has no page of its own.
func NewAnswer(name string, answer command.Answer) page.Page { return answerPage(name, answer) }

func answerPage(name string, answer command.Answer) *textPage {
	p := &textPage{head: widget.Heading(name, screen.Cyan)}
	for _, l := range answer.Lines() {
		if line := strings.TrimSpace(l.Text); strings.HasPrefix(line, "ssh ") {
			p.doc.Copyable(line, screen.Style{Fg: screen.Cyan})
		} else {
			p.doc.Row(l.Text, l.Cells)
		}
	}
	return p
}

// NewExport shows a match in its game's notation, and how to save that.
func NewExport(e command.Export) page.Page {
	p := &textPage{head: widget.Heading("export", screen.Cyan)}
	p.doc.Text("To save this, run:", screen.Plain)
	p.doc.Copyable(e.SaveLine, screen.Style{Fg: screen.Cyan})
	p.doc.Break()
	p.doc.Copyable(e.Answer().String(), screen.Plain)
	return p
}

// NewExports says how to save a player's matches, which are too many to show.
func NewExports(all command.Exports) page.Page {
	if len(all.Matches) == 0 && all.Next == "" {
		return answerPage("export", all.Answer())
	}
	return answerPage("export", command.Answer{command.Prose("To save them all, run:"), command.Prose(all.SaveLine)})
}

// NewLink adds a way for apps, which have nowhere to run a line.
func NewLink(code command.LinkCode) page.Page {
	p := answerPage("link", code.Answer())
	p.doc.Break()
	p.doc.Text("In a phone's SSH app, connect as usual and type this:", screen.Plain)
	p.doc.Copyable("/link "+code.Code, screen.Strong)
	return p
}

// New returns the arcade's help.
func New(ui *page.Context, commands []command.Usage) page.Page {
	p := &textPage{head: widget.Heading("Help", screen.Magenta).Add(ui.Name, screen.Plain)}
	doc := &p.doc
	if ui.Motd != "" {
		doc.Text(ui.Motd, screen.Plain)
	}
	doc.Text("With a screen reader, connect with "+ui.Env.Address.PlainWay(), screen.Plain)
	doc.Heading("Keys")
	doc.Define("arrows, enter", "move and choose: they reach everything")
	doc.Define("mouse", "click what you see, the hints below too; hold shift to select text")
	doc.Define("esc", "go back; it asks before you lose anything")
	doc.Define("t", "chat where you are")
	doc.Define("pgup", "read the chat back during a match")
	doc.Define("/", "type a command; tab completes it")
	doc.Define("?", "this help or, in a room, the game's rules")
	doc.Define("!", "answer a challenge")
	doc.Define("c a d o", "in the lobby: play a friend, party, daily challenges, tournaments")
	doc.Define("j n s w", "in the lobby: rooms, who is online, read the chat, watch a live match")
	doc.Define("l h i p r", "in the lobby: leaderboard, history, inbox, profile, trophies")
	doc.Define("y, tab", "your games over days, from the lobby; from one of them, the next")
	doc.Define("ctrl+l", "repaint the screen")
	doc.Define("ctrl+c", "sign out at once; a seat in a match is held")

	doc.Heading("Games")
	for _, cab := range ui.Cabinets {
		doc.Define("/"+cab.Game.ID, cab.Game.Blurb)
	}
	group := ""
	for _, u := range commands {
		if u.Group != group {
			group = u.Group
			doc.Heading(group)
		}
		doc.Define("/"+u.Usage, u.Summary)
	}
	doc.Heading("From your shell")
	doc.Define(ui.Env.Address.ScreenLine("COMMAND"), "go straight there")
	doc.Define(ui.Env.Address.Line("COMMAND"), "print the answer; add --json for scripts")
	return p
}

// NewRules returns a game's rules and options.
func NewRules(ui *page.Context, cab *page.Cabinet) page.Page {
	def := cab.Game
	p := &textPage{head: widget.Heading(def.Title, cab.Accent).Add(def.Blurb, screen.Plain)}
	doc := &p.doc
	if r := ui.Now.Room; r != nil && r.Plan.MaxSeats > 1 {
		doc.Heading("Invite a friend")
		for _, way := range ui.Env.Address.InvitationTo(r).Ways() {
			doc.Copyable(way, screen.Style{Fg: screen.Cyan})
		}
	}
	doc.Heading("Rules")
	for _, paragraph := range def.Rules {
		doc.Text(paragraph, screen.Plain)
		doc.Break()
	}
	if len(option.Of(def)) > 0 {
		doc.Heading("Options")
	}
	for _, o := range option.Of(def) {
		doc.Define(o.Name+"="+o.Allowed(), fmt.Sprintf("%s (default %s)", o.Help, o.Default))
	}
	doc.Break()
	doc.Text("/help lists the arcade's keys and commands.", screen.Faint)
	return p
}
