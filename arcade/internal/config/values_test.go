package config

import (
	"fmt"
	"testing"
)

// check wants parse to give each good value as it is printed, and to refuse the bad.
func check[T any](t *testing.T, parse func(string) (T, error), good map[string]string, bad ...string) {
	t.Helper()
	for value, want := range good {
		if got, err := parse(value); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q: got %v, %v, want %s", value, got, err, want)
		}
	}
	for _, value := range bad {
		if got, err := parse(value); err == nil {
			t.Errorf("%q: got %v, want an error", value, got)
		}
	}
}

func TestCount(t *testing.T) {
	check(t, Count, map[string]string{"1": "1", "+20": "20", "010": "10"}, "", "0", "-1", "1.5", "2,000", "99999999999")
}

func TestDuration(t *testing.T) {
	check(t, Duration, map[string]string{
		"90d": "2160h0m0s", "1h30m": "1h30m0s", "1.5 Hours": "1h30m0s", "1w 1d": "192h0m0s", "250ms": "250ms", "0": "0s", "Never": "0s",
	}, "", "30", "-1s", "3M", "1 month", "1h30", "1,5h", "999999999d")
}

func TestSize(t *testing.T) {
	check(t, Size, map[string]string{"256MiB": "268435456", "1.5 gb": "1500000000", "100B": "100", "0": "0"},
		"", "256", "1,5GB", "-1MB", "much", "9EiB")
}

func TestNetworks(t *testing.T) {
	check(t, Networks, map[string]string{
		"": "[]", "none": "[]", "Loopback": "[127.0.0.0/8 ::1/128]", "::ffff:192.0.2.7": "[192.0.2.7/32]",
		"10.1.2.3/8, 192.0.2.7 [2001:db8::1],": "[10.0.0.0/8 192.0.2.7/32 2001:db8::1/128]",
	}, "10.0.0.0/33", "example.com", "192.0.2.7:22")
}

func TestAddress(t *testing.T) {
	check(t, Address, map[string]string{"2222": ":2222", ":0": ":0", "[::1]:22": "[::1]:22", "localhost:22": "localhost:22"},
		"", "65536", "127.0.0.1", "::1", ":ssh", "localhost:", "ssh://localhost:22")
	check(t, PrivateAddress, map[string]string{"9222": "127.0.0.1:9222", ":9222": ":9222", "off": "", "": ""}, "true")
}

func TestHost(t *testing.T) {
	check(t, Host, map[string]string{
		"": "", "none": "", "false": "", "example.com": "example.com", "example.com:22": "example.com:22",
		"2001:db8::1": "2001:db8::1", "[2001:db8::1]": "2001:db8::1", "[2001:db8::1]:22": "[2001:db8::1]:22",
	}, "ssh://example.com", "me@example.com", "example.com:0", "-x", "a b", ":22", "2222")
}
