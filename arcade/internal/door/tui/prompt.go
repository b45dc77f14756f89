package tui

import (
	"slices"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page/home"
	"ssharcade/arcade/internal/door/tui/page/play"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/games/screen"
)

// A prompt is a command or a line of chat being typed. While it is open it takes
// every key, whatever happens on the page behind it.
type prompt struct {
	field   *screen.Field
	command bool
	usages  []command.Usage // Of the commands that the player may give.
}

func (a *app) openPrompt(typed string) {
	// There is room for a command that takes the longest line of chat, and for
	// the arcade to refuse one that is longer, which is better than cutting it.
	a.prompt = &prompt{field: screen.NewField(lobby.MaxChat + 100)}
	a.prompt.field.Set(typed)
}

// Chat is part of [page.Shell].
func (a *app) Chat() {
	a.openPrompt(a.draft)
	a.draft = ""
}

// WriteTo is part of [page.Shell].
func (a *app) WriteTo(name string) { a.openCommand("tell " + name + " ") }

func (a *app) openCommand(typed string) {
	a.openPrompt(typed)
	p := a.prompt
	p.command = true
	var usages []command.Usage
	// It is a job because the list of admins is a file.
	a.Do(func() { usages = command.Usages(a.Env.Session.IsAdmin()) }, func() { p.usages = usages })
}

func (p *prompt) input(a *app, in widget.Input) {
	typed := strings.TrimSpace(p.field.Value())
	switch key := in.Key; {
	case typed == "" && (key == "esc" || key == "enter"):
		a.prompt = nil
	case key == "esc" && p.command:
		a.prompt, a.recall = nil, typed
	case key == "esc":
		a.prompt, a.draft = nil, p.field.Value()
	case key == "enter" && p.command:
		a.prompt, a.recall = nil, typed
		a.Run(a.parse(typed))
	case key == "enter":
		a.RunThen(command.Say(typed), func() { // Otherwise the words are kept for another try.
			a.prompt = nil
			a.echo(typed)
		})
	case key == "/" && typed == "":
		a.openCommand("")
	case key == "up" && p.command:
		p.field.Set(a.recall)
	case key == "tab" && p.command:
		p.complete(a)
	default:
		p.field.Update(in.Msg)
	}
}

func (p *prompt) draw(a *app, row *screen.Canvas) {
	row.Fill(' ', screen.Plain)
	widget.Cover(row)
	row = widget.Column(row, screen.TableWidth)
	label := widget.Styled(" Say ", screen.Selected).Add(" ", screen.Plain)
	switch {
	case p.command:
		label = widget.Styled(" Command ", widget.Chip(screen.Cyan)).Add(" /", screen.KeyName)
	case a.Now.Room == nil:
		label[0].Text = " Say to all "
	}
	_, rest := widget.CutLeft(row, label.Draw(row, 0, 0))
	p.field.Draw(rest, screen.Plain)
}

// advice takes the place of the key hints: the usage of the command being
// typed, or the commands that it may become.
func (p *prompt) advice(a *app, w int) widget.Line {
	cancel := screen.Hint{Key: "esc", Does: "cancel"}
	if !p.command {
		return widget.Hints([]screen.Hint{{Key: "enter", Does: "send"}, cancel}, w)
	}
	if words := strings.Fields(p.field.Value()); len(words) > 0 {
		_, matches := p.completions(a)
		name := words[0]
		if len(words) == 1 && len(matches) == 1 && !strings.HasSuffix(p.field.Value(), " ") {
			name = matches[0]
		}
		if u, ok := p.usageOf(name); ok {
			return widget.Styled(u.Usage, screen.KeyName).Add("  "+u.Summary, screen.Faint)
		}
		if len(matches) > 0 {
			return widget.Styled("tab ", screen.KeyName).Add(strings.Join(matches, "  "), screen.Faint).Pressing("tab")
		}
	}
	return widget.Hints([]screen.Hint{
		{Key: "enter", Does: "run"}, {Key: "tab", Does: "complete"}, {Key: "↑", Does: "last one"},
		{Key: "/help", Does: "lists them"}, cancel,
	}, w)
}

func (p *prompt) usageOf(name string) (command.Usage, bool) {
	for _, u := range p.usages {
		if strings.EqualFold(u.Name, name) {
			return u, true
		}
	}
	return command.Usage{}, false
}

// completions returns the text before the last word, and the first few words
// that the last may become.
func (p *prompt) completions(a *app) (before string, matches []string) {
	const enough = 32
	typed := p.field.Value()
	before = typed[:strings.LastIndexByte(typed, ' ')+1]
	start := typed[len(before):]
	offer := func(word string) {
		if len(matches) < enough && len(word) >= len(start) && strings.EqualFold(word[:len(start)], start) {
			matches = append(matches, word)
		}
	}

	words, wanted := strings.Fields(before), "COMMAND|GAME"
	if len(words) > 0 {
		u, _ := p.usageOf(words[0])
		args := strings.Fields(u.Usage)
		if len(words) >= len(args) {
			return before, nil
		}
		wanted = args[len(words)]
	}
	if strings.Contains(wanted, "COMMAND") {
		for _, u := range p.usages {
			offer(u.Name)
		}
	}
	switch {
	case strings.Contains(wanted, "GAME"):
		for _, c := range a.Cabinets {
			offer(c.Game.ID)
		}
	case strings.Contains(wanted, "ROOM"):
		for _, r := range a.Env.Arcade.Lobby().Rooms {
			offer(r.Name)
		}
	case strings.Contains(wanted, "NAME"), wanted == "WHO":
		for _, person := range a.Env.Arcade.Lobby().People {
			offer(person.Name)
		}
	}
	return before, matches
}

// complete finishes the last word if it can become only one thing, and otherwise
// takes it as far as all its completions agree.
func (p *prompt) complete(a *app) {
	before, matches := p.completions(a)
	if len(matches) == 1 {
		p.field.Set(before + matches[0] + " ")
	}
	if len(matches) < 2 {
		return
	}
	common := []rune(matches[0])
	for slices.ContainsFunc(matches, func(m string) bool { return !strings.HasPrefix(m, string(common)) }) {
		common = common[:len(common)-1]
	}
	if longer := before + string(common); len(longer) > len(p.field.Value()) {
		p.field.Set(longer)
	}
}

// echo makes sure that the player sees their own words go out.
func (a *app) echo(said string) {
	switch p := a.Top().(type) {
	case *parts.ChatPage, *play.Room, *play.Match:
	case *home.Lobby:
		p.ShowChat()
	default:
		a.Reply("You said: "+said, screen.Faint)
	}
}
