package worldfile

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// player reads a player. A block with no fields is an author who has left for
// good: it keeps their works together and apart from the host's.
func (rd *reader) player(b *block) error {
	if len(b.fields) == 0 {
		return nil
	}
	p := &world.Player{ID: rd.ids[b], At: rd.w.Start}
	err := b.each(func(_ line, name, arg, value string) (err error) {
		switch name {
		case "account":
			if p.Account, err = url.PathUnescape(value); rd.w.Account(p.Account) != nil {
				err = fmt.Errorf("another player has the account %q", value)
			}
		case "name":
			if p.Name = value; rd.w.Called(value) != nil {
				err = fmt.Errorf("another player has the name %q", value)
			}
		case "at":
			p.At, err = rd.ref(value, "place")
		case "copies":
			p.Copies, err = rd.refs(value, "thing", world.MaxCarried)
		case "stowed":
			err = rd.stowed(p, value)
		case "seen":
			p.Seen, err = rd.refs(value, "place", world.MaxSeen)
		case "friends":
			p.Friends, err = rd.refs(value, "player", world.MaxFriends)
		case "visited", "finished", "liked":
			err = rd.visits(p, name, value)
		case "flags":
			err = rd.flags(p, arg, value)
		}
		return err
	})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(p.Stowed, func(s world.Stow) bool { return slices.Contains(p.Copies, s.Copy) }) {
		return b.errorf(`%s has the same thing in "copies:" and in "stowed:"`, b.text)
	}
	if p.Account == "" {
		return b.errorf(`%s has no "account:"`, b.text)
	}
	rd.w.Add(p)
	return nil
}

func (rd *reader) refs(labels, kind string, limit int) ([]world.ID, error) {
	var ids []world.ID
	for _, label := range list(labels, ",") {
		id, err := rd.ref(label, kind)
		switch {
		case err != nil:
			return nil, err
		case slices.Contains(ids, id):
			return nil, fmt.Errorf("%q is listed twice", label)
		case len(ids) == limit:
			return nil, fmt.Errorf("the list may hold at most %d", limit)
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// stowed reads a list such as "gem in altar, form in tray".
func (rd *reader) stowed(p *world.Player, pairs string) error {
	for _, pair := range list(pairs, ",") {
		words := strings.Fields(pair)
		if len(words) != 3 || !strings.EqualFold(words[1], "in") {
			return fmt.Errorf(`%q is not of the form "THING in THING"`, pair)
		}
		ids, err := rd.refs(words[0]+","+words[2], "thing", 2)
		switch {
		case err != nil:
			return err
		case slices.ContainsFunc(p.Stowed, func(s world.Stow) bool { return s.Copy == ids[0] }):
			return fmt.Errorf("%q is listed twice", words[0])
		case len(p.Stowed) == world.MaxStowed:
			return fmt.Errorf("the list may hold at most %d", world.MaxStowed)
		}
		p.Stowed = append(p.Stowed, world.Stow{Copy: ids[0], In: ids[1]})
	}
	return nil
}

// visits reads a list of areas, by the places where they start.
func (rd *reader) visits(p *world.Player, what, labels string) error {
	areas, err := rd.refs(labels, "place", world.MaxVisits)
	for _, area := range areas {
		i := slices.IndexFunc(p.Visits, func(v world.Visit) bool { return v.Area == area })
		if i < 0 {
			i, p.Visits = len(p.Visits), append(p.Visits, world.Visit{Area: area})
		}
		v := &p.Visits[i]
		v.Finished, v.Liked = v.Finished || what == "finished", v.Liked || what == "liked"
	}
	if len(p.Visits) > world.MaxVisits {
		return fmt.Errorf("a player may have been to at most %d areas", world.MaxVisits)
	}
	return err
}

// flags reads "flags: a, b", which are the host's, or "flags by ada: a, b".
func (rd *reader) flags(p *world.Player, arg, names string) (err error) {
	owner := world.Host
	if arg != "" {
		_, label := phrase.Cut(arg)
		if owner, err = rd.ref(label, "player"); err != nil {
			return err
		}
	}
	for _, name := range list(strings.ToLower(names), ",") {
		switch {
		case !rule.IsFlag(name):
			return fmt.Errorf("%q is not a flag: a flag is one word", name)
		case len(p.Flags) == world.MaxFlags:
			return fmt.Errorf("a player may have at most %d flags", world.MaxFlags)
		}
		p.Set(world.Flag{Owner: owner, Name: name})
	}
	return nil
}

// escape leaves an account legible, unless reading would change it.
func escape(account string) string {
	if text.Clean(account) == account && !strings.Contains(account, "%") {
		return account
	}
	return url.PathEscape(account)
}

func (wr *writer) player(p *world.Player) {
	wr.heading("player", p.ID)
	wr.field("account", escape(p.Account))
	wr.field("name", p.Name)
	wr.field("at", wr.labels[wr.placeOr(p.At, wr.w.Start)])
	wr.field("copies", wr.list(p.Copies))
	var stowed []string
	for _, s := range p.Stowed {
		if what, where := wr.labels[s.Copy], wr.labels[s.In]; what != "" && where != "" {
			stowed = append(stowed, what+" in "+where)
		}
	}
	wr.field("stowed", strings.Join(stowed, ", "))
	wr.field("seen", wr.list(p.Seen))
	wr.field("friends", wr.list(p.Friends))
	var visited, finished, liked []world.ID
	for _, v := range p.Visits {
		if visited = append(visited, v.Area); v.Finished {
			finished = append(finished, v.Area)
		}
		if v.Liked {
			liked = append(liked, v.Area)
		}
	}
	wr.field("visited", wr.list(visited))
	wr.field("finished", wr.list(finished))
	wr.field("liked", wr.list(liked))
	for flags := p.Flags; len(flags) > 0; {
		owner := flags[0].Owner
		var names []string
		for ; len(flags) > 0 && flags[0].Owner == owner; flags = flags[1:] {
			names = append(names, flags[0].Name)
		}
		if owner == world.Host {
			wr.field("flags", strings.Join(names, ", "))
		} else if label := wr.labels[owner]; label != "" {
			wr.field("flags by "+label, strings.Join(names, ", "))
		}
	}
}
