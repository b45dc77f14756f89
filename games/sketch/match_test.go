package sketch

import (
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/pack"
	"ssharcade/games/sketch/internal/picture"
)

// A play is a match under test, with its record.
type play struct {
	*testing.T
	*match
	record game.Replay
	at     time.Duration
}

// start begins a match in which the first word on offer is always the given one.
func start(t *testing.T, players int, rounds, secret string) *play {
	t.Helper()
	setup := game.Setup{Seed: 7, Options: game.Options{"rounds": rounds}}
	for i := range players {
		setup.Players = append(setup.Players, game.Player{Name: fmt.Sprint("p", i)})
	}
	setup.Dealt = slices.Repeat([]string{secret, "yacht", "quilt"}, maxTurns)
	if secret == "" {
		setup.Dealt = Game.Deal(setup, nil)
	}
	state, err := Game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &play{T: t, match: state.(*match), record: game.Replay{Version: Game.Version, Setup: setup}}
}

func (p *play) try(e game.Event) error {
	e.At = p.at
	err := p.Apply(e)
	if err == nil {
		p.record.Events = append(p.record.Events, e)
	}
	return err
}

func (p *play) must(e game.Event) {
	p.Helper()
	if err := p.try(e); err != nil {
		p.Fatalf("%+v: %v", e, err)
	}
}

func act(seat game.Seat, move string) game.Event {
	return game.Event{Kind: game.Act, Seat: seat, Text: move}
}

func (p *play) draws(moves ...string) {
	p.Helper()
	for _, move := range moves {
		p.must(act(p.drawer.Seat, move))
	}
}

// other returns the nth seat after the drawer's.
func (p *play) other(n int) game.Seat {
	return (p.drawer.Seat + game.Seat(n)) % game.Seat(len(p.players))
}

func (p *play) wait(d time.Duration) {
	until := p.at + d
	for at := p.Status().WakeAt; at != 0 && at <= until; at = p.Status().WakeAt {
		p.at = at
		p.must(game.Event{Kind: game.Timer, Seat: game.Watcher})
	}
	p.at = until
}

func (p *play) view(seat game.Seat) *View { return p.View(seat).(*View) }

func (p *play) json(seat game.Seat) string {
	data, err := json.Marshal(p.View(seat))
	if err != nil {
		p.Fatal(err)
	}
	return string(data)
}

func (p *play) wantStep(want Step) {
	p.Helper()
	if got := p.view(game.Watcher).Step; got != want {
		p.Fatalf("at %v the step is %s, want %s", p.at, got, want)
	}
}

const stroke = "draw red thin 10,10 150,80"

func TestTheDrawerPicksOneOfThreeAndHas75Seconds(t *testing.T) {
	p := start(t, 3, "each", "kite")
	if got := p.view(p.drawer.Seat).Choices; !slices.Equal(got, []string{"kite", "yacht", "quilt"}) {
		t.Fatalf("choices %q", got)
	}
	if p.try(act(p.drawer.Seat, "4")) == nil {
		t.Error("a fourth word was chosen")
	}
	p.wait(3 * time.Second)
	p.draws("2", stroke)
	if got := p.view(p.drawer.Seat).Word; got != "yacht" {
		t.Errorf("the word is %q", got)
	}
	p.wait(75*time.Second - time.Millisecond)
	p.wantStep(Draw)
	p.wait(time.Millisecond)
	p.wantStep(Reveal)
}

func TestThoseWhoHaveDrawnLeastDrawNext(t *testing.T) {
	for _, tc := range []struct {
		players int
		rounds  string
		want    int
	}{{3, "each", 3}, {3, "8", 8}, {40, "each", 8}} {
		p := start(t, tc.players, tc.rounds, "kite")
		times, turns := make([]int, tc.players), 0
		for ; !p.Status().Over(); turns++ {
			if times[p.drawer.Seat] != slices.Min(times) {
				t.Errorf("seat %d draws after %v", p.drawer.Seat, times)
			}
			times[p.drawer.Seat]++
			p.wait(idleTime + revealTime)
		}
		if turns != tc.want {
			t.Errorf("%+v had %d turns", tc, turns)
		}
	}
}

