package command

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/arcade/internal/update"
)

// Score words a room's series with the leader first, as in "ada 2, bo 1". Among
// more than two it names only the first few who have won, and it is empty if nobody has.
// A contest's room has no series.
func Score(r *update.Room) string {
	const named = 3
	if r.Contest != "" {
		return ""
	}
	ranked := slices.SortedStableFunc(slices.Values(r.Series), func(x, y update.Wins) int { return y.Wins - x.Wins })
	var parts []string
	for _, w := range ranked[:min(named, len(ranked))] {
		if w.Wins > 0 || len(ranked) == 2 && ranked[0].Wins > 0 {
			parts = append(parts, fmt.Sprint(w.Name, " ", w.Wins))
		}
	}
	return strings.Join(parts, ", ")
}
