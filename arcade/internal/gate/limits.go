package gate

import (
	"time"

	"golang.org/x/time/rate"
)

// The limits that are not settings. docs/hosts/security.md lists them.
const (
	maxSessions     = 10        // Of one connection.
	maxLingering    = 256       // Refused connections kept open to read why.
	maxHandshake    = 128 << 10 // Bytes received before a connection is admitted.
	networksPerSite = 2         // An IPv6 /48 may connect as much as so many addresses.
	maxEnv          = 64        // Variables of one session.
	maxWord         = 256       // Bytes of a user name, a TERM or a variable.

	promptTime = 50 * time.Second // Added to a handshake where the client may be asking its user something.
	unusedTime = 30 * time.Second // For a connection with no session running.
	lingerTime = time.Second      // To read a refusal that comes before the handshake.

	// busySteps is how many stages handshakes must reach between them during a
	// turn for the queue to count as moving.
	busySteps = 8

	// minExtras is the least allowance of sessions beyond each connection's
	// first. It is otherwise a quarter of MaxConnections.
	minExtras = 16

	// Of the process's file descriptors, some are kept for the database and some
	// for connections without a place.
	ownFiles, pendingFiles = 64, 128
)

// Limits holds the limits that tests change.
type Limits struct {
	Handshake time.Duration // To authenticate.
	TurnAway  time.Duration // To hear that the arcade is full.
	Keepalive time.Duration // Of silence before a client is asked for a sign of life.
	Dead      time.Duration // Of silence before it is given up.
	Stall     time.Duration // For one write.
	Overdue   time.Duration // For a receipt, before frames are held back.
	Sweep     time.Duration // Between looks at every connection.

	Turns int           // Handshakes that run at once while others queue.
	Turn  time.Duration // Before a slow handshake may stop counting as one of them.
	Spare int           // Connections without a place, beyond MaxConnections.
	Files int           // Descriptors of the whole process.

	ArrivalEvery time.Duration // Between connections from one network, after a burst.
	ArrivalBurst int

	InputRate, InputBurst int   // Bytes a second from one address, or one trusted connection.
	Backlog               int64 // Bytes received while a session's input lies unread. An address may have twice as many.
}

func (l Limits) newIntake() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(l.InputRate), l.InputBurst)
}

// DefaultLimits are those of a real arcade.
var DefaultLimits = Limits{
	Handshake: 10 * time.Second,
	TurnAway:  5 * time.Second,
	Keepalive: 20 * time.Second,
	Dead:      50 * time.Second,
	Stall:     30 * time.Second,
	Overdue:   800 * time.Millisecond, // It may spend two ticks in the batcher.
	Sweep:     time.Second,

	Turns: 128,
	Turn:  250 * time.Millisecond,
	Spare: 1024,
	Files: fileLimit(),

	ArrivalEvery: 100 * time.Millisecond,
	ArrivalBurst: 128,

	InputRate:  512 << 10,
	InputBurst: 2 << 20,
	Backlog:    4 << 20, // Twice the window that the SSH library grants.
}
