package command

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/lobby"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// namesDays reports whether a command's arguments may ask for a match over days.
func namesDays(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(strings.ToLower(arg), "days=") })
}

// Proposed is the result of asking for a match over days, or agreeing to one.
type Proposed struct {
	Room string `json:"room"`
	// Started is false while the offer waits for somebody to take it.
	Started bool `json:"started"`
	Invitation
	Message string `json:"message"`
}

// Answer says what has come of it.
func (p Proposed) Answer() Answer { return Answer{Prose(p.Message)} }

// propose asks for a match, and says what has come of it.
func propose(env Env, p lobby.Proposal) (Result, error) {
	outcome, err := env.Session.Propose(p)
	room := outcome.Room
	if !outcome.OverDays {
		return entered(env, err)
	} else if outcome.Started {
		return started(env, room), err
	}
	offer := Proposed{Room: room, Invitation: env.Address.Invitation("join " + room)}
	offer.Message = fmt.Sprintf("Your offer waits for a week as %s. You will be told when somebody takes it.", room)
	if p.Opponent != "" {
		offer.Message = fmt.Sprintf("You have challenged %s, who has a week to answer. The match will be in %s.", p.Opponent, room)
	}
	return offer, nil
}

func started(env Env, room string) Proposed {
	return Proposed{Room: room, Started: true, Invitation: env.Address.Invitation("watch " + room), Message: "The match has started in " + room + "."}
}

// OpenMatches is the result of matches.
type OpenMatches []OpenMatch

// An OpenMatch is a match over days that is under way or, unless Started, a
// challenge or an offer that waits for an answer until Deadline.
type OpenMatch struct {
	Room    string   `json:"room"`
	Game    string   `json:"game"`
	Players []string `json:"players"`
	// Player is the one whose list it is, and Turn is either they or their Opponent.
	Player   string    `json:"-"`
	Turn     string    `json:"turn"`
	Opponent string    `json:"opponent"`
	YourTurn bool      `json:"your_turn"`
	Deadline time.Time `json:"deadline"`
	Started  bool      `json:"started"`
	// Sent marks the player's own challenge, or their offer, which has no Opponent yet.
	Sent bool `json:"sent,omitempty"`
	// LastMove is in the game's own notation, if it has one.
	LastMove string    `json:"last_move,omitempty"`
	Offer    *Proposal `json:"offer,omitempty"`
	// View is the position as the asker sees it from Seat, or nil if it could not be read.
	View game.View `json:"-"`
	Seat game.Seat `json:"-"`
	// AsOf is the asker just before the match was read.
	AsOf *update.Me `json:"-"`
}

func matches(env Env, args []string) (Result, error) {
	player := optional(args)
	list, err := matchesAndOffers(env, player)
	if err == nil && len(list) == 0 && namesAnother(env, player) {
		return noMatches{player}, nil
	}
	return list, err
}

// matchesAndOffers returns a player's matches and, if they are the one who asks, what waits for an answer.
func matchesAndOffers(env Env, player string) (OpenMatches, error) {
	list, err := openMatches(env, player)
	if err != nil || namesAnother(env, player) {
		return list, err
	}
	waiting, err := offers(env)
	for _, o := range waiting {
		m := OpenMatch{Room: o.Room, Game: o.Game, Players: []string{o.From}, Player: o.To, Opponent: o.From, Deadline: o.Expires, Sent: o.Yours}
		if o.To != "" {
			m.Players = append(m.Players, o.To)
		}
		if o.Yours {
			m.Player, m.Opponent = o.From, o.To
		}
		list = append(list, m)
	}
	return list, err
}

