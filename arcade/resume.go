package arcade

import (
	"errors"
	"fmt"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// resumeWait is how long a match waits for its players after a restart. They
// cannot know when the server is back, so it is generous.
const resumeWait = 15 * time.Minute

// errUnreadable marks a fault of the disk, which is no reason to void a match.
var errUnreadable = errors.New("cannot read its players")

// resumeMatches reopens the rooms of the matches that were cut short. One that
// cannot go on is void.
func (a *Arcade) resumeMatches() error {
	lives, err := a.store.Lives()
	if errors.Is(err, store.ErrBadJournal) {
		a.log.Warn("a match cannot resume and is void", "err", err)
	} else if err != nil {
		return err
	}
	for _, live := range lives {
		if err := guard(func() error { return a.resume(live) }); errors.Is(err, errUnreadable) {
			return err
		} else if err != nil {
			a.log.Warn("a match cannot resume and is void", "game", live.Game, "room", live.Room, "err", err)
			a.voidMatch(live.Token)
		}
	}
	return nil
}

func (a *Arcade) resume(live store.Live) error {
	def, err := a.game(live.Game)
	if err != nil {
		return err
	}
	state, err := live.Replay.Play(def, len(live.Replay.Events))
	if err != nil {
		return err
	}
	if state.Status().Over() {
		return errors.New("its journal runs past its end")
	}
	r := a.newRoom(def, live.Replay.Setup.Options)
	r.name, r.private, r.quick = live.Room, live.Private, live.Quick
	seated, err := a.reseat(live)
	if err != nil {
		return err
	}

	m := r.begin(state, live.Replay, seated)
	m.token, m.journal, m.resuming = live.Token, &journal{begun: true, stored: len(live.Replay.Events)}, true
	for _, e := range live.Replay.Events {
		if e.Kind == game.Leave {
			m.seats[e.Seat].bot.stop()
			m.seats[e.Seat] = nil
		}
	}
	for seat, p := range m.seats {
		if p == nil {
			continue
		}
		r.players = append(r.players, p)
		if p.player != nil {
			r.members[p.player] = p
			a.assignSeat(p.player, r)
			r.hold(p, resumeWait)
			if r.owner == nil || seat == live.Owner {
				r.owner = p
			}
		}
	}
	r.post("The arcade restarted. The clock is stopped until everyone is back.")
	if a.launch(r, 0) != nil { // A void match of the same name was not cleared away.
		r.name = unguessable(r.name)
		return a.launch(r, 0)
	}
	return nil
}

// reseat returns a member for each seat of a stored match.
func (a *Arcade) reseat(live store.Live) ([]*member, error) {
	seated := make([]*member, len(live.Accounts))
	for seat, id := range live.Accounts {
		m := &member{Player: live.Replay.Setup.Players[seat], account: id, role: RolePlayer}
		seated[seat] = m
		if m.Bot != "" {
			continue
		}
		// Nobody changes their name while they have a seat.
		account, err := a.store.AccountByName(name.Skeleton(m.Name))
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, fmt.Errorf("%w: %w", errUnreadable, err)
		}
		if account.ID != id {
			return nil, fmt.Errorf("the player in seat %d has no account any more", seat)
		}
		a.mu.Lock()
		m.player = a.playerFor(account, "", "")
		busy := m.player.seat != nil
		a.mu.Unlock()
		if busy {
			return nil, errors.New(m.Name + " is in another match")
		}
	}
	return seated, nil
}
