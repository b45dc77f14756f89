package command_test

import "testing"

func TestTournamentAsPeopleType(t *testing.T) {
	runScript(t, `
		ada: tournament => There are no tournaments
		ada: /Tournament CREATE "Office Cup" Connect 4 Format = League => "name":"Office-Cup","game":"connect4","format":"league".*"invite":"ssh -t -p 2222 example.org tournament join Office-Cup"
		bo: tournament join office cup => "joined":true
		bo: tournament join 'OFFICE-CUP' => "players":1,
		bo: tournament => Office-Cup, a connect4 league: open to join
		guest: tournament JOIN office-cup => "players":2,
		cy: tournament office cup => Office-Cup, a connect4 league
		cy: tournament list => Office-Cup +connect4 +league +2 players
		ada: tournament remove office-cup => refused: usage: tournament remove NAME PLAYER
		ada: tournament remove "Office Cup" Bo => bo +removed
		ada: tournament start office-cup => refused: .*needs 2 players
		ada: tournament cancel office cup => is cancelled
		ada: tournament show office-cup => refused: there is no tournament called
		ada: tournament create connect 4 friday in=2D private=YES => "name":"friday-\w{12}","game":"connect4".*"starts"
		ada: tournament create supper connect4 at=7pm => starts in .*, on \w{3} \d+ \w{3} \d{4} at 19:00 UTC\.
		ada: tournament cancel supper
		ada: tournament create chase snake --format=arena minutes=5 at=9:05 => "minutes":5,"starts":"[^"]*T09:05:00Z"
		ada: tournament create snake cup connect4 days=1 => "name":"snake-cup","game":"connect4"`)
}

func TestAWrongTournamentCommandIsRefusedWithTheReason(t *testing.T) {
	runScript(t, `
		ada: tournament create => refused: usage: tournament create NAME GAME \[
		ada: tournament create cup format=league => refused: usage: tournament create NAME GAME \[
		ada: tournament create connect 4 => refused: give it a name too
		ada: tournament create cup conect4 => refused: there is no game called "conect4"
		ada: tournament create cup connect4 league => refused: "league" is not an option.*format=league
		ada: tournament create cup connect4 in=30 minutes => refused: "minutes" is not an option
		ada: tournament create cup connect4 in=soon => refused: in is a length of time
		ada: tournament create cup connect4 at=7 => refused: at is a time such as 19:00
		ada: tournament create cup connect4 at=2001-01-01t10:00 => refused: that time has passed
		ada: tournament create cup connect4 in=1h at=19:00 => refused: give in or at
		ada: tournament create cup connect4 format=arena minutes=ten => refused: minutes is a number
		ada: tournament create cup connect4 private=maybe => refused: .*yes or no
		ada: tournament create cup connect4 first-to=2 => refused: .*leave out first-to
		ada: tournament create cup connect4 puzzle=4455 => refused: .*puzzle
		ada: tournament join => refused: usage
		ada: tournament jion cup => refused: usage
		ada: tournaments => There are no tournaments`)
}

func TestDailyAsPeopleType(t *testing.T) {
	runScript(t, `
		ada: DAILY => to play: daily connect4.*"game":"connect4","day":"\d{4}-\d\d-\d\d".*"played":false,"streak":0
		ada: daily conect4 => refused: there is no game called
		ada: daily connect4 again => refused: usage
		ada: create connect4 den daily=x puzzle=y => refused
		ada: /daily Connect 4
		ada: daily connect4
		ada: leave
		ada: daily connect4 => refused: you have had today's try
		ada: daily => missed in 0:0\d\n
		bo: top connect 4 DAILY => ada.*missed
		bo: history ada => "options":\{("[^p]\w*":"[^"]*",?)*\}
		bo: replay 1 => refused: .*finish your own try first
		bo: export 1 => refused: .*finish your own try first
		bo: review #1 => refused: .*finish your own try first
		ada: replay 1
		guest: daily => \(unranked\).*Guests get a different puzzle.*"unranked":"Guests
		guest: daily connect4
		guest: leave
		guest: replay 1 => refused: .*own ranked try is over
		guest: export 1 => refused: .*own ranked try is over
		guest: review 1 => refused: .*own ranked try is over
		guest: replay 2`)
}
