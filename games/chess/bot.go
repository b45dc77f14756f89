package chess

import (
	"context"
	"math/rand/v2"
	"time"

	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/player"
	"ssharcade/games/chess/internal/search"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

const (
	shortestPause, longestPause = 300 * time.Millisecond, 1500 * time.Millisecond
	// longestThought and mostNodes end a search that nothing else does.
	longestThought, mostNodes = time.Second, 3_000_000

	// A bot takes a draw when it is behind by more than hopeless, in hundredths of
	// a pawn, or when it is not ahead after longGame moves.
	hopeless, longGame = 150, 30
	// drawNodes is what it spends on finding out.
	drawNodes = 20_000
)

type bot struct {
	level game.Level
	seed  uint64
}

func newBot(level game.Level, seed uint64) game.Bot { return bot{level, seed} }

// dice returns the chance for one move, which is the same however often the bot
// is asked about it.
func (b bot) dice(v *match.View) *rand.Rand { return rand.New(rand.NewPCG(b.seed, v.Game.Key)) }

func (b bot) Pause(view game.View, me game.Seat) (time.Duration, bool) {
	v := view.(*match.View)
	if v.Over() || v.Mover() != me && !v.Asks(me) {
		return 0, false
	}
	pause := shortestPause
	if b.level != game.Hard && !v.Asks(me) { // The hard bot's thinking is wait enough.
		pause += time.Duration(b.dice(v).Int64N(int64(longestPause - shortestPause)))
	}
	return min(pause, v.Clocks.Share(me)/4), true
}

func (b bot) Move(ctx context.Context, view game.View, me game.Seat) string {
	v := view.(*match.View)
	if v.Asks(me) {
		return answer(ctx, v, me) + " " + string(v.Offer.Of)
	}
	if v.Over() || v.Mover() != me {
		return ""
	}
	thought := min(v.Clocks.Share(me)*3/4, longestThought)
	ctx, done := game.ThinkFor(ctx, thought, longestThought)
	defer done()
	return player.Choose(budget.New(ctx, mostNodes), &v.Game, b.level, b.dice(v), thought*2/3).Move.String()
}

// answer grants every takeback, and a draw if there is nothing better to play for.
func answer(ctx context.Context, v *match.View, me game.Seat) string {
	if v.Offer.Of == match.Draw {
		lead := new(search.Searcher).Run(budget.New(ctx, drawNodes), &v.Game).Score
		if v.Mover() != me {
			lead = -lead
		}
		if lead >= -hopeless && (v.Game.Number <= longGame || lead > hopeless/5) {
			return "decline"
		}
	}
	return "accept"
}
