package arcade_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// TestRandomCrowd has a crowd, some sharing keys, do anything at any moment. No
// room may break, and nothing may be left when all have gone.
func TestRandomCrowd(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			inVenue(t, func(v *venue) {
				var wg sync.WaitGroup
				for i := range uint64(16) {
					who := visitor(fmt.Sprint("p", i%12), "")
					if i%12 < 8 {
						who.Key = fmt.Sprint("key", i%12)
					}
					wg.Go(func() { monkey(v, who, rand.New(rand.NewPCG(seed, i))) })
				}
				wg.Wait()
				v.pass(2 * time.Minute)
				lobby := v.Lobby()
				if stats := v.Stats(); len(lobby.People)+len(lobby.Rooms)+stats.Sessions > 0 || stats.Rooms > 1 {
					v.Fatalf("left behind, beside the world: %+v, %+v", stats, lobby)
				}
				if stats := v.Stats(); stats.MatchesFinished == 0 || stats.StoreFailures > 0 || len(v.results()) != int(stats.MatchesFinished) {
					v.Fatalf("%d results are stored after %+v", len(v.results()), stats)
				}
			})
		})
	}
}

func monkey(v *venue, who people.Visitor, rng *rand.Rand) {
	pick := func(words string) string {
		all := strings.Fields(words)
		return all[rng.IntN(len(all))]
	}
	anyGame := func() string { return pick("snake connect4 connect4 guess notebook") }
	anyRoom := func() string {
		if rooms := v.Lobby().Rooms; len(rooms) > 0 {
			return rooms[rng.IntN(len(rooms))].Name
		}
		return "nowhere"
	}
	anyMove := func(s *arcade.Session) error { return s.Do(pick("1 2 3 4 e up left resign")) }
	actions := []func(*arcade.Session) error{
		func(s *arcade.Session) error { return s.Play(anyGame(), nil) },
		func(s *arcade.Session) error { return s.Play("snake", game.Options{"mode": "endless"}) },
		func(s *arcade.Session) error { return s.Create(anyGame(), pick("x y z"), nil, rng.IntN(4) == 0) },
		func(s *arcade.Session) error { return s.Join(anyRoom(), nil) },
		func(s *arcade.Session) error { return s.Join(anyRoom(), nil) },
		func(s *arcade.Session) error { return s.Watch(anyRoom()) },
		func(s *arcade.Session) error { return s.Challenge(fmt.Sprint("p", rng.IntN(12)), anyGame(), nil) },
		func(s *arcade.Session) error { return accept(s, "") },
		func(s *arcade.Session) error { return s.Reject(pick("easy[bot] p1 p2")) },
		func(s *arcade.Session) error { return s.AddBot(game.Easy) },
		func(s *arcade.Session) error { return s.Say("hello") },
		anyMove, anyMove, anyMove,
		(*arcade.Session).Start, (*arcade.Session).Again, (*arcade.Session).Wait, (*arcade.Session).Leave,
	}
	for range 8 {
		s, err := v.Enter(context.Background(), who)
		if err != nil {
			v.Error(err)
			return
		}
		for range 30 {
			_ = actions[rng.IntN(len(actions))](s) // Most are rightly refused.
			time.Sleep(time.Duration(rng.IntN(3)) * 200 * time.Millisecond)
			now := s.Now()
			if now.Room != nil && (now.View == nil) != (now.Room.Phase == update.Waiting) {
				v.Errorf("a room that is %s shows the view %v", now.Room.Phase, now.View)
			}
			for _, notice := range now.Notices {
				if strings.Contains(notice.Text, "went wrong") {
					v.Error("a room panicked")
				}
			}
		}
		if rng.IntN(2) == 0 {
			s.Quit()
		}
		s.Close()
	}
}
