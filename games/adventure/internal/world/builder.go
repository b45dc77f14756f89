package world

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
)

// maxKeys is how many of a builder's keys are remembered.
const maxKeys = 8

// A builder is what the world knows of someone for as long as it has their work,
// even after their account is deleted.
type builder struct {
	ID ID `json:"id"`
	// Keys are short hashes of the keys that they have built with.
	Keys []string `json:"keys"`
	// lastName is set when the account is deleted. It is never stored.
	lastName string
}

func hashKey(fingerprint string) string {
	sum := sha256.Sum256([]byte(fingerprint))
	return hex.EncodeToString(sum[:6])
}

// NoteKey remembers that a player has built, with the key that has a fingerprint.
func (w *World) NoteKey(id ID, fingerprint string) {
	b := builder{ID: id}
	if old := w.builders[id]; old != nil {
		b = *old
	}
	if hash := hashKey(fingerprint); fingerprint != "" && !slices.Contains(b.Keys, hash) {
		b.Keys = append(b.Keys[max(len(b.Keys)+1-maxKeys, 0):], hash)
		w.builders[id] = &b
		w.dirty[key{builderRecord, id, 0}] = struct{}{}
	}
}

// Selves returns a builder, and then those with a deleted account who built with
// one of the same keys, or with the key that has a fingerprint.
func (w *World) Selves(id ID, fingerprint string) []ID {
	hashes := []string{hashKey(fingerprint)}
	if b := w.builders[id]; b != nil {
		hashes = append(hashes, b.Keys...)
	}
	var former []ID
	for _, hash := range hashes {
		former = append(former, w.former[hash]...)
	}
	slices.Sort(former)
	return append([]ID{id}, slices.DeleteFunc(slices.Compact(former), func(other ID) bool { return other == id })...)
}

// retire keeps a builder whose account is deleted, if any of their work stands.
func (w *World) retire(id ID, name string) {
	if w.builders[id] == nil {
		w.builders[id] = &builder{ID: id}
	}
	b := w.builders[id]
	b.lastName = name
	for _, hash := range b.Keys {
		w.former[hash] = append(w.former[hash], id)
	}
	w.Release(id)
}

// Release forgets a builder if their account and all their work are gone.
func (w *World) Release(id ID) {
	b := w.builders[id]
	if b == nil || w.players[id] != nil || w.sizes[id] > 0 {
		return
	}
	for _, hash := range b.Keys {
		if w.former[hash] = slices.DeleteFunc(w.former[hash], func(other ID) bool { return other == id }); len(w.former[hash]) == 0 {
			delete(w.former, hash)
		}
	}
	delete(w.builders, id)
	if len(b.Keys) > 0 {
		w.dirty[key{builderRecord, id, 0}] = struct{}{}
	}
}

// Builders returns everyone but the Host who has work in the world, in order of ID.
func (w *World) Builders() []ID {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(w.sizes)), func(id ID) bool { return id == Host })
}

// LastName returns the name of a builder whose account has been deleted since the
// world was opened, or "".
func (w *World) LastName(id ID) string {
	if b := w.builders[id]; b != nil {
		return b.lastName
	}
	return ""
}
