package e2e

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestAGameOfChessIsPlayedReviewedAndExported(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, "--name", `The "Den"`)
	adaLink, boLink := arcadetest.Dial(t, server.Addr, "ada", arcadetest.NewKey(t)), arcadetest.Dial(t, server.Addr, "bo", arcadetest.NewKey(t))
	bo := boLink.API()
	bo.Must("play chess clock=3+2")
	bo.Must("wait")
	ada := adaLink.Screen("chess clock=3+2")
	ada.WaitFor("bo to move")
	for i, move := range strings.Fields("e4 e5 Qh5 Ke7 Qxe5") {
		if i%2 == 0 {
			bo.Must("do " + move)
			continue
		}
		ada.WaitFor("Your turn")
		ada.Type(move, arcadetest.Enter)
		bo.WaitRoom(func(r arcadetest.Room) bool { return strings.Contains(string(r.View), `"`+move+`"`) })
		ada.WaitGone("Your turn")
	}
	ada.WaitFor("bo beat ada by checkmate")

	if got := boLink.Run("export 1").Stdout; !strings.HasPrefix(got, `[Event "The \"Den\" match 1"]`) || !strings.Contains(got, `[WhiteElo "1500"]`) || !strings.HasSuffix(got, " 1-0\n\n") {
		t.Errorf("the export is:\n%s", got)
	}
	replay := boLink.Screen("replay 1")
	replay.WaitFor("key move")
	replay.Type("\x1b[F", "p") // End, and back to the last mistake.
	replay.WaitFor("2... Ke7 is a blunder", "Ke7??")
	replay.Type("\x1b[F", arcadetest.Enter)
	replay.WaitFor("Read the review")
	replay.Type(arcadetest.Down, arcadetest.Down, arcadetest.Enter)
	replay.WaitFor("REVIEW", "It allows Qxe5#")
}

func TestAReplayStepsOverPremovesAndTellsOfBothMistakes(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada")
	white, black := ada.api("create chess den"), member(t, server, "bo").api("join den")
	white.Must("accept bo")
	white.Must("start")
	white.Must("do e4")
	black.Must("do e5")
	white.Must("do Qh5")
	black.Must("do Nc6")
	black.Must("do premove a6")
	white.Must("do Qg5")
	white.Must("do resign")

	replay := ada.screen("replay 1", "key moves")
	replay.Type("\x1b[F", "p")
	replay.WaitFor("5/6", "3. Qg5 is a blunder", "3... a6 is a blunder", "bo to move")
}