func openMatches(env Env, player string) (OpenMatches, error) {
	me := env.Session.Now().Me
	open, err := env.Session.Matches(player)
	list := make(OpenMatches, len(open))
	for i, m := range open {
		opponent := m.Players[1-m.Seat]
		turn := opponent
		if m.YourTurn {
			turn = m.Players[m.Seat]
		}
		list[i] = OpenMatch{
			Room: m.Room, Game: m.Game, Players: m.Players, Player: m.Players[m.Seat], Turn: turn, Opponent: opponent,
			YourTurn: me.Named && turn == me.Name, Deadline: m.Deadline.UTC().Truncate(time.Second), Started: true, AsOf: me,
		}
		if b, err := board(env, m.Room); err == nil { // Otherwise it has just ended.
			list[i].Offer, list[i].View, list[i].Seat = b.Offer, b.View, b.listener.Seat
			if n := len(b.Moves); n > 0 {
				list[i].LastMove = b.Moves[n-1]
			}
		}
	}
	return list, err
}

// Answer gives each match a line, with no heading, so that a script can count them.
func (list OpenMatches) Answer() Answer {
	var t Table
	for _, m := range list {
		if m.Sent {
			o := Offer{Yours: true, To: m.Opponent}
			t.add(m.Room, m.Game, o.Kind()+" "+o.Parties(), "not taken", TimeLeft(m.Deadline))
			continue
		} else if !m.Started {
			t.add(m.Room, m.Game, "challenge from "+m.Opponent, "accept or reject", TimeLeft(m.Deadline))
			continue
		}
		turn := m.Turn + " to move"
		if m.YourTurn {
			turn = "your turn"
		}
		var news []string
		if m.LastMove != "" {
			news = append(news, "last move "+m.LastMove)
		}
		if m.Offer != nil {
			news = append(news, m.Offer.String())
		}
		t.add(m.Room, m.Game, "against "+m.Opponent, turn, TimeLeft(m.Deadline), strings.Join(news, ", "))
	}
	return t.or("No matches over days. Start one with play GAME days=3, or challenge NAME GAME days=3.")
}

// noMatches is the result of matches for someone else who has none to show.
type noMatches struct{ player string }

func (n noMatches) Answer() Answer {
	return Answer{Prose(n.player + " has no public matches over days.")}
}

func (noMatches) MarshalJSON() ([]byte, error) { return []byte("[]"), nil }

// TimeLeft words the time until a deadline, as in "3 days left".
func TimeLeft(deadline time.Time) string { return update.Spell(time.Until(deadline)) + " left" }

// Offers is the result of offers.
type Offers []Offer

// An Offer is a match over days that waits for its second player.
type Offer struct {
	Room string `json:"room"`
	Game string `json:"game"`
	From string `json:"from"`
	// Bot is true if From made the offer as a program.
	Bot bool `json:"bot,omitempty"`
	// To is empty if anyone may take the offer.
	To      string       `json:"to,omitempty"`
	Yours   bool         `json:"yours"`
	Options game.Options `json:"options"`
	Expires time.Time    `json:"expires"`
}

func offers(env Env) (Offers, error) {
	all, err := env.Session.Invitations()
	list := make(Offers, len(all))
	for i, o := range all {
		list[i] = Offer{
			Room: o.Room, Game: o.Game, From: o.From.Name, Bot: o.Program, To: o.To.Name, Yours: o.From.Name == env.Session.Now().Me.Name,
			Options: o.Options, Expires: o.Expires.UTC().Truncate(time.Second),
		}
	}
	return list, err
}

// Kind is "challenge" if the offer is to one player, and otherwise "offer".
func (o Offer) Kind() string {
	if o.To != "" {
		return "challenge"
	}
	return "offer"
}

// Parties says who the offer is from or to.
func (o Offer) Parties() string {
	switch {
	case !o.Yours:
		return "from " + update.Labelled(o.From, o.Bot)
	case o.To != "":
		return "to " + o.To
	}
	return "to anyone"
}

// Answer lists the offers in columns.
func (list Offers) Answer() Answer {
	var t Table
	for _, o := range list {
		t.add(o.Room, o.Game, o.Parties(), option.SpellMoveTime(o.Options)+" a move", TimeLeft(o.Expires))
	}
	return t.or("You have no offers or challenges waiting. Those that anyone may take are in rooms.")
}
