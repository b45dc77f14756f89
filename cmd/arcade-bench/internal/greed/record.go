package greed

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"golang.org/x/sync/errgroup"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// Record plays the arcade's first match, for the attacks on replays: Snake, with
// every seat sending moves as fast as it may. It returns how many were made.
func (v *Visitor) Record(ctx context.Context) (moves int, err error) {
	const seats = 8
	group, ctx := errgroup.WithContext(ctx)
	made := make([]int, seats)
	for seat := range seats {
		group.Go(func() (err error) {
			made[seat], err = v.flail(ctx, fmt.Sprintf("play snake players=%d\n", seats))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return 0, fmt.Errorf("record a long replay: %w", err)
	}
	for _, n := range made {
		moves += n
	}
	return moves, nil
}

// flail takes a seat, and sends moves that lead into a wall until the match ends.
func (v *Visitor) flail(ctx context.Context, seating string) (moves int, err error) {
	c, err := v.dial(ctx, 0, load.Visit{})
	if err != nil {
		return 0, err
	}
	defer c.Close()
	s, err := v.start(c, "api", 0, 0)
	if err != nil {
		return 0, err
	}
	_, err = io.WriteString(s, seating)
	for lines, begun := json.NewDecoder(s), false; err == nil; {
		var m struct{ Type, Phase string }
		switch err = lines.Decode(&m); {
		case m.Phase == "over":
			return moves, nil
		case m.Phase == "playing" && !begun:
			begun = true
			_, err = io.WriteString(s, strings.Repeat("do up\n", 5000))
		case m.Type == "ok" && begun:
			moves++
		}
	}
	return 0, err
}
