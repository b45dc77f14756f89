package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ssharcade/games/game"
)

// The kinds of record. The zero key is the header's.
const (
	objectRecord  = "object"
	playerRecord  = "player"
	editRecord    = "edit"
	builderRecord = "builder"
	headerRecord  = "world"
)

// A key names a record. Only an edit has a second ID: that of the object.
type key struct {
	kind       string
	id, second ID
}

func (k key) String() string {
	switch k.kind {
	case "":
		return headerRecord
	case editRecord:
		return fmt.Sprintf("%s/%d/%d", k.kind, k.id, k.second)
	}
	return fmt.Sprintf("%s/%d", k.kind, k.id)
}

type header struct {
	Version  int `json:"version"`
	Last     ID  `json:"last"`
	Start    ID  `json:"start"`
	Frontier ID  `json:"frontier,omitempty"`
}

type edit struct {
	Editor ID `json:"editor"`
	Change
}

// Flush returns the records that have changed since the last call.
func (w *World) Flush() []game.Record {
	if len(w.dirty) == 0 {
		return nil
	}
	keys := slices.SortedFunc(maps.Keys(w.dirty), func(a, b key) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.id, b.id), cmp.Compare(a.second, b.second))
	})
	w.dirty = make(map[key]struct{}) // A cleared map would stay as slow to walk as it was large.
	records := make([]game.Record, len(keys))
	for i, k := range keys {
		records[i] = game.Record{Key: k.String(), Value: w.encode(k)}
		if k.kind == playerRecord {
			w.charge(k, charge{Host, recordSize(records[i].Value)})
		}
	}
	return records
}

// encode returns the value of a record, or nil if its subject is gone.
func (w *World) encode(k key) []byte {
	switch k.kind {
	case objectRecord:
		return marshal(w.objects[k.id])
	case playerRecord:
		return marshal(w.players[k.id])
	case builderRecord:
		return marshal(w.builders[k.id])
	case editRecord:
		if c, ok := w.edits[k.id][k.second]; ok {
			return marshal(&edit{k.id, c})
		}
		return nil
	}
	return marshal(&header{w.Edition, w.last, w.Start, w.Frontier})
}

func marshal[T Object | Player | builder | edit | header](v *T) []byte {
	if v == nil {
		return nil
	}
	data, _ := json.Marshal(v) // These types hold nothing that can fail to marshal.
	return data
}

// Reassign gives the players in records other accounts and names, and leaves out
// those who get no account. [Load] then sends home what they carried.
func Reassign(records []game.Record, to func(game.Player) game.Player) ([]game.Record, error) {
	var changed []game.Record
	for _, r := range records {
		if strings.HasPrefix(r.Key, playerRecord+"/") {
			var p Player
			if err := json.Unmarshal(r.Value, &p); err != nil {
				return nil, fmt.Errorf("read record %s: %w", r.Key, err)
			}
			who := to(game.Player{ID: p.Account, Name: p.Name})
			if who.ID == "" {
				continue
			}
			p.Account, p.Name = who.ID, who.Name
			r.Value = marshal(&p)
		}
		changed = append(changed, r)
	}
	return changed, nil
}

// Works describes each place, thing and character in records that a player has
// made, by its author's account, its name and its text.
func Works(records []game.Record) ([]string, error) {
	w, err := Load(records)
	if err != nil {
		return nil, err
	}
	var works []string
	for _, o := range w.objects {
		if p := w.players[o.Owner]; p != nil && p.Account != "" && o.Kind != Exit {
			works = append(works, fmt.Sprintf("%q %q %q", p.Account, o.Name, o.Text))
		}
	}
	return works, nil
}

// Load opens a world from its records, in any order, and puts right what a
// crash may have left.
func Load(records []game.Record) (*World, error) {
	w := New()
	if err := w.loadHeader(records); err != nil {
		return nil, err
	}
	var objects []*Object
	for _, r := range records {
		var err error
		switch kind, _, _ := strings.Cut(r.Key, "/"); kind {
		case objectRecord:
			o := new(Object)
			err = json.Unmarshal(r.Value, o)
			objects = append(objects, o)
		case playerRecord:
			p := new(Player)
			if err = json.Unmarshal(r.Value, p); err == nil {
				w.Add(p)
				w.charge(key{playerRecord, p.ID, 0}, charge{Host, recordSize(r.Value)})
			}
		case builderRecord:
			b := new(builder)
			err = json.Unmarshal(r.Value, b)
			w.builders[b.ID] = b
		case editRecord:
			var e edit
			if err = json.Unmarshal(r.Value, &e); err == nil && (e.Before != nil || e.After != nil) {
				w.NoteEdit(e.Editor, e.Change)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("read record %s: %w", r.Key, err)
		}
	}
	slices.SortFunc(objects, func(a, b *Object) int { return cmp.Compare(a.ID, b.ID) })
	for _, o := range objects {
		w.Put(*o)
	}
	for _, o := range objects {
		w.Nest(w.objects[o.ID], w.objects[o.In])
	}
	w.dirty = make(map[key]struct{})
	for id := range w.builders {
		if w.players[id] == nil {
			w.retire(id, "")
		}
	}
	return w, w.repair()
}

func (w *World) loadHeader(records []game.Record) error {
	i := slices.IndexFunc(records, func(r game.Record) bool { return r.Key == headerRecord })
	if i < 0 {
		return fmt.Errorf("the record %q is missing", headerRecord)
	}
	var h header
	if err := json.Unmarshal(records[i].Value, &h); err != nil {
		return fmt.Errorf("read record %s: %w", headerRecord, err)
	}
	if h.Version > Edition {
		return fmt.Errorf("the world is stored in format %d, and this release reads up to %d: upgrade the arcade", h.Version, Edition)
	}
	w.Edition, w.last, w.Start, w.Frontier = h.Version, h.Last, h.Start, h.Frontier
	return nil
}

// repair sends home the characters, and whatever guests were carrying.
func (w *World) repair() error {
	if w.objects[w.Start] == nil {
		return errors.New("the record of the starting place is missing")
	}
	var returned []*Object
	for _, o := range w.Objects() {
		switch {
		case o.Kind == Exit && (w.objects[o.At] == nil || w.objects[o.To] == nil):
			w.Delete(o)
		case o.Kind == Character:
			w.Stroll(o, w.HomeOf(o))
		case o.Kind == Thing && o.At != 0 && w.objects[o.At] == nil && w.players[o.At] == nil:
			w.Move(o, w.HomeOf(o))
			returned = append(returned, o)
		}
	}
	for _, o := range returned {
		w.Nest(o, w.objects[o.HomeIn])
	}
	return nil
}

// Objects returns every object, in order of ID.
func (w *World) Objects() []*Object {
	return slices.SortedFunc(maps.Values(w.objects), func(a, b *Object) int { return cmp.Compare(a.ID, b.ID) })
}

// Players returns every player, in order of ID.
func (w *World) Players() []*Player {
	return slices.SortedFunc(maps.Values(w.players), func(a, b *Player) int { return cmp.Compare(a.ID, b.ID) })
}
