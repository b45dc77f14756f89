package worldfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

// fields lists what each kind of block may hold. The header's kind is empty.
var fields = map[string][]string{
	"":          {"start", "frontier"},
	"place":     {"name", "aliases", "author", "is", "area", "goal", "text", "detail", "exit", "on"},
	"thing":     {"name", "aliases", "author", "is", "home", "at", "in", "key", "text", "detail", "on"},
	"character": {"name", "aliases", "author", "is", "home", "text", "detail", "on"},
	"player":    {"account", "name", "at", "copies", "stowed", "seen", "friends", "flags", "visited", "finished", "liked"},
}

// repeatable fields may appear more than once in a block.
var repeatable = []string{"detail", "exit", "on", "flags"}

// A trait is a word of an "is" field.
type trait struct {
	word string
	kind world.Kind
	in   func(*world.Traits) *bool
}

var traits = []trait{
	{"sealed", world.Place, func(t *world.Traits) *bool { return &t.Sealed }},
	{"fixed", world.Thing, func(t *world.Traits) *bool { return &t.Fixed }},
	{"plentiful", world.Thing, func(t *world.Traits) *bool { return &t.Plentiful }},
	{"scenery", world.Thing, func(t *world.Traits) *bool { return &t.Scenery }},
	{"keepsake", world.Thing, func(t *world.Traits) *bool { return &t.Keepsake }},
	{"container", world.Thing, func(t *world.Traits) *bool { return &t.Container }},
	{"surface", world.Thing, func(t *world.Traits) *bool { return &t.Surface }},
	{"closed", world.Thing, func(t *world.Traits) *bool { return &t.Shut }},
	{"locked", world.Thing, func(t *world.Traits) *bool { return &t.Locked }},
	{"wandering", world.Character, func(t *world.Traits) *bool { return &t.Wanders }},
}

// published is the one word of an "is" field that belongs to a place's area.
const published = "published"

// nowhere is the "at" of a thing that is put away, though it has a home.
const nowhere = "nowhere"

type reader struct {
	w      *world.World
	vet    func(rule.Rule) error
	blocks map[string]*block
	ids    map[*block]world.ID
	// nestings wait until every thing has been read.
	nestings []nesting
}

// A nesting is a thing that starts in or on another.
type nesting struct {
	*block
	thing, holder world.ID
}

// Read reads a whole world. It asks vet whether each rule could ever apply. An
// error names the line at fault.
func Read(r io.Reader, vet func(rule.Rule) error) (*world.World, error) {
	lines, err := scan(r)
	if err != nil {
		return nil, err
	}
	blocks, edition, err := group(lines)
	if err != nil {
		return nil, err
	}
	rd := &reader{w: world.New(), vet: vet, blocks: make(map[string]*block), ids: make(map[*block]world.ID)}
	rd.w.Edition = edition
	for _, b := range blocks[1:] {
		if first := rd.blocks[b.label]; first != nil {
			return nil, b.errorf("the label %q is already used on line %d", b.label, first.number)
		}
		if b.label == nowhere {
			return nil, b.errorf("%q cannot be a label", nowhere)
		}
		rd.blocks[b.label], rd.ids[b] = b, rd.w.NewID()
	}
	for _, b := range blocks {
		switch b.kind {
		case "":
			err = rd.header(b)
		case "player":
			err = rd.player(b)
		default:
			err = rd.object(b)
		}
		if err != nil {
			return nil, err
		}
	}
	return rd.w, rd.nest()
}

func (rd *reader) nest() error {
	for _, n := range rd.nestings {
		o, holder := rd.w.Object(n.thing), rd.w.Object(n.holder)
		if err := rd.w.Fits(o, holder); err != nil {
			return n.errorf("%s does not fit in the %s: %w", n.text, holder.Name, err)
		}
		if !rd.w.Nest(o, holder) {
			return n.errorf("%s is not at the same place as the %s", n.text, holder.Name)
		}
	}
	return nil
}

