package share

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
)

func itself(h Holder) Holder { return h }

func TestDisplaced(t *testing.T) {
	for name, c := range map[string]struct {
		list     []Holder
		newcomer Holder
		want     int
	}{
		"the largest address gives up its last":  {[]Holder{{1, 1}, {1, 2}, {1, 3}, {2, 4}, {2, 4}}, Holder{3, 9}, 2},
		"its largest account does":               {[]Holder{{1, 1}, {1, 1}, {1, 2}}, Holder{3, 9}, 1},
		"a new account gains an address nothing": {[]Holder{{1, 1}, {1, 2}, {2, 3}, {2, 3}}, Holder{1, 9}, -1},
		"neighbours share by account":            {[]Holder{{1, 1}, {1, 1}, {1, 2}}, Holder{1, 9}, 1},
		"an only place is safe":                  {[]Holder{{1, 1}, {2, 2}}, Holder{3, 9}, -1},
		"the exempt never give way":              {[]Holder{{Exempt, 1}, {Exempt, 1}}, Holder{Exempt, 9}, -1},
		"and count as holding nothing":           {[]Holder{{1, 1}, {1, 2}, {Exempt, 3}, {Exempt, 3}}, Holder{Exempt, 3}, 1},
	} {
		if got := Displaced(c.list, itself, c.newcomer, nil); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
	fixed := func(h Holder) bool { return h.Account == 2 }
	if got := Displaced([]Holder{{1, 1}, {1, 2}}, itself, Holder{3, 9}, fixed); got != 0 {
		t.Errorf("beside a fixed place got %d, want 0", got)
	}
}

func TestAddressesThatKeepAskingEndWithEqualShares(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	list := slices.Repeat([]Holder{{1, 1}}, 60)
	for range 2000 {
		h := Holder{1 + Origin(rng.IntN(6)), rng.Int64()}
		if i := Displaced(list, itself, h, nil); i >= 0 {
			list[i] = h
		}
	}
	if _, most := Largest(list, itself); most != 10 {
		t.Errorf("one of 6 addresses has %d of 60 places", most)
	}
}

func TestOrder(t *testing.T) {
	got := Order([]Holder{{2, 5}, {1, 2}, {1, 1}, {1, 1}, {3, 6}}, itself)
	if want := []Holder{{3, 6}, {2, 5}, {1, 2}, {1, 1}, {1, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOriginOf(t *testing.T) {
	of := func(secret, addr string) Origin { return OriginOf([]byte(secret), netip.MustParseAddr(addr)) }
	if of("a", "2001:db8:1:1::1") != of("a", "2001:db8:1:2::2") {
		t.Error("one /48 has two origins")
	}
	if of("a", "2001:db8:1::1") == of("a", "2001:db8:2::1") || of("a", "192.0.2.1") == of("a", "192.0.2.2") {
		t.Error("two networks have one origin")
	}
	if of("a", "192.0.2.1") == of("b", "192.0.2.1") {
		t.Error("the secret makes no difference")
	}
}
