package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// bots chooses all the tables of programs.
const bots = "bots"

// topLength is how many each table lists.
const topLength = 20

// Top is the result of top. Its JSON is the list of standings alone.
type Top struct {
	Game *game.Def
	// Standings holds one table after another, ratings first.
	Standings []Standing
	key       string // What a guest needs to be listed.
}

// A Standing is a player's line in one table. It has a Rating or a Score.
type Standing struct {
	Table       string `json:"table"`
	Place       int    `json:"place,omitempty"`
	Name        string `json:"name"`
	Rating      int    `json:"rating,omitempty"`
	Provisional bool   `json:"provisional,omitempty"`
	Played      int    `json:"played,omitempty"`
	Score       int    `json:"score,omitempty"`
	Bot         bool   `json:"bot,omitempty"`
	// Result words a score of the day's table, with the time that it took.
	Result string `json:"result,omitempty"`
}

// IsRating reports whether s has a Rating.
func (s Standing) IsRating() bool { return s.Played > 0 }

// Value words the rating or the score.
func (s Standing) Value() string {
	if !s.IsRating() {
		return cmp.Or(s.Result, strconv.Itoa(s.Score))
	}
	if s.Provisional {
		return fmt.Sprintf("%d (provisional)", s.Rating)
	}
	return strconv.Itoa(s.Rating)
}

func standing(s store.Standing) Standing {
	return Standing{
		Table: s.Table, Name: s.Name, Bot: store.OfPrograms(s.Table),
		Rating: whole(s.Rating), Provisional: s.Provisional, Played: s.Played, Score: s.Score,
	}
}

func whole(rating float64) int { return int(math.Round(rating)) }

func top(env Env, args []string) (Result, error) {
	def, rest, err := findGame(env.Arcade.Games(), args)
	if err != nil {
		return nil, err
	}
	only, err := chosenTable(def, rest)
	if err != nil {
		return nil, err
	}
	t, err := standings(env, def, only)
	if err == nil && len(t.Standings) == 0 && !slices.Contains([]string{"", store.Ratings, bots, DailyTable}, only) && !slices.ContainsFunc(rest, isOption) {
		if t, err = standings(env, def, ""); err != nil {
			return nil, err
		}
		var names []string
		for _, table := range t.Tables() {
			names = append(names, table[0].Table)
		}
		slices.Sort(names)
		return nil, fmt.Errorf("%s has no table called %s with anyone in it: it has %s", def.Title, quote(only), cmp.Or(strings.Join(names, ", "), "none yet"))
	}
	return t, err
}

// standings reads one of a game's tables, or all of them if only is empty.
func standings(env Env, def *game.Def, only string) (Top, error) {
	if only == DailyTable {
		standings, err := dailyStandings(env, def)
		return Top{Game: def, Standings: standings, key: env.Session.Advice().Key}, err
	}
	stored, err := env.Store.Top(def.ID, topLength)
	if err != nil {
		return Top{}, err
	}
	t := Top{Game: def, Standings: []Standing{}, key: env.Session.Advice().Key}
	places := map[string]int{}
	for _, row := range stored {
		s := standing(row)
		places[s.Table]++
		s.Place = places[s.Table]
		t.Standings = append(t.Standings, s)
	}
	if only != "" {
		t.Standings = slices.DeleteFunc(t.Standings, func(s Standing) bool { return s.Table != only && (only != bots || !s.Bot) })
	}
	return t, nil
}

func isOption(word string) bool { return strings.Contains(word, "=") }

// chosenTable reads a table's name, or the options of the rooms that feed it.
func chosenTable(def *game.Def, words []string) (string, error) {
	name, options, err := splitOptions(words)
	if err != nil || len(options) == 0 {
		return strings.ToLower(name), err
	}
	if name != "" {
		return "", fmt.Errorf("choose a table by its name or by options, not both: leave out %s", quote(name))
	}
	if options, err = option.Check(def, options); err != nil {
		return "", err
	}
	plan := option.Plan(def, options)
	if plan.Scores == "" && !plan.Rated {
		return "", fmt.Errorf("%s with %s counts in no table", def.Title, options)
	}
	return cmp.Or(plan.Scores, store.RatingTable(plan.Rating)), nil
}

// Tables returns the standings table by table.
func (t Top) Tables() (tables [][]Standing) {
	for i, s := range t.Standings {
		if i == 0 || s.Table != t.Standings[i-1].Table {
			tables = append(tables, nil)
		}
		tables[len(tables)-1] = append(tables[len(tables)-1], s)
	}
	return tables
}

// MarshalJSON returns the standings.
func (t Top) MarshalJSON() ([]byte, error) { return json.Marshal(t.Standings) }

// Answer lists each table under its name.
func (t Top) Answer() Answer {
	all := Table{Lead: Place}
	for _, table := range t.Tables() {
		all.title(t.Game.Title + ": " + table[0].Table)
		for _, s := range table {
			all.add(fmt.Sprintf("%.0d", s.Place), s.Name, s.Value()) // No place prints as nothing.
		}
	}
	return all.or(prose("Nobody is listed there for %s yet. Come with %s, play, and be the first.", t.Game.Title, t.key))
}
