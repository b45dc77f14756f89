package tui

import (
	"testing"

	"ssharcade/arcade/internal/update"
)

func TestACallLastsWhileItHolds(t *testing.T) {
	idle := update.Update{Me: &update.Me{}}
	turn, told := idle, idle
	turn.YourTurn, told.Notices = true, []update.Line{{From: "bo"}}
	challenged := update.Update{Me: &update.Me{Challenges: []update.Challenge{{From: "cy", Room: "den"}}}}
	var c call
	was := idle
	for i, step := range []struct {
		now  update.Update
		want string
	}{{turn, "Your turn"}, {turn, "Your turn"}, {idle, ""}, {challenged, "cy challenges you"}, {idle, ""}, {told, "A message from bo"}} {
		if c, was = c.next(was, step.now), step.now; c.words != step.want {
			t.Errorf("step %d has the call %q, want %q", i, c.words, step.want)
		}
	}
}
