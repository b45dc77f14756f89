//go:build linux || darwin

package arcade_test

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/connect4"
)

// BenchmarkLeaguesEmptied starts 10 leagues over days among 64 accounts, removes them all and
// deletes them. It reports how long another player's tournament commands take meanwhile.
func BenchmarkLeaguesEmptied(b *testing.B) {
	var waits []time.Duration
	for b.Loop() {
		b.StopTimer()
		hall := openHall(b, connect4.Game)
		crowd := make([]*arcade.Session, 64)
		for i := range crowd {
			crowd[i] = hall.register(nth(i))
		}
		organisers := crowd[:10]
		for i, org := range organisers {
			_, err := org.Tournaments().Create(tournament.Spec{Name: nth(i), Game: connect4.Game, Format: pairing.League, Options: oneDay})
			hall.must(err)
			for _, s := range crowd {
				hall.must(s.Tournaments().Join(nth(i)))
			}
		}
		honest := hall.register("ada").Tournaments()
		_, err := honest.Create(knockout("cup"))
		hall.must(err)
		b.StartTimer()

		ctx, stop := context.WithCancel(b.Context())
		var asking sync.WaitGroup
		asking.Go(func() {
			for update.Sleep(ctx, 20*time.Millisecond) {
				for _, command := range []func(string) error{honest.Join, honest.Leave} {
					began := time.Now()
					if err := command("cup"); err != nil {
						b.Error(err)
					}
					waits = append(waits, time.Since(began))
				}
			}
		})
		for i, org := range organisers {
			hall.must(org.Tournaments().Start(nth(i)))
			for p := range crowd {
				hall.must(org.Tournaments().Remove(nth(i), nth(p)))
			}
		}
		for _, s := range crowd {
			hall.must(s.DeleteAccount())
		}
		for slices.ContainsFunc(honest.All(), func(t *tournament.Snapshot) bool { return t.Phase == update.Playing }) {
			time.Sleep(10 * time.Millisecond)
		}
		stop()
		asking.Wait()
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-wait-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "longest-wait-ms")
}

// register enters a player with an account, for single commands.
func (h *benchHall) register(name string) *arcade.Session {
	s, err := h.Enter(context.Background(), people.Visitor{
		User: name, Key: "key-of-" + name, Addr: netip.MustParseAddr("192.0.2.1"), Trusted: true, OneShot: true,
	})
	h.must(err)
	h.b.Cleanup(s.Close)
	h.must(s.TakeSuggestedName())
	return s
}
