package room

import (
	"time"

	"ssharcade/arcade/internal/update"
)

// A player who is given a new description of the room draws their whole screen
// again. So in a crowd the players get it in turn, at a fixed rate, and nothing that
// one of them does, such as to chat, has the rest all draw at once.

const (
	// turnStep is the time between two players' turns: 2 seconds for a thousand.
	turnStep = 2 * time.Millisecond
	// maxTurns bounds the turns that are made up for after a stall.
	maxTurns = 64
)

// A roundRobin says whose turn it is to get the latest description of the room.
type roundRobin struct {
	index int       // Among the players, of whoever had the last turn.
	at    time.Time // When that turn was due.
}

// crowded reports whether the room has more players than it names.
func (s *state) crowded() bool { return s.Plan.Single && len(s.players) > maxRoster }

// turn gives the latest description to those whose turn has come. They see it with
// their next frame.
func (r *roundRobin) turn(now time.Time, players []*member, latest *update.Room) {
	if earliest := now.Add(-maxTurns * turnStep); r.at.Before(earliest) {
		r.at = earliest
	}
	for ; now.Sub(r.at) >= turnStep; r.at = r.at.Add(turnStep) {
		r.index = (r.index + 1) % len(players)
		players[r.index].room = latest
	}
}
