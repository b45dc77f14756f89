package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// What the arcade's screens show.
const (
	namePrompt = "What shall we call you?"
	lobbyText  = "Hello, "
)

// burstArrivals is how many handshakes a burst keeps in flight. It is well
// within the kernel's queue, which would otherwise be what is measured.
const burstArrivals = 1000

// enterLobby accepts the suggested name.
func enterLobby(ctx context.Context, c *load.Client) error {
	if _, err := c.Await(ctx, namePrompt); err != nil {
		return err
	}
	c.Press("\r")
	_, err := c.Await(ctx, lobbyText)
	return err
}

func runIdle(ctx context.Context, b *bench, n int) error {
	s, err := b.open(ctx, arcadeFor(n))
	if err != nil {
		return err
	}
	defer s.close()
	visitors, err := s.admit(ctx, n, "", enterLobby)
	if err != nil {
		return err
	}
	// The news of the last arrivals takes longer to go round a larger lobby.
	if err := sleep(ctx, time.Duration(n)*time.Millisecond); err != nil {
		return err
	}
	m, err := s.observe(ctx, "idle", visitors)
	if err != nil {
		return err
	}
	printTable(&b.report, slices.Concat([]figure[measurement]{
		heading, cores, company,
		{"bytes to screens", func(m measurement) string { return strconv.FormatInt(m.Payload, 10) }},
		wireRate,
	}, memoryFigures), m)
	b.judge(m.cores() < 0.1 && m.Payload == 0,
		fmt.Sprintf("%d idle: under 10%% of one core, and nothing sent to screens", n),
		"%s, %d bytes to screens, %d bytes of keepalives", percent(m.cores()), m.Payload, m.Wire-m.Payload)
	return nil
}

// A burst is a crowd's arrival, and one key from each once all are in.
type burst struct {
	measurement
	admission time.Duration
	answers   load.Times
}

func (b *bench) burst(ctx context.Context, n int) (burst, error) {
	s, err := b.open(ctx, arcadeFor(n))
	if err != nil {
		return burst{}, err
	}
	defer s.close()
	s.arrivals = burstArrivals
	r := burst{answers: make(load.Times, n)}
	r.measurement, err = s.measure(fmt.Sprint("burst ", n), nil, func() error {
		start := time.Now()
		visitors, err := s.admit(ctx, n, "", enterLobby)
		if err != nil {
			return err
		}
		r.admission = time.Since(start)
		return each(ctx, n, usualArrivals, func(ctx context.Context, i int) (err error) {
			const typed = "zq" // On no screen until it is typed as a command.
			r.answers[i], err = visitors[i].Time(ctx, "/"+typed, visitors[i], typed)
			return err
		})
	})
	return r, err
}

// cpuEach is in milliseconds.
func (r burst) cpuEach() float64 { return r.cpuSeconds() * 1e3 / float64(r.connections) }

func runBurst(ctx context.Context, b *bench, n int) error {
	var bursts []burst
	for _, size := range []int{max(n/4, 1), n} {
		r, err := b.burst(ctx, size)
		if err != nil {
			return err
		}
		bursts = append(bursts, r)
	}
	figures := []figure[burst]{
		{"", func(r burst) string { return r.label }},
		{"all in the lobby after, s", func(r burst) string { return number(r.admission.Seconds()) }},
		{"server CPU in all, s", func(r burst) string { return number(r.cpuSeconds()) }},
		{company.label, func(r burst) string { return company.value(r.measurement) }},
		{"CPU a visitor, ms", func(r burst) string { return number(r.cpuEach()) }},
		{"key to screen, ms: median / p99", func(r burst) string { return spread(r.answers) }},
	}
	for _, f := range memoryFigures {
		figures = append(figures, figure[burst]{f.label, func(r burst) string { return f.value(r.measurement) }})
	}
	printTable(&b.report, figures, bursts...)

	const responsive, aboutLinear = 250 * time.Millisecond, 1.25
	first, last := bursts[0], bursts[len(bursts)-1]
	growth, answer := last.cpuEach()/first.cpuEach(), last.answers.Percentile(99)
	b.judge(answer <= responsive && growth <= aboutLinear,
		fmt.Sprintf("%d in a burst: all admitted, p99 answer within %v, CPU a visitor at most %v× that of %d", n, responsive, aboutLinear, first.connections),
		"%d admitted in %s s, %s ms, %.2f×", last.connections, number(last.admission.Seconds()), millis(answer), growth)
	return nil
}
