package server

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"ssharcade/arcade/internal/arcadetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func local(t *testing.T) Config {
	t.Helper()
	cfg := DefaultConfig()
	cfg.Listen, cfg.Data = "127.0.0.1:0", t.TempDir()
	return cfg
}

// A running is a server that is serving until its test ends.
type running struct {
	*Server
	t     *testing.T
	drain context.CancelFunc
	done  chan struct{}
}

func start(t *testing.T, cfg Config) running {
	t.Helper()
	s, err := Listen(cfg, arcadetest.Cabinets(), nil)
	if err != nil {
		t.Fatal(err)
	}
	ctx, drain := context.WithCancel(context.Background())
	r := running{s, t, drain, make(chan struct{})}
	go func() {
		defer close(r.done)
		if err := s.Serve(ctx); err != nil {
			t.Errorf("Serve: %v", err)
		}
	}()
	t.Cleanup(func() {
		s.Close()
		<-r.done
	})
	return r
}

func (r running) dial(key *arcadetest.Key) *arcadetest.Client {
	r.t.Helper()
	return arcadetest.Dial(r.t, r.Addr().String(), "ada", key)
}

// playAlone starts a match that a restart would lose.
func (r running) playAlone() *arcadetest.API {
	r.t.Helper()
	api := r.dial(nil).API()
	api.Must("play guess players=1")
	api.WaitRoom(func(room arcadetest.Room) bool { return room.Phase == "playing" })
	return api
}

func (r running) get(path string) string {
	r.t.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + r.metricsListener.Addr().String() + path)
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		r.t.Fatal(err)
	}
	return response.Status + "\n" + string(body)
}

func TestShutdownLetsAMatchFinish(t *testing.T) {
	cfg := local(t)
	cfg.ShutdownGrace = time.Hour
	s := start(t, cfg)
	api := s.playAlone()
	s.drain()
	for digit := range 4 {
		_, _ = api.Do(fmt.Sprint("do ", digit)) // The round may already be won.
	}
	api.WaitRoom(func(room arcadetest.Room) bool { return room.Phase == "over" })
	<-s.done
}

func TestShutdownEndsWithTheGraceOrWithClose(t *testing.T) {
	for _, grace := range []time.Duration{time.Millisecond, time.Hour} {
		cfg := local(t)
		cfg.ShutdownGrace = grace
		s := start(t, cfg)
		s.playAlone()
		s.drain()
		if grace == time.Hour {
			if err := s.Close(); err != nil {
				t.Error(err)
			}
		}
		<-s.done

		cfg.Listen = s.Addr().String()
		if again := start(t, cfg); again.Fingerprint() != s.Fingerprint() {
			t.Error("the host key changed")
		}
	}
}

func TestShutdownSaysGoodbye(t *testing.T) {
	s := start(t, local(t))
	screen := s.dial(nil).Screen("guess players=1")
	screen.WaitFor("Guess")
	s.Close()
	screen.WaitFor("Stored matches resume")
}

