package command

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
)

// helpWidth is where paragraphs wrap.
const helpWidth = 78

// Help is the result of help: the whole table, or one row of it.
type Help struct {
	// Name and Motd are the arcade's, and come with the whole table.
	Name string `json:"name,omitempty"`
	Motd string `json:"motd,omitempty"`

	Commands []Usage    `json:"commands"`
	Games    []GameHelp `json:"games,omitempty"`

	// More is the rest of the help on one command.
	More string `json:"more,omitempty"`

	address Address
}

// A Usage describes one command.
type Usage struct {
	Name    string `json:"name"`
	Usage   string `json:"usage"`
	Summary string `json:"summary"`
	Group   string `json:"group"`
}

// GameHelp is the result of help for a game.
type GameHelp struct {
	ID      string       `json:"id"`
	Title   string       `json:"title"`
	Blurb   string       `json:"blurb"`
	Rules   []string     `json:"rules"`
	Options []OptionHelp `json:"options"`
}

// OptionHelp describes one option of a game.
type OptionHelp struct {
	Name    string `json:"name"`
	Allowed string `json:"allowed"`
	Default string `json:"default"`
	Help    string `json:"help"`
}

// Usages lists the commands in the order of the help, with or without the admins'.
func Usages(admin bool) []Usage {
	var all []Usage
	for _, c := range table {
		if admin || c.group != moderation {
			all = append(all, c.describe())
		}
	}
	return all
}

func (c *command) describe() Usage {
	return Usage{Name: c.name, Usage: c.usage(), Summary: c.summary, Group: string(c.group)}
}

func help(env Env, args []string) (Result, error) {
	games := env.Arcade.Games()
	if len(args) == 0 {
		return allHelp(env)
	}
	if c := lookup(strings.TrimPrefix(args[0], "/")); c != nil {
		return Help{Commands: []Usage{c.describe()}, More: c.more}, nil
	}
	def, _, err := findGame(games, args)
	if err != nil {
		return nil, unknown(args[0], games)
	}
	return describeGame(def), nil
}

func allHelp(env Env) (Help, error) {
	h := Help{Name: env.Arcade.Name(), Motd: env.Arcade.Motd(), Commands: Usages(env.Session.IsAdmin()), address: env.Address}
	for _, def := range env.Arcade.Games() {
		h.Games = append(h.Games, describeGame(def))
	}
	return h, nil
}

func describeGame(def *game.Def) GameHelp {
	h := GameHelp{ID: def.ID, Title: def.Title, Blurb: def.Blurb, Rules: def.Rules, Options: []OptionHelp{}}
	for _, o := range option.Of(def) {
		h.Options = append(h.Options, OptionHelp{Name: o.Name, Allowed: o.Allowed(), Default: o.Default, Help: o.Help})
	}
	return h
}

// Answer sets out the commands under their headings, after how to run them.
func (h Help) Answer() Answer {
	if len(h.Games) == 0 {
		return Answer{Prose(strings.TrimSpace(h.Commands[0].Usage + ": " + h.Commands[0].Summary + "\n" + h.More))}
	}
	doors, t := Table{Lead: Term}, Table{Lead: Term}
	doors.add(h.address.Line(""), "the lobby; there, type /COMMAND")
	doors.add(h.address.ScreenLine("COMMAND"), "go straight there")
	doors.add(h.address.Line("COMMAND"), "a printed answer; add --json for scripts")
	doors.add(h.address.Line(Plain), "plain lines, for screen readers")
	t.title("Games")
	for _, g := range h.Games {
		t.add(g.ID, g.Blurb)
	}
	for i, c := range h.Commands {
		if i == 0 || c.Group != h.Commands[i-1].Group {
			t.title(c.Group)
		}
		t.add(strings.ReplaceAll(c.Usage, "option=value", "opt=val"), c.Summary)
	}
	return Answer{Prose(strings.TrimSpace(h.Name + "\n" + ansi.Wordwrap(h.Motd, helpWidth, ""))), doors, Prose(""), t}
}

// Answer sets out the rules and the options.
func (h GameHelp) Answer() Answer {
	parts := Answer{Prose(h.Title + ": " + h.Blurb)}
	for _, paragraph := range h.Rules {
		parts = append(parts, Prose(""), Prose(ansi.Wordwrap(paragraph, helpWidth, "")))
	}
	if len(h.Options) > 0 {
		parts = append(parts, Prose(""), Prose("Options"))
	}
	for _, o := range h.Options {
		parts = append(parts, prose("  %s=%s (default %s)\n      %s", o.Name, o.Allowed, o.Default, o.Help))
	}
	return parts
}
