package world

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
)

// A Change is an object before and after a builder's work. Before is nil if the
// work made it, and After is nil if the work destroyed it.
type Change struct {
	Before *Object `json:"before,omitempty"`
	After  *Object `json:"after,omitempty"`
	// At is the Unix time of the work.
	At int64 `json:"at,omitempty"`
}

// ID returns the ID of the object that changed.
func (c Change) ID() ID {
	if c.Before != nil {
		return c.Before.ID
	}
	return c.After.ID
}

// Reverted returns now with an edit taken back. A part that someone has changed
// again since is left as it is.
func (c Change) Reverted(now Object) Object {
	before, after := c.Before, c.After
	revert(&now.Name, before.Name, after.Name)
	revert(&now.Aliases, before.Aliases, after.Aliases)
	revert(&now.Text, before.Text, after.Text)
	revert(&now.Variants, before.Variants, after.Variants)
	revert(&now.Area, before.Area, after.Area)
	revert(&now.Details, before.Details, after.Details)
	revert(&now.Rules, before.Rules, after.Rules)
	revert(&now.Traits, before.Traits, after.Traits)
	revert(&now.Home, before.Home, after.Home)
	revert(&now.HomeIn, before.HomeIn, after.HomeIn)
	revert(&now.Key, before.Key, after.Key)
	return now
}

func revert[T any](part *T, before, after T) {
	if reflect.DeepEqual(*part, after) {
		*part = before
	}
}

// NoteEdit remembers a change that editor made to someone else's work, so that
// it can be rolled back. Changes to one object are merged into one.
func (w *World) NoteEdit(editor ID, c Change) {
	id := c.ID()
	if w.edits[editor] == nil {
		w.edits[editor] = make(map[ID]Change)
	}
	if first, ok := w.edits[editor][id]; ok {
		switch {
		case first.Before == nil || first.After == nil || c.Before == nil:
			c.Before = first.Before
		default:
			// What others did between the two edits is not the editor's to lose.
			before := first.Reverted(*c.Before)
			c.Before = &before
		}
	}
	if w.edits[editor][id] = c; c.Before == nil && c.After == nil {
		delete(w.edits[editor], id)
	}
	w.dirty[key{editRecord, editor, id}] = struct{}{}
	w.charge(key{editRecord, editor, id}, charge{editor, c.Before.Size() + c.After.Size()})
}

// Edited returns how many works of others editor has changed.
func (w *World) Edited(editor ID) int { return len(w.edits[editor]) }

// HasEdited reports whether NoteEdit remembers a change by editor to an object.
func (w *World) HasEdited(editor, object ID) bool {
	_, ok := w.edits[editor][object]
	return ok
}

// Edits returns what NoteEdit remembers of editor, in order of object.
func (w *World) Edits(editor ID) []Change {
	return slices.SortedFunc(maps.Values(w.edits[editor]), func(a, b Change) int { return cmp.Compare(a.ID(), b.ID()) })
}

// ForgetEdits forgets those of editor's Edits that were added to since
// a Unix time.
func (w *World) ForgetEdits(editor ID, since int64) {
	changes := slices.DeleteFunc(w.Edits(editor), func(c Change) bool { return c.At < since })
	for _, c := range changes {
		delete(w.edits[editor], c.ID())
		w.dirty[key{editRecord, editor, c.ID()}] = struct{}{}
		w.charge(key{editRecord, editor, c.ID()}, charge{})
	}
	if len(w.edits[editor]) == 0 {
		delete(w.edits, editor)
	}
}
