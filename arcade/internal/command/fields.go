package command

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// NarratorOf returns what tells a game in words.
func NarratorOf(def *game.Def) *game.Narrator { return cmp.Or(def.Narrator, fieldNarrator) }

// fieldNarrator stands in for a game that has no sentences. It reads out the
// fields of the view's JSON.
var fieldNarrator = &game.Narrator{
	News: func(since game.View, l game.Listener) []string {
		old := fields(since)
		return slices.DeleteFunc(fields(l.View), func(line string) bool { return slices.Contains(old, line) })
	},
	Board: func(l game.Listener) []string { return fields(l.View) },
}

// fields returns a line for each field of a view, such as "sticks: 13".
func fields(view game.View) (lines []string) {
	var values map[string]json.RawMessage
	if data, err := json.Marshal(view); err != nil || json.Unmarshal(data, &values) != nil {
		return nil
	}
	punctuation := strings.NewReplacer(`"`, "", ",", ", ", ":", ": ")
	for _, name := range slices.Sorted(maps.Keys(values)) {
		lines = append(lines, text.Clean(name+": "+punctuation.Replace(string(values[name]))))
	}
	return lines
}
