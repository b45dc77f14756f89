package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"ssharcade/cmd/arcade-bench/internal/greed"
	"ssharcade/cmd/arcade-bench/internal/load"
)

// register opens the API for an honest account, at an address of its own.
func (s *stage) register(ctx context.Context, name string) (*load.API, error) {
	return load.OpenAPI(ctx, load.Visit{Addr: s.Addr, User: name, From: s.newAddress()})
}

// runAs registers an account, runs commands as it, and leaves.
func (s *stage) runAs(ctx context.Context, name string, commands ...string) error {
	api, err := s.register(ctx, name)
	if err != nil {
		return err
	}
	defer api.Close()
	return api.Do(ctx, commands...)
}

// timeCommands joins and leaves a tournament until stop is called. Each of those takes
// a tournament's lock and writes to the disk, so it meets any queue for either.
func (s *stage) timeCommands(ctx context.Context) (stop func() (load.Times, error), err error) {
	api, err := s.register(ctx, "honest")
	if err != nil {
		return nil, err
	}
	var waits load.Times
	timing, cancel := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		defer api.Close()
		var err error
		for n := 0; err == nil && (n == 0 || sleep(timing, load.Tick) == nil); n++ {
			start := time.Now()
			err = api.Do(ctx, "tournament "+[]string{"join", "leave"}[n%2]+" "+honestCup)
			waits = append(waits, time.Since(start))
		}
		ended <- err
	}()
	return func() (load.Times, error) {
		cancel()
		err := <-ended
		return waits, err
	}, nil
}

// tryNewcomers has two people arrive and take a place in each shared list. It
// returns all that they were refused, or gave up waiting for.
func (s *stage) tryNewcomers(ctx context.Context) (refusals []error) {
	const offer, patience = "play chess days=3", time.Minute
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	first, err := s.register(ctx, "newcomer")
	if err != nil {
		return []error{err}
	}
	defer first.Close()
	for _, command := range []string{
		"tell " + greed.Victim + " hello", "challenge " + greed.Victim + " connect4 days=1",
		"tournament join " + greed.Knockout, "tournament create lunch connect4", offer,
	} {
		if err := first.Do(ctx, command); err != nil {
			refusals = append(refusals, err)
		}
	}
	second, err := s.register(ctx, "latecomer")
	if err != nil {
		return append(refusals, err)
	}
	defer second.Close()
	var match struct{ Started bool }
	if err := second.Ask(ctx, offer, &match); err != nil || !match.Started {
		refusals = append(refusals, errors.Join(err, fmt.Errorf("two who typed %q were not paired", offer)))
	}
	return refusals
}
