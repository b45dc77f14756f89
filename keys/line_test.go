package keys

import (
	"log/slog"
	"net/netip"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOptionsMeanWhatTheyDoToSSHD(t *testing.T) {
	key, ada := public(t, 1)
	const here, there, six = "192.0.2.1", "198.51.100.7", "2001:db8::1"
	everywhere := []string{here, there, six}
	for options, want := range map[string][]string{
		`//`: nil, `;`: nil, `@revoked`: nil, `@cert-authority`: nil, `cert-authority`: nil, `no-ptty`: nil,
		`verify-required`: nil, `principals="ada"`: nil, `example.com`: nil, `restrict="yes"`: nil, `command`: nil,
		`expiry-time="20200101"`: nil, `expiry-time="2999"`: nil, `expiry-time="29991301"`: nil,
		`expiry-time="29990101",expiry-time="20200101Z"`: nil, `expiry-time="20200101",expiry-time="29990101"`: nil,
		`command="backup"`: nil, `restrict,COMMAND=""`: nil,
		`from=192.0.2.1`: nil, `from=""`: nil, `from="192.0.2.1/24"`: nil, `from="*",from="*"`: nil,
		`from="*,!bad.example.com"`: nil, `from="!192.0.2.1"`: nil, `from="*"x`: nil,

		`from="192.0.2.1"`:                  {here},
		`FROM="192.0.2.0/24,2001:DB8::/32"`: {here, six},
		`from="19?.*.7,2001:db8:*"`:         {there, six},
		`from="*,!192.0.2.*"`:               {there, six},

		`expiry-time="299901011200Z"`: everywhere,
		`restrict,No-X11-Forwarding,environment="A=\"a, b\"",permitopen="host:80"`: everywhere,
	} {
		var log strings.Builder
		l, err := OpenList(listFile(t, "# Admins\n"+options+" "+key), slog.New(slog.NewTextHandler(&log, nil)))
		check(t, err)
		var got []string
		for _, from := range everywhere {
			if l.Allows(ada, netip.MustParseAddr(from)) {
				got = append(got, from)
			}
		}
		if strings.Join(got, " ") != strings.Join(want, " ") {
			t.Errorf("%s: allowed from %v, want %v", options, got, want)
		}
		unrestricted := len(want) == len(everywhere)
		if logged := strings.Contains(log.String(), "line 2"); logged == unrestricted || l.Allows(ada, netip.Addr{}) != unrestricted {
			t.Errorf("%s: Allows is %t, and the log has %q", options, l.Allows(ada, netip.Addr{}), &log)
		}
	}
}

func TestASecondKeyOnALineIsReported(t *testing.T) {
	first, ada := public(t, 1)
	second, bo := public(t, 2)
	bare := strings.Join(strings.Fields(first)[:2], " ")
	for _, joint := range []string{"", " ", "\t", ",", " ada@laptop", ` ada from="::1" `} {
		_, err := OpenList(listFile(t, "\n"+bare+joint+second), nil)
		if err == nil || !strings.Contains(err.Error(), "line 2: a second key") {
			t.Errorf("joined by %q: got %v", joint, err)
		}
	}

	// A key that is appended to a last line with no newline locks nobody out.
	var log strings.Builder
	path := listFile(t, bare+" ada")
	l, err := OpenList(path, slog.New(slog.NewTextHandler(&log, nil)))
	check(t, err)
	check(t, os.WriteFile(path, []byte(bare+" ada"+second), 0o600))
	if !l.Allows(ada, netip.Addr{}) || l.Allows(bo, netip.Addr{}) || !strings.Contains(log.String(), "line 1: a second key") {
		t.Errorf("first: %t; second: %t; log: %s", l.Allows(ada, netip.Addr{}), l.Allows(bo, netip.Addr{}), &log)
	}
}

func TestAKeyExpiresWithoutAnEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		key, ada := public(t, 1)
		expiry := time.Now().Add(time.Hour).UTC().Format("20060102150405Z")
		l, err := OpenList(listFile(t, `expiry-time="`+expiry+`" `+key+"\n"+`from="::1" `+key), slog.New(slog.DiscardHandler))
		check(t, err)
		before := l.Allows(ada, netip.Addr{})
		time.Sleep(time.Hour + time.Second)
		if !before || l.Allows(ada, netip.Addr{}) || !l.Allows(ada, netip.IPv6Loopback()) {
			t.Errorf("before: %t; after: %t; by its other line: %t", before, l.Allows(ada, netip.Addr{}), l.Allows(ada, netip.IPv6Loopback()))
		}
	})
}
