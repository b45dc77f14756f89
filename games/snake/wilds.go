package snake

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"ssharcade/games/game"
)

const (
	maxWildSnakes = 10_000
	// wildBots is how many seats bots keep filled. It leaves well over a dozen
	// snakes on the board while some wait to respawn.
	wildBots = 20
)

// Boost is the move that switches the boost on and off in the wilds.
const Boost = "boost"

// A wanderer is a player in the wilds.
type wanderer struct {
	runner[Spot]
	boost bool
	// boosted counts the ticks of boost that have not been paid for yet.
	boosted int
	// owed is length that the snake has yet to grow back after it was moved.
	owed int
	// peak is the greatest length of this run.
	peak  int
	place int
	// focus is the head, or where it last was.
	focus, nameAt Spot

	view *WildView
	// news is set when the view is due to change though nothing moved in sight.
	news bool
}

// wilds is the game.State of the mode Wilds. It is a game.Tracker.
type wilds struct {
	interval time.Duration
	rng      *rand.Rand
	now      time.Duration
	tick     int

	// seats has nil for an empty seat. players holds the rest in order of ID,
	// which is the order in which the rules visit them.
	seats   []*wanderer
	players []*wanderer

	draft
	food int // Cells of Food, not counting what is left of snakes.
	// wrecks and remains are the bodies of crashed snakes, the oldest first.
	wrecks, remains []carcass
	// roomySince is the last tick at which the crowd needed most of the board.
	roomySince int

	status game.Status
	// ownScores is whether no status that was handed out holds status.Scores.
	ownScores bool
	land      *Land
	watchers  *WildView
	changed   []game.Seat

	// These are reused from step to step.
	movers, neighbours []*runner[Spot]
}

func newWilds(s game.Setup) (game.State, error) {
	w := &wilds{interval: intervals[s.Options["speed"]], rng: rand.New(rand.NewPCG(s.Seed, 0))}
	switch {
	case w.interval == 0:
		return nil, fmt.Errorf("there is no speed %q", s.Options["speed"])
	case len(s.Players) > 0:
		return nil, errors.New("the wilds start empty, and players join")
	}
	w.fitCrowd()
	w.stockFood()
	w.publish()
	return w, nil
}

func (w *wilds) Status() game.Status {
	w.ownScores = false
	return w.status
}

func (w *wilds) Apply(e game.Event) error {
	switch e.Kind {
	case game.Act:
		return w.act(e)
	case game.Join:
		return w.join(e)
	case game.Leave:
		return w.leave(e)
	case game.Timer:
		w.now = e.At
		w.step()
		w.publish()
		if w.status.WakeAt = w.now + w.interval; len(w.players) == 0 {
			w.status.WakeAt = 0
		}
		return nil
	}
	return fmt.Errorf("there is no event of kind %d in this game", e.Kind)
}

func (w *wilds) seated(seat game.Seat) *wanderer {
	if seat < 0 || int(seat) >= len(w.seats) {
		return nil
	}
	return w.seats[seat]
}

func (w *wilds) act(e game.Event) error {
	p := w.seated(e.Seat)
	if p == nil {
		return errNotPlaying
	}
	boost := strings.EqualFold(strings.TrimSpace(e.Text), Boost)
	d, err := parseDirection(e.Text)
	switch {
	case err != nil && !boost:
		return fmt.Errorf("%w, or %s", err, Boost)
	case !p.Alive:
		return errRespawning
	case !boost:
		p.steer(d)
	case len(p.Body) <= startLength:
		return errors.New("a boost is paid for in length: eat something first")
	default:
		p.boost = !p.boost
	}
	return nil
}

// join puts a new snake on the board. The others see it from the next tick on,
// so that an arrival costs the same in a crowd of any size.
func (w *wilds) join(e game.Event) error {
	switch {
	case e.Player == nil:
		return errors.New("a join needs a player")
	case e.Seat < 0 || e.Seat >= maxWildSnakes || w.seated(e.Seat) != nil:
		return fmt.Errorf("seat %d is not free", e.Seat)
	}
	for int(e.Seat) >= len(w.seats) {
		w.seats = append(w.seats, nil)
	}
	for int(e.Seat) >= len(w.status.Scores) {
		w.status.Scores = append(w.status.Scores, 0)
	}
	p := &wanderer{runner: runner[Spot]{Seat: e.Seat, Name: e.Player.Name, Body: []Spot{}, id: e.Player.ID}, place: len(w.players) + 1}
	at, _ := slices.BinarySearchFunc(w.players, p, byID)
	w.now, w.seats[e.Seat], w.players = e.At, p, slices.Insert(w.players, at, p)
	w.setScore(e.Seat, 0)
	w.spawn(p)
	you := w.describe(p)
	w.show(p, &you)
	if w.status.WakeAt == 0 {
		w.status.WakeAt = w.now + w.interval
	}
	return nil
}

func byID(a, b *wanderer) int { return cmp.Compare(a.id, b.id) }

func (w *wilds) leave(e game.Event) error {
	p := w.seated(e.Seat)
	if p == nil {
		return errNotPlaying
	}
	if w.now = e.At; p.Alive {
		w.eliminate(p, &Death{Cause: Quit})
	}
	at := slices.Index(w.players, p)
	w.seats[e.Seat], w.players = nil, slices.Delete(w.players, at, at+1)
	// A tick describes every seat, and should not pay for a crowd that has gone.
	for n := len(w.seats); n > 0 && w.seats[n-1] == nil; n-- {
		w.seats = w.seats[:n-1]
	}
	return nil
}

// setScore leaves alone the slice that earlier statuses hold.
func (w *wilds) setScore(seat game.Seat, score int) {
	if w.status.Scores[seat] == score {
		return
	}
	if !w.ownScores {
		w.status.Scores, w.ownScores = slices.Clone(w.status.Scores), true
	}
	w.status.Scores[seat] = score
}

func (w *wilds) View(seat game.Seat) game.View {
	if p := w.seated(seat); p != nil {
		return p.view
	}
	return w.watchers
}

// Changed returns a slice that lasts until the next event.
func (w *wilds) Changed() []game.Seat {
	seats := w.changed
	w.changed = w.changed[:0]
	return seats
}
