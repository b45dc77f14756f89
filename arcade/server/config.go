package server

import (
	"flag"
	"io"
	"log/slog"
	"net/netip"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"ssharcade/games/screen"
)

// Config is what a host can choose. Start from [DefaultConfig] or [Flags].
type Config struct {
	// Listen is the SSH address, as for [net.Listen].
	Listen string
	// Data is the folder of the host key and the database.
	Data string
	// PublicHost is the host that players are told to connect to, followed by a
	// port if theirs is not that of Listen.
	PublicHost string
	// Web is the browser door's address, if it is wanted, and WebURL its public one.
	// With an https WebURL and no WebProxy, the server gets its own certificate.
	Web, WebURL string
	// WebProxy networks are reverse proxies, whose X-Forwarded-For is believed.
	WebProxy []netip.Prefix

	// Name and Motd, the message of the day, greet every player.
	Name, Motd string
	// Games holds the IDs of the games that are on. If it is empty, all are.
	Games []string
	// Packs is the folder of the host's own words and prompts, if there is one.
	Packs string

	// AdminKeys and AllowedKeys name authorized_keys files. With AllowedKeys,
	// only its keys and the admins' get in.
	AdminKeys, AllowedKeys string
	// Public lets an arcade that last ran with AllowedKeys start without them.
	Public bool

	// MaxConnections, MaxPerAddress and MaxRooms set no bound if they are zero.
	MaxConnections, MaxPerAddress, MaxRooms int
	// Memory is the bytes that the whole process may take; zero means most of
	// its container's or machine's. The server lowers the runtime's limit to fit.
	Memory int64
	// Trusted networks are exempt from the limits on an address.
	Trusted []netip.Prefix
	// ProxyFrom networks must give their clients' addresses by the PROXY protocol.
	ProxyFrom []netip.Prefix
	// IdleTimeout signs out a player who does nothing; zero never does.
	IdleTimeout time.Duration

	// ReplayRetention and ReplaySpace, in bytes, bound the replays kept; zero
	// sets no bound.
	ReplayRetention time.Duration
	ReplaySpace     int64
	// WorldSpace is the memory, in bytes, past which players may not add to a
	// lasting world; zero sets no bound.
	WorldSpace int64
	// TimeZone is where the arcade's days end; nil is UTC.
	TimeZone *time.Location

	// Ntfy is the URL of the server for players' alerts, and Webhook that of a chat
	// channel for public news. Each is off if it is empty.
	Ntfy, Webhook string

	// ShutdownGrace is how long a shutdown waits for matches that cannot resume.
	ShutdownGrace time.Duration
	// Metrics is the HTTP address of /metrics and /healthz, if they are wanted.
	Metrics string
	// LogLevel and LogFormat, "text" or "json", are for [Config.Logger].
	LogLevel  slog.Level
	LogFormat string
}

// DefaultConfig returns the settings of a host who has chosen nothing.
func DefaultConfig() Config {
	cfg := Config{Data: filepath.Join(xdg.DataHome, "ssharcade")}
	cfg.settings(nil).SetDefaults()
	return cfg
}

// A Loader returns the Config that results from the flags, the ARCADE_*
// variables in environ, the TOML file that either names, and the defaults, in
// that order of precedence. It tells warn of each one that resembles no setting.
// Its error has a line for each fault, and comes with the settings that were good.
type Loader func(environ []string, warn func(error)) (Config, error)

// Flags declares --config and every setting on fs, for an arcade with the given
// cabinets. Call the result once fs has been parsed.
func Flags(fs *flag.FlagSet, cabinets []screen.Cabinet) Loader {
	given := new(Config).settings(cabinets).Flags(fs)
	return func(environ []string, warn func(error)) (Config, error) {
		cfg := DefaultConfig()
		err := cfg.settings(cabinets).Load(given, environ, warn)
		return cfg, err
	}
}

// Logger returns a logger that writes to w at c's level and in its format.
func (c Config) Logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
