package e2e

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
)

// A crowd is the soak's ill-behaved visitors. Each one's choices follow from the
// seed, though how they interleave does not.
type crowd struct {
	t               *testing.T
	addr            string
	visitors        []*visitor
	visits, actions atomic.Int64
	// door holds a token for each visitor who is connecting.
	door chan struct{}
}

// doorWidth keeps each handshake short. Both its ends run in this process, and
// hundreds at once can outlast the server's limit under the race detector.
const doorWidth = 16

// A visitor comes again and again, with one connection at a time.
type visitor struct {
	*crowd
	name string
	key  *arcadetest.Key
	rng  *rand.Rand

	client  *arcadetest.Client // Nil between visits.
	session *ssh.Session
	in      io.Writer
	screen  bool
}

func newCrowd(t *testing.T, addr string, size int, seed uint64) *crowd {
	c := &crowd{t: t, addr: addr, door: make(chan struct{}, doorWidth)}
	for i := range size {
		v := &visitor{crowd: c, name: fmt.Sprint("visitor", i), rng: rand.New(rand.NewPCG(seed, uint64(i)))}
		if i%3 == 0 {
			v.key = arcadetest.NewKey(t)
		}
		c.visitors = append(c.visitors, v)
		t.Cleanup(v.vanish)
	}
	return c
}

func (c *crowd) each(do func(*visitor)) {
	var all sync.WaitGroup
	for _, v := range c.visitors {
		all.Go(func() { do(v) })
	}
	all.Wait()
}

// mill has everyone come and go until ctx ends. It leaves them where they are,
// but for every fifth, who is frozen in an arena.
func (c *crowd) mill(ctx context.Context) {
	const fewestActions = 5 // However slow the machine.
	c.each(func(v *visitor) {
		v.pause(ctx, 2*time.Second)
		for n := 0; v.pause(ctx, time.Second) || n < fewestActions; n++ {
			v.act(ctx)
		}
	})
	for i := 0; i < len(c.visitors); i += 5 {
		v := c.visitors[i]
		v.vanish()
		if v.arrive("watch " + arena(i%arenas)); v.client != nil {
			v.client.Freeze()
		}
	}
}

// goHome disconnects everyone. They then come back to give up any seat that is
// held for them, which would rightly keep its room open for a minute. That still
// happens for a guest who came back so fast that they were given another name.
func (c *crowd) goHome() {
	c.each(func(v *visitor) {
		v.vanish()
		if v.connect() {
			v.session.Stdin = strings.NewReader("leave\n") // It is refused if there is no seat.
			_ = v.session.Run("api")
			v.vanish()
		}
	})
}

// pause waits for up to longest, and reports whether ctx lasted.
func (v *visitor) pause(ctx context.Context, longest time.Duration) bool {
	select {
	case <-time.After(time.Duration(v.rng.Int64N(int64(longest)))):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func (v *visitor) pick(choices ...string) string { return choices[v.rng.IntN(len(choices))] }

func (v *visitor) destination() string {
	somewhere, den := arena(v.rng.IntN(arenas)), fmt.Sprint("den", v.rng.IntN(20))
	return v.pick("who", "top snake", "history", "adventure", "guess", "guess players=1", "connect4",
		"snake", "snake mode=endless", "snake mode=trails players=2", "join "+somewhere, "watch "+somewhere,
		"create snake "+den, "join "+den, "watch "+den)
}

// unowned is a test that leaves closing to its caller. Cleanups would keep every
// connection in memory, where the soak would take it for a leak.
type unowned struct{ *testing.T }

func (unowned) Cleanup(func()) {}

func (v *visitor) connect() bool {
	v.door <- struct{}{}
	defer func() { <-v.door }()
	var err error
	if v.client, err = arcadetest.TryDial(unowned{v.t}, v.addr, v.name, v.key); err == nil {
		v.session, err = v.client.NewSession()
	}
	return v.succeeded(err)
}

func (v *visitor) succeeded(err error) bool {
	if err != nil {
		v.t.Errorf("%s could not get in: %v", v.name, err)
		v.vanish()
	}
	return err == nil
}

// arrive goes in by a screen or by the API. All output is read and thrown away.
func (v *visitor) arrive(line string) {
	if !v.connect() {
		return
	}
	v.visits.Add(1)
	var err error
	v.in, err = v.session.StdinPipe()
	if v.screen = v.rng.IntN(5) > 0; v.screen {
		err = errors.Join(err, v.session.RequestPty(v.pick("xterm-256color", "xterm", "vt100"), 24, 80, nil), v.session.Start(line))
	} else {
		err = errors.Join(err, v.session.Start("api"))
		v.command(line)
	}
	v.succeeded(err)
}

func (v *visitor) vanish() {
	if v.client != nil {
		v.client.Drop()
	}
	v.client, v.session, v.in = nil, nil, nil
}

// send ignores errors: a stray key may have signed the visitor out.
func (v *visitor) send(keys string) { _, _ = io.WriteString(v.in, keys) }

func (v *visitor) command(line string) {
	if v.screen {
		line = "/" + line
	}
	v.send(line + "\r\n")
}

func (v *visitor) act(ctx context.Context) {
	v.actions.Add(1)
	switch roll := v.rng.IntN(100); {
	case v.client == nil:
		v.arrive(v.destination())
	case roll < 30 && v.screen:
		v.send(v.pick(arcadetest.Up, arcadetest.Down, arcadetest.Left, arcadetest.Right, "1", "4", "7", arcadetest.Esc, "\x1b[1;"))
	case roll < 65:
		v.command("do " + v.pick("up", "down", "left", "right", "1", "3", "4", "5", "look", "north", "south", "take all"))
	case roll < 73:
		v.command("say " + v.pick("hello", "你好 🎉", spike("boo")))
	case roll < 80:
		_ = v.session.WindowChange(v.rng.IntN(60), v.rng.IntN(200))
	case roll < 86:
		v.command(v.pick("again", "start", "bot easy", "leave"))
	case roll < 92:
		v.command(v.destination())
	case roll < 95:
		v.client.Freeze()
		if v.pause(ctx, 10*time.Second); v.rng.IntN(2) == 0 {
			v.client.Thaw()
		} else {
			v.vanish()
		}
	case roll < 97:
		v.send(arcadetest.CtrlC + "abc")
		v.pause(ctx, 100*time.Millisecond)
		v.vanish()
	default:
		v.vanish()
	}
}
