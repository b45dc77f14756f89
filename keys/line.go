package keys

import (
	"errors"
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/arcade/localtime"
)

// A grant is the terms on which one line of a list lets its key in.
type grant struct {
	line    int
	from    []pattern // Nil for anywhere.
	expires time.Time // Zero for never.
	noTouch bool      // A security key may sign without being touched.
}

// A pattern is one item of the option from: a network, or else a glob.
type pattern struct {
	negated bool
	network netip.Prefix
	glob    string
}

// The options that leave a key free to run any command: they concern a terminal,
// forwarding, or a check that is off anyway. A name that ends in = takes a value.
var harmless = strings.Fields(`restrict pty no-pty user-rc no-user-rc port-forwarding no-port-forwarding
	agent-forwarding no-agent-forwarding x11-forwarding no-x11-forwarding
	no-verify-required environment= permitopen= permitlisten= tunnel=`)

// keyStart matches the end of a key's type and the start of its data.
var keyStart = regexp.MustCompile(`(ssh-\w+|nistp\d+|@openssh\.com)\s+AAAA`)

// Joining files of which the first lacks a final newline gives such a line.
var errSecondKey = errors.New("a second key follows the first: give each a line of its own")

// parseKey returns the key on a line, and the options before it. The first of two
// keys may be returned with an error. An error never quotes the line, which might
// be part of a private key.
func parseKey(line string) (ssh.PublicKey, []string, error) {
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	switch {
	case err == nil && keyStart.MatchString(comment):
		return key, options, errSecondKey
	case err == nil:
		return key, options, nil
	case len(keyStart.FindAllString(line, 2)) > 1:
		return nil, nil, errSecondKey
	case strings.Contains(line, "PRIVATE KEY"), strings.HasPrefix(line, "PuTTY-User-Key-File"):
		return nil, nil, errors.New("this is a private key: keep it secret, and list its public key (the .pub file) instead")
	case strings.Contains(line, "BEGIN SSH2 PUBLIC KEY"):
		return nil, nil, errors.New("this key is in SSH2 format: convert it with ssh-keygen -i -f FILE")
	case strings.Contains(line, "SHA256:"):
		return nil, nil, errors.New("this is a fingerprint: list the whole public key (the .pub file) instead")
	}
	return nil, nil, errors.New(`this is not a public key: expected a line such as "ssh-ed25519 AAAA… name"`)
}

// parseGrant reads a key's options as sshd does. An error means that they grant nothing.
func parseGrant(key ssh.PublicKey, options []string) (g grant, err error) {
	if _, ok := key.(*ssh.Certificate); ok {
		return g, errors.New("this is a certificate: list the key itself")
	}
	for _, option := range options {
		name, value, err := cutOption(option)
		switch {
		case err != nil:
		case name == "from=" && g.from != nil:
			err = errors.New("from is given twice")
		case name == "from=":
			g.from, err = parsePatterns(value)
		case name == "expiry-time=":
			var at time.Time
			if at, err = parseExpiry(value); g.expires.IsZero() || at.Before(g.expires) {
				g.expires = at
			}
		case name == "no-touch-required", name == "touch-required":
			g.noTouch = name == "no-touch-required"
		case name == "command=", name == "cert-authority", name == "principals=", name == "verify-required":
			err = fmt.Errorf("the arcade cannot honour %s", strings.TrimSuffix(name, "="))
		case !slices.Contains(harmless, name):
			err = fmt.Errorf("%.40q is not an option of sshd; a comment starts with #", name)
		}
		if err != nil {
			return g, err
		}
	}
	return g, nil
}

// cutOption returns an option's name in lower case, with its = if it has a value.
func cutOption(option string) (name, value string, err error) {
	name, quoted, hasValue := strings.Cut(option, "=")
	if !hasValue {
		return strings.ToLower(name), "", nil
	}
	value, opened := strings.CutPrefix(quoted, `"`)
	value, closed := strings.CutSuffix(value, `"`)
	if !opened || !closed || strings.Contains(strings.ReplaceAll(value, `\"`, ""), `"`) {
		return "", "", fmt.Errorf("the value of %.40q must stand in double quotes", name)
	}
	return strings.ToLower(name) + "=", value, nil
}

// parseExpiry reads YYYYMMDD[HHMM[SS]], in the host's time zone unless Z follows.
func parseExpiry(value string) (time.Time, error) {
	const layout = "20060102150405"
	digits, zone := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(value), "UTC"), "Z"), time.UTC
	if len(digits) == len(value) {
		zone = time.Local
	}
	if slices.Contains([]int{8, 12, 14}, len(digits)) {
		if reading, err := time.Parse(layout[:len(digits)], digits); err == nil && reading.Unix() > 0 {
			return localtime.First(reading, zone), nil
		}
	}
	return time.Time{}, fmt.Errorf("expiry-time %.40q is not YYYYMMDD, YYYYMMDDHHMM or YYYYMMDDHHMMSS", value)
}

func parsePatterns(list string) (patterns []pattern, err error) {
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		var p pattern
		item, p.negated = strings.CutPrefix(item, "!")
		alphabet := "0123456789.*?"
		if strings.Contains(item, ":") {
			alphabet += "abcdef:"
		}
		if addr, err := netip.ParseAddr(item); err == nil {
			p.network = netip.PrefixFrom(addr, addr.BitLen())
		} else if network, err := netip.ParsePrefix(item); err == nil && network == network.Masked() {
			p.network = network
		} else if strings.ContainsAny(item, "*?") && strings.Trim(item, alphabet) == "" {
			p.glob = item
		} else {
			return nil, fmt.Errorf("from has %.60q, which is not an address, a network or a pattern of addresses (names are not looked up)", item)
		}
		patterns = append(patterns, p)
	}
	return patterns, nil
}

func (p pattern) matches(addr netip.Addr) bool {
	matched, _ := path.Match(p.glob, addr.String()) // Its alphabet allows no bad pattern.
	return matched || p.network.Contains(addr)
}

// check returns why g does not let its key in from addr just now, if it does not.
func (g grant) check(addr netip.Addr) error {
	if !g.expires.IsZero() && time.Now().After(g.expires) {
		return fmt.Errorf("it expired at %s", g.expires.Format(time.RFC3339))
	}
	matches := func(negated bool) bool {
		return slices.ContainsFunc(g.from, func(p pattern) bool { return p.negated == negated && p.matches(addr) })
	}
	if g.from != nil && (!addr.IsValid() || !matches(false) || matches(true)) {
		return fmt.Errorf("its from does not allow %s", addr)
	}
	return nil
}
