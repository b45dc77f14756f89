package arcade

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/games/game"
)

// A room is a place where matches of one game are played, one after another.
// Its goroutine waits for nothing but its inbox, its timer and news of a write.
type room struct {
	// Fixed once the room is launched.
	a       *Arcade
	def     *game.Def
	options game.Options
	plan    game.Plan
	name    string
	number  uint64
	private bool
	quick   bool
	inbox   chan request
	written chan error
	done    chan struct{}

	listed summary // Guarded by Arcade.mu.

	// The rest belongs to the room's goroutine.
	players     []*member // In order of arrival, rotated by each rematch.
	asking      []*member
	members     map[*player]*member // The people among both.
	held        []*member           // Players whose link dropped.
	owner       *member
	invited     *player
	invitedName string
	audience    audience

	phase    Phase
	match    *match
	result   *Result
	startsAt time.Time
	overdue  bool // Whether startsAt has passed.
	chat     []Line

	shown    *Room
	edition  uint64
	stale    bool      // Whether shown is out of date.
	behind   []*member // Those who are owed a frame.
	retellAt time.Time // When news that can wait is sent, if there is any.
	answers  []answer
	closed   bool
	farewell string
}

// An op is what a request asks for.
type op uint8

const (
	opJoin op = iota
	opReturn
	opWatch
	opLeave
	opQuit
	opDrop
	opStandUp
	opSitDown
	opAccept
	opReject
	opDecline
	opBot
	opStart
	opWait
	opAgain
	opDo
	opSay
	opPost
	opForget
	opClose
)

// A request is a message to a room.
type request struct {
	op      op
	session *Session // The sender, unless a bot or the arcade is.
	player  *player
	bot     *bot
	who     identity
	text    string
	options game.Options

	quick        bool // A join by quick play.
	admin, muted bool
	reply        chan error
}

// An answer is a reply that is held back until its effect has been published.
type answer struct {
	to  chan error
	err error
}

var (
	errRoomClosed = errors.New("that room has closed")
	// errLater is returned by a handler whose request is answered when the
	// match has dealt with it.
	errLater = errors.New("answered later")
)

func (a *Arcade) newRoom(def *game.Def, chosen game.Options) *room {
	const inboxSize = 16
	options := def.RoomOptions(chosen)
	return &room{
		a:       a,
		def:     def,
		options: options,
		plan:    def.Plan(options),
		inbox:   make(chan request, inboxSize),
		written: make(chan error, 1),
		done:    make(chan struct{}),
		members: map[*player]*member{},
		phase:   Waiting,
		stale:   true,
	}
}

// call sends a request and waits for its answer.
func (r *room) call(req request) error {
	req.reply = make(chan error, 1)
	select {
	case r.inbox <- req:
		return r.await(req)
	case <-r.done:
		return errRoomClosed
	}
}

func (r *room) await(req request) error {
	select {
	case err := <-req.reply:
		return err
	case <-r.done:
	}
	select {
	case err := <-req.reply:
		return err
	default:
		return errRoomClosed
	}
}

func (r *room) run() {
	defer r.finish()
	defer func() {
		if v := recover(); v != nil {
			r.a.log.Error("room panicked", "room", r.name, "game", r.def.ID, "panic", fmt.Sprint(v), "stack", string(debug.Stack()))
			r.close(brokenGame)
			r.answers = nil // They may promise what did not happen.
		}
	}()
	timer := time.NewTimer(0)
	defer timer.Stop()
	if len(r.inbox) > 0 {
		r.handle(<-r.inbox) // The owner, without whom the room would close.
	}
	var armedFor time.Time
	for r.settle(); !r.closed; r.settle() {
		if next := r.nextDeadline(); !next.Equal(armedFor) {
			if armedFor = next; next.IsZero() {
				timer.Stop()
			} else {
				timer.Reset(time.Until(next))
			}
		}
		select {
		case req := <-r.inbox:
			if r.a.ctx.Err() != nil { // Links drop as the arcade closes, and forfeit nothing.
				return
			}
			r.handle(req)
		case err := <-r.written:
			r.wrote(err)
		case <-timer.C:
			armedFor = time.Time{}
		case <-r.a.ctx.Done():
			return
		}
	}
}

