package command

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/update"
	"ssharcade/arcade/localtime"
	"ssharcade/games/game"
)

const tournamentUsage = `tournament create NAME GAME [option=value...]
    format=knockout, league or arena; minutes=N, an arena's length
    in=30m or at=19:00, to start by itself; private=yes, to be on no list
    bots=yes, to let programs enter
    any other option, such as clock or days, is for its matches
tournament join|leave|show NAME
tournament start|cancel NAME, for its organiser
    confirm=yes, to cancel one that has started
tournament skip|again NAME, for the host of a party
tournament remove NAME PLAYER, for its organiser
tournament clear NAME, to remove all from the address that has most`

// runTournament picks the verb. With none, it shows the tournament that is
// named, or else the player's own.
func runTournament(env Env, words []string) (Result, error) {
	if len(words) == 0 {
		return ownTournament(env)
	}
	verb, args := strings.ToLower(words[0]), words[1:]
	switch name := optional(args); {
	case verb == "create":
		return readTournament(env, args)
	case verb == "remove" && len(args) >= 2:
		last := len(args) - 1
		return RemoveEntrant(optional(args[:last]), unquote(args[last]))(env)
	case verb == "remove":
		return nil, errors.New("usage: tournament remove NAME PLAYER")
	case verb == "list" && name == "":
		return env.Tournaments(), nil
	case verb == "cancel" && name != "":
		return cancelTournament(env, args)
	case verb == "clear" && name != "":
		return ClearTournament(name)(env)
	case verb == "join" && name != "":
		return JoinTournament(name)(env)
	case verb == "leave" && name != "":
		return LeaveTournament(name)(env)
	case verb == "start" && name != "":
		return StartTournament(name)(env)
	case verb == "skip" && name != "":
		return SkipRound(name)(env)
	case verb == "again" && name != "":
		return PartyAgain(name)(env)
	case verb == "show" && name != "":
		return showTournament(env, name, nil)
	}
	if t, err := showTournament(env, optional(words), nil); err == nil {
		return t, nil
	}
	return nil, errors.New("usage: tournament create NAME GAME, or join, leave, start, cancel or show NAME: help tournament says more")
}

// cancelTournament asks before it erases any results.
func cancelTournament(env Env, args []string) (Result, error) {
	args, confirmed := cutConfirm(args)
	name := optional(args)
	if confirmed {
		return CancelTournament(name)(env)
	}
	err := env.Session.Tournaments().CallOff(name)
	if errors.Is(err, tournament.ErrHasTable) {
		err = unconfirmed(err, "tournament cancel "+name)
	}
	return done(err, cancelled, name)
}

const cancelled = "The tournament %s is cancelled."

// showTournament returns the named tournament, unless what was done to it failed with err.
func showTournament(env Env, name string, err error) (Tournament, error) {
	if err != nil {
		return Tournament{}, err
	}
	table, err := env.Session.Tournaments().Find(name)
	if err != nil {
		return Tournament{}, err
	}
	return env.Tournament(table), nil
}

// ownTournament shows the player's most pressing tournament, or else lists them all.
func ownTournament(env Env) (Result, error) {
	service := env.Session.Tournaments()
	for _, t := range byUrgency(service.All()) {
		if service.PlaysIn(t) {
			return env.Tournament(t), nil
		}
	}
	return env.Tournaments(), nil
}

// byUrgency puts those under way first and finished ones last, the latest first.
func byUrgency(all []*tournament.Snapshot) []*tournament.Snapshot {
	order := []update.Phase{update.Playing, update.Waiting, update.Over}
	slices.Reverse(all)
	slices.SortStableFunc(all, func(x, y *tournament.Snapshot) int {
		return slices.Index(order, x.Phase) - slices.Index(order, y.Phase)
	})
	return all
}

func readTournament(env Env, args []string) (Result, error) {
	phrase, options, err := splitOptions(args)
	if err != nil {
		return nil, err
	}
	name, def, err := nameAndGame(env.Arcade.Games(), strings.Fields(phrase))
	if err != nil {
		return nil, err
	}
	return CreateTournament(name, def, options)(env)
}

func createTournament(env Env, spec tournament.Spec) (Tournament, error) {
	spec, err := readSpec(env, spec)
	if err != nil {
		return Tournament{}, err
	}
	name, err := env.Session.Tournaments().Create(spec)
	return showTournament(env, name, err)
}

// CheckTournament says why [CreateTournament] would refuse options, if it would.
func (env Env) CheckTournament(def *game.Def, options game.Options) error {
	spec, err := readSpec(env, tournament.Spec{Name: "any-cup", Game: def, Options: options})
	if err != nil {
		return err
	}
	return spec.Check()
}

// readSpec takes the tournament's own options out of those for its matches.
func readSpec(env Env, spec tournament.Spec) (_ tournament.Spec, err error) {
	spec.Options = maps.Clone(spec.Options)
	take := func(option, otherwise string) string {
		defer delete(spec.Options, option)
		return strings.ToLower(cmp.Or(spec.Options[option], otherwise))
	}
	spec.Format = pairing.Format(take("format", string(pairing.Knockout)))
	minutes := "0"
	if spec.Format == pairing.Arena {
		minutes = "30"
	}
	minutes = take("minutes", minutes)
	if spec.Minutes, err = strconv.Atoi(minutes); err != nil {
		return spec, fmt.Errorf("minutes is a number, not %s", quote(minutes))
	}
	if spec.Private, err = parseSwitch("private", take("private", "no")); err != nil {
		return spec, err
	}
	spec.Starts, err = parseStart(take("in", "off"), take("at", ""), time.Now().In(env.Arcade.TimeZone()))
	return spec, err
}

// nameAndGame reads a name, which may be several words, and then a game. It also
// takes them the other way round, which is how create has them.
func nameAndGame(games []*game.Def, words []string) (string, *game.Def, error) {
	refusal := errors.New("usage: tournament create NAME GAME [option=value...]")
	var stray []string
	for i := 1; i < len(words); i++ {
		switch def, rest, err := findGame(games, words[i:]); {
		case err != nil:
			refusal = err
		case len(rest) == 0:
			return optional(words[:i]), def, nil
		default:
			stray = rest
		}
	}
	if stray != nil {
		return "", nil, fmt.Errorf("%s is not an option: write name=value, as in format=league or in=30m", quote(stray[0]))
	}
	if len(words) > 1 {
		if def, rest, err := findGame(games, words); err == nil && len(rest) > 0 {
			return optional(rest), def, nil
		} else if err == nil {
			return "", nil, errors.New("give it a name too: tournament create NAME " + def.ID)
		}
	}
	return "", nil, refusal
}

// parseStart reads a tournament's in or at. It returns zero if neither is given.
func parseStart(in, at string, now time.Time) (time.Time, error) {
	switch {
	case in != "off" && at != "":
		return time.Time{}, errors.New("give in or at, not both")
	case in != "off":
		if d, ok := parseTerm(in); ok {
			return now.Add(d), nil
		}
		return time.Time{}, fmt.Errorf("in is a length of time, such as 30m or 2d, not %s", quote(in))
	case at == "":
		return time.Time{}, nil
	}
	if t, ok := localtime.Parse(at, now); ok {
		return t, nil
	}
	return time.Time{}, fmt.Errorf("at is a time such as 19:00, 7pm or %s in the arcade's zone (%s), not %s", now.Format("2006-01-02T15:04"), now.Location(), quote(at))
}
