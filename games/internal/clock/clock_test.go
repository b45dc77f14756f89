package clock

import (
	"testing"
	"time"

	"ssharcade/games/game"
)

const s, ms = time.Second, time.Millisecond

func TestStandard(t *testing.T) {
	for typed, want := range map[string]string{
		"3+2": "3+2", "03+02": "3+2", "0,5+0": "0.5+0", ".25+1": "0.25+1", "0+0": "0", "0+1": "0+1", "180+180": "180+180",
		"181+0": "", "3+181": "", "3+": "", "+2": "", "-1+2": "", "3+2+1": "", "1e2+0": "", "3+0.5": "", "": "",
	} {
		if got, ok := Standard(typed); ok != (want != "") || ok && got != want {
			t.Errorf("%q is %q, %v; want %q", typed, got, ok, want)
		}
	}
}

func TestItStartsOnceBothHaveMovedAndAddsTheIncrement(t *testing.T) {
	c := New("3+2", 1).Press(20*s, 0)
	if c.Running || c.Deadline() != 200*s {
		t.Errorf("after one move: %+v, with the deadline %v", c, c.Deadline())
	}
	c = c.Press(50*s, 0)
	if c.Left != [2]Millis{180_000, 180_000} || c.Deadline() != 230*s {
		t.Errorf("after two: %+v", c)
	}
	if c = c.Press(60*s, 0); c.Left != [2]Millis{180_000, 172_000} || c.Remaining(0, 65*s) != 175*s {
		t.Errorf("after three: %+v", c)
	}
	if c = c.Stop(70 * s); c.Remaining(0, time.Hour) != 170*s {
		t.Errorf("after the end: %+v", c)
	}
}

func TestTheRoundTripIsNotCharged(t *testing.T) {
	c := New("1+0", 0).Press(0, 300*ms).Press(0, 0)
	if got := c.Deadline(); got != 60*s+300*ms {
		t.Errorf("the flag falls at %v", got)
	}
	for _, move := range []struct{ took, lag, charged time.Duration }{
		{s, 200 * ms, 800 * ms}, {s, 3 * s, 500 * ms}, {100 * ms, 400 * ms, 0},
	} {
		if got := time.Minute - c.Press(move.took, move.lag).Left[0].Duration(); got != move.charged {
			t.Errorf("%+v was charged %v", move, got)
		}
	}
}

func TestFaceAndSentence(t *testing.T) {
	c := New("1.5+0", 0).Press(0, 0).Press(0, 0)
	for now, want := range map[time.Duration]string{0: "1:30", 1: "1:29", 80 * s: "0:10", 80*s + 650*ms: "0:09.3", time.Hour: "0:00.0"} {
		face, changes := c.Face(0, now)
		if later, _ := c.Face(0, now+changes); face != want || (later == face) != (now == time.Hour) {
			t.Errorf("at %v the face is %q, and %v later %q; want %q", now, face, changes, later, want)
		}
	}
	const want = "You have 1 minute 30 seconds, and ada has 50 seconds."
	if got := c.Tell([2]string{"ada", "bo"}, game.Listener{Seat: 1, Now: 40 * s}); got != want {
		t.Errorf("bo is told %q", got)
	}
}
