package room

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A roster is who has, or asks for, a seat in a room.
type roster struct {
	players []*member // In order of arrival, rotated by each rematch.
	asking  []*member
	members map[string]*member // The people among both, by ID.
	held    []*member          // Players whose seats are held for a time.
	owner   *member
}

// A member is a person or a bot who has, or asks for, a seat in a room.
type member struct {
	match.Entrant
	session   *people.Session // Nil for a bot, and while the seat is held.
	recording recording
	bot       *bot // The bot's mind, during a match.

	rating      update.Rating
	wish        Wish
	role        update.Role
	seat        game.Seat
	view        game.View
	room        *update.Room // As last described to them. Nil if they are owed the latest.
	yourTurn    bool
	movedAt     uint64 // The room's edition at their latest move in real time.
	heldUntil   time.Time
	away        bool      // Out of the room, with a seat that stays theirs for as long as they like.
	drops       int       // Of the link, in this match.
	tooSmall    bool      // Whether the window is too small for the game.
	pausedUntil time.Time // Until when the clock waits for a larger one.
	heldBack    holdBack
	wins        int  // In the room's series.
	muted       bool // As last looked up, in a game that is played together.
	again       bool
	standing    bool // About to move to another room, so no match may start.
	gone        bool
}

func (m *member) isPerson() bool { return m.Bot == "" }

// paused reports whether the clock waits while it is m's turn, which it does only
// so many times.
func (m *member) paused(times int) bool {
	return m != nil && m.drops <= times && (!m.heldUntil.IsZero() || !m.pausedUntil.IsZero())
}

// people counts the players who are not bots.
func (r *roster) people() int { return len(r.members) - len(r.asking) }

// memberAt returns the member who is here through sess, if any.
func (r *roster) memberAt(sess *people.Session) *member {
	if m := r.members[sess.Who().ID]; m != nil && (m.session == sess || sess.OneShot) {
		return m
	}
	return nil
}

func (r *roster) checkOwner(sess *people.Session, toDo string) error {
	if r.owner == nil || r.owner.ID != sess.Who().ID {
		return errors.New("only the room's owner can " + toDo)
	}
	return nil
}

func (r *roster) asker(sess *people.Session, name, verb string) (*member, error) {
	if err := r.checkOwner(sess, verb+" players"); err != nil {
		return nil, err
	}
	switch i := indexNamed(r.asking, name); {
	case i >= 0:
		return r.asking[i], nil
	case len(r.asking) == 0:
		return nil, errors.New("nobody is asking to join")
	case name != "":
		return nil, fmt.Errorf("%q is not asking to join", name)
	case len(r.asking) > 1:
		return nil, fmt.Errorf("%s whom? These are asking: %s", verb, strings.Join(names(r.asking), ", "))
	}
	return r.asking[0], nil
}

func (r *roster) lastBot() *member {
	for _, m := range slices.Backward(r.players) {
		if !m.isPerson() {
			return m
		}
	}
	return nil
}

// erase takes m off the roster. If m owned the room, the next person does.
func (r *roster) erase(m *member) {
	r.players, r.asking, r.held = without(r.players, m), without(r.asking, m), without(r.held, m)
	delete(r.members, m.ID)
	if r.owner == m {
		r.owner = nil
		if i := slices.IndexFunc(r.players, (*member).isPerson); i >= 0 {
			r.owner = r.players[i]
		}
	}
}

// putOwnerFirst moves the owner to the first seat.
func (r *roster) putOwnerFirst() { r.players = slices.Insert(without(r.players, r.owner), 0, r.owner) }

// personalOptions gives m each personal option that it chose or, failing that,
// the first that is free. The error tells of a choice that another player has.
func (r *roster) personalOptions(def *game.Def, m *member, chosen game.Options) (given game.Options, err error) {
	for _, o := range def.Options {
		if !o.Personal {
			continue
		}
		holder := func(value string) int {
			return slices.IndexFunc(r.players, func(other *member) bool { return other != m && other.Options[o.Name] == value })
		}
		free := slices.DeleteFunc(slices.Concat([]string{chosen[o.Name], m.Options[o.Name], o.Default}, o.Choices), func(value string) bool {
			return value == "" || holder(value) >= 0
		})
		if len(free) == 0 {
			free = []string{o.Default}
		}
		if want := chosen[o.Name]; want != "" && want != free[0] {
			err = fmt.Errorf("%s has %s=%s: choose another, such as %s", r.players[holder(want)].Name, o.Name, want, free[0])
		}
		if given == nil {
			given = game.Options{}
		}
		given[o.Name] = free[0]
	}
	return given, err
}

func present(m *member) bool { return m.session != nil }

func standing(m *member) bool { return m.standing }

func undecided(m *member) bool { return m.isPerson() && !m.again }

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
