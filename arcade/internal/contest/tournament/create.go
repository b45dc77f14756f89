package tournament

import (
	"errors"
	"fmt"
	"maps"
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A Spec is what an organiser asks for.
type Spec struct {
	Name   string
	Game   *game.Def
	Format pairing.Format
	// Options are those of its matches, as typed.
	Options game.Options
	Private bool
	// Minutes is the length of an arena, and zero for any other format.
	Minutes int
	// Starts is zero if the organiser will start it.
	Starts time.Time
}

// Suits reports whether a game's rooms with a plan can hold a tournament's matches.
func Suits(def *game.Def, plan game.Plan) bool {
	return !def.Lasting && !plan.DropIn && plan.MinSeats <= 2 && plan.MaxSeats >= 2
}

// Check says what is wrong with s, if anything.
func (s Spec) Check() error {
	_, err := s.check(false)
	return err
}

// check returns the tournament that s asks for, or says what is wrong with it.
// A program's is open to programs, as its rooms are.
func (s Spec) check(byProgram bool) (store.Tournament, error) {
	t := store.Tournament{Game: s.Game.ID, Format: string(s.Format), Private: s.Private, Minutes: s.Minutes, Created: time.Now(), Due: s.Starts}
	var err error
	if t.Name, err = name.Room(s.Name); err != nil {
		return t, err
	}
	if s.Private {
		t.Name = name.Unguessable(t.Name)
	} else if IsCode(t.Name) {
		return t, fmt.Errorf("names like %s are kept for parties: choose another", t.Name)
	}
	chosen, err := option.Check(s.Game, s.Options)
	if err == nil && byProgram {
		chosen, err = option.ForProgram(s.Game, chosen)
	}
	if err != nil {
		return t, err
	}
	if t.Options, err = s.matchOptions(chosen); err != nil {
		return t, err
	}
	arena := s.Format == pairing.Arena
	switch {
	case s.Format == pairing.Party:
		return t, errors.New("a party has a command of its own: party games=" + s.Game.ID)
	case !arena && s.Format != pairing.Knockout && s.Format != pairing.League:
		return t, fmt.Errorf("format is knockout, league or arena, not %q", s.Format)
	case !Suits(s.Game, option.Plan(s.Game, t.Options)):
		return t, fmt.Errorf("a tournament needs matches that two can play and that end with a ranking, which this game of %s has not", s.Game.Title)
	case t.Options[option.FirstTo] != "":
		return t, errors.New("each meeting in a tournament is one match: leave out first-to")
	case arena && (s.Minutes < 1 || s.Minutes > maxMinutes):
		return t, fmt.Errorf("an arena lasts for minutes=1 to %d", maxMinutes)
	case !arena && s.Minutes != 0:
		return t, errors.New("minutes is the length of an arena: add format=arena, or leave it out")
	case arena && option.MoveTime(s.Game, t.Options) > 0:
		return t, errors.New("an arena is played live: leave out days, or choose a knockout or a league")
	case !s.Starts.IsZero() && s.Starts.Before(t.Created):
		return t, errors.New("that time has passed")
	case s.Starts.After(t.Created.Add(longestNotice)):
		return t, fmt.Errorf("a tournament must start within %s", update.Spell(longestNotice))
	}
	return t, nil
}

// matchOptions returns the options of the matches, and refuses any that they would ignore.
func (s Spec) matchOptions(chosen game.Options) (game.Options, error) {
	for _, o := range s.Game.Options {
		if (o.Personal || option.IsSide(o)) && chosen[o.Name] != "" {
			return nil, fmt.Errorf("each player of a tournament is dealt a %s: leave out %[1]s", o.Name)
		}
	}
	options := option.ForRoom(s.Game, chosen)
	if s.Format != pairing.League || option.Plan(s.Game, options).MaxSeats <= 2 {
		return options, nil
	}
	const players = "players"
	if chosen[players] != "" {
		return nil, errors.New("a league is played in pairs: leave out players, or choose a knockout or an arena")
	}
	if two, err := s.Game.Check(game.Options{players: "2"}); err == nil {
		maps.Copy(options, two)
	}
	return options, nil
}

// Create makes a tournament with the player as its organiser, and returns its name.
func (sess Session) Create(s Spec) (string, error) {
	if err := sess.player.TakeSuggestedName(); err != nil {
		return "", err
	}
	stored, err := s.check(sess.player.Program)
	if stored.Organiser = sess.player.Who().Account; stored.Organiser == 0 {
		return "", fmt.Errorf("it takes a key to organise a tournament; %w", sess.player.Advice.NeedsAccount())
	}
	if err == nil && !s.Private {
		err = sess.player.CheckMute() // Its name is speech too.
	}
	if err != nil {
		return "", err
	}
	return sess.create(stored)
}

func (sess Session) create(stored store.Tournament) (string, error) {
	svc := sess.svc
	svc.creating.Lock()
	defer svc.creating.Unlock()
	stored.Origin = sess.player.Origin
	if err := sess.makeRoom(stored); err != nil {
		return "", err
	}
	id, err := svc.env.Disk.CreateTournament(stored)
	if err != nil {
		return "", err
	}
	t, err := svc.load(id)
	if err != nil {
		return "", err
	}
	update.Nudge(svc.wake)
	return stored.Name, t.locked(func() error {
		t.report(fmt.Sprintf("%s has opened the %s %s.", t.OrganiserName, t.Format, t.Name))
		return nil
	})
}