func TestFillUndoAndClear(t *testing.T) {
	p := start(t, 2, "1", "kite")
	p.draws("1")
	for _, step := range []struct {
		move                  string
		edge, inside, outside picture.Ink
	}{
		{"draw black thin 20,20 80,20", picture.Black, picture.Paper, picture.Paper},
		{"more 50,70 20,20", picture.Black, picture.Paper, picture.Paper},
		{"FILL  Red 50,40", picture.Black, picture.Red, picture.Paper},
		{"clear", picture.Paper, picture.Paper, picture.Paper},
		{"undo", picture.Black, picture.Red, picture.Paper},
		{"undo", picture.Black, picture.Paper, picture.Paper},
		{"undo", picture.Paper, picture.Paper, picture.Paper},
		{"draw blue thick 50,16", picture.Blue, picture.Paper, picture.Paper},
	} {
		p.draws(step.move)
		got := p.view(game.Watcher).Picture
		if got.At(image.Pt(50, 20)) != step.edge || got.At(image.Pt(50, 40)) != step.inside || got.At(image.Pt(0, 0)) != step.outside {
			t.Fatalf("after %q:\n%s", step.move, p.json(game.Watcher))
		}
		if got != p.view(p.other(1)).Picture || p.Heard() {
			t.Fatalf("%q is not one picture for all, or counts as chat", step.move)
		}
	}
}

func TestWhatIsDrawnOrTypedIsBounded(t *testing.T) {
	p := start(t, 2, "1", "kite")
	p.draws("1")
	for _, move := range []string{"draw red thin 160,0", "draw red thin 0,-1", "draw pink thin 1,1", "draw red huge 1,1", "more 1,1", "fill red", "kite"} {
		if p.try(act(p.drawer.Seat, move)) == nil {
			t.Errorf("%q was taken", move)
		}
	}
	if p.try(act(p.other(1), strings.Repeat("x", MaxLine+1))) == nil {
		t.Error("a long guess was taken")
	}
	for range maxTyped {
		p.must(act(p.other(1), "no"))
	}
	if p.try(act(p.other(1), "no")) == nil {
		t.Error("a guess past the limit was taken")
	}
}

func TestInkFlowsForAScribbleButNotForAFlashingPaper(t *testing.T) {
	const frame, seconds = time.Second / 60, 60
	for _, tc := range []struct {
		moves       []string
		least, most int
	}{
		{[]string{"more 0,0", "more 12,9"}, 60 * seconds, 60 * seconds},
		{[]string{"fill red 80,80", "fill blue 80,80"}, seconds * 3 / 4, seconds},
		{[]string{"fill red 80,80", "undo"}, seconds * 3 / 4, seconds},
	} {
		p := start(t, 2, "1", "kite")
		p.draws("1", "draw black thin 0,0")
		taken := 0
		for range 60 * seconds {
			if p.at += frame; p.try(act(p.drawer.Seat, tc.moves[taken%2])) == nil {
				taken++
			}
		}
		if taken < tc.least || taken > tc.most {
			t.Errorf("%q were taken %d times in a minute, want %d to %d", tc.moves, taken, tc.least, tc.most)
		}
	}
}

