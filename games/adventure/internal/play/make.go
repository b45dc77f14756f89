package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// checkName also keeps builders from naming their work after a player.
func (t *turn) checkName(name string) error {
	for _, spelling := range []string{strings.ToLower(name), phrase.Fold(name)} {
		if t.byName[spelling] != nil || t.w.Called(spelling) != nil {
			return fmt.Errorf("%q is a player's name: choose another", name)
		}
	}
	return world.CheckName(name)
}

// bare returns the name of a thing without an article or quotation marks. It
// keeps "some", which is all that tells sand from a sandal.
func bare(name string) string {
	name = unquoted(name)
	if first, rest := phrase.Cut(name); rest != "" && first != "some" && slices.Contains(articles, first) {
		return rest
	}
	return name
}

// make is make and spawn.
func (t *turn) make() error {
	o := world.Object{Kind: world.Thing, Owner: t.v.ID, Name: bare(t.Rest)}
	example := "make brass lamp"
	if t.Verb == "spawn" {
		o.Kind, example = world.Character, "spawn Old Miller"
		if t.admin && !t.w.Trusts(t.place.Owner, o.Owner) {
			o.Owner = t.place.Owner // A character can only live where its author is trusted.
		}
	}
	if o.Name == "" {
		return fmt.Errorf("say what it is called, as in %q", example)
	}
	if err := cmp.Or(t.checkName(o.Name), t.withinQuota(o), t.settle(&o)); err != nil {
		return err
	}
	o.ID = t.w.NewID()
	t.subject = noun{obj: t.store(o)}
	t.named(t.Verb, a(&o))
	if o.Home == 0 {
		t.away[o.ID] = t.now
		t.note(`This place is not yours, so it will be tidied away in an hour. "recall %s" in a place of your own gives it a home.`, o.Name)
	}
	return nil
}

// subjectAndText splits "brass lamp It is dented." into a work and the text
// after it. A colon or an equals sign may mark the split; otherwise the longest
// run of words that is all name is the subject.
func (t *turn) subjectAndText(usage string) (*world.Object, string, error) {
	fields := strings.Fields(t.Rest)
	split := 0
	for i := range min(len(fields), maxWords) {
		words := phrase.Words(strings.Join(fields[:i+1], " "))
		isNew := len(words) > len(phrase.Words(strings.Join(fields[:i], " ")))
		if isNew && !t.isName(words) {
			break
		}
		if isNew {
			split = i + 1
		}
		if split > 0 && strings.ContainsAny(fields[i], ":=") {
			break
		}
	}
	if len(fields) > 0 && split == 0 {
		if words := phrase.Words(t.Rest); len(words) > 0 {
			return nil, "", fmt.Errorf("%w; %s", t.missing(words[:1]), usage)
		}
	}
	text := unquoted(strings.TrimLeft(strings.Join(fields[split:], " "), ":= "))
	if split == 0 || text == "" {
		return nil, "", errors.New(usage)
	}
	o, err := t.work(phrase.Words(strings.Join(fields[:split], " ")))
	if err == nil && o.Kind == world.Exit {
		err = errors.New("a way out has no name or text of its own: change the place instead")
	}
	return o, text, err
}

// isName reports whether words name a work, each once and in order, so that in
// "describe brass lamp Brass, mostly." the text keeps its first word.
func (t *turn) isName(words phrase.Noun) bool {
	inOrder := func(o *world.Object) bool {
		rest := words
		for _, w := range o.Title() {
			if len(rest) > 0 && rest[0] == w {
				rest = rest[1:]
			}
		}
		return len(rest) == 0
	}
	if len(words) == 1 && len(t.find(words)) > 0 {
		return true
	}
	own := t.findWork(words)
	return own != nil && inOrder(own) || slices.ContainsFunc(t.inReach(), inOrder)
}

func (t *turn) rename() error {
	o, name, err := t.subjectAndText(`say what and its new name, as in "rename here to The New Mill"`)
	if err != nil {
		return err
	}
	if name = unquoted(strings.TrimPrefix(strings.TrimPrefix(name, "to "), "as ")); o.Kind != world.Place {
		name = bare(name)
	}
	old := the(o)
	if err := t.checkName(name); err != nil {
		return err
	}
	if err := t.edit(o, func(o *world.Object) { o.Name = name }); err != nil {
		return err
	}
	t.named("rename", old+" to "+name)
	return nil
}

// switches has, for each verb that turns a trait on, what it applies to and what
// it means. The verb with "un" before it turns the trait off.
var switches = map[string]struct {
	kind    world.Kind
	trait   func(*world.Object) *bool
	on, off string
}{
	"fix":   {world.Thing, func(o *world.Object) *bool { return &o.Fixed }, "cannot be taken", "can be taken"},
	"stock": {world.Thing, func(o *world.Object) *bool { return &o.Plentiful }, "will stay here, and each taker will get a copy", "will be one of a kind"},
	"roam":  {world.Character, func(o *world.Object) *bool { return &o.Wanders }, "will stroll to your places next door", "will stay at home"},

	"container": {world.Thing, func(o *world.Object) *bool { return &o.Container }, "can have things put inside", "will hold nothing"},
	"surface":   {world.Thing, func(o *world.Object) *bool { return &o.Surface }, "can have things put on top", "will hold nothing"},
	"scenery":   {world.Thing, func(o *world.Object) *bool { return &o.Scenery }, "cannot be taken, and will be left for the place's description to mention", "will be listed"},
	"keepsake":  {world.Thing, func(o *world.Object) *bool { return &o.Keepsake }, "will stay with whoever has a copy, even if dropped", "can be dropped"},
}

func (t *turn) setTrait() error {
	verb, off := strings.CutPrefix(t.Verb, "un")
	s := switches[verb]
	o, err := t.work(phrase.Words(t.Rest))
	if err != nil {
		return err
	}
	if o.Kind != s.kind {
		return fmt.Errorf("%q is for a %s, and %s is not one", t.Verb, s.kind, the(o))
	}
	err = t.edit(o, func(o *world.Object) {
		if *s.trait(o) = !off; !o.Container {
			o.Shut, o.Locked, o.Key = false, false, 0
		}
	})
	if err != nil {
		return err
	}
	meaning := s.on
	if off {
		meaning = s.off
	}
	t.note("From now on %s %s.", the(o), meaning)
	t.seen("works on " + the(o))
	t.rouse(t.place.ID)
	return nil
}
