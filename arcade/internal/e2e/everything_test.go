package e2e

import (
	"cmp"
	"crypto/rand"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/name"
	"ssharcade/keys"
)

var filled = flag.String("filled", "", "keep the arcades that BenchmarkEverything fills in this `folder`, for the day's other runs")

// An errand is a few commands in one visit, each of which is timed. In them ROOM is a new name,
// and PAL another player, who runs those that begin with ">", untimed.
// One that begins with "?" may be refused.
type errand struct {
	// veteran has ada run them, who has played most and is an admin. Otherwise the player is new to each visit.
	veteran bool
	lines   string
}

var errands = []errand{
	{true, "today; rooms; who; daily; tournaments; tournament marathon; matches; matches bo; board first; offers; inbox; friends; ignore"},
	{true, "top chess; top connect4; top snake; top connect4 daily; trophies; history; history bo; versus bo; profile; profile ada; set; notify"},
	{true, "replay 1; review 2; export 1; export ada; export ada connect4; help; help chess; ?plain; ?api"},
	{true, "practice connect4; leave; next; leave; watch first; leave"},
	{true, "whois PAL; bans; mute PAL; unmute PAL; announce hello; admit; recover PAL; > create connect4 ROOM; close ROOM; kick PAL"},
	{true, "ban PAL; unban PAL; unadmit PAL; rename PAL ROOM; erase ROOM confirm=yes; wipe 2"},
	{false, "say hello; tell PAL hello; friend PAL; unfriend PAL; ignore PAL; unignore PAL; history ada; set bell on; link; unlink 3; name ROOM; delete ROOM"},
	{false, "create chess ROOM days=3 side=white; > join ROOM; move ROOM e4; forfeit ROOM; create connect4 ROOMs days=3; withdraw ROOMs"},
	{false, "play connect4 days=3; challenge PAL chess days=3; > create chess ROOM days=3; join ROOM"},
	{false, "tournament create ROOM chess; tournament join ROOM; tournament cancel ROOM"},
	{false, "create connect4 ROOM; invite; > join ROOM; reject PAL; > join ROOM; accept PAL; start; do 4; ?skip; > do resign; ?line; again; leave"},
	{false, "create chess ROOM; bot; leave; play connect4; wait; leave; daily connect4; leave; party; quit"},
}

// pages are the paths that a browser fetches.
var pages = []string{"/", "/plain", "/daily", "/join/first", "/watch/first", "/replay/1"}

// BenchmarkEverything times every command through every door of the real binary, on arcades
// of three sizes, and prints the slowest first. Each time is the least of the tries:
//
//	go test ./arcade/internal/e2e -run '^$' -bench Everything -benchtime 5x
func BenchmarkEverything(b *testing.B) {
	var arcades []*timedArcade
	for _, accounts := range []int{0, 10_000, 100_000} {
		arcades = append(arcades, startTimed(b, accounts))
	}
	for b.Loop() {
		for _, a := range arcades { // In turn, so that a machine whose load drifts favours none.
			a.tour()
		}
	}
	printTimes(arcades[0].times, arcades[1].times, arcades[2].times)
}

func TestEveryCommandIsTimed(t *testing.T) {
	t.Parallel()
	a := startTimed(t, 400)
	a.tour()
	timed := map[string]bool{}
	for line := range a.times {
		timed[strings.Fields(strings.TrimPrefix(line, "?"))[0]] = true
	}
	for _, u := range command.Usages(true) {
		if !timed[u.Name] {
			t.Errorf("no errand runs %s", u.Name)
		}
	}
	if got := a.times["top chess"]; len(got) != len(timedDoors) {
		t.Errorf("top went through %v", got)
	}
}

// times holds the least that each line has taken through each door.
type times map[string]map[string]time.Duration

func (all times) take(line, door string, do func()) {
	began := time.Now()
	do()
	took := time.Since(began)
	if all[line] == nil {
		all[line] = map[string]time.Duration{}
	}
	all[line][door] = min(took, cmp.Or(all[line][door], took))
}

func (all times) slowest(line string) time.Duration {
	return slices.Max(slices.Collect(maps.Values(all[line])))
}

