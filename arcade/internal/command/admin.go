package command

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/sanction"
)

// asAdmin makes a command that is refused to all but admins.
func asAdmin(run func(arcade.Admin, []string) (Result, error)) handler {
	return func(env Env, args []string) (Result, error) {
		admin, err := env.Session.Admin()
		if err != nil {
			return nil, err
		}
		if n := utf8.RuneCountInString(strings.Join(args, " ")); n > lobby.MaxChat {
			return nil, fmt.Errorf("that is too long: %d characters, and the limit is %d", n, lobby.MaxChat)
		}
		return run(admin, args)
	}
}

func kick(admin arcade.Admin, args []string) (Result, error) {
	return done(admin.Kick(args[0], optional(args[1:])), "Kicked %s.", args[0])
}

func mute(admin arcade.Admin, args []string) (Result, error) {
	return punish(admin.Mute, "Muted", args)
}

func ban(admin arcade.Admin, args []string) (Result, error) {
	return punish(admin.Ban, "Banned", args)
}

func punish(impose func(string, time.Duration, string) (arcade.Reach, error), verb string, args []string) (Result, error) {
	target, rest := args[0], args[1:]
	if len(rest) > 1 && strings.EqualFold(rest[0], "for") && startsWithDigit(rest[1]) {
		rest = rest[1:]
	}
	var d time.Duration
	term := "until it is lifted"
	if len(rest) > 0 && startsWithDigit(rest[0]) {
		typed := rest[0]
		if _, err := strconv.Atoi(typed); err == nil && len(rest) > 1 { // As in "2 hours".
			typed, rest = typed+" "+rest[1], rest[1:]
		}
		var ok bool
		if d, ok = parseTerm(typed); !ok {
			return nil, fmt.Errorf("%s is not a length of time: write it like 30m, 12h or 7d", quote(typed))
		}
		term, rest = "for "+typed, rest[1:]
	}
	reach, err := impose(target, d, optional(rest))
	var spared string
	if len(reach.Spared) > 0 {
		spared = fmt.Sprintf(" Others use %s: to cover everyone there, name the address.", strings.Join(reach.Spared, " and "))
	}
	return done(err, "%s %s %s. That covers %s.%s", verb, target, term, strings.Join(reach.Covers, ", "), spared)
}

func startsWithDigit(s string) bool { return '0' <= s[0] && s[0] <= '9' }

// parseTerm reads a positive length of time, in days and weeks too.
func parseTerm(typed string) (time.Duration, bool) {
	const day, longest = 24 * time.Hour, 100 * 365 * 24 * time.Hour
	typed = strings.ReplaceAll(strings.ToLower(typed), " ", "")
	if d, err := time.ParseDuration(typed); err == nil {
		return d, d > 0
	}
	digits := strings.TrimRight(typed, "abcdefghijklmnopqrstuvwxyz")
	var unit time.Duration
	switch strings.TrimSuffix(typed[len(digits):], "s") {
	case "sec", "second":
		unit = time.Second
	case "min", "minute":
		unit = time.Minute
	case "hr", "hour":
		unit = time.Hour
	case "d", "day":
		unit = day
	case "w", "week":
		unit = 7 * day
	default:
		return 0, false
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	return time.Duration(n) * unit, err == nil && n > 0 && n <= int64(longest/unit)
}

func unmute(admin arcade.Admin, args []string) (Result, error) {
	return done(admin.Unmute(args[0]), "Unmuted %s.", args[0])
}

func unban(admin arcade.Admin, args []string) (Result, error) {
	return done(admin.Unban(args[0]), "Unbanned %s.", args[0])
}

func closeRoom(admin arcade.Admin, args []string) (Result, error) {
	return done(admin.CloseRoom(args[0], optional(args[1:])), "Closed %s.", args[0])
}

func wipe(admin arcade.Admin, args []string) (Result, error) {
	id, err := matchNumber(args[0])
	if err != nil {
		return nil, err
	}
	return done(admin.Wipe(id), "Wiped match %d. Its result stays.", id)
}

func announce(admin arcade.Admin, args []string) (Result, error) {
	admin.Announce(optional(args))
	return done(nil, "Announced.")
}

// Sanctions is the result of bans.
type Sanctions []sanction.Sanction

func bans(admin arcade.Admin, _ []string) (Result, error) {
	return append(Sanctions{}, admin.Sanctions()...), nil
}

// Answer lists the sanctions in columns.
func (list Sanctions) Answer() Answer {
	t := headed("KIND", "WHO", "UNTIL (UTC)", "BY", "REASON", "COVERS")
	for _, x := range list {
		until := "for ever"
		if !x.Until.IsZero() {
			until = x.Until.UTC().Format("2006-01-02 15:04")
		}
		t.add(x.Kind, x.Target, until, x.By, x.Reason, strings.Join(x.Covers, ", "))
	}
	return t.or("Nobody is banned or muted.")
}
