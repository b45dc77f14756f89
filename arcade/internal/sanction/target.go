package sanction

import (
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/store"
	"ssharcade/keys"
)

// A Subject is a visitor, as far as a sanction can tell them from others.
type Subject struct {
	Key  string
	Addr netip.Addr
	// Account is zero for a guest, who is known by the skeleton of their name.
	Account  int64
	Skeleton string
	// Asked is the skeleton of the name that an arriving visitor asks for.
	Asked string
}

// A Target is whom an admin named.
type Target struct {
	// Label is how it is listed.
	Label string
	// Spared lists a guest's addresses that are left out because others use them.
	Spared []string
	marks  []string // Each is stored as a sanction of its own.
}

// The marks by which a subject is known, as they are stored.
func accountMark(id int64) string       { return "account:" + strconv.FormatInt(id, 10) }
func keyMark(fingerprint string) string { return "key:" + fingerprint }
func nameMark(skeleton string) string   { return "name:" + skeleton }
func networkMark(p netip.Prefix) string { return "net:" + p.Masked().String() }

// guestsMark is borne by everyone without an account who comes from addr.
func guestsMark(addr netip.Addr) string { return "guests:" + limit.Network(addr).String() }

// askedMark is borne by those of them who ask for one name.
func askedMark(skeleton string, addr netip.Addr) string {
	return "asked:" + limit.Network(addr).String() + " " + skeleton
}

func isGuests(mark string) bool { return strings.HasPrefix(mark, "guests:") }

// describe words whom a mark reaches.
func describe(mark string) string {
	switch kind, value, _ := strings.Cut(mark, ":"); kind {
	case "key":
		return "the key " + value
	case "net":
		return "everyone from " + shorten(value)
	case "guests":
		return "all guests from " + shorten(value)
	case "asked":
		network, _, _ := strings.Cut(value, " ")
		return "guests who ask for the name from " + shorten(network)
	default:
		return "the " + kind
	}
}

// shorten writes a network of one address as that address.
func shorten(network string) string {
	if p, err := netip.ParsePrefix(network); err == nil && p.IsSingleIP() {
		return p.Addr().String()
	}
	return network
}

// marks lists everything by which a sanction could reach s, given the lengths
// of the networks that are sanctioned.
func (s Subject) marks(lengths []int) []string {
	marks := []string{keyMark(s.Key), accountMark(s.Account)}
	if s.Account == 0 {
		marks = append(marks, nameMark(s.Skeleton), guestsMark(s.Addr), askedMark(s.Asked, s.Addr))
	}
	for _, bits := range lengths {
		if p, err := s.Addr.Prefix(bits); err == nil {
			marks = append(marks, networkMark(p))
		}
	}
	return marks
}

// Parse reads a key's fingerprint, an address or a network. For anything else
// it returns a target with no label.
func Parse(typed string) (Target, error) {
	const digestLength = 43
	if prefix, digest := keys.Cut(typed); prefix != "" {
		if len(digest) != digestLength {
			return Target{}, fmt.Errorf("%q is not a whole fingerprint: %d characters follow %s", typed, digestLength, prefix)
		}
		key := prefix + digest
		return Target{Label: key, marks: []string{keyMark(key)}}, nil
	}
	if p, err := netip.ParsePrefix(typed); err == nil {
		return Target{Label: p.Masked().String(), marks: []string{networkMark(p)}}, nil
	}
	if addr, err := netip.ParseAddr(typed); err == nil {
		return Target{Label: addr.String(), marks: []string{networkMark(limit.Network(addr.Unmap()))}}, nil
	}
	return Target{}, nil
}

// Account targets an account and each of its keys.
func Account(a store.Account) Target {
	t := Target{Label: a.Name, marks: []string{accountMark(a.ID)}}
	for _, key := range a.Keys {
		t.marks = append(t.marks, keyMark(key))
	}
	return t
}

// A Sighting is one way in which a guest came in.
type Sighting struct {
	Key  string
	Addr netip.Addr
	// Shared is set if others use the address too.
	Shared bool
}

// Guest targets the name of someone with no account and, since they can take any
// name, the keys that they were seen with and all guests from the addresses that
// they have to themselves.
func Guest(name, skeleton string, seen []Sighting) Target {
	t := Target{Label: name, marks: []string{nameMark(skeleton)}}
	for _, s := range seen {
		if s.Key != "" {
			t.marks = addNew(t.marks, keyMark(s.Key))
		}
		switch {
		case !s.Addr.IsValid():
		case s.Shared:
			t.marks = addNew(t.marks, askedMark(skeleton, s.Addr))
			t.Spared = addNew(t.Spared, shorten(limit.Network(s.Addr).String()))
		default:
			t.marks = addNew(t.marks, guestsMark(s.Addr))
		}
	}
	return t
}

func addNew(list []string, s string) []string {
	if slices.Contains(list, s) {
		return list
	}
	return append(list, s)
}

// Covers words all whom t reaches.
func (t Target) Covers() []string {
	covers := make([]string, len(t.marks))
	for i, mark := range t.marks {
		covers[i] = describe(mark)
	}
	return covers
}

// includes reports whether lifting a sanction on t frees those who bear mark. An
// address includes its guests.
func (t Target) includes(mark string) bool {
	network, guests := strings.CutPrefix(mark, "guests:")
	return slices.Contains(t.marks, mark) || guests && slices.Contains(t.marks, "net:"+network)
}
