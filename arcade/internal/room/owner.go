package room

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// maxAsking bounds the people who ask to join one room.
const maxAsking = 8

func (t *table) checkOwner(w *people.Window, toDo string) error {
	if t.owner == nil || t.owner.ID != w.Who().ID {
		return errors.New("only the room's owner can " + toDo)
	}
	return nil
}

func (t *table) checkBetweenMatches(w *people.Window, toDo string) error {
	if t.phase == update.Playing {
		return errors.New("you cannot " + toDo + ": the match has started")
	}
	if t.Contest != "" {
		return t.errOneMatch()
	}
	if t.Queued() {
		return errors.New("you cannot " + toDo + " in the queue: it is for people, and rounds start by themselves")
	}
	return t.checkOwner(w, toDo)
}

func (t *table) accept(w *people.Window, name string) error {
	m, err := t.asker(w, name, "accept")
	if err != nil {
		return err
	}
	if err := t.joinable(); err != nil {
		return errors.New("there is no free seat for " + m.Name)
	}
	t.asking = without(t.asking, m)
	m.Options, _ = t.personalOptions(m, m.Options) // What was free may have gone since.
	t.seat(m)
	m.window.Tell(update.News, t.owner.Name+" accepted you.")
	if t.phase == update.Over {
		t.beginWaiting()
	}
	if t.people() == t.Plan.MaxSeats {
		t.turnAwayAskers()
	}
	return nil
}

func (t *table) reject(w *people.Window, name string) error {
	if i := indexNamed(t.players, name); i >= 0 && !t.players[i].isPerson() {
		if err := t.checkBetweenMatches(w, "send a bot away"); err != nil {
			return err
		}
		t.remove(t.players[i], "")
		return nil
	}
	m, err := t.asker(w, name, "reject")
	if err == nil {
		t.remove(m, t.owner.Name+" rejected your request to join "+t.Name+".")
	}
	return err
}

func (t *table) asker(w *people.Window, name, verb string) (*member, error) {
	if err := t.checkOwner(w, verb+" players"); err != nil {
		return nil, err
	}
	switch i := indexNamed(t.asking, name); {
	case i >= 0:
		return t.asking[i], nil
	case len(t.asking) == 0:
		return nil, errors.New("nobody is asking to join")
	case name != "":
		return nil, fmt.Errorf("%q is not asking to join", name)
	case len(t.asking) > 1:
		return nil, fmt.Errorf("%s whom? These are asking: %s", verb, strings.Join(names(t.asking), ", "))
	}
	return t.asking[0], nil
}

func (t *table) turnAwayAskers() {
	for len(t.asking) > 0 {
		t.remove(t.asking[0], "The last seat in "+t.Name+" has been taken, but you can watch.")
	}
}

// invited returns the player for whom a challenge's room is waiting, if any.
func (t *table) invited() (who people.Identity) {
	if t.Challenge && t.phase == update.Waiting {
		who = t.dir.Invited(t.Room)
	}
	return who
}

func (t *table) addBot(w *people.Window, level game.Level) error {
	switch {
	case t.Game.Bot == nil:
		return errors.New(t.Game.Title + " has no bots")
	case t.Plan.DropIn:
		return errors.New("bots come and go by themselves in this room")
	case !slices.Contains([]game.Level{game.Easy, game.Medium, game.Hard}, level):
		return fmt.Errorf("a bot is easy, medium or hard, not %q", level)
	}
	if err := t.checkBetweenMatches(w, "add a bot"); err != nil {
		return err
	}
	if len(t.players) >= t.Plan.MaxSeats {
		return errors.New("there is no free seat for a bot")
	}
	t.seatBot(level)
	if t.phase == update.Over && t.people() == 1 {
		t.beginWaiting()
	}
	return nil
}

// seatBot seats a bot, under a name that no person can have.
func (t *table) seatBot(level game.Level) {
	name := string(level) + "[bot]"
	for n := 2; indexNamed(t.players, name) >= 0; n++ {
		name = string(level) + strconv.Itoa(n) + "[bot]"
	}
	m := &member{Entrant: match.Entrant{Player: game.Player{ID: name, Name: name, Bot: level}}, seat: game.Watcher}
	m.Options, _ = t.personalOptions(m, nil) // With nothing chosen, nothing clashes.
	t.seat(m)
}

func (t *table) lastBot() *member {
	for _, m := range slices.Backward(t.players) {
		if !m.isPerson() {
			return m
		}
	}
	return nil
}

// fill keeps a drop-in room as busy as its game likes, with as few bots as it takes.
func (t *table) fill() {
	if !t.Plan.DropIn || t.Game.Bot == nil || t.people() == 0 {
		return
	}
	for len(t.players) > max(t.Plan.Fill, t.people()) {
		t.remove(t.lastBot(), "")
	}
	for len(t.players) < min(t.Plan.Fill, t.Plan.MaxSeats) {
		t.seatBot(game.Medium)
	}
}
