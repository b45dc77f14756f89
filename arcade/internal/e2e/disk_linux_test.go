package e2e

import (
	"testing"

	"golang.org/x/sys/unix"

	"ssharcade/arcade/internal/arcadetest"
)

// breakDisk has the kernel refuse all of the server's writes to files, until mend is called.
func breakDisk(t *testing.T, server *arcadetest.Server) (mend func()) {
	t.Helper()
	var usual unix.Rlimit
	limit := func(to, was *unix.Rlimit) {
		if err := unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, to, was); err != nil {
			t.Fatalf("limiting the server's files: %v", err)
		}
	}
	limit(nil, &usual)
	limit(&unix.Rlimit{Max: usual.Max}, nil)
	return func() { limit(&usual, nil) }
}

func TestFailingDisk(t *testing.T) {
	t.Parallel()
	const notSaved = "cannot save"
	server, root := startWithAdmin(t)
	ada, bo, cy := member(t, server, "ada"), member(t, server, "bo"), member(t, server, "cy")
	screen := ada.screen(createDen)
	rival, builder, admin := duel(screen, bo), cy.api("adventure"), root.api()
	screen.Type("4")
	wantMoves(t, rival, 4)
	rival.Must("do 1")

	mend := breakDisk(t, server)
	press(screen, "7", notSaved, yourTurn)
	server.WaitLog("check the disk")
	mustRefuse(t, builder, "do dig north The Lost Room", notSaved)
	mustRefuse(t, admin, "name boss", notSaved)
	mustRefuse(t, admin, "ban bo", notSaved)

	// What needs no disk goes on.
	di := guest(t, server, "di").screen("guess players=1", inGuess)
	solve(di)
	di.WaitFor(atResult)

	mend()
	screen.Type("5")
	wantMoves(t, rival, 4, 1, 5)
	builder.Must("do dig north The Kept Room")

	// The disk holds just what was acknowledged.
	server.Kill()
	server.Restart()
	wantMoves(t, bo.api(), 4, 1, 5)
	if name := root.api().Hello.Name; name != "root" {
		t.Errorf("root is now called %s", name)
	}
	press(cy.screen("adventure", "ADVENTURE"), "north"+enter, "The Kept Room")
}
