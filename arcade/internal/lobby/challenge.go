package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

var errNoChallenge = errors.New("there is no such challenge or request to answer: it may have been withdrawn")

// Challenge opens an unlisted room and invites someone online to it.
func (l *Lobby) Challenge(w *people.Window, opponent, gameID string, chosen game.Options) error {
	def, chosen, err := l.choose(w, gameID, chosen)
	if err != nil {
		return err
	}
	if option.MoveTime(def, chosen) != 0 && opponent != "" {
		return l.propose(w, Proposal{Game: gameID, Options: chosen, Opponent: opponent})
	}
	r := room.New(def, chosen)
	r.Name, r.Unlisted, r.Challenge = name.Unguessable(def.ID), true, true
	to, err := l.env.People.FindOnline(opponent)
	switch {
	case err != nil:
		return cmp.Or(l.suggestDays(def, opponent), err)
	case to.ID == w.Who().ID:
		return errors.New("you cannot challenge yourself")
	case r.Plan.DropIn || r.Plan.MaxSeats < 2:
		return fmt.Errorf("that kind of %s has no match for two to challenge someone to", def.Title)
	}
	if err := w.CheckVoice(); err != nil {
		return err
	}
	err = l.takeSeat(w, func() (*room.Room, error) {
		w.Spoke()
		l.mu.Lock()
		l.live[r] = to
		l.env.People.Invite(to.ID, update.Challenge{From: w.Who().Name, FromID: w.Who().ID, Game: def.ID, Room: r.Name, Options: r.Options, Program: w.Program})
		l.mu.Unlock()
		return l.open(w, r, chosen)
	})
	if err != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.dropLive(r)
		return err
	}
	if l.isPlaying(to.ID) {
		r.Post(to.Name + " is playing just now, and will see your challenge afterwards.")
	}
	return nil
}

// suggestDays returns advice for challenging a player who is away, or nil if
// there is no such player or the game cannot be played over days.
func (l *Lobby) suggestDays(def *game.Def, opponent string) error {
	if who, err := l.env.People.Find(opponent); err == nil && option.AllowsDays(def) {
		return fmt.Errorf("%s is away, but can play over days: challenge %[1]s %s days=3", who.Name, def.ID)
	}
	return nil
}

func (l *Lobby) isPlaying(player string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.bestSeat(player)
	return s.claim == room.Seated && l.summaries[s.room].Phase == update.Playing
}

// Accept takes up a challenge, or lets in someone who asked to join the
// player's room. The name may be empty if only one person is waiting. It returns
// the challenge, if that is what it took up.
func (l *Lobby) Accept(w *people.Window, from string) (update.Challenge, error) {
	if c, ok := l.challengeFrom(w, from); ok {
		return c, l.Join(w, c.Room, nil)
	}
	return update.Challenge{}, l.answerAsker(w, from, (*room.Room).Accept)
}

// Reject is the opposite of Accept. It also sends a bot away.
func (l *Lobby) Reject(w *people.Window, from string) error {
	if c, ok := l.challengeFrom(w, from); ok {
		return l.Decline(w, c, "declined")
	}
	return l.answerAsker(w, from, (*room.Room).Reject)
}

// Decline ends a challenge, telling its maker that the player did what how says.
func (l *Lobby) Decline(w *people.Window, c update.Challenge, how string) error {
	if c.OverDays {
		o, err := l.offerIn(c.Room)
		if err != nil {
			return err
		}
		return l.endOffer(o, l.toMaker(o, o.Invited, fmt.Sprintf("%s %s your challenge to %s.", store.Sender, how, l.Title(o.Game))))
	}
	if r := l.named(c.Room); r != nil && r.Cancel(w.Who().Name+" "+how+" your challenge.") {
		return nil
	}
	return errNoChallenge
}

func (l *Lobby) answerAsker(w *people.Window, from string, answer func(*room.Room, *people.Window, string) error) error {
	err := errNoChallenge
	if r := l.RoomOf(w); r != nil {
		err = answer(r, w, from)
	}
	if pending := w.Now().Me.Challenges; err != nil && from == "" && len(pending) > 1 {
		return fmt.Errorf("%d challenges wait for you: name the player of one, such as %s", len(pending), pending[0].From)
	}
	return err
}

// challengeFrom finds a challenge by the name of its maker or its room.
func (l *Lobby) challengeFrom(w *people.Window, from string) (update.Challenge, bool) {
	if account := w.Who().Account; w.Brief && account != 0 { // It is shown none unless it asks.
		l.showAwaited(account)
	}
	now := w.Now()
	// Someone who waits at the player's own room comes before any challenge of theirs.
	meant := func(o update.Occupant) bool { return from == "" || name.Fold(o.Name) == name.Fold(from) }
	if now.Room != nil && now.Room.Owner == now.Me.Name && slices.ContainsFunc(now.Room.Asking, meant) {
		return update.Challenge{}, false
	}
	for _, c := range now.Me.Challenges {
		if name.Fold(c.From) == name.Fold(from) || name.Fold(c.Room) == name.Fold(from) || from == "" && len(now.Me.Challenges) == 1 {
			return c, true
		}
	}
	return update.Challenge{}, false
}

// Invited implements [room.Directory].
func (l *Lobby) Invited(r *room.Room) people.Identity {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.live[r]
}

// dropLive ends the challenge to a room, if there is one. l.mu must be held.
func (l *Lobby) dropLive(r *room.Room) {
	if to, ok := l.live[r]; ok {
		delete(l.live, r)
		l.env.People.Withdraw(to.ID, r.Name)
	}
}
