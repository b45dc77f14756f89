package tournament

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A Visit is the desk as one window sees it. Its errors are worded for the player.
type Visit struct {
	d *Desk
	w *people.Window
}

// For returns the desk as w sees it.
func (d *Desk) For(w *people.Window) Visit { return Visit{d, w} }

// Organises reports whether the player may start or cancel a tournament, and
// remove its players. An admin may.
func (v Visit) Organises(t *Table) bool { return v.created(t.organiser) || v.w.IsAdmin() }

func (v Visit) created(organiser int64) bool { return organiser != 0 && organiser == v.w.Who().Account }

// PlaysIn reports whether the player has joined a tournament, and not left.
func (v Visit) PlaysIn(t *Table) bool { return t.entered[v.w.Who().ID] }

// All returns the public tournaments and the player's own, oldest first.
func (v Visit) All() []*Table {
	return slices.DeleteFunc(slices.Clone(*v.d.tables.Load()), func(t *Table) bool {
		return t.Private && !v.PlaysIn(t) && !v.created(t.organiser)
	})
}

// Find returns the tournament of that name.
func (v Visit) Find(typed string) (*Table, error) {
	folded := name.Fold(typed)
	for _, t := range *v.d.tables.Load() {
		if name.Fold(t.Name) == folded {
			return t, nil
		}
	}
	return nil, errUnknown(typed)
}

func errUnknown(typed string) error {
	return fmt.Errorf("there is no tournament called %q: tournaments lists them", typed)
}

func (v Visit) ensureNamed() error {
	defer v.w.Act()()
	return v.w.EnsureNamed()
}

// change runs do on the tournament of that name, unless it is over.
func (v Visit) change(typed string, do func(*tournament) error) error {
	v.d.mu.Lock()
	defer v.d.mu.Unlock()
	defer v.d.publish()
	i := slices.IndexFunc(v.d.all, func(t *tournament) bool { return name.Fold(t.Name) == name.Fold(typed) })
	if i < 0 {
		return errUnknown(typed)
	}
	t := v.d.all[i]
	if t.phase() == update.Over {
		return fmt.Errorf("the tournament %s is over", t.Name)
	}
	if err := t.refresh(); err != nil {
		return err
	}
	return do(t)
}

// organise is change for what only the organiser can do.
func (v Visit) organise(typed, toDo string, do func(*tournament) error) error {
	admin := v.w.IsAdmin()
	return v.change(typed, func(t *tournament) error {
		if !admin && !v.created(t.Organiser) {
			return fmt.Errorf("only the organiser of %s can %s", t.Name, toDo)
		}
		return do(t)
	})
}

// Join enters the player. A guest who has been away gets their entry back by
// joining under the same name.
func (v Visit) Join(typed string) error {
	if err := v.ensureNamed(); err != nil {
		return err
	}
	who := v.w.Who()
	return v.change(typed, func(t *tournament) error {
		p := t.entryOf(who)
		if p < 0 {
			p = slices.IndexFunc(t.Entries, func(e store.Entry) bool { return e.Account == 0 && name.Fold(e.Name) == name.Fold(who.Name) })
		}
		if p >= 0 && t.idOf(p) == who.ID && t.Entries[p].Status == "" {
			return nil
		}
		if err := v.checkEntry(t, p); err != nil {
			return err
		}
		if err := v.w.CheckShows(t.def.ID); err != nil {
			return err
		}
		if p < 0 {
			p = len(t.Entries)
		}
		if who.Account == 0 {
			t.guests[who.Name] = who.ID
		}
		return t.change(store.PutEntry(t.ID, p, store.Entry{Account: who.Account, Name: who.Name, Program: v.w.Program}))
	})
}

// checkEntry says why the player cannot have the entry with index p, or a new
// one if that is negative.
func (v Visit) checkEntry(t *tournament, p int) error {
	const entrySize = 4 << 10 // Bytes, with a share of the rows of its matches.
	guest, most := v.w.Who().Account == 0, maxPlayers
	if t.isArena() {
		most = maxInArena
	}
	switch {
	case guest && !t.isLive():
		return fmt.Errorf("%s is played over days, and %w", t.Name, people.ErrGuest)
	case guest && v.w.Brief:
		return errors.New("a guest has to stay connected to play: join with ssh -t")
	case p >= 0 && t.Entries[p].Status == removed:
		return fmt.Errorf("the organiser has removed you from %s", t.Name)
	case p >= 0 && t.Entries[p].Status == left && !t.isArena():
		return fmt.Errorf("you have left %s, and only an arena takes players back", t.Name)
	case p >= 0 && t.idOf(p) != v.w.Who().ID && len(v.d.env.People.WindowsOf(t.idOf(p))) > 0:
		return fmt.Errorf("someone else has joined %s as %s: choose another name", t.Name, t.Entries[p].Name)
	case p < 0 && t.phase() == update.Playing && !t.isArena():
		return fmt.Errorf("%s has started, but you can follow it: tournament show %s", t.Name, t.Name)
	case p < 0 && len(t.Entries) >= most:
		return fmt.Errorf("%s is full: it takes %d players", t.Name, most)
	}
	return v.w.Meter.Store(entrySize)
}

// Leave takes the player out. In a knockout or a league that has started, they
// forfeit their matches. In an arena they keep their points, and can join again.
func (v Visit) Leave(typed string) error {
	return v.change(typed, func(t *tournament) error {
		p := t.entryOf(v.w.Who())
		if p < 0 || isOut(t.Entries[p]) {
			return fmt.Errorf("you are not in %s", t.Name)
		}
		// A forfeit closes a live match's room, which must be no way out of a rated loss.
		if t.isLive() && !t.isArena() && slices.ContainsFunc(t.Bouts, func(b store.Bout) bool { return isOpen(b) && slices.Contains(b.Players, p) }) {
			return errors.New("you are in the middle of its match: finish it or leave it first")
		}
		if t.phase() == update.Waiting {
			return t.change(store.SetEntries(t.ID, slices.Delete(slices.Clone(t.Entries), p, p+1)))
		}
		return t.change(t.marking(p, left))
	})
}

func (t *tournament) marking(p int, status string) store.Effect {
	e := t.Entries[p]
	e.Status = status
	return store.PutEntry(t.ID, p, e)
}

// Remove is the organiser's: it takes a player out for good.
func (v Visit) Remove(typed, player string) error {
	return v.organise(typed, "remove a player", func(t *tournament) error {
		p := slices.IndexFunc(t.Entries, func(e store.Entry) bool { return name.Fold(e.Name) == name.Fold(player) })
		if p < 0 || t.Entries[p].Status == removed {
			return fmt.Errorf("nobody called %q is in %s", player, t.Name)
		}
		err := t.change(t.marking(p, removed))
		if err == nil {
			t.tell(p, "The organiser has removed you from the tournament "+t.Name+".")
		}
		return err
	})
}

// Start is the organiser's: it starts the tournament now.
func (v Visit) Start(typed string) error {
	return v.organise(typed, "start it", func(t *tournament) error {
		switch {
		case t.phase() != update.Waiting:
			return fmt.Errorf("%s has started already", t.Name)
		case !t.canStart():
			return fmt.Errorf("%s needs 2 players to start: its organiser plays only by joining", t.Name)
		}
		return t.start()
	})
}

// Cancel is the organiser's: it erases a tournament that is not over.
func (v Visit) Cancel(typed string) error {
	return v.organise(typed, "cancel it", func(t *tournament) error { return t.cancel("it was cancelled") })
}
