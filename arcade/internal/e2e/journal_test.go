package e2e

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// alter stops a server, runs SQL on its database and starts it again.
func alter(t *testing.T, server *arcadetest.Server, script string) {
	t.Helper()
	server.Stop()
	db, err := sql.Open("sqlite", filepath.Join(server.Data, "arcade.db"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := db.Exec(script); err != nil {
		t.Fatal(err)
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	server.Restart()
}

func TestAnUnreadableJournalIsKeptUntilItIsMended(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ damage, mend string }{
		"unreadable": {`UPDATE journals SET setup = '{' || setup`, `UPDATE journals SET setup = substr(setup, 2)`},
		"unplayable": {`UPDATE journals SET version = version + 9`, `UPDATE journals SET version = version - 9`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := arcadetest.Start(t)
			ada, bo := member(t, server, "ada"), member(t, server, "bo")
			ada.run("create connect4 slow days=1")
			bo.run("join slow")
			ada.run("move slow 3")
			owner := ada.screen(createDen)
			rival := duel(owner, bo)
			slash(owner, "do 4")
			wantMoves(t, rival, 4)

			// The second start must neither lose the journals nor repeat the news.
			for _, script := range []string{c.damage, `SELECT 1`} {
				alter(t, server, script)
				server.WaitLog("its journal is kept")
				bo.refused("move slow 3", "set aside")
				for _, p := range []player{ada, bo} {
					got := p.run("inbox")
					if strings.Count(got, "den cannot be read") != 1 || strings.Count(got, "slow cannot be read") != 1 ||
						strings.Contains(got, "Your turn") || len(p.matches()) > 0 {
						t.Errorf("%s has the matches %v and the inbox\n%s", p.name, p.matches(), got)
					}
				}
			}

			// As if it had lain there for longer than a move may take.
			const twoDays = `2 * 24 * 3600 * 1000`
			alter(t, server, c.mend+`; UPDATE journals SET due = due - `+twoDays+`, set_aside = set_aside - `+twoDays)
			if open := bo.matches(); len(open) != 1 || time.Until(open[0].Deadline) < 23*time.Hour {
				t.Fatalf("bo has %+v", open)
			}
			bo.run("move slow 3")
			wantMoves(t, bo.api("join den"), 4)
		})
	}
}

func TestAMatchSetAsideHoldsUpNobodyAndAnAdminDiscardsIt(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	ada, bo := member(t, server, "ada"), member(t, server, "bo")
	ada.run("create connect4 slow days=1")
	bo.run("join slow")
	owner := ada.screen(createDen)
	rival := duel(owner, bo)
	slash(owner, "do 4")
	wantMoves(t, rival, 4)
	alter(t, server, `UPDATE journals SET setup = '{' || setup`)

	bo.refused("forfeit slow", "nobody wins or loses")
	for i := range 20 {
		bo.run(fmt.Sprintf("create connect4 more%d days=1", i))
	}
	bo.refused("create connect4 extra days=1", "20")

	ada.refused("create connect4 slow days=1", "already a room")
	root.refused("close slo", "no room")
	for _, room := range []string{"slow", "den"} {
		root.run("close " + strings.ToUpper(room))
		root.refused("close "+room, "no room")
		if got := ada.run("inbox"); !strings.Contains(got, "An admin closed "+room) {
			t.Errorf("ada's inbox has\n%s", got)
		}
	}
	ada.run("create connect4 slow days=1")
}
