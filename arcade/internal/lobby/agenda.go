package lobby

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// keepAgenda wakes each match over days when it is due, and ends offers that
// have expired, until the arcade closes. It is all that runs for them meanwhile.
func (l *Lobby) keepAgenda() {
	const batch, shortestRest = 100, 10 * time.Millisecond
	var games, last []string
	for _, def := range l.games {
		games = append(games, def.ID)
	}
	for open := true; ; {
		agenda, err := l.env.Disk.Agenda(games, batch)
		if err == nil && agenda.Pending() {
			err = l.env.Disk.Beat()
		}
		if !open { // That last beat is when the downtime begins.
			return
		}
		rest := store.BeatEvery
		if !agenda.Next.IsZero() {
			rest = min(rest, max(time.Until(agenda.Next), shortestRest))
		}
		// A match that is still due has met a failure, and must not be tried without rest.
		if err == nil && l.attend(agenda) == nil && (len(agenda.Offers) == batch || len(agenda.Rooms) == batch && !slices.Equal(agenda.Rooms, last)) {
			rest = 0
		}
		last = agenda.Rooms
		open = update.Sleep(l.env.Ctx, rest)
	}
}

// attend does what is due. A room that wakes late plays its own deadline.
func (l *Lobby) attend(agenda store.Agenda) error {
	for _, roomName := range agenda.Rooms {
		_ = l.visit(nil, roomName, func(r *room.Room) error { // It has just ended, or the host has been told.
			r.Settle()
			return nil
		})
	}
	for _, o := range agenda.Offers {
		text := fmt.Sprintf("Nobody took your offer of %s, so it has expired.", l.Title(o.Game))
		if o.Invited != 0 {
			text = fmt.Sprintf("%s did not answer your challenge to %s, so it has expired.", store.Sender, l.Title(o.Game))
		}
		if err := l.endOffer(o, l.toMaker(o, o.Invited, text)); err != nil && !errors.Is(err, errNoOffer) {
			return err
		}
	}
	return nil
}

// Changed implements [room.Directory].
func (l *Lobby) Changed(account int64) { l.env.Workers.Go(func() { l.refresh(account) }) }

// Welcome shows a player who has come in what waits for them.
func (l *Lobby) Welcome(w *people.Window) { l.refresh(w.Who().Account) }

// refresh shows those of the players who are online whose turn it is, and who
// has challenged them.
func (l *Lobby) refresh(accounts ...int64) {
	for _, account := range accounts {
		windows := l.env.People.WindowsOf(store.PlayerID(account))
		if slices.ContainsFunc(windows, func(w *people.Window) bool { return !w.Brief }) {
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
	offers, err := l.Offers(account)
	if err != nil {
		return
	}
	var awaited people.Awaited
	for _, m := range matches {
		if m.YourTurn {
			awaited.Turns = append(awaited.Turns, m.Room)
		}
	}
	for _, o := range offers {
		if o.Invited == account {
			awaited.Challenges = append(awaited.Challenges, update.Challenge{
				From: o.MakerName, Program: o.Program, FromID: store.PlayerID(o.Maker), Game: o.Game, Room: o.Room, Options: l.listing(o).Options, OverDays: true,
			})
		}
	}
	l.env.People.ShowAwaited(store.PlayerID(account), awaited)
}
