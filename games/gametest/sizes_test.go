package gametest_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"ssharcade/games/gametest"
	"ssharcade/games/guess/ui"
	"ssharcade/games/screen"
)

// overflowing is Guess's table with a word too long for its smallest layout.
type overflowing struct{ screen.Table }

func (o overflowing) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	c.Text(screen.SmallWidth-1, 0, "ab", screen.Plain)
	return o.Table.Draw(c, s)
}

func TestRunFindsWhatIsCutOff(t *testing.T) {
	const variable = "ARCADE_TEST_OVERFLOW"
	if os.Getenv(variable) != "" {
		cabinet := ui.Cabinet
		cabinet.NewTable = func() screen.Table { return overflowing{ui.Cabinet.NewTable()} }
		gametest.Run(t, cabinet)
		return
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"=1")
	if out, err := child.CombinedOutput(); err == nil || !strings.Contains(string(out), "cut off in the screen of seat") {
		t.Errorf("got %v, want a failure for the cut word:\n%s", err, out)
	}
}
