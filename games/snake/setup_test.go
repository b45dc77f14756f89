package snake

import (
	"testing"

	"ssharcade/games/game"
)

var names = [MaxPlayers]string{"ada", "bo", "cy", "di", "ed", "flo", "gus", "hal"}

func person(i int) game.Player { return game.Player{ID: "id-" + names[i], Name: names[i]} }

func setup(seed uint64, mode Mode, players int) game.Setup {
	s := game.Setup{Seed: seed, Options: Game.RoomOptions(game.Options{"mode": string(mode)})}
	for i := range players {
		s.Players = append(s.Players, person(i))
	}
	return s
}

func open(t testing.TB, s game.Setup) *match {
	t.Helper()
	state, err := Game.New(s)
	if err != nil {
		t.Fatal(err)
	}
	if large, ok := state.(tracker); ok {
		return large.match
	}
	return state.(*match)
}

func start(t testing.TB, seed uint64, mode Mode, players int) *match {
	t.Helper()
	return open(t, setup(seed, mode, players))
}

// arrange returns a match past its countdown with the given bodies and no food.
// Each snake faces away from its neck.
func arrange(t testing.TB, mode Mode, bodies ...[]Point) *match {
	t.Helper()
	m := start(t, 1, mode, len(bodies))
	m.now = countdown
	setFood(m, nil)
	m.schedule()
	for _, p := range m.players {
		m.lift(p, Nothing)
	}
	for seat, body := range bodies {
		m.place(m.seats[seat], body, towards(body[1], body[0]))
	}
	return m
}

func setFood(m *match, food []Point) {
	for _, f := range m.food {
		m.removeFood(f)
	}
	for _, f := range food {
		m.addFood(f)
	}
}

// towards returns the direction from p to q, which share a row or column.
func towards(p, q Point) Direction {
	d := Up
	for p.move(d, 1).distance(q) > p.distance(q) {
		d++
	}
	return d
}

// path returns the cells along straight lines through the corners.
func path(corners ...Point) []Point {
	cells := []Point{corners[0]}
	for _, corner := range corners[1:] {
		for p := cells[len(cells)-1]; p != corner; {
			p = p.move(towards(p, corner), 1)
			cells = append(cells, p)
		}
	}
	return cells
}

func apply(t testing.TB, m *match, e game.Event) {
	if err := m.Apply(e); err != nil {
		t.Helper()
		t.Fatalf("Apply(%+v): %v", e, err)
	}
}

// tick applies n Timer events.
func tick(t testing.TB, m *match, n int) {
	for range n {
		apply(t, m, game.Event{At: m.Status().WakeAt, Kind: game.Timer})
	}
}

func steer(t testing.TB, m *match, seat game.Seat, moves ...string) {
	for _, move := range moves {
		apply(t, m, game.Event{At: m.now, Kind: game.Act, Seat: seat, Text: move})
	}
}

func leave(t testing.TB, m *match, seat game.Seat) {
	apply(t, m, game.Event{At: m.now, Kind: game.Leave, Seat: seat})
}

func join(t testing.TB, m *match, seat game.Seat, who game.Player) {
	apply(t, m, game.Event{At: m.now, Kind: game.Join, Seat: seat, Player: &who})
}

func view(m *match) *View { return m.View(game.Watcher).(*View) }
