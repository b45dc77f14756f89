package play

import (
	"strconv"
	"time"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A roundTrip tells a player how long a key takes to show, where time matters, so
// that they can tell lag from a missed key. It sets no timer: it is brought up to
// date when the screen is drawn anyway.
type roundTrip struct {
	shown time.Duration // Zero until it is known.
	due   time.Time     // When to look again, or zero if it is not on show.
}

func (r *roundTrip) isDue() bool { return !r.due.IsZero() && !time.Now().Before(r.due) }

// update reports whether there is a new figure. Each look at the session starts a
// measurement, which costs a packet each way, so after the first two they are rare.
func (r *roundTrip) update(ui *page.Context) bool {
	const soon, seldom = time.Second, 10 * time.Second
	was := r.shown
	switch plan := &ui.Now.Room.Plan; {
	case !ui.InPlay() || !plan.RealTime && !plan.Timed:
		*r = roundTrip{}
	case r.due.IsZero():
		ui.Env.Session.RoundTrip() // The last measurement may be old.
		r.due = time.Now().Add(soon)
	case r.isDue():
		if took := ui.Env.Session.RoundTrip(); took > 0 {
			r.shown = max(took.Round(time.Millisecond), time.Millisecond)
		}
		if r.due = time.Now().Add(seldom); r.shown == 0 {
			r.due = time.Now().Add(soon)
		}
	}
	return r.shown != was
}

// after adds the figure to a line, if it is known.
func (r *roundTrip) after(l widget.Line) widget.Line {
	const felt, bad = 100 * time.Millisecond, 250 * time.Millisecond
	style := screen.Faint
	switch {
	case r.shown == 0:
		return l
	case r.shown >= bad:
		style = screen.Bad
	case r.shown >= felt:
		style = screen.Warning
	}
	return l.Add(" · ", screen.Faint).Add("ping "+strconv.FormatInt(r.shown.Milliseconds(), 10)+" ms", style)
}
