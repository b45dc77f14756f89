package home

import (
	"context"
	"fmt"
	"sync"
	"time"

	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// demo returns the middle of a match between bots, which is played once. It is the
// zero Frame for a game that has none.
func (s *Shared) demo(def *game.Def) update.Frame {
	play, _ := s.demos.LoadOrStore(def, sync.OnceValue(func() update.Frame { return playDemo(def) }))
	return play.(func() update.Frame)()
}

func playDemo(def *game.Def) update.Frame {
	const seed, mostBots, turns, ticks, thought = 7, 4, 14, 300, 5 * time.Millisecond
	if def.Bot == nil {
		return update.Frame{}
	}
	setup := game.Setup{Options: def.RoomOptions(nil), Seed: seed, Revision: def.Revision}
	plan := def.Plan(setup.Options)
	if plan.DropIn || !fitToShow(def, plan) {
		return update.Frame{}
	}
	var bots []game.Bot
	for seat, own := range option.Deal(def, make([]game.Options, max(plan.MinSeats, min(plan.MaxSeats, mostBots)))...) {
		name := fmt.Sprint("bot", seat+1)
		setup.Players = append(setup.Players, game.Player{ID: name, Name: name, Bot: game.Medium, Options: own})
		bots = append(bots, def.Bot(game.Medium, seed+uint64(seat)))
	}
	setup.Dealt = def.Deal(setup, nil)
	state, err := def.New(setup)
	if err != nil {
		return update.Frame{}
	}
	steps := turns
	if plan.RealTime {
		steps = ticks
	}
	var now time.Duration
	var frames []update.Frame
	for len(frames) < steps && !state.Status().Over() {
		frames = append(frames, update.Frame{View: state.View(game.Watcher), Room: &update.Room{Clock: update.ClockAt(now, true)}})
		moved := false
		for seat, bot := range bots {
			view := state.View(game.Seat(seat))
			if _, due := bot.Pause(view, game.Seat(seat)); due && (plan.RealTime || !moved) {
				ctx, stop := context.WithTimeout(context.Background(), thought)
				move := bot.Move(ctx, view, game.Seat(seat))
				stop()
				moved = move != "" && state.Apply(game.Event{At: now, Kind: game.Act, Seat: game.Seat(seat), Text: move}) == nil
			}
		}
		if wake := state.Status().WakeAt; wake > 0 && (plan.RealTime || !moved) {
			now = wake
			_ = state.Apply(game.Event{At: now, Kind: game.Timer, Seat: game.Watcher}) // Only an Act can be refused.
		}
	}
	return frames[len(frames)-1]
}
