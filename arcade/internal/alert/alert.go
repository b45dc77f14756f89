// Package alert reaches people who are not connected: a player through their
// secret topic on an ntfy server, and everyone through a chat channel's webhook.
//
// It reads what the store says is still untold, and marks that once a service has
// taken it. So nothing waits for a service, a restart loses nothing, and a crash
// between the two repeats one message.
package alert

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

const (
	// pollEvery is how often the store is read.
	pollEvery = 2 * time.Second
	// gather is how long an event waits for others to join it, and gap the least
	// time between two messages to one topic or channel.
	gather, gap = 4 * time.Second, 20 * time.Second
	// After a failure the wait doubles, between these, unless the service asks for longer.
	firstRetry, lastRetry = 2 * time.Second, 5 * time.Minute
)

// Services are the only addresses that the arcade calls. Either may be nil.
type Services struct {
	Ntfy, Webhook *url.URL
	// Transport, if not nil, replaces the network.
	Transport http.RoundTripper
}

// Config is what a [Sender] needs of its arcade.
type Config struct {
	Services
	// Name is the arcade's.
	Name  string
	Games []*game.Def
	Zone  *time.Location
	Store *store.Store
	Log   *slog.Logger
	// Away reports whether an account has no session in which it would read a notice.
	Away func(account int64) bool
}

// Places says how to reach what a command, such as "join NAME", shows. The
// empty command is the lobby.
type Places interface {
	// Link is empty if the browser door is off.
	Link(command string) string
	ScreenLine(command string) string
}

// Stats describes one service. Sent and Failures count requests, from the start.
type Stats struct {
	Service        string
	Waiting        int
	Sent, Failures uint64
}

// A Sender is safe for concurrent use.
type Sender struct {
	cfg           Config
	ntfy, webhook service
}

// A service is one of the [Services], and how it is doing.
type service struct {
	name           string
	client         *http.Client
	log            *slog.Logger
	waiting        atomic.Int64
	sent, failures atomic.Uint64
}

// New returns a sender, which sends nothing until Run is called.
func New(cfg Config) *Sender {
	client := newClient(cfg.Transport)
	return &Sender{
		cfg:     cfg,
		ntfy:    service{name: "ntfy", client: client, log: cfg.Log},
		webhook: service{name: "webhook", client: client, log: cfg.Log},
	}
}

// Run sends until ctx ends. Neither service waits for the other.
func (s *Sender) Run(ctx context.Context, places Places) {
	var running sync.WaitGroup
	if s.cfg.Ntfy != nil {
		p := &pusher{Sender: s, places: places, last: map[int64]time.Time{}}
		running.Go(func() { s.ntfy.run(ctx, p.sendDue) })
	}
	if s.cfg.Webhook != nil {
		a := &announcer{Sender: s, places: places}
		running.Go(func() { s.webhook.run(ctx, a.sendDue) })
	}
	running.Wait()
	s.ntfy.client.CloseIdleConnections()
}

// Stats describes the services that are set.
func (s *Sender) Stats() (all []Stats) {
	if s.cfg.Ntfy != nil {
		all = append(all, s.ntfy.stats())
	}
	if s.cfg.Webhook != nil {
		all = append(all, s.webhook.stats())
	}
	return all
}

func (v *service) stats() Stats {
	return Stats{v.name, int(v.waiting.Load()), v.sent.Load(), v.failures.Load()}
}

// run calls sendDue again and again, and less often while it fails.
func (v *service) run(ctx context.Context, sendDue func(context.Context) error) {
	var retry time.Duration
	for wait := pollEvery; update.Sleep(ctx, wait); {
		before := v.sent.Load()
		err := sendDue(ctx)
		if retry != 0 && v.sent.Load() > before {
			retry = 0
			v.log.Info("alerts are getting through again", "service", v.name)
		}
		if wait = pollEvery; err == nil || ctx.Err() != nil {
			continue
		}
		retry = min(max(2*retry, firstRetry), lastRetry)
		wait = retry
		if r, ok := errors.AsType[refusal](err); ok {
			wait = max(wait, r.retryAfter)
		}
		v.log.Warn("cannot send alerts", "service", v.name, "err", err, "retry", wait.String())
	}
}

// mark notes what has been sent. It waits for a failing disk, since to go on would repeat the message.
func (s *Sender) mark(ctx context.Context, write func() error) error {
	for write() != nil {
		if !update.Sleep(ctx, gap) {
			return ctx.Err()
		}
	}
	return nil
}
