package command_test

import "testing"

func TestAnOptionThatWouldBeIgnoredIsRefused(t *testing.T) {
	runScript(t, `
		ada: play snake mode=wilds speed=fast => refused: .*everyone shares: leave out speed=fast
		ada: play snake mode=wilds players=4 => refused: .*leave out players=4
		ada: create snake den mode=endless players=3 => refused: endless always seats 8
		ada: play snake players=1 rated=yes => refused: .*leave out rated=yes
		ada: play guess rated=yes => refused: .*luck: leave out rated=yes
		ada: play connect4 days=1 clock=60 => refused: .*leave out clock=60
		ada: play connect4 colour=red color=blue => refused: .*given twice
		ada: set bell on bell=off => refused: .*given twice
		ada: top snake endless speed=fast => refused: .*not both
		ada: top guess mode=classic => refused: .*counts in no table
		ada: tournament create cup connect4 format= => refused: .*has no value`)
}
