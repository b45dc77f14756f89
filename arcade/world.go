package arcade

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"ssharcade/games/game"
)

// A world is what a room keeps beside the state of a lasting world.
type world struct {
	stored  map[string][]byte // What the disk holds, to fall back on.
	unsaved map[string][]byte // Changes that go with the next write.
	changed []game.Seat       // Those to show the next views to.
	failing bool              // Since the last reload, the disk has not been seen to work.
}

// enterWorld sends a request to the room of a game's lasting world.
func (a *Arcade) enterWorld(def *game.Def, req request) (*room, error) {
	r, err := a.world(def)
	if err != nil {
		return nil, err
	}
	return r, r.call(req)
}

// world returns the one room of a game's lasting world, opening it on first use.
func (a *Arcade) world(def *game.Def) (*room, error) {
	a.matching[def].Lock()
	defer a.matching[def].Unlock()
	a.mu.Lock()
	r := a.rooms[def.ID]
	a.mu.Unlock()
	if r != nil {
		return r, nil
	}

	r = a.newRoom(def, nil)
	r.name, r.quick = def.ID, true
	if err := r.loadWorld(); err != nil {
		a.log.Error("cannot open the world", "game", def.ID, "err", err)
		return nil, errors.New(def.Title + " cannot be opened just now (the host has been told)")
	}
	return r, a.launch(r, 0)
}

func (r *room) loadWorld() error {
	records, err := r.a.store.World(r.def.ID)
	if err != nil {
		return err
	}
	return guard(func() error {
		state, err := r.def.New(game.Setup{Seed: newSeed(), Options: r.options, Records: records})
		if err != nil {
			return err
		}
		w := &world{stored: map[string][]byte{}, unsaved: map[string][]byte{}}
		w.markStored(records)
		r.begin(state, game.Replay{}, nil).world = w
		return nil
	})
}

// collect notes what has changed in the state, and reports whether any of it
// must be stored.
func (w *world) collect(state game.State) bool {
	changes := state.(game.World).Changes()
	w.changed = append(w.changed, changes.Seats...)
	for _, rec := range changes.Records {
		w.unsaved[rec.Key] = rec.Value
	}
	return len(changes.Records) > 0
}

// markStored notes that records are on the disk.
func (w *world) markStored(records []game.Record) {
	for _, rec := range records {
		if rec.Value == nil {
			delete(w.stored, rec.Key)
		} else {
			w.stored[rec.Key] = rec.Value
		}
	}
	w.unsaved = map[string][]byte{}
}

func sortedRecords(byKey map[string][]byte) []game.Record {
	records := make([]game.Record, 0, len(byKey))
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		records = append(records, game.Record{Key: key, Value: byKey[key]})
	}
	return records
}

// worldWrite stores what the last batch changed; it is nil if nothing must last.
func (r *room) worldWrite() *commit {
	w := r.match.world
	if !w.collect(r.match.state) {
		return nil
	}
	records := sortedRecords(w.unsaved)
	return &commit{
		write:  write{"save the world", func() error { return r.a.store.SaveWorld(r.def.ID, records) }},
		stored: func() { w.markStored(records) },
		failed: func(batch []move) bool {
			undo := anyPromise(batch)
			if undo {
				r.reloadWorld()
			}
			return undo
		},
	}
}

// reloadWorld takes the world back to what is stored, with everyone still in it.
func (r *room) reloadWorld() {
	m, w := r.match, r.match.world
	state, err := r.def.New(game.Setup{Seed: newSeed(), Options: r.options, Records: sortedRecords(w.stored)})
	for seat, p := range m.seats {
		if p != nil && err == nil {
			err = state.Apply(game.Event{Kind: game.Join, Seat: game.Seat(seat), Player: &p.Player})
		}
	}
	if err != nil {
		panic(fmt.Errorf("reload the world: %w", err))
	}
	m.state, m.status, m.clock, m.lastAt, r.stale = state, state.Status(), clockAt(0, false), 0, true
	w.unsaved, w.changed = map[string][]byte{}, []game.Seat{game.Watcher}
	w.collect(state)
	w.failing = true
	for _, p := range r.players {
		if p.session != nil {
			p.session.tell(r.a.line(Warning, "The arcade cannot save just now, so the world is back as it was last saved, and waits."))
		}
	}
}

// probeForWorld tries the disk before any more moves are made, and refuses them
// if it still fails. Making them, only to reload, would upset everyone each time.
func (r *room) probeForWorld() {
	m := r.match
	r.beginCommit(&commit{
		write:  r.a.trialWrite(),
		stored: func() { m.world.failing = false },
		failed: func([]move) bool {
			m.queue = slices.DeleteFunc(m.queue, func(mv move) bool {
				if mv.isPromise() {
					r.answer(mv.reply, errNotSaved)
				}
				return mv.isPromise()
			})
			return false
		},
	}, nil)
}

// forgetInWorlds tells each lasting world that an account is no more. a.mu must
// be held.
func (a *Arcade) forgetInWorlds(who identity) {
	for _, def := range a.cfg.Games {
		if def.Archive != nil && who.account != 0 && !a.closed {
			w := write{"erase a player from a world", func() error {
				_, err := a.enterWorld(def, request{op: opForget, who: who})
				return err
			}}
			a.workers.Go(func() { a.writeOrOwe(w) })
		}
	}
}

func (r *room) forget(req request) error {
	gone := &member{Player: game.Player{ID: req.who.id, Name: req.who.name}, seat: game.Watcher}
	r.match.queue = append(r.match.queue, move{kind: game.Forget, by: gone, reply: req.reply})
	return errLater
}
