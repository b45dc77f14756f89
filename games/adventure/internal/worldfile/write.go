package worldfile

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// width is where long lines are continued, in bytes.
const width = 100

type writer struct {
	out    *bufio.Writer
	w      *world.World
	labels map[world.ID]string
	// used counts the labels made from each name.
	used map[string]int
}

// Write writes a world in the form that Read reads.
func Write(out io.Writer, w *world.World) error {
	wr := &writer{out: bufio.NewWriter(out), w: w, labels: make(map[world.ID]string), used: map[string]int{nowhere: 1}}
	objects, players := w.Objects(), w.Players()
	for _, p := range players {
		wr.label(p.ID, cmp.Or(strings.Join(phrase.Words(p.Name), "-"), "player"))
	}
	var former []world.ID
	author := func(id world.ID) {
		if id != world.Host && wr.labels[id] == "" {
			wr.label(id, "former")
			former = append(former, id)
		}
	}
	for _, o := range objects {
		if o.Kind != world.Exit {
			wr.label(o.ID, strings.Join(o.Title(), "-"))
			author(o.Owner)
			for _, e := range w.Exits(o.ID) {
				author(e.Owner)
			}
		}
	}

	fmt.Fprintf(wr.out, "%s %d\n", magic, w.Edition)
	wr.field("start", wr.labels[w.Start])
	wr.field("frontier", wr.labels[w.Frontier])
	for _, o := range objects {
		if o.Kind != world.Exit {
			wr.object(o)
		}
	}
	for _, p := range players {
		wr.player(p)
	}
	for _, id := range former {
		wr.heading("player", id)
	}
	if err := wr.out.Flush(); err != nil {
		return fmt.Errorf("write the world: %w", err)
	}
	return nil
}

// label gives an ID a label of its own. No name makes a dot, so "mill.2" is free.
func (wr *writer) label(id world.ID, label string) {
	wr.used[label]++
	if n := wr.used[label]; n > 1 {
		label += "." + strconv.Itoa(n)
	}
	wr.labels[id] = label
}

func (wr *writer) heading(kind world.Kind, id world.ID) {
	fmt.Fprintf(wr.out, "\n%s %s\n", kind, wr.labels[id])
}

// field writes a field unless it is empty.
func (wr *writer) field(name, value string) {
	if value != "" {
		wr.line(name + ": " + value)
	}
}

// line writes one line, continued as often as it takes.
func (wr *writer) line(s string) {
	for indent := "  "; ; indent = "    | " {
		cut := -1
		if room := width - len(indent); len(s) > room {
			cut = strings.LastIndexByte(s[:room], ' ')
		}
		if cut <= 0 {
			fmt.Fprintln(wr.out, indent+s)
			return
		}
		fmt.Fprintln(wr.out, indent+s[:cut])
		s = s[cut+1:]
	}
}

// list returns the labels of those ids that still name something.
func (wr *writer) list(ids []world.ID) string {
	var labels []string
	for _, id := range ids {
		if label := wr.labels[id]; label != "" {
			labels = append(labels, label)
		}
	}
	return strings.Join(labels, ", ")
}

func (wr *writer) placeOr(id, otherwise world.ID) world.ID {
	if wr.w.Object(id) == nil {
		return otherwise
	}
	return id
}

func (wr *writer) object(o *world.Object) {
	wr.heading(o.Kind, o.ID)
	wr.field("name", o.Name)
	wr.field("aliases", strings.Join(o.Aliases, ", "))
	wr.field("author", wr.labels[o.Owner])
	var is []string
	for _, t := range traits {
		if *t.in(&o.Traits) {
			is = append(is, t.word)
		}
	}
	if o.Area != nil && o.Area.Published {
		is = append(is, published)
	}
	wr.field("is", strings.Join(is, ", "))
	if o.Area != nil {
		wr.field("area", o.Area.Name)
		wr.field("goal if "+o.Area.Finished.String(), o.Area.Goal)
	}
	home, homeIn := wr.labels[o.Home], world.ID(0)
	if label := wr.labels[o.HomeIn]; home != "" && label != "" {
		preposition := ", in "
		if wr.w.Object(o.HomeIn).Surface {
			preposition = ", on "
		}
		home, homeIn = home+preposition+label, o.HomeIn
	}
	wr.field("home", home)
	if o.Kind == world.Thing && (o.At != wr.w.HomeOf(o) || o.In != homeIn) {
		wr.field("at", cmp.Or(wr.labels[o.At], nowhere))
		wr.field("in", wr.labels[o.In])
	}
	wr.field("key", wr.labels[o.Key])
	wr.field("text", o.Text)
	for _, v := range o.Variants {
		wr.field("text if "+v.If.String(), v.Text)
	}
	for _, d := range o.Details {
		wr.field("detail "+strings.Join(d.Names, ", "), d.Text)
	}
	for _, e := range wr.w.Exits(o.ID) {
		wr.exit(o, e)
	}
	for _, r := range o.Rules {
		wr.line(r.String())
	}
}

func (wr *writer) exit(from, e *world.Object) {
	parts := []string{wr.labels[e.To]}
	if key := wr.labels[e.Key]; key != "" {
		parts = append(parts, "key "+key)
	} else if e.Shut {
		parts = append(parts, "shut")
	}
	if len(e.Aliases) > 0 {
		parts = append(parts, "called "+strings.Join(e.Aliases, "/"))
	}
	switch e.Owner {
	case from.Owner:
	case world.Host:
		parts = append(parts, "unsigned")
	default:
		parts = append(parts, "by "+wr.labels[e.Owner])
	}
	wr.field("exit "+e.Name, strings.Join(parts, ", "))
}
