package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// maxThingDetails is how many details a builder may give a thing or character.
// It is low because a command searches those of all that is in reach.
const maxThingDetails = 4

// detailHolder splits "king, head on coin" into the names of a detail and the
// work that it is part of, which is the place unless another is named.
func (t *turn) detailHolder(head string) (names string, holder *world.Object) {
	for _, joint := range []string{" on ", " of "} {
		i := strings.LastIndex(head, joint)
		if i < 0 {
			continue
		}
		words := phrase.Words(head[i:])
		if o, err := t.work(words); err == nil && o.Kind != world.Place && o.Kind != world.Exit && t.speaksFor(o.Owner) && words.Within(o.Words()) {
			return head[:i], o
		}
	}
	return head, t.place
}

// detail adds scenery to a work, or replaces it, or with no text removes it.
func (t *turn) detail() error {
	head, text, ok := strings.Cut(t.Rest, ":")
	if !ok {
		return errors.New(`give its names, a colon and its text, as in "detail beams, rafters: They are black with age."`)
	}
	head, holder := t.detailHolder(head)
	d := world.Detail{Text: unquoted(text)}
	for name := range strings.SplitSeq(head, ",") {
		d.Names = append(d.Names, bare(name))
	}
	details := slices.DeleteFunc(slices.Clone(holder.Details), func(old world.Detail) bool {
		return strings.EqualFold(old.Names[0], d.Names[0])
	})
	verb := "remove"
	if d.Text != "" {
		verb, details = "describe", append(details, d)
		if holder != t.place && len(details) > max(maxThingDetails, len(holder.Details)) {
			return fmt.Errorf("one %s may have at most %d details", holder.Kind, maxThingDetails)
		}
	} else if len(details) == len(holder.Details) {
		return fmt.Errorf("there is no detail called %q to remove: put its text after the colon to add it", d.Names[0])
	}
	if err := t.edit(holder, func(o *world.Object) { o.Details = details }); err != nil {
		return err
	}
	what := "the " + d.Names[0]
	if holder != t.place {
		what += " of " + the(holder)
	}
	t.named(verb, what)
	return nil
}
