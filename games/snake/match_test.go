package snake

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

func TestPlan(t *testing.T) {
	contest := game.Plan{MinSeats: 2, MaxSeats: 4, Wait: 4 * time.Second, Rated: true}
	tests := []struct {
		options game.Options
		want    game.Plan
	}{
		{nil, contest},
		{game.Options{"mode": "trails"}, contest},
		{game.Options{"players": "1"}, game.Plan{MinSeats: 1, MaxSeats: 1, Scores: "practice"}},
		{game.Options{"players": "1", "mode": "trails", "speed": "fast"}, game.Plan{MinSeats: 1, MaxSeats: 1, Scores: "practice trails fast"}},
		{game.Options{"players": "1", "mode": "endless"}, game.Plan{MaxSeats: 8, DropIn: true, Fill: 4, Scores: "endless"}},
	}
	for _, tt := range tests {
		tt.want.RealTime, tt.want.Grace = true, 20*time.Second
		if got := Game.Plan(Game.RoomOptions(tt.options)); got != tt.want {
			t.Errorf("%v: got %+v, want %+v", tt.options, got, tt.want)
		}
	}
}

func TestARoomsOptionsSayHowManyItSeats(t *testing.T) {
	for _, mode := range modes {
		options := Game.RoomOptions(game.Options{"mode": string(mode)})
		if seats := Game.Plan(options).MaxSeats; options.Int("players") != seats {
			t.Errorf("%v seats %d", options, seats)
		}
	}
}

func TestSpawnsAreRandomSpacedAndFaceOpenGround(t *testing.T) {
	heads := make(map[Point]bool)
	for seed := range uint64(200) {
		snakes := view(start(t, seed, Classic, MaxPlayers)).Snakes
		heads[snakes[0].Body[0]] = true
		for i, s := range snakes {
			if !s.Body[0].move(s.Heading, 8).inBox(0) {
				t.Fatalf("seed %d: %+v faces a near wall", seed, s)
			}
			for _, other := range snakes[:i] {
				if s.Body[0].distance(other.Body[0]) < 3 {
					t.Fatalf("seed %d: %v is too near %v", seed, s.Body, other.Body)
				}
			}
		}
	}
	if len(heads) < 100 {
		t.Errorf("200 seeds gave only %d places", len(heads))
	}
}

func TestCountdownTakesTurnsAndThenTicksBegin(t *testing.T) {
	for speed, interval := range intervals {
		s := setup(1, Classic, 2)
		s.Options["speed"] = speed
		m := open(t, s)
		first := view(m).Snakes[0]
		turn := first.Heading.choices()[1]
		steer(t, m, 0, turn.String())
		for want := 3; want >= 0; want-- {
			if s := view(m).Snakes[0]; s.Countdown != want || !slices.Equal(s.Body, first.Body) {
				t.Fatalf("%s: want a still snake counting %d, got %+v", speed, want, s)
			}
			tick(t, m, 1)
		}
		if v := view(m); m.now != 3*time.Second+interval || v.Tick != 1 || v.Snakes[0].Body[0] != first.Body[0].move(turn, 1) {
			t.Errorf("%s: at %v the view is %+v", speed, m.now, v)
		}
	}
}

// towardsTop returns snakes that hit the top border after the given ticks.
func towardsTop(ticks ...int) [][]Point {
	var bodies [][]Point
	for i, n := range ticks {
		bodies = append(bodies, path(Pt(2*i, n-1), Pt(2*i, n+1)))
	}
	return bodies
}

func TestRanksFollowOrderOfElimination(t *testing.T) {
	tests := []struct {
		lives, want []int
		summary     string
	}{
		{[]int{2, 9, 1, 3}, []int{3, 1, 4, 2}, "bo won with 0 points and 0 kills"},
		{[]int{1, 1, 2, 9}, []int{3, 3, 2, 1}, "di won with 0 points and 0 kills"},
		{[]int{3, 1, 3}, []int{2, 3, 2}, "Nobody won: ada and cy crashed together"},
		{[]int{9}, []int{2}, "ada scored 0 in practice"},
	}
	for _, tt := range tests {
		m := arrange(t, Trails, towardsTop(tt.lives...)...)
		for !m.status.Over() {
			tick(t, m, 1)
		}
		if s := m.Status(); !slices.Equal(s.Ranks, tt.want) || s.Summary != tt.summary || s.WakeAt != 0 {
			t.Errorf("lives %v: got %+v, want ranks %v and %q", tt.lives, s, tt.want, tt.summary)
		}
	}
}

func TestPracticeRunsUntilDeathAndReportsItsScore(t *testing.T) {
	m := arrange(t, Classic, towardsTop(3)...)
	setFood(m, []Point{{0, 1}, {0, 0}})
	tick(t, m, 3) // The last would be refused if the match had ended early.
	if s := m.Status(); !s.Over() || s.Scores[0] != 2 || s.Details[0] != "2 points" {
		t.Errorf("status %+v", s)
	}
}

func TestLeavingEliminatesOnlyTheLiving(t *testing.T) {
	m := arrange(t, Classic, towardsTop(1, 9, 9, 9)...)
	tick(t, m, 1)
	leave(t, m, 2)
	leave(t, m, 0)
	leave(t, m, 1)
	if got := m.Status().Ranks; !slices.Equal(got, []int{4, 2, 3, 1}) {
		t.Errorf("ranks %v", got)
	}
	if s := view(m).Snakes; s[0].Death.Cause != hitBorder || s[2].Death.Cause != quit {
		t.Errorf("causes %v and %v", s[0].Death.Cause, s[2].Death.Cause)
	}
	if err := m.Apply(game.Event{Kind: game.Act, Seat: 3, Text: "left"}); err == nil {
		t.Error("a move after the end was accepted")
	}
}

