package server

import (
	"log/slog"
	"slices"
	"strings"

	"ssharcade/arcade/internal/config"
	"ssharcade/games/screen"
)

// settings is the one declaration of what a host can choose. The flags, the
// variables, the file's keys, --help, the package's config file and the table
// in docs/hosts/configuration.md all come from it.
func (c *Config) settings(cabinets []screen.Cabinet) config.Settings {
	return config.Settings{{
		Name: "listen", Arg: "ADDRESS", Default: ":2222",
		Help: "The SSH port, or an IPv4 or IPv6 address with a port.",
		Set:  config.Into(&c.Listen, config.Address),
	}, {
		Name: "data", Arg: "FOLDER", Kind: config.Path, Unset: "ssharcade in the user's data folder",
		Help: "Where the host key and the database are kept.",
		Set:  config.Into(&c.Data, config.Required),
	}, {
		Name: "public-host", Arg: "HOST", Unset: "none", Example: "play.example.com",
		Help: "The host in the ssh lines that players are shown. Add :PORT if players use another port than the one listened on.",
		Set:  config.Into(&c.PublicHost, config.Host),
	}, {
		Name: "web", Arg: "ADDRESS", Default: "off", Example: ":8080",
		Help: "The port, or address and port, for browsers. Without HTTPS, only private networks are let in.",
		Set:  config.Into(&c.Web, config.AddressOrOff),
	}, {
		Name: "web-url", Arg: "URL", Unset: "none", Example: "https://play.example.com",
		Help: "The public address in links. With https and no web-proxy, the arcade gets a certificate from Let's Encrypt, whose terms you accept.",
		Set:  config.Into(&c.WebURL, parseWebURL),
	}, {
		Name: "web-proxy", Arg: "LIST", Kind: config.List, Unset: "none", Example: "loopback",
		Help: "Addresses and networks of HTTP proxies in front of web, whose X-Forwarded-For is believed.",
		Set:  config.Into(&c.WebProxy, config.Networks),
	}, {
		Name: "name", Arg: "TEXT", Default: "SSH Arcade",
		Help: "The arcade's name, in at most 40 characters.",
		Set:  config.Into(&c.Name, parseName),
	}, {
		Name: "motd", Arg: "TEXT", Unset: "none", Example: "Snake night every Friday at eight.",
		Help: "A message of the day, in at most 300 characters.",
		Set:  config.Into(&c.Motd, config.Line(300)),
	}, {
		Name: "games", Arg: "LIST", Kind: config.List, Default: "all", Example: strings.Join(gameIDs(cabinets), ","),
		Help: "The games that are on, in the lobby's order.",
		Set:  config.Into(&c.Games, func(value string) ([]string, error) { return parseGames(value, cabinets) }),
	}, {
		Name: "packs", Arg: "FOLDER", Kind: config.Path, Unset: "none", Example: "packs",
		Help: "Your own words and prompts: text files with one entry a line. Players choose office.txt with pack=office.",
		Set:  config.Into(&c.Packs, config.Optional),
	}, {
		Name: "admin-keys", Arg: "FILE", Kind: config.Path, Unset: "none",
		Help: "An authorized_keys file of admins. Edits to it need no restart.",
		Set:  config.Into(&c.AdminKeys, config.Optional),
	}, {
		Name: "allowed-keys", Arg: "FILE", Kind: config.Path, Unset: "none", Example: "allowed_keys", Lifted: &c.Public,
		Help: "Makes the arcade private: only admins and the keys in this authorized_keys file get in. Edits to it need no restart.",
		Set:  config.Into(&c.AllowedKeys, config.Optional),
	}, {
		Name: "max-connections", Arg: "N", Kind: config.Number, Default: "2000",
		Help: "Past this many connections, a visitor is told that the arcade is full.",
		Set:  config.Into(&c.MaxConnections, config.Count),
	}, {
		Name: "max-per-address", Arg: "N", Kind: config.Number, Default: "200",
		Help: "The most connections from one IPv4 address or IPv6 /64. A /48 may have twice as many.",
		Set:  config.Into(&c.MaxPerAddress, config.Count),
	}, {
		Name: "max-rooms", Arg: "N", Kind: config.Number, Default: "2000",
		Help: "The most rooms open at once.",
		Set:  config.Into(&c.MaxRooms, config.Count),
	}, {
		Name: "memory", Arg: "SIZE", Default: "auto", Example: "400MiB",
		Help: "What the whole server may take; auto is 90% of the container's or machine's. Near it, a visitor is told that the arcade is full.",
		Set:  config.Into(&c.Memory, parseMemory),
	}, {
		Name: "trusted", Arg: "LIST", Kind: config.List, Unset: "none", Example: "loopback,192.0.2.0/24",
		Help: "Addresses and networks that are exempt from the limits on an address.",
		Set:  config.Into(&c.Trusted, config.Networks),
	}, {
		Name: "proxy-from", Arg: "LIST", Kind: config.List, Unset: "none", Example: "192.0.2.7",
		Help: "Addresses and networks of proxies. They must send a PROXY protocol header, and nobody else may.",
		Set:  config.Into(&c.ProxyFrom, config.Networks),
	}, {
		Name: "idle-timeout", Arg: "TIME", Default: "30m",
		Help: "Signs out a player who has done nothing for this long, after a warning. 0 never does.",
		Set:  config.Into(&c.IdleTimeout, config.Duration),
	}, {
		Name: "replay-retention", Arg: "TIME", Default: "90d",
		Help: "How long replays are kept. 0 sets no limit.",
		Set:  config.Into(&c.ReplayRetention, config.Duration),
	}, {
		Name: "replay-space", Arg: "SIZE", Default: "256MiB",
		Help: "Past this much space, the oldest replays are deleted. 0 sets no limit.",
		Set:  config.Into(&c.ReplaySpace, config.Size),
	}, {
		Name: "world-space", Arg: "SIZE", Default: "32MiB",
		Help: "Once the adventure takes this much memory, no more can be built. Allow the server about twice as much. 0 sets no limit.",
		Set:  config.Into(&c.WorldSpace, config.Size),
	}, {
		Name: "time-zone", Arg: "NAME", Default: "UTC", Example: "Europe/Lisbon",
		Help: "Where the daily challenges' day ends, and in which a tournament's time is typed.",
		Set:  config.Into(&c.TimeZone, config.Zone),
	}, {
		Name: "ntfy", Arg: "URL", Default: "off", Example: "https://ntfy.example.com",
		Help: "The ntfy server through which players who are away get alerts.",
		Set:  config.Into(&c.Ntfy, parseService),
	}, {
		Name: "webhook", Arg: "URL", Default: "off", Example: "https://chat.example.com/hooks/KEY",
		Help: "A Slack, Discord or Mattermost channel's webhook, for news of tournaments and daily winners.",
		Set:  config.Into(&c.Webhook, parseService),
	}, {
		Name: "shutdown-grace", Arg: "TIME", Default: "8s",
		Help: "How long a shutdown waits for matches that cannot resume.",
		Set:  config.Into(&c.ShutdownGrace, config.Duration),
	}, {
		Name: "metrics", Arg: "ADDRESS", Default: "off", Example: "127.0.0.1:9222",
		Help: "The HTTP address of /metrics and /healthz. A bare port is on loopback.",
		Set:  config.Into(&c.Metrics, config.PrivateAddress),
	}, {
		Name: "log-level", Arg: "LEVEL", Default: "info",
		Help: "The least that is logged: debug, info, warn or error.",
		Set:  config.Into(&c.LogLevel, parseLevel),
	}, {
		Name: "log-format", Arg: "FORMAT", Default: "text",
		Help: "The form of the log: text or json.",
		Set:  config.Into(&c.LogFormat, config.OneOf("text", "json")),
	}}
}

