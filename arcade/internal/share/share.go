// Package share is the one rule by which players share a bounded list, such as the open
// offers or an inbox. Accounts cost nothing, so places are counted by address, and only
// within an address by account. Anyone may take a free place, so an office can fill a list
// that nobody else wants. In a full one, whoever holds most gives way.
package share

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"net/netip"
	"slices"
)

// An Origin stands for an address, and is safe to store. Thousands of addresses have
// each, so that not even someone with the secret can tell which it was.
type Origin int32

// The origins of places that count against no address, and never give way. A Favoured
// newcomer may also take the only place of an address. That origin is never stored.
const (
	Exempt   Origin = 0
	Favoured Origin = -1
)

func (o Origin) isAddress() bool { return o > Exempt }

const originBits = 20

// OriginOf returns the origin of an IPv4 address, or of the /48 of an IPv6 one.
func OriginOf(secret []byte, addr netip.Addr) Origin {
	network, _ := addr.Prefix(min(addr.BitLen(), 48)) // The length is always valid.
	mac := hmac.New(sha256.New, secret)
	mac.Write(network.Addr().AsSlice())
	return 1 + Origin(binary.BigEndian.Uint32(mac.Sum(nil))>>(32-originBits))
}

// A Holder is who has a place. The guests of an address are one holder, with no Account.
type Holder struct {
	Origin  Origin
	Account int64
}

// A tally counts places by address and by holder.
type tally struct {
	ofOrigin map[Origin]int
	ofHolder map[Holder]int
}

func count[T any](list []T, holder func(T) Holder) tally {
	t := tally{map[Origin]int{}, map[Holder]int{}}
	for _, x := range list {
		t.add(holder(x))
	}
	return t
}

func (t tally) add(h Holder) {
	if t.ofHolder[h]++; h.Origin.isAddress() {
		t.ofOrigin[h.Origin]++
	}
}

// Displaced returns the index of the place in a full list that gives way to a newcomer,
// or -1 if the newcomer has their share. It is the last place of the largest holder at the
// largest address. Nobody gives way who would then have less than the newcomer, so two
// cannot keep displacing each other. Places that are fixed count, but stay; fixed may be nil.
func Displaced[T any](list []T, holder func(T) Holder, newcomer Holder, fixed func(T) bool) int {
	held, found := count(list, holder), -1
	var largest Holder
	for i, x := range list {
		h := holder(x)
		lead := held.ofOrigin[h.Origin] - held.ofOrigin[newcomer.Origin]
		if h.Origin == newcomer.Origin {
			lead = held.ofHolder[h] - held.ofHolder[newcomer]
		}
		if !h.Origin.isAddress() || lead < 2 && newcomer.Origin != Favoured || fixed != nil && fixed(x) {
			continue
		}
		if found < 0 || cmp.Or(held.ofOrigin[h.Origin]-held.ofOrigin[largest.Origin], held.ofHolder[h]-held.ofHolder[largest]) >= 0 {
			found, largest = i, h
		}
	}
	return found
}

// Largest returns the address that holds most places, and how many those are.
func Largest[T any](list []T, holder func(T) Holder) (origin Origin, places int) {
	held := count(list, holder).ofOrigin
	for _, x := range list {
		if o := holder(x).Origin; held[o] > places {
			origin, places = o, held[o]
		}
	}
	return origin, places
}

// Order takes a list with the oldest first, and returns it with the best claim to be shown
// first. Addresses take turns, as do the accounts within one. In each round the smaller
// holder comes first, and then the newer place, so that nothing stays ahead by waiting.
func Order[T any](list []T, holder func(T) Holder) []T {
	type claim struct {
		index, round, held int
		Holder
	}
	held, seen := count(list, holder), count(nil, holder)
	claims := make([]claim, 0, len(list))
	for i, x := range slices.Backward(list) {
		h := holder(x)
		claims = append(claims, claim{i, seen.ofHolder[h], held.ofHolder[h], h})
		seen.ofHolder[h]++
	}
	byClaim := func(x, y claim) int { return cmp.Or(x.round-y.round, x.held-y.held, y.index-x.index) }
	slices.SortFunc(claims, byClaim)
	for i, c := range claims {
		if c.Origin.isAddress() {
			claims[i].round, claims[i].held = seen.ofOrigin[c.Origin], held.ofOrigin[c.Origin]
			seen.ofOrigin[c.Origin]++
		}
	}
	slices.SortFunc(claims, byClaim)
	ordered := make([]T, len(list))
	for i, c := range claims {
		ordered[i] = list[c.index]
	}
	return ordered
}
