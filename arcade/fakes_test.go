package arcade_test

import (
	"context"
	"errors"
	"maps"
	"strings"
	"time"

	"ssharcade/games/game"
)

// puppetGame does what its moves say, to show how a room copes.
var puppetGame = &game.Def{
	ID: "puppet", Title: "Puppet", Version: 1,
	Plan: func(game.Options) game.Plan { return game.Plan{MinSeats: 1, MaxSeats: 3, Durable: true} },
	New:  func(s game.Setup) (game.State, error) { return &puppet{seats: len(s.Players), view: new(int)}, nil },
	Bot:  func(game.Level, uint64) game.Bot { return madBot{} },
}

type puppet struct {
	seats int
	view  *int
	ranks []int
}

func (p *puppet) Apply(e game.Event) error {
	switch e.Text {
	case "panic":
		panic("as asked")
	case "change":
		p.view = new(*p.view + 1)
	case "end":
		p.ranks = []int{1, 2, 3}[:p.seats]
	}
	return nil
}

func (p *puppet) View(game.Seat) game.View { return p.view }
func (p *puppet) Status() game.Status      { return game.Status{Ranks: p.ranks, Summary: "Done."} }

type madBot struct{}

func (madBot) Pause(game.View, game.Seat) (time.Duration, bool)  { return time.Second, true }
func (madBot) Move(context.Context, game.View, game.Seat) string { panic("mad") }

// notebookGame is the least lasting world: "write TEXT" sets the player's own
// page, which only they see, "cough" is heard by others, and "read all" is a
// feat whose author has the first seat.
var notebookGame = &game.Def{
	ID: "notebook", Title: "Notebook", Version: 1,
	Lasting: true,
	Plan: func(game.Options) game.Plan {
		return game.Plan{MaxSeats: 1000, DropIn: true, Speech: "write"}
	},
	New: func(s game.Setup) (game.State, error) {
		n := &notebook{pages: map[string]string{}, ids: map[game.Seat]string{}}
		for _, r := range s.Records {
			n.pages[r.Key] = string(r.Value)
		}
		return n, nil
	},
}

type notebook struct {
	pages   map[string]string
	ids     map[game.Seat]string
	changes game.Changes
	changed []game.Seat
	heard   bool
}

func (n *notebook) Apply(e game.Event) error {
	text, writing := strings.CutPrefix(e.Text, "write ")
	switch n.heard = e.Text == "cough"; {
	case n.heard && e.Hush != "":
		return errors.New(e.Hush)
	case e.Kind == game.Join:
		n.ids[e.Seat] = e.Player.ID
	case e.Kind == game.Leave:
		delete(n.ids, e.Seat)
	case e.Kind == game.Forget:
		delete(n.pages, e.Player.ID)
		n.changes.Records = append(n.changes.Records, game.Record{Key: e.Player.ID})
	case e.Muted:
		return errors.New("muted players cannot write")
	case e.Text == "read all":
		n.changes.Feats = append(n.changes.Feats, game.Feat{
			Player: game.Player{ID: n.ids[e.Seat], Name: "a reader"}, ID: "all", Deed: "read it all", Author: n.ids[0],
		})
	case writing:
		n.pages[n.ids[e.Seat]] = text
		n.changes.Records = append(n.changes.Records, game.Record{Key: n.ids[e.Seat], Value: []byte(text)})
	}
	n.changed = append(n.changed, e.Seat)
	return nil
}

func (n *notebook) View(seat game.Seat) game.View {
	if seat == game.Watcher {
		return new(maps.Clone(n.pages))
	}
	return new(n.pages[n.ids[seat]])
}

func (n *notebook) Heard() bool         { return n.heard }
func (n *notebook) Status() game.Status { return game.Status{} }

func (n *notebook) Changed() (seats []game.Seat) {
	seats, n.changed = n.changed, nil
	return seats
}

func (n *notebook) Changes() (c game.Changes) {
	c, n.changes = n.changes, game.Changes{}
	return c
}