func parseName(value string) (string, error) {
	name, err := config.Line(40)(value)
	if err != nil {
		return "", err
	}
	return config.Required(name)
}

func parseLevel(value string) (level slog.Level, err error) {
	if strings.EqualFold(value, "warning") {
		return slog.LevelWarn, nil
	}
	if value, err = config.OneOf("debug", "info", "warn", "error")(value); err == nil {
		err = level.UnmarshalText([]byte(value))
	}
	return level, err
}

func parseGames(value string, cabinets []screen.Cabinet) ([]string, error) {
	if strings.EqualFold(value, "all") {
		return nil, nil
	}
	ids := config.Items(value)
	if len(ids) == 0 {
		return nil, config.ErrEmpty
	}
	on, err := switchedOn(cabinets, ids)
	return gameIDs(on), err
}

// switchedOn returns the cabinets with the given IDs, or all if none is given.
func switchedOn(cabinets []screen.Cabinet, ids []string) ([]screen.Cabinet, error) {
	if len(ids) == 0 {
		return cabinets, nil
	}
	known := gameIDs(cabinets)
	var on []screen.Cabinet
	for _, typed := range ids {
		id, err := config.OneOf(known...)(typed)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(gameIDs(on), id) {
			on = append(on, cabinets[slices.Index(known, id)])
		}
	}
	return on, nil
}

func gameIDs(cabinets []screen.Cabinet) []string {
	ids := make([]string, len(cabinets))
	for i, cabinet := range cabinets {
		ids[i] = cabinet.Game.ID
	}
	return ids
}
