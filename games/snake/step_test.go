package snake

import (
	"slices"
	"testing"
	"time"
)

func TestCrashes(t *testing.T) {
	type fate struct {
		cause cause // Empty for a survivor.
		by    string
		kills int
	}
	tests := []struct {
		name   string
		mode   Mode
		food   []Point
		bodies [][]Point
		want   []fate
	}{
		{
			name: "each border",
			bodies: [][]Point{
				path(Point{5, 0}, Point{5, 2}), path(Point{Width - 1, 5}, Point{Width - 3, 5}),
				path(Point{5, Height - 1}, Point{5, Height - 3}), path(Point{0, 5}, Point{2, 5}),
			},
			want: []fate{{cause: hitBorder}, {cause: hitBorder}, {cause: hitBorder}, {cause: hitBorder}},
		},
		{
			name:   "own body",
			bodies: [][]Point{path(Point{5, 5}, Point{5, 6}, Point{6, 6}, Point{6, 4}, Point{4, 4})},
			want:   []fate{{cause: hitSelf}},
		},
		{
			name:   "own tail as it leaves",
			bodies: [][]Point{path(Point{5, 5}, Point{5, 6}, Point{6, 6}, Point{6, 4}, Point{5, 4})},
			want:   []fate{{}},
		},
		{
			name:   "another's side",
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 4}, Point{5, 6})},
			want:   []fate{{cause: hitSide, by: "bo"}, {kills: 1}},
		},
		{
			name:   "the cell that another's head leaves is its side",
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 5}, Point{5, 7})},
			want:   []fate{{cause: hitSide, by: "bo"}, {kills: 1}},
		},
		{
			name:   "each other's sides",
			bodies: [][]Point{path(Point{4, 5}, Point{4, 7}, Point{7, 7}), path(Point{5, 6}, Point{5, 4}, Point{3, 4})},
			want:   []fate{{cause: hitSide, by: "bo", kills: 1}, {cause: hitSide, by: "ada", kills: 1}},
		},
		{
			name:   "two heads entering one cell",
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 6}, Point{5, 8})},
			want:   []fate{{cause: metHeadOn, by: "bo"}, {cause: metHeadOn, by: "ada"}},
		},
		{
			name:   "two heads swapping cells",
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 5}, Point{7, 5})},
			want:   []fate{{cause: metHeadOn, by: "bo"}, {cause: metHeadOn, by: "ada"}},
		},
		{
			name:   "another's tail as it leaves",
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 3}, Point{5, 5})},
			want:   []fate{{}, {}},
		},
		{
			name: "the tail of a snake that eats", food: []Point{{5, 2}},
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 3}, Point{5, 5})},
			want:   []fate{{cause: hitSide, by: "bo"}, {kills: 1}},
		},
		{
			name: "the tail of a snake that crashes over its food", food: []Point{{5, 2}},
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 3}, Point{5, 5}), path(Point{6, 2}, Point{8, 2})},
			want:   []fate{{}, {cause: metHeadOn, by: "cy"}, {cause: metHeadOn, by: "bo"}},
		},
		{
			name: "the end of a trail", mode: Trails,
			bodies: [][]Point{path(Point{4, 5}, Point{2, 5}), path(Point{5, 3}, Point{5, 5})},
			want:   []fate{{cause: hitSide, by: "bo"}, {kills: 1}},
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			if tt.mode == "" {
				tt.mode = Classic
			}
			m := arrange(t, tt.mode, tt.bodies...)
			setFood(m, tt.food)
			tick(t, m, 1)
			for seat, s := range view(m).Snakes {
				got := fate{kills: s.Kills}
				if !s.Alive {
					got.cause, got.by = s.Death.Cause, s.Death.By
				}
				if got != tt.want[seat] {
					t.Errorf("%s: got %+v, want %+v", s.Name, got, tt.want[seat])
				}
			}
		})
	}
}

