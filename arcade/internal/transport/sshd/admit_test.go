package sshd

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/gate"
)

func TestFullArcade(t *testing.T) {
	f := start(t, func(s *setup) { s.MaxConnections = 2 })
	ada := f.guest("ada")
	f.guest("bo")

	late := arcadetest.Dial(t, f.addr, "cy", arcadetest.NewKey(t))
	leftWith(t, late.Screen(""), full, 1)
	admin := arcadetest.Dial(t, f.addr, "root", f.admin)
	contains(t, admin.Run("bans").Stdout, "Nobody")

	for _, c := range []*arcadetest.Client{ada, late, admin} {
		c.Close()
	}
	f.waitConnections(1)
	contains(t, f.guest("cy").Run("rooms --json").Stdout, "[]")
	if got := f.Stats(); got.Accepted != 4 || got.Refused[gate.ReasonFull] != 1 || got.BytesSent == 0 {
		t.Errorf("stats: %+v", got)
	}
}

func TestDawdlersCannotKeepAnAdminOut(t *testing.T) {
	f := start(t, func(s *setup) { s.MaxConnections, s.Spare, s.TurnAway, s.Handshake = 1, 4, time.Hour, time.Hour })
	ada := f.guest("ada")
	for range 8 {
		f.link("")
		f.guest("eve")
	}
	f.waitConnections(1 + 5)
	contains(t, arcadetest.Dial(t, f.addr, "root", f.admin).Run("bans").Stdout, "Nobody")
	contains(t, ada.Run("rooms --json").Stdout, "[]")
}

func TestSilentConnectionsKeepNobodyOut(t *testing.T) {
	for name, tt := range map[string]struct {
		opening string
		turn    time.Duration
	}{
		"saying nothing":     {"", time.Hour},
		"saying one version": {"SSH-2.0-slow\r\n", 5 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t, func(s *setup) {
				s.Trusted, s.MaxConnections, s.Handshake, s.Turns, s.Turn = loopback, 2, time.Hour, 2, tt.turn
			})
			for range 50 {
				f.link(tt.opening)
			}
			contains(t, f.guest("ada").Run("rooms --json").Stdout, "[]")
		})
	}
}

func TestACrowdArrivingTogetherGetsIn(t *testing.T) {
	for name, tt := range map[string]struct {
		n       int
		trusted []netip.Prefix
	}{
		"a lecture hall":  {100, nil},
		"a trusted burst": {200, loopback},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t, func(s *setup) { s.Trusted, s.Turns = tt.trusted, 8 })
			var wg sync.WaitGroup
			for range tt.n {
				link := f.link("")
				wg.Go(func() {
					if _, err := handshake(link); err != nil {
						t.Error(err)
					}
				})
			}
			wg.Wait()
			if got := f.Stats(); got.Connections != tt.n || got.Accepted != uint64(tt.n) {
				t.Errorf("stats: %+v", got)
			}
		})
	}
}

// header is what a proxy says of a visitor from the given address.
func header(from string) string {
	if strings.Contains(from, ":") {
		return fmt.Sprintf("PROXY TCP6 %s 2001:db8:ffff::1 50000 22\r\n", from)
	}
	return fmt.Sprintf("PROXY TCP4 %s 198.51.100.1 50000 22\r\n", from)
}

func TestConnectionsOfOneAddress(t *testing.T) {
	f := start(t, func(s *setup) {
		s.MaxPerAddress, s.Proxies = 1, loopback
		s.Trusted = []netip.Prefix{netip.MustParsePrefix("203.0.113.0/24")}
	})
	var first *gossh.Client
	for _, tt := range []struct {
		from string
		in   bool
	}{
		{"192.0.2.1", true}, {"192.0.2.1", false}, {"::ffff:192.0.2.1", false}, {"192.0.2.2", true},
		{"2001:db8:0:1::1", true}, {"2001:db8:0:1:ffff::2", false}, {"2001:db8:0:2::1", true},
		{"203.0.113.9", true}, {"203.0.113.9", true},
	} {
		c, err := handshake(f.link(header(tt.from)))
		if !tt.in {
			failsWith(t, err, "Too many connections from your address: the limit is 1.")
		} else if check(t, err); first == nil {
			first = c
		}
	}
	first.Close()
	f.waitConnections(5)
	_, err := handshake(f.link(header("192.0.2.1")))
	check(t, err)
}

