package daily

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A Session is the service as one connected player uses it. Its errors are worded for the player.
type Session struct {
	svc    *Service
	player *people.Session
}

// For returns the service as ps sees it.
func (svc *Service) For(ps *people.Session) Session { return Session{svc, ps} }

// tries returns the player's tries on a day, by game. A guest has only those
// finished since they connected.
func (sess Session) tries(day string) (map[string]store.Try, error) {
	who := sess.player.Who()
	var all []store.Try
	var err error
	if who.Account != 0 {
		all, err = sess.svc.env.Disk.Tries(who.Account, day)
	} else if ids, _ := sess.svc.env.People.GuestMatches(who.Name); len(ids) > 0 && sess.player.Now().Me.Named {
		var played []store.Match
		played, err = sess.player.Archive().Matches(ids)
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

func (svc *Service) todayOf(def *game.Def) (challenge, error) {
	if !slices.Contains(svc.games, def) {
		return challenge{}, errors.New(def.Title + " has no daily challenge: daily lists those that do")
	}
	return challenge{def: def, day: svc.today()}, nil
}

// Why a player gets the unranked puzzle.
const (
	asGuest   = "Guests get a different puzzle, so that nobody can preview the ranked one. Come with %s to be on the table, and to keep a streak."
	asProgram = "Programs get a different puzzle, so that none can solve the ranked one for a person."
	triedKey  = "Your key has had today's ranked try under another account, so you get a different puzzle until tomorrow."
)

// whyUnranked says why the player's try is or would be unranked, and is empty if
// it is ranked. had is the try that they have begun, if any.
func (sess Session) whyUnranked(gameID, day string, had store.Try) (string, error) {
	switch {
	case sess.player.Now().Me.Guest:
		return fmt.Sprintf(asGuest, sess.player.Advice.Key), nil
	case had.Tag != "" && had.Ranked():
		return "", nil
	case sess.player.Program:
		return asProgram, nil
	}
	switch tried, err := sess.svc.env.Disk.KeyHasTried(sess.player.Key, sess.player.Who().Account, day, gameID); {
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
func (sess Session) Play(def *game.Def) error {
	defer sess.player.Act()()
	l := sess.svc.lobby
	c, err := sess.svc.todayOf(def)
	if err == nil {
		err = sess.player.EnsureNamed()
	}
	if err == nil {
		err = sess.player.CheckShows(def.ID)
	}
	if err != nil {
		return err
	}
	tries, err := sess.tries(c.day)
	if err != nil {
		return err
	}
	if tries[def.ID].Match != 0 {
		return errors.New("you have had today's try at " + def.Title + ": daily shows how it went, and when the next comes")
	}
	if r, err := l.Find(tries[def.ID].Room); err == nil && r.Number == sess.player.Room() {
		return nil
	} else if err == nil {
		return l.Join(sess.player, r.Name, nil)
	}
	why, err := sess.whyUnranked(def.ID, c.day, store.Try{}) // Any try that they had begun is void.
	if err != nil {
		return err
	}
	c.unranked = why != ""
	roomName, err := sess.begin(c)
	if err != nil {
		return err
	}
	refusal := sess.enter(roomName)
	if refusal == nil && c.unranked {
		sess.player.Tell(update.Warning, why) // A screen drops mere news when a match starts.
	}
	return refusal
}

// enter takes the player to a puzzle that has just been set for them.
func (sess Session) enter(roomName string) error {
	refusal := sess.svc.lobby.Join(sess.player, roomName, nil)
	if r, err := sess.svc.lobby.Find(roomName); err == nil && refusal != nil {
		r.Close("") // They have seen nothing, so it is void and they may come again.
	}
	return refusal
}

func (sess Session) entrant() match.Entrant {
	who := sess.player.Who()
	return match.Entrant{Player: game.Player{ID: who.ID, Name: who.Name, Guest: who.Account == 0, Program: sess.player.Program}, Account: who.Account}
}

func (sess Session) begin(c challenge) (roomName string, err error) {
	p, err := sess.svc.puzzle(c)
	if err == nil {
		err = sess.svc.lobby.CheckPace(sess.player)
	}
	if err != nil {
		return "", err
	}
	who := sess.entrant()
	setup := p.Setup(c.def, sess.svc.seed(c), who.Player)
	try := store.Try{
		Account: who.Account, Game: c.def.ID, Day: c.day,
		Tag: fmt.Sprintf(tagFormat, c.day, c.def.ID, who.Account) + c.mark(), Room: name.Unguessable("daily"),
	}
	return sess.svc.lobby.Start(match.Spec{
		Game: c.def, Options: setup.Options, Seed: setup.Seed, Entrants: []match.Entrant{who},
		Tag: try.Tag, Venue: store.Venue{Room: try.Room, Unlisted: true},
		With: []store.Effect{store.KeepPuzzle(c.day, c.name(), p), sess.svc.env.Disk.BeginTry(try)},
	}, option.Plan(c.def, setup.Options).Grace)
}