func TestSteering(t *testing.T) {
	tests := []struct {
		name  string
		moves []string
		want  []Direction
	}{
		{"a U-turn takes two ticks", []string{"up", "left"}, []Direction{Up, Left, Left}},
		{"reversing is ignored", []string{"left", "down", "up"}, []Direction{Down, Down}},
		{"a held key takes one place", []string{"right", "up", "up", "up", "left"}, []Direction{Up, Left}},
		{"a third turn is dropped", []string{"up", "right", "down"}, []Direction{Up, Right, Right}},
		{"synonyms", []string{" Go  NORTH ", "←"}, []Direction{Up, Left}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			m := arrange(t, Classic, path(Point{10, 10}, Point{8, 10}))
			before := view(m)
			steer(t, m, 0, tt.moves...)
			if view(m) != before || m.View(0) != before {
				t.Error("steering made a new view")
			}
			head := Point{10, 10}
			for i, d := range tt.want {
				tick(t, m, 1)
				if head = head.move(d, 1); view(m).Snakes[0].Body[0] != head {
					t.Fatalf("tick %d: body %v, want its head at %v", i+1, view(m).Snakes[0].Body, head)
				}
			}
		})
	}
}

func TestFoodGrowsAndScores(t *testing.T) {
	m := arrange(t, Classic, path(Point{10, 10}, Point{8, 10}))
	setFood(m, []Point{{11, 10}})
	tick(t, m, 1)
	v := view(m)
	if s := v.Snakes[0]; s.Score != 1 || !slices.Equal(s.Body, path(Point{11, 10}, Point{8, 10})) {
		t.Errorf("after eating: %+v", s)
	}
	if len(v.Food) != 1 || v.Food[0] == (Point{11, 10}) {
		t.Errorf("food is %v, want one in a new place", v.Food)
	}
}

func TestFillingTheBoardWinsPractice(t *testing.T) {
	var corners []Point
	for y := range Height {
		x := y % 2 * (Width - 1)
		corners = append(corners, Pt(x, y), Pt(Width-1-x, y))
	}
	m := arrange(t, Classic, path(corners...)[2:])
	setFood(m, []Point{{1, 0}})
	tick(t, m, 1)
	if food := view(m).Food; !slices.Equal(food, []Point{{0, 0}}) {
		t.Fatalf("food is %v, want it in the only free cell", food)
	}
	tick(t, m, 1)
	if s := m.Status(); !slices.Equal(s.Ranks, []int{1}) || s.Scores[0] != 2 || len(view(m).Food) != 0 {
		t.Errorf("on a full board: status %+v, food %v", s, view(m).Food)
	}
}

func TestTrailsHasNoFoodAndAStillTail(t *testing.T) {
	m := arrange(t, Trails, path(Point{3, 10}, Point{1, 10}))
	tick(t, m, 20)
	v := view(m)
	if s := v.Snakes[0]; len(v.Food) != 0 || s.Score != 2 || !slices.Equal(s.Body, path(Point{23, 10}, Point{1, 10})) {
		t.Errorf("food %v, snake %+v", v.Food, s)
	}
}

// circle keeps every snake turning right, away from any food, until the match
// is over or has lasted for d.
func circle(t *testing.T, m *match, d time.Duration) {
	for !m.status.Over() && m.now < countdown+d {
		setFood(m, []Point{})
		for _, p := range m.players {
			if p.Alive {
				steer(t, m, p.Seat, p.Heading.choices()[1].String())
			}
		}
		tick(t, m, 1)
	}
}

func TestBorderClosesInOnCirclingSnakes(t *testing.T) {
	m := arrange(t, Classic, path(Point{12, 9}, Point{10, 9}), path(Point{17, 9}, Point{15, 9}))
	circle(t, m, closeAfter-time.Second)
	if v := view(m); v.Inset != 0 || !v.Closing {
		t.Fatalf("a second before: inset %d, closing %v; want only a warning", v.Inset, v.Closing)
	}
	circle(t, m, closeAfter)
	if v := view(m); v.Inset != 1 {
		t.Fatalf("after 3 minutes the inset is %d, want 1", v.Inset)
	}
	circle(t, m, closeAfter+time.Minute)
	if !m.status.Over() {
		t.Error("the match goes on")
	}
}

func TestBorderStaysPutInPracticeAndEndless(t *testing.T) {
	for _, mode := range []Mode{Classic, Endless} {
		m := arrange(t, mode, path(Point{3, 0}, Point{1, 0}))
		circle(t, m, 2*closeAfter)
		if v := view(m); v.Over || v.Inset != 0 || !v.Snakes[0].Alive {
			t.Errorf("%s: %+v", mode, v)
		}
	}
}
