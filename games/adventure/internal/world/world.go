// Package world is the lasting part of the adventure: its places, things and
// players, the indexes that find them without a search, and their records.
package world

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
)

// Limits that bound the work of one command.
const (
	// MaxResidents is how many things and characters may call one place home.
	MaxResidents = 30
	// MaxStrays is how many more may be left lying there.
	MaxStrays = 20
)

// A World holds every object and player, and notes which of them changed. The
// slices that it returns are in order of ID and last until the next change.
type World struct {
	// Start is where newcomers arrive, and Frontier is where the search for room
	// to build begins.
	Start, Frontier ID
	// Edition is that of the release which last stored or exported the world.
	Edition int

	last     ID
	objects  map[ID]*Object
	players  map[ID]*Player
	accounts map[string]*Player
	names    map[string]*Player
	edits    map[ID]map[ID]Change // by editor, then by object
	builders map[ID]*builder
	former   map[string][]ID // builders whose accounts are deleted, by the hash of a key

	size    int
	sizes   map[ID]int // by builder
	charges map[key]charge

	at, homed, into, owned index[ID]
	named                  index[ownedWord]
	published              index[bool]
	tallies                map[ID]Tally

	dirty map[key]struct{}
}

type ownedWord struct {
	owner ID
	stem  string
}

// New returns an empty world.
func New() *World {
	return &World{
		Edition:   Edition,
		published: make(index[bool]),
		tallies:   make(map[ID]Tally),
		objects:   make(map[ID]*Object),
		players:   make(map[ID]*Player),
		accounts:  make(map[string]*Player),
		names:     make(map[string]*Player),
		edits:     make(map[ID]map[ID]Change),
		builders:  make(map[ID]*builder),
		former:    make(map[string][]ID),
		sizes:     make(map[ID]int),
		charges:   make(map[key]charge),
		at:        make(index[ID]),
		homed:     make(index[ID]),
		into:      make(index[ID]),
		owned:     make(index[ID]),
		named:     make(index[ownedWord]),
		dirty:     map[key]struct{}{{}: {}},
	}
}

// NewID returns an ID that nothing has had.
func (w *World) NewID() ID {
	w.last++
	w.dirty[key{}] = struct{}{}
	return w.last
}

// Object returns an object, or nil. Only the World may modify it.
func (w *World) Object(id ID) *Object { return w.objects[id] }

// Put adds an object or replaces the one with its ID, whose address it keeps. Only
// [World.Nest] puts one thing in another, and they part if either is moved.
func (w *World) Put(o Object) *Object {
	o.In = 0
	o.title = phrase.Words(o.Name)
	o.words = slices.Concat(o.title, phrase.Words(strings.Join(o.Aliases, " ")))
	o.detailWords, o.areaWords = nil, nil
	if o.Area != nil {
		o.areaWords = phrase.Words(o.Area.Name)
	}
	for _, d := range o.Details {
		o.detailWords = append(o.detailWords, phrase.Words(strings.Join(d.Names, " ")))
	}
	p := w.objects[o.ID]
	if p == nil {
		p = new(Object)
		w.objects[o.ID] = p
	}
	if o.At == p.At {
		o.In = p.In
	}
	if o.At != p.At || !o.Holds() {
		w.spill(p)
	}
	old := *p
	*p = o
	w.reindex(p, &old, p)
	w.dirty[key{objectRecord, o.ID, 0}] = struct{}{}
	w.charge(key{objectRecord, o.ID, 0}, charge{o.Owner, o.Size()})
	return p
}

// Delete removes an object, leaving references to it to find nothing.
func (w *World) Delete(o *Object) {
	w.spill(o)
	w.reindex(o, o, &Object{})
	delete(w.objects, o.ID)
	w.charge(key{objectRecord, o.ID, 0}, charge{})
	w.Release(o.Owner)
	w.dirty[key{objectRecord, o.ID, 0}] = struct{}{}
}

// Move puts a thing in a place, in a player's hands, or nowhere. What it held stays behind.
func (w *World) Move(o *Object, to ID) {
	w.spill(o)
	w.Carry(o, to)
}

// Stroll moves a character without a record: it is home again after a restart.
func (w *World) Stroll(o *Object, to ID) {
	old := *o
	o.At = to
	w.reindex(o, &old, o)
}

