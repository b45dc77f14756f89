package lobby

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
)

// One [store.Invitation] stands for every challenge and offer. One to a match
// over days is stored. One to a live match is in Lobby.live, and its sender waits
// in its room. This file finds and ends them, propose.go makes them, answer.go
// accepts them and awaited.go shows them.

const (
	// maxOpen bounds a player's matches over days together with the invitations to
	// one that they have made, and apart from those the ones that they have been sent.
	maxOpen = 20
	// maxOffers bounds the offers that anyone may take.
	maxOffers = 5000
	// invitationTime is how long a stored invitation waits for an answer.
	invitationTime = 7 * 24 * time.Hour
)

var errGone = errors.New("that offer has been taken, withdrawn or has expired")

// invitation returns the invitation to a room, or errGone.
func (l *Lobby) invitation(roomName string) (store.Invitation, error) {
	if r := l.named(roomName); r != nil {
		return l.liveIn(r)
	}
	inv, err := l.env.Disk.InvitationIn(name.Fold(roomName))
	if errors.Is(err, store.ErrNotFound) {
		return inv, errGone
	}
	return inv, err
}

// Invited implements [room.Directory].
func (l *Lobby) Invited(r *room.Room) people.Identity {
	inv, _ := l.liveIn(r) // With none, nobody is invited.
	return people.Identity{ID: inv.To.ID, Name: inv.To.Name, Account: inv.To.Account}
}

// liveIn returns the invitation to an open room, or errGone.
func (l *Lobby) liveIn(r *room.Room) (store.Invitation, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if inv, ok := l.live[r]; ok {
		return inv, nil
	}
	return store.Invitation{}, errGone
}

// Invitations returns the stored ones that an account has made or been sent, oldest first.
func (l *Lobby) Invitations(account int64) ([]store.Invitation, error) {
	return l.playable(l.env.Disk.InvitationsOf(account))
}

// playable leaves out the invitations to games that the host has taken away.
func (l *Lobby) playable(all []store.Invitation, err error) ([]store.Invitation, error) {
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(all, func(inv store.Invitation) bool { return !l.hasGame(inv.Game) }), nil
}

// end ends an invitation without a match, and gives its sender the news, if there
// is any. Of those who end or accept it at once, all but one get errGone.
func (l *Lobby) end(inv store.Invitation, news store.Item) error {
	if !inv.OverDays() {
		if r := l.named(inv.Room); r == nil || !r.Cancel(news.Text) {
			return errGone
		}
		return nil
	}
	effects := []store.Effect{inv.Ending()}
	if news.Text != "" {
		news.To, news.Kind = inv.From.Account, store.ItemNews
		effects = append(effects, l.env.Disk.Posting(news))
	}
	err := l.env.Disk.Apply("end an invitation", effects...)
	if errors.Is(err, store.ErrNotFound) {
		return errGone
	}
	l.showStored(inv)
	return err
}

// decline ends a challenge, telling its sender that the other did what how says.
func (l *Lobby) decline(inv store.Invitation, how string) error {
	text := fmt.Sprintf("%s %s your challenge.", inv.To.Name, how)
	if inv.OverDays() { // It may be read much later, when either has another name.
		text = fmt.Sprintf("%s %s your challenge to %s.", store.Sender, how, l.Title(inv.Game))
	}
	return l.end(inv, store.Item{From: inv.To.Account, Text: text})
}

// expire ends an invitation that can wait no longer: a stored one whose time is
// up, or a live one whose player has gone offline.
func (l *Lobby) expire(inv store.Invitation) error {
	if !inv.OverDays() {
		return l.decline(inv, "left without answering")
	}
	text := fmt.Sprintf("Nobody took your offer of %s, so it has expired.", l.Title(inv.Game))
	if inv.To.Account != 0 {
		text = fmt.Sprintf("%s did not answer your challenge to %s, so it has expired.", store.Sender, l.Title(inv.Game))
	}
	return l.end(inv, store.Item{From: inv.To.Account, Text: text})
}

// Left ends the live challenges to a player who has gone offline.
func (l *Lobby) Left(player string) {
	l.mu.Lock()
	unanswered := l.liveTo(player)
	l.mu.Unlock()
	for _, inv := range unanswered {
		_ = l.expire(inv) // It may have been withdrawn.
	}
}

// Withdraw takes back one of the player's invitations.
func (s Session) Withdraw(roomName string) error {
	defer s.player.Act()()
	inv, err := s.l.invitation(roomName)
	if errors.Is(err, errGone) || err == nil && inv.From.ID != s.player.Who().ID {
		return fmt.Errorf("you have no offer called %q: it may have been taken, and matches lists those", roomName)
	} else if err != nil {
		return err
	}
	return s.l.end(inv, store.Item{})
}

// CloseRoom closes a room, ends an invitation or discards a match that is set aside, and returns
// its name. why is given that name, and words the news for the players. A match under way is void.
func (l *Lobby) CloseRoom(typed string, why func(roomName string) string) (roomName string, err error) {
	if inv, err := l.invitation(typed); err == nil {
		return inv.Room, l.end(inv, store.Item{Text: why(inv.Room)})
	}
	err = l.withRoom(nil, typed, func(r *room.Room) error {
		roomName = r.Name
		r.Close(why(r.Name))
		return nil
	})
	if err == nil {
		return roomName, nil
	}
	named := func(stored string) bool { return name.Fold(stored) == name.Fold(typed) }
	roomName, accounts, notDiscarded := l.env.Disk.DiscardSetAside(named, why)
	if errors.Is(notDiscarded, store.ErrNotFound) {
		return "", err
	}
	l.refresh(accounts...)
	return roomName, notDiscarded
}
