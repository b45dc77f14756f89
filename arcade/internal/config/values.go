package config

import (
	"fmt"
	"math"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"ssharcade/games/text"
)

// Into makes a [Setting].Set that stores what parse returns.
func Into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(value string) error {
		parsed, err := parse(value)
		if err == nil {
			*field = parsed
		}
		return err
	}
}

// Required accepts any value but an empty one.
func Required(value string) (string, error) {
	if value == "" {
		return "", ErrEmpty
	}
	return value, nil
}

// Optional accepts any value.
func Optional(value string) (string, error) { return value, nil }

// Line returns a parser of text that players will see.
func Line(maxLength int) func(string) (string, error) {
	return func(value string) (string, error) {
		value = text.Clean(value)
		if n := utf8.RuneCountInString(value); n > maxLength {
			return "", fmt.Errorf("it has %d characters, and may have at most %d", n, maxLength)
		}
		return value, nil
	}
}

// OneOf returns a parser of the given words, in any case.
func OneOf(words ...string) func(string) (string, error) {
	return func(value string) (string, error) {
		if value == "" {
			return "", ErrEmpty
		}
		if word := strings.ToLower(value); slices.Contains(words, word) {
			return word, nil
		}
		err := fmt.Errorf("%q is not one of %s", value, strings.Join(words, ", "))
		if near := text.Nearest(value, words); near != "" {
			err = fmt.Errorf("%w: did you mean %s?", err, near)
		}
		return "", err
	}
}

// Count parses a whole number from 1 up.
func Count(value string) (int, error) {
	if value == "" {
		return 0, ErrEmpty
	}
	n, err := strconv.ParseInt(value, 10, 32)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%q is not a whole number from 1 to %d", value, math.MaxInt32)
	}
	return int(n), nil
}

// isOff reports whether value is one of the ways to ask for nothing.
func isOff(value string) bool {
	return slices.Contains([]string{"0", "off", "none", "no", "false", "never"}, strings.ToLower(value))
}

var (
	durationPart = regexp.MustCompile(`^(\d+(?:\.\d+)?) *([a-zA-Z]+) *`)
	timeUnits    = []struct {
		size  time.Duration
		names []string
	}{
		{time.Millisecond, []string{"ms"}},
		{time.Second, []string{"s", "sec", "secs", "second", "seconds"}},
		{time.Minute, []string{"m", "min", "mins", "minute", "minutes"}},
		{time.Hour, []string{"h", "hour", "hours"}},
		{24 * time.Hour, []string{"d", "day", "days"}},
		{7 * 24 * time.Hour, []string{"w", "week", "weeks"}},
	}
)

// Duration parses a length of time such as 90d, 1h30m or "10 minutes".
func Duration(value string) (time.Duration, error) {
	if value == "" {
		return 0, ErrEmpty
	} else if isOff(value) {
		return 0, nil
	}
	var total float64
	for rest := value; rest != ""; {
		part := durationPart.FindStringSubmatch(rest)
		if part == nil || timeUnit(part[2]) == 0 {
			return 0, fmt.Errorf("%q is not a length of time: write a number and a unit, as in 45s, 30m, 12h or 90d", value)
		}
		n, _ := strconv.ParseFloat(part[1], 64) // Too large a number is infinite.
		total += n * float64(timeUnit(part[2]))
		rest = rest[len(part[0]):]
	}
	if total >= math.MaxInt64 {
		return 0, fmt.Errorf("%q is too long a time", value)
	}
	return time.Duration(total), nil
}

func timeUnit(name string) time.Duration {
	if name == "M" { // It may mean months.
		return 0
	}
	for _, unit := range timeUnits {
		if slices.Contains(unit.names, strings.ToLower(name)) {
			return unit.size
		}
	}
	return 0
}

// Size parses a number of bytes such as 256MiB or 1.5GB.
func Size(value string) (int64, error) {
	if value == "" {
		return 0, ErrEmpty
	} else if isOff(value) {
		return 0, nil
	}
	// A bare 256 is more likely to mean megabytes than bytes, and 1,5GB would be
	// read as 15.
	unclear := !strings.ContainsFunc(value, unicode.IsLetter) || strings.Contains(value, ",")
	n, err := humanize.ParseBytes(value)
	if unclear || err != nil || n > math.MaxInt64 {
		return 0, fmt.Errorf("%q is not a size: write a number and a unit, as in 256MiB or 1.5GB", value)
	}
	return int64(n), nil
}

// Items splits a list.
func Items(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// Networks parses a list of networks, addresses and the word "loopback".
func Networks(value string) ([]netip.Prefix, error) {
	if isOff(value) {
		return nil, nil
	}
	var networks []netip.Prefix
	for _, item := range Items(value) {
		if strings.EqualFold(item, "loopback") || strings.EqualFold(item, "localhost") {
			networks = append(networks, netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128"))
		} else if addr, err := netip.ParseAddr(strings.Trim(item, "[]")); err == nil {
			networks = append(networks, netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen()))
		} else if network, err := netip.ParsePrefix(item); err == nil {
			networks = append(networks, network.Masked())
		} else {
			return nil, fmt.Errorf("%q is not an address or a network, such as 192.0.2.7, 10.0.0.0/8 or loopback", item)
		}
	}
	return networks, nil
}

// Address parses an address to listen on. A bare port is on every interface.
func Address(value string) (string, error) {
	if value == "" {
		return "", ErrEmpty
	}
	if isDigits(value) {
		value = ":" + value
	}
	host, port, err := net.SplitHostPort(value)
	if err != nil || host != "" && !isHost(host) {
		return "", fmt.Errorf("%q is not a port or an address with a port, such as 2222, 127.0.0.1:2222 or [::1]:2222", value)
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", fmt.Errorf("%q is not a port: use a number up to 65535", port)
	}
	return value, nil
}

// AddressOrOff is [Address], or empty for a word such as off.
func AddressOrOff(value string) (string, error) {
	if isOff(value) {
		return "", nil
	}
	return Address(value)
}

// PrivateAddress is like [Address], but may be off, and a bare port is on
// loopback.
func PrivateAddress(value string) (string, error) {
	if value == "" || isOff(value) {
		return "", nil
	}
	if isDigits(value) {
		value = "127.0.0.1:" + value
	}
	return Address(value)
}

// Host parses a host's name or address, with or without a port. It may be off.
func Host(value string) (string, error) {
	if isOff(value) {
		return "", nil
	}
	if bare := strings.Trim(value, "[]"); value == "" || isHost(bare) && !isDigits(bare) {
		return bare, nil
	}
	if host, port, err := net.SplitHostPort(value); err == nil && isHost(host) {
		if n, err := strconv.ParseUint(port, 10, 16); err == nil && n > 0 {
			return value, nil
		}
	}
	return "", fmt.Errorf("%q is not a host, such as play.example.com or play.example.com:2222", value)
}

var hostName = regexp.MustCompile(`^[\pL\d_][\pL\d_.-]*$`)

func isHost(s string) bool {
	_, err := netip.ParseAddr(s)
	return err == nil || hostName.MatchString(s)
}

func isDigits(s string) bool { return strings.Trim(s, "0123456789") == "" }