func TestOpenSSHShowsWhyItsAddressIsRefused(t *testing.T) {
	f := start(t, func(s *setup) { s.MaxPerAddress, s.ArrivalBurst, s.ArrivalEvery = 1, 2, time.Hour })
	f.guest("ada").Close()
	f.waitConnections(0)
	// The last of the ration goes on fetching the host key.
	s := arcadetest.OpenSSH.Screen(t, arcadetest.Login{Addr: f.addr, User: "ada", Terminal: arcadetest.Terminal{Width: 200}})
	s.WaitFor("Too many", "connections from your address")
}

func TestNewConnectionsAreRationed(t *testing.T) {
	f := start(t, func(s *setup) { s.MaxPerAddress, s.ArrivalBurst, s.ArrivalEvery = 2, 5, time.Hour })
	for range 5 {
		f.guest("ada").Close()
		f.waitConnections(0)
	}
	_, err := handshake(f.link(""))
	failsWith(t, err, "Too many new connections")
}

func TestProxyIsBelievedAndExpected(t *testing.T) {
	f := start(t, func(s *setup) { s.Proxies = loopback })
	admin, err := handshake(f.link(header("192.0.2.1")), gossh.PublicKeys(f.admin))
	check(t, err)
	out, _ := answer(admin, "snake")
	contains(t, out, "ssh -t 198.51.100.1 snake")

	_, err = answer(admin, "ban 192.0.2.66")
	check(t, err)
	eve, err := handshake(f.link(header("192.0.2.66")))
	check(t, err)
	out, _ = answer(eve, "rooms")
	contains(t, out, "banned")

	if _, err := handshake(f.link("")); err == nil {
		t.Error("a proxy got in without a header")
	}
	f.waitRefused(gate.ReasonProxy, 1)
}

func TestAProxysHealthCheckIsNoFault(t *testing.T) {
	f := start(t, func(s *setup) { s.Proxies = loopback })
	link := f.link("")
	f.waitConnections(1)
	link.Close()
	f.waitConnections(0)
	if log := f.log.String(); strings.Contains(log, "proxy") {
		t.Errorf("it was logged: %s", log)
	}
}

func TestNobodyElseCanClaimAnAddress(t *testing.T) {
	f := start(t, func(s *setup) {
		s.MaxPerAddress, s.Proxies = 1, []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}
	})
	f.guest("ada")
	_, err := handshake(f.link(header("203.0.113.9")))
	failsWith(t, err, "Too many connections from your address")
}

// A starved listener has no file descriptor for its first few connections.
type starved struct {
	net.Listener
	failures int
}

func (l *starved) Accept() (net.Conn, error) {
	if l.failures--; l.failures >= 0 {
		return nil, &net.OpError{Op: "accept", Err: os.NewSyscallError("accept", syscall.EMFILE)}
	}
	return l.Listener.Accept()
}

func TestRunningOutOfDescriptors(t *testing.T) {
	f := start(t, func(s *setup) { s.listener = &starved{s.listener, 4} })
	contains(t, f.guest("ada").Run("rooms --json").Stdout, "[]")
	if n := strings.Count(f.log.String(), "cannot accept"); n != 1 {
		t.Errorf("it was logged %d times", n)
	}
}

func TestConnectionsLeaveDescriptorsForTheDatabase(t *testing.T) {
	f := start(t, func(s *setup) { s.Files, s.TurnAway = 8, time.Hour })
	contains(t, f.log.String(), "lowered-to=3")
	for range 3 {
		f.guest("ada")
	}
	last := f.guest("bo")
	contains(t, last.Run("rooms").Stderr, full)

	waiting := f.link("")
	check(t, waiting.SetReadDeadline(time.Now().Add(50*time.Millisecond)))
	_, err := waiting.Read(make([]byte, 1))
	failsWith(t, err, "timeout")
	last.Close()
	check(t, waiting.SetReadDeadline(time.Now().Add(patience)))
	_, err = handshake(waiting)
	check(t, err)
}

func TestChannelLimits(t *testing.T) {
	f := start(t, func(s *setup) { s.MaxConnections = 4 })
	ada, bo := f.guest("ada"), f.guest("bo")
	var last gossh.Channel
	for range maxChannels {
		last = openChannel(t, ada)
	}
	_, err := ada.NewSession()
	failsWith(t, err, "too many sessions on one connection")

	for range 1 + minExtras - (maxChannels - 1) {
		openChannel(t, bo)
	}
	_, err = bo.NewSession()
	failsWith(t, err, "the arcade is full")
	contains(t, f.guest("cy").Run("rooms --json").Stdout, "[]")

	check(t, last.Close())
	eventually(t, "room for another channel", func() bool {
		_, err := bo.NewSession()
		return err == nil
	})
}
