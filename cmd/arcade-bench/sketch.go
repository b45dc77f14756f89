package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
)

const (
	// cellEvery is the pace of a brisk hand, and guessEvery that of each guesser.
	cellEvery, guessEvery = time.Second / 30, 5 * time.Second
	// mostSketchers is the most that a room of Sketch seats.
	mostSketchers = 40
)

var sketchFigures = []figure{cores, company, {"connections", func(m *measurement) reading { return count(m.connections) }}}

// runSketch has one player drag the mouse over the paper while the rest type wrong guesses.
// It measures for the usual time, or until the paper is full after about half a minute.
func runSketch(ctx context.Context, b *bench, n int) error {
	if n < 3 || n > mostSketchers {
		return fmt.Errorf("it takes 3 to %d players, not %d", mostSketchers, n)
	}
	s, err := b.open(ctx, arcadeFor(n), venue{})
	if err != nil {
		return err
	}
	bySSH, inBrowsers, err := s.seatSketchers(ctx, n)
	if err != nil {
		return err
	}
	drawer, guessers, err := beginDrawing(ctx, slices.Concat(bySSH, inBrowsers))
	if err != nil {
		return err
	}
	paper := guessers[0].Paper()
	if paper.Empty() {
		return guessers[0].Failure(errors.New("has no paper"))
	}
	cells := scribble(paper, max(1, int(s.duration/cellEvery)))
	var waits load.Times
	var most [2]int64
	m, err := s.measure("sketch", nil, func() (err error) {
		if _, err = load.Take(s.clients); err != nil {
			return err
		}
		if waits, err = timeStrokes(ctx, drawer, guessers, cells); err != nil {
			return err
		}
		for i, clients := range [][]*load.Client{bySSH, inBrowsers} {
			if most[i], err = mostSent(clients); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	m.note("cells drawn", count(len(waits)))
	m.note("stroke to everyone, ms: median / p99", spread(waits))
	m.note("most bytes a player, /s: SSH / browser", number(float64(most[0])/m.tallied.Seconds(), float64(most[1])/m.tallied.Seconds()))
	return nil
}

// seatSketchers fills a room, half through each transport, which starts its match.
func (s *stage) seatSketchers(ctx context.Context, n int) (bySSH, inBrowsers []*load.Client, err error) {
	seated := func(ctx context.Context, c *load.Client) error {
		_, err := c.Await(ctx, "SKETCH")
		return err
	}
	owner, err := s.admit(ctx, 1, fmt.Sprint("create sketch studio players=", n), seated)
	if err != nil {
		return nil, nil, err
	}
	s.browser = true
	if inBrowsers, err = s.admit(ctx, n/2, "join studio", seated); err != nil {
		return nil, nil, err
	}
	s.browser = false
	bySSH, err = s.admit(ctx, n-n/2-1, "join studio", seated)
	return append(bySSH, owner...), inBrowsers, err
}

// beginDrawing finds the drawer and has them choose a word.
func beginDrawing(ctx context.Context, players []*load.Client) (drawer *load.Client, guessers []*load.Client, err error) {
	for _, c := range players {
		if _, err := c.Await(ctx, " draws ", "You draw"); err != nil {
			return nil, nil, err
		}
		if c.Shows("You draw") {
			drawer = c
		} else {
			guessers = append(guessers, c)
		}
	}
	if drawer == nil {
		return nil, nil, errors.New("nobody was asked to draw")
	}
	// The first keys of a match may be swallowed. After ten seconds the word is chosen for them.
	for drawer.Shows("Choose a word") && err == nil {
		drawer.Press("1")
		err = sleep(ctx, load.Tick)
	}
	for i := 0; i < len(guessers) && err == nil; i++ {
		_, err = guessers[i].Await(ctx, "Guess ›")
	}
	return drawer, guessers, err
}

// scribble returns up to n cells of the paper, row by row and clear of its edge.
func scribble(paper image.Rectangle, n int) []image.Point {
	inside := paper.Inset(1)
	cells := make([]image.Point, min(n, inside.Dx()*inside.Dy()))
	for i := range cells {
		cells[i] = inside.Min.Add(image.Pt(i%inside.Dx(), i/inside.Dx()))
	}
	return cells
}

// timeStrokes drags over the cells at a steady pace, however far behind the server is. For
// each it returns the time from when it was due until the last guesser saw it.
func timeStrokes(ctx context.Context, drawer *load.Client, guessers []*load.Client, cells []image.Point) (load.Times, error) {
	var sightings []func(context.Context) ([]time.Time, error)
	for _, c := range guessers {
		sightings = append(sightings, c.WatchInk(cells))
	}
	start, guesses := time.Now(), 0
	due := func(i int) time.Time { return start.Add(time.Duration(i) * cellEvery) }
	for i, cell := range cells {
		if err := sleep(ctx, time.Until(due(i))); err != nil {
			return nil, err
		}
		drawer.Drag(cell, i == 0 || cell.Y != cells[i-1].Y)
		for ; time.Duration(guesses)*guessEvery <= due(i).Sub(start)*time.Duration(len(guessers)); guesses++ {
			guessers[guesses%len(guessers)].Press(fmt.Sprintf("guess %d\r", guesses))
		}
	}
	waits := make(load.Times, len(cells))
	for _, sighted := range sightings {
		times, err := sighted(ctx)
		if err != nil {
			return nil, err
		}
		for i, at := range times {
			waits[i] = max(waits[i], at.Sub(due(i)))
		}
	}
	return waits, nil
}

// mostSent returns the most bytes that any of the clients has been sent since they were last tallied.
func mostSent(clients []*load.Client) (most int64, err error) {
	for _, c := range clients {
		t, err := load.Take([]*load.Client{c})
		if err != nil {
			return 0, err
		}
		most = max(most, t.Wire)
	}
	return most, nil
}
