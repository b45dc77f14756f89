package sshd

import (
	"time"

	"golang.org/x/time/rate"
)

// The limits that are not settings. docs/security.md lists them.
const (
	maxChannels  = 10  // Of one connection.
	maxRejecting = 256 // Refusals of channels that a client has yet to read.
	maxAuthTries = 32  // Enough for an agent full of keys.
	maxLingering = 256 // Refused connections kept open to read why.
	maxEnv       = 64  // Variables of one session.
	maxWord      = 256 // Bytes of a user name, a TERM or a variable.

	promptTime = 50 * time.Second // Added to a handshake where the client may be asking its user something.
	unusedTime = 30 * time.Second // For a connection with no session running.
	lingerTime = time.Second      // To read a refusal that comes before the handshake.

	// busySteps is how many stages handshakes must reach between them during a
	// turn for the queue to count as moving.
	busySteps = 8

	// minExtras is the least allowance of channels beyond each connection's
	// first. It is otherwise a quarter of MaxConnections.
	minExtras = 16

	// Of the process's file descriptors, some are kept for the database and some
	// for connections without a place.
	ownFiles, pendingFiles = 64, 128
)

// limits holds those that tests change.
type limits struct {
	handshake time.Duration // To authenticate.
	turnAway  time.Duration // To hear that the arcade is full.
	keepalive time.Duration // Of silence before a client is asked for a sign of life.
	dead      time.Duration // Of silence before it is given up.
	stall     time.Duration // For one write.
	overdue   time.Duration // For a receipt, before frames are held back.
	sweep     time.Duration // Between looks at every connection.

	turns int           // Handshakes that run at once while others queue.
	turn  time.Duration // Before a slow handshake may stop counting as one of them.
	spare int           // Connections without a place, beyond MaxConnections.
	files int           // Descriptors of the whole process.

	arrivalEvery time.Duration // Between connections from one network, after a burst.
	arrivalBurst int

	inputRate, inputBurst int   // Bytes a second from one address, or one trusted connection.
	backlog               int64 // Bytes received while a channel's input lies unread. An address may have twice as many.
}

func (l limits) newIntake() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(l.inputRate), l.inputBurst)
}

var defaultLimits = limits{
	handshake: 10 * time.Second,
	turnAway:  5 * time.Second,
	keepalive: 20 * time.Second,
	dead:      50 * time.Second,
	stall:     30 * time.Second,
	overdue:   600 * time.Millisecond,
	sweep:     time.Second,

	turns: 128,
	turn:  250 * time.Millisecond,
	spare: 1024,
	files: fileLimit(),

	arrivalEvery: 100 * time.Millisecond,
	arrivalBurst: 128,

	inputRate:  512 << 10,
	inputBurst: 2 << 20,
	backlog:    4 << 20, // Twice the window that the SSH library grants.
}
