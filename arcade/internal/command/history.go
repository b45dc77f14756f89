package command

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// historyLength is how many matches history lists.
const historyLength = 50

// History is the result of history. Its JSON is the list of matches alone.
type History struct {
	// Name is whose it is; it is empty for the whole arcade's.
	Name string
	// Matches is newest first.
	Matches []Match
	// ofAnother is set if it is not the asker's own.
	ofAnother bool
}

// A Match is a finished match.
type Match struct {
	ID      int64          `json:"id"`
	Game    string         `json:"game"`
	Options game.Options   `json:"options"`
	Ended   time.Time      `json:"ended"`
	Seconds int            `json:"seconds"`
	Ranks   map[string]int `json:"ranks"`
	// Players is in order of seat.
	Players   []MatchPlayer `json:"players"`
	HasReplay bool          `json:"replay"`
}

// A MatchPlayer is how one player fared.
type MatchPlayer struct {
	Name  string `json:"name"`
	Guest bool   `json:"guest,omitempty"`
	Bot   bool   `json:"bot,omitempty"`
	// Program tells a bot that came in by api bot from one of the arcade's.
	Program bool `json:"program,omitempty"`
	Rank    int  `json:"rank"`
	Score   int  `json:"score,omitempty"`
	// Rating is what it became by Change, if the match was rated.
	Rating int `json:"rating,omitempty"`
	Change int `json:"change,omitempty"`
}

func match(m store.Match) Match {
	options := maps.Clone(m.Options)
	delete(options, game.DataOption) // It would spoil a daily challenge.
	out := Match{
		ID: m.ID, Game: m.Game, Options: options, Ended: m.Ended.UTC().Truncate(time.Second),
		Seconds: int(m.Length.Seconds()), Ranks: map[string]int{}, HasReplay: m.HasReplay,
	}
	for _, p := range m.Players {
		player := MatchPlayer{Name: p.Name, Guest: p.Guest, Bot: p.Bot || p.Program, Program: p.Program, Rank: p.Rank, Score: p.Score}
		if p.Rated {
			player.Rating, player.Change = whole(p.After), whole(p.After)-whole(p.Before)
		}
		out.Players, out.Ranks[p.Name] = append(out.Players, player), p.Rank
	}
	return out
}

// Ranking words the outcome, as in "1. ada, 2. bo".
func (m Match) Ranking() string {
	ranked := slices.SortedStableFunc(slices.Values(m.Players), func(a, b MatchPlayer) int { return cmp.Compare(a.Rank, b.Rank) })
	places := make([]string, len(ranked))
	for i, p := range ranked {
		places[i] = fmt.Sprintf("%d. %s", p.Rank, update.Labelled(marked(p.Name, p.Guest), p.Program))
		if p.Rank > 1 && p.Rank == m.DrawnRank() {
			places[i] = update.Labelled(marked(p.Name, p.Guest), p.Program) + " drew"
		}
	}
	return strings.Join(places, ", ")
}

func history(env Env, player string) (History, error) {
	h := History{Name: player, ofAnother: namesAnother(env, player)}
	if me := env.Session.Now().Me; h.Name == "" && me.Named {
		h.Name = me.Name
	}
	stored, err := matchesOf(env, h.Name, historyLength)
	if errors.Is(err, store.ErrNotFound) {
		return h, fmt.Errorf("there is no player called %s", quote(h.Name))
	} else if err != nil {
		return h, err
	}
	h.Matches = newestFirst(stored)
	return h, nil
}

// namesAnother reports whether a name is given, and is not the player's own.
func namesAnother(env Env, player string) bool {
	return player != "" && name.Skeleton(player) != name.Skeleton(env.Session.Now().Me.Name)
}

func newestFirst(stored []store.Match) []Match {
	matches := make([]Match, len(stored))
	for i, m := range stored {
		matches[i] = match(m)
	}
	slices.SortFunc(matches, func(a, b Match) int { return cmp.Compare(b.ID, a.ID) })
	return matches
}

func matchesOf(env Env, player string, limit int) ([]store.Match, error) {
	archive := env.Session.Archive()
	if player == "" {
		return archive.History(0, limit)
	}
	if ids, ok := env.Arcade.GuestMatches(player); ok {
		return archive.Matches(ids)
	}
	account, err := env.Store.AccountByName(name.Skeleton(player))
	if err != nil {
		return nil, err
	}
	return archive.History(account.ID, limit)
}

// MarshalJSON returns the matches.
func (h History) MarshalJSON() ([]byte, error) { return json.Marshal(h.Matches) }

// Answer lists the matches in columns.
func (h History) Answer() Answer {
	t := headed("ID", "GAME", "ENDED (UTC)", "RESULT")
	for _, m := range h.Matches {
		t.add(strconv.FormatInt(m.ID, 10), m.Game, m.Ended.Format("2006-01-02 15:04"), m.Ranking())
	}
	if h.ofAnother {
		return t.or(prose("%s has finished no matches yet.", h.Name))
	}
	return t.or("No finished matches yet. Play one, and it will be here.")
}

// DrawnRank returns the rank of those who drew, or 0.
func (m Match) DrawnRank() int {
	return DrawnRank(m.Players, func(p MatchPlayer) int { return p.Rank })
}
