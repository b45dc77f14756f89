package snake

import (
	"slices"
	"testing"

	"ssharcade/games/game"
)

// sprintBy has a bot play a day's challenge, and returns the food that it was served.
// From tick 200 it lets go for nap ticks, and 30 are enough to crash.
func sprintBy(t *testing.T, day uint64, bot game.Bot, nap int) (served []Point, end game.State) {
	t.Helper()
	s, err := Game.New(daily.Make(day).Setup(Game, day, game.Player{Name: "ada"}))
	for err == nil && !s.Status().Over() {
		v := s.View(0).(*View)
		if len(v.Food) > 0 && len(served) == v.Snakes[0].Score {
			served = append(served, v.Food[0])
		}
		if len(v.Food) > 0 && slices.Contains(v.Snakes[0].Body, v.Food[0]) {
			t.Fatalf("day %d: food is on the snake at tick %d", day, v.Tick)
		}
		if move := bot.Move(t.Context(), v, 0); move != "" && (v.Tick < 200 || v.Tick >= 200+nap) {
			err = s.Apply(game.Event{Kind: game.Act, Text: move})
		}
		if err == nil {
			err = s.Apply(game.Event{Kind: game.Timer, At: s.Status().WakeAt})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return served, s
}

func TestASprintServesTheSameFoodOnEveryRoute(t *testing.T) {
	for day := range uint64(10) {
		a, _ := sprintBy(t, day, newBot(game.Hard, 1), 0)
		b, end := sprintBy(t, day, newBot(game.Medium, 2), 60)
		if n := min(len(a), len(b)); n < 10 || !slices.Equal(a[:n], b[:n]) {
			t.Errorf("day %d: one route was served %v, and another %v", day, a, b)
		}
		if v, status := end.View(0).(*View), end.Status(); v.Tick != 600 || v.SecondsLeft != 0 || status.Scores[0] < len(b)-1 {
			t.Errorf("day %d ended at tick %d as %+v, after %d servings", day, v.Tick, status, len(b))
		}
	}
}
