package tui

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

const waiting = "Waiting for the server"

// holdStore makes every write to the store wait, until release.
func (h *hall) holdStore() (release func()) {
	h.Helper()
	db, err := sql.Open("sqlite", "file:"+filepath.Join(h.dir, "arcade.db")+"?_txlock=immediate&_pragma=busy_timeout(5000)")
	if err != nil {
		h.Fatal(err)
	}
	tx, err := db.Begin()
	if err != nil {
		h.Fatal(err)
	}
	release = func() {
		_ = tx.Rollback() // It fails only the second time.
		db.Close()
	}
	h.Cleanup(release)
	return release
}

func TestScreenLivesWhileTheStoreIsHeldUp(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada, bo := h.lobby("ada"), h.script("bo")
	release := h.holdStore()
	ada.Type("/name eve" + enter)
	ada.Type("p" + enter) // The profile, and its first row. In the lobby, Enter would start a game.
	bo.run("say still here")
	ada.WaitFor("still here", "Hello, ada", waiting)
	release()
	ada.WaitFor("PROFILE", "Your name  eve")
	ada.WaitGone(waiting)
}

func TestCtrlCLeavesWhileTheStoreIsHeldUp(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada := h.script("ada")
	shown := h.visit("ada", "")
	shown.WaitFor(inLobby)
	release := h.holdStore()
	shown.Type("/name eve" + enter)
	shown.WaitFor(waiting)
	shown.Type("abc" + arcadetest.CtrlC)
	shown.WaitGone(inLobby)
	if name := ada.Session.Now().Me.Name; name != "ada" {
		t.Errorf("the store let the name become %q", name)
	}
	release()
	if status := shown.WaitExit(); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
}

func TestKeysTypedAheadFollowTheScreens(t *testing.T) {
	t.Parallel()
	ada := newHall(t).visit("ada", "create connect4 den")
	// Leave, open the history, go back, and open the profile's first row. Ctrl+L keeps Esc from making Alt+P.
	ada.press("qh"+esc+"\x0cp"+enter, "PROFILE", "Your name  ada")
}

func TestReadsRunAsCommands(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		for key, title := range map[string]string{"h": "HISTORY", "l": "LEADERBOARD", "p": "PROFILE"} {
			a := h.app("ada"+key, "name ada"+key)
			_, read := a.Update(tea.KeyPressMsg{Code: rune(key[0]), Text: key})
			if shown, picture := see(a, 80, 24); !a.Busy() || strings.Contains(shown, waiting) || picture.Again != slowJob {
				t.Errorf("as %s starts, busy is %t and the next frame is due in %v:\n%s", title, a.Busy(), picture.Again, shown)
			}
			time.Sleep(slowJob)
			expect(t, a, 80, 24, inLobby, waiting)
			await(a, read)
			expect(t, a, 80, 24, title)
		}
	})
}

func TestSlowLandingDoesNotAskForAName(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := newHall(t).app("ada", "")
		a.land(command.NewRequest("history", a.Env.Arcade.Games()))
		landing := a.Init()
		time.Sleep(slowJob)
		if shown, _ := see(a, 80, 24); strings.TrimSpace(shown) != waiting+"…" {
			t.Errorf("while landing:\n%s", shown)
		}
		await(a, landing)
		expect(t, a, 80, 24, "HISTORY")
	})
}

// The guard that meets a room closing by itself must not meet a player who left.
func TestNewsOfOwnCommandRaisesNoGuard(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := newHall(t).app("ada", "snake mode=endless")
		press(a, "esc")
		_, leave := a.Update(tea.KeyPressMsg{Code: 'y', Text: "y"})
		left := leave()
		expect(t, a, 80, 24, inLobby)
		send(a, left)
		press(a, "h")
		expect(t, a, 80, 24, "HISTORY")
	})
}
