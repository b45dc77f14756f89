package disk

import (
	"context"
	"errors"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A Reader follows the feed of results.
type Reader struct {
	// Name is the key of its stored cursor, and must never change.
	Name string
	// Read returns what is to be stored because of a result. It is called for
	// each result in order, once the effects of the one before are stored. After
	// a crash or an error it is called again, so it must change nothing itself.
	Read func(store.Match) ([]store.Effect, error)
	// Stored, if not nil, is called when a result's effects have been stored.
	// A crash may come first.
	Stored func(store.Match)
}

// Follow passes every result to a reader, until ctx ends. Each has its effects
// once, whatever crashes. A result whose effects the store refuses is logged
// and passed over, and any other failure is tried again.
func (d *Disk) Follow(ctx context.Context, r Reader) {
	for ctx.Err() == nil {
		next := d.NextResult()
		switch n, err := d.catchUp(r); {
		case err != nil:
			d.logging.Do(func() { d.log.Error("cannot follow results; retrying", "reader", r.Name, "err", err) })
			update.Sleep(ctx, retryEvery)
		case n == 0:
			select {
			case <-next:
			case <-ctx.Done():
			}
		}
	}
}

// catchUp passes a batch of results to r, and returns how many there were.
func (d *Disk) catchUp(r Reader) (int, error) {
	const batch = 100
	results, err := d.Unread(r.Name, batch)
	if err != nil {
		return 0, err
	}
	for i, m := range results {
		effects, err := r.Read(m)
		if err != nil {
			return 0, err
		}
		if len(effects) == 0 && i < len(results)-1 {
			continue // A later result will move the cursor past this one.
		}
		switch err = d.MarkRead(r.Name, m.ID, effects...); {
		case err != nil && !errors.Is(err, ErrFailing):
			d.log.Error("a result was passed over", "reader", r.Name, "match", m.ID, "err", err)
			err = d.MarkRead(r.Name, m.ID)
		case err == nil && len(effects) > 0 && r.Stored != nil:
			r.Stored(m)
		}
		if err != nil {
			return 0, err
		}
	}
	return len(results), nil
}
