package room

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"ssharcade/arcade/internal/limit"
)

// state is the inside of a room, which only its goroutine touches. Each part keeps
// its own data, and work that needs several parts is a method of state.
type state struct {
	*Room
	env *Env
	dir Directory

	roster
	play
	display
	replies
	countdown countdown
	series    series
	line      line
	chat      chat
	audience  audience
	waves     waves
	dealt     []string // What its matches have had from a pack.

	debtor *limit.Meter // Pays for the work in hand.
	ending *ending      // Set once the room is to close.
}

// An ending is how a room closes.
type ending struct {
	farewell string
	// void is false if the match stays stored, to go on in another room.
	void bool
}

const brokenGame = "Something went wrong in the game, so the room has closed. The match does not count."

func (s *state) run() {
	defer s.finish()
	defer func() {
		if v := recover(); v != nil {
			s.env.Log.Error("room panicked", "room", s.Name, "game", s.Game.ID, "panic", fmt.Sprint(v), "stack", string(debug.Stack()))
			s.close(brokenGame)
			s.answers = nil // They may promise what did not happen.
		}
	}()
	const shortestRest = 10 * time.Millisecond
	timer := time.NewTimer(0)
	defer timer.Stop()
	if len(s.inbox) > 0 {
		s.handle(<-s.inbox) // The owner or the match, without which the room would close.
	}
	var armedFor, fired time.Time
	woke := time.Now()
	for s.settle(); s.ending == nil; s.settle() {
		s.charge(woke)
		if next := s.nextDeadline(); !next.Equal(armedFor) {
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
		if s.match != nil {
			written, mended = s.match.Written(), s.match.Mended()
		}
		select {
		case req := <-s.inbox:
			if s.env.Ctx.Err() != nil { // Links drop as the arcade closes, and forfeit nothing.
				return
			}
			woke, s.debtor = time.Now(), nil // A command is charged its own time.
			s.handle(req)
		case err := <-written:
			woke = time.Now()
			s.match.Wrote(err)
			s.observe()
		case <-mended:
			woke = time.Now()
			s.match.Unstall()
		case <-timer.C:
			woke, s.debtor, fired, armedFor = time.Now(), s.payer.Load(), armedFor, time.Time{}
		case <-s.env.Ctx.Done():
			return
		}
	}
}

func (s *state) handle(req request) {
	s.reply = req.reply
	err := req.do(s)
	s.answer(s.reply, err)
	s.reply = nil
}

// settle does whatever has become due, shows the outcome and only then answers,
// so that whoever asked already sees what they did.
func (s *state) settle() {
	now := time.Now()
	s.expireHolds(now)
	if s.ending == nil {
		s.startIfDue(now)
		s.pauseForSmall(now)
		s.reportStandings(now)
		s.advance()
		s.callNext()
		s.policy.idle(s)
	}
	if s.ending == nil {
		s.paceFrames(time.Now())
		s.publish(now)
		s.sendAnswers()
	}
}

// nextDeadline returns when the room must next act unprompted, if ever.
func (s *state) nextDeadline() (next time.Time) {
	consider := func(at time.Time) {
		if !at.IsZero() && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	consider(s.countdown.at)
	consider(s.rebroadcastAt)
	consider(s.waves.next)
	consider(s.resumeAt)
	for _, m := range s.held {
		consider(m.heldUntil)
	}
	if s.midMatch() {
		consider(s.heldBackUntil)
		for _, m := range s.players {
			consider(m.pausedUntil)
		}
	}
	if s.match != nil {
		consider(s.match.WakeTime())
	}
	return next
}

// closeIfDeserted closes a room with no person left to play in it. Bots play on
// only for a watcher.
func (s *state) closeIfDeserted() {
	watched := s.midMatch() && s.audience.size() > 0
	if s.people() > 0 || watched || s.match != nil && s.match.Busy() {
		return
	}
	why := "Everyone has left " + s.Name + ", so it has closed."
	if s.result != nil {
		why = s.result.Summary + ". " + why
	}
	s.close(why)
}

// close makes the room's goroutine end. A match under way is void.
func (s *state) close(why string) {
	if s.ending == nil {
		s.ending = &ending{farewell: why, void: true}
	}
}

// finish takes the room out of the arcade. It calls nothing in the game, which
// may have panicked.
func (s *state) finish() {
	s.releaseRecordings()
	end := cmp.Or(s.ending, &ending{}) // With none the arcade is closing, and the match is kept.
	if s.match != nil {
		s.match.Close(end.void)
	}
	s.policy.closed(s, end.void)
	s.dir.Unlist(s.Room)
	for _, m := range s.held {
		s.env.People.LeaveWord(m.ID, end.farewell)
	}
	for _, m := range slices.Concat(s.players, s.asking) {
		s.showOut(m, end.farewell)
	}
	for _, sess := range s.audience.dismiss() {
		sess.Unfollow(s.Number, end.farewell)
	}
	s.sendAnswers()
	close(s.done)
}
