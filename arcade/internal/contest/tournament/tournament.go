package tournament

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// The statuses of an entry, besides "" for a player who is in.
const (
	// left is for good, except in an arena.
	left    = "left"
	removed = "removed"
)

// A tournament is the stored one, and what is known of it only while the arcade runs.
type tournament struct {
	// These need no lock.
	id     int64
	folded string // Its name, in the form by which it is looked up.
	svc    *Service
	shown  atomic.Pointer[Snapshot]
	stale  atomic.Bool // Whether the store has news.
	gone   atomic.Bool // Whether the service has let go of it.

	mu sync.Mutex
	store.Tournament
	def    *game.Def         // Nil in a party, whose rounds each have their own.
	party  *party            // Nil in any other format.
	guests map[string]string // The ID of each guest, by the name of their entry.

	snapshot *Snapshot // Nil when out of date.
	pending  []*pendingMatch
	unsent   []store.Effect    // See reach.
	planned  bool              // Whether pending has all that follow from the bouts.
	free     map[int]time.Time // Since when each player of an arena has awaited an opponent.
}

var errNotOnOffer = errors.New("its game is not on offer")

// read returns a tournament as it is stored.
func (svc *Service) read(id int64) (*tournament, error) {
	stored, err := svc.env.Disk.Tournament(id, 0)
	if err != nil {
		return nil, err
	}
	t := &tournament{id: id, folded: name.Fold(stored.Name), Tournament: stored, svc: svc, guests: map[string]string{}, free: map[int]time.Time{}}
	if pairing.Format(t.Format) == pairing.Party {
		t.openParty()
	} else if t.def, err = svc.lobby.Game(t.Game); err != nil {
		return nil, errNotOnOffer
	}
	t.publish()
	return t, nil
}

// load reads a tournament and adds it to the service.
func (svc *Service) load(id int64) (*tournament, error) {
	t, err := svc.read(id)
	if err != nil {
		return nil, err
	}
	svc.mu.Lock()
	defer svc.mu.Unlock()
	at, _ := slices.BinarySearchFunc(svc.all, id, func(other *tournament, id int64) int { return cmp.Compare(other.id, id) })
	svc.all = slices.Insert(slices.Clip(svc.all), at, t)
	svc.env.People.Bulletin.Touch()
	return t, nil
}

// locked runs do with the tournament locked and up to date, and publishes the outcome.
func (t *tournament) locked(do func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.gone.Load() {
		return unknownError(t.Name)
	}
	defer t.publish()
	if err := t.refresh(); err != nil {
		return err
	}
	return do()
}

func (t *tournament) publish() {
	if t.snapshot == nil {
		t.snapshot = t.describe()
		t.svc.advertise(t.shown.Swap(t.snapshot), t.snapshot)
	}
}

// reread notes that the store has news of the tournament. It needs no lock.
func (t *tournament) reread() {
	t.stale.Store(true)
	update.Nudge(t.svc.wake)
}

// refresh reads what may have changed in the store: all but the bouts that had ended.
func (t *tournament) refresh() error {
	if !t.stale.Swap(false) {
		return nil
	}
	from := slices.IndexFunc(t.Bouts, isOpen)
	if from < 0 {
		from = len(t.Bouts)
	}
	stored, err := t.svc.env.Disk.Tournament(t.ID, from)
	if err != nil {
		t.stale.Store(true)
		return err
	}
	for i, was := range t.Bouts[from:] {
		// A bout that the tournament's end made void is still being played.
		if isOpen(was) && stored.Bouts[i].Ranks != nil {
			t.closeRoom(was.Room)
		}
	}
	stored.Bouts = append(t.Bouts[:from], stored.Bouts...)
	t.Tournament, t.planned, t.snapshot = stored, false, nil
	return nil
}

// change stores effects, all or nothing, and reads the outcome.
func (t *tournament) change(effects ...store.Effect) error {
	if err := t.svc.env.Disk.Apply("change a tournament", effects...); err != nil {
		return err
	}
	t.reread()
	return t.refresh()
}

