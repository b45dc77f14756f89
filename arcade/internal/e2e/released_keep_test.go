package e2e

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

var keepAs = flag.String("keep", "", "have TestKeepRelease write a new `folder` in testdata/released")

// TestKeepRelease plays what the tests of released data expect to find, and keeps
// the data folder with what its server answered.
func TestKeepRelease(t *testing.T) {
	if *keepAs == "" {
		t.Skip("needs -keep")
	}
	kept := release(*keepAs)
	if err := os.Mkdir(kept.path(""), 0o750); err != nil {
		t.Fatal(err)
	}
	server := serveReleased(t, t.TempDir())
	e := evening{t: t, api: map[string]*arcadetest.API{}}
	for _, name := range []string{"ada", "bo", "cy", "root", "mallory"} {
		e.api[name] = veteran(t, server, name).api("name " + name)
	}
	e.playMatches()
	e.playTournament()
	e.do("ada: set colour=16 bell=on", "ada: friend bo", "cy: ignore mallory", "ada: tell cy Your move soon",
		"cy: play adventure", "cy: do dig north The Pin Factory", "cy: do visit The Pin Factory", "cy: do describe here Brass filings glitter underfoot.",
		"cy: do make thimble", "cy: do take thimble", "cy: do make lever", `cy: do on pull lever: say "A thousand pins drop."`, "cy: leave",
		"ada: create chess far days=14 side=white", "cy: join far", "ada: move far e4", "cy: move far e5", "ada: move far Bc4", "cy: move far Nc6",
		"root: ban mallory cheating", "root: mute bo shouting",
		"ada: create connect4 den size=8x7 clock=300", "bo: join den", "ada: accept bo", "ada: start",
		"ada: do 4", "bo: do 5", "ada: do 4", "bo: do 5", "ada: do 4")

	questions := []string{"ada: profile", "cy: profile", "ada: history", "cy: history ada", "ada: versus bo", "cy: ignore",
		"cy: top chess", "cy: top connect4", "cy: top snake", "cy: tournament show cup", "root: bans"}
	for _, end := range e.ends {
		questions = append(questions, fmt.Sprint("bo: replay ", end.Match))
	}
	var answers []exchange
	for _, question := range questions {
		name, line, _ := strings.Cut(question, ": ")
		answers = append(answers, exchange{name, line, json.RawMessage(veteran(t, server, name).run(line + " --json"))})
	}
	server.Stop()

	folder{t, server.Data}.must("backup", kept.path("backup.zip"))
	keepJSON(t, kept.path("answers.json"), answers)
	keepJSON(t, kept.path("ends.json"), e.ends)
	if err := errors.Join(os.CopyFS(kept.path("data"), os.DirFS(server.Data)), os.Remove(kept.path("data/arcade.lock"))); err != nil {
		t.Fatal(err)
	}
}

// unrepeatable matches an invitation, which has the server's port, and chess clocks,
// which count finer than the milliseconds of a replay in JSON.
var unrepeatable = regexp.MustCompile(`,"invite":"[^"]*"|,"clocks":\{[^}]*\}`)

func keepJSON[V any](t *testing.T, path string, list []V) {
	text, err := json.Marshal(list)
	if err == nil {
		err = os.WriteFile(path, append(unrepeatable.ReplaceAll(text, nil), '\n'), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// An evening is a few players' sessions, and the matches that they have finished.
type evening struct {
	t    *testing.T
	api  map[string]*arcadetest.API
	ends []matchEnd
}

// do runs lines such as "ada: leave".
func (e *evening) do(lines ...string) {
	e.t.Helper()
	for _, line := range lines {
		name, line, _ := strings.Cut(line, ": ")
		e.api[name].Must(line)
	}
}

func (e *evening) playMatches() {
	alternate := func(moves string) func() {
		return func() {
			for i, move := range strings.Fields(moves) {
				e.do([]string{"ada", "bo"}[i%2] + ": do " + move)
			}
		}
	}
	e.match("connect4", "", alternate("1 2 1 2 1 2 1"))
	e.match("chess", "side=white clock=5+3", alternate(operaGame+" Nxb8 Rd8"))
	e.match("snake", "", func() {}) // They run into each other or a wall.
	e.match("guess", "mode=code", alternate("1234 1234 5678 5678 9012 9012 3456 3456 7890 7890 2345 2345 6789 6789 0123 0123"))
	e.match("sketch", "rounds=1", func() {
		type view struct{ Step, Drawer, Word string }
		seen := func(name, step string) (v view) {
			e.api[name].WaitRoom(func(r arcadetest.Room) bool { return json.Unmarshal(r.View, &v) == nil && v.Step == step })
			return v
		}
		drawer, guesser := seen("ada", "choose").Drawer, "ada"
		if drawer == guesser {
			guesser = "bo"
		}
		e.do(drawer+": do 1", drawer+": do draw red thin 20,20 140,80", drawer+": do fill blue 5,5")
		e.do(guesser + ": do " + seen(drawer, "draw").Word)
	})
	playLive(e.t, e.api["ada"], e.api["bo"], "chess hidden side=white private=yes", "f3 e5 g4 Qh4")
}

// match has ada and bo play a game, and notes how it ends for a watcher.
func (e *evening) match(game, options string, play func()) {
	room := "my" + game
	e.do(fmt.Sprintf("ada: create %s %s %s", game, room, options), "bo: join "+room)
	_, _ = e.api["ada"].Do("accept bo") // Only a game for two asks.
	e.do("cy: watch "+room, "ada: start")
	play()
	last := e.api["cy"].WaitRoom(func(r arcadetest.Room) bool { return r.Room == room && r.Phase == "over" })
	e.do("cy: leave", "ada: leave", "bo: leave")
	end := arcadetest.Decode[matchEnd](e.t, last.Raw)
	end.Match = arcadetest.Decode[[]command.Match](e.t, e.api["ada"].Must("history"))[0].ID
	e.ends = append(e.ends, end)
}

// playTournament finishes a knockout of two, which whoever moves first wins.
func (e *evening) playTournament() {
	e.do("ada: tournament create cup connect4", "ada: tournament join cup", "bo: tournament join cup", "ada: tournament start cup")
	playing := func(r arcadetest.Room) bool {
		return r.Phase == "playing" && r.Game == "connect4" && r.Room != "myconnect4"
	}
	e.api["bo"].WaitRoom(playing)
	players := e.api["ada"].WaitRoom(playing).Players
	for i, column := range strings.Fields("1 2 1 2 1 2 1") {
		e.do(players[i%2] + ": do " + column)
	}
	e.do("ada: leave", "bo: leave")
}
