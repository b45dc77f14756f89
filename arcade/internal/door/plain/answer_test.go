package plain

import (
	"slices"
	"testing"

	"ssharcade/arcade/internal/command"
)

func TestSpoken(t *testing.T) {
	row := func(cells ...string) command.Row { return command.Row{Cells: cells} }
	answer := command.Answer{
		command.Table{
			Headings: []string{"NAME", "LAST SEEN (UTC)", "WHERE"},
			Rows:     []command.Row{row("世界世界世界世界", "", "in the lobby"), row("bo", "today", "away")},
		},
		command.Prose(""),
		command.Table{Lead: command.Place, Rows: []command.Row{{Title: "Top"}, row("1", "ada", "1500")}},
		command.Table{Lead: command.Rank, Rows: []command.Row{row("2", "BO", "1400")}},
		command.Drawing("●○·· ●●●●"),
		command.Prose("PRIZES  TODAY\n  Come early.  Or late."),
	}
	want := []string{
		"name: 世界世界世界世界; where: in the lobby", "name: bo; last seen (utc): today; where: away",
		"Top", "1: ada, 1500", "2: BO, 1400", "PRIZES  TODAY", "Come early.  Or late.",
	}
	if got := spoken(answer); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