func TestAnIgnoredDrawersPicturesAreHidden(t *testing.T) {
	p := start(t, 3, "1", "kite")
	p.draws("1", "fill red 1,1")
	drawer, other := []string{p.drawer.Name}, []string{p.players[p.other(2)].Name}
	seen := func(ignored []string) *View { return game.Filter(p.View(p.other(1)), ignored).(*View) }
	if seen(drawer).Picture != picture.Blank || seen(other).Picture == picture.Blank {
		t.Error("ignoring the drawer, and only that, should blank the paper")
	}
	if told := narrator.Board(game.Listener{View: seen(nil), Ignored: drawer}); strings.Contains(fmt.Sprint(told), "red") {
		t.Errorf("the picture is described: %q", told)
	}
	for !p.Status().Over() {
		p.at = p.Status().WakeAt
		p.must(game.Event{Kind: game.Timer})
	}
	if seen(drawer).Gallery[0].Picture != picture.Blank || seen(other).Gallery[0].Picture == picture.Blank {
		t.Error("ignoring the drawer, and only that, should blank their place in the gallery")
	}
}

func TestJudge(t *testing.T) {
	for _, tc := range []struct {
		word  word
		guess string
		want  verdict
	}{
		{"ice cream", " ICE-Créams ", right}, {"T-shirt", "tshirt", right}, {"piñata", "pinata", right}, {"smørrebrød", "smorrebrod", right},
		{"cherry", "cherries", right}, {"knife", "knives", right}, {"mouse", "mice", right}, {"snowman", "snow men", right},
		{"glasses", "glass", right}, {"bus", "buses", right}, {"sofa/couch", "couches", right}, {"猫", "猫", right},
		{"giraffe", "girafe", near}, {"cat", "car", near}, {"cap", "capes", within}, {"cat", "is it a cat?", within},
		{"cat", "dog", wrong}, {"cat", "?!", wrong},
	} {
		if got := tc.word.judge(tc.guess); got != tc.want {
			t.Errorf("%q for %q is %d, want %d", tc.guess, tc.word, got, tc.want)
		}
	}
}

func TestWhoSeesWhatIsTyped(t *testing.T) {
	p := start(t, 4, "1", "giraffe")
	p.draws("say I may pick giraffe")
	solver, near, far := p.other(1), p.other(2), p.other(3)
	if got := p.json(far); strings.Contains(got, "giraffe") || strings.Contains(got, "yacht") {
		t.Fatalf("a guesser sees the choices: %s", got)
	}
	p.draws("1", stroke)
	for _, e := range []game.Event{
		act(far, "horse"), act(near, "girafe"), act(near, "a tall giraffe"), act(solver, "say Giraffes"),
		act(solver, "nice giraffe"), act(p.drawer.Seat, "say thanks"), {Kind: game.Act, Seat: far, Text: "rude", Hush: "muted"},
	} {
		p.must(e)
	}
	for seat, want := range map[game.Seat]string{
		game.Watcher:  "said horse|got it ",
		far:           "said horse|got it |unheard rude",
		near:          "said horse|close girafe|close |got it ",
		solver:        "said horse|got it |aside nice giraffe|aside thanks",
		p.drawer.Seat: "said horse|got it |aside nice giraffe|aside thanks",
	} {
		var got []string
		for _, l := range p.view(seat).Lines {
			got = append(got, string(l.Kind)+" "+l.Text)
		}
		knows := seat == solver || seat == p.drawer.Seat
		if strings.Join(got, "|") != want || strings.Contains(p.json(seat), "giraffe") != knows || slices.Contains(p.Status().InSecret, seat) != knows {
			t.Errorf("seat %d sees %s, want the lines %q", seat, p.json(seat), want)
		}
	}
	if lines := game.Filter(p.View(solver), []string{p.players[far].Name}).(*View).Lines; lines[0].Kind != GotIt {
		t.Errorf("an ignored player is heard: %v", lines)
	}
}

func TestAFewLettersShowAsTimePasses(t *testing.T) {
	for secret, want := range map[string][2]int{"ox": {2, 2}, "cat": {3, 2}, "hot air balloon": {13, 10}} {
		p := start(t, 2, "1", secret)
		p.draws("1", stroke)
		first := p.view(game.Watcher).Hint
		p.wait(DrawTime - time.Second)
		last := p.view(game.Watcher).Hint
		if len(first) != len(secret) || [2]int{strings.Count(first, "_"), strings.Count(last, "_")} != want {
			t.Errorf("%q is shown as %q and then %q", secret, first, last)
		}
		if p.wait(time.Second); p.view(game.Watcher).Word != secret {
			t.Errorf("%q is not revealed", secret)
		}
	}
}

