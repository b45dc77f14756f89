package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// ErrForPeople refuses a program a seat among people who did not choose to meet one.
var ErrForPeople = errors.New("that room is for people: a program needs one with " + option.Programs + "=yes")

// A member is a person or a bot who has, or asks for, a seat in a room.
type member struct {
	match.Entrant
	window    *people.Window // Nil for a bot, and while the seat is held.
	recording recording
	bot       *bot // The bot's mind, during a match.

	rating       update.Rating
	wish         Wish
	role         update.Role
	seat         game.Seat
	view         game.View
	room         *update.Room // As last described to them. Nil if they are owed the latest.
	yourTurn     bool
	heldUntil    time.Time
	drops        int       // Of the link, in this match.
	cramped      bool      // Whether the window is too small for the game.
	excusedUntil time.Time // Until when the clock waits for a larger one.
	wins         int       // In the room's series.
	again        bool
	standing     bool // About to move to another room, so no match may start.
	gone         bool
}

func (m *member) isPerson() bool { return m.Bot == "" }

// people counts the players who are not bots.
func (t *table) people() int { return len(t.members) - len(t.asking) }

// joinable says why one more person cannot have a seat, if they cannot. Bots
// give way between matches, and at any time in a drop-in game.
func (t *table) joinable() error {
	switch {
	case t.midMatch():
		return fmt.Errorf("the match in %s has started: watch it, or join when it is over", t.Name)
	case t.Contest != "":
		return t.errOneMatch()
	case t.people() >= t.Plan.MaxSeats:
		return fmt.Errorf("%s is full, but you can watch it", t.Name)
	case t.Queued() && t.phase == update.Over:
		return fmt.Errorf("that round is over: play %s joins the queue for the next", t.Game.ID)
	}
	return nil
}

func (t *table) errOneMatch() error {
	return fmt.Errorf("%s is for one match only: type %s to see what is next", t.Name, t.Contest)
}

func (t *table) join(w *people.Window, chosen game.Options, quick bool) error {
	who := w.Who()
	if m := t.members[who.ID]; m != nil && t.OverDays {
		return t.takeBack(w)
	} else if m != nil {
		return t.rechoose(m, chosen, quick)
	}
	if err := cmp.Or(w.CheckShows(t.Game.ID), t.conflict(nil, chosen), t.joinable()); err != nil {
		return err
	}
	called := w == t.line.called
	asks := t.vetted() && t.owner != nil && !called
	if !asks && t.keepsOut(w) { // The owner decides about those who ask.
		return ErrForPeople
	}
	if asks && len(t.asking) == maxAsking {
		return fmt.Errorf("%d people are asking to join %s already", maxAsking, t.Name)
	}
	m := &member{Entrant: entrant(w), window: w, seat: game.Watcher}
	var err error
	if m.Options, err = t.personalOptions(m, chosen); err != nil && !quick {
		return err
	} else if err != nil {
		w.Tell(update.News, "You were given "+m.Options.String()+": the other player chose first.")
	}

	t.audience.remove(w)
	t.line.remove(w)
	t.members[m.ID] = m
	t.dir.Seat(t.Room, m.ID, Seated)
	w.Follow(t.Number)
	if asks {
		m.role, t.asking, t.stale = update.RoleAsking, append(t.asking, m), true
		return nil
	}
	first := t.owner == nil
	t.seat(m)
	switch {
	case t.Plan.DropIn:
	case first:
		t.beginWaiting()
	case m.ID == t.invited().ID, called && t.phase == update.Waiting:
		t.startsAt = time.Now()
	case t.phase == update.Waiting && t.Quick && time.Until(t.startsAt) > t.Plan.Wait:
		t.startsAt = time.Now().Add(t.Plan.Wait) // The owner's patience is not the newcomer's.
	}
	return nil
}

// keepsOut reports whether w is a program that the people here did not choose to
// meet. They chose whom to tell of an unlisted room, and a world has only one room.
func (t *table) keepsOut(w *people.Window) bool {
	return w.Program && t.Listed() && !t.Game.Lasting && !option.TakesPrograms(t.Game, t.Options)
}

// conflict is [Room.Conflict] for m, who is nil if they are only arriving. The
// room's side is its owner's own.
func (t *table) conflict(m *member, chosen game.Options) error {
	if m != t.owner {
		return t.Conflict(chosen)
	}
	if side := option.SideOf(t.Game, chosen); side != option.AnySide && side != option.SideOf(t.Game, t.Options) {
		return errors.New("your side was chosen when " + t.Name + " was opened")
	}
	return t.Conflict(option.WithoutSide(t.Game, chosen))
}

// rechoose answers someone who joins a room that they are in: it changes their
// personal options for the next match, if they gave any.
func (t *table) rechoose(m *member, chosen game.Options, quick bool) error {
	if err := t.conflict(m, chosen); err != nil || len(chosen) == 0 || quick {
		return err
	}
	options, err := t.personalOptions(m, chosen)
	if err == nil {
		m.Options, t.stale = options, true
	}
	return err
}

// personalOptions gives m each personal option that it chose or, failing that,
// the first that is free. The error tells of a choice that another player has.
func (t *table) personalOptions(m *member, chosen game.Options) (given game.Options, err error) {
	for _, o := range t.Game.Options {
		if !o.Personal {
			continue
		}
		holder := func(value string) int {
			return slices.IndexFunc(t.players, func(other *member) bool { return other != m && other.Options[o.Name] == value })
		}
		free := slices.DeleteFunc(slices.Concat([]string{chosen[o.Name], m.Options[o.Name], o.Default}, o.Choices), func(value string) bool {
			return value == "" || holder(value) >= 0
		})
		if len(free) == 0 {
			free = []string{o.Default}
		}
		if want := chosen[o.Name]; want != "" && want != free[0] {
			err = fmt.Errorf("%s has %s=%s: choose another, such as %s", t.players[holder(want)].Name, o.Name, want, free[0])
		}
		if given == nil {
			given = game.Options{}
		}
		given[o.Name] = free[0]
	}
	return given, err
}

// seat makes m a player. In a drop-in game, the request in hand is answered
// once m is in the match.
func (t *table) seat(m *member) {
	if len(t.players) >= t.Plan.MaxSeats {
		t.remove(t.lastBot(), "")
	}
	m.role, m.again = update.RolePlayer, t.phase == update.Over
	t.players = append(t.players, m)
	t.retell()
	if t.owner == nil && m.isPerson() {
		t.owner = m
	}
	if t.Plan.DropIn {
		t.dropIn(m)
		t.fill()
	}
}

func (t *table) watch(w *people.Window) error {
	if m := t.members[w.Who().ID]; m != nil && t.OverDays {
		return t.takeBack(w)
	} else if m != nil {
		return errors.New("you have a seat in " + t.Name + ": leave it if you would rather watch")
	}
	t.addWatcher(w)
	return nil
}

func indexNamed(members []*member, typed string) int {
	typed = name.Fold(typed)
	return slices.IndexFunc(members, func(m *member) bool { return name.Fold(m.Name) == typed })
}

func names(members []*member) []string {
	all := make([]string, len(members))
	for i, m := range members {
		all[i] = m.Name
	}
	return all
}

func without(members []*member, m *member) []*member {
	return slices.DeleteFunc(members, func(other *member) bool { return other == m })
}
