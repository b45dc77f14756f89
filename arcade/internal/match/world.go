package match

import (
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A world keeps a lasting world as its records.
type world struct {
	stored  map[string][]byte // What the disk holds, to fall back on.
	unsaved map[string][]byte // Changes that go with the next write.
	erased  []int64           // The accounts that those changes forget.
	feats   []game.Feat       // The feats among them.
	awarded []game.Feat       // Feats that are stored and not yet announced.
	space   *Space
}

// A Space is the memory that one lasting world may take, and does.
type Space struct {
	// Limit is in bytes; zero sets none.
	Limit int64
	// Used is zero until the world has been opened.
	Used atomic.Int64
}

// OpenWorld returns the one match of a game that is a lasting world.
func OpenWorld(d *disk.Disk, def *game.Def, space *Space) (m *Match, err error) {
	records, err := d.World(def.ID)
	if err != nil {
		return nil, err
	}
	err = think.Guard(func() error {
		setup := game.Setup{Revision: def.Revision, Seed: NewSeed(), Options: def.RoomOptions(nil), Records: records, Space: space.Limit}
		state, err := def.New(setup)
		if err != nil {
			return err
		}
		w := &world{stored: map[string][]byte{}, space: space}
		w.markStored(records)
		m = newMatch(d, def, state, store.Journal{Replay: game.Replay{Setup: game.Setup{Options: setup.Options}}}, nil)
		m.keeper = w
		return nil
	})
	if err != nil {
		d.NoteDamage(fmt.Errorf("open the world of %s: %w", def.Title, err))
	}
	return m, err
}

// Forget queues the news, for a lasting world, that an account is deleted. The
// store lists it among the world's erasures until the outcome is stored.
func (m *Match) Forget(account int64) {
	m.submit(move{Event: forgetting(account), erased: account})
}

func forgetting(account int64) game.Event {
	return game.Event{Kind: game.Forget, Seat: game.Watcher, Player: &game.Player{ID: store.PlayerID(account)}}
}

func (w *world) save(m *Match, batch []move) *write {
	mustStore := w.collect(m)
	for _, mv := range batch {
		if mv.Kind == game.Forget {
			w.erased, mustStore = append(w.erased, mv.erased), true
		}
	}
	if !mustStore {
		return nil
	}
	records := sorted(w.unsaved)
	var effects []store.Effect
	for _, account := range w.erased {
		effects = append(effects, store.Erased(m.def.ID, account))
	}
	for _, f := range w.feats {
		effects = append(effects, m.disk.Awarding(m.def, f))
	}
	return &write{
		do:     func() error { return m.disk.SaveWorld(m.def.ID, records, effects...) },
		stored: func() { w.markStored(records) },
	}
}

// collect notes what has changed, and reports whether any of it must be stored.
func (w *world) collect(m *Match) bool {
	changes := m.state.(game.World).Changes()
	for _, r := range changes.Records {
		w.unsaved[r.Key] = r.Value
	}
	w.feats = append(w.feats, changes.Feats...)
	w.space.Used.Store(changes.Size)
	return len(changes.Records)+len(changes.Feats) > 0
}

// Feats returns those that have been stored since the last call.
func (m *Match) Feats() (feats []game.Feat) {
	if w, ok := m.keeper.(*world); ok {
		feats, w.awarded = w.awarded, nil
	}
	return feats
}

func (w *world) markStored(records []game.Record) {
	for _, r := range records {
		if r.Value == nil {
			delete(w.stored, r.Key)
		} else {
			w.stored[r.Key] = r.Value
		}
	}
	w.awarded = append(w.awarded, w.feats...)
	w.unsaved, w.erased, w.feats = map[string][]byte{}, nil, nil
}

func sorted(byKey map[string][]byte) []game.Record {
	records := make([]game.Record, 0, len(byKey))
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		records = append(records, game.Record{Key: key, Value: byKey[key]})
	}
	return records
}

// undo takes the world back to what is stored, with everyone still in it.
func (w *world) undo(m *Match, batch []move, _ int) []move {
	var events []game.Event
	for _, account := range w.erased {
		events = append(events, forgetting(account))
	}
	for seat, e := range m.Entrants() {
		events = append(events, game.Event{Kind: game.Join, Seat: seat, Player: &e.Player})
	}
	setup := game.Setup{Revision: m.def.Revision, Seed: NewSeed(), Options: m.Options(), Records: sorted(w.stored), Space: w.space.Limit}
	state, err := game.Replay{Version: m.def.Version, Setup: setup, Events: events}.Play(m.def, len(events))
	if err != nil {
		panic(fmt.Errorf("reload the world: %w", err))
	}
	m.adopt(state)
	m.clock = update.ClockAt(0, false)
	clear(w.unsaved)
	w.feats = nil
	w.collect(m)
	return batch
}

func (*world) close(*Match, bool) {}