func TestSoonerEarnsMoreAndTheTurnEndsWhenAllHaveIt(t *testing.T) {
	p := start(t, 5, "1", "kite")
	p.draws("1", stroke)
	p.must(game.Standing{Away: true}.Event(p.other(4)))
	p.must(act(p.other(1), "kite"))
	p.must(game.Event{Kind: game.Act, Seat: p.other(2), Text: "kite", Hush: "too fast"})
	p.wait(DrawTime / 2)
	p.wantStep(Draw)
	p.must(act(p.other(3), "kite"))
	p.wantStep(Reveal)
	p.wait(revealTime)
	for n, want := range []struct{ score, rank int }{{186, 4}, {300, 1}, {299, 2}, {200, 3}, {0, 5}} {
		if s, seat := p.Status(), p.other(n); s.Scores[seat] != want.score || s.Ranks[seat] != want.rank {
			t.Errorf("seat %d: %+v, want %+v", seat, s, want)
		}
	}
}

func TestADrawerLosesTheTurn(t *testing.T) {
	for name, lose := range map[string]func(*play){
		"leaves":       func(p *play) { p.must(game.Event{Kind: game.Leave, Seat: p.drawer.Seat}) },
		"drops":        func(p *play) { p.must(game.Standing{Away: true}.Event(p.drawer.Seat)) },
		"is idle":      func(p *play) { p.wait(19 * time.Second); p.wantStep(Draw); p.wait(time.Second) },
		"is muted":     func(p *play) { p.draws(stroke); p.must(game.Standing{Muted: true}.Event(p.drawer.Seat)) },
		"draws, muted": func(p *play) { p.must(game.Event{Kind: game.Act, Seat: p.drawer.Seat, Text: stroke, Muted: true}) },
		"is skipped":   func(p *play) { p.draws(stroke); p.must(game.Event{Kind: game.Skip, Seat: game.Watcher}) },
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, 3, "2", "kite")
			first := p.drawer
			p.wait(time.Second)
			p.draws("1")
			lose(p)
			p.wantStep(Reveal)
			if p.view(game.Watcher).Picture != picture.Blank || len(p.gallery) > 0 {
				t.Error("something is left of the picture")
			}
			if p.wait(revealTime); p.drawer == first || p.round != 2 {
				t.Errorf("%s draws round %d", p.drawer.Name, p.round)
			}
		})
	}
}

func TestAMutedPlayerDoesNotDraw(t *testing.T) {
	p := start(t, 3, "4", "kite")
	muted := p.drawer
	p.must(game.Standing{Muted: true}.Event(muted.Seat))
	for round := 1; round <= 4; round++ {
		if p.wantStep(Choose); p.drawer == muted || p.round != round {
			t.Fatalf("%s draws round %d", p.drawer.Name, p.round)
		}
		p.wait(idleTime + revealTime)
	}
}

func TestTheWords(t *testing.T) {
	entries, err := pack.Read("words.txt", []byte(words), Game.Packs.Check)
	if err != nil || len(entries) < 600 {
		t.Fatalf("%d words: %v", len(entries), err)
	}
	setup := game.Setup{Players: make([]game.Player, maxPlayers)}
	var earlier []string
	for ; len(earlier)+choices*maxTurns <= len(entries); setup.Seed++ {
		earlier = append(earlier, Game.Deal(setup, earlier)...)
	}
	if slices.Sort(earlier); len(slices.Compact(slices.Clone(earlier))) != len(earlier) {
		t.Error("a word came twice while others were left")
	}
	if _, err := pack.Read("ours.txt", []byte("cat\n???\n"), Game.Packs.Check); err == nil || !strings.Contains(err.Error(), "ours.txt:2") {
		t.Errorf("a word without letters: %v", err)
	}
}

