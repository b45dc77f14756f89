package text

import (
	"strings"
	"testing"
	"time"
)

func TestList(t *testing.T) {
	for items, want := range map[string]string{"": "", "a": "a", "a b": "a and b", "a b c": "a, b and c"} {
		if got := List(strings.Fields(items)); got != want {
			t.Errorf("List(%s) = %q, want %q", items, got, want)
		}
	}
}

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		-time.Minute:                 "0 seconds",
		time.Millisecond:             "1 second",
		59500 * time.Millisecond:     "1 minute",
		245 * time.Second:            "4 minutes 5 seconds",
		time.Hour + 30*time.Second:   "1 hour",
		49*time.Hour + 5*time.Minute: "2 days 1 hour",
	} {
		if got := Duration(d); got != want {
			t.Errorf("Duration(%v) = %q, want %q", d, got, want)
		}
	}
}

func TestAgo(t *testing.T) {
	for d, want := range map[time.Duration]string{
		59 * time.Second: "just now", 59 * time.Minute: "59 min ago", 119 * time.Minute: "1 hour ago", 49 * time.Hour: "2 days ago",
	} {
		if got := Ago(d); got != want {
			t.Errorf("Ago(%v) = %q, want %q", d, got, want)
		}
	}
}