// HomeOf returns the place that o belongs in, or zero if there is none.
func (w *World) HomeOf(o *Object) ID {
	if w.objects[o.Home] == nil {
		return 0
	}
	return o.Home
}

// At returns what is in a place, exits included, or in a player's hands.
func (w *World) At(id ID) []*Object { return w.at[id] }

// Residents returns what belongs in a place, wherever it is now.
func (w *World) Residents(place ID) []*Object { return w.homed[place] }

// Strays returns what is lying in a place but belongs elsewhere.
func (w *World) Strays(place ID) []*Object {
	var strays []*Object
	for _, o := range w.at[place] {
		if o.Kind == Thing && o.Home != place {
			strays = append(strays, o)
		}
	}
	return strays
}

// Into returns the exits that lead to a place.
func (w *World) Into(place ID) []*Object { return w.into[place] }

// Owned returns a builder's works. It does not list the Host's.
func (w *World) Owned(owner ID) []*Object { return w.owned[owner] }

// Named returns an author's first object of a kind that answers to name, or
// nil. One with exactly that name is preferred.
func (w *World) Named(owner ID, kind Kind, name phrase.Noun) *Object {
	if len(name) == 0 {
		return nil
	}
	// The host has no quota, so take the rarest word's list, and not all of that.
	const enough = 256
	list := w.named[ownedWord{owner, phrase.Stem(name[0])}]
	for _, word := range name[1:] {
		if other := w.named[ownedWord{owner, phrase.Stem(word)}]; len(other) < len(list) {
			list = other
		}
	}
	var found *Object
	for _, o := range list[:min(len(list), enough)] {
		switch {
		case o.Kind != kind:
		case slices.Equal(name, o.title):
			return o
		case found == nil && name.Within(o.title):
			found = o
		}
	}
	return found
}

// Exit returns the way out of a place in a direction, or nil.
func (w *World) Exit(place ID, direction string) *Object {
	for _, o := range w.at[place] {
		if o.Kind == Exit && o.Name == direction {
			return o
		}
	}
	return nil
}

// Exits returns the ways out of a place in the order of the compass.
func (w *World) Exits(place ID) []*Object {
	var exits []*Object
	for _, o := range w.at[place] {
		if o.Kind == Exit {
			exits = append(exits, o)
		}
	}
	slices.SortFunc(exits, func(a, b *Object) int {
		return slices.Index(phrase.Directions, a.Name) - slices.Index(phrase.Directions, b.Name)
	})
	return exits
}

// Room reports whether a place can hold one more thing or character: as a
// resident, or else as a stray.
func (w *World) Room(place ID, resident bool) error {
	switch {
	case resident && len(w.homed[place]) >= MaxResidents:
		return fmt.Errorf("a place can be home to at most %d things and characters", MaxResidents)
	case !resident && len(w.Strays(place)) >= MaxStrays:
		return fmt.Errorf("at most %d things from elsewhere can be left in one place", MaxStrays)
	}
	return nil
}

// reindex files p under the keys of to instead of those of from. The zero Object has none.
func (w *World) reindex(p, from, to *Object) {
	w.at.move(p, from.At, to.At)
	w.homed.move(p, from.Home, to.Home)
	w.into.move(p, from.To, to.To)
	w.owned.move(p, from.Owner, to.Owner)
	w.published.move(p, from.Area != nil && from.Area.Published, to.Area != nil && to.Area.Published)
	if p.Kind == Exit || from.Name == to.Name {
		return
	}
	for _, word := range from.title {
		w.named.move(p, ownedWord{from.Owner, phrase.Stem(word)}, ownedWord{})
	}
	for _, word := range to.title {
		w.named.move(p, ownedWord{}, ownedWord{to.Owner, phrase.Stem(word)})
	}
}

// An index lists objects by some key, in order of ID. Nothing is listed under
// the zero key.
type index[K comparable] map[K][]*Object

func (x index[K]) move(o *Object, from, to K) {
	if from == to {
		return
	}
	var none K
	byID := func(a *Object, id ID) int { return cmp.Compare(a.ID, id) }
	if i, ok := slices.BinarySearchFunc(x[from], o.ID, byID); ok {
		if x[from] = slices.Delete(x[from], i, i+1); len(x[from]) == 0 {
			delete(x, from)
		}
	}
	if i, ok := slices.BinarySearchFunc(x[to], o.ID, byID); !ok && to != none {
		x[to] = slices.Insert(x[to], i, o)
	}
}
