package target

import (
	"slices"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A stockModel is one player's program.
type stockModel struct {
	room   *stockRoom
	seat   game.Seat
	table  screen.Table
	frames chan stockFrame

	view    game.View
	content string // Made once a tick, so that a key costs no drawing.
}

func (m *stockModel) Init() tea.Cmd { return m.nextFrame }

func (m *stockModel) nextFrame() tea.Msg { return <-m.frames }

func (m *stockModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case stockFrame:
		m.view = msg.view
		m.content = m.draw(msg)
		return m, m.nextFrame
	case tea.KeyPressMsg:
		if m.view == nil {
			break
		}
		if move, _ := m.table.Input(msg, m.scene()); move != "" {
			m.room.act(m.seat, move)
		}
	}
	return m, nil
}

func (m *stockModel) View() tea.View {
	v := tea.NewView(m.content)
	v.AltScreen = true
	return v
}

func (m *stockModel) scene() screen.Scene { return screen.Scene{View: m.view, Seat: m.seat} }

var canvases = sync.Pool{New: func() any { return new(screen.Canvas) }}

// draw styles afresh only the lines that the player's own layer touches.
func (m *stockModel) draw(f stockFrame) string {
	own := canvases.Get().(*screen.Canvas)
	defer canvases.Put(own)
	own.Reset(f.board.Size())
	m.table.Draw(own, m.scene())

	lines := slices.Clone(f.lines)
	for y := range lines {
		row := own.Row(y)
		if !slices.ContainsFunc(row, func(c screen.Cell) bool { return c.Width > 0 }) {
			continue
		}
		for x, shared := range f.board.Row(y) {
			if row[x].Width == 0 {
				row[x] = shared
			}
		}
		lines[y] = styled(row)
	}
	return strings.Join(lines, "\n")
}

// styled returns a row of Snake's screen as text with escapes.
func styled(row []screen.Cell) string {
	var (
		line  strings.Builder
		style screen.Style
	)
	for _, c := range row {
		if c.Style != style {
			style = c.Style
			line.WriteString(escape(style))
		}
		line.WriteRune(max(c.Rune, ' '))
	}
	if style != screen.Plain {
		line.WriteString(ansi.ResetStyle)
	}
	return line.String()
}

func escape(s screen.Style) string {
	style := ansi.Style{}.Reset()
	if s.Attr&screen.Bold != 0 {
		style = style.Bold()
	}
	if s.Attr&screen.Reverse != 0 {
		style = style.Reverse(true)
	}
	if s.Fg >= 16 {
		style = style.ForegroundColor(ansi.IndexedColor(s.Fg))
	} else if s.Fg > 0 {
		style = style.ForegroundColor(ansi.BasicColor(s.Fg))
	}
	return style.String()
}
