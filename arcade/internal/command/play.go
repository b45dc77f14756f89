package command

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// maxMove is the longest move, in characters.
const maxMove = 1000

// Entered is the result of going into a room.
type Entered struct {
	Room string `json:"room"`
	Invitation
}

// Answer is empty, since the room shows itself.
func (Entered) Answer() Answer { return nil }

func entered(env Env, err error) (Result, error) {
	r := env.Session.Now().Room
	if r == nil { // Refused, or closed again already.
		return Done{}, err
	}
	return Entered{Room: r.Name, Invitation: env.Address.InvitationTo(r)}, err
}

func play(env Env, args []string) (Result, error) { return proposeTo(env, "", args) }

func challenge(env Env, args []string) (Result, error) { return proposeTo(env, args[0], args[1:]) }

// proposeTo asks for a match with the game and options in args. With no opponent it is quick play.
func proposeTo(env Env, opponent string, args []string) (Result, error) {
	def, rest, err := findGame(env.Arcade.Games(), args)
	if err != nil {
		return nil, err
	}
	stray, options, err := splitOptions(rest)
	if err != nil {
		return nil, err
	}
	if stray != "" {
		return nil, fmt.Errorf("%s is not an option: write name=value, as help %s shows", quote(stray), def.ID)
	}
	return propose(env, lobby.Proposal{Game: def.ID, Options: options, Opponent: opponent})
}

func create(env Env, args []string) (Result, error) {
	def, rest, err := findGame(env.Arcade.Games(), args)
	if err != nil {
		return nil, err
	}
	room, options, err := splitOptions(rest)
	if err != nil {
		return nil, err
	}
	if room == "" {
		return nil, errUsage
	}
	private := false
	if value, ok := options["private"]; ok {
		if private, err = parseSwitch("private", value); err != nil {
			return nil, err
		}
		delete(options, "private")
	}
	return Create(def, room, options, private)(env)
}

func join(env Env, args []string) (Result, error) {
	room, options, err := splitOptions(args)
	if err != nil {
		return nil, err
	}
	if room == "" {
		return nil, errUsage
	}
	return Join(room, options)(env)
}

func joinRoom(env Env, room string, options game.Options) (Result, error) {
	if err := env.Session.Join(room, options); err != nil || env.Session.Now().Room != nil {
		return entered(env, err)
	}
	// A one-shot session has taken an offer, and stays outside the room.
	open, err := env.Session.Matches("")
	for _, m := range open {
		if name.Fold(m.Room) == name.Fold(room) {
			return started(env, m.Room), nil
		}
	}
	return Done{}, err
}

func accept(env Env, whom string) (Result, error) {
	outcome, err := env.Session.Answer(whom)
	if outcome.OverDays {
		return started(env, outcome.Room), err
	}
	return entered(env, err)
}

func addBot(env Env, args []string) (Result, error) {
	return AddBot(cmp.Or(game.Level(strings.ToLower(optional(args))), game.Medium))(env)
}

func invite(env Env, _ []string) (Result, error) {
	r := env.Session.Now().Room
	if r == nil {
		return done(nil, "%s", Invitation{env.Address.Line(""), env.Address.Link("")}.Either())
	}
	return done(nil, "%s", env.Address.InvitationTo(r).Either())
}

func checkMove(move string) error {
	if utf8.RuneCountInString(move) > maxMove {
		return fmt.Errorf("that move is too long: the limit is %d characters", maxMove)
	}
	return nil
}

func do(env Env, move string) (Result, error) {
	env.stopMeter()
	if err := checkMove(move); err != nil {
		return nil, err
	}
	r := env.Session.Now().Room
	// Where moves can be speech, only a number by itself is surely not.
	if r != nil && r.Plan.Speech == "" || strings.TrimFunc(move, unicode.IsDigit) == "" {
		move = text.Digits(move)
	}
	if r == nil || r.Phase != update.Over {
		return Done{}, env.Session.Do(move)
	}
	// The keys of the result screen are the only moves left.
	switch strings.ToLower(move) {
	case "p", "again", "rematch":
		return Done{}, env.Session.Again()
	case "q":
		return Done{}, env.Session.Leave()
	}
	return nil, errors.New("the match is over: play again with again, or leave")
}
