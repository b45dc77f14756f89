package tui

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/update"
)

func TestOnlyKeysThatSteerWaitForATick(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		ada, chess := h.app("ada", "snake mode=endless"), h.app("bo", "create chess den")
		want := func(a *app, when string, wait time.Duration) {
			t.Helper()
			synctest.Wait()
			a.Update(new(update.Update))
			_, drawn := see(a, 80, 24)
			if drawn.NextTick.IsZero() != (wait == 0) || wait != 0 && time.Until(drawn.NextTick) != wait {
				t.Errorf("%s: the next tick is at %v, want it in %v", when, drawn.NextTick, wait)
			}
			if again, ok := a.Reframe(); ok && !again.NextTick.Equal(drawn.NextTick) {
				t.Errorf("%s: Reframe gives %v, and Draw %v", when, again.NextTick, drawn.NextTick)
			}
		}
		time.Sleep(4*time.Second + 30*time.Millisecond)
		want(chess, "with no real-time match", 0)
		want(ada, "steering", 70*time.Millisecond)
		for _, key := range []tea.KeyPressMsg{{Code: 't', Text: "t"}, {Code: '/', Text: "/"}, {Code: tea.KeyEscape}} {
			ada.Update(key)
			want(ada, "after "+key.String(), 0)
			ada.Update(tea.KeyPressMsg{Code: tea.KeyEscape})
			want(ada, "back from "+key.String(), 70*time.Millisecond)
		}
	})
}
