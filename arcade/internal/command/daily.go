package command

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// DailyTable is the name of the day's table among a game's others.
const DailyTable = "daily"

// Dailies is the result of daily: today's challenges.
type Dailies []daily.Challenge

func dailies(env Env) (Dailies, error) {
	all, err := env.Session.Dailies().Today()
	link := env.Address.Link("daily")
	for i := range all {
		if c := &all[i]; c.Played && link != "" {
			c.Link, c.Share = link, append(slices.Clip(c.Share), link)
		}
	}
	return all, err
}

func runDaily(env Env, args []string) (Result, error) {
	if len(args) == 0 {
		return dailies(env)
	}
	def, err := onlyGame(env.Arcade.Games(), args)
	if err != nil {
		return nil, err
	}
	return PlayDaily(def)(env)
}

func runPractice(env Env, args []string) (Result, error) {
	def, err := onlyGame(env.Arcade.Games(), args)
	if err != nil {
		return nil, err
	}
	return Practise(def)(env)
}

// Practise starts a new puzzle of a game.
func Practise(def *game.Def) Action {
	return func(env Env) (Result, error) { return entered(env, env.Session.Dailies().Practise(def)) }
}

// PracticeVerdict tells a player how their puzzle for practice went.
func PracticeVerdict(r *update.Room) (words string, solved bool) {
	if option.Solved(r.Options, r.Result.Places[0].Score) {
		return "Solved, at level " + r.Options[option.Practice] + ".", true
	}
	return "Missed, at level " + r.Options[option.Practice] + ".", false
}

// Answer lists the challenges, and then the lines to paste of those that are played.
func (all Dailies) Answer() Answer {
	if len(all) == 0 {
		return Answer{Prose("No game here has a daily challenge.")}
	}
	var t Table
	var why, shares Answer
	for _, c := range all {
		state := "to play: daily " + c.Game
		if c.Played {
			state, shares = c.Result, append(shares, Prose(""), Prose(c.Share[0]), Prose(c.Share[1]))
			for _, line := range c.Share[2:] {
				shares = append(shares, Drawing(line))
			}
		}
		if c.Unranked != "" {
			why = Answer{Prose(c.Unranked)}
		}
		if c.Place > 0 {
			state += fmt.Sprintf(", number %d of %d", c.Place, c.Players)
		}
		t.add(c.Game, c.Task, fmt.Sprint("streak ", c.Streak), state)
	}
	return slices.Concat(Answer{prose("The challenges of %s. The next come in %s.", all[0].Day, UntilNext(all[0])), t}, why, shares)
}

// UntilNext says how long it is until the challenge that follows c.
func UntilNext(c daily.Challenge) string { return update.Spell(time.Until(c.Ends)) }

// dailyStandings returns today's table for a game.
func dailyStandings(env Env, def *game.Def) ([]Standing, error) {
	table, err := env.Session.Dailies().Table(def, topLength)
	standings := make([]Standing, len(table))
	for i, s := range table {
		standings[i] = Standing{Table: DailyTable, Place: s.Place, Name: s.Name, Score: s.Score, Result: s.Result}
	}
	return standings, err
}
