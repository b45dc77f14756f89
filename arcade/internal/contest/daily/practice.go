package daily

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/games/game"
)

// practiceTag marks an account's practice of a game. No day's table or streak reads it.
func practiceTag(def *game.Def, account int64) string {
	return fmt.Sprintf("%s:%s %d", option.Practice, def.ID, account)
}

// Practise takes the player to a new puzzle of a game. It is a level harder than
// their last if they solved that, and a level easier if they missed it.
func (sess Session) Practise(def *game.Def) error {
	defer sess.player.Act()()
	l := sess.svc.lobby
	if !slices.Contains(sess.svc.games, def) {
		return errors.New(def.Title + " has no puzzles: daily lists the games that do")
	}
	if err := cmp.Or(sess.player.EnsureNamed(), sess.player.CheckShows(def.ID)); err != nil {
		return err
	}
	if err := l.CheckPace(sess.player); err != nil {
		return err
	}
	level, err := sess.level(def)
	if err != nil {
		return err
	}
	p, seed, err := sess.svc.practicePuzzle(def, level)
	if err != nil {
		return err
	}
	entrant := sess.entrant()
	options := p.Setup(def, seed, entrant.Player).Options
	options[option.Practice], options[option.Par] = strconv.Itoa(level), strconv.Itoa(max(p.Par, 1))
	roomName, err := l.Start(match.Spec{
		Game: def, Options: options, Seed: seed, Entrants: []match.Entrant{entrant},
		Tag: practiceTag(def, entrant.Account), Venue: store.Venue{Room: name.Unguessable(option.Practice), Unlisted: true, Private: true},
	}, option.Plan(def, options).Grace)
	if err != nil {
		return err
	}
	return sess.enter(roomName)
}

// level returns that of the player's next puzzle.
func (sess Session) level(def *game.Def) (int, error) {
	var played []store.Match
	var err error
	if who := sess.player.Who(); who.Account != 0 {
		played, err = sess.player.Archive().LatestTagged(practiceTag(def, who.Account))
	} else {
		ids, _ := sess.svc.env.People.GuestMatches(who.Name)
		played, err = sess.player.Archive().Matches(ids)
		played = slices.DeleteFunc(played, func(m store.Match) bool { return m.Tag != practiceTag(def, 0) })
	}
	if len(played) == 0 {
		return 1, err
	}
	last := slices.MaxFunc(played, func(a, b store.Match) int { return cmp.Compare(a.ID, b.ID) })
	level := last.Options.Int(option.Practice)
	if option.Solved(last.Options, last.Players[0].Score) {
		level++
	} else if sess.tried(last) { // To leave without a move is how practice usually ends.
		level--
	}
	return max(1, min(level, game.TopLevel)), nil
}

// tried reports whether the player is known to have made a move in a match.
func (sess Session) tried(m store.Match) bool {
	_, replay, err := sess.player.Archive().Replay(m.ID)
	return err == nil && slices.ContainsFunc(replay.Events, func(e game.Event) bool { return e.Kind == game.Act })
}

// practicePuzzle makes a puzzle that is no day's challenge. Their seeds are odd
// and its own is even, but two seeds can still lead to one position.
func (svc *Service) practicePuzzle(def *game.Def, level int) (p game.Puzzle, seed uint64, err error) {
	const attempts = 5
	err = think.Guard(func() error {
		for range attempts {
			seed = max(match.NewSeed()&^1, 2)
			if p = def.Daily.MakeAt(seed, level); !svc.isSet(def, p) {
				return nil
			}
		}
		return errors.New("every puzzle was a daily challenge")
	})
	if err != nil {
		svc.env.Log.Error("cannot set a puzzle", "game", def.ID, "err", err)
		return p, 0, errors.New("no puzzle of " + def.Title + " can be set just now (the host has been told)")
	}
	return p, seed, nil
}

// isSet reports whether p has the position of a challenge of today or tomorrow.
func (svc *Service) isSet(def *game.Def, p game.Puzzle) bool {
	if p.Data == "" { // The seed is all that there is to it.
		return false
	}
	for _, day := range []string{svc.today(), svc.dayAt(svc.midnight())} {
		for _, unranked := range []bool{false, true} {
			if set, err := svc.puzzle(challenge{def, day, unranked}); err == nil && set.Data == p.Data {
				return true
			}
		}
	}
	return false
}