func isOpen(b store.Bout) bool { return b.Ranks == nil && !b.Void }

func (t *tournament) phase() update.Phase {
	switch {
	case t.Started.IsZero():
		return update.Waiting
	case t.Ended.IsZero():
		return update.Playing
	}
	return update.Over
}

func (t *tournament) isArena() bool { return pairing.Format(t.Format) == pairing.Arena }

// isLive reports whether the players have to be there together.
func (t *tournament) isLive() bool { return t.party != nil || option.MoveTime(t.def, t.Options) == 0 }

// closes returns when an arena that has started makes its last pairs.
func (t *tournament) closes() time.Time {
	return t.Started.Add(time.Duration(t.Minutes) * time.Minute)
}

func (t *tournament) field() pairing.Field {
	if t.party != nil {
		return t.partyField()
	}
	f := pairing.Field{
		Format: pairing.Format(t.Format), Players: len(t.Entries), Matches: make([]pairing.Match, len(t.Bouts)),
		Seats: option.Plan(t.def, t.Options).MaxSeats, FirstRules: t.FirstRules,
	}
	for i, b := range t.Bouts {
		f.Matches[i] = pairing.Match{Round: b.Round, Players: b.Players, Ranks: b.Ranks, Void: b.Void}
		if !t.FirstRules {
			f.Matches[i].Idle = b.Idle
		}
	}
	for p, e := range t.Entries {
		if e.Status == removed {
			f.Removed = append(f.Removed, p)
		}
		if isOut(e) && t.phase() != update.Waiting {
			f.Withdrawn = append(f.Withdrawn, p)
		}
	}
	return f
}

// takesLatecomers reports whether players can join, and come back, once it has started.
func (t *tournament) takesLatecomers() bool { return t.isArena() || t.party != nil }

// isOut reports whether a player has left, been removed or deleted their account.
func isOut(e store.Entry) bool { return e.Status != "" || e.Name == "" }

// idOf returns the ID by which the arcade knows a player. It is empty for a
// guest who has not joined again since a restart.
func (t *tournament) idOf(p int) string {
	if e := t.Entries[p]; e.Account != 0 {
		return store.PlayerID(e.Account)
	}
	return t.guests[t.Entries[p].Name]
}

// entryOf returns the index of a player's entry, or -1.
func (t *tournament) entryOf(who people.Identity) int {
	for p := range t.Entries {
		if t.idOf(p) == who.ID {
			return p
		}
	}
	return -1
}

func (t *tournament) nameOf(p int) string {
	if t.Entries[p].Name == "" {
		return store.Deleted
	}
	return t.Entries[p].Name
}

func (t *tournament) namesOf(players []int) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = t.nameOf(p)
	}
	return names
}

func (t *tournament) tell(p int, text string) { t.svc.env.People.Tell(t.idOf(p), update.News, text) }

// reach is tell for news that a player must get even if they are away. It then goes
// to their inbox, and so to their phone, at the next postUnsent.
func (t *tournament) reach(p int, text string) {
	if account := t.Entries[p].Account; account != 0 && t.svc.env.People.Away(t.idOf(p)) {
		t.unsent = append(t.unsent, t.toInbox(account, text))
	} else {
		t.tell(p, text)
	}
}

// postUnsent stores in one write what a round has for those who are away.
func (t *tournament) postUnsent() error {
	if len(t.unsent) == 0 {
		return nil
	}
	err := t.svc.env.Disk.Apply("post a tournament's news", t.unsent...)
	if err == nil {
		t.unsent = nil
	}
	return err
}

// toInbox returns the effect that gives a player with an account the
// tournament's latest news, in place of any earlier.
func (t *tournament) toInbox(account int64, text string) store.Effect {
	return t.svc.env.Disk.Posting(store.Item{To: account, Kind: store.ItemNews, Topic: "tournament:" + t.Name, Text: text})
}

// report gives the lobby's feed news of a public tournament.
func (t *tournament) report(text string) {
	if !t.Private {
		t.svc.lobby.Report(store.PlayerID(t.Organiser), t.def.Title+": "+text)
	}
}
