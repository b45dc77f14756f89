package widget

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/list"
	"charm.land/bubbles/v2/table"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"ssharcade/games/screen"
)

// These benchmarks set each widget beside its counterpart in Bubbles or Lip
// Gloss, on the body of a page in a window of 80 by 24.
const pageWidth, pageHeight = 80, 20

// A contender makes what one connection keeps, and returns a function that
// takes the nth key and draws the next frame.
type contender func() (frame func(c *screen.Canvas, n int))

// measure reports the cost of a frame, and the memory kept between frames. The
// last frame must show want.
func measure(b *testing.B, name, want string, open contender) {
	b.Run(name, func(b *testing.B) {
		c, frame := screen.NewCanvas(pageWidth, pageHeight), open()
		b.ReportAllocs()
		for n := 0; b.Loop(); n++ {
			c.Reset(pageWidth, pageHeight)
			frame(c, n)
		}
		if !strings.Contains(c.String(), want) {
			b.Fatalf("%q is not drawn:\n%s", want, c)
		}

		kept := make([]func(*screen.Canvas, int), 50)
		before := liveHeap()
		for i := range kept {
			kept[i] = open()
			kept[i](c, 0)
		}
		b.ReportMetric(max(0, liveHeap()-before)/float64(len(kept)), "kept-B")
		runtime.KeepAlive(kept)
	})
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The second empties the pools.
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// nthKey goes down and up by turns.
func nthKey(n int) tea.KeyPressMsg {
	return tea.KeyPressMsg{Code: [...]rune{tea.KeyDown, tea.KeyUp}[n%2]}
}

// The document has about the size of the help page.
const (
	terms   = 60
	term    = "/challenge NAME GAME"
	meaning = "invite someone online to a match, with any of the options that the game has"
)

func ourDocument() []Line {
	var d Document
	for range terms {
		d.Define(term, meaning)
	}
	return d.Lines(pageWidth)
}

func glossDocument() string {
	column := len(term) + 2
	left, right := gloss(screen.KeyName).Width(column), lipgloss.NewStyle().Width(pageWidth-column)
	rows := make([]string, terms)
	for i := range rows {
		rows[i] = lipgloss.JoinHorizontal(lipgloss.Top, left.Render(term), right.Render(meaning))
	}
	return strings.Join(rows, "\n")
}

func BenchmarkDocument(b *testing.B) {
	b.Run("ours", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			ourDocument()
		}
	})
	b.Run("lipgloss", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			glossDocument()
		}
	})
}

func BenchmarkScroll(b *testing.B) {
	measure(b, "ours", term, func() func(*screen.Canvas, int) {
		s, lines := new(Scroll), ourDocument()
		return func(c *screen.Canvas, n int) {
			s.Move(nthKey(n).String())
			s.Draw(c, lines)
		}
	})
	measure(b, "viewport", term, func() func(*screen.Canvas, int) {
		v := viewport.New(viewport.WithWidth(pageWidth), viewport.WithHeight(pageHeight))
		v.SetContent(glossDocument())
		return func(c *screen.Canvas, n int) {
			v, _ = v.Update(nthKey(n))
			c.Paste(0, 0, paint(v.View()))
		}
	})
}

// A person is a row of a list, and draws itself there.
type person string

func (p person) FilterValue() string               { return string(p) }
func (person) Height() int                         { return 1 }
func (person) Spacing() int                        { return 0 }
func (person) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (person) Render(w io.Writer, m list.Model, i int, it list.Item) {
	style := screen.Accent
	if i == m.Index() {
		style = screen.Selected
	}
	fmt.Fprint(w, gloss(style).Render(it.FilterValue()), " in the lobby")
}

// BenchmarkList shows a thousand people, whose rows all connections share.
func BenchmarkList(b *testing.B) {
	var (
		items []list.Item
		rows  []table.Row
	)
	for i := range 1000 {
		name := fmt.Sprint("player", i)
		items, rows = append(items, person(name)), append(rows, table.Row{name, "in the lobby"})
	}
	measure(b, "ours", "player9", func() func(*screen.Canvas, int) {
		l := new(List)
		return func(c *screen.Canvas, n int) {
			l.Move(nthKey(n).String(), len(rows))
			l.Draw(c, len(rows), true, func(row *screen.Canvas, i int) {
				Styled(rows[i][0], screen.Accent).Add(" in the lobby", screen.Plain).Draw(row, 0, 0)
			})
		}
	})
	measure(b, "list", "player9", func() func(*screen.Canvas, int) {
		l := list.New(items, person(""), pageWidth, pageHeight)
		l.SetShowTitle(false)
		l.SetShowStatusBar(false)
		l.SetShowPagination(false)
		l.SetShowHelp(false)
		l.SetFilteringEnabled(false)
		return func(c *screen.Canvas, n int) {
			l, _ = l.Update(nthKey(n))
			c.Paste(0, 0, paint(l.View()))
		}
	})
	measure(b, "table", "player9", func() func(*screen.Canvas, int) {
		t := table.New(table.WithColumns([]table.Column{{Width: 20}, {Width: 20}}), table.WithRows(rows),
			table.WithWidth(pageWidth), table.WithHeight(pageHeight), table.WithFocused(true))
		return func(c *screen.Canvas, n int) {
			t, _ = t.Update(nthKey(n))
			c.Paste(0, 0, paint(t.View()))
		}
	})
}

func BenchmarkHints(b *testing.B) {
	hints := []screen.Hint{
		{Key: "enter", Does: "play"}, {Key: "←→", Does: "game"}, {Key: "↓", Does: "more"},
		{Key: "t", Does: "chat"}, {Key: "/", Does: "command"}, {Key: "?", Does: "help"},
	}
	measure(b, "ours", "? help", func() func(*screen.Canvas, int) {
		return func(c *screen.Canvas, _ int) { Hints(hints, pageWidth).Draw(c, 0, 0) }
	})
	var bindings []key.Binding
	for _, h := range hints {
		bindings = append(bindings, key.NewBinding(key.WithKeys(h.Key), key.WithHelp(h.Key, h.Does)))
	}
	shared := help.Model{ShortSeparator: "  ", Styles: help.Styles{ShortKey: gloss(screen.KeyName), ShortDesc: gloss(screen.Faint)}}
	measure(b, "help", "? help", func() func(*screen.Canvas, int) {
		return func(c *screen.Canvas, _ int) { c.Paste(0, 0, paint(shared.ShortHelpView(bindings))) }
	})
}

// BenchmarkPanels lays out three bordered panels side by side, as the lobby does.
func BenchmarkPanels(b *testing.B) {
	const panels, advice = 3, "No rooms yet. Play, or press c to create one."
	measure(b, "ours", "No rooms", func() func(*screen.Canvas, int) {
		return func(c *screen.Canvas, _ int) {
			for range panels {
				var part *screen.Canvas
				part, c = CutLeft(c, pageWidth/panels)
				Message(Panel(part, "", false), advice, screen.Faint)
			}
		}
	})
	style := gloss(screen.Faint).Width(pageWidth/panels).Height(pageHeight).Align(lipgloss.Center, lipgloss.Center).
		Border(lipgloss.RoundedBorder()).BorderForeground(toGloss(screen.Grey))
	measure(b, "lipgloss", "No rooms", func() func(*screen.Canvas, int) {
		return func(c *screen.Canvas, _ int) {
			var parts []string
			for range panels {
				parts = append(parts, style.Render(advice))
			}
			c.Paste(0, 0, paint(lipgloss.JoinHorizontal(lipgloss.Top, parts...)))
		}
	})
}
