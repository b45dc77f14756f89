package arcade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"ssharcade/games/game"
)

// A bot is a subscriber like any other: it gets views and sends moves.
type bot struct {
	member *member
	seat   game.Seat
	mind   game.Bot
	views  chan game.View
	cancel context.CancelFunc
}

func (r *room) addBot(req request) error {
	level := game.Level(req.text)
	switch {
	case r.def.Bot == nil:
		return errors.New(r.def.Title + " has no bots")
	case r.plan.DropIn:
		return errors.New("bots come and go by themselves in this room")
	case !slices.Contains([]game.Level{game.Easy, game.Medium, game.Hard}, level):
		return fmt.Errorf("a bot is easy, medium or hard, not %q", level)
	}
	if err := r.checkBetweenMatches(req, "add a bot"); err != nil {
		return err
	}
	if len(r.players) >= r.plan.MaxSeats {
		return errors.New("there is no free seat for a bot")
	}
	r.seatBot(level)
	if r.phase == Over && r.people() == 1 {
		r.beginWaiting()
	}
	return nil
}

// seatBot seats a bot, under a name that no person can have.
func (r *room) seatBot(level game.Level) {
	name := string(level) + "[bot]"
	for n := 2; indexNamed(r.players, name) >= 0; n++ {
		name = string(level) + strconv.Itoa(n) + "[bot]"
	}
	m := &member{Player: game.Player{ID: name, Name: name, Bot: level}, seat: game.Watcher}
	m.Options, _ = r.personalOptions(m, nil) // With nothing chosen, nothing clashes.
	r.seat(m, nil)
}

func (r *room) lastBot() *member {
	for _, m := range slices.Backward(r.players) {
		if m.player == nil {
			return m
		}
	}
	return nil
}

// fill keeps a drop-in room as busy as its game likes, with as few bots as it takes.
func (r *room) fill() {
	if !r.plan.DropIn || r.def.Bot == nil || r.people() == 0 {
		return
	}
	for len(r.players) > max(r.plan.Fill, r.people()) {
		r.remove(r.lastBot(), "", nil)
	}
	for len(r.players) < min(r.plan.Fill, r.plan.MaxSeats) {
		r.seatBot(game.Medium)
	}
}

// wakeBot sets m playing its seat, if it is a bot that is still in the room.
func (r *room) wakeBot(m *member) {
	if m.Bot == "" || r.plan.DropIn && !slices.Contains(r.players, m) {
		return
	}
	ctx, cancel := context.WithCancel(r.a.ctx)
	b := &bot{member: m, seat: m.seat, mind: r.def.Bot(m.Bot, newSeed()), views: make(chan game.View, 1), cancel: cancel}
	m.bot = b
	r.a.workers.Go(func() {
		if err := guard(func() error { b.play(ctx, r); return nil }); err != nil {
			r.a.log.Error("bot panicked", "game", r.def.ID, "err", err)
			_ = r.call(request{op: opClose, text: brokenGame})
		}
	})
}

func (b *bot) stop() {
	if b != nil {
		b.cancel()
	}
}

func (b *bot) play(ctx context.Context, r *room) {
	const retryAfter = 2 * time.Second
	var (
		view  game.View
		retry <-chan time.Time
	)
	for {
		select {
		case view = <-b.views:
		case <-retry:
		case <-ctx.Done():
			return
		}
		retry = nil
		pause, act := b.mind.Pause(view, b.seat)
		if !act || !sleep(ctx, pause) {
			continue
		}
		select {
		case view = <-b.views:
			if _, act = b.mind.Pause(view, b.seat); !act {
				continue
			}
		default:
		}
		var move string
		r.a.thinkers.think(ctx, r.plan.RealTime, func(ctx context.Context) { move = b.mind.Move(ctx, view, b.seat) })
		if move == "" || ctx.Err() != nil {
			continue
		}
		if err := r.call(request{op: opDo, bot: b, text: move}); errors.Is(err, errNotSaved) {
			retry = time.After(retryAfter)
		}
	}
}
