package command

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/arcade/localtime"
)

// Tournaments is the result of tournaments.
type Tournaments []tournament.Listing

// Tournaments lists those that the player can see. It waits for nothing.
func (env Env) Tournaments() Tournaments {
	all := Tournaments{}
	for _, t := range byUrgency(env.Session.Tournaments().All()) {
		all = append(all, t.Listing)
	}
	return all
}

// Answer gives each a line.
func (all Tournaments) Answer() Answer {
	var t Table
	for _, l := range all {
		t.add(l.Name, l.Game, string(l.Format), english.Plural(l.Players, "player", ""), Progress(l))
	}
	return t.or("There are no tournaments. Make one: tournament create NAME GAME")
}

// Progress says how far a tournament has got.
func Progress(t tournament.Listing) string {
	switch {
	case t.Phase == update.Waiting && t.Starts.IsZero():
		return "open to join"
	case t.Phase == update.Waiting:
		return "starts in " + update.Spell(time.Until(t.Starts))
	case t.Phase == update.Playing && time.Until(t.Ends) > 0:
		return update.Spell(time.Until(t.Ends)) + " left"
	case t.Phase == update.Playing:
		return "under way"
	case len(t.Winners) == 0:
		return "over, with no winner"
	case len(t.Winners) > 3:
		return fmt.Sprintf("over, with %d winners", len(t.Winners))
	}
	return "won by " + english.WordSeries(t.Programs.LabelAll(t.Winners), "and")
}

// Remark says why a player is out of a tournament or its scores, if they are.
func Remark(s tournament.Standing) string {
	if s.Away {
		return "away"
	}
	if s.Annulled {
		return strings.TrimPrefix(s.Status+", not counted", ", ")
	}
	return s.Status
}

// Tournament is the result of most of tournament's verbs.
type Tournament struct {
	*tournament.Snapshot
	Invitation
	// Joined is true if the player is in it, and Organising if they may run it.
	Joined     bool `json:"joined"`
	Organising bool `json:"organising"`

	zone *time.Location // The arcade's.
}

// Tournament returns a table as the player sees it.
func (env Env) Tournament(t *tournament.Snapshot) Tournament {
	service := env.Session.Tournaments()
	invitation := env.Address.Invitation("join " + t.Name)
	if t.Party == nil {
		invitation.Invite = env.Address.ScreenLine("tournament join " + t.Name)
	}
	return Tournament{t, invitation, service.PlaysIn(t), service.Organises(t), env.Arcade.TimeZone()}
}

// Progress is [Progress], with the day, time and zone of a start to come.
func (t Tournament) Progress() string {
	if t.Phase != update.Waiting || t.Starts.IsZero() {
		return Progress(t.Listing)
	}
	return Progress(t.Listing) + ", on " + localtime.Spell(t.Starts.In(t.zone))
}

// Answer sets out the standings, any bracket and the matches under way.
func (t Tournament) Answer() Answer {
	if t.Party != nil {
		return t.partyAnswer()
	}
	var entrants Table
	standings := Table{Lead: Rank}
	for _, s := range t.Standings {
		entrants.add(update.Labelled(s.Name, s.Bot), s.Status)
		standings.add(strconv.Itoa(s.Place), update.Labelled(s.Name, s.Bot), english.Plural(s.Points, "point", ""),
			fmt.Sprintf("won %d, drew %d, lost %d", s.Won, s.Drawn, s.Lost), Remark(s))
	}
	if t.Phase == update.Waiting {
		standings = entrants
	}
	parts := Answer{prose("%s, a %s %s: %s.", t.Name, t.Game, t.Format, t.Progress()), standings}
	for round, ties := range t.Bracket {
		if said := tiesText(t.Listing, ties); said != "" {
			parts = append(parts, prose("%s: %s.", RoundName(round, len(t.Bracket)), said))
		}
	}
	for round, heats := range t.Heats {
		parts = append(parts, prose("%s: %s.", HeatsName(round, heats), heatsText(t.Listing, heats)))
	}
	for _, m := range t.Matches {
		parts = append(parts, prose("%s: %s", Pairing(t.Listing, m), MatchProgress(t.Listing, m)))
	}
	if t.Options[option.Programs] != "" && t.Phase != update.Over {
		parts = append(parts, Prose("Programs may enter."))
	}
	if t.Phase == update.Waiting {
		parts = append(parts, Prose("Invitation: "+t.Either()))
	}
	return parts
}

// RoundName names a round of a knockout, counted from 0.
func RoundName(round, rounds int) string {
	if last := []string{"Final", "Semi-finals", "Quarter-finals"}; rounds-round <= len(last) {
		return last[rounds-round-1]
	}
	return fmt.Sprint("Round ", round+1)
}

// tiesText words as much as is known of a knockout's round.
func tiesText(t tournament.Listing, ties []tournament.Tie) string {
	var said []string
	for _, tie := range ties {
		first, second := tie.Players[0], tie.Players[1]
		if first == "" || tie.Winner != "" && tie.Winner == second {
			first, second = second, first
		}
		switch first, second = t.Programs.Label(first), t.Programs.Label(second); {
		case first == "":
		case !tie.Decided:
			said = append(said, first+" meets "+cmp.Or(second, "a winner to come"))
		case second == "":
			said = append(said, first+" has a bye")
		case tie.Winner == "":
			said = append(said, first+" and "+second+" both forfeited")
		default:
			said = append(said, first+" beat "+second)
		}
	}
	return strings.Join(said, "; ")
}

// HeatsName names a round of heats, counted from 0.
func HeatsName(round int, heats []tournament.Heat) string {
	if len(heats) == 1 {
		return "Final"
	}
	return fmt.Sprint("Round ", round+1)
}

func heatsText(t tournament.Listing, heats []tournament.Heat) string {
	said := make([]string, len(heats))
	for i, h := range heats {
		said[i] = strings.Join(t.Programs.LabelAll(h.Players), " v ")
		if h.Decided {
			said[i] += ", won by " + cmp.Or(english.WordSeries(t.Programs.LabelAll(h.Through), "and"), "nobody")
		}
	}
	return strings.Join(said, "; ")
}

// Pairing names the players of a tournament's match.
func Pairing(t tournament.Listing, m tournament.Match) string {
	return strings.Join(t.Programs.LabelAll(m.Players), " v ")
}

// MatchProgress says how far a tournament's match has got.
func MatchProgress(t tournament.Listing, m tournament.Match) string {
	switch {
	case m.Room != "":
		return "playing in " + m.Room
	case !m.Starts.IsZero():
		return "starts in " + update.Spell(time.Until(m.Starts))
	case len(m.Away) == 0:
		return "about to start"
	}
	return "waits " + update.Spell(time.Until(m.Forfeit)) + " for " + english.WordSeries(t.Programs.LabelAll(m.Away), "and")
}
