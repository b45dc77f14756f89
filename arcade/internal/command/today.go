package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Today is the result of today: what waits for the player, and what is on.
type Today struct {
	// Challenges are oldest first. Turns names the rooms of the matches over days
	// that wait for the player's move, the most urgent first.
	Challenges []Challenger     `json:"challenges"`
	Turns      []string         `json:"turns"`
	Dailies    []daily.Progress `json:"dailies"`
	// Contests are the player's own that are not over, and then a few public ones.
	Contests []Contest `json:"contests"`

	player string
	games  []*game.Def
}

// A Challenger is someone whose challenge awaits an answer.
type Challenger struct {
	From string `json:"from"`
	Bot  bool   `json:"bot,omitempty"`
	Game string `json:"game"`
	Room string `json:"room"`
}

// A Contest is a tournament or a party. It is Yours if the player is in it or hosts it.
type Contest struct {
	tournament.Listing
	Yours bool `json:"yours"`
}

// ShowToday tells what waits for the player, and what is on.
func ShowToday() Query[Today] {
	return func(env Env) (Today, error) {
		dailies, _, err := env.Session.Dailies().Progress()
		return env.Today(dailies), err
	}
}

// Today is [ShowToday] given the one part that is read from the disk. It waits for nothing.
func (env Env) Today(dailies []daily.Progress) Today {
	me := env.Session.Now().Me
	t := Today{
		Challenges: []Challenger{}, Turns: append([]string{}, me.Turns...), Dailies: append([]daily.Progress{}, dailies...),
		Contests: []Contest{}, player: me.Name, games: env.Arcade.Games(),
	}
	for _, c := range me.Challenges {
		t.Challenges = append(t.Challenges, Challenger{c.From, c.Program, c.Game, c.Room})
	}
	const mostPublic = 3
	own, public := env.Session.Tournaments().Current(mostPublic)
	for i, s := range slices.Concat(own, public) {
		t.Contests = append(t.Contests, Contest{s.Listing, i < len(own)})
	}
	return t
}

// A Headline is one thing that [Today] has to say.
type Headline struct {
	Topic Topic
	// Text stands alone, and Remarks add to it, the most useful first.
	Text    string
	Remarks []string
	// Command is the line that leads there.
	Command string
}

// A Topic is a kind of Headline.
type Topic string

// The topics.
const (
	TopicChallenge  Topic = "challenge"
	TopicTurn       Topic = "your turn"
	TopicParty      Topic = "party"
	TopicTournament Topic = "tournament"
	TopicStreak     Topic = "streak"
	TopicDaily      Topic = "daily"
)

// Headlines words the answer, the most pressing first.
func (t Today) Headlines() (all []Headline) {
	if len(t.Challenges) > 0 {
		c := t.Challenges[0]
		h := Headline{TopicChallenge, update.Labelled(c.From, c.Bot) + " challenges you to " + game.TitleOf(t.games, c.Game), nil, "accept " + c.Room}
		if more := len(t.Challenges) - 1; more > 0 {
			h.Remarks = []string{english.Plural(more, "more challenge", "")}
		}
		all = append(all, h)
	}
	if n := len(t.Turns); n > 0 {
		all = append(all, Headline{TopicTurn, english.Plural(n, "game waits", "games wait") + " for your move", nil, "matches"})
	}
	var public []Headline
	for _, c := range t.Contests {
		if c.Yours {
			all = append(all, t.contest(c))
		} else {
			public = append(public, t.contest(c))
		}
	}
	streaks, rest := t.dailies()
	return slices.Concat(all, streaks, public, rest)
}

func (t Today) contest(c Contest) Headline {
	h := Headline{Topic: TopicTournament, Text: c.Name, Command: "tournament show " + c.Name}
	if c.Format == pairing.Party {
		h.Topic, h.Text = TopicParty, "Your party "+c.Name
	} else {
		h.Remarks = []string{game.TitleOf(t.games, c.Game) + " " + string(c.Format)}
	}
	entered := c.Yours && c.Organiser != t.player
	switch progress := Progress(c.Listing); {
	case entered && c.Phase == update.Waiting && c.Starts.IsZero():
		h.Text += " has yet to start"
	case c.Phase == update.Playing && c.Ends.IsZero(), c.Starts.IsZero():
		h.Text += " is " + progress
	case c.Phase == update.Playing && time.Until(c.Ends) < time.Minute: // A lobby does not count seconds.
		h.Text += " is ending"
	case c.Phase == update.Playing:
		h.Text += " has " + progress
	case time.Until(c.Starts) < time.Minute:
		h.Text += " is about to start"
	default:
		h.Text += " " + progress
	}
	switch {
	case h.Topic == TopicParty:
	case entered:
		h.Remarks = slices.Insert(h.Remarks, 0, "you are in")
	case c.Yours:
		h.Remarks = append(h.Remarks, "yours")
	}
	if c.Players > 0 {
		h.Remarks = append(h.Remarks, english.Plural(c.Players, "player", ""))
	}
	return h
}

// dailies returns a headline for each streak that today's try would carry on, the
// longest first, and one for the other dailies.
func (t Today) dailies() (streaks, rest []Headline) {
	var fresh, places []string
	longest := slices.SortedStableFunc(slices.Values(t.Dailies), func(x, y daily.Progress) int { return cmp.Compare(y.Streak, x.Streak) })
	for _, p := range longest {
		var place []string
		if y := p.Yesterday; y.Place > 0 {
			place = []string{fmt.Sprintf("%s of %d yesterday", humanize.Ordinal(y.Place), y.Of)}
		}
		switch title := game.TitleOf(t.games, p.Game); {
		case p.Played && place != nil:
			places = append(places, place[0]+" at "+title)
		case p.Played:
		case p.Streak > 0:
			streaks = append(streaks, Headline{TopicStreak, fmt.Sprintf("Keep your %d-day %s streak", p.Streak, title), place, "daily"})
		default:
			fresh = append(fresh, title)
		}
	}
	switch {
	case fresh != nil:
		text := english.Plural(len(fresh), "new puzzle", "") + " today"
		rest = []Headline{{TopicDaily, text, append([]string{strings.Join(fresh, ", ")}, places...), "daily"}}
	case streaks == nil && len(t.Dailies) > 0:
		rest = []Headline{{TopicDaily, "Today's puzzles are done", places, "daily"}}
	}
	return streaks, rest
}

// Whole returns the text with its remarks.
func (h Headline) Whole() string {
	if len(h.Remarks) == 0 {
		return h.Text
	}
	return h.Text + " (" + strings.Join(h.Remarks, "; ") + ")"
}

// Answer gives each headline a line.
func (t Today) Answer() (a Answer) {
	for _, h := range t.Headlines() {
		a = append(a, Prose(h.Whole()+": "+h.Command))
	}
	if a == nil {
		return Answer{Prose("Nothing waits for you today. Start something with play GAME.")}
	}
	return a
}