func TestTheGalleryAndTheReplayHaveAllButWhatWasWiped(t *testing.T) {
	p := start(t, 2, "2", "kite")
	p.draws("1", "fill green 1,1")
	p.wait(DrawTime + time.Second)
	p.must(game.Event{Kind: game.Skip, Seat: game.Watcher})
	p.wait(revealTime)
	p.draws("2", stroke, "fill blue 150,5")
	p.wait(DrawTime + revealTime)
	if gallery := p.view(0).Gallery; len(gallery) != 1 || gallery[0].Word != "yacht" {
		t.Fatalf("the gallery is %v", gallery)
	}
	p.Redact(p.record.Events)
	var corners []picture.Ink
	for n := range len(p.record.Events) + 1 {
		state, err := p.record.Play(Game, n)
		if err != nil {
			t.Fatal(err)
		}
		corners = append(corners, state.View(game.Watcher).(*View).Picture.At(image.Pt(150, 5)))
	}
	if got := slices.Compact(corners); !slices.Equal(got, []picture.Ink{picture.Paper, picture.Blue}) {
		t.Errorf("the replay shows %v", got)
	}
}

func TestNarration(t *testing.T) {
	p := start(t, 2, "1", "ice cream")
	seat := p.other(1)
	was := p.View(seat)
	p.draws("1", "draw red thin 60,20 100,20 80,80 60,20", "draw green thick 0,90 159,90")
	p.must(act(seat, "icecreem"))
	l := game.Listener{View: p.View(seat), Seat: seat}
	got := strings.Join(append(narrator.News(was, l), narrator.Board(l)...), " ")
	for _, want := range []string{"close with icecreem", "3 letters, then 5 letters", "a large green stripe across at the bottom and a large red outline in the middle"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
}

var update = flag.Bool("update", false, "record the golden playthrough afresh")

// The golden file has the watcher's view at the end of each turn. If it stops
// matching, stored replays would change too: correct rules under a new Revision.
func TestGoldenPlaythrough(t *testing.T) {
	const file = "testdata/playthrough.golden"
	p := start(t, 3, "each", "hot dog")
	var got string
	for round := 1; !p.Status().Over(); round++ {
		p.draws(fmt.Sprint(round), "draw black thin 20,80 80,10", fmt.Sprintf("more 140,%d 20,80", 30*round), "fill yellow 80,30", "clear", "undo", "draw blue thick 0,90 159,85")
		p.wait(50 * time.Second)
		got += p.view(game.Watcher).Hint + "\n"
		p.must(act(p.other(1), "tent"))
		p.must(act(p.other(2), p.word.String()))
		p.wait(25 * time.Second)
		got += p.json(game.Watcher) + "\n"
		p.wait(revealTime)
	}
	got += fmt.Sprintln(p.Status().Ranks, p.Status().Summary)
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || got != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("%v\n got %s\nwant %s", err, got, want)
	}
}

func TestSomeoneWhoNeverTypesHoldsUpOneDrawingAndDrawsLast(t *testing.T) {
	p := start(t, 4, "3", "kite")
	silent := p.order[1]
	for round, want := range []time.Duration{DrawTime, silentWait, silentWait} {
		if p.drawer == silent {
			t.Fatalf("they draw in round %d", round+1)
		}
		began := p.at
		p.draws("1", stroke)
		for _, q := range p.players {
			if q != silent && q != p.drawer {
				p.must(act(q.Seat, "kite"))
			}
		}
		for step := p.step; step != Choose && step != Over; step = p.step {
			p.at = p.Status().WakeAt
			p.must(game.Event{Kind: game.Timer})
		}
		if got := p.at - began - revealTime; got != want {
			t.Errorf("drawing %d lasted %v, want %v", round+1, got, want)
		}
	}
}
