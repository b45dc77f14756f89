package alert

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"regexp"
	"strings"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/localtime"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

const (
	// maxPost is Discord's limit on a message's characters, the lowest of the three.
	maxPost = 2000
	// lateTries is how long after midnight the day's winners wait for tries in progress.
	lateTries = 10 * time.Minute
)

// An announcer posts public news to the webhook.
type announcer struct {
	*Sender
	places Places
	day    string // The last whose end has been stored.
	last   time.Time
}

// sendDue posts as much of the news as fits in one message.
func (a *announcer) sendDue(ctx context.Context) error {
	st := a.cfg.Store
	y, m, d := time.Now().Add(-lateTries).In(a.cfg.Zone).Date()
	if ended := localtime.Day(time.Date(y, m, d-1, 0, 0, 0, 0, time.UTC)); ended != a.day {
		if err := st.PublishDay(ended); err != nil {
			return err
		}
		a.day = ended
	}
	news, err := st.UnsentNews()
	if err != nil {
		return err
	}
	if a.webhook.waiting.Store(int64(len(news))); len(news) == 0 || time.Since(news[0].At) < gather || time.Since(a.last) < gap {
		return nil
	}
	var message string
	var last int64
	for _, n := range news {
		line, err := a.word(n)
		if err != nil {
			return err
		}
		longer := strings.TrimSpace(message + "\n" + line)
		if message != "" && len(longer) > maxPost {
			break
		}
		message, last = longer, n.ID
	}
	if message != "" {
		if err := a.post(ctx, message); err != nil {
			return err
		}
		a.last = time.Now()
	}
	return a.mark(ctx, func() error { return st.MarkNewsSent(last) })
}

// word returns the lines for an item of news, or "" if there is nothing to say any more.
func (a *announcer) word(n store.News) (string, error) {
	if n.Day != "" {
		return a.wordDay(n.Day)
	}
	t, err := a.cfg.Store.Tournament(n.Tournament, math.MaxInt32)
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	what := fmt.Sprintf("%s %s %s", game.TitleOf(a.cfg.Games, t.Game), t.Format, quote(t.Name))
	if len(n.Winners) > 0 {
		var names []string
		for _, p := range n.Winners[:min(len(n.Winners), 3)] {
			names = append(names, quote(cmp.Or(t.Entries[p].Name, store.Deleted)))
		}
		if more := len(n.Winners) - len(names); more > 0 {
			names = append(names, fmt.Sprint(more, " more"))
		}
		return fmt.Sprintf("%s won the %s. %s", text.List(names), what, a.way("watch "+t.Name)), nil
	}
	switch {
	case !t.Ended.IsZero():
		return "", nil
	case !t.Started.IsZero():
		return fmt.Sprintf("The %s has started. %s", what, a.way("watch "+t.Name)), nil
	case !t.Due.IsZero():
		return fmt.Sprintf("The %s is open, and starts %s. %s", what, t.Due.In(a.cfg.Zone).Format("on Mon 2 Jan at 15:04 MST"), a.way("join "+t.Name)), nil
	}
	return fmt.Sprintf("The %s is open. %s", what, a.way("join "+t.Name)), nil
}

func (a *announcer) wordDay(day string) (string, error) {
	var winners []string
	for _, def := range a.cfg.Games {
		if def.Daily == nil {
			continue
		}
		table, err := a.cfg.Store.DailyTable(day, def.ID, 1)
		if err != nil {
			return "", err
		}
		if len(table) > 0 && table[0].Score > 0 {
			winners = append(winners, quote(table[0].Name)+" at "+def.Title)
		}
	}
	if len(winners) == 0 {
		return "", nil
	}
	return fmt.Sprintf("The daily winners of %s: %s. %s", day, text.List(winners), a.way("daily")), nil
}

// way returns the link to a place, in the brackets that all three services
// understand, or else the line that leads there.
func (a *announcer) way(command string) string {
	if link := a.places.Link(command); link != "" {
		return "<" + link + ">"
	}
	if inert.Replace(command) != command { // The name would be linked as it is, and wrong if changed.
		command = "tournaments"
	}
	return "`" + a.places.ScreenLine(command) + "`"
}

// inert swaps what a service would act on for a character that looks like it.
// Slack finds a link such as example.com even in code.
var inert = strings.NewReplacer(".", "․", "@", "＠", "<", "‹", ">", "›", "&", "＆", "`", "'", ":", "꞉")

// quote makes a player's text a span of code, in which Markdown means nothing.
// Mattermost has no way to turn Markdown or mentions off.
func quote(name string) string { return "`" + inert.Replace(name) + "`" }

// A slackPost is a message as Slack and Mattermost take it.
type slackPost struct {
	Text        string `json:"text"`
	UnfurlLinks bool   `json:"unfurl_links"`
}

type discordPost struct {
	Content  string          `json:"content"`
	Mentions allowedMentions `json:"allowed_mentions"`
}

// allowedMentions lets nobody be pinged if Parse is an empty list.
type allowedMentions struct {
	Parse []string `json:"parse"`
}

// discordPath matches a Discord webhook, less the ending that makes it imitate Slack.
var discordPath = regexp.MustCompile(`^(/api(?:/v\d+)?/webhooks/[^/]+/[^/]+)(?:/slack)?/?$`)

func (a *announcer) post(ctx context.Context, message string) error {
	if to, ok := forDiscord(*a.cfg.Webhook); ok {
		return post(ctx, &a.webhook, to, discordPost{message, allowedMentions{[]string{}}})
	}
	return post(ctx, &a.webhook, a.cfg.Webhook, slackPost{Text: message})
}

// forDiscord returns where to post, if u is one of Discord's.
func forDiscord(u url.URL) (*url.URL, bool) {
	parts := discordPath.FindStringSubmatch(u.Path)
	if parts == nil {
		return nil, false
	}
	query := u.Query()
	query.Set("wait", "true") // Or it reports success for a message that it fails to keep.
	u.Path, u.RawQuery = parts[1], query.Encode()
	return &u, true
}
