package contests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/widget"
)

func TestBracketFitsEveryWidth(t *testing.T) {
	t.Parallel()
	names, soon := []string{"ada", "a-very-long-name", "世界世界世界", "di"}, time.Now().Add(time.Minute)
	for _, m := range []tournament.Match{{Room: "cup-1"}, {Starts: soon}, {Forfeit: soon.Add(time.Hour)}} {
		m.Players = names[:2]
		table := &tournament.Snapshot{Matches: []tournament.Match{m}, Bracket: [][]tournament.Tie{
			{{Players: [2]string(names)}, {Players: [2]string(names[2:]), Winner: "di", Decided: true}},
			{{Players: [2]string{"", "di"}}},
		}}
		for w := range 130 {
			if got := widest(bracketLines(table, "ada", w, 20)); got > w || got == 0 && w >= 26 {
				t.Errorf("in %d columns the bracket takes %d", w, got)
			}
		}
	}
}

func TestAProgramIsMarkedInEveryTableAndBracket(t *testing.T) {
	t.Parallel()
	names := []string{"ada", "hal"}
	table := &tournament.Snapshot{
		Listing:   tournament.Listing{Programs: names[1:]},
		Standings: []tournament.Standing{{Name: "hal", Bot: true}},
		Bracket:   [][]tournament.Tie{{{Players: [2]string(names)}}},
		Heats:     [][]tournament.Heat{{{Players: names}}},
	}
	for what, lines := range map[string][]widget.Line{
		"table": standingLines(table, "", 80, 20), "bracket": bracketLines(table, "", 80, 20), "heats": heatLines(table, "", 80),
		"match": {matchLine(table.Listing, tournament.Match{Players: names})},
	} {
		if got := fmt.Sprint(lines); !strings.Contains(got, "hal (bot)") || strings.Contains(got, "ada (bot)") {
			t.Errorf("the %s is %s", what, got)
		}
	}
}
