package alert

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// maxLines keeps a message well within the 4,096 bytes that ntfy shows as text.
const maxLines = 6

// Offered reports whether players can subscribe.
func (s *Sender) Offered() bool { return s.cfg.Ntfy != nil }

// Subscribe gives an account a secret topic, unless it has one.
func (s *Sender) Subscribe(account int64) error {
	if !s.Offered() {
		return errors.New("this arcade sends no alerts: its host has not set ntfy")
	}
	return s.cfg.Store.Subscribe(account, "arcade-"+strings.ToLower(rand.Text()[:20]))
}

// Subscription returns the address of an account's topic, or "" if it gets no
// alerts. The host's password or token is left out.
func (s *Sender) Subscription(account int64) (string, error) {
	topic, err := s.cfg.Store.Subscription(account)
	if topic == "" || !s.Offered() {
		return "", err
	}
	u := s.cfg.Ntfy.JoinPath(topic)
	u.User, u.RawQuery, u.Fragment = nil, "", ""
	return u.String(), nil
}

// A push is a message as ntfy takes it at its root. In JSON, no name can add a header.
type push struct {
	Topic   string `json:"topic"`
	Title   string `json:"title"`
	Message string `json:"message"`
	Click   string `json:"click,omitempty"`
	// Sequence is the same in each try. A message replaces an earlier one with its
	// sequence, which ntfy may have taken without answering in time.
	Sequence string `json:"sequence_id"`
}

// A pusher sends players their alerts.
type pusher struct {
	*Sender
	places Places
	last   map[int64]time.Time // When each account was sent one, within the last gap.
}

// sendDue sends one message to each player who is away and has alerts.
func (p *pusher) sendDue(ctx context.Context) error {
	maps.DeleteFunc(p.last, func(_ int64, at time.Time) bool { return time.Since(at) >= gap })
	due, err := p.due()
	if err != nil {
		return err
	}
	read := time.Now()
	for _, alerts := range due {
		if time.Since(read) > pollEvery { // The service is slow, and the rest may have been seen by now.
			break
		}
		if _, lately := p.last[alerts[0].To]; lately || time.Since(oldest(alerts).At) < gather {
			continue
		}
		if err := post(ctx, &p.ntfy, p.cfg.Ntfy, p.compose(alerts)); err != nil {
			return err
		}
		p.last[alerts[0].To] = time.Now()
		p.ntfy.waiting.Add(-int64(len(alerts)))
		if err := p.mark(ctx, func() error { return p.cfg.Store.MarkAlerted(alerts) }); err != nil {
			return err
		}
	}
	return nil
}

// due returns the alerts of each player who is away, whoever has waited longest first.
func (p *pusher) due() (due [][]store.Alert, _ error) {
	all, err := p.cfg.Store.Alerts()
	if err != nil {
		return nil, err
	}
	all = slices.DeleteFunc(all, func(a store.Alert) bool { return !p.cfg.Away(a.To) })
	p.ntfy.waiting.Store(int64(len(all)))
	for i, a := range all {
		if i == 0 || a.To != all[i-1].To {
			due = append(due, nil)
		}
		due[len(due)-1] = append(due[len(due)-1], a)
	}
	slices.SortStableFunc(due, func(x, y []store.Alert) int { return oldest(x).At.Compare(oldest(y).At) })
	return due, nil
}

func oldest(alerts []store.Alert) store.Alert {
	return slices.MinFunc(alerts, func(x, y store.Alert) int { return x.At.Compare(y.At) })
}

// compose makes one message of a player's alerts. It leads to the first.
func (p *pusher) compose(alerts []store.Alert) push {
	var lines []string
	for _, a := range alerts {
		if line, _ := p.word(a); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if len(lines) > maxLines {
		lines = append(lines[:maxLines-1], fmt.Sprintf("And %d more.", len(lines)-maxLines+1))
	}
	_, command := p.word(alerts[0])
	link := p.places.Link(command)
	if link == "" {
		lines = append(lines, p.places.ScreenLine(command))
	}
	return push{Topic: alerts[0].Topic, Title: p.cfg.Name, Message: strings.Join(lines, "\n"), Click: link, Sequence: oldest(alerts).ID()}
}

// word returns an alert's sentence, and the command that shows its place.
func (p *pusher) word(a store.Alert) (sentence, command string) {
	from, title := cmp.Or(a.From, store.Deleted), game.TitleOf(p.cfg.Games, a.Game)
	switch a.Kind {
	case store.AlertTournament:
		return a.Text, "watch " + a.Place
	case store.AlertStarting:
		return fmt.Sprintf("The %s tournament %s starts in %s.", title, a.Place, update.Spell(time.Until(a.Due))), "watch " + a.Place
	case store.AlertDeadline:
		return fmt.Sprintf("You have %s left to move against %s at %s.", update.Spell(time.Until(a.Due)), from, title), "join " + a.Place
	case store.AlertKind(store.ItemTurn):
		return fmt.Sprintf("Your turn against %s at %s.", from, title), "join " + a.Place
	case store.AlertKind(store.ItemOffer):
		return strings.ReplaceAll(a.Text, store.Sender, from), "join " + a.Place
	case store.AlertKind(store.ItemChallenge): // To join its room would be to accept it.
		return fmt.Sprintf("%s challenges you to %s.", from, title), "matches"
	case store.AlertKind(store.ItemChat):
		return from + " sent a message in your match.", "join " + a.Place
	case store.AlertKind(store.ItemMention):
		return from + " mentioned you in the lobby.", ""
	default:
		return from + " sent you a message.", "inbox"
	}
}