func TestRefusalsGiveTheReasonAndChangeNothing(t *testing.T) {
	m := arrange(t, Classic, towardsTop(1, 9, 9, 9)...)
	tick(t, m, 1)
	leave(t, m, 3)
	for _, tt := range []struct {
		event game.Event
		want  string
	}{
		{game.Event{Kind: game.Act, Seat: 1, Text: "sideways"}, `"sideways" is not a direction`},
		{game.Event{Kind: game.Act, Seat: 1}, "use up, down, left or right"},
		{game.Event{Kind: game.Act, Seat: 0, Text: "left"}, "you hit the border"},
		{game.Event{Kind: game.Act, Seat: 3, Text: "left"}, "not playing"},
		{game.Event{Kind: game.Act, Seat: 4, Text: "left"}, "not playing"},
		{game.Event{Kind: game.Act, Seat: 99, Text: "left"}, "not playing"},
		{game.Event{Kind: game.Act, Seat: game.Watcher, Text: "left"}, "not playing"},
		{game.Event{Kind: game.Leave, Seat: 3}, "not playing"},
		{game.Event{Kind: game.Join, Seat: 4, Player: new(person(4))}, "already started"},
	} {
		before := view(m)
		if err := m.Apply(tt.event); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%+v: got %v, want %q", tt.event, err, tt.want)
		}
		if view(m) != before || m.seats[1].queued != 0 {
			t.Errorf("%+v changed the match", tt.event)
		}
	}
}

func TestEndlessSleepsWhileEmpty(t *testing.T) {
	m := start(t, 1, Endless, 0)
	if m.Status().WakeAt != 0 {
		t.Fatal("an empty board ticks")
	}
	apply(t, m, game.Event{At: time.Minute, Kind: game.Join, Seat: 5, Player: new(person(0))})
	if s := view(m).Snake(5); s == nil || s.Countdown != 3 || m.Status().WakeAt != time.Minute+100*time.Millisecond {
		t.Fatalf("after a join: snake %+v, status %+v", s, m.Status())
	}
	if err := m.Apply(game.Event{At: m.now, Kind: game.Join, Seat: 5, Player: new(person(1))}); err == nil {
		t.Error("a taken seat was given again")
	}
	leave(t, m, 5)
	tick(t, m, 1)
	if s := m.Status(); s.Over() || s.WakeAt != 0 || len(view(m).Snakes) != 0 {
		t.Errorf("after the last player left: %+v", s)
	}
}

func TestEndlessRespawnsAndKeepsTheLongest(t *testing.T) {
	m := arrange(t, Endless, towardsTop(3, 2)...)
	setFood(m, []Point{{0, 1}, {0, 0}, {2, 0}})
	tick(t, m, 3+19)
	if view(m).Snakes[0].Alive {
		t.Fatal("respawned before 2 seconds")
	}
	tick(t, m, 1)
	if s := view(m).Snakes[0]; !s.Alive || s.Score != 0 || len(s.Body) != startLength || s.Countdown != 1 {
		t.Fatalf("after 2 seconds: %+v", s)
	}

	m.lift(m.seats[1], Nothing)
	m.place(m.seats[1], path(Point{10, 0}, Point{1, 0}), Right)
	m.seats[1].Score = 7
	leave(t, m, 1)
	leave(t, m, 0)
	want := []Run{{"bo", 10, "id-bo"}, {"ada", 5, "id-ada"}}
	if got := view(m).Longest; !slices.Equal(got, want) {
		t.Errorf("longest %v, want %v", got, want)
	}
	scores := m.Status().Scores
	join(t, m, 0, person(2))
	if !slices.Equal(scores[:2], []int{2, 7}) || m.Status().Scores[0] != 0 {
		t.Errorf("scores %v before a newcomer took seat 0, and %v after", scores, m.Status().Scores)
	}
}

func TestEndlessJoinWaitsForRoom(t *testing.T) {
	var fences []Point
	for y := 0; y < Height; y += 3 {
		x := y % 2 * (Width - 1)
		fences = append(fences, Pt(x, y), Pt(Width-1-x, y))
	}
	m := arrange(t, Endless, path(fences...))
	join(t, m, 1, person(1))
	if view(m).Snake(1).Alive {
		t.Fatal("spawned on a crowded board")
	}
	tick(t, m, 1) // The long snake hits the border.
	if !view(m).Snake(1).Alive {
		t.Error("did not spawn once there was room")
	}
}

func TestABeginnersSnakeWaitsForTheirFirstKey(t *testing.T) {
	for _, mode := range []Mode{Endless, Wilds} {
		m := start(t, 1, mode, 0)
		for seat := range game.Seat(2) {
			who := person(int(seat))
			who.Beginner = true
			join(t, m, seat, who)
		}
		keen, idle := m.seats[0], m.seats[1]
		keenAt, idleAt := keen.Body[0], idle.Body[0]
		tick(t, m, 100)
		steer(t, m, 0, keen.Heading.opposite().String()) // Even a turn that cannot be made.
		if tick(t, m, 10); keen.Body[0] != keenAt {
			t.Errorf("%s: the snake moved within a second of the key", mode)
		}
		if tick(t, m, 1); keen.Body[0] == keenAt {
			t.Errorf("%s: the snake still waits a second after the key", mode)
		}
		leave(t, m, 0)
		if tick(t, m, 489); idle.Body[0] != idleAt || !idle.Alive {
			t.Errorf("%s: with no key, the snake did not wait a minute", mode)
		}
		if tick(t, m, 1); idle.Body[0] == idleAt {
			t.Errorf("%s: the snake waits for more than a minute", mode)
		}
	}
}
