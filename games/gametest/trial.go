package gametest

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A trial is one match of random play.
type trial struct {
	*testing.T
	cabinet screen.Cabinet
	plan    game.Plan
	rng     *rand.Rand
	// leaving is whether players walk out now and then.
	leaving bool

	state  game.State
	replay game.Replay
	now    time.Duration
	seats  []*sitter // Nil where nobody sits.
	joined int
	seen   []snapshot
	kept   *keptLayer
	heard  map[game.Seat]game.View // The last view told to each.
}

// A sitter makes a seat's moves, with keys or as a bot.
type sitter struct {
	table screen.Table
	bot   game.Bot
}

// A snapshot is a view and what it held when it was taken.
type snapshot struct {
	view game.View
	json string
}

func newTrial(t *testing.T, cabinet screen.Cabinet, options game.Options, seed uint64) *trial {
	def := cabinet.Game
	tr := &trial{T: t, cabinet: cabinet, plan: def.Plan(options), rng: rand.New(rand.NewPCG(seed, 1)), leaving: seed > 0}
	tr.replay = game.Replay{Version: def.Version, Setup: game.Setup{Revision: def.Revision, Seed: seed, Options: options}}
	if tr.plan.DropIn {
		tr.seats = make([]*sitter, min(tr.plan.MaxSeats, 8))
	} else {
		for seat := range max(tr.plan.MinSeats, tr.plan.MaxSeats-int(seed)) {
			tr.replay.Setup.Players = append(tr.replay.Setup.Players, tr.newPlayer(seat))
			tr.seats = append(tr.seats, tr.newSitter())
		}
	}
	return tr
}

// newDailyTrial returns a try at the daily challenge that a seed makes.
func newDailyTrial(t *testing.T, cabinet screen.Cabinet, seed uint64) *trial {
	def := cabinet.Game
	puzzle := def.Daily.Make(seed)
	if puzzle.Task == "" || !reflect.DeepEqual(puzzle, def.Daily.Make(seed)) {
		t.Fatalf("a seed must make one puzzle, with a task: %+v", puzzle)
	}
	tr := newTrial(t, cabinet, def.RoomOptions(puzzle.Options), seed)
	tr.replay.Setup, tr.seats = puzzle.Setup(def, seed, tr.newPlayer(0)), []*sitter{tr.newSitter()}
	return tr
}

func (tr *trial) begin() {
	def := tr.cabinet.Game
	tr.replay.Setup.Dealt = def.Deal(tr.replay.Setup, nil)
	var err error
	if tr.state, err = def.New(tr.replay.Setup); err != nil {
		tr.Fatalf("New: %v", err)
	}
	if _, ok := tr.state.(game.World); ok != def.Lasting {
		tr.Fatal("a game has an Archive exactly if its state is a World")
	}
}

// checkDaily checks what the day's table and a player's friends are told of a finished try.
func (tr *trial) checkDaily() {
	daily, scores := tr.cabinet.Game.Daily, tr.state.Status().Scores
	if len(scores) != 1 || daily.Verdict(scores[0]) == "" {
		tr.Fatalf("a try needs one score, and a verdict on it: %v", scores)
	}
	if daily.Trace != nil && len(daily.Trace(tr.state.View(0))) > 8 {
		tr.Fatal("a try's trace has more than 8 lines")
	}
}

func (tr *trial) newPlayer(seat int) game.Player {
	tr.joined++
	// The longest names that the arcade allows.
	p := game.Player{ID: fmt.Sprint("id", tr.joined), Name: fmt.Sprintf("player-number%03d", tr.joined), Guest: tr.joined%3 == 0}
	for _, o := range tr.cabinet.Game.Options {
		if o.Personal {
			if p.Options == nil {
				p.Options = game.Options{}
			}
			p.Options[o.Name] = o.Choices[seat%len(o.Choices)]
		}
	}
	return p
}

func (tr *trial) newSitter() *sitter {
	s := &sitter{table: tr.cabinet.NewTable()}
	if newBot := tr.cabinet.Game.Bot; newBot != nil {
		s.bot = newBot(game.Easy, tr.rng.Uint64())
	}
	return s
}

func (tr *trial) run() {
	const steps = 300
	tr.begin()
	for step := 0; step < steps && !tr.state.Status().Over(); step++ {
		if step%25 == 0 {
			tr.checkJunk()
			tr.checkScreens()
		}
		tr.checkSentences()
		tr.step()
		tr.checkPainting()
	}
	if !tr.plan.DropIn {
		tr.finish()
		tr.checkResult()
	}
	tr.checkScreens()
	tr.checkSentences()
	tr.checkReplay()
	for _, s := range tr.seen {
		if now := tr.marshal(s.view); now != s.json {
			tr.Fatalf("an old view changed from\n%s\nto\n%s", s.json, now)
		}
	}
}

// step makes one random thing happen.
func (tr *trial) step() {
	seat := game.Seat(tr.rng.IntN(len(tr.seats)))
	s := tr.seats[seat]
	switch roll := tr.rng.IntN(100); {
	case s == nil && tr.plan.DropIn:
		p := tr.newPlayer(int(seat))
		tr.mustApply(game.Event{Kind: game.Join, Seat: seat, Player: &p})
		tr.seats[seat] = tr.newSitter()
	case s == nil || roll < 40:
		tr.wait(time.Duration(tr.rng.IntN(400)) * time.Millisecond)
	case roll < 42 && tr.leaving:
		tr.leave(seat)
	case roll < 46 && tr.plan.Together:
		tr.mustApply(game.Standing{Away: roll == 44, Muted: roll == 45}.Event(seat))
	case roll < 70 && s.bot != nil:
		view := tr.state.View(seat)
		if _, act := s.bot.Pause(view, seat); !act {
			return
		}
		if move := s.bot.Move(context.Background(), view, seat); move != "" && !tr.act(seat, move) {
			tr.Fatalf("the game refused its own bot's move %q", move)
		}
	default:
		for _, move := range pressKeys(tr.rng, s.table, tr.scene(seat)) {
			tr.act(seat, move)
		}
	}
}

