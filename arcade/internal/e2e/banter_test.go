package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/games/banter"
)

func TestBanterWithAHostsPack(t *testing.T) {
	t.Parallel()
	packs := t.TempDir()
	file := filepath.Join(packs, "office.txt")
	if err := os.WriteFile(file, []byte("First prompt\r\nSecond prompt\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	srv := arcadetest.Start(t, "--packs", packs)
	var players []*arcadetest.API
	for _, name := range []string{"ada", "bo", "cy", "di"} {
		players = append(players, arcadetest.Dial(t, srv.Addr, name, arcadetest.NewKey(t)).API())
	}
	ada, bo, cy, di := players[0], players[1], players[2], players[3]
	at := func(p *arcadetest.API, step banter.Step) (v banter.View) {
		p.WaitRoom(func(r arcadetest.Room) bool {
			v = arcadetest.Decode[banter.View](t, r.View)
			return r.Phase == "playing" && v.Step == step
		})
		return v
	}
	ada.Must("create banter den players=4 rounds=1 pack=office")
	for _, p := range players[1:] {
		p.Must("join den")
	}
	first := at(ada, banter.Write).Prompt
	ada.Must("ignore cy")
	ada.Must(`do it's  a "plan"`)
	bo.Must("do 42")
	cy.Must("do something rude")
	di.Drop()

	texts := func(p *arcadetest.API) (all []string) {
		for _, a := range at(p, banter.Vote).Answers {
			all = append(all, a.Text)
		}
		return all
	}
	if got := slices.Sorted(slices.Values(texts(ada))); !slices.Equal(got, []string{"(hidden)", "42", `it's a "plan"`}) {
		t.Fatalf("ada is shown %q", got)
	}
	for _, line := range []string{"ignore bo", "unignore cy"} {
		if _, err := ada.Do(line); err == nil || !strings.Contains(err.Error(), "who wrote what") {
			t.Errorf("during the vote, %s gave %v", line, err)
		}
	}
	number := func(text string) int { return 1 + slices.Index(texts(ada), text) }
	forAda, forBo := number(`it's a "plan"`), number("42")
	ada.Must(fmt.Sprint("do ", forBo))
	bo.Must(fmt.Sprint("do ", forAda))
	cy.Must(fmt.Sprint("do ", forAda))
	if v := at(bo, banter.Reveal); v.Scores["ada"] != 4 || v.Answers[2].Author != "ada" {
		t.Fatalf("the reveal is %+v", v)
	}
	ada.Must("unignore cy")
	for _, p := range players[:3] {
		p.WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "over" })
		p.Must("again")
	}
	if second := at(ada, banter.Write).Prompt; second == first || !strings.HasSuffix(second, " prompt") {
		t.Errorf("after %q came %q", first, second)
	}

	srv.Kill()
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	srv.Restart()
	replay := arcadetest.Dial(t, srv.Addr, "eve", nil).API().Must("replay 1")
	if got := arcadetest.Decode[struct{ Dealt []string }](t, replay).Dealt; !slices.Equal(got, []string{first}) {
		t.Errorf("without its pack, the replay has %q", got)
	}
}

func TestSomeoneAloneAtBanterIsShownHowToBringFriends(t *testing.T) {
	t.Parallel()
	srv := arcadetest.Start(t)
	s := arcadetest.Dial(t, srv.Addr, "ada", arcadetest.NewKey(t)).ScreenOn(arcadetest.Terminal{Width: 40, Height: 16}, "banter")
	s.WaitFor("Bring 2 friends with the line below", "pick a game with bots", "banter-1")
}
