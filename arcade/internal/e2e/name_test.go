package e2e

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

func TestEveryDoorHasTheArcadesNameAndMotd(t *testing.T) {
	t.Parallel()
	const name, motd = "The 100% Back Room", "Snake night on Friday"
	ada := member(t, arcadetest.Start(t, "--name", name, "--motd", motd), "ada")
	ada.listen("plain", "Welcome to "+name+", ada.", motd)
	ada.screen("name ada", inLobby, motd)
	if got := ada.run("help"); !strings.HasPrefix(got, name+"\n"+motd+"\n") {
		t.Errorf("the help is:\n%s", got)
	}
	if got := arcadetest.Decode[command.Help](t, ada.api().Must("help")); got.Name != name || got.Motd != motd {
		t.Errorf("the API gives %q and %q", got.Name, got.Motd)
	}
}
