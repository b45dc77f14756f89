package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// maxAsking bounds the people who ask to join one room.
const maxAsking = 8

func (s *state) checkBetweenMatches(sess *people.Session, toDo string) error {
	if s.phase() == update.Playing {
		return errors.New("you cannot " + toDo + ": the match has started")
	}
	return cmp.Or(s.policy.controls(s, toDo), s.checkOwner(sess, toDo))
}

// Accept is the owner's: it lets in someone who asked.
func (r *Room) Accept(sess *people.Session, name string) error {
	return r.call(func(s *state) error {
		m, err := s.asker(sess, name, "accept")
		if err != nil {
			return err
		}
		if err := s.joinable(); err != nil {
			return errors.New("there is no free seat for " + m.Name)
		}
		s.asking = without(s.asking, m)
		m.Options, _ = s.personalOptions(s.Game, m, m.Options) // What was free may have gone since.
		s.seat(m)
		m.session.Tell(update.News, s.owner.Name+" accepted you.")
		if s.phase() == update.Over {
			s.beginWaiting()
		}
		if s.people() == s.Plan.MaxSeats {
			s.turnAwayAskers()
		}
		return nil
	})
}

// Reject is the owner's: it turns away someone who asked, or a bot.
func (r *Room) Reject(sess *people.Session, name string) error {
	return r.call(func(s *state) error {
		if i := indexNamed(s.players, name); i >= 0 && !s.players[i].isPerson() {
			if err := s.checkBetweenMatches(sess, "send a bot away"); err != nil {
				return err
			}
			s.remove(s.players[i], "")
			return nil
		}
		m, err := s.asker(sess, name, "reject")
		if err == nil {
			s.remove(m, s.owner.Name+" rejected your request to join "+s.Name+".")
		}
		return err
	})
}

func (s *state) turnAwayAskers() {
	for len(s.asking) > 0 {
		s.remove(s.asking[0], "The last seat in "+s.Name+" has been taken, but you can watch.")
	}
}

// AddBot is the owner's: it seats a bot.
func (r *Room) AddBot(sess *people.Session, level game.Level) error {
	return r.call(func(s *state) error {
		switch {
		case s.Game.Bot == nil:
			return errors.New(s.Game.Title + " has no bots")
		case s.policy.noBots != nil:
			return s.policy.noBots
		case !slices.Contains([]game.Level{game.Easy, game.Medium, game.Hard}, level):
			return fmt.Errorf("a bot is easy, medium or hard, not %q", level)
		}
		if err := s.checkBetweenMatches(sess, "add a bot"); err != nil {
			return err
		}
		if len(s.players) >= s.Plan.MaxSeats {
			return errors.New("there is no free seat for a bot")
		}
		s.seatBot(level)
		if s.phase() == update.Over && s.people() == 1 {
			s.beginWaiting()
		}
		return nil
	})
}

// botName returns a name that nobody in the room has.
func (s *state) botName(level game.Level) string {
	for i := 0; s.Plan.DropIn && i < len(s.Game.BotNames); i++ {
		if name := s.Game.BotNames[i] + "[bot]"; indexNamed(s.players, name) < 0 {
			return name
		}
	}
	name := string(level) + "[bot]"
	for n := 2; indexNamed(s.players, name) >= 0; n++ {
		name = string(level) + strconv.Itoa(n) + "[bot]"
	}
	return name
}

// seatBot seats a bot, under a name that no person can have.
func (s *state) seatBot(level game.Level) {
	name := s.botName(level)
	m := &member{Entrant: match.Entrant{Player: game.Player{ID: name, Name: name, Bot: level}}, seat: game.Watcher}
	m.Options, _ = s.personalOptions(s.Game, m, nil) // With nothing chosen, nothing clashes.
	s.seat(m)
}

// fill keeps a drop-in room as busy as its game likes, with as few bots as it takes.
func (s *state) fill() {
	if s.Game.Bot == nil || s.people() == 0 {
		return
	}
	for len(s.players) > max(s.Plan.Fill, s.people()) {
		s.remove(s.lastBot(), "")
	}
	for len(s.players) < min(s.Plan.Fill, s.Plan.MaxSeats) {
		s.seatBot(game.Medium)
	}
}
