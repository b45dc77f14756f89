package option

import (
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

func gameWith(plan game.Plan, options ...game.Option) *game.Def {
	return &game.Def{Title: "Test", Options: options, Plan: func(game.Options) game.Plan { return plan }}
}

func TestTheOptionsOfARoom(t *testing.T) {
	var (
		two     = game.Plan{MinSeats: 2, MaxSeats: 2}
		plain   = gameWith(two)
		clocked = gameWith(two, game.Option{Name: "clock", Default: "60", Max: 600})
		racing  = gameWith(game.Plan{MinSeats: 2, MaxSeats: 2, RealTime: true})
		farming = gameWith(two, game.Option{Name: "days", Default: "30", Min: 1, Max: 99})
	)
	for _, tc := range []struct {
		def           *game.Def
		chosen        game.Options
		want, refusal string
		days          time.Duration
	}{
		{def: plain},
		{def: plain, chosen: game.Options{"Days": "OFF"}},
		{def: plain, chosen: game.Options{"DAYS": "05"}, want: "days=5", days: 5},
		{def: plain, chosen: game.Options{"days": "0"}, refusal: "days=1..14"},
		{def: plain, chosen: game.Options{"days": "15"}, refusal: "days=1..14"},
		{def: plain, chosen: game.Options{"weeks": "1"}, refusal: "it takes days"},
		{def: clocked, want: "clock=60"},
		{def: clocked, chosen: game.Options{"days": "1"}, want: "clock=0 days=1", days: 1},
		{def: clocked, chosen: game.Options{"days": "1", "clock": "60"}, refusal: "leave out clock=60"},
		{def: clocked, chosen: game.Options{"days": "1", "clock": "10"}, refusal: "leave out clock=10"},
		{def: racing, chosen: game.Options{"days": "1"}, refusal: "a turn-based game for two"},
		{def: farming, chosen: game.Options{"days": "50"}, want: "days=50"},
	} {
		checked, err := Check(tc.def, tc.chosen)
		if err != nil || tc.refusal != "" {
			if err == nil || tc.refusal == "" || !strings.Contains(err.Error(), tc.refusal) {
				t.Errorf("%v: got the error %v, want %q", tc.chosen, err, tc.refusal)
			}
			continue
		}
		options := ForRoom(tc.def, checked)
		if got := MoveTime(tc.def, options); options.String() != tc.want || got != tc.days*24*time.Hour {
			t.Errorf("%v: got %q and %v a move, want %q and %d days", tc.chosen, options, got, tc.want, tc.days)
		}
		if Plan(tc.def, options).Durable != (tc.days > 0) {
			t.Errorf("%v: only a match over days should be made durable", tc.chosen)
		}
	}
}