// each calls read for every field of b, having checked that it belongs there.
func (b *block) each(read func(l line, name, arg, value string) error) error {
	var had []string
	for _, l := range b.fields {
		name, arg, value := l.field()
		err := oneOf(name, fields[b.kind])
		switch {
		case err != nil:
		case (name == "text" || name == "goal") && arg != "":
			if first, conditions := phrase.Cut(arg); strings.EqualFold(first, "if") {
				err = read(l, name+" if", conditions, value)
			} else {
				err = fmt.Errorf(`a colon or "if" must follow %q`, name)
			}
		case slices.Contains(repeatable, name):
			err = read(l, name, arg, value)
		case slices.Contains(had, name):
			err = fmt.Errorf("%q is given twice", name)
		case arg != "":
			err = fmt.Errorf("a colon must follow %q", name)
		default:
			had = append(had, name)
			err = read(l, name, arg, value)
		}
		if err != nil {
			return l.errorf("%w", err)
		}
	}
	return nil
}

// ref returns the ID of the block with a label, which must be of one of kinds.
func (rd *reader) ref(label string, kinds ...string) (world.ID, error) {
	b := rd.blocks[strings.ToLower(label)]
	if b == nil || !slices.Contains(kinds, b.kind) {
		return 0, fmt.Errorf("no %s has the label %q", strings.Join(kinds, " or "), label)
	}
	return rd.ids[b], nil
}

func (rd *reader) header(b *block) error {
	err := b.each(func(_ line, name, _, value string) (err error) {
		if name == "start" {
			rd.w.Start, err = rd.ref(value, "place")
		} else {
			rd.w.Frontier, err = rd.ref(value, "place")
		}
		return err
	})
	if err == nil && rd.w.Start == 0 {
		return b.errorf(`"start: LABEL" must follow, to say where newcomers arrive`)
	}
	return err
}

func (rd *reader) object(b *block) error {
	o := world.Object{ID: rd.ids[b], Kind: world.Kind(b.kind), Name: b.kind}
	var named, placed, nested bool
	var exits []line
	err := b.each(func(l line, name, arg, value string) error {
		named, placed = named || name == "name", placed || name == "at"
		nested = nested || name == "in"
		if name == "exit" {
			exits = append(exits, l) // Their author defaults to the place's, which may come later.
			return nil
		}
		if err := rd.objectField(&o, l, name, arg, value); err != nil {
			return err
		}
		part := o
		part.Area, part.Traits = nil, world.Traits{} // These may take several fields.
		return part.Check()
	})
	switch {
	case err != nil:
		return err
	case !named:
		return b.errorf(`%s has no "name:"`, b.text)
	case !placed:
		o.At = o.Home
	}
	if !placed && !nested {
		o.In = o.HomeIn
	}
	if o.In != 0 {
		rd.nestings = append(rd.nestings, nesting{b, o.ID, o.In})
	}
	if o.Locked = o.Locked || o.Key != 0; o.Locked {
		o.Shut, o.Container = true, true
	}
	if err := cmp.Or(o.Check(), rd.fits(&o)); err != nil {
		return b.errorf("%s does not fit: %w", b.text, err)
	}
	rd.w.Put(o)
	for _, l := range exits {
		if err := rd.exit(&o, l); err != nil {
			return l.errorf("%w", err)
		}
	}
	return nil
}

// fits checks the limits on what a place or a pair of hands may hold.
func (rd *reader) fits(o *world.Object) error {
	if o.Home != 0 {
		if err := rd.w.Room(o.Home, true); err != nil {
			return err
		}
	}
	if o.At != o.Home && o.At != 0 {
		return rd.w.Room(o.At, false) // Hands hold as many things as a place holds strays.
	}
	return nil
}

