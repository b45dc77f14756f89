package tui

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/update"
)

// Whoever gets a new Room draws their whole screen again.
func TestNewsGoesRoundACrowdAFewAtATime(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const tick, players, mostInATick = 100 * time.Millisecond, 150, 55
		h := newHall(t)
		var crowd []script
		for i := range players {
			crowd = append(crowd, h.script(fmt.Sprint("crowd", i), "snake mode=wilds"))
		}
		time.Sleep(6*time.Second + tick/2)
		heard := func() (n int) {
			synctest.Wait()
			for _, s := range crowd {
				if slices.ContainsFunc(s.Session.Now().Room.Chat, func(l update.Line) bool { return l.Text == "hello" }) {
					n++
				}
			}
			return n
		}
		crowd[0].run("say hello")
		n := heard()
		if n != 1 {
			t.Errorf("%d heard at once, and only the speaker should", n)
		}
		for range 4 {
			time.Sleep(tick)
			before := n
			if n = heard(); n-before > mostInATick {
				t.Errorf("%d heard in one tick", n-before)
			}
		}
		if n != players {
			t.Errorf("only %d of %d have heard", n, players)
		}
	})
}

func TestACrowdGetsATickInWavesAndWhoeverMovedIsFirst(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const tick, players = 100 * time.Millisecond, 150
		h := newHall(t)
		var crowd []script
		for i := range players {
			crowd = append(crowd, h.script(fmt.Sprint("crowd", i), "snake mode=wilds"))
		}
		time.Sleep(3*time.Second + tick/2) // Every snake is about to take its first steps.
		for _, mover := range []script{crowd[players-1], crowd[70], crowd[0]} {
			mover.run("do up")
			next := time.Now().Add(tick / 2)
			hasTick := func(s script) bool { return s.Session.Now().NextTick.After(next) }
			shown := func(after time.Duration) int {
				time.Sleep(time.Until(next.Add(after)))
				synctest.Wait()
				return len(slices.DeleteFunc(slices.Clone(crowd), func(s script) bool { return !hasTick(s) }))
			}
			if n := shown(0); n > players/4 || !hasTick(mover) {
				t.Errorf("%d had the tick at once, and the mover had it: %v", n, hasTick(mover))
			}
			if n := shown(tick / 2); n != players {
				t.Errorf("only %d of %d had the tick", n, players)
			}
		}
	})
}

// Several screens paint and read one layer at once here, for the race detector too.
func TestAScrolledScreenOfTheWildsIsAsOneDrawnAfresh(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		room := h.script("ada", "snake mode=wilds").Session.Now().Room.Name
		time.Sleep(5*time.Second + 10*time.Millisecond)
		windows := []window{h.visit("bo", "snake mode=wilds"), h.visit("cy", "watch "+room), h.visit("di", "watch "+room)}
		last := ""
		for i := range 9 {
			time.Sleep(2 * time.Second)
			synctest.Wait()
			w := windows[i%len(windows)]
			scrolled := w.String()
			w.Type("\x0c")
			synctest.Wait()
			if fresh := w.String(); fresh != scrolled || fresh == last {
				t.Errorf("the screen was\n%s\nand drawn afresh it is\n%s", scrolled, fresh)
			}
			last = scrolled
		}
	})
}
