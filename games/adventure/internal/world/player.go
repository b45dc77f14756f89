package world

import (
	"slices"
	"strings"
)

// Limits on one player, which keep a player's record small in any world.
const (
	MaxCarried = 20
	MaxSeen    = 100
	MaxFlags   = 128
	MaxFriends = 20
)

// A Player is someone who has been in the world. After changing one, call
// [World.Touch].
type Player struct {
	ID ID `json:"id"`
	// Account is the arcade's name for the player.
	Account string `json:"account"`
	Name    string `json:"name"`
	At      ID     `json:"at"`
	// Copies are things of which the player carries a copy of their own.
	Copies []ID `json:"copies,omitempty"`
	// Stowed are copies that the player has put in or on things, the latest at the end.
	Stowed []Stow `json:"stowed,omitempty"`
	// Seen lists the places last visited, the latest at the end.
	Seen []ID `json:"seen,omitempty"`
	// Flags are in the order they were set.
	Flags []Flag `json:"flags,omitempty"`
	// Visits are to areas, the latest changed at the end.
	Visits []Visit `json:"visits,omitempty"`
	// Friends may change this player's works.
	Friends []ID `json:"friends,omitempty"`
}

// A Flag is a mark that a rule left on a player. Each author has their own.
type Flag struct {
	Owner ID     `json:"owner,omitempty"`
	Name  string `json:"name"`
}

// Guest reports whether the player is forgotten on leaving.
func (p *Player) Guest() bool { return p.ID < 0 }

// Enter puts the player in a place and remembers it as seen.
func (p *Player) Enter(place ID) {
	p.At = place
	p.Seen = append(slices.DeleteFunc(p.Seen, func(id ID) bool { return id == place }), place)
	if len(p.Seen) > MaxSeen {
		p.Seen = slices.Delete(p.Seen, 0, 1)
	}
}

// Set sets a flag. Past the limit, the builder who has set the most loses their
// oldest, so nobody can crowd out a player's progress elsewhere. The host's
// flags go only when there are no others.
func (p *Player) Set(f Flag) {
	if slices.Contains(p.Flags, f) {
		return
	}
	if p.Flags = append(p.Flags, f); len(p.Flags) <= MaxFlags {
		return
	}
	counts := make(map[ID]int)
	for _, f := range p.Flags {
		if f.Owner != Host {
			counts[f.Owner]++
		}
	}
	oldest := 0
	for i, f := range p.Flags {
		if counts[f.Owner] > counts[p.Flags[oldest].Owner] {
			oldest = i
		}
	}
	p.Flags = slices.Delete(p.Flags, oldest, oldest+1)
}

// Player returns a player, or nil.
func (w *World) Player(id ID) *Player { return w.players[id] }

// Account returns the player with an account, or nil.
func (w *World) Account(account string) *Player { return w.accounts[account] }

// Called returns the player with a key who last came under a name, or nil.
func (w *World) Called(name string) *Player { return w.names[strings.ToLower(name)] }

// Add adds a player.
func (w *World) Add(p *Player) {
	w.players[p.ID] = p
	w.count(p, 1)
	if !p.Guest() {
		w.accounts[p.Account] = p
		w.Rename(p, p.Name)
	}
}

// Rename names a player who has a key. Anyone who is on record under that name
// has given it up since, and is nameless until they come again.
func (w *World) Rename(p *Player, name string) {
	if w.Called(p.Name) == p {
		delete(w.names, strings.ToLower(p.Name))
	}
	if old := w.Called(name); old != nil {
		old.Name = ""
		w.Touch(old)
	}
	if p.Name = name; name != "" {
		w.names[strings.ToLower(name)] = p
	}
	w.Touch(p)
}

// Touch notes that a player has changed.
func (w *World) Touch(p *Player) {
	if !p.Guest() {
		w.dirty[key{playerRecord, p.ID, 0}] = struct{}{}
	}
}

// Remove forgets a player, whose hands must be empty. Their works stand.
func (w *World) Remove(p *Player) {
	delete(w.players, p.ID)
	w.count(p, -1)
	if !p.Guest() {
		delete(w.accounts, p.Account)
		delete(w.names, strings.ToLower(p.Name))
		w.retire(p.ID, p.Name)
		w.Touch(p)
	}
}

// Trusts reports whether other may change the works of owner.
func (w *World) Trusts(owner, other ID) bool {
	p := w.players[owner]
	return owner == other || p != nil && slices.Contains(p.Friends, other)
}

// Carried returns what a player carries: things, and then copies.
func (w *World) Carried(p *Player) []*Object {
	carried := slices.Clone(w.at[p.ID])
	for _, id := range p.Copies {
		if o := w.objects[id]; o != nil && o.At != p.ID {
			carried = append(carried, o)
		}
	}
	return append(carried, w.StowedIn(p, w.at[p.ID]...)...)
}

// Carries reports whether a player has a thing or a copy of it.
func (w *World) Carries(p *Player, o *Object) bool {
	holder := w.Stowage(p, o)
	return o.At == p.ID || holder != nil && holder.At == p.ID || slices.Contains(p.Copies, o.ID)
}

// GiveCopy puts a copy of a thing in a player's hands, in place of any that they have.
func (w *World) GiveCopy(p *Player, o *Object) {
	w.TakeCopy(p, o)
	gone := func(id ID) bool { return w.objects[id] == nil }
	p.Copies = append(slices.DeleteFunc(p.Copies, gone), o.ID)
	w.Touch(p)
}

// TakeCopy takes away a player's copy of a thing, if they have one.
func (w *World) TakeCopy(p *Player, o *Object) {
	had := len(p.Copies) + len(p.Stowed)
	p.Copies = slices.DeleteFunc(p.Copies, func(id ID) bool { return id == o.ID })
	p.Stowed = slices.DeleteFunc(p.Stowed, func(s Stow) bool { return s.Copy == o.ID })
	if len(p.Copies)+len(p.Stowed) < had {
		w.Touch(p)
	}
}
