// Package sanction keeps the bans and mutes that are in force.
package sanction

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// The kinds of sanction, as they are stored.
const (
	Ban  = "ban"
	Mute = "mute"
)

// A Sanction is a ban or a mute that is in force.
type Sanction struct {
	// Kind is "ban" or "mute".
	Kind   string `json:"kind"`
	Target string `json:"target"`
	Reason string `json:"reason,omitempty"`
	By     string `json:"by"`
	// Until is zero for one that never lapses.
	Until time.Time `json:"until,omitzero"`
	// Covers words all whom it reaches. [List.Find] leaves it out.
	Covers []string `json:"covers"`
}

// Terms words what is left of a sanction and its reason, to end a sentence.
func Terms(x Sanction) (s string) {
	if !x.Until.IsZero() {
		s = " for " + update.Spell(time.Until(x.Until))
	}
	return s + Because(x.Reason)
}

// Because words an optional reason, to end a sentence.
func Because(reason string) string {
	if reason == "" {
		return ""
	}
	return ": " + strings.TrimRight(reason, ".")
}

func (x Sanction) inForce() bool { return x.Until.IsZero() || time.Now().Before(x.Until) }

func (x Sanction) outlasts(y Sanction) bool {
	return x.Until.IsZero() || !y.Until.IsZero() && x.Until.After(y.Until)
}

// A List mirrors the stored sanctions, so that checking one waits neither for
// the disk nor for a lock.
type List struct {
	disk    *disk.Disk
	editing sync.Mutex
	current atomic.Pointer[snapshot]
}

// A snapshot is replaced whole by every change.
type snapshot struct {
	all     map[entry]Sanction
	lengths []int // Of the networks among the marks.
}

type entry struct{ kind, mark string }

// Load reads the sanctions from the disk.
func Load(d *disk.Disk) (*List, error) {
	stored, err := d.Sanctions(time.Now())
	all := make(map[entry]Sanction, len(stored))
	for _, x := range stored {
		all[entry{x.Kind, x.Target}] = Sanction{Kind: x.Kind, Target: x.Label, Reason: x.Reason, By: x.By, Until: x.Until}
	}
	l := &List{disk: d}
	l.publish(all)
	return l, err
}

func (l *List) publish(all map[entry]Sanction) {
	t := &snapshot{all: all}
	for e := range all {
		if p, err := netip.ParsePrefix(strings.TrimPrefix(e.mark, "net:")); err == nil && !slices.Contains(t.lengths, p.Bits()) {
			t.lengths = append(t.lengths, p.Bits())
		}
	}
	l.current.Store(t)
}

// edit lets change work on a copy of the sanctions in force, and publishes as
// much as it got done.
func (l *List) edit(change func(map[entry]Sanction) error) error {
	l.editing.Lock()
	defer l.editing.Unlock()
	all := maps.Clone(l.current.Load().all)
	maps.DeleteFunc(all, func(_ entry, x Sanction) bool { return !x.inForce() })
	defer l.publish(all)
	return change(all)
}

// Find returns a sanction of the given kind that is in force against s.
func (l *List) Find(kind string, s Subject) (Sanction, bool) {
	t := l.current.Load()
	for _, mark := range s.marks(t.lengths) {
		if x, ok := t.all[entry{kind, mark}]; ok && x.inForce() {
			return x, true
		}
	}
	return Sanction{}, false
}

// Hits reports whether a sanction that has been imposed on t reaches s.
func (l *List) Hits(t Target, s Subject) bool {
	return slices.ContainsFunc(s.marks(l.current.Load().lengths), func(mark string) bool { return slices.Contains(t.marks, mark) })
}

// Against lists the sanctions in force that reach any of the subjects.
func (l *List) Against(subjects ...Subject) (list []Sanction) {
	t := l.current.Load()
	for _, s := range subjects {
		for _, mark := range s.marks(t.lengths) {
			for _, kind := range []string{Ban, Mute} {
				x, ok := t.all[entry{kind, mark}]
				if ok && x.inForce() && !slices.ContainsFunc(list, func(y Sanction) bool { return y.Kind == kind && y.Target == x.Target }) {
					x.Covers = []string{describe(mark)}
					list = append(list, x)
				}
			}
		}
	}
	return list
}

// Impose stores x against t, for the admin who has the given key.
func (l *List) Impose(x Sanction, t Target, adminKey string) error {
	if slices.Contains(t.marks, keyMark(adminKey)) {
		return fmt.Errorf("you cannot %s yourself", x.Kind)
	}
	return l.edit(func(all map[entry]Sanction) error {
		for _, mark := range t.marks {
			// Guests share an address, and one's short ban must not cut another's long one.
			if old, ok := all[entry{x.Kind, mark}]; ok && old.Target != x.Target && isGuests(mark) && old.outlasts(x) {
				continue
			}
			row := store.Sanction{Kind: x.Kind, Target: mark, Label: x.Target, Reason: x.Reason, By: x.By, Until: x.Until}
			if err := l.disk.PutSanction(row); err != nil {
				return err
			}
			all[entry{x.Kind, mark}] = x
		}
		return nil
	})
}

// Lift ends the sanctions of a kind that are against t or are listed as label.
func (l *List) Lift(kind, label string, t Target) error {
	return l.edit(func(all map[entry]Sanction) error {
		before := len(all)
		for e, x := range all {
			if e.kind != kind || name.Fold(x.Target) != name.Fold(label) && !t.includes(e.mark) {
				continue
			}
			if err := l.disk.DeleteSanction(kind, e.mark); err != nil {
				return err
			}
			delete(all, e)
		}
		if len(all) == before {
			return fmt.Errorf("there is no %s on %q: bans lists them", kind, label)
		}
		return nil
	})
}

// All lists the sanctions in force, by kind and target.
func (l *List) All() (list []Sanction) {
	all := l.current.Load().all
	order := func(x, y Sanction) int {
		return cmp.Or(cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Target, y.Target), x.Until.Compare(y.Until), cmp.Compare(x.Reason, y.Reason))
	}
	entries := slices.SortedFunc(maps.Keys(all), func(a, b entry) int { return cmp.Or(order(all[a], all[b]), cmp.Compare(a.mark, b.mark)) })
	for _, e := range entries {
		x := all[e]
		if !x.inForce() {
			continue
		}
		if len(list) == 0 || order(list[len(list)-1], x) != 0 {
			list = append(list, x)
		}
		last := &list[len(list)-1]
		last.Covers = append(last.Covers, describe(e.mark))
	}
	return list
}
