package room

import (
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A table is the state of a room, which only its goroutine touches.
type table struct {
	*Room
	env *Env
	dir Directory

	players  []*member // In order of arrival, rotated by each rematch.
	asking   []*member
	members  map[string]*member // The people among both, by ID.
	held     []*member          // Players who have no window here.
	owner    *member
	audience audience
	chat     []update.Line
	gallery  gallery

	phase    update.Phase
	startsAt time.Time
	overdue  bool // Whether startsAt has passed.
	match    *match.Match
	lineup   []*member // Those who began the match.
	seats    []*member // Those who are in it, by seat; nil where nobody is.
	deadline time.Time // When the match stops waiting for its players, if it does wait.
	stalled  bool      // Whether everyone has been told that it waits for the disk.
	result   *update.Result
	resumeAt time.Time // When a real-time match goes on, now that its one player is back.
	series   series
	line     line

	// For a match over days: the turn that the directory last heard of, the callers
	// of Settle, and whether the room has closed only to sleep.
	turn     int
	settling []func(error)
	sleeping bool

	publicView game.View
	shown      *update.Room
	listed     Summary
	edition    uint64
	stale      bool      // Whether shown is out of date.
	behind     []*member // Those who are owed a frame.
	retellAt   time.Time // When news that can wait is sent, if there is any.
	rota       rota

	debtor   *limit.Meter // Pays for the work in hand.
	reply    chan error   // Of the request in hand, unless later has taken it.
	answers  []answer
	closed   bool
	farewell string
}

// An answer is a reply that is held back until its effect has been published.
type answer struct {
	to  chan error
	err error
}

const brokenGame = "Something went wrong in the game, so the room has closed. The match does not count."

func (t *table) run() {
	defer t.finish()
	defer func() {
		if v := recover(); v != nil {
			t.env.Log.Error("room panicked", "room", t.Name, "game", t.Game.ID, "panic", fmt.Sprint(v), "stack", string(debug.Stack()))
			t.close(brokenGame)
			t.answers = nil // They may promise what did not happen.
		}
	}()
	const shortestRest = 10 * time.Millisecond
	timer := time.NewTimer(0)
	defer timer.Stop()
	if len(t.inbox) > 0 {
		t.handle(<-t.inbox) // The owner or the match, without which the room would close.
	}
	var armedFor, fired time.Time
	woke := time.Now()
	for t.settle(); !t.closed; t.settle() {
		t.charge(woke)
		if next := t.nextDeadline(); !next.Equal(armedFor) {
			if armedFor = next; next.IsZero() {
				timer.Stop()
			} else if next.Equal(fired) { // A deadline that settling does not clear must not spin a core.
				timer.Reset(max(time.Until(next), shortestRest))
			} else {
				timer.Reset(time.Until(next))
			}
		}
		var written <-chan error
		var mended <-chan struct{}
		if t.match != nil {
			written, mended = t.match.Written(), t.match.Mended()
		}
		select {
		case req := <-t.inbox:
			if t.env.Ctx.Err() != nil { // Links drop as the arcade closes, and forfeit nothing.
				return
			}
			woke, t.debtor = time.Now(), nil // A command is charged its own time.
			t.handle(req)
		case err := <-written:
			woke = time.Now()
			t.match.Wrote(err)
			t.observe()
		case <-mended:
			woke = time.Now()
			t.match.Unstall()
		case <-timer.C:
			woke, t.debtor, fired, armedFor = time.Now(), t.payer.Load(), armedFor, time.Time{}
		case <-t.env.Ctx.Done():
			return
		}
	}
}

func (t *table) handle(req request) {
	t.reply = req.reply
	err := req.do(t)
	t.answer(t.reply, err)
	t.reply = nil
}

// later takes over the request in hand, if any, and returns how to answer it.
func (t *table) later() func(error) {
	reply := t.reply
	t.reply = nil
	return func(err error) { t.answer(reply, err) }
}

func (t *table) answer(to chan error, err error) {
	if to != nil {
		t.answers = append(t.answers, answer{to, err})
	}
}

// settle does whatever has become due, shows the outcome and only then answers,
// so that whoever asked already sees what they did.
func (t *table) settle() {
	now := time.Now()
	t.expireHolds(now)
	if !t.closed {
		t.startIfDue(now)
		t.excuseCramped(now)
		t.advance()
		t.callNext()
		t.closeIfDeserted()
	}
	if !t.closed {
		t.publish(now)
		t.sendAnswers()
	}
}

func (t *table) sendAnswers() {
	for _, a := range t.answers {
		a.to <- a.err
	}
	clear(t.answers)
	t.answers = t.answers[:0]
}

// nextDeadline returns when the room must next act unprompted, if ever.
func (t *table) nextDeadline() (next time.Time) {
	consider := func(at time.Time) {
		if !at.IsZero() && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	consider(t.startsAt)
	consider(t.retellAt)
	consider(t.resumeAt)
	for _, m := range t.held {
		consider(m.heldUntil)
	}
	if t.midMatch() {
		for _, m := range t.players {
			consider(m.excusedUntil)
		}
	}
	if t.match != nil {
		consider(t.match.WakeTime())
	}
	return next
}

// closeIfDeserted closes a room with no person left to play in it. Bots play on
// only for a watcher, and a world waits for its next visitor.
func (t *table) closeIfDeserted() {
	if t.OverDays {
		t.rest()
		return
	}
	watched := t.midMatch() && t.audience.size() > 0
	if t.people() > 0 || watched || t.Game.Lasting || t.match != nil && t.match.Busy() {
		return
	}
	why := "Everyone has left " + t.Name + ", so it has closed."
	if t.result != nil {
		why = t.result.Summary + ". " + why
	}
	t.close(why)
}

// close makes the room's goroutine end. A match under way is void.
func (t *table) close(why string) {
	if !t.closed {
		t.closed, t.farewell = true, why
	}
}

// finish takes the room out of the arcade. It calls nothing in the game, which
// may have panicked.
func (t *table) finish() {
	t.releaseRecordings()
	t.waker.Close()
	if t.match != nil {
		t.match.Close(t.closed && !t.sleeping)
	}
	if t.OverDays && t.closed && !t.sleeping {
		t.turnPassed()
	}
	t.dir.Unlist(t.Room)
	for _, m := range t.held {
		t.env.People.LeaveWord(m.ID, t.farewell)
	}
	for _, m := range slices.Concat(t.players, t.asking) {
		t.showOut(m, t.farewell)
	}
	for _, w := range t.audience.dismiss() {
		w.Unfollow(t.Number, t.farewell)
	}
	t.sendAnswers()
	close(t.done)
}
