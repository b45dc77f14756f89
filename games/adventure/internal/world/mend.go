package world

import (
	"reflect"
	"slices"
)

// Edition numbers the starting world, and the formats of records and files with it.
// It rises when the starting world is mended, or an earlier release would misread a world.
const Edition = 2

// Mend brings the host's works up to this edition, wherever nobody has changed
// them. current is the starting world. first has those of its works that differ in
// the first edition, as they were then; one with no text did not yet exist.
//
// Works are matched by name, since an import gives them new IDs, and each part of
// one is mended by itself.
func (w *World) Mend(first, current *World) {
	w.Edition = Edition
	w.dirty[key{}] = struct{}{}
	ours := make(map[ID]ID) // By ID in current.
	var added []*Object
	for _, was := range first.Objects() {
		is := current.Named(Host, was.Kind, was.title)
		if was.Text == "" {
			added = append(added, is)
		} else if o := w.hostsWork(was); o != nil {
			ours[is.ID] = o.ID
			w.Put(mended(*o, was, is))
		}
	}
	for _, o := range added {
		ours[o.ID] = w.NewID()
	}
	for _, o := range added {
		fresh := *o
		fresh.ID, fresh.At, fresh.Home, fresh.HomeIn, fresh.Key = ours[o.ID], ours[o.Home], ours[o.Home], ours[o.HomeIn], ours[o.Key]
		if fresh.Home != 0 && w.Room(fresh.Home, true) == nil {
			w.Nest(w.Put(fresh), w.objects[fresh.HomeIn])
		}
	}
}

// hostsWork finds a work of the first edition. A namesake in a host's own world,
// which has neither its text nor its details, is not it.
func (w *World) hostsWork(was *Object) *Object {
	o := w.Named(Host, was.Kind, was.title)
	if o == nil || !slices.Equal(o.title, was.title) || o.Text != was.Text && (was.Details == nil || !reflect.DeepEqual(o.Details, was.Details)) {
		return nil
	}
	return o
}

func mended(o Object, was, is *Object) Object {
	if o.Text == was.Text {
		revert(&o.Variants, is.Variants, was.Variants)
	}
	revert(&o.Text, is.Text, was.Text)
	revert(&o.Details, is.Details, was.Details)
	revert(&o.Rules, is.Rules, was.Rules)
	revert(&o.Traits, is.Traits, was.Traits)
	revert(&o.Area, is.Area, was.Area)
	return o
}
