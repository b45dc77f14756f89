package e2e

import (
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestPlainGreetingSaysWhatIsOn(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	member(t, server, "bo").api("tournament create cup chess")
	member(t, server, "ada").listen("plain", "cup is open to join (Chess knockout). Type tournament show cup.", "4 new puzzles today")
}

func TestPlainDailyHasNoDrawingAndNoJumbledName(t *testing.T) {
	t.Parallel()
	ada := member(t, arcadetest.Start(t), "ada").listen("plain daily guess", "daily challenge of Guess", "Your turn")
	ada.enter("1234", "1234")
	ada.enter("leave", "You are in the lobby")
	ada.enter("daily", "Guess daily")
	ada.wantTimes(0, "daily-")
}