func printTimes(empty, tenth, full times) {
	ms := func(d time.Duration) string {
		return strings.Replace(fmt.Sprintf("%4.1f\t", d.Seconds()*1000), " 0.0", "-", 1)
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(w, "ms at the slowest door: empty\t10,000\t100,000\tgrowth\t")
	for _, d := range timedDoors {
		fmt.Fprint(w, d.name, "\t")
	}
	for _, line := range slices.SortedFunc(maps.Keys(full), func(x, y string) int { return cmp.Compare(full.slowest(y), full.slowest(x)) }) {
		before, after := tenth.slowest(line), full.slowest(line)
		fmt.Fprintf(w, "\n%s%s%s%.1f×\t", ms(empty.slowest(line)), ms(before), ms(after), float64(after)/float64(before))
		for _, d := range timedDoors {
			fmt.Fprint(w, ms(full[line][d.name]))
		}
		fmt.Fprint(w, "  ", line)
	}
	fmt.Fprintln(w)
	w.Flush()
}

// A timedArcade is a filled one that is serving. It is private, so that admit works.
type timedArcade struct {
	testing.TB
	server *arcadetest.Server
	db     database
	ada    traveller
	latest int // The last account that was given to a traveller.
	times  times
}

// A traveller has an account that both SSH and a browser reach.
type traveller struct {
	name, cookie string
	key          *arcadetest.Key
}

func startTimed(tb testing.TB, accounts int) *timedArcade {
	dir := tb.TempDir()
	if *filled == "" {
		fillArcade(tb, dir, accounts)
	} else {
		kept := filepath.Join(*filled, fmt.Sprint(time.Now().UTC().Format(time.DateOnly), "-", accounts))
		if _, err := os.Stat(kept); err != nil {
			unfinished := kept + "-" + rand.Text()
			fillArcade(tb, unfinished, accounts)
			_ = os.Rename(unfinished, kept) // If it fails, so does the copy.
		}
		if err := os.CopyFS(dir, os.DirFS(kept)); err != nil {
			tb.Fatal(err)
		}
	}
	ntfy := httptest.NewServer(http.NotFoundHandler())
	tb.Cleanup(ntfy.Close)
	a := &timedArcade{TB: tb, db: openDatabase(tb, dir), latest: 2, times: times{}}
	a.ada = a.claim(1, "ada")
	admins := keyFile(tb, a.ada.key)
	a.server = arcadetest.StartIn(tb, dir, "--web", "127.0.0.1:0", "--admin-keys", admins, "--allowed-keys", admins, "--ntfy", ntfy.URL)
	a.db.exec(`CREATE TABLE spare AS SELECT * FROM replays WHERE match = 2`)
	return a
}

// claim gives an account, which it makes if need be, a name and three admitted keys.
func (a *timedArcade) claim(account int, called string) traveller {
	t := traveller{called, rand.Text(), arcadetest.NewKey(a)}
	a.db.exec(`
		BEGIN IMMEDIATE;
		INSERT INTO accounts (id, name, skeleton, created) VALUES (?1, ?2, ?3, 0) ON CONFLICT (id) DO UPDATE SET name = ?2, skeleton = ?3;
		DELETE FROM keys WHERE account = ?1;
		INSERT INTO keys (account, fingerprint) VALUES (?1, ?4), (?1, ?5), (?1, 'SHA256:' || hex(randomblob(21)));
		INSERT INTO admitted VALUES (?4, 'ada'), (?5, 'ada');
		COMMIT`, account, called, name.Skeleton(called), t.key.Fingerprint(), keys.OfBrowser(t.cookie))
	return t
}

func (a *timedArcade) newcomer() traveller {
	if a.latest++; a.latest%1000 == 0 { // That one is banned.
		a.latest++
	}
	return a.claim(a.latest, fmt.Sprint("t", a.latest))
}

// tour runs every errand through every door that can.
func (a *timedArcade) tour() {
	for _, e := range errands {
		lines := strings.Split(e.lines, "; ")
		for _, d := range timedDoors {
			if !slices.ContainsFunc(lines, d.cannot) {
				a.run(e.veteran, lines, d)
			}
		}
	}
	for _, path := range pages {
		a.times.take("GET "+path, "web screen", func() {
			if page := a.browser(a.ada).Get(path); page.Status != http.StatusOK {
				a.Fatalf("%s gave %+v", path, page)
			}
		})
	}
}

func (a *timedArcade) run(veteran bool, lines []string, d timedDoor) {
	me, pal, arrival := a.ada, a.newcomer(), "(ada arrives)"
	if !veteran {
		me, arrival = a.newcomer(), "(another arrives)"
	}
	a.db.exec(`INSERT OR IGNORE INTO replays SELECT * FROM spare`) // An errand wipes it.
	palAPI := arcadetest.Dial(a, a.server.Addr, pal.name, pal.key).API()
	defer palAPI.Drop()
	var v visit
	a.times.take(arrival, d.name, func() { v = d.open(a, me) })
	defer v.drop()
	words := strings.NewReplacer("PAL", pal.name, "ROOM", "room"+pal.name, "> ", "", "?", "")
	for _, line := range lines {
		typed := words.Replace(line)
		if line[0] == '>' {
			palAPI.Must(typed)
			continue
		}
		enter := v.prepare(typed)
		a.times.take(line, d.name, func() {
			if err := enter(); err != nil && line[0] != '?' {
				a.Fatalf("%s through %s: %v", typed, d.name, err)
			}
		})
	}
}
