package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/games/game"
)

// A member is a person or a bot who has, or asks for, a seat in a room.
type member struct {
	game.Player
	account int64
	player  *player  // Nil for a bot.
	session *Session // Nil for a bot, and while the seat is held.
	bot     *bot     // The bot's mind, during a match.

	role      Role
	seat      game.Seat
	view      game.View
	yourTurn  bool
	best      int // The best score stored for this sitting.
	heldUntil time.Time
	again     bool
	standing  bool // About to move to another room, so no match may start.
	// Counted for each match.
	moves, drops int
}

// people counts the players who are not bots.
func (r *room) people() int { return len(r.members) - len(r.asking) }

// joinable says why one more person cannot have a seat, if they cannot. Bots
// give way between matches, and at any time in a drop-in game.
func (r *room) joinable() error {
	switch {
	case r.phase == Playing && !r.plan.DropIn:
		return fmt.Errorf("the match in %s has started: watch it, or join when it is over", r.name)
	case r.people() >= r.plan.MaxSeats:
		return fmt.Errorf("%s is full, but you can watch it", r.name)
	case r.queued() && r.phase == Over:
		return fmt.Errorf("that round is over: play %s joins the queue for the next", r.def.ID)
	}
	return nil
}

func (r *room) queued() bool { return r.quick && r.plan.Queue }
func (r *room) vetted() bool { return !r.quick && r.plan.Vetted }

// conflict refuses options that the room was opened without.
func (r *room) conflict(chosen game.Options) error {
	for _, o := range r.def.Options {
		if value, ok := chosen[o.Name]; ok && !o.Personal && value != r.options[o.Name] {
			return fmt.Errorf("%s has %s=%s, and only its owner chose that", r.name, o.Name, r.options[o.Name])
		}
	}
	return nil
}

func (r *room) join(req request) error {
	if m := r.members[req.player]; m != nil {
		return r.rechoose(m, req)
	}
	if err := cmp.Or(r.conflict(req.options), r.joinable()); err != nil {
		return err
	}
	asks := r.vetted() && r.owner != nil
	if asks && len(r.asking) == maxAsking {
		return fmt.Errorf("%d people are asking to join %s already", maxAsking, r.name)
	}
	m := &member{
		Player:  game.Player{ID: req.who.id, Name: req.who.name, Guest: req.who.account == 0},
		account: req.who.account,
		player:  req.player,
		session: req.session,
		seat:    game.Watcher,
	}
	var err error
	if m.Options, err = r.personalOptions(m, req.options); err != nil && !req.quick {
		return err
	} else if err != nil {
		req.session.tell(r.a.line(News, "You were given "+m.Options.String()+": the other player chose first."))
	}

	r.audience.remove(req.session)
	r.members[m.player] = m
	r.a.assignSeat(m.player, r)
	m.session.follow(r)
	if asks {
		m.role, r.asking, r.stale = RoleAsking, append(r.asking, m), true
		return nil
	}
	first := r.owner == nil
	r.seat(m, req.reply)
	switch {
	case r.plan.DropIn:
		return errLater
	case first && r.invited != nil:
		r.invite(req.who)
	case first:
		r.beginWaiting()
	case m.player == r.invited:
		r.startsAt = time.Now()
	case r.phase == Waiting && r.quick && time.Until(r.startsAt) > r.plan.Wait:
		r.startsAt = time.Now().Add(r.plan.Wait) // The owner's patience is not the newcomer's.
	}
	return nil
}

// rechoose answers someone who joins a room that they are in: it changes their
// personal options, if they gave any and no match has started.
func (r *room) rechoose(m *member, req request) error {
	if err := r.conflict(req.options); err != nil || len(req.options) == 0 || req.quick {
		return err
	}
	options, err := r.personalOptions(m, req.options)
	if err == nil {
		m.Options, r.stale = options, true
	}
	return err
}

// personalOptions gives m each personal option that it chose or, failing that,
// the first that is free. The error tells of a choice that another player has.
func (r *room) personalOptions(m *member, chosen game.Options) (given game.Options, err error) {
	for _, o := range r.def.Options {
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

// seat makes m a player. In a drop-in game, reply is answered once m is in.
func (r *room) seat(m *member, reply chan error) {
	if len(r.players) >= r.plan.MaxSeats {
		r.remove(r.lastBot(), "", nil)
	}
	m.role, m.again = RolePlayer, r.phase == Over
	r.players, r.stale = append(r.players, m), true
	if r.owner == nil && m.player != nil {
		r.owner = m
	}
	if !r.plan.DropIn {
		return
	}
	if r.match == nil {
		r.start()
	}
	r.match.queue = append(r.match.queue, move{kind: game.Join, by: m, reply: reply})
	r.fill()
}

func (r *room) accept(req request) error {
	m, err := r.asker(req, "accept")
	if err != nil {
		return err
	}
	if err := r.joinable(); err != nil {
		return errors.New("there is no free seat for " + m.Name)
	}
	r.asking = without(r.asking, m)
	m.Options, _ = r.personalOptions(m, m.Options) // What was free may have gone since.
	r.seat(m, nil)
	m.session.tell(r.a.line(News, r.owner.Name+" accepted you."))
	if r.phase == Over {
		r.beginWaiting()
	}
	if r.people() == r.plan.MaxSeats {
		r.turnAwayAskers()
	}
	return nil
}

func (r *room) reject(req request) error {
	if i := indexNamed(r.players, req.text); i >= 0 && r.players[i].player == nil {
		if err := r.checkBetweenMatches(req, "send a bot away"); err != nil {
			return err
		}
		r.remove(r.players[i], "", nil)
		return nil
	}
	m, err := r.asker(req, "reject")
	if err == nil {
		r.remove(m, r.owner.Name+" rejected your request to join "+r.name+".", nil)
	}
	return err
}

func (r *room) asker(req request, verb string) (*member, error) {
	if err := r.checkOwner(req, verb+" players"); err != nil {
		return nil, err
	}
	switch i := indexNamed(r.asking, req.text); {
	case i >= 0:
		return r.asking[i], nil
	case len(r.asking) == 0:
		return nil, errors.New("nobody is asking to join")
	case req.text != "":
		return nil, fmt.Errorf("%q is not asking to join", req.text)
	case len(r.asking) > 1:
		return nil, fmt.Errorf("%s whom? These are asking: %s", verb, strings.Join(names(r.asking), ", "))
	}
	return r.asking[0], nil
}

func (r *room) turnAwayAskers() {
	for len(r.asking) > 0 {
		r.remove(r.asking[0], "The last seat in "+r.name+" has been taken, but you can watch.", nil)
	}
}

func (r *room) checkOwner(req request, toDo string) error {
	if r.owner == nil || r.owner.player != req.player {
		return errors.New("only the room's owner can " + toDo)
	}
	return nil
}

func (r *room) checkBetweenMatches(req request, toDo string) error {
	if r.phase == Playing {
		return errors.New("you cannot " + toDo + ": the match has started")
	}
	if r.queued() {
		return errors.New("you cannot " + toDo + " in the queue: it is for people, and rounds start by themselves")
	}
	return r.checkOwner(req, toDo)
}

func (r *room) watch(req request) error {
	if m := r.members[req.player]; m != nil {
		return errors.New("you have a seat in " + r.name + ": leave it if you would rather watch")
	}
	r.addWatcher(req.session)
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
