package adventure_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/games/adventure"
	"ssharcade/games/game"
)

// epoch is the date at which a room opens.
var epoch = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// A room runs a world as the arcade does, with a map for its disk.
type room struct {
	t     testing.TB
	world game.World
	disk  map[string][]byte
	now   time.Duration
	seats game.Seat
	space int64
	// last is what the latest event changed.
	last  game.Changes
	woken []game.Seat
}

func newRoom(t testing.TB, records ...game.Record) *room {
	t.Helper()
	r := &room{t: t, disk: make(map[string][]byte)}
	r.store(records)
	r.restart()
	return r
}

// restart opens the world from the disk alone, as after a crash.
func (r *room) restart() {
	r.t.Helper()
	s, err := adventure.Game.New(game.Setup{Seed: 1, Records: r.records(), Space: r.space})
	if err != nil {
		r.t.Fatal(err)
	}
	r.world, r.now, r.seats = s.(game.World), 0, 0
	r.store(r.world.Changes().Records)
}

func (r *room) store(records []game.Record) {
	for _, rec := range records {
		if r.disk[rec.Key] = rec.Value; rec.Value == nil {
			delete(r.disk, rec.Key)
		}
	}
}

func (r *room) records() []game.Record {
	var records []game.Record
	for _, key := range slices.Sorted(maps.Keys(r.disk)) {
		records = append(records, game.Record{Key: key, Value: r.disk[key]})
	}
	return records
}

func (r *room) export() string {
	r.t.Helper()
	var b bytes.Buffer
	if err := adventure.Game.Archive.Export(&b, r.records()); err != nil {
		r.t.Fatal(err)
	}
	return b.String()
}

func importRoom(t testing.TB, file string) *room {
	t.Helper()
	records, err := adventure.Game.Archive.Import(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return newRoom(t, records...)
}

// apply also holds the world to its promise that an error changes nothing.
func (r *room) apply(e game.Event) error {
	r.t.Helper()
	e.At, e.Date = r.now, epoch.Add(r.now)
	err := r.world.Apply(e)
	r.last, r.woken = r.world.Changes(), r.world.(game.Tracker).Changed()
	r.store(r.last.Records)
	if err != nil && len(r.last.Records)+len(r.woken) > 0 {
		r.t.Fatalf("%q was refused (%v), yet changed %d records and woke %v", e.Text, err, len(r.last.Records), r.woken)
	}
	return err
}

func (r *room) must(e game.Event) {
	r.t.Helper()
	if err := r.apply(e); err != nil {
		r.t.Fatal(err)
	}
}

// wait lets time pass, delivering timers.
func (r *room) wait(d time.Duration) {
	r.t.Helper()
	end := r.now + d
	for at := r.world.Status().WakeAt; at != 0 && at <= end; at = r.world.Status().WakeAt {
		if at <= r.now {
			r.t.Fatalf("a timer is asked for at %v, and it is already %v", at, r.now)
		}
		r.now = at
		r.must(game.Event{Kind: game.Timer})
	}
	r.now = end
}

type player struct {
	*room
	seat         game.Seat
	admin, muted bool
	key, hush    string
	// read is how many lines the player has read.
	read int
}

// join seats a player, who is a guest if their name says so.
func (r *room) join(name string) *player {
	r.t.Helper()
	return r.joinAs(name, "id:"+name)
}

// joinAs seats a player with the account that has an ID.
func (r *room) joinAs(name, id string) *player {
	r.t.Helper()
	p := &player{room: r, seat: r.seats, key: "key:" + name}
	r.seats++
	who := &game.Player{ID: id, Name: name, Guest: strings.HasPrefix(name, "guest")}
	r.must(game.Event{Kind: game.Join, Seat: p.seat, Player: who})
	p.news()
	return p
}

func (p *player) leave() { p.must(game.Event{Kind: game.Leave, Seat: p.seat}) }

func (p *player) view() *adventure.View { return p.world.View(p.seat).(*adventure.View) }

// news returns the lines that the player has not yet read.
func (p *player) news() string {
	v := p.view()
	unread := min(v.Count-p.read, len(v.Lines))
	p.read = v.Count
	return strings.Join(v.Lines[len(v.Lines)-unread:], "\n")
}

func (p *player) try(command string) error {
	p.t.Helper()
	return p.apply(game.Event{Kind: game.Act, Seat: p.seat, Text: command, Admin: p.admin, Muted: p.muted, Key: p.key, Hush: p.hush})
}

// do gives commands that must succeed, and returns the answer to the last.
func (p *player) do(commands ...string) (answer string) {
	p.t.Helper()
	for _, c := range commands {
		p.news()
		if err := p.try(c); err != nil {
			p.t.Fatalf("%q in %s: %v", c, p.view().Place, err)
		}
		answer = strings.TrimPrefix(p.news(), "> "+c+"\n")
	}
	return answer
}

func (p *player) gets(command, want string) {
	p.t.Helper()
	if got := p.do(command); !strings.Contains(got, want) {
		p.t.Errorf("%q gave %q, want %q in it", command, got, want)
	}
}

func (p *player) refused(command, want string) {
	p.t.Helper()
	if err := p.try(command); err == nil || !strings.Contains(err.Error(), want) {
		p.t.Errorf("%q gave error %v, want %q in it", command, err, want)
	}
}

func (p *player) hears(want string) {
	p.t.Helper()
	if got := p.news(); !strings.Contains(got, want) {
		p.t.Errorf("seat %d heard %q, want %q in it", p.seat, got, want)
	}
}

func (p *player) isIn(place string) {
	p.t.Helper()
	if got := p.view().Place; got != place {
		p.t.Errorf("seat %d is in %s, want %s", p.seat, got, place)
	}
}

func (p *player) carries(things ...string) {
	p.t.Helper()
	if got := p.view().Inventory; !slices.Equal(got, things) {
		p.t.Errorf("seat %d carries %q, want %q", p.seat, got, things)
	}
}

// script splits a list of commands.
func script(s string) []string { return strings.Split(s, ", ") }
