package people

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// maxFriends bounds the friends of one player.
const maxFriends = 100

// Friends returns those whom the player has named as friends. That needs no answer
// from them, and shows the player nothing that the list of who is online does not.
func (sess *Session) Friends() ([]store.Friend, error) {
	return sess.d.Disk.Friends(sess.Who().Account)
}

// Befriend adds someone to the player's friends, and returns their name.
func (sess *Session) Befriend(typed string) (string, error) {
	return sess.editFriends(typed, func(other Identity, friends []int64) ([]int64, error) {
		switch me := sess.Who(); {
		case other.ID == me.ID:
			return nil, errors.New("you cannot add yourself as a friend")
		case other.Account == 0:
			return nil, fmt.Errorf("%s is a guest, whom the arcade would not know again", other.Name)
		case slices.Contains(friends, other.Account):
			return friends, nil
		case len(friends) >= maxFriends:
			return nil, fmt.Errorf("you have %d friends already, which is the limit: unfriend one first", maxFriends)
		default:
			if err := sess.Meter.Store(rowSize); err != nil {
				return nil, err
			}
			return append(friends, other.Account), sess.d.Disk.AddFriend(me.Account, other.Account)
		}
	})
}

// Unfriend undoes Befriend.
func (sess *Session) Unfriend(typed string) (string, error) {
	return sess.editFriends(typed, func(other Identity, friends []int64) ([]int64, error) {
		i := slices.Index(friends, other.Account)
		if i < 0 {
			return nil, fmt.Errorf("%s is not one of your friends", other.Name)
		}
		return slices.Delete(friends, i, i+1), sess.d.Disk.RemoveFriend(sess.Who().Account, other.Account)
	})
}

// editFriends has edit store a change that concerns the player named typed, and
// keeps the list that it returns.
func (sess *Session) editFriends(typed string, edit func(other Identity, friends []int64) ([]int64, error)) (string, error) {
	defer sess.Act()()
	if err := sess.EnsureNamed(); err != nil {
		return "", err
	}
	if sess.Who().Account == 0 {
		return "", sess.Advice.NeedsAccount()
	}
	d, p := sess.d, sess.person.Load()
	other, err := d.Find(typed)
	if err != nil {
		return "", err
	}
	stored, err := sess.Friends() // Some may have deleted their accounts since the player came.
	if err != nil {
		return "", err
	}
	friends := make([]int64, len(stored))
	for i, f := range stored {
		friends[i] = f.Account
	}
	if friends, err = edit(other, friends); err != nil {
		return "", err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	p.friends = friends
	d.showMe(p)
	return other.Name, nil
}

// greetFriends mentions the player's arrival to those who have them as a friend,
// unless they are in a live match or either ignores the other.
func (sess *Session) greetFriends() {
	d, who, me := sess.d, sess.Who(), sess.Now().Me
	line := update.Line{Kind: update.News, FromID: who.ID, Text: "Your friend " + who.Name + " is here."}
	for _, account := range d.friendOf(who.Account) {
		id := store.PlayerID(account)
		sessions := d.attended(id)
		if len(sessions) == 0 || slices.ContainsFunc(sessions, (*Session).inLiveMatch) ||
			slices.Contains(me.IgnoredIDs, id) || !sessions[0].Now().Me.Hears(line) || !d.arrivals.Bucket([2]int64{account, who.Account}).Allow() {
			continue
		}
		for _, theirs := range sessions {
			theirs.notify(line)
		}
	}
}

// friendOf returns the accounts, of those who are here, that have named this one as a friend.
func (d *Directory) friendOf(account int64) (accounts []int64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range d.byID {
		if slices.Contains(p.friends, account) {
			accounts = append(accounts, p.who().Account)
		}
	}
	return accounts
}