func TestCloseBeforeServe(t *testing.T) {
	s, err := Listen(local(t), arcadetest.Cabinets(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Close(); err != nil {
		t.Error(err)
	}
	if err := s.Serve(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestListenSaysWhatIsWrongAndHoldsNothing(t *testing.T) {
	other := start(t, local(t))
	missing := filepath.Join(t.TempDir(), "missing")
	for want, spoil := range map[string]func(*Config){
		"choose another with --listen":  func(c *Config) { c.Listen = other.Addr().String() },
		"choose another with --metrics": func(c *Config) { c.Metrics = other.Addr().String() },
		"in use by a running arcade":    func(c *Config) { c.Data = other.cfg.Data },
		"cannot create the data folder": func(c *Config) { c.Data = filepath.Join(os.DevNull, "data") },
		"needs a data folder":           func(c *Config) { c.Data = "" },
		"did you mean snake?":           func(c *Config) { c.Games = []string{"snkae"} },
		"admin-keys: ":                  func(c *Config) { c.AdminKeys = missing },
		"allowed-keys: ":                func(c *Config) { c.AllowedKeys = missing },
		"public host":                   func(c *Config) { c.PublicHost = "a b" },
	} {
		good := local(t)
		bad := good
		spoil(&bad)
		if _, err := Listen(bad, arcadetest.Cabinets(), nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		start(t, good)
	}
}

func TestSettingsReachTheArcade(t *testing.T) {
	admin, friend := arcadetest.NewKey(t), arcadetest.NewKey(t)
	cfg := local(t)
	cfg.Games = []string{"guess"}
	cfg.AdminKeys, cfg.AllowedKeys = writeFile(t, "admins", admin.Authorized()), writeFile(t, "friends", friend.Authorized())
	s := start(t, cfg)

	s.dial(admin).API().Must("announce hello")
	api := s.dial(friend).API()
	for _, line := range []string{"announce hello", "play snake"} {
		if _, err := api.Do(line); err == nil {
			t.Errorf("%q was not refused", line)
		}
	}
	api.Must("play guess")
	if stranger, err := arcadetest.TryDial(t, s.Addr().String(), "eve", arcadetest.NewKey(t)); err == nil && stranger.Run("who").Status == 0 {
		t.Error("a stranger got into a private arcade")
	}
}

func TestMetrics(t *testing.T) {
	cfg := local(t)
	cfg.Metrics = "127.0.0.1:0"
	s := start(t, cfg)
	s.playAlone()

	if got := s.get("/healthz"); got != "200 OK\nok\n" {
		t.Errorf("/healthz: %s", got)
	}
	if got := s.get("/"); !strings.HasPrefix(got, "404") {
		t.Errorf("/: %s", got)
	}
	metrics, manual := s.get("/metrics"), readFile(t, "../../docs/hosts/hosting.md")
	for _, want := range []string{"arcade_sessions 1", "arcade_rooms 1", "arcade_connections 1", `arcade_refused_total{reason="full"} 0`, "go_goroutines "} {
		if !strings.Contains(metrics, "\n"+want) {
			t.Errorf("/metrics lacks %q", want)
		}
	}
	for line := range strings.Lines(metrics) {
		if rest, ok := strings.CutPrefix(line, "# TYPE arcade_"); ok && !strings.Contains(manual, "`arcade_"+strings.Fields(rest)[0]+"`") {
			t.Errorf("docs/hosts/hosting.md does not explain %s", line)
		}
	}
}

func TestConnectLine(t *testing.T) {
	for public, want := range map[string]string{
		"":                   "ssh -p PORT 127.0.0.1",
		"example.com":        "ssh -p PORT example.com",
		"2001:db8::1":        "ssh -p PORT 2001:db8::1",
		"[2001:db8::1]:2200": "ssh -p 2200 2001:db8::1",
		"example.com:22":     "ssh example.com",
	} {
		cfg := local(t)
		cfg.PublicHost = public
		r := start(t, cfg)
		_, port, _ := net.SplitHostPort(r.Addr().String())
		if got := r.ConnectLine(); got != strings.Replace(want, "PORT", port, 1) {
			t.Errorf("%q: got %q, want %q with port %s", public, got, want, port)
		}
	}
}

func TestEveryInterfaceIsReachedAsLocalhost(t *testing.T) {
	for ip, want := range map[string]string{"::": "localhost", "0.0.0.0": "localhost", "::1": "::1"} {
		if got := hostFor(net.ParseIP(ip)); got != want {
			t.Errorf("%s: got %q, want %q", ip, got, want)
		}
	}
}

func TestTheLogSaysThatAnArcadeIsPrivate(t *testing.T) {
	var log strings.Builder
	cfg := local(t)
	cfg.AllowedKeys = filepath.Join(t.TempDir(), "friends")
	if err := os.WriteFile(cfg.AllowedKeys, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := Listen(cfg, arcadetest.Cabinets(), cfg.Logger(&log))
	if err != nil {
		t.Fatal(err)
	}
	ended, end := context.WithCancel(t.Context())
	end()
	if err := s.Serve(ended); err != nil || !strings.Contains(log.String(), "private-to=") {
		t.Errorf("got %v and the log:\n%s", err, &log)
	}
}

func TestTooFewDescriptorsWarnOnce(t *testing.T) {
	var log strings.Builder
	cfg := local(t)
	cfg.MaxConnections = math.MaxInt32
	s, err := Listen(cfg, arcadetest.Cabinets(), cfg.Logger(&log))
	if err != nil {
		t.Fatal(err)
	}
	s.Close()
	if n := strings.Count(log.String(), "limit on open files"); n != 1 {
		t.Errorf("got %d warnings:\n%s", n, &log)
	}
}

func TestAPrivateArcadeOpensOnlyWhenTheHostSaysSo(t *testing.T) {
	load := func(data, settings string) Config {
		fs := flag.NewFlagSet("", flag.ContinueOnError)
		loader := Flags(fs, arcadetest.Cabinets())
		err := fs.Parse([]string{"--listen", "127.0.0.1:0", "--data", data, "--config", writeFile(t, "arcade.toml", settings)})
		cfg, fault := loader(nil, func(error) {})
		if err != nil || fault != nil {
			t.Fatal(err, fault)
		}
		return cfg
	}
	home, moved, backup := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "backup.zip")
	start(t, load(home, fmt.Sprintf("allowed-keys = '%s'", writeFile(t, "friends", "")))).Close()
	if err := Backup(home, backup, 0); err != nil {
		t.Fatal(err)
	}
	if _, err := Restore(moved, backup, false); err != nil {
		t.Fatal(err)
	}
	for _, data := range []string{home, moved} {
		for _, slip := range []string{"", `allowed-keys = ""`} {
			cfg := load(data, slip)
			if err := Check(cfg, arcadetest.Cabinets(), nil); !errors.Is(err, errWasPrivate) {
				t.Errorf("checking %q: %v", slip, err)
			}
			if _, err := Listen(cfg, arcadetest.Cabinets(), nil); !errors.Is(err, errWasPrivate) {
				t.Fatalf("starting with %q: %v", slip, err)
			}
		}
	}
	for _, settings := range []string{`allowed-keys = "none"`, ""} {
		public := start(t, load(home, settings))
		public.dial(nil)
		public.Close()
	}
}
