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

// A release is a folder of what one stored. testdata/released/README.md says how each was made.
type release string

const format1, format3 release = "format1", "format3"

// eachRelease runs a parallel test for each.
func eachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	for _, r := range []release{format1, format3} {
		t.Run(string(r), func(t *testing.T) {
			t.Parallel()
			test(t, r)
		})
	}
}

func (r release) path(file string) string { return filepath.Join("testdata/released", string(r), file) }

// An exchange is a line of answers.json.
type exchange struct {
	Player  string          `json:"player"`
	Command string          `json:"command"`
	Answer  json.RawMessage `json:"answer"`
}

// A matchEnd is a line of ends.json.
type matchEnd struct {
	Match   int64           `json:"match"`
	Summary string          `json:"summary"`
	Ranks   map[string]int  `json:"ranks"`
	View    json.RawMessage `json:"view"`
}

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

func (r release) copyData(t *testing.T) string {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS(r.path("data"))); err != nil {
		t.Fatal(err)
	}
	return data
}

func (r release) read(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(r.path(file))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestReleasedRecordsAreWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		r.wantAnswers(t, serveReleased(t, r.copyData(t)))
	})
}

func TestReleasedBackupRestores(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		data := t.TempDir()
		if out, err := exec.Command(arcadetest.Binary(t), "restore", r.path("backup.zip"), "--data", data).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		r.wantAnswers(t, serveReleased(t, data))
	})
}

// wantAnswers asks what the release was asked, and expects all that it said.
func (r release) wantAnswers(t *testing.T, server *arcadetest.Server) {
	for _, e := range arcadetest.Decode[[]exchange](t, r.read(t, "answers.json")) {
		got := veteran(t, server, e.Player).run(e.Command + " --json")
		wantAllOf(t, e.Player+"'s "+e.Command, []byte(got), e.Answer)
	}
	hostKey, err := ssh.ParsePrivateKey(r.read(t, filepath.Join("data", "host_ed25519")))
	if err != nil || !slices.Equal(guest(t, server, "visitor").dial().HostKey.Marshal(), hostKey.PublicKey().Marshal()) {
		t.Errorf("the server shows another host key than the stored one (%v)", err)
	}
}

func TestReleasedMatchResumes(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		server := serveReleased(t, r.copyData(t))
		ada, bo := veteran(t, server, "ada").api(), veteran(t, server, "bo").api()
		wantMoves(t, ada, 4, 5, 4, 5, 4)
		wantMoves(t, bo, 4, 5, 4, 5, 4)
		bo.Must("do 1")
		ada.Must("do 4")
		end := bo.WaitRoom(func(room arcadetest.Room) bool { return room.Phase == "over" })
		if end.Room != "den" || !maps.Equal(end.Ranks, map[string]int{"ada": 1, "bo": 2}) {
			t.Errorf("the match ended as %s", end.Raw)
		}
		latest := arcadetest.Decode[[]command.Match](t, ada.Must("history"))[0]
		if latest.ID <= 3 || latest.Players[0].Change <= 0 || !latest.HasReplay {
			t.Errorf("the match was not recorded and rated: %+v", latest)
		}
	})
}

func TestReleasedReplaysEndAsTheirMatchesDid(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		server := serveReleased(t, r.copyData(t))
		for _, want := range arcadetest.Decode[[]matchEnd](t, r.read(t, "ends.json")) {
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
	})
}

func TestReleasedMatchOverDaysGoesOn(t *testing.T) {
	t.Parallel()
	server := serveReleased(t, format3.copyData(t))
	veteran(t, server, "ada").run("move far Qh5")
	veteran(t, server, "cy").run("move far Nf6")
	veteran(t, server, "ada").says("move far Qxf7", "ada beat cy by checkmate")
}

// playOut plays the moves of a replay, and wakes the game whenever it asks.
func playOut(t *testing.T, r command.Replay) game.State {
	t.Helper()
	cabinets := games.All()
	def := cabinets[slices.IndexFunc(cabinets, func(c screen.Cabinet) bool { return c.Game.ID == r.Game })].Game
	setup, seats := game.Setup{Seed: r.Seed, Options: r.Options, Dealt: r.Dealt}, map[string]game.Seat{}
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
	eachRelease(t, func(t *testing.T, r release) {
		server := serveReleased(t, r.copyData(t))
		cy := veteran(t, server, "cy").api("play adventure")
		see := func(texts ...string) {
			cy.WaitRoom(func(room arcadetest.Room) bool {
				return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(string(room.View), text) })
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
	})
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
