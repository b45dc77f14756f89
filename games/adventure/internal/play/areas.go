package play

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/game"
)

// maxAreas is how many areas one builder may have.
const maxAreas = 5

const goalExample = `"goal if carrying coin: Find the miller's coin."`

var errNoArea = errors.New(`this place is in no area: "areas" lists them, and "area NAME" starts one in a place of yours`)

// followArea notices that the player has come into an area, or has met its goal.
// The host's quest tells its own story, so nothing is said of that.
func (t *turn) followArea() {
	start := t.w.AreaOf(t.v.Player)
	if start == nil {
		t.v.area = 0
		return
	}
	entered := t.v.area != start.ID
	counts := start.Area.Published && !slices.Contains(t.selves(t.v.ID), start.Owner)
	visit, known := t.v.VisitTo(start.ID)
	if t.v.area = start.ID; entered && counts && start.Owner != world.Host && !visit.Finished {
		t.showArea(start)
	}
	if counts && !known && t.v.At != t.w.Start { // Merely to have arrived in the world is no visit.
		t.w.NoteVisit(t.v.Player, visit)
	}
	met := !visit.Finished && start.Area.Goal != "" && t.newTurn(t.v).holds(start.Area.Finished, start.Owner)
	switch {
	case met && counts:
		visit.Finished = true
		t.w.NoteVisit(t.v.Player, visit)
		t.finish(start)
	case met && !t.v.rehearsed:
		t.note("That meets the goal of %s. It counts for others, once the area is published.", start.Area.Name)
	}
	t.v.rehearsed = met
}

// Trophy names the feat of finishing an area. The host's have no author.
func Trophy(author, area string) game.Trophy {
	// An import gives places new IDs, so a feat goes by the author and the name.
	id := sha256.Sum256([]byte(author + "/" + phrase.Words(area).String()))
	return game.Trophy{ID: fmt.Sprintf("area-%x", id[:8]), Deed: "finished " + area}
}

func (t *turn) finish(start *world.Object) {
	name := start.Area.Name
	feat := game.Feat{Player: t.v.who}
	if author := t.w.Player(start.Owner); author != nil {
		feat.Author = author.Account
	}
	trophy := Trophy(feat.Author, name)
	feat.ID, feat.Deed = trophy.ID, trophy.Deed
	t.feats = append(t.feats, feat)
	if start.Owner == world.Host { // Its story has its own ending.
		if len(t.w.Areas()) > 1 {
			t.note(`There is more to solve: "areas" lists what players have built.`)
		}
		return
	}
	t.note(`*** You have finished %s. *** "like" says that you enjoyed it, and "areas" has more.`, name)
	if author := t.byID[start.Owner]; author != nil && !t.v.Guest() {
		t.tell(author, Note, t.v.label()+" has finished "+name+".")
	}
}

func (t *turn) showArea(start *world.Object) {
	line := "This is " + t.signed(start) + "."
	if goal := start.Area.Goal; goal != "" {
		line += " Your goal: " + goal
	}
	t.note("%s", line)
}

// editArea changes the area that starts at a place.
func (t *turn) editArea(start *world.Object, change func(*world.Area)) error {
	var area world.Area
	if start.Area != nil {
		area = *start.Area
	}
	change(&area)
	if err := t.mayChange(start); err != nil {
		return err
	}
	if other := t.areaCalled(phrase.Words(area.Name), true); area.Published && other != nil && other != start {
		return fmt.Errorf(`another area is called %s: "area NAME" renames yours`, other.Area.Name)
	}
	return t.edit(start, func(o *world.Object) { o.Area = &area })
}

// area shows the area that the player is in, or names one that starts here.
func (t *turn) area() error {
	name := unquoted(t.Rest)
	if name == "" {
		return t.goal()
	}
	startsArea := func(o *world.Object) bool { return o.Area != nil }
	if !startsArea(t.place) && !t.admin && t.countSuch(t.place.Owner, startsArea) >= maxAreas {
		return fmt.Errorf(`a builder's quota is %d areas: "erase area" in one to start another`, maxAreas)
	}
	if err := t.checkName(name); err != nil {
		return err
	}
	if err := t.editArea(t.place, func(a *world.Area) { a.Name = name }); err != nil {
		return err
	}
	t.note("%s starts here, and takes in those of your places that a player goes on to.", name)
	if t.place.Area.Goal == "" {
		t.note("Now give it a goal, as in %s", goalExample)
	}
	return nil
}

// settleGoal tells the goal of an area from a hint, for which "goal" is also a word.
func (t *turn) settleGoal() {
	if t.Said != "goal" {
		return
	}
	start := t.w.AreaOf(t.v.Player)
	if start != nil && start.Owner != world.Host || t.Rest != "" && t.speaksFor(t.place.Owner) && phrase.Words(t.Rest).String() != "more" {
		t.Verb = "goal"
	}
}

// goal shows the goal of the area, or sets it.
func (t *turn) goal() error {
	start := t.w.AreaOf(t.v.Player)
	switch {
	case start == nil:
		return errNoArea
	case t.Rest == "":
		t.showArea(start)
		return nil
	}
	conditions, text, ok := cutConditions(t.Rest)
	if i := strings.LastIndex(t.Rest, " if "); !ok && i > 0 {
		conditions, text, ok = strings.TrimSuffix(t.Rest[i+len(" if "):], "."), unquoted(t.Rest[:i]), true
	}
	if !ok || text == "" {
		return fmt.Errorf(`say how to tell that it is done, and what it is, as in %s Any condition of "help rules" will do`, goalExample)
	}
	finished, err := rule.ParseConditions(conditions)
	if err != nil {
		return err
	}
	if err := t.editArea(start, func(a *world.Area) { a.Goal, a.Finished = text, finished }); err != nil {
		return err
	}
	t.note("A player finishes %s if %s.", start.Area.Name, finished)
	t.warn(t.reviewConditions(rule.Rule{Conditions: finished}, start))
	if !start.Area.Published {
		t.note(`When it is ready, "publish" it.`)
	}
	return nil
}

// publish is publish and unpublish.
func (t *turn) publish() error {
	start, published := t.w.AreaOf(t.v.Player), t.Verb == "publish"
	if t.Rest != "" {
		if other := t.areaCalled(phrase.Words(t.Rest), false); other != nil {
			start = other
		} else if start != nil && !phrase.Words(t.Rest).Within(slices.Concat(phrase.Words(start.Area.Name), phrase.Noun{"area", "it", "here"})) {
			return fmt.Errorf("the area that you are in is called %s", start.Area.Name)
		}
	}
	if start == nil {
		return errNoArea
	}
	if err := t.editArea(start, func(a *world.Area) { a.Published = published }); err != nil {
		return err
	}
	if published {
		t.note(`%s is now in "areas". Anyone may "visit" it, arriving in %s, and your inbox will say who finishes it.`, start.Area.Name, start.Name)
	} else {
		t.note("%s is no longer listed.", start.Area.Name)
	}
	return nil
}

func (t *turn) eraseArea() error {
	start := t.w.AreaOf(t.v.Player)
	if start == nil {
		return errNoArea
	}
	name := start.Area.Name
	if err := t.edit(start, func(o *world.Object) { o.Area = nil }); err != nil {
		return err
	}
	t.note("%s is no longer an area. Its places stand.", name)
	return nil
}