func (tr *trial) leave(seat game.Seat) {
	tr.mustApply(game.Event{Kind: game.Leave, Seat: seat})
	tr.seats[seat] = nil
	if tr.act(seat, "1") {
		tr.Fatal("a move was taken from a seat that had left")
	}
}

// wait lets time pass, waking the game when it asked to be.
func (tr *trial) wait(d time.Duration) {
	until := tr.now + d
	for s := tr.state.Status(); !s.Over() && s.WakeAt != 0 && s.WakeAt <= until; s = tr.state.Status() {
		tr.now = s.WakeAt
		tr.mustApply(game.Event{Kind: game.Timer, Seat: game.Watcher})
	}
	tr.now = until
}

// finish shows that a match ends when everyone has left it, at the latest.
func (tr *trial) finish() {
	for seat, s := range tr.seats {
		if s != nil && !tr.state.Status().Over() {
			tr.leave(game.Seat(seat))
		}
	}
	if tr.wait(10 * time.Second); !tr.state.Status().Over() {
		tr.Fatal("the match goes on after everyone has left")
	}
}

// act reports whether a move was taken, and checks that a refusal changed nothing.
func (tr *trial) act(seat game.Seat, move string) bool {
	before := tr.everything(tr.state)
	err := tr.apply(game.Event{Kind: game.Act, Seat: seat, Text: move})
	if err == nil {
		return true
	}
	if after := tr.everything(tr.state); after != before || err.Error() == "" {
		tr.Fatalf("%q was refused (%v), yet the match changed from\n%s\nto\n%s", move, err, before, after)
	}
	return false
}

func (tr *trial) mustApply(e game.Event) {
	if err := tr.apply(e); err != nil {
		tr.Fatalf("event %+v was refused: %v", e, err)
	}
}

func (tr *trial) apply(e game.Event) error {
	e.At = tr.now
	if err := tr.state.Apply(e); err != nil {
		return err
	}
	tr.replay.Events = append(tr.replay.Events, e)
	if s := tr.state.Status(); !s.Over() && s.WakeAt != 0 && (s.WakeAt <= e.At || s.WakeAt%time.Millisecond != 0) {
		tr.Fatalf("after an event at %v the game asks to be woken at %v", e.At, s.WakeAt)
	}
	if len(tr.replay.Events)%10 == 1 {
		for _, seat := range tr.viewers() {
			view := tr.state.View(seat)
			tr.seen = append(tr.seen, snapshot{view, tr.marshal(view)})
		}
	}
	return nil
}

// viewers returns the watcher and the seats that are checked. Of a crowd that is a
// sample, since checking each against all would take minutes.
func (tr *trial) viewers() []game.Seat {
	const few, sample = 8, 3
	every := 1
	if len(tr.seats) > few {
		every = (len(tr.seats) - 1) / (sample - 1)
	}
	seats := []game.Seat{game.Watcher}
	for seat, s := range tr.seats {
		if s != nil && seat%every == 0 {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

func (tr *trial) marshal(view game.View) string {
	if v := reflect.ValueOf(view); v.Kind() != reflect.Pointer || v.IsNil() {
		tr.Fatalf("a view is %#v, not a pointer to one", view)
	}
	data, err := json.Marshal(view)
	if err != nil {
		tr.Fatalf("marshal a view: %v", err)
	}
	return string(data)
}

// everything returns all that can be known about a state from outside.
func (tr *trial) everything(state game.State) string {
	all := fmt.Sprintf("%+v", state.Status())
	for _, seat := range tr.viewers() {
		all += "\n" + tr.marshal(state.View(seat))
	}
	return all
}

func (tr *trial) checkJunk() {
	junk := []string{"", "-1", "99999999999999999999", "qzxjv wkqp", "%s%n", foreignJunk, `'; DROP TABLE matches; --`}
	for _, seat := range tr.viewers() {
		for _, move := range junk {
			typed := tr.plan.Together && seat != game.Watcher && move != "" // Any words may be an answer.
			if tr.act(seat, move) && !typed {
				tr.Fatalf("junk %q was taken from seat %d", move, seat)
			}
		}
	}
	for _, seat := range []game.Seat{game.Watcher, -7, game.Seat(len(tr.seats))} {
		for _, move := range []string{"1", "up", "look"} {
			if tr.act(seat, move) {
				tr.Fatalf("%q was taken from seat %d, where nobody sits", move, seat)
			}
		}
	}
}

func (tr *trial) checkResult() {
	s := tr.state.Status()
	if len(s.Ranks) != len(tr.seats) || slices.Min(s.Ranks) < 1 || s.Summary == "" {
		tr.Fatalf("%d seats ended with %+v", len(tr.seats), s)
	}
	if tr.plan.Scores != "" && len(s.Scores) != len(tr.seats) {
		tr.Fatalf("the game keeps scores, but ended with %v", s.Scores)
	}
	for seat := range tr.seats {
		if tr.act(game.Seat(seat), "1") {
			tr.Fatal("a move was taken after the end")
		}
	}
}

func (tr *trial) checkReplay() {
	again, err := tr.replay.Play(tr.cabinet.Game, len(tr.replay.Events))
	if err != nil {
		tr.Fatal(err)
	}
	if got, want := tr.everything(again), tr.everything(tr.state); got != want {
		tr.Fatalf("the replay ends as\n%s\nbut the match as\n%s", got, want)
	}
}
