package world

import (
	"errors"
	"fmt"
	"slices"
)

// MaxDepth is how many containers and surfaces a thing may be within.
//
// A thing that is in another is also at the same place, or in the same hands, and
// counts there like any other. So nesting adds nothing to what a command must search.
const MaxDepth = 3

// Holds reports whether things can be put in or on o.
func (o *Object) Holds() bool { return o.Container || o.Surface }

// IsListed reports whether a thing is named among those in its place. Scenery is, away from home.
func (o *Object) IsListed() bool { return !o.Scenery || o.At != o.Home }

// Holder returns the thing that o is in or on, or nil.
func (w *World) Holder(o *Object) *Object {
	if o.In == 0 {
		return nil
	}
	return w.objects[o.In]
}

// Contents returns what is directly in or on a thing.
func (w *World) Contents(holder *Object) (contents []*Object) {
	for _, o := range w.at[holder.At] {
		if o.In == holder.ID {
			contents = append(contents, o)
		}
	}
	return contents
}

// Bundle returns a thing, followed by all that is within it.
func (w *World) Bundle(o *Object) []*Object {
	bundle := []*Object{o}
	for i := 0; i < len(bundle); i++ {
		if bundle[i].Holds() {
			bundle = append(bundle, w.Contents(bundle[i])...)
		}
	}
	return bundle
}

func (w *World) depth(o *Object) (n int) {
	for o = w.Holder(o); o != nil; o = w.Holder(o) {
		n++
	}
	return n
}

// Fits reports why a thing, with all that it holds, cannot go in or on another.
func (w *World) Fits(o, holder *Object) error {
	bundle := w.Bundle(o)
	switch deepest := bundle[len(bundle)-1]; {
	case o.Kind != Thing || !holder.Holds():
		return errors.New("only a container or a surface can hold a thing")
	case slices.ContainsFunc(bundle, func(part *Object) bool { return part.ID == holder.ID }):
		return errors.New("a thing cannot end up inside itself")
	case w.depth(holder)+1+w.depth(deepest)-w.depth(o) > MaxDepth:
		return fmt.Errorf("things can be nested only %d deep", MaxDepth)
	}
	return nil
}

// Nest puts a thing in or on another that is at the same place, if it fits.
func (w *World) Nest(o, holder *Object) bool {
	if holder == nil || o.At == 0 || o.At != holder.At || w.Fits(o, holder) != nil {
		return false
	}
	o.In = holder.ID
	w.dirty[key{objectRecord, o.ID, 0}] = struct{}{}
	return true
}

// Carry is Move, but what the thing holds goes with it.
func (w *World) Carry(o *Object, to ID) {
	for _, part := range w.Bundle(o) {
		w.Stroll(part, to)
		w.dirty[key{objectRecord, part.ID, 0}] = struct{}{}
	}
	o.In = 0
}

// spill leaves what a thing holds lying where that thing is.
func (w *World) spill(holder *Object) {
	if !holder.Holds() {
		return
	}
	for _, o := range w.Contents(holder) {
		o.In = 0
		w.dirty[key{objectRecord, o.ID, 0}] = struct{}{}
	}
}
