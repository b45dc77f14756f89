package tui

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

func TestEveryoneSharesOneWildsAndOneLayer(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		endless := h.app("cy", "snake mode=endless")
		ada, bo := h.app("ada", "snake mode=wilds"), h.app("bo", "snake mode=wilds speed=normal")
		for i := range 40 {
			h.script(fmt.Sprint("crowd", i), "snake mode=wilds")
		}
		time.Sleep(6*time.Second + 50*time.Millisecond)
		synctest.Wait()
		_, small := see(ada, 80, 24)
		text, large := see(bo, 200, 55)
		if ada.Now.Room != bo.Now.Room || ada.Now.Room.Name == endless.Now.Room.Name || ada.Now.Room.Seated != 42 {
			t.Errorf("the rooms are %+v and %+v", ada.Now.Room.Listing, bo.Now.Room.Listing)
		}
		if small.Shared == nil || small.Shared != large.Shared || small.Part.Dx() != 80 || large.Part.Dx() != 200 {
			t.Errorf("the pictures are %+v and %+v:\n%s", small, large, text)
		}
		if _, err := h.script("di").Run("create snake mine mode=wilds"); err == nil || !strings.Contains(err.Error(), "play snake mode=wilds") {
			t.Errorf("creating more wilds: %v", err)
		}
	})
}

// Whenever the app says that its own layer need not be drawn, drawing it changes nothing.
func TestATickSeldomDrawsTheOwnLayer(t *testing.T) {
	for _, mode := range []string{"endless", "wilds"} {
		cryptotest.SetGlobalRandom(t, 1) // How many ticks are spared depends on the match's seed.
		synctest.Test(t, func(t *testing.T) {
			h := newHall(t)
			a, bo := h.app("ada", "snake mode="+mode), h.script("bo", "snake mode="+mode)
			const ticks = 300
			last, spared, short := "", 0, 0
			for tick := range ticks {
				time.Sleep(100 * time.Millisecond)
				synctest.Wait()
				if news := new(update.Update); a.Tick(news) {
					short++
				} else {
					a.Update(news)
				}
				switch {
				case tick == 100:
					bo.run("say hello")
					if a.Tick(new(update.Update)) {
						t.Errorf("%s: chat was taken for a tick", mode)
					}
					a.Update(new(update.Update))
				case tick == 150:
					a.Update(tea.KeyPressMsg{Code: 't', Text: "t"})
				case tick == 153:
					a.Update(tea.KeyPressMsg{Code: tea.KeyEscape})
				case tick%3 == 0 && a.prompt == nil:
					send(a, tea.KeyPressMsg{Code: []rune{tea.KeyUp, tea.KeyRight, tea.KeyDown, tea.KeyLeft}[tick/3%4]})
				}
				quick, ok := a.Reframe()
				c := screen.NewCanvas(80, 24)
				whole := a.Draw(c)
				if whole.Again = 0; ok && (c.String() != last || quick != whole) {
					t.Fatalf("%s, tick %d: the own layer went from\n%s\nto\n%s\nand %+v is not %+v", mode, tick, last, c, quick, whole)
				} else if ok {
					spared++
				}
				last = c.String()
			}
			if min(spared, short) < ticks*2/3 {
				t.Errorf("%s: only %d of %d ticks were spared a drawing, and %d an Update", mode, spared, ticks, short)
			}
		})
	}
}

// A key is handled in a turn of its address, so one that asked for another turn
// would hold up itself and its screen.
func TestAKeyNeedsOnlyOneTurnOfItsAddress(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"snake mode=endless", "snake mode=wilds", "snake players=1", "adventure"} {
		synctest.Test(t, func(t *testing.T) {
			h := newHall(t)
			h.meter = limit.NewBudgets(limit.Supply{Scale: 1}).Open(netip.IPv6Loopback())
			a := h.app("ada", line)
			time.Sleep(4 * time.Second)
			for _, key := range []tea.KeyPressMsg{{Code: tea.KeyUp}, {Code: tea.KeyLeft}, {Code: 'n', Text: "n"}, {Code: tea.KeyEnter}} {
				done, err := h.meter.Work(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				start := time.Now()
				_, cmd := a.Update(key)
				done()
				if await(a, cmd); time.Since(start) > 0 {
					t.Errorf("%s: %v took %v", line, key, time.Since(start))
				}
			}
		})
	}
}

func TestAPlayerSeesTheirRoundTrip(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h, asked := newHall(t), 0
		session, err := h.arcade.Enter(context.Background(), people.Visitor{User: "ada", Addr: netip.IPv6Loopback(), Conn: timedConn(func() time.Duration {
			asked++
			return 152300 * time.Microsecond
		})})
		if err != nil {
			t.Fatal(err)
		}
		defer session.Close()
		env := command.Env{Arcade: h.arcade, Store: h.store, Session: session}
		script{t, env}.run("snake mode=wilds")
		a, text := newApp(h.screens, env, wire.Look{}), ""
		for range 200 {
			time.Sleep(100 * time.Millisecond)
			text, _ = see(a, 40, 16)
		}
		if !strings.Contains(text, "ping 152 ms") || asked > 4 {
			t.Errorf("after %d measurements in 20 seconds, the screen is\n%s", asked, text)
		}
	})
}

type timedConn func() time.Duration

func (c timedConn) RoundTrip() time.Duration { return c() }

func TestTheSmallestWindowTellsOfTheBoost(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := newHall(t).app("ada", "snake mode=wilds")
		settled(a)
		expect(t, a, 40, 16, "steer", "space boost", "esc leave")
	})
}
