package tournament

import (
	"time"

	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/share"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A Listing sums up a tournament.
type Listing struct {
	Name      string         `json:"name"`
	Game      string         `json:"game"`
	Format    pairing.Format `json:"format"`
	Options   game.Options   `json:"options"`
	Private   bool           `json:"private"`
	Organiser string         `json:"organiser"`
	Phase     update.Phase   `json:"phase"`
	Players   int            `json:"players"`
	// Minutes is the length of an arena, and Ends when it makes its last pairs.
	Minutes int `json:"minutes,omitempty"`
	// Starts is zero while the tournament waits for its organiser.
	Starts  time.Time `json:"starts,omitzero"`
	Ends    time.Time `json:"ends,omitzero"`
	Winners []string  `json:"winners,omitempty"`
	// Programs names the players that are programs.
	Programs update.Programs `json:"programs,omitempty"`
}

// A Snapshot is a tournament as everyone sees it at one moment. It is never modified.
type Snapshot struct {
	Listing
	Standings []Standing `json:"standings"`
	// Matches are those under way or about to be.
	Matches []Match `json:"matches"`
	// Bracket holds a knockout's ties by round, once it has started.
	Bracket [][]Tie `json:"bracket,omitempty"`
	// Heats takes its place in a knockout for more than two at a time. It has the
	// rounds that have been drawn, and one with a single heat is the final.
	Heats [][]Heat `json:"heats,omitempty"`
	// Party is nil in any other format.
	Party *Party `json:"party,omitempty"`

	of        *tournament
	host      string // The ID of a guest who hosts a party.
	watchers  map[*people.Session]bool
	organiser int64
	origin    share.Origin
	played    bool            // Whether any of its matches has been played out.
	entered   map[string]bool // By ID, of those who have not left.
}

// A Standing is one player's line of the standings.
type Standing struct {
	Name   string `json:"name"`
	Guest  bool   `json:"guest"`
	Bot    bool   `json:"bot"`
	Place  int    `json:"place"`
	Points int    `json:"points"`
	Won    int    `json:"won"`
	Drawn  int    `json:"drawn"`
	Lost   int    `json:"lost"`
	// Tiebreak is a league's Sonneborn-Berger score.
	Tiebreak float64 `json:"tiebreak,omitempty"`
	// Doubled is true if the player's next points in an arena count twice.
	Doubled bool `json:"doubled,omitempty"`
	// Annulled is true if the player's matches in a league count for nobody.
	Annulled bool `json:"annulled,omitempty"`
	// Gained and Rose are the points and the places that a party's latest round brought.
	Gained int `json:"gained,omitempty"`
	Rose   int `json:"rose,omitempty"`
	// Away is true while a party's player is not connected, or only watches.
	Away bool `json:"away,omitempty"`
	// Status is "left" or "removed" for a player who is out.
	Status string `json:"status,omitempty"`
}

// A Match has a Room if it has begun, and otherwise Starts if everyone is there,
// or else the time at which those who are Away forfeit it.
type Match struct {
	Players []string  `json:"players"`
	Room    string    `json:"room,omitempty"`
	Starts  time.Time `json:"starts,omitzero"`
	Forfeit time.Time `json:"forfeit,omitzero"`
	Away    []string  `json:"away,omitempty"`
}

// A Tie is a meeting in a knockout. Names are empty for a bye, and for a player
// who is not known yet.
type Tie struct {
	Players [2]string `json:"players"`
	Winner  string    `json:"winner"`
	Decided bool      `json:"decided"`
}

// A Heat is a meeting of several in a knockout. Through names those who go on.
type Heat struct {
	Players []string `json:"players"`
	Through []string `json:"through"`
	Decided bool     `json:"decided"`
}

func (t *tournament) describe() *Snapshot {
	f := t.field()
	snapshot := &Snapshot{
		Listing: Listing{
			Name: t.Name, Game: t.Game, Format: f.Format, Options: t.Options, Private: t.Private, Organiser: t.OrganiserName,
			Phase: t.phase(), Minutes: t.Minutes, Starts: t.Due.UTC(),
		},
		Standings: []Standing{}, Matches: []Match{}, of: t, organiser: t.Organiser, origin: t.Origin, entered: map[string]bool{},
	}
	if snapshot.Phase != update.Waiting {
		if snapshot.Starts = t.Started.UTC(); t.isArena() {
			snapshot.Ends = t.closes().UTC()
		}
	} else if t.party == nil {
		f.Format = pairing.League // Nobody has a bye yet.
	}
	for _, s := range t.standings(f) {
		e := t.Entries[s.Player]
		if snapshot.entered[t.idOf(s.Player)] = !isOut(e); e.Status != removed {
			snapshot.Players++
		}
		if e.Program {
			snapshot.Programs = append(snapshot.Programs, t.nameOf(s.Player))
		}
		snapshot.Standings = append(snapshot.Standings, Standing{
			Name: t.nameOf(s.Player), Guest: e.Account == 0 && e.Name != "", Place: s.Place, Points: s.Points, Won: s.Won, Drawn: s.Drawn, Lost: s.Lost,
			Tiebreak: s.Tiebreak, Doubled: t.isArena() && snapshot.Phase == update.Playing && s.Doubled(), Status: e.Status,
			Bot: e.Program, Annulled: s.Annulled,
		})
	}
	if snapshot.Phase == update.Over {
		snapshot.Ends, snapshot.Winners = t.Ended.UTC(), t.namesOf(t.winners())
	}
	if t.party != nil {
		t.describeParty(snapshot, f)
	}
	if f.Format == pairing.Knockout && f.InHeats() {
		snapshot.Heats = t.heats(f)
	} else if f.Format == pairing.Knockout {
		snapshot.Bracket = t.bracket(f)
	}
	snapshot.played = t.Programme.Final != nil // No other is archived.
	for _, b := range t.Bouts {
		snapshot.played = snapshot.played || b.Room != "" && b.Ranks != nil
		if isOpen(b) {
			snapshot.Matches = append(snapshot.Matches, Match{Players: t.namesOf(b.Players), Room: b.Room})
		}
	}
	for _, c := range t.pending {
		m := Match{Players: t.namesOf(c.Players), Starts: c.startsAt.UTC()}
		if c.startsAt.IsZero() {
			m.Forfeit, m.Away = c.forfeitAt.UTC(), t.namesOf(c.absent)
		}
		snapshot.Matches = append(snapshot.Matches, m)
	}
	return snapshot
}

func (t *tournament) bracket(f pairing.Field) (rounds [][]Tie) {
	name := func(p int) string {
		if p < 0 {
			return ""
		}
		return t.nameOf(p)
	}
	for _, round := range f.Bracket() {
		ties := make([]Tie, len(round))
		for i, tie := range round {
			ties[i] = Tie{[2]string{name(tie.Players[0]), name(tie.Players[1])}, name(tie.Winner), tie.Winner != pairing.Undecided}
		}
		rounds = append(rounds, ties)
	}
	return rounds
}

func (t *tournament) heats(f pairing.Field) (rounds [][]Heat) {
	for _, round := range f.Heats() {
		heats := make([]Heat, len(round))
		for i, h := range round {
			heats[i] = Heat{t.namesOf(h.Players), t.namesOf(h.Through), h.Decided}
		}
		rounds = append(rounds, heats)
	}
	return rounds
}
