package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

const areasOnAPage = 10

// signed returns "The Old Mill, by ada".
func (t *turn) signed(start *world.Object) string {
	if author := t.w.Player(start.Owner); author != nil && author.Name != "" {
		return start.Area.Name + ", by " + author.Name
	}
	return start.Area.Name
}

// areaCalled returns the published area with a name or, unless that must be
// exact, the oldest with all its words.
func (t *turn) areaCalled(words phrase.Noun, exact bool) (found *world.Object) {
	for _, o := range t.w.Areas() {
		if slices.Equal(words, o.AreaWords()) {
			return o
		}
		if found == nil && !exact && words.Within(o.AreaWords()) {
			found = o
		}
	}
	return found
}

// areaMeant reads the name of an area, or its number in the player's latest list.
func (t *turn) areaMeant(exact bool) *world.Object {
	if n, err := strconv.Atoi(t.Rest); err == nil {
		if o := t.w.Object(t.v.listed[n]); o != nil && o.Area != nil && o.Area.Published {
			return o
		}
	}
	return t.areaCalled(phrase.Words(t.Rest), exact)
}

// areas lists a page of the published areas, or those that match some words: the
// best liked first, then the most finished, then the newest.
func (t *turn) areas() error {
	page, words := 1, phrase.Words(t.Rest)
	if last := len(words) - 1; last >= 0 && isNumber(words[last]) {
		page, _ = strconv.Atoi(words[last])
		words = words[:last]
	}
	areas := slices.DeleteFunc(slices.Clone(t.w.Areas()), func(o *world.Object) bool {
		author := t.w.Called(words.String())
		return len(words) > 0 && !words.Within(o.AreaWords()) && (author == nil || author.ID != o.Owner)
	})
	pages := (len(areas) + areasOnAPage - 1) / areasOnAPage
	switch {
	case pages == 0 && len(words) > 0:
		return fmt.Errorf("no area has %q in its name, or such an author", words)
	case pages == 0:
		return errors.New(`nobody has published an area yet: "help area" says how to be the first`)
	case page < 1 || page > pages:
		return fmt.Errorf("the list has %s", text.Count(pages, "page"))
	}
	slices.SortFunc(areas, func(a, b *world.Object) int {
		x, y := t.w.Tally(a.ID), t.w.Tally(b.ID)
		return cmp.Or(y.Liked-x.Liked, y.Finished-x.Finished, cmp.Compare(b.ID, a.ID))
	})
	t.v.listed = make(map[int]world.ID)
	first := (page - 1) * areasOnAPage
	for i, o := range areas[first:min(first+areasOnAPage, len(areas))] {
		tally := t.w.Tally(o.ID)
		line := fmt.Sprintf("%d. %s: %s (%d visited, %d finished, %d liked)", first+i+1, t.signed(o), o.Area.Goal, tally.Visited, tally.Finished, tally.Liked)
		if visit, _ := t.v.VisitTo(o.ID); visit.Finished {
			line += " You have finished it."
		}
		t.v.listed[first+i+1] = o.ID
		t.tell(t.v, List, line)
	}
	advice := fmt.Sprintf(`"visit %d", or a name, takes you there. "help area" says how to add yours.`, first+1)
	if page < pages {
		advice += fmt.Sprintf(` "areas %s" has more.`, append(words, strconv.Itoa(page+1)))
	}
	t.note("%s", advice)
	return nil
}

// like is like and unlike, for the area that is named or that the player is in.
func (t *turn) like() error {
	start, liked := t.w.AreaOf(t.v.Player), t.Verb == "like"
	if !phrase.Words(t.Rest).Within(phrase.Noun{"area", "it", "here"}) && len(phrase.Words(t.Rest)) > 0 {
		if start = t.areaMeant(false); start == nil {
			return fmt.Errorf(`no area is called %q: "areas" lists them`, t.Rest)
		}
	}
	if start == nil || !start.Area.Published {
		return errors.New(`this place is in no published area: "areas" lists them`)
	}
	visit, known := t.v.VisitTo(start.ID)
	switch name := start.Area.Name; {
	case t.v.Guest():
		return errors.New(`only players with a key are counted: make one with "ssh-keygen -t ed25519", then connect again`)
	case slices.Contains(t.selves(t.v.ID), start.Owner):
		return errors.New("that you like your own work goes without saying")
	case !known && start != t.w.AreaOf(t.v.Player):
		return fmt.Errorf(`see it first: "visit %s"`, name)
	case visit.Liked && liked:
		return fmt.Errorf("you like %s already", name)
	case !visit.Liked && !liked:
		return fmt.Errorf("you have not said that you like %s", name)
	}
	visit.Liked = liked
	t.w.NoteVisit(t.v.Player, visit)
	t.note("%s is now liked by %s.", start.Area.Name, text.Count(t.w.Tally(start.ID).Liked, "player"))
	return nil
}
