package e2e

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/games"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// released holds what the first release stored and offered. Its README says how
// it was made.
const released = "testdata/released/"

// veteran returns a player of the released data, whose key follows from their name.
func veteran(t *testing.T, server *arcadetest.Server, name string) player {
	seed := sha256.Sum256([]byte(name))
	signer, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	if err != nil {
		t.Fatal(err)
	}
	// The user name is not the account's, so only the key can find that.
	return player{t, server, "somebody", &arcadetest.Key{Signer: signer}}
}

// serveReleased serves a folder of released data, whose replays are kept at any age.
func serveReleased(t *testing.T, data string) *arcadetest.Server {
	return arcadetest.StartIn(t, data, "--replay-retention", "0", "--admin-keys", keyFile(t, veteran(t, nil, "root").key))
}

func copyReleased(t *testing.T) string {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS(released+"data")); err != nil {
		t.Fatal(err)
	}
	return data
}

func readReleased(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(released + file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestReleasedRecordsAreWhole(t *testing.T) {
	t.Parallel()
	wantReleasedAnswers(t, serveReleased(t, copyReleased(t)))
}

func TestReleasedBackupRestores(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	if out, err := exec.Command(arcadetest.Binary(t), "restore", released+"backup.zip", "--data", data).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	wantReleasedAnswers(t, serveReleased(t, data))
}

// wantReleasedAnswers asks what the release was asked, and expects all that it said.
func wantReleasedAnswers(t *testing.T, server *arcadetest.Server) {
	type exchange struct {
		Player, Command string
		Answer          json.RawMessage
	}
	for _, e := range arcadetest.Decode[[]exchange](t, readReleased(t, "answers.json")) {
		got := veteran(t, server, e.Player).run(e.Command + " --json")
		wantAllOf(t, e.Player+"'s "+e.Command, []byte(got), e.Answer)
	}
	hostKey, err := ssh.ParsePrivateKey(readReleased(t, filepath.Join("data", "host_ed25519")))
	if err != nil || !slices.Equal(guest(t, server, "visitor").dial().HostKey.Marshal(), hostKey.PublicKey().Marshal()) {
		t.Errorf("the server shows another host key than the stored one (%v)", err)
	}
}

func TestReleasedMatchResumes(t *testing.T) {
	t.Parallel()
	server := serveReleased(t, copyReleased(t))
	ada, bo := veteran(t, server, "ada").api(), veteran(t, server, "bo").api()
	wantMoves(t, ada, 4, 5, 4, 5, 4)
	wantMoves(t, bo, 4, 5, 4, 5, 4)
	bo.Must("do 1")
	ada.Must("do 4")
	end := bo.WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "over" })
	if end.Room != "den" || !maps.Equal(end.Ranks, map[string]int{"ada": 1, "bo": 2}) {
		t.Errorf("the match ended as %s", end.Raw)
	}
	latest := arcadetest.Decode[[]command.Match](t, ada.Must("history"))[0]
	if latest.ID <= 3 || latest.Players[0].Change <= 0 || !latest.HasReplay {
		t.Errorf("the match was not recorded and rated: %+v", latest)
	}
}

func TestReleasedReplaysEndAsTheirMatchesDid(t *testing.T) {
	t.Parallel()
	server := serveReleased(t, copyReleased(t))
	type end struct {
		Match   int
		Summary string
		Ranks   map[string]int
		View    json.RawMessage
	}
	for _, want := range arcadetest.Decode[[]end](t, readReleased(t, "ends.json")) {
		cy, line := veteran(t, server, "cy"), fmt.Sprint("replay ", want.Match)
		replay := arcadetest.Decode[command.Replay](t, []byte(cy.run(line+" --json")))
		state := playOut(t, replay)
		view, _ := json.Marshal(state.View(game.Watcher)) // A failure leaves no JSON to compare.
		wantAllOf(t, "the last view of "+line, view, want.View)
		status, ranks := state.Status(), map[string]int{}
		for seat, rank := range status.Ranks {
			ranks[replay.Players[seat].Name] = rank
		}
		if status.Summary != want.Summary || !maps.Equal(ranks, want.Ranks) {
			t.Errorf("%s ends with %q and %v, want %q and %v", line, status.Summary, ranks, want.Summary, want.Ranks)
		}

		// The screen reaches the end only if every stored event applies, timers included.
		const endKey = "\x1b[F"
		press(cy.screen(line, fmt.Sprint("replay #", want.Match)), endKey, "the end")
	}
}

// playOut plays the moves of a replay, and wakes the game whenever it asks.
func playOut(t *testing.T, r command.Replay) game.State {
	t.Helper()
	cabinets := games.All()
	def := cabinets[slices.IndexFunc(cabinets, func(c screen.Cabinet) bool { return c.Game.ID == r.Game })].Game
	setup, seats := game.Setup{Seed: r.Seed, Options: r.Options}, map[string]game.Seat{}
	for seat, p := range r.Players {
		setup.Players, seats[p.Name] = append(setup.Players, game.Player{ID: p.Name, Name: p.Name}), game.Seat(seat)
	}
	state, err := game.Replay{Version: r.Version, Setup: setup}.Play(def, 0)
	wakeUntil := func(until time.Duration) {
		for err == nil {
			s := state.Status()
			if s.Over() || s.WakeAt == 0 || s.WakeAt > until {
				return
			}
			err = state.Apply(game.Event{At: s.WakeAt, Kind: game.Timer, Seat: game.Watcher})
		}
	}
	for _, move := range r.Moves {
		at := time.Duration(move.AtMillis) * time.Millisecond
		if wakeUntil(at); err == nil {
			err = state.Apply(game.Event{At: at, Kind: game.Act, Seat: seats[move.Player], Text: move.Text})
		}
	}
	if wakeUntil(time.Duration(r.Seconds+1) * time.Second); err != nil {
		t.Fatalf("replay %d: %v", r.ID, err)
	}
	return state
}

func TestReleasedWorldAndSanctionsHold(t *testing.T) {
	t.Parallel()
	server := serveReleased(t, copyReleased(t))
	cy := veteran(t, server, "cy").api("play adventure")
	see := func(texts ...string) {
		cy.WaitRoom(func(r arcadetest.Room) bool {
			return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(string(r.View), text) })
		})
	}
	see(`"place":"The Pin Factory"`, "Brass filings glitter underfoot.", "thimble")
	cy.Must("do pull lever")
	see("A thousand pins drop.")
	cy.Must("do describe here Still mine to change.")
	cy.Must("do look")
	see("Still mine to change.")

	veteran(t, server, "mallory").refused("who", "cheating")
	veteran(t, server, "bo").refused("say hello", "shouting")
}

// wantAllOf fails unless the JSON got says all that want does. Its objects may
// have more fields.
func wantAllOf(t *testing.T, what string, got, want []byte) {
	t.Helper()
	if !covers(arcadetest.Decode[any](t, got), arcadetest.Decode[any](t, want)) {
		t.Errorf("%s is\n%s\nbut was\n%s", what, got, want)
	}
}

func covers(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for name, value := range want {
			field, has := object[name]
			ok = ok && has && covers(field, value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, covers)
	}
	return got == want
}
