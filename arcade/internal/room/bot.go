package room

import (
	"context"
	"errors"
	"slices"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A bot is a subscriber like any other: it gets views and sends moves.
type bot struct {
	seat   game.Seat
	views  chan game.View
	cancel context.CancelFunc
	// delayed is true while the bot waits for the pool. It belongs to the room's goroutine.
	delayed bool
}

// startBot sets a bot playing a seat, on a goroutine of its own.
func startBot(r *Room, env *Env, level game.Level, seat game.Seat) *bot {
	ctx, cancel := context.WithCancel(env.Ctx)
	b := &bot{seat: seat, views: make(chan game.View, 1), cancel: cancel}
	seed := match.NewSeed() // Drawn here, so that bots take their seeds in the order of their start.
	env.Workers.Go(func() {
		err := think.Guard(func() error {
			b.play(ctx, r, env.Pool, r.Game.Bot(level, seed))
			return nil
		})
		if err != nil {
			env.Log.Error("bot panicked", "game", r.Game.ID, "err", err)
			r.Close(brokenGame)
		}
	})
	return b
}

func (b *bot) stop() {
	if b != nil {
		b.cancel()
	}
}

func (b *bot) play(ctx context.Context, r *Room, pool *think.Pool, mind game.Bot) {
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
		pause, act := mind.Pause(view, b.seat)
		if !act || !update.Sleep(ctx, pause) {
			continue
		}
		select {
		case view = <-b.views:
			if _, act = mind.Pause(view, b.seat); !act {
				continue
			}
		default:
		}
		move := b.think(ctx, r, pool, mind, view)
		if move.Text == "" || ctx.Err() != nil {
			continue
		}
		if err := r.call(func(s *state) error { return s.doAsBot(b, move) }); errors.Is(err, disk.ErrFailing) {
			retry = time.After(retryAfter)
		}
	}
}

// think returns the bot's move, and tells the room of any wait for the pool.
func (b *bot) think(ctx context.Context, r *Room, pool *think.Pool, mind game.Bot, view game.View) (move match.Move) {
	told := false
	tell := func(delayed bool) {
		if told != delayed {
			told = delayed
			r.tell(func(*state) { b.delayed = delayed })
		}
	}
	ctx, hurried := game.WatchHurry(ctx)
	pool.Think(ctx, r.payer.Load(), r.Plan.RealTime, func() { tell(true) }, func(ctx context.Context) {
		tell(false)
		move.Text = mind.Move(ctx, view, b.seat)
	})
	move.Hurried = hurried()
	return move
}

// botDelayed reports whether the clock should wait for a bot that waits for the
// pool. A real-time match waits only if that holds up just one person, whose
// budget is the cause.
func (s *state) botDelayed() bool {
	if !s.midMatch() || s.Plan.RealTime && s.people() > 1 {
		return false
	}
	return slices.ContainsFunc(s.players, func(m *member) bool {
		return m.bot != nil && m.bot.delayed && (s.Plan.RealTime || slices.Contains(s.match.Turn(), m.seat))
	})
}
