package arcade_test

import (
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/limit"
	"ssharcade/games/game"
)

// metered returns a player whose address has a budget to itself.
func (v *venue) metered(name string) *arcade.Session {
	who := visitor(name, "key-of-"+name)
	who.Meter = limit.NewBudgets(limit.Supply{Scale: 1}).Open(who.Addr)
	return v.named(who)
}

// useUp takes all that a meter's Store or Hold will give.
func useUp(take func(bytes int) error) {
	for bytes := 1 << 30; bytes > 0; bytes /= 2 {
		_ = take(bytes) // What is refused is taken in smaller parts.
	}
}

func TestAllThatAPlayerStoresIsCharged(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		v.brief("cy")
		ada := v.metered("ada")
		useUp(ada.Meter().Store)
		full := limit.ErrStored.Error()

		_, _, err := ada.Tell("cy", "hello")
		v.refused(err, full)
		v.ok(ada.Say("hello, @cy"))
		v.refused(ada.Challenge("cy", "connect4", oneDay), full)
		equal(v, "cy's inbox", v.inbox("cy"), "")
		_, err = ada.Befriend("cy")
		v.refused(err, full)
		v.refused(ada.Move(room, "4"), full)

		v.pass(time.Minute)
		_, _, err = ada.Tell("cy", "hello")
		v.ok(err)
	})
}

func TestWakingAMatchIsChargedItsMemory(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		v.ok(v.brief("ada").Move(room, "4"))
		cy := v.metered("cy")
		hold := func(bytes int) error { _, err := cy.Meter().Hold(bytes); return err }
		release, err := cy.Meter().Hold(300) // Enough for the match once, and not twice.
		v.ok(err)
		useUp(hold)
		v.refused(cy.Watch(room), limit.ErrMemory.Error())
		equal(v, "open rooms", v.Stats().Rooms, 0)

		release()
		v.ok(cy.Watch(room))
		v.refused(hold(300), limit.ErrMemory.Error())
		v.ok(cy.Leave())
		v.pass(0)
		v.ok(hold(300))
	})
}

func TestMatchOverDaysStaysShortEnoughToWake(t *testing.T) {
	endless := *puppetGame
	endless.Plan = func(game.Options) game.Plan { return game.Plan{MinSeats: 2, MaxSeats: 2, Durable: true} }
	inVenue(t, func(v *venue) {
		room := v.arrange(v.final(&endless, oneDay))
		ada := v.player("ada")
		v.ok(ada.Join(room, nil))
		v.ok(ada.Do("change"))
		v.ok(ada.Leave())
		v.pass(0)

		asleep, err := v.cfg.Store.JournalIn(strings.ToLower(room))
		v.ok(err)
		for range 1998 {
			asleep.Replay.Events = append(asleep.Replay.Events, asleep.Replay.Events[0])
		}
		v.ok(v.cfg.Store.AppendJournal(asleep.Token, 0, asleep.Replay.Events))
		v.ok(ada.Move(room, "change"))
		v.refused(ada.Move(room, "change"), "2000 moves")
	}, func(cfg *arcade.Config) { cfg.Games = []*game.Def{&endless} })
}
