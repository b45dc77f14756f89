package lobby

import (
	"cmp"
	"slices"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// Changed implements [room.Directory].
func (l *Lobby) Changed(account int64) { l.env.Workers.Go(func() { l.refresh(account) }) }

// Welcome shows a player who has come in what waits for them.
func (l *Lobby) Welcome(sess *people.Session) {
	l.refresh(sess.Who().Account)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.showLive(sess.Who().ID)
}

// refresh shows those of the players who are online whose turn it is, and who
// has challenged them.
func (l *Lobby) refresh(accounts ...int64) {
	for _, account := range accounts {
		sessions := l.env.People.SessionsOf(store.PlayerID(account))
		if slices.ContainsFunc(sessions, func(sess *people.Session) bool { return !sess.OneShot }) {
			l.showAwaited(account)
		}
	}
}

func (l *Lobby) showAwaited(account int64) {
	// So that an older reading never replaces a newer one.
	lock := &l.refreshing[account%int64(len(l.refreshing))]
	lock.Lock()
	defer lock.Unlock()
	matches, err := l.Matches(account)
	if err != nil {
		return // The host has been told.
	}
	offers, err := l.Invitations(account)
	if err != nil {
		return
	}
	var awaited people.Awaited
	for _, m := range matches {
		if m.YourTurn {
			awaited.Turns = append(awaited.Turns, m.Room)
		}
	}
	for _, inv := range offers {
		if inv.To.Account == account {
			awaited.Challenges = append(awaited.Challenges, l.asChallenge(inv))
		}
	}
	l.env.People.ShowAwaited(store.PlayerID(account), awaited)
}

// asChallenge returns an invitation as its player is shown it.
func (l *Lobby) asChallenge(inv store.Invitation) update.Challenge {
	return update.Challenge{
		From: inv.From.Name, FromID: inv.From.ID, Program: inv.Program,
		Game: inv.Game, Room: inv.Room, Options: l.listing(inv).Options, OverDays: inv.OverDays(),
	}
}

// liveTo returns a player's live challenges, oldest first. l.mu must be held.
func (l *Lobby) liveTo(player string) (all []store.Invitation) {
	for _, inv := range l.live {
		if inv.To.ID == player {
			all = append(all, inv)
		}
	}
	slices.SortFunc(all, func(a, b store.Invitation) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// showLive shows a player their live challenges. l.mu must be held.
func (l *Lobby) showLive(player string) {
	var shown []update.Challenge
	for _, inv := range l.liveTo(player) {
		shown = append(shown, l.asChallenge(inv))
	}
	l.env.People.ShowChallenges(player, shown)
}

// dropLive forgets the invitation to a room that waits no more. l.mu must be held.
func (l *Lobby) dropLive(r *room.Room) {
	if inv, ok := l.live[r]; ok {
		delete(l.live, r)
		l.showLive(inv.To.ID)
	}
}

// showStored shows that stored invitations have come or gone to those whom they concern.
func (l *Lobby) showStored(offers ...store.Invitation) {
	for _, inv := range offers {
		l.refresh(inv.From.Account, inv.To.Account)
	}
	if slices.ContainsFunc(offers, func(inv store.Invitation) bool { return inv.To.Account == 0 }) {
		l.offersChanged()
	}
}
