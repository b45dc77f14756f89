package greed

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// An Attack is one way to be costly.
type Attack struct {
	Name string
	// Crowd is how many connections it is meant for, if that is not all that an address may have.
	Crowd int

	// Each connection is made as how says, and put to use, unless run does it all.
	how load.Visit
	use use
	run func(context.Context, *Visitor)
}

// AllAtOnce names the attack that is all of Attacks.
const AllAtOnce = "all at once"

// Attacks lists what one address can do to cost most. Those on replays need [Visitor.Record] to have run.
var Attacks = []Attack{
	{Name: "replay pages", use: script{
		sessions: sessionsEach, command: "replay 1", width: 80, height: 24, every: 200 * time.Millisecond,
		input: always("/replay 1\r" + end + left + left),
	}.use},
	{Name: "replay by API", use: script{
		sessions: sessionsEach, command: "api", every: 50 * time.Millisecond, input: always("replay 1\n"),
	}.use},
	{Name: "answers unread", use: script{
		sessions: sessionsEach, command: "api", deaf: true, every: 50 * time.Millisecond, input: always("replay 1\n"),
	}.use},
	{Name: "input unread", use: script{
		sessions: 1, command: "api", deaf: true, input: afterFirst(strings.Repeat("replay 1\n", 20), "x"),
	}.use},
	{Name: "huge repaints", use: script{
		sessions: sessionsEach, command: "help", width: 300, height: 100, every: 20 * time.Millisecond,
		input: always("\f/help\r"),
	}.use},
	{Name: "Snake moves", use: script{
		sessions: sessionsEach, command: "api", every: 200 * time.Millisecond,
		input: always("play snake players=1\n" + strings.Repeat("do up\ndo left\ndo down\ndo right\n", 10)),
	}.use},
	{Name: "Snake bots", use: withBots("snake", "players=8", 7, "again\n")},
	{Name: "Connect 4 bots", use: withBots("connect4", "", 1, "do 4\ndo 3\ndo 5\ndo 1\nagain\n")},
	{Name: "key exchanges", use: pester, how: load.Visit{Config: ssh.Config{
		RekeyThreshold: 256, KeyExchanges: []string{ssh.KeyExchangeDH14SHA256},
	}}},
	{Name: "one-shot commands", use: runShots},
	{Name: "building", how: load.Visit{Keyed: true}, use: script{
		sessions: 1, command: "api", every: 100 * time.Millisecond, input: build,
	}.use},
	{Name: "shouting", use: script{
		sessions: sessionsEach, command: "api", every: 100 * time.Millisecond,
		input: afterFirst("play adventure\n", "do shout "+prose(280)+"\ndo emote "+prose(950)+"\ndo look\n"),
	}.use},
	{Name: "digging and deleting", how: load.Visit{Keyed: true}, use: script{
		sessions: 1, command: "api", every: 100 * time.Millisecond,
		input: func(v *Visitor, n int) string {
			if n > 0 {
				return "\n"
			}
			return vandalism(v.name())
		},
	}.use},
}

const end, left = "\x1b[F", "\x1b[D"

// Run shares the visitor's connections among its attacks, until ctx ends.
func (v *Visitor) Run(ctx context.Context) {
	attacks := slices.DeleteFunc(slices.Concat(Attacks, Crowds), func(a Attack) bool { return a.Name != v.Attack })
	if v.Attack == AllAtOnce {
		attacks = Attacks
	}
	switch {
	case len(attacks) == 0:
	case attacks[0].run != nil:
		attacks[0].run(ctx, v)
	default:
		together(v.Connections, func(n int) { v.keep(ctx, n, attacks[n%len(attacks)]) })
	}
}

func always(text string) func(*Visitor, int) string { return afterFirst(text, text) }

func afterFirst(first, rest string) func(*Visitor, int) string {
	return func(_ *Visitor, n int) string {
		if n == 0 {
			return first
		}
		return rest
	}
}

func prose(length int) string { return strings.Repeat("more ", length/5) }

// withBots has each session open a room of hard bots, and keep it playing.
func withBots(game, options string, bots int, moves string) use {
	input := func(v *Visitor, n int) string {
		if n > 0 {
			return moves
		}
		return fmt.Sprintf("create %s %s %s\n%sstart\n", game, v.name(), options, strings.Repeat("bot hard\n", bots))
	}
	return script{sessions: sessionsEach, command: "api", every: 500 * time.Millisecond, input: input}.use
}

// pester sends requests that the SSH library answers by itself.
func pester(ctx context.Context, v *Visitor, c *ssh.Client) {
	_, err := v.start(c, "api", 0, 0) // Or the connection would be closed as unused.
	for err == nil && ctx.Err() == nil {
		_, _, err = c.SendRequest("nothing", true, make([]byte, 256))
	}
}

func runShots(_ context.Context, v *Visitor, c *ssh.Client) {
	for {
		s, err := v.start(c, "replay 1", 0, 0)
		if err != nil {
			return
		}
		_ = s.Wait() // A refusal is as good as an answer.
		s.Close()
	}
}

// build fills a place of the builder's own with things, and those with the rules
// that take most memory for their length.
func build(_ *Visitor, n int) string {
	const rulesEach = 2
	if n == 0 {
		return "play adventure\n"
	}
	thing := fmt.Sprint("cog", n/(rulesEach+1))
	if n%(rulesEach+1) == 0 {
		return "do make " + thing + "\n"
	}
	verbs := fmt.Sprintf("a%[1]d/b%[1]d/c%[1]d/d%[1]d/e%[1]d/f%[1]d/g%[1]d/h%[1]d", n)
	return fmt.Sprintf("do on %s a/b/c/d/e/f/g/h %s: say %q\n", verbs, thing, prose(700))
}

func vandalism(name string) string {
	lines := "name " + name + "\nplay adventure\n"
	for _, way := range strings.Fields("north east south west up down northeast northwest southeast southwest") {
		lines += "do dig " + way + " Pit of " + name + "\n"
	}
	return lines + "leave\ndelete " + name + "\n"
}
