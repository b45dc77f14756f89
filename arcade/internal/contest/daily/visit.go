package daily

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A Visit is the desk as one window sees it. Its errors are worded for the player.
type Visit struct {
	d *Desk
	w *people.Window
}

// For returns the desk as w sees it.
func (d *Desk) For(w *people.Window) Visit { return Visit{d, w} }

// tries returns the player's tries on a day, by game. A guest has only those
// finished during this visit.
func (v Visit) tries(day string) (map[string]store.Try, error) {
	who, d := v.w.Who(), v.d.env.Disk
	var all []store.Try
	var err error
	if who.Account != 0 {
		all, err = d.Tries(who.Account, day)
	} else if ids, _ := v.d.env.People.GuestMatches(who.Name); len(ids) > 0 && v.w.Now().Me.Named {
		var played []store.Match
		played, err = d.Matches(ids)
		for _, m := range played {
			if of, _ := dayOf(m.Tag); of == day {
				all = append(all, store.Try{Game: m.Game, Tag: m.Tag, Match: m.ID})
			}
		}
	}
	if err != nil {
		return nil, err
	}
	byGame := map[string]store.Try{}
	for _, t := range all {
		byGame[t.Game] = t
	}
	return byGame, nil
}

// ToDo returns the IDs of the games whose challenge the player has yet to finish
// today, and when today ends.
func (v Visit) ToDo() (gameIDs []string, until time.Time, err error) {
	until = v.d.midnight()
	tries, err := v.tries(v.d.today())
	for _, def := range v.d.games {
		if err == nil && tries[def.ID].Match == 0 {
			gameIDs = append(gameIDs, def.ID)
		}
	}
	return gameIDs, until, err
}

func (d *Desk) todayOf(def *game.Def) (challenge, error) {
	if !slices.Contains(d.games, def) {
		return challenge{}, errors.New(def.Title + " has no daily challenge: daily lists those that do")
	}
	return challenge{def: def, day: d.today()}, nil
}

// Why a player gets the unranked puzzle.
const (
	asGuest   = "Guests get a different puzzle, so that nobody can preview the ranked one. Come with an SSH key to be on the table, and to keep a streak."
	asProgram = "Programs get a different puzzle, so that none can solve the ranked one for a person."
	triedKey  = "Your key has had today's ranked try under another account, so you get a different puzzle until tomorrow."
)

// whyUnranked says why the player's try is or would be unranked, and is empty if
// it is ranked. had is the try that they have begun, if any.
func (v Visit) whyUnranked(gameID, day string, had store.Try) (string, error) {
	switch {
	case v.w.Now().Me.Guest:
		return asGuest, nil
	case had.Tag != "" && had.Ranked():
		return "", nil
	case v.w.Program:
		return asProgram, nil
	}
	switch tried, err := v.d.env.Disk.KeyHasTried(v.w.Key, v.w.Who().Account, day, gameID); {
	case err != nil:
		return "", err
	case tried:
		return triedKey, nil
	case !had.Ranked():
		return asProgram, nil
	}
	return "", nil
}

// Play takes the player to their try at today's challenge, and begins it if need be.
func (v Visit) Play(def *game.Def) error {
	defer v.w.Act()()
	l := v.d.lobby
	c, err := v.d.todayOf(def)
	if err == nil {
		err = v.w.EnsureNamed()
	}
	if err == nil {
		err = v.w.CheckShows(def.ID)
	}
	if err != nil {
		return err
	}
	tries, err := v.tries(c.day)
	if err != nil {
		return err
	}
	if tries[def.ID].Match != 0 {
		return errors.New("you have had today's try at " + def.Title + ": daily shows how it went, and when the next comes")
	}
	if r, err := l.Find(tries[def.ID].Room); err == nil && r.Number == v.w.Room() {
		return nil
	} else if err == nil {
		return l.Join(v.w, r.Name, nil)
	}
	why, err := v.whyUnranked(def.ID, c.day, store.Try{}) // Any try that they had begun is void.
	if err != nil {
		return err
	}
	c.unranked = why != ""
	roomName, err := v.begin(c)
	if err != nil {
		return err
	}
	refusal := l.Join(v.w, roomName, nil)
	if r, err := l.Find(roomName); err == nil && refusal != nil {
		r.Close("") // They have seen nothing, so it is void and they may come again.
	}
	if refusal == nil && c.unranked {
		v.w.Tell(update.Warning, why) // A screen drops mere news when a match starts.
	}
	return refusal
}

func (v Visit) begin(c challenge) (roomName string, err error) {
	p, err := v.d.puzzle(c)
	if err == nil {
		err = v.d.lobby.CheckPace(v.w)
	}
	if err != nil {
		return "", err
	}
	who := v.w.Who()
	player := game.Player{ID: who.ID, Name: who.Name, Guest: who.Account == 0, Program: v.w.Program}
	setup := p.Setup(c.def, v.d.seed(c), player)
	try := store.Try{
		Account: who.Account, Game: c.def.ID, Day: c.day,
		Tag: fmt.Sprintf(tagFormat, c.day, c.def.ID, who.Account) + c.mark(), Room: name.Unguessable("daily"),
	}
	return v.d.lobby.Start(match.Spec{
		Game: c.def, Options: setup.Options, Seed: setup.Seed, Entrants: []match.Entrant{{Player: player, Account: who.Account}},
		Tag: try.Tag, Venue: store.Venue{Room: try.Room, Unlisted: true},
		With: []store.Effect{store.KeepPuzzle(c.day, c.name(), p), v.d.env.Disk.BeginTry(try)},
	}, option.Plan(c.def, setup.Options).Grace)
}
