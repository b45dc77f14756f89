package gate

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const testMemory = 16 << 20

// withMemory runs test with a gate that has testMemory, none of it taken by the
// test's own process.
func withMemory(t *testing.T, test func(*testing.T, *Gate)) {
	withGate(t, Config{MaxPerAddress: 200, Memory: testMemory, inUse: func() (uint64, int64) { return 0, 0 }}, test)
}

// A visitor is a client of the API that keeps what it has been sent.
type visitor struct {
	net.Conn
	heard strings.Builder
	gone  bool
}

func visit(t *testing.T, g *Gate, from, opening string) *visitor {
	v := &visitor{Conn: dialFrom(t, g, from, lines{}, opening)}
	go func() {
		_, _ = io.Copy(&v.heard, v)
		v.gone = true
	}()
	synctest.Wait()
	return v
}

func (v *visitor) in() bool { return !v.gone && strings.Contains(v.heard.String(), `"hello"`) }

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// fill connects from one address until the arcade is full, and returns those who got in.
func fill(t *testing.T, g *Gate, from, opening string) (crowd []*visitor) {
	for range 2 * testMemory / sessionMemory {
		v := visit(t, g, from, opening)
		if !v.in() {
			if !strings.Contains(v.heard.String(), full) {
				t.Fatalf("refused with %q", v.heard.String())
			}
			return crowd
		}
		crowd = append(crowd, v)
	}
	t.Fatal("the arcade never filled")
	return nil
}

func TestTheHeaviestAddressYieldsToANewcomer(t *testing.T) {
	withMemory(t, func(t *testing.T, g *Gate) {
		light := visit(t, g, "192.0.2.2", "api\n")
		crowd := fill(t, g, "192.0.2.3", "api\n")
		if held := g.budgets.Held(); held < testMemory*3/4 || held > testMemory {
			t.Errorf("full at %d bytes", held)
		}
		newcomer := visit(t, g, "192.0.2.4", "api\n")
		pass(2 * lingerTime)
		told := 0
		for _, v := range crowd {
			if v.gone && strings.Contains(v.heard.String(), string(yielded)) {
				told++
			}
		}
		if !light.in() || !newcomer.in() || told != 1 {
			t.Errorf("light is in: %v; newcomer is in: %v; %d gave way", light.in(), newcomer.in(), told)
		}
	})
}

func TestMatchesGoOnInAFullArcade(t *testing.T) {
	withMemory(t, func(t *testing.T, g *Gate) {
		player := visit(t, g, "192.0.2.3", "api\nplay snake players=1\n")
		crowd := fill(t, g, "192.0.2.3", "api\n")
		g.budgets.SetUnmetered(testMemory)
		g.mu.Lock()
		g.shed()
		g.mu.Unlock()
		pass(lingerTime)
		if !player.in() {
			t.Errorf("the player was sent away: %s", player.heard.String())
		}
		for _, v := range crowd {
			if v.in() {
				t.Fatal("someone outside a match stayed")
			}
		}
	})
}

func TestStalledHandshakesTakeOnlyWhatIsLeft(t *testing.T) {
	withMemory(t, func(t *testing.T, g *Gate) {
		inside := visit(t, g, "192.0.2.2", "api\n")
		slow := visit(t, g, "192.0.2.3", "ap")
		for i := range 100 {
			visit(t, g, fmt.Sprint("198.51.100.", i%10), "stalled")
			pass(90 * time.Millisecond)
			g.mu.Lock()
			if used := g.pendingMemory + g.budgets.Held(); used > testMemory {
				t.Errorf("%d bytes are in use", used)
			}
			g.mu.Unlock()
		}
		_, _ = io.WriteString(slow, "i\n")
		if synctest.Wait(); !inside.in() || !slow.in() || g.Stats().Refused[ReasonMemory] == 0 {
			t.Errorf("inside: %v; slow: %v; refused: %v", inside.in(), slow.in(), g.Stats().Refused)
		}
	})
}

func TestANewcomerDoesNotQueueBehindEveryStalledHandshake(t *testing.T) {
	withMemory(t, func(t *testing.T, g *Gate) {
		for i := range 150 {
			visit(t, g, fmt.Sprint("198.51.100.", i/15), "stalled")
		}
		pass(4 * time.Second) // The first few of each address are no crowd.
		newcomer := visit(t, g, "192.0.2.2", "api\n")
		if pass(2 * DefaultLimits.Turn); !newcomer.in() {
			t.Errorf("the newcomer has heard %q", newcomer.heard.String())
		}
	})
}

func TestAHandshakeIsShort(t *testing.T) {
	withGate(t, Config{}, func(t *testing.T, g *Gate) {
		if v := visit(t, g, "192.0.2.2", strings.Repeat("x", 250_000)); !v.gone {
			t.Error("250 KB were read from a stranger")
		}
	})
}

func TestMemoryThatNoMeterCountsFillsTheArcade(t *testing.T) {
	withMemory(t, func(t *testing.T, g *Gate) {
		for cycle, inUse := range []int64{testMemory, 0} {
			g.mu.Lock()
			g.cfg.inUse = func() (uint64, int64) { return uint64(cycle) + 1, inUse }
			g.mu.Unlock()
			pass(DefaultLimits.Sweep)
			if in := visit(t, g, "192.0.2.2", "api\n").in(); in != (inUse == 0) {
				t.Errorf("with %d bytes in use, getting in is %v", inUse, in)
			}
		}
	})
}

func TestAnIPv6SiteIsBounded(t *testing.T) {
	withGate(t, Config{MaxPerAddress: 1}, func(t *testing.T, g *Gate) {
		for i, from := range []string{"2001:db8:0:1::1", "2001:db8:0:2::1", "2001:db8:0:3::1", "2001:db8:1::1"} {
			if in := visit(t, g, from, "api\n").in(); in != (i != 2) {
				t.Errorf("%s getting in is %v", from, in)
			}
		}
	})
}
