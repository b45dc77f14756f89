package sanction

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/store"
)

// A Subject is a visitor, as far as a sanction can tell them from others.
type Subject struct {
	Key  string
	Addr netip.Addr
	// Account is zero for a guest, who is known by the skeleton of their name.
	Account  int64
	Skeleton string
}

// A Target is whom an admin named.
type Target struct {
	// Label is how it is listed.
	Label string
	marks []string // Each is stored as a sanction of its own.
}

// The marks by which a subject is known, as they are stored.
func accountMark(id int64) string       { return "account:" + strconv.FormatInt(id, 10) }
func keyMark(fingerprint string) string { return "key:" + fingerprint }
func nameMark(skeleton string) string   { return "name:" + skeleton }
func networkMark(p netip.Prefix) string { return "net:" + p.Masked().String() }

// guestsMark is borne by everyone without an account who comes from addr.
func guestsMark(addr netip.Addr) string { return "guests:" + limit.Network(addr).String() }

func isGuests(mark string) bool { return strings.HasPrefix(mark, "guests:") }

// marks lists everything by which a sanction could reach s, given the lengths
// of the networks that are sanctioned.
func (s Subject) marks(lengths []int) []string {
	marks := []string{keyMark(s.Key), accountMark(s.Account)}
	if s.Account == 0 {
		marks = append(marks, nameMark(s.Skeleton), guestsMark(s.Addr))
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
	const prefix, digestLength = "SHA256:", 43
	if len(typed) >= len(prefix) && strings.EqualFold(typed[:len(prefix)], prefix) {
		if len(typed) != len(prefix)+digestLength {
			return Target{}, fmt.Errorf("%q is not a whole fingerprint: %d characters follow %s", typed, digestLength, prefix)
		}
		key := prefix + typed[len(prefix):]
		return Target{key, []string{keyMark(key)}}, nil
	}
	if p, err := netip.ParsePrefix(typed); err == nil {
		return Target{p.Masked().String(), []string{networkMark(p)}}, nil
	}
	if addr, err := netip.ParseAddr(typed); err == nil {
		return Target{addr.String(), []string{networkMark(limit.Network(addr.Unmap()))}}, nil
	}
	return Target{}, nil
}

// Account targets an account and each of its keys.
func Account(a store.Account) Target {
	t := Target{a.Name, []string{accountMark(a.ID)}}
	for _, key := range a.Keys {
		t.marks = append(t.marks, keyMark(key))
	}
	return t
}

// Guest targets the name of someone with no account and, since they can take any
// name, the keys that they were seen with and all guests from their addresses.
func Guest(name, skeleton string, seen []Subject) Target {
	t := Target{name, []string{nameMark(skeleton)}}
	for _, s := range seen {
		if s.Key != "" {
			t.marks = append(t.marks, keyMark(s.Key))
		}
		if s.Addr.IsValid() {
			t.marks = append(t.marks, guestsMark(s.Addr))
		}
	}
	return t
}
