package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/adventure"
	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/play"
	"ssharcade/games/screen"
)

const maxHistory = 100

// A prompt is the line being typed, with its history and completion.
type prompt struct {
	field   *screen.Field
	history []string
	// at is the entry of history on show; at its length, draft is.
	at    int
	draft string
	// offer is shown above the prompt until the next key.
	offer string
}

func newPrompt() *prompt { return &prompt{field: screen.NewField(play.MaxCommand)} }

func (p *prompt) edit(msg tea.Msg) {
	p.offer = ""
	p.field.Update(msg)
	p.set(p.field.Value())
}

// set changes the line, cutting it to the limit.
func (p *prompt) set(line string) {
	if letters := []rune(line); len(letters) >= play.MaxCommand {
		line = string(letters[:play.MaxCommand])
		p.offer = "that is as long as a command can be"
	}
	if line != p.field.Value() {
		p.field.Set(line)
	}
}

// submit returns the line, if there is one, and clears it.
func (p *prompt) submit() string {
	line := strings.TrimSpace(p.field.Value())
	if n := len(p.history); line != "" && (n == 0 || p.history[n-1] != line) {
		p.history = append(p.history[max(n+1-maxHistory, 0):], line)
	}
	p.at, p.offer = len(p.history), ""
	p.set("")
	return line
}

// recall steps through the history, keeping what was being typed.
func (p *prompt) recall(step int) {
	if p.at == len(p.history) {
		p.draft = p.field.Value()
	}
	p.offer = ""
	if p.at = min(max(p.at+step, 0), len(p.history)); p.at == len(p.history) {
		p.set(p.draft)
	} else {
		p.set(p.history[p.at])
	}
}

// complete extends the last word as far as its candidates agree, and offers
// them if there are several.
func (p *prompt) complete(v *adventure.View) {
	line := p.field.Value()
	start := strings.LastIndexByte(line, ' ') + 1
	stem := strings.ToLower(line[start:])
	var fits []string
	for _, words := range candidates(v, start == 0) {
		words = slices.DeleteFunc(words, func(w string) bool { return !strings.HasPrefix(w, stem) })
		slices.Sort(words)
		if fits = slices.Compact(words); len(fits) > 0 {
			break
		}
	}
	switch p.offer = ""; len(fits) {
	case 0:
	case 1:
		p.set(line[:start] + fits[0] + " ")
	default:
		shared := fits[0]
		for !strings.HasPrefix(fits[len(fits)-1], shared) {
			_, size := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-size]
		}
		p.set(line[:start] + shared)
		p.offer = strings.Join(fits, " ")
	}
}

// candidates returns the words that could be meant, in groups from the most
// likely to the least.
func candidates(v *adventure.View, first bool) [][]string {
	var exits, told []string
	for _, e := range v.Exits {
		exits = append(exits, e.Direction)
	}
	for i, line := range v.Lines {
		if v.Marks[i].Kind == play.Title {
			told = nil
		}
		told = append(told, phrase.Words(line)...)
	}
	if first {
		return [][]string{append(play.Verbs(), exits...), told}
	}
	names := phrase.Words(strings.Join(slices.Concat(v.Things, v.Inventory, v.Characters, exits), " "))
	for _, name := range v.People {
		names = append(names, strings.ToLower(name))
	}
	return [][]string{names, told, slices.Clone(phrase.Directions)}
}