func (rd *reader) objectField(o *world.Object, l line, name, arg, value string) (err error) {
	switch name {
	case "name":
		o.Name = value
	case "aliases":
		o.Aliases = list(value, ",")
	case "text":
		o.Text = value
	case "text if":
		v := world.Variant{Text: value}
		if v.If, err = rule.ParseConditions(arg); err == nil && value == "" {
			err = errors.New("a text must follow the colon")
		}
		o.Variants = append(o.Variants, v)
	case "area":
		areaOf(o).Name = value
	case "goal":
		err = errors.New(`a goal says how to tell that it is done, as in "goal if flag done: TEXT"`)
	case "goal if":
		areaOf(o).Goal = value
		o.Area.Finished, err = rule.ParseConditions(arg)
	case "detail":
		o.Details = append(o.Details, world.Detail{Names: list(arg, ","), Text: value})
	case "author":
		o.Owner, err = rd.ref(value, "player")
	case "home":
		place, holder, nested := strings.Cut(value, ",")
		if o.Home, err = rd.ref(strings.TrimSpace(place), "place"); err == nil && nested {
			_, label := phrase.Cut(holder)
			o.HomeIn, err = rd.ref(label, "thing")
		}
	case "in":
		o.In, err = rd.ref(value, "thing")
	case "key":
		o.Key, err = rd.ref(value, "thing")
	case "at":
		if !strings.EqualFold(value, nowhere) {
			o.At, err = rd.ref(value, "place", "player")
			if b := rd.blocks[strings.ToLower(value)]; err == nil && b.kind == "player" && len(b.fields) == 0 {
				err = fmt.Errorf("%s has no account, and cannot carry anything", b.text)
			}
		}
	case "is":
		for _, word := range list(strings.ToLower(value), ",") {
			if word == published && o.Kind == world.Place {
				areaOf(o).Published = true
				continue
			}
			i := slices.IndexFunc(traits, func(t trait) bool { return t.word == word && t.kind == o.Kind })
			if i < 0 {
				return fmt.Errorf("a %s cannot be %q", o.Kind, word)
			}
			*traits[i].in(&o.Traits) = true
		}
	case "on":
		r, err := rule.Parse(l.text)
		if err != nil {
			return err
		}
		o.Rules = append(o.Rules, r)
		return rd.vet(r)
	}
	return err
}

func areaOf(o *world.Object) *world.Area {
	if o.Area == nil {
		o.Area = new(world.Area)
	}
	return o.Area
}

// exit reads "exit north: mill, shut, key brass-key, called door/gate, by ada".
func (rd *reader) exit(from *world.Object, l line) (err error) {
	_, arg, value := l.field()
	direction, ok := phrase.Direction(strings.ToLower(arg))
	parts := list(value, ",")
	switch {
	case !ok:
		return fmt.Errorf("%q is not a direction", arg)
	case rd.w.Exit(from.ID, direction) != nil:
		return fmt.Errorf("there is already an exit %s", direction)
	case len(parts) == 0:
		return errors.New("an exit needs the label of the place it leads to")
	}
	e := world.Object{ID: rd.w.NewID(), Kind: world.Exit, Name: direction, At: from.ID, Owner: from.Owner}
	if e.To, err = rd.ref(parts[0], "place"); err != nil {
		return err
	}
	for _, part := range parts[1:] {
		word, rest := phrase.Cut(part)
		switch word = strings.ToLower(word); word {
		case "shut":
			e.Shut = true
		case "key":
			e.Shut = true
			e.Key, err = rd.ref(rest, "thing")
		case "called":
			e.Aliases = list(rest, "/")
		case "by":
			e.Owner, err = rd.ref(rest, "player")
		case "unsigned":
			e.Owner = world.Host
		default:
			err = oneOf(word, []string{"shut", "key", "called", "by", "unsigned"})
		}
		if err := cmp.Or(err, e.Check()); err != nil {
			return err
		}
	}
	rd.w.Put(e)
	return nil
}
