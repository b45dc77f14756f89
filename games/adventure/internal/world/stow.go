package world

import "slices"

// MaxStowed is how many copies a player may have left in and on things.
const MaxStowed = 10

// A Stow is a copy that a player has put in or on a thing. It is still theirs
// alone: nobody else sees it there, so a puzzle can ask the same of everyone.
type Stow struct {
	Copy ID `json:"copy"`
	In   ID `json:"in"`
}

// stands reports whether a stowed copy is there to be found.
func (w *World) stands(p *Player, s Stow) bool {
	o, holder := w.objects[s.Copy], w.objects[s.In]
	return o != nil && o.At != p.ID && holder != nil && holder.Holds()
}

// Stowage returns what holds a player's copy of a thing, or nil.
func (w *World) Stowage(p *Player, o *Object) *Object {
	for _, s := range p.Stowed {
		if s.Copy == o.ID && w.stands(p, s) {
			return w.objects[s.In]
		}
	}
	return nil
}

// StowedIn returns the copies that a player has put directly in or on some things.
func (w *World) StowedIn(p *Player, holders ...*Object) (copies []*Object) {
	for _, s := range p.Stowed {
		if w.stands(p, s) && slices.Contains(holders, w.objects[s.In]) {
			copies = append(copies, w.objects[s.Copy])
		}
	}
	return copies
}

// Stow puts a player's copy of a thing in or on another. Past the limit, the copy
// that was stowed first is lost, as if dropped, and is returned.
func (w *World) Stow(p *Player, o, holder *Object) (lost *Object) {
	w.TakeCopy(p, o)
	p.Stowed = slices.DeleteFunc(p.Stowed, func(s Stow) bool { return !w.stands(p, s) })
	if p.Stowed = append(p.Stowed, Stow{o.ID, holder.ID}); len(p.Stowed) > MaxStowed {
		lost, p.Stowed = w.objects[p.Stowed[0].Copy], p.Stowed[1:]
	}
	w.Touch(p)
	return lost
}
