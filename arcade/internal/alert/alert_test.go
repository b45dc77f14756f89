package alert

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func announcerTo(t *testing.T, address string) *announcer {
	t.Helper()
	u, err := ParseURL(address)
	if err != nil {
		t.Fatal(err)
	}
	return &announcer{Sender: New(Config{Services: Services{Webhook: u}, Log: slog.New(slog.DiscardHandler)})}
}

func TestEachServiceGetsItsOwnForm(t *testing.T) {
	got := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got <- r.Header.Get("Content-Type") + " " + r.RequestURI + " " + string(body)
		w.WriteHeader(http.StatusNoContent)
	}))
	defer server.Close()
	const slack, discord = `{"text":"hi","unfurl_links":false}`, `{"content":"hi","allowed_mentions":{"parse":[]}}`
	for path, want := range map[string]string{
		"/services/T0/B0/key":                 "/services/T0/B0/key " + slack,
		"/hooks/key":                          "/hooks/key " + slack,
		"/api/webhooks/1/key":                 "/api/webhooks/1/key?wait=true " + discord,
		"/api/webhooks/1/key/slack":           "/api/webhooks/1/key?wait=true " + discord,
		"/api/v10/webhooks/1/key?thread_id=2": "/api/v10/webhooks/1/key?thread_id=2&wait=true " + discord,
	} {
		if err := announcerTo(t, server.URL+path).post(t.Context(), "hi"); err != nil {
			t.Fatal(err)
		}
		if request := <-got; request != "application/json "+want {
			t.Errorf("%s got %s, want %s", path, request, want)
		}
	}
}

func TestAFailureNamesNoAddress(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer server.Close()
	err := announcerTo(t, server.URL+"/secret").post(t.Context(), "hi")
	if err == nil || strings.Contains(err.Error(), "secret") || strings.Contains(err.Error(), "127.0.0.1") {
		t.Errorf("the error is %v", err)
	}
	for _, bad := range []string{"secret", "ftp://host/secret", "https:///secret", "https://host:99999/secret", "https://host/%secret", "https://host/a secret"} {
		if _, err := ParseURL(bad); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("the error for %q is %v", bad, err)
		}
	}
}

func TestPlayersTextIsInert(t *testing.T) {
	for _, name := range []string{"@everyone", "<!channel>", "<@U1>", "example.com", "`[a](http://b)`", "&lt;"} {
		if inside := strings.Trim(quote(name), "`"); strings.ContainsAny(inside, "@<>.`:&") {
			t.Errorf("%q is sent as %q", name, inside)
		}
	}
}

func TestRetryAfter(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"30": 30 * time.Second, "1.5": 1500 * time.Millisecond, "1e99": time.Hour, "Fri, 01 Jan 2500 00:00:00 GMT": time.Hour,
		"": 0, "-1": 0, "NaN": 0, "soon": 0,
	} {
		if got := retryAfter(header); got != want {
			t.Errorf("%q is %v, want %v", header, got, want)
		}
	}
}
