package command

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

const partyUsage = `party games=snake,guess has a round of each; without games, about 20 minutes
party games=sketch pack=NAME,snake uses a pack for the game before it
join NAME enters one, and watch NAME shows it on a projector
tournament start|skip|again NAME, for its host`

func runParty(env Env, args []string) (Result, error) {
	key, list, _ := strings.Cut(strings.Join(args, " "), "=")
	if len(args) > 0 && !strings.EqualFold(strings.TrimSpace(key), "games") {
		return nil, errUsage
	}
	var rounds []tournament.Round
	for typed := range strings.SplitSeq(list, ",") {
		for words := strings.Fields(typed); len(words) > 0; {
			if key, pack, ok := strings.Cut(words[0], "="); ok && len(rounds) > 0 && strings.EqualFold(key, game.PackOption.Name) {
				rounds[len(rounds)-1].Pack, words = pack, words[1:]
				continue
			}
			def, rest, err := findGame(env.Arcade.Games(), words)
			if err != nil {
				return nil, err
			}
			rounds, words = append(rounds, tournament.Round{Game: def}), rest
		}
	}
	if len(args) > 0 && len(rounds) == 0 {
		return nil, errUsage
	}
	return HostParty(rounds)(env)
}

// HostParty opens a party with the given rounds, or with none the default programme.
func HostParty(rounds []tournament.Round) Query[Tournament] {
	return func(env Env) (Tournament, error) {
		name, err := env.Session.Tournaments().Host(rounds)
		return showTournament(env, name, err)
	}
}

// WatchTournament shows a tournament. A party then takes the session to each round, as a watcher.
func WatchTournament(name string) Query[Tournament] {
	return changeTournament(tournament.Session.Watch, name)
}

// SkipRound gives up the round at hand in a party that the player hosts.
func SkipRound(name string) Query[Tournament] { return changeTournament(tournament.Session.Skip, name) }

// PartyAgain runs a party that the player hosted again, with the same people.
func PartyAgain(name string) Query[Tournament] {
	return changeTournament(tournament.Session.Again, name)
}

// roomOrContest runs whichever of two commands the name is for. A room comes before
// a tournament, but after a party, so that nobody can open one to catch its guests.
func roomOrContest(name string, room Action, contest Query[Tournament]) Action {
	return func(env Env) (Result, error) {
		isCode := tournament.IsCode(name)
		var result Result
		var noRoom error
		if !isCode {
			if result, noRoom = room(env); !lobby.IsNoRoom(noRoom) {
				return result, noRoom
			}
		}
		switch _, err := env.Session.Tournaments().Find(name); {
		case err == nil:
			return contest(env)
		case !isCode:
			return nil, noRoom
		case errors.Is(err, tournament.ErrTooManyTries):
			return nil, err
		}
		if result, noRoom = room(env); lobby.IsNoRoom(noRoom) {
			return nil, fmt.Errorf("there is no party or room called %s: check the name with its host", quote(name))
		}
		return result, noRoom
	}
}

// partyAnswer is Answer for a party.
func (t Tournament) partyAnswer() Answer {
	p := t.Party
	parts := Answer{prose("%s, a party: %s.", t.Name, t.Progress())}
	switch {
	case t.Phase == update.Over:
		parts = append(parts, Prose(t.Verdict()))
	case t.Phase == update.Waiting:
		parts = append(parts, prose("Rounds: %s.", strings.Join(p.Games, ", ")))
	case p.Stage == tournament.StageRegroup:
		parts = append(parts, Prose("It goes on as soon as its players are back."))
	case p.Round <= len(p.Games):
		state := "is under way"
		if p.Stage == tournament.StageTable {
			state = "is over"
		} else if !p.Until.IsZero() {
			state = "starts in " + update.Spell(time.Until(p.Until))
		}
		parts = append(parts, prose("Round %d of %d, %s, %s.", p.Round, len(p.Games), p.Games[p.Round-1], state))
	}
	standings := Table{Lead: Rank}
	if t.Phase == update.Waiting {
		standings.Lead = Words
	}
	for _, s := range t.Standings {
		var rose string
		if s.Rose > 0 {
			rose = fmt.Sprint("up ", s.Rose)
		}
		if t.Phase == update.Waiting {
			standings.add(s.Name, Remark(s))
		} else {
			standings.add(strconv.Itoa(s.Place), s.Name, english.Plural(s.Points, "point", ""), rose, Remark(s))
		}
	}
	if parts = append(parts, standings); t.Phase != update.Over {
		parts = append(parts, Prose("Invitation: "+t.Either()))
	}
	if t.Phase == update.Waiting && t.Organising {
		parts = append(parts, Prose("When everyone is here: tournament start "+t.Name))
	}
	return parts
}

// WatchesParty reports whether the request is a projector's.
func (r Request) WatchesParty() bool {
	words := strings.Fields(r.Line)
	return len(words) == 2 && strings.EqualFold(words[0], "watch") && tournament.IsCode(words[1])
}
