package world

import "ssharcade/games/adventure/internal/phrase"

// The world counts the memory that each of its records stands for: the record,
// which the arcade keeps, and the live form of the same. The constants are rounded
// up from the heap, and a test holds them to it.
const (
	// MinSize is what an object or a player takes before it has any text.
	MinSize = 1200
	// phraseSize is what a parsed trigger or name takes without its words.
	phraseSize = 160
	// wordSize is what a word takes in a list, without its letters.
	wordSize = 64
)

// A charge is the memory of one record, and the builder whom it counts against.
type charge struct {
	builder ID
	bytes   int
}

// Size returns how many bytes of memory the world takes.
func (w *World) Size() int { return w.size }

// SizeOf returns how much of that is a builder's works, and their changes to the
// works of others.
func (w *World) SizeOf(builder ID) int { return w.sizes[builder] }

// charge sets the memory of a record. No bytes means that it is gone.
func (w *World) charge(k key, c charge) {
	old := w.charges[k]
	w.size += c.bytes - old.bytes
	w.sizes[old.builder] -= old.bytes
	if w.sizes[old.builder] == 0 {
		delete(w.sizes, old.builder)
	}
	if c.bytes == 0 {
		delete(w.charges, k)
		return
	}
	w.charges[k] = c
	w.sizes[c.builder] += c.bytes
}

// recordSize returns the memory of a record and of the text that it was made from.
func recordSize(value []byte) int {
	if value == nil {
		return 0
	}
	return MinSize + len(value)*5/2
}

// Size returns how many bytes of memory o would take in a world. It may be nil.
func (o *Object) Size() int {
	if o == nil {
		return 0
	}
	size := recordSize(marshal(o))
	addWords := func(words phrase.Noun) {
		for _, word := range words {
			size += wordSize + len(word)
		}
	}
	names := append([]string{o.Name, o.Name}, o.Aliases...)
	for _, d := range o.Details {
		names = append(names, d.Names...)
	}
	for _, name := range names {
		addWords(phrase.Words(name))
	}
	for _, v := range o.Variants {
		size += phraseSize * (1 + len(v.If))
	}
	if o.Area != nil {
		addWords(phrase.Words(o.Area.Name))
		size += phraseSize * (2 + len(o.Area.Finished))
	}
	for _, r := range o.Rules {
		size += phraseSize*(1+len(r.Triggers)+len(r.Conditions)+len(r.Effects)/2) + 2*len(r.When())
		for _, p := range r.Triggers {
			for _, n := range p.Nouns {
				size += wordSize/2 + wordSize/2*len(n)
			}
		}
	}
	return size
}
