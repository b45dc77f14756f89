package tournament

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/games/game"
)

const (
	// partyLength is about how long the default programme takes.
	partyLength = 20 * time.Minute
	// interval is the time from the end of one round to the start of the next.
	interval = linger + tableTime + cardTime
)

// A Round is one of a party's, as its host chooses it.
type Round struct {
	Game *game.Def
	// Pack is empty for the game's standard one, or if it has none.
	Pack string
}

// Options returns those of the round at a party of so many.
func (r Round) Options(players int) (game.Options, error) {
	def := r.Game
	if def.Party == nil {
		return nil, fmt.Errorf("%s is not a party game", def.Title)
	}
	chosen := game.Options{}
	maps.Copy(chosen, def.Party.Options(max(players, 2, def.Party.MinPlayers)))
	if r.Pack != "" {
		chosen[game.PackOption.Name] = r.Pack
	}
	if option.Plan(def, chosen).Rated { // Nobody chose this game, its clock or the opponent.
		chosen["rated"] = "no"
	}
	checked, err := option.Check(def, chosen)
	if err != nil {
		return nil, err
	}
	return option.ForRoom(def, checked), nil
}

// checkPlays says why a session cannot play a game's round, if it cannot.
func checkPlays(ps *people.Session, def *game.Def) error {
	if ps.Screenless() && (def.Party.NeedsScreen || def.Narrator == nil) {
		return fmt.Errorf("%s needs the screen", def.Title)
	}
	return ps.CheckShows(def.ID)
}

// partyGame returns the game with that ID, or nil if no party can have it any more.
func (svc *Service) partyGame(id string) *game.Def {
	if def, err := svc.lobby.Game(id); err == nil && def.Party != nil {
		return def
	}
	return nil
}

// programme returns the ID of each round's game. Unless the host named them, those
// that have not begun are chosen for the people who are there now.
func (t *tournament) programme() []string {
	ids := slices.Clone(t.Programme.Games)
	if t.Programme.Named {
		return ids
	}
	var length time.Duration
	turns := map[string]int{}
	for _, id := range ids {
		if def := t.svc.partyGame(id); def != nil {
			length += def.Party.Length + interval
			turns[id]++
		}
	}
	for games := t.suitable(); len(games) > 0; {
		next := slices.MinFunc(games, func(x, y *game.Def) int { return turns[x.ID] - turns[y.ID] })
		if length+next.Party.Length/2 > partyLength {
			break
		}
		ids, length = append(ids, next.ID), length+next.Party.Length+interval
		turns[next.ID]++
	}
	return ids
}

// suitable returns the games of the default programme that leave out the fewest of
// those who are there: nobody, unless someone can play none.
func (t *tournament) suitable() (games []*game.Def) {
	most := 0
	for _, def := range t.svc.lobby.Games() {
		if def.Party == nil || def.Party.OnRequest {
			continue
		}
		able := len(t.party.able(def))
		if len(t.party.present) > 0 && able < def.Party.MinPlayers {
			continue
		}
		if able > most {
			games, most = nil, able
		}
		if able == most {
			games = append(games, def)
		}
	}
	return games
}
