package arcade_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/games/game"
)

// huddleGame is played together, and its first seat knows a secret. Its view
// lists what it has been told.
var huddleGame = &game.Def{
	ID: "huddle", Title: "Huddle", Version: 1,
	Plan: func(game.Options) game.Plan {
		return game.Plan{MinSeats: 3, MaxSeats: 4, Wait: 10 * time.Second, Grace: time.Hour, Together: true, Speech: "say"}
	},
	New: func(game.Setup) (game.State, error) { return &huddle{new(string)}, nil },
}

type huddle struct{ told *string }

func (h *huddle) Apply(e game.Event) error {
	if e.Kind == game.Presence {
		e.Text = fmt.Sprintf("%+v", e.Standing())
	}
	h.told = new(fmt.Sprintf("%s%d %s\n", *h.told, e.Seat, e.Text))
	return nil
}

func (h *huddle) View(game.Seat) game.View { return h.told }
func (*huddle) Status() game.Status {
	return game.Status{Turn: []game.Seat{2}, InSecret: []game.Seat{0}}
}

func withHuddle(c *arcade.Config) { c.Games = append(c.Games, huddleGame) }

// huddle starts a quick match among ada, bo and cy.
func (v *venue) huddle() (ada, bo, cy *arcade.Session) {
	ada, bo, cy = v.player("ada"), v.player("bo"), v.player("cy")
	v.ok(ada.Play("huddle", nil))
	equal(v, "no countdown for one", ada.Now().Room.StartsAt.IsZero(), true)
	v.ok(ada.Say("anyone?"))
	v.contains(ada.Now().Room.Chat, "anyone?")
	v.pass(time.Minute)
	v.ok(bo.Play("huddle", nil))
	v.ok(cy.Play("huddle", nil))
	v.pass(10 * time.Second)
	return ada, bo, cy
}

func lastTold(s *arcade.Session) string {
	lines := strings.Split(strings.TrimSpace(*s.Now().View.(*string)), "\n")
	return lines[len(lines)-1]
}

func TestAGamePlayedTogetherIsToldWhoIsAwayAndRunsOn(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, _, cy := v.huddle()
		equal(v, "at the start", lastTold(ada), "")
		cy.Close()
		v.pass(time.Second)
		equal(v, "after a drop", lastTold(ada), "2 {Away:true Muted:false}")
		equal(v, "the clock is stopped", ada.Now().Room.Clock.Stopped, false)
		v.player("cy")
		v.pass(time.Second)
		equal(v, "after the return", lastTold(ada), "2 {Away:false Muted:false}")
	}, withHuddle)
}

func TestChatCannotLeakASecret(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, _ := v.huddle()
		lines := len(bo.Now().Room.Chat)
		v.ok(ada.Say("it is a goose"))
		equal(v, "the game's move", lastTold(bo), "0 say it is a goose")
		equal(v, "lines of chat", len(bo.Now().Room.Chat), lines)
		_, _, err := ada.Tell("bo", "it is a goose")
		v.refused(err, "trying to guess")
		_, _, err = bo.Tell("ada", "is it a goose?")
		v.ok(err)
	}, withHuddle)
}
