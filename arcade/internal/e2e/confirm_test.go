package e2e

import (
	"errors"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestEraseTakesNothingUntilItIsConfirmed(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	member(t, server, "bo").run("name bo")
	root.refused("erase BO", "deletes bo, who joined on")
	root.refused("erase bo confirm=no", "type erase bo confirm=yes")
	root.run("name root")
	root.refused("erase root", "yourself")
	root.run("profile bo")
	root.run("erase bo confirm=yes")
	root.refused("profile bo", "bo")
}

func TestATournamentsTableIsKeptUntilCancellingIsConfirmed(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := member(t, server, "ada"), member(t, server, "bo")
	ada.run("tournament create office cup connect4 days=1")
	ada.run("tournament join office cup")
	bo.run("tournament join office cup")
	ada.run("tournament start office cup")
	bo.refused("tournament cancel office cup", "only the organiser")
	bo.refused("tournament cancel office cup confirm=yes", "only the organiser")
	ada.refused("tournament cancel office cup", "is under way")
	eventually(t, func() error {
		for _, m := range bo.matches() {
			bo.run("forfeit " + m.Room)
		}
		if got := ada.run("tournament show office cup --json"); !strings.Contains(got, `"phase":"over"`) {
			return errors.New(got)
		}
		return nil
	})
	ada.refused("tournament cancel office cup", "is over, and cancelling erases its table for good: to go ahead, type tournament cancel office cup confirm=yes")
	ada.run("tournament show office cup")
	ada.run("tournament cancel office cup confirm=yes")
	ada.refused("tournament show office cup", "no tournament")
}
