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
				all = append(all, store.Try{Game: m.Game, Match: m.ID})
			}
		}
	}
	if err != nil {
		return nil, d.ReadFailed("read daily tries", err)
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
	return challenge{def, d.today()}, nil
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
	roomName, err := v.begin(c)
	if err != nil {
		return err
	}
	refusal := l.Join(v.w, roomName, nil)
	if r, err := l.Find(roomName); err == nil && refusal != nil {
		r.Close("") // They have seen nothing, so it is void and they may come again.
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
		Tag: fmt.Sprintf(tagFormat, c.day, c.def.ID, who.Account), Room: name.Unguessable("daily"),
	}
	return v.d.lobby.Start(match.Spec{
		Game: c.def, Options: setup.Options, Seed: setup.Seed, Entrants: []match.Entrant{{Player: player, Account: who.Account}},
		Tag: try.Tag, Venue: store.Venue{Room: try.Room, Unlisted: true},
		With: []store.Effect{store.KeepPuzzle(c.day, c.def.ID, p), store.BeginTry(try)},
	}, option.Plan(c.def, setup.Options).Grace)
}

// CheckReplay refuses a try at today's challenge to a player who has not finished their own.
func (v Visit) CheckReplay(m store.Match) error {
	if day, _ := dayOf(m.Tag); day == v.d.today() {
		return v.checkFinished(m.Game)
	}
	return nil
}

// CheckWatch is CheckReplay for a room.
func (v Visit) CheckWatch(roomName string) error {
	if r, err := v.d.lobby.Find(roomName); err == nil && r.Options[game.TaskOption] != "" {
		return v.checkFinished(r.Game.ID)
	}
	return nil
}

func (v Visit) checkFinished(gameID string) error {
	tries, err := v.tries(v.d.today())
	if err == nil && tries[gameID].Match == 0 {
		return errors.New("that is today's daily challenge, so finish your own try first: daily " + gameID)
	}
	return err
}
