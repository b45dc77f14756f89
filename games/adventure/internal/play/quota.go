package play

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/world"
)

// quotas is how much of each kind one builder may have. Admins have no quota.
var quotas = map[world.Kind]int{world.Place: 50, world.Exit: 200, world.Thing: 150, world.Character: 20}

const (
	// builderSpace is how many bytes of memory one builder's work may take.
	builderSpace = 2 << 20
	// maxDoorways is how many exits a builder may add to a stranger's place.
	maxDoorways = 3
	// maxLitter is how many things a builder may make in a stranger's place.
	maxLitter = world.MaxStrays / 2
	// maxEdited is how many works of friends one builder may have changed.
	maxEdited = 500
)

var errWorldFull = errors.New("the world has grown as large as its host allows: destroy something to make room, or ask the host to raise world-space")

// selves returns the builders who share a quota with owner: a key that deletes
// its account and makes another is still the same builder.
func (t *turn) selves(owner world.ID) []world.ID {
	if owner == t.v.ID {
		return t.w.Selves(owner, t.key)
	}
	return t.w.Selves(owner, "")
}

// countOwn returns how many of some objects count against the player.
func (t *turn) countOwn(objects []*world.Object) (n int) {
	selves := t.selves(t.v.ID)
	for _, o := range objects {
		if slices.Contains(selves, o.Owner) {
			n++
		}
	}
	return n
}

// countSuch returns how many of the works that count against owner pass a test.
func (t *turn) countSuch(owner world.ID, test func(*world.Object) bool) (n int) {
	for _, self := range t.selves(owner) {
		for _, o := range t.w.Owned(self) {
			if test(o) {
				n++
			}
		}
	}
	return n
}

func (t *turn) countWorks(owner world.ID, kind world.Kind) int {
	return t.countSuch(owner, func(o *world.Object) bool { return o.Kind == kind })
}

func (t *turn) spaceUsed(owner world.ID) (bytes int) {
	for _, self := range t.selves(owner) {
		bytes += t.w.SizeOf(self)
	}
	return bytes
}

// withinQuota reports whether o's author may have it as well, and the world has
// room for it.
func (t *turn) withinQuota(objects ...world.Object) error {
	bytes, more := 0, make(map[world.Kind]int)
	for _, o := range objects {
		bytes += o.Size()
		if more[o.Kind]++; !t.admin && t.countWorks(o.Owner, o.Kind)+more[o.Kind] > quotas[o.Kind] {
			return fmt.Errorf("a builder's quota is %d %ss: destroy one to make another", quotas[o.Kind], o.Kind)
		}
	}
	return t.withinSpace(objects[0].Owner, bytes)
}

// withinSpace reports whether a builder's work may grow by some bytes.
func (t *turn) withinSpace(builder world.ID, growth int) error {
	switch {
	case growth <= 0:
	case t.space > 0 && int64(t.w.Size()+growth) > t.space:
		return errWorldFull
	case !t.admin && t.spaceUsed(builder)+growth > builderSpace:
		return fmt.Errorf(`one builder's work may take %d MiB of memory: destroy something, or erase some rules ("works" shows what is used)`, builderSpace>>20)
	}
	return nil
}

// affordEdit reports whether there is room to change an object. A change to
// another's work is also kept, before and after, for rollback.
func (t *turn) affordEdit(before, after *world.Object) error {
	growth := after.Size() - before.Size()
	if err := t.withinSpace(before.Owner, growth); err != nil || before.Owner == t.v.ID || t.admin {
		return err
	}
	if !t.w.HasEdited(t.v.ID, before.ID) {
		growth = before.Size() + after.Size()
	}
	return t.withinSpace(t.v.ID, growth)
}
