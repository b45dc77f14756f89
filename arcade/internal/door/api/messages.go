package api

import (
	"cmp"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A message is one line of output.
type message interface {
	isMessage()
}

type hello struct {
	Type  string `json:"type"`
	API   int    `json:"api"`
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
	Bot   bool   `json:"bot,omitempty"`
}

type success struct {
	Type string         `json:"type"`
	Data command.Result `json:"data"`
}

// A notice has a From if it carries another player's words.
type notice struct {
	Type    string `json:"type"`
	Message string `json:"message"`
	From    string `json:"from,omitempty"`
	Kind    string `json:"kind"`
	Room    string `json:"room,omitempty"`
}

func noticeOf(l update.Line) notice {
	kind := string(l.Kind)
	if l.Room != "" {
		kind = "call"
	}
	return notice{"notice", l.Text, l.From, cmp.Or(l.Item, kind), cmp.Or(l.Room, l.About)}
}

// A problem is an error or a farewell.
type problem struct {
	Type    string `json:"type"`
	Message string `json:"message"`
}

type roomState struct {
	Type     string         `json:"type"`
	Room     string         `json:"room"`
	Game     string         `json:"game"`
	Phase    update.Phase   `json:"phase"`
	Players  []string       `json:"players"`
	Asking   []string       `json:"asking"`
	Watchers int            `json:"watchers"`
	Ranks    map[string]int `json:"ranks"`
	View     game.View      `json:"view"`

	Role    update.Role  `json:"role"`
	Owner   string       `json:"owner"`
	Options game.Options `json:"options"`
	command.Invitation
	Guests []string `json:"guests,omitempty"`
	Bots   []string `json:"bots,omitempty"`
	Again  []string `json:"again,omitempty"`
	// Unrated says why, unless Rated. Provisional names those of Ratings that are.
	Rated       bool           `json:"rated"`
	Unrated     string         `json:"unrated,omitempty"`
	RatedFor    []string       `json:"rated_for,omitempty"`
	Ratings     map[string]int `json:"ratings,omitempty"`
	Provisional []string       `json:"provisional,omitempty"`
	// Away gives the seconds for which each dropped player's seat is still held.
	Away           map[string]int `json:"away,omitempty"`
	StartsInMillis int64          `json:"starts_in_ms,omitempty"`
	AtMillis       int64          `json:"at_ms,omitempty"`
	Paused         bool           `json:"paused,omitempty"`
	Deadline       time.Time      `json:"deadline,omitzero"`
	Match          int64          `json:"match,omitempty"`
	Summary        string         `json:"summary,omitempty"`
	Series         map[string]int `json:"series"`
	SeriesWinner   string         `json:"series_winner,omitempty"`
	Line           []string       `json:"line,omitempty"`
}

// left says that the client is no longer in a room.
type left struct {
	Type string `json:"type"`
	Room string `json:"room"`
}

type chat struct {
	Type string `json:"type"`
	// Room is empty for the lobby, and From for the arcade's own words.
	Room  string `json:"room,omitempty"`
	From  string `json:"from,omitempty"`
	Guest bool   `json:"guest,omitempty"`
	Bot   bool   `json:"bot,omitempty"`
	Text  string `json:"text"`
}

type challenge struct {
	Type    string       `json:"type"`
	From    string       `json:"from"`
	Bot     bool         `json:"bot,omitempty"`
	Game    string       `json:"game"`
	Options game.Options `json:"options"`
}

func (hello) isMessage()     {}
func (success) isMessage()   {}
func (problem) isMessage()   {}
func (notice) isMessage()    {}
func (roomState) isMessage() {}
func (left) isMessage()      {}
func (chat) isMessage()      {}
func (challenge) isMessage() {}

// catchUp sends whatever in u is news to the client.
func (c *client) catchUp(u update.Update) {
	news := c.told.Advance(u)
	if fresh := c.pace.take(u.Frame); u.Room == nil && news.Moved {
		c.send(left{"left", news.Was.RoomName()})
	} else if u.Room != nil && fresh {
		f := u.Frame
		f.View = game.Filter(f.View, u.Me.Ignored)
		c.send(describe(f, c.env.Address))
	}
	for _, l := range news.Notices {
		c.send(noticeOf(l))
	}
	for _, l := range news.Chat {
		c.send(chat{"chat", u.RoomName(), l.From, l.Guest, l.Program, l.Text})
	}
	for _, x := range news.Challenges {
		c.send(challenge{"challenge", x.From, x.Program, x.Game, x.Options})
	}
}

func describe(f update.Frame, address command.Address) roomState {
	r := f.Room
	m := roomState{
		Type: "room", Room: r.Name, Game: r.Game, Phase: r.Phase, Players: []string{}, Asking: []string{},
		Watchers: r.Watchers, View: f.View, Role: f.Role, Owner: r.Owner, Options: r.Options,
		Invitation: address.InvitationTo(r), Away: map[string]int{},
		Rated: r.Unrated == "", Unrated: r.Unrated, RatedFor: r.RatedFor, Ratings: map[string]int{},
		Series: map[string]int{}, SeriesWinner: r.SeriesWinner, Line: r.Line,
	}
	for _, p := range r.Players {
		m.Players, m.Series[p.Name] = append(m.Players, p.Name), 0
		if p.Guest {
			m.Guests = append(m.Guests, p.Name)
		}
		if p.Bot || p.Program {
			m.Bots = append(m.Bots, p.Name)
		}
		if p.Again && !p.Bot {
			m.Again = append(m.Again, p.Name)
		}
		if !p.HeldUntil.IsZero() {
			m.Away[p.Name] = int(max(0, time.Until(p.HeldUntil).Round(time.Second).Seconds()))
		}
	}
	for _, p := range slices.Concat(r.Players, r.Asking) {
		if p.Rating.Value != 0 {
			m.Ratings[p.Name] = p.Rating.Value
		}
		if p.Rating.Provisional {
			m.Provisional = append(m.Provisional, p.Name)
		}
	}
	for _, p := range r.Asking {
		m.Asking = append(m.Asking, p.Name)
		if p.Program {
			m.Bots = append(m.Bots, p.Name)
		}
	}
	for _, w := range r.Series {
		m.Series[w.Name] = w.Wins
	}
	if !r.StartsAt.IsZero() {
		m.StartsInMillis = max(1, time.Until(r.StartsAt).Milliseconds())
	}
	if r.Phase == update.Playing {
		m.AtMillis, m.Paused = r.Clock.Now().Milliseconds(), r.Clock.Stopped
		m.Deadline = r.Deadline.UTC().Truncate(time.Second)
	}
	if r.Result != nil {
		m.Match, m.Summary, m.Ranks = r.Result.ID, r.Result.Summary, map[string]int{}
		for _, p := range r.Result.Places {
			m.Ranks[p.Name] = p.Rank
		}
	}
	return m
}