const brokenGame = "Something went wrong in the game, so the room has closed. The match does not count."

func (r *room) handle(req request) {
	if err := r.dispatch(req); !errors.Is(err, errLater) {
		r.answer(req.reply, err)
	}
}

func (r *room) dispatch(req request) error {
	switch req.op {
	case opJoin:
		return r.join(req)
	case opReturn:
		return r.takeBack(req)
	case opWatch:
		return r.watch(req)
	case opLeave, opQuit, opDrop:
		return r.leave(req)
	case opStandUp, opSitDown:
		return r.stand(req)
	case opAccept:
		return r.accept(req)
	case opReject:
		return r.reject(req)
	case opDecline:
		return r.decline(req)
	case opBot:
		return r.addBot(req)
	case opStart:
		return r.startNow(req)
	case opWait:
		return r.waitLonger(req)
	case opAgain:
		return r.again(req)
	case opDo:
		return r.do(req)
	case opSay:
		return r.say(req)
	case opPost:
		r.post(req.text)
	case opForget:
		return r.forget(req)
	case opClose:
		r.close(req.text)
	}
	return nil
}

func (r *room) answer(to chan error, err error) {
	if to != nil {
		r.answers = append(r.answers, answer{to, err})
	}
}

// settle does whatever has become due, shows the outcome and only then answers,
// so that whoever asked already sees what they did.
func (r *room) settle() {
	now := time.Now()
	r.expireHolds(now)
	if !r.closed {
		r.startIfDue(now)
		r.advance()
		r.closeIfDeserted()
	}
	if !r.closed {
		r.publish(now)
		r.sendAnswers()
	}
}

func (r *room) sendAnswers() {
	for _, a := range r.answers {
		a.to <- a.err
	}
	clear(r.answers)
	r.answers = r.answers[:0]
}

// nextDeadline returns when the room must next act unprompted, if ever.
func (r *room) nextDeadline() time.Time {
	next := r.startsAt
	consider := func(t time.Time) {
		if next.IsZero() || t.Before(next) {
			next = t
		}
	}
	for _, m := range r.held {
		consider(m.heldUntil)
	}
	if !r.retellAt.IsZero() {
		consider(r.retellAt)
	}
	if m := r.match; m != nil && m.failing && m.commit == nil {
		consider(m.probeAt)
	}
	if t, ok := r.match.wakeTime(); ok {
		consider(t)
	}
	return next
}

// closeIfDeserted closes a room with no person left to play in it. Bots play on
// only for a watcher, and a world waits for its next visitor.
func (r *room) closeIfDeserted() {
	watched := r.phase == Playing && !r.plan.DropIn && r.audience.size() > 0
	if r.people() > 0 || watched || r.def.Archive != nil || r.match.busy() {
		return
	}
	why := "Everyone has left " + r.name + ", so it has closed."
	if r.result != nil {
		why = r.result.Summary + " " + why
	}
	r.close(why)
}

// close makes the room's goroutine end. A match in progress is void.
func (r *room) close(why string) {
	if !r.closed {
		r.closed, r.farewell = true, why
	}
}

// finish takes the room out of the arcade. It calls nothing in the game, which
// may have panicked.
func (r *room) finish() {
	r.endMatch()
	r.withdrawChallenge()
	r.a.mu.Lock()
	delete(r.a.rooms, name.Fold(r.name))
	delete(r.a.open, r)
	r.a.mu.Unlock()
	r.a.lobby.touch()

	for _, m := range r.held {
		r.a.leaveWord(m.account, r.farewell)
	}
	for _, m := range slices.Concat(r.players, r.asking) {
		r.showOut(m, r.farewell)
	}
	for _, s := range r.audience.dismiss() {
		s.unfollow(r, r.farewell)
	}
	r.sendAnswers()
	close(r.done)
}
