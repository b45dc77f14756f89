package alert

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	timeout = 10 * time.Second
	// longestPause bounds the wait that a service can ask for.
	longestPause = time.Hour
	maxAnswer    = 64 << 10
)

// ParseURL reads a service's address. It returns nil for "" and for "off". Its
// errors never quote the address, which is a secret.
func ParseURL(value string) (*url.URL, error) {
	if value = strings.TrimSpace(value); value == "" || strings.EqualFold(value, "off") {
		return nil, nil
	}
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.ContainsAny(value, " \t") {
		return nil, errors.New("it must be a whole URL that begins with https:// or http://, or off")
	}
	if port, err := strconv.ParseUint(u.Port(), 10, 16); u.Port() != "" && (err != nil || port == 0) {
		return nil, errors.New("its port must be from 1 to 65535")
	}
	return u, nil
}

func newClient(transport http.RoundTripper) *http.Client {
	if transport == nil {
		transport = &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute}
	}
	return &http.Client{
		Transport: transport,
		Timeout:   timeout,
		// A redirect would lead to an address that the host has not set.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// A refusal is an answer other than success.
type refusal struct {
	status     int
	retryAfter time.Duration
}

func (r refusal) Error() string {
	return fmt.Sprintf("it answered %d %s", r.status, http.StatusText(r.status))
}

// post sends a message as JSON. It returns nil if there is no point in sending it
// again: the service has taken it, or finds fault with this one message, which
// must not hold up the rest.
func post[M any](ctx context.Context, v *service, to *url.URL, message M) error {
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	if err = v.request(ctx, to, body); err == nil {
		v.sent.Add(1)
		return nil
	}
	v.failures.Add(1)
	if r, ok := errors.AsType[refusal](err); ok && (r.status == http.StatusBadRequest || r.status == http.StatusRequestEntityTooLarge) {
		v.log.Error("an alert was refused, and is dropped", "service", v.name, "err", err)
		return nil
	}
	return err
}

func (v *service) request(ctx context.Context, to *url.URL, body []byte) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, to.String(), bytes.NewReader(body))
	if err != nil {
		return withoutAddress(err)
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("User-Agent", "ssharcade")
	answer, err := v.client.Do(req)
	if err != nil {
		return withoutAddress(err)
	}
	defer answer.Body.Close()
	_, _ = io.CopyN(io.Discard, answer.Body, maxAnswer) // So that the connection can be used again.
	if answer.StatusCode/100 == 2 {
		return nil
	}
	return refusal{answer.StatusCode, retryAfter(answer.Header.Get("Retry-After"))}
}

// retryAfter reads that header: seconds, perhaps with a fraction, or a date.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longestPause.Seconds()) * float64(time.Second))
	}
	if at, err := http.ParseTime(header); err == nil {
		return min(time.Until(at), longestPause)
	}
	return 0
}

// withoutAddress returns the cause of a failed request, fit for the log.
func withoutAddress(err error) error {
	if e, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New("cannot look up its host: " + e.Err)
	}
	if e, ok := errors.AsType[*net.OpError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*url.Error](err); ok {
		return e.Err
	}
	return err
}
