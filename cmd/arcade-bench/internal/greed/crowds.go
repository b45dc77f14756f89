package greed

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// Crowds lists the attacks that are also worth making from many addresses.
var Crowds = []Attack{
	{Name: "stalled packets", Crowd: 3000, run: stall},
	{Name: "long replay", Crowd: 320, use: script{
		sessions: 1, command: "replay 1", width: 80, height: 24, every: time.Second, input: afterFirst(end, left),
	}.use},
	{Name: "large screens", Crowd: 1984, use: script{
		sessions: 1, command: "snake mode=wilds", width: 300, height: 100, every: time.Second,
		input: func(_ *Visitor, n int) string { return "\x1b[" + string("ACBD"[n%4]) },
	}.use},
	{Name: "emptied leagues", Crowd: 64, run: emptyLeagues},
	{Name: "deletion", run: deleteVeterans},
	{Name: "shared lists", Crowd: 70, run: fillLists},
}

// The attack on shared lists fills this account's inbox and its knockout.
const (
	Victim   = "victim"
	Knockout = "open"
)

// stall announces a packet of 250 KB on each connection, and never finishes it. Every
// other one stops short of the arcade's limit on a handshake, so as to be kept longer.
func stall(ctx context.Context, v *Visitor) {
	const announced, withinLimit = 250_000, 120_000
	opening := binary.BigEndian.AppendUint32([]byte("SSH-2.0-stall\r\n"), announced)
	opening = append(append(opening, 4), make([]byte, announced-100)...) // 4 is the length of its padding.
	together(v.Connections, func(n int) {
		for ; ctx.Err() == nil; pause(ctx, v.retryAfter()) {
			conn, err := load.DialTCP(ctx, v.visit(n, load.Visit{}))
			if err != nil {
				continue
			}
			v.sessions.Add(1)
			if _, err := conn.Write(opening[:[]int{withinLimit, len(opening)}[n%2]]); err == nil {
				v.drain(conn)
			}
			conn.Close()
		}
	})
}

// emptyLeagues enters every account in ten leagues over days, and then removes and deletes them all.
func emptyLeagues(ctx context.Context, v *Visitor) {
	crowd := v.register(ctx, v.Connections, func(int) string { return v.name() })
	organisers := crowd[:min(len(crowd), 10)]
	everyone(organisers, func(a account) { a.try(ctx, "tournament create %s connect4 format=league days=1", a.name) })
	everyone(crowd, func(a account) {
		for _, o := range organisers {
			a.try(ctx, "tournament join %s", o.name)
		}
	})
	everyone(organisers, func(o account) {
		o.try(ctx, "tournament start %s", o.name)
		for _, a := range crowd {
			o.try(ctx, "tournament remove %s %s", o.name, a.name)
		}
	})
	everyone(crowd, func(a account) { a.try(ctx, "delete %s", a.name) })
}

// deleteVeterans deletes the account that [Veterans] gives each address.
func deleteVeterans(ctx context.Context, v *Visitor) {
	names := Veterans(len(v.From))
	crowd := v.register(ctx, len(names), func(n int) string { return names[n] })
	pause(ctx, 3*time.Second) // Until the honest player's snake moves.
	everyone(crowd, func(a account) { a.try(ctx, "delete %s", a.name) })
}

// fillLists takes all that it can of each list that players share.
func fillLists(ctx context.Context, v *Visitor) {
	crowd := v.register(ctx, v.Connections, func(int) string { return v.name() })
	for i := 1; i < len(crowd); i++ { // Tournaments that end with no match played.
		a, b := crowd[i-1], crowd[i]
		var cup struct{ Name string }
		v.count(a.Ask(ctx, "tournament create empty-"+a.name+" connect4 private=yes", &cup))
		a.try(ctx, "tournament join %s", cup.Name)
		b.try(ctx, "tournament join %s", cup.Name)
		a.try(ctx, "tournament start %s", cup.Name)
		b.try(ctx, "tournament leave %s", cup.Name)
	}
	everyone(crowd, func(a account) {
		a.try(ctx, "tell %s junk", Victim)
		a.try(ctx, "challenge %s connect4 days=7", Victim)
		a.try(ctx, "tournament join %s", Knockout)
		for i := range 3 {
			a.try(ctx, "tournament create %s-%d connect4 private=yes", a.name, i)
		}
		for i := range 16 {
			a.try(ctx, "create connect4 offer-%s-%d days=7", a.name, i)
		}
	})
}

// An account is one of the visitor's, connected to the API.
type account struct {
	*load.API
	v    *Visitor
	name string
}

// register returns as many of n accounts as get in. They stay until ctx ends.
func (v *Visitor) register(ctx context.Context, n int, name func(int) string) (crowd []account) {
	var mu sync.Mutex
	together(n, func(i int) {
		how := v.visit(i, load.Visit{User: name(i)})
		api, err := load.OpenAPI(ctx, how)
		if err != nil {
			return
		}
		context.AfterFunc(ctx, api.Close)
		v.sessions.Add(1)
		mu.Lock()
		defer mu.Unlock()
		crowd = append(crowd, account{api, v, how.User})
	})
	return crowd
}

func (a account) try(ctx context.Context, format string, args ...any) {
	a.v.count(a.Do(ctx, fmt.Sprintf(format, args...)))
}

// count tallies the outcome of a command.
func (v *Visitor) count(err error) {
	if errors.As(err, new(load.RefusedError)) {
		v.refused.Add(1)
	} else if err == nil {
		v.done.Add(1)
	}
}

// drain discards what the arcade sends, until it hangs up.
func (v *Visitor) drain(r io.Reader) {
	v.open.Add(1)
	defer v.open.Add(-1)
	_, _ = io.Copy(io.Discard, r)
}

func everyone(crowd []account, do func(account)) {
	together(len(crowd), func(i int) { do(crowd[i]) })
}

func together(n int, do func(i int)) {
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { do(i) })
	}
	all.Wait()
}
