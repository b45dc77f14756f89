package tournament

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// entrySize returns the bytes to charge for an entry. It pays in advance for the
// forfeits and the matches over days, at which no player need be there to pay.
func (t *tournament) entrySize() int {
	if pairing.Format(t.Format) == pairing.League {
		return maxPlayers / 2 * room.ResultSize
	}
	return 4 * room.ResultSize
}

// Join enters the player. A guest who has been away gets their entry back by
// joining under the same name.
func (sess Session) Join(typed string) error {
	if err := sess.player.TakeSuggestedName(); err != nil {
		return err
	}
	who := sess.player.Who()
	return sess.change(typed, unlessOver(func(t *tournament) error {
		p := t.entryOf(who)
		if p < 0 {
			p = slices.IndexFunc(t.Entries, func(e store.Entry) bool { return e.Account == 0 && name.Fold(e.Name) == name.Fold(who.Name) })
		}
		if p >= 0 && t.idOf(p) == who.ID && t.Entries[p].Status == "" && (!sess.player.Program || t.Entries[p].Program) {
			sess.attend(t, false)
			return nil
		}
		if err := sess.checkEntry(t, p); err != nil {
			return err
		}
		e := store.Entry{Account: who.Account, Name: who.Name, Program: sess.player.Program, Origin: sess.player.Origin}
		displaced := false
		if p < 0 {
			if p = t.vacancy(); p < 0 {
				p = t.displaced(e)
				displaced = p >= 0
			}
		} else {
			e.Name = t.Entries[p].Name // A guest's new name may be that of another entry.
			e.Program = e.Program || t.Entries[p].Program
		}
		if p < 0 {
			return fmt.Errorf("%s is full: it takes %d players", t.Name, len(t.Entries))
		}
		if err := sess.player.Meter.Store(t.entrySize()); err != nil {
			return err
		}
		effects := []store.Effect{store.PutEntry(t.ID, p, e)}
		if displaced {
			news := "The tournament " + t.Name + " is full, and your place has gone to someone from an address with fewer players."
			if effects = append(effects, t.toInbox(t.Entries[p].Account, news)); t.Entries[p].Account == 0 {
				t.tell(p, news)
			}
		}
		if who.Account == 0 {
			t.guests[e.Name] = who.ID
		}
		if err := t.change(effects...); err != nil {
			return err
		}
		sess.attend(t, false)
		return nil
	}))
}

// vacancy returns the index for a new entry, or -1. In a full tournament that is
// the place of someone who has gone without playing, or else of one who was removed.
func (t *tournament) vacancy() int {
	if n := len(t.Entries); n < maxPlayers || t.isArena() && n < maxInArena {
		return n
	}
	played := map[int]bool{}
	for _, b := range t.Bouts {
		for _, p := range b.Players {
			played[p] = true
		}
	}
	last := -1
	for p, e := range t.Entries {
		switch {
		case played[p]:
		case e.Status == removed:
			last = p
		case isOut(e) || e.Account == 0 && !t.isOnline(p):
			return p
		}
	}
	return last
}

func (t *tournament) isOnline(p int) bool { return len(t.svc.env.People.SessionsOf(t.idOf(p))) > 0 }

// checkEntry says why the player cannot have the entry with index p, or a new
// one if that is negative.
func (sess Session) checkEntry(t *tournament, p int) error {
	switch guest := sess.player.Who().Account == 0; {
	case guest && !t.isLive():
		return fmt.Errorf("%s is played over days, and %w", t.Name, sess.player.Advice.NeedsAccount())
	case guest && sess.player.OneShot:
		return errors.New("a guest has to stay connected to play: " + sess.player.Advice.Stay)
	case p >= 0 && t.Entries[p].Status == removed:
		return fmt.Errorf("the organiser has removed you from %s", t.Name)
	case slices.Contains(t.Barred, sess.player.Origin):
		return fmt.Errorf("the organiser has closed %s to your address", t.Name)
	case p >= 0 && t.Entries[p].Status == left && !t.takesLatecomers():
		return fmt.Errorf("you have left %s, and only an arena takes players back", t.Name)
	case p >= 0 && t.idOf(p) != sess.player.Who().ID && t.isOnline(p):
		return fmt.Errorf("someone else has joined %s as %s: choose another name", t.Name, t.Entries[p].Name)
	case p < 0 && t.phase() == update.Playing && !t.takesLatecomers():
		return fmt.Errorf("%s has started, but you can follow it: tournament show %s", t.Name, t.Name)
	case t.party != nil:
		return sess.checkPartyEntry(t, p)
	}
	return t.checkSession(sess.player, p)
}

// Leave takes the player out. In a knockout or a league that has started, they
// forfeit the matches that have not begun. In an arena or a party they keep their points, and can join again.
func (sess Session) Leave(typed string) error {
	return sess.change(typed, unlessOver(func(t *tournament) error {
		p := t.entryOf(sess.player.Who())
		if sess.Watches(t.shown.Load()) {
			delete(t.party.followers, sess.player)
			if t.snapshot = nil; p < 0 || t.attendant(p) != sess.player {
				return nil
			}
		}
		if p < 0 || isOut(t.Entries[p]) {
			return fmt.Errorf("you are not in %s", t.Name)
		}
		if t.party != nil {
			return t.showOut(p, left)
		}
		if t.phase() == update.Waiting {
			return t.change(store.SetEntries(t.ID, slices.Delete(slices.Clone(t.Entries), p, p+1)))
		}
		return t.change(t.marking(p, left))
	}))
}

// checkSession says why ps cannot play for the entry with index p, or for a new one
// if that is negative.
func (t *tournament) checkSession(ps *people.Session, p int) error {
	if ps.Program && !option.TakesPrograms(t.def, t.Options) && (p < 0 || !t.Entries[p].Program) {
		return fmt.Errorf("%s is for people: a program can enter only a tournament that was created with bots=yes", t.Name)
	}
	return ps.CheckShows(t.def.ID)
}

func (t *tournament) marking(p int, status string) store.Effect {
	e := t.Entries[p]
	e.Status = status
	return store.PutEntry(t.ID, p, e)
}

// Remove takes a player out for good. Only its organiser or an admin may.
func (sess Session) Remove(typed, player string) error {
	return sess.organise(typed, "remove a player", unlessOver(func(t *tournament) error {
		p := slices.IndexFunc(t.Entries, func(e store.Entry) bool { return name.Fold(e.Name) == name.Fold(player) })
		if p < 0 || t.Entries[p].Status == removed {
			return fmt.Errorf("nobody called %q is in %s", player, t.Name)
		}
		err := t.showOut(p, removed)
		if err == nil {
			t.tell(p, "The organiser has removed you from the tournament "+t.Name+".")
		}
		return err
	}))
}
