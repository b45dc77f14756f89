package server

import (
	"flag"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"ssharcade/games"
)

func load(t *testing.T, args ...string) (Config, error) {
	t.Helper()
	fs := flag.NewFlagSet("test", flag.ContinueOnError)
	loader := Flags(fs, games.All())
	if err := fs.Parse(args); err != nil {
		t.Fatal(err)
	}
	return loader(nil, func(err error) { t.Errorf("unexpected warning: %v", err) })
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestDefaults(t *testing.T) {
	got := DefaultConfig()
	if !filepath.IsAbs(got.Data) || filepath.Base(got.Data) != "ssharcade" {
		t.Errorf("the data folder is %s", got.Data)
	}
	want := Config{
		Listen: ":2222", Data: got.Data, Name: "SSH Arcade",
		MaxConnections: 2000, MaxPerAddress: 200, MaxRooms: 2000,
		IdleTimeout: 30 * time.Minute, ShutdownGrace: 8 * time.Second,
		ReplayRetention: 90 * 24 * time.Hour, ReplaySpace: 256 << 20, WorldSpace: 32 << 20, TimeZone: time.UTC,
		LogLevel: slog.LevelInfo, LogFormat: "text",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestEverySettingReachesItsField(t *testing.T) {
	file := writeFile(t, "arcade.toml", `
listen = 22
data = "state"
public-host = "play.example.com"
name = "The \e[31mBack Room"
motd = """
Snake night
on Friday"""
games = ["Guess", "snake", "guess"]
admin-keys = "admins"
allowed-keys = "friends"
max-connections = 10_000
max-per-address = 2
max-rooms = "3"
trusted = ["loopback"]
proxy-from = "192.0.2.7"
idle-timeout = 0
replay-retention = "2 days"
replay-space = "1GB"
world-space = "8MiB"
time-zone = "local"
shutdown-grace = "1m"
metrics = 9222
log-level = "WARNING"
log-format = "JSON"
`)
	got, err := load(t, "--config", file)
	if err != nil {
		t.Fatal(err)
	}
	beside := func(name string) string { return filepath.Join(filepath.Dir(file), name) }
	want := Config{
		Listen: ":22", Data: beside("state"), PublicHost: "play.example.com",
		Name: "The Back Room", Motd: "Snake night on Friday", Games: []string{"guess", "snake"},
		AdminKeys: beside("admins"), AllowedKeys: beside("friends"),
		MaxConnections: 10000, MaxPerAddress: 2, MaxRooms: 3,
		Trusted:         []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128")},
		ProxyFrom:       []netip.Prefix{netip.MustParsePrefix("192.0.2.7/32")},
		ReplayRetention: 48 * time.Hour, ReplaySpace: 1e9, WorldSpace: 8 << 20, TimeZone: time.Local,
		ShutdownGrace: time.Minute, Metrics: "127.0.0.1:9222",
		LogLevel: slog.LevelWarn, LogFormat: "json",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestBadValuesNameTheRightWord(t *testing.T) {
	for line, want := range map[string]string{
		`games = ["snake", "conect4"]`:             "did you mean connect4?",
		`games = []`:                               "games: it needs a value",
		`log-level = "debgu"`:                      "did you mean debug?",
		`log-format = "jsno"`:                      "did you mean json?",
		`name = "` + strings.Repeat("é", 41) + `"`: "at most 40",
	} {
		file := writeFile(t, "arcade.toml", "\n"+line)
		_, err := load(t, "--config", file)
		if err == nil || !strings.HasPrefix(err.Error(), file+", line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want line 2 and %q", line, err, want)
		}
	}
}

func TestLogger(t *testing.T) {
	var out strings.Builder
	log := Config{LogLevel: slog.LevelWarn, LogFormat: "json"}.Logger(&out)
	log.Info("quiet")
	log.Warn("loud")
	if got := out.String(); strings.Contains(got, "quiet") || !strings.Contains(got, `"msg":"loud"`) {
		t.Errorf("logged %s", got)
	}
}
