package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

func TestKilledServerKeepsItsParty(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := member(t, server, "ada"), guest(t, server, "bo")
	host := ada.api()
	code := arcadetest.Decode[command.Tournament](t, host.Must("party games=connect4,connect4")).Name
	show := func() string {
		table := arcadetest.Decode[command.Tournament](t, []byte(ada.run("tournament show "+code+" --json")))
		return fmt.Sprintf("%s %d, %s %d", table.Standings[0].Name, table.Standings[0].Points, table.Standings[1].Name, table.Standings[1].Points)
	}
	// play has the two drop coins in turn, in the match that they are taken to next.
	var last string
	play := func(first, second *arcadetest.API, columns string) {
		apis, room := [2]*arcadetest.API{first, second}, ""
		for i, column := range columns {
			room = apis[i%2].WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "playing" && r.Room != last }).Room
			eventually(t, func() error {
				_, err := apis[i%2].Do("do " + string(column))
				return err
			})
		}
		last = room
	}
	visitor := bo.api("join " + code)
	projector := guest(t, server, "wall").screen("watch "+code, "join "+code, "2 players so far")
	host.Must("tournament start " + code)
	projector.WaitFor("Four in a line wins", "Starts in")
	play(visitor, host, "1212121")
	projector.WaitFor("After round 1", "+100")
	play(host, visitor, "121212")

	server.Kill()
	server.Restart()
	if got := show(); got != "bo 100, ada 10" {
		t.Fatalf("after the kill the table is %s", got)
	}
	host, visitor = ada.api(), bo.api("join "+code)
	projector = guest(t, server, "wall").screen("watch "+code, "round 2 of 2")
	play(host, visitor, "71212121")
	projector.WaitFor("bo is the champion")
	if got := show(); got != "bo 200, ada 20" {
		t.Errorf("at the end the table is %s", got)
	}
}

func TestAPartyPlaysARoundWithAHostsPack(t *testing.T) {
	t.Parallel()
	packs := t.TempDir()
	if err := os.WriteFile(filepath.Join(packs, "office.txt"), []byte("stapler\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	server := arcadetest.Start(t, "--packs", packs)
	host := member(t, server, "ada").api()
	mustRefuse(t, host, "party games=sketch pack=ofice", "office")
	mustRefuse(t, host, "party games=sketch,snake pack=office", "pack")
	code := arcadetest.Decode[command.Tournament](t, host.Must("party games=sketch Pack=Office, snake")).Name
	players := []*arcadetest.API{host, guest(t, server, "bo").api("join " + code)}
	host.Must("tournament start " + code)
	var offered []string
	for _, p := range players {
		room := p.WaitRoom(func(r arcadetest.Room) bool { return r.Phase == "playing" })
		offered = append(offered, arcadetest.Decode[struct{ Choices []string }](t, room.View).Choices...)
	}
	if got := fmt.Sprint(offered); got != "[stapler stapler stapler]" {
		t.Errorf("the drawer is offered %s", got)
	}
}
