package e2e

import (
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/arcadetest/chromium"
	"ssharcade/games"
)

var pictures = flag.String("pictures", "", "a folder in which to save what the browser shows")

// onEachDevice gives each device a server of its own, with the address of its browser door.
func onEachDevice(t *testing.T, test func(t *testing.T, d chromium.Device, server *arcadetest.Server, site string)) {
	t.Parallel()
	for _, d := range []chromium.Device{chromium.Phone, chromium.Projector} {
		t.Run(d.Name, func(t *testing.T) {
			server, site := startSite(t)
			test(t, d, server, site)
		})
	}
}

func startSite(t *testing.T) (*arcadetest.Server, string) {
	server := arcadetest.Start(t, "--web", "127.0.0.1:0")
	server.WaitLog("web=")
	return server, "http://" + regexp.MustCompile(`web=(\S+)`).FindStringSubmatch(server.Log())[1]
}

// comeIn takes a new browser to the lobby, as ada.
func comeIn(t *testing.T, d chromium.Device, site string) *chromium.Tab {
	tab := chromium.Open(t, d, site)
	tab.WaitFor("Your name")
	photograph(t, tab, "welcome")
	enterText(tab, "ada")
	tab.WaitFor("Hello, ada")
	return tab
}

// enterText fills in the field on show, on a phone as its keyboard does: with no key events.
func enterText(tab *chromium.Tab, text string) {
	if !tab.Touch {
		tab.Type(text + "\r")
		return
	}
	tab.WaitUntil(`document.querySelector("input").checkVisibility()`)
	tab.Do(chromedp.Tap("input"))
	chromium.Call(tab, input.InsertText, input.InsertTextParams{Text: text})
	tab.Type("\r")
}

func runInTab(tab *chromium.Tab, line string) {
	tab.Type("/")
	tab.WaitFor(" Command ")
	enterText(tab, line)
	tab.WaitGone(" Command ")
}

func photograph(t *testing.T, tab *chromium.Tab, name string) {
	if *pictures == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*pictures, tab.Name+"-"+name+".png"), tab.Screenshot(), 0o644); err != nil {
		t.Error(err)
	}
}

// relay passes connections on to a site. It returns its own address, and a function that
// cuts those that are open, as a change of network does.
func relay(t *testing.T, site string) (address string, cut func()) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var open sync.Map
	cut = func() {
		for conn := range open.Range {
			conn.(net.Conn).Close()
		}
	}
	pass := func(to, from net.Conn) {
		open.Store(from, true)
		_, _ = io.Copy(to, from)
		to.Close()
	}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", strings.TrimPrefix(site, "http://")); err == nil {
				go pass(near, far)
				go pass(far, near)
			}
		}
	}()
	t.Cleanup(func() { listener.Close(); cut() })
	return "http://" + listener.Addr().String(), cut
}

func TestViewerPlaysAgainstSSHThroughAReloadAndADrop(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d chromium.Device, server *arcadetest.Server, site string) {
		site, cut := relay(t, site)
		tab := comeIn(t, d, site)
		bo := member(t, server, "bo").screen(createDen, "join den")
		tab.Do(chromedp.Navigate(site + "/join/den"))
		bo.WaitFor("ada asks to join")
		slash(bo, "accept", "Ready when you are")
		slash(bo, "start", yourTurn, inConnect4)

		for move, column := range []string{"1", "2", "1", "2"} {
			bo.WaitFor(yourTurn)
			slash(bo, "do "+column)
			bo.WaitGone(yourTurn)
			tab.WaitUntil(`document.title.startsWith("Your turn")`)
			switch move {
			case 1:
				tab.Do(chromedp.Reload())
			case 2:
				chromium.Eval[bool](tab, `{
					const status = document.querySelector("#status");
					window.said = [];
					new MutationObserver(() => said.push(status.textContent)).observe(status, {childList: true});
					true
				}`)
				cut()
				tab.WaitUntil(`said[0] === "Reconnecting…" && said.at(-1) === ""`)
			}
			tab.WaitFor(yourTurn, " drop")
			tab.Tap("7  ")
			tab.WaitUntil(`!document.title.startsWith("Your turn")`)
		}
		tab.WaitFor("YOU WIN")
		bo.WaitFor("ada")
		bo.WaitFor(atResult)
		photograph(t, tab, "result")

		runInTab(tab, "quit")
		tab.Tap("Come in again")
		tab.WaitGone("Come in again")
		tab.WaitFor("ada")
	})
}

func TestViewerShowsEveryGame(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d chromium.Device, server *arcadetest.Server, site string) {
		tab := comeIn(t, d, site)
		photograph(t, tab, "lobby")
		for _, cabinet := range games.All() {
			id := cabinet.Game.ID
			if id == "adventure" {
				runInTab(tab, id)
			} else {
				players := map[string]int{"sketch": 3, "banter": 3}[id]
				runInTab(tab, "create "+id+" "+id+"-den")
				tab.WaitFor("Start the match")
				photograph(t, tab, id+"-room")
				for i := range max(players-1, 1) {
					member(t, server, fmt.Sprint(id, i)).api("join " + id + "-den")
					runInTab(tab, "accept")
				}
				runInTab(tab, "start")
			}
			tab.WaitGone("Start the match")
			tab.WaitGone("Hello, ")
			tab.WaitFor(strings.ToUpper(cabinet.Game.Title))
			photograph(t, tab, id)
			tab.WaitUntil(fillsTheWindow)

			// A newcomer plays the next game.
			chromium.Call(tab, network.ClearBrowserCookies, cdp.Empty{})
			tab.Do(chromedp.Reload())
			tab.WaitFor("Your name")
			enterText(tab, "ada-"+id)
			tab.WaitFor("Hello, ")
		}
	})
}

// fillsTheWindow is true if the screen has 40 columns or more, is all in sight and has no wide
// margin, and if no row is longer or shorter than it.
const fillsTheWindow = `(() => {
	const box = (selector) => document.querySelector(selector).getBoundingClientRect();
	const screen = box("#screen"), stage = box("#stage"), cell = box("#screen div div").height / 2;
	const margins = [stage.width - screen.width, (stage.height - screen.height) / 2];
	const ends = [...document.querySelectorAll("#screen div div > :last-child")].map((span) => span.getBoundingClientRect().right);
	return screen.width >= 40 * cell && stage.bottom <= innerHeight && margins.every((m) => m >= 0 && m < cell) &&
		ends.every((end) => Math.abs(end - screen.right) < 1);
})()`

func TestViewerTakesAPhonesText(t *testing.T) {
	t.Parallel()
	server, site := startSite(t)
	tab := comeIn(t, chromium.Phone, site)
	bo := member(t, server, "bo").lobby()
	tab.Do(chromedp.Tap(`button[value="t"]`))
	tab.WaitUntil(`document.activeElement.id === "input"`)
	tab.Resize(360, 330) // The keyboard comes up.
	tab.WaitUntil(fillsTheWindow + ` && document.activeElement.getBoundingClientRect().bottom <= 330`)

	compose := func(draft, chosen string) {
		chromium.Call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: draft})
		tab.WaitFor(draft)
		chromium.Call(tab, input.InsertText, input.InsertTextParams{Text: chosen})
	}
	compose("thw", "the ") // Autocorrect.
	compose("せかい", "世界")
	chromium.Call(tab, input.InsertText, input.InsertTextParams{Text: " <b>🐍"})
	tab.WaitFor("the 世界 <b>🐍")
	photograph(t, tab, "typing")
	tab.Do(chromedp.Tap(`button[value="Enter"]`))
	bo.WaitFor("ada: the 世界 <b>🐍")
	tab.WaitUntil(`document.activeElement === document.body`)
}

func TestViewerCopiesPastesAndRings(t *testing.T) {
	t.Parallel()
	server, site := startSite(t)
	tab := comeIn(t, chromium.Projector, site)
	runInTab(tab, "create connect4 den")
	tab.Tap("ssh -t")
	tab.WaitFor("Copied")
	tab.Type("t")
	tab.WaitFor(" Say ")
	chromium.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{"paste"}})
	tab.WaitUntil(`/Say +ssh -t .* join den/.test(document.body.innerText)`)

	tab.Type("\x1b")
	runInTab(tab, "set bell on")
	chromium.Eval[bool](tab, `window.rung = false; navigator.vibrate = () => (rung = true); true`)
	member(t, server, "bo").api("join den")
	runInTab(tab, "accept")
	runInTab(tab, "start")
	tab.WaitUntil("rung")
}

func TestViewerSteersScrollsAndDrags(t *testing.T) {
	t.Parallel()
	server, site := startSite(t)
	tab := comeIn(t, chromium.Phone, site)
	runInTab(tab, "help")
	tab.WaitFor("arrows, enter")
	tab.Trace(chromium.Point{X: 180, Y: 450}, chromium.Point{X: 180, Y: 300}, chromium.Point{X: 180, Y: 150})
	tab.WaitGone("arrows, enter")
	tab.Do(chromedp.Tap(`button[value="Escape"]`))

	runInTab(tab, "create chess den side=white")
	bo := member(t, server, "bo").api("join den")
	runInTab(tab, "accept")
	runInTab(tab, "start")
	tab.WaitFor(yourTurn)
	tab.WaitUntil(`document.querySelectorAll(".piece").length === 32`)
	// All of a square takes a finger.
	file, nearEdge := tab.Find("e    f"), 0.44*(tab.Find("3    ").Y-tab.Find("4    ").Y)
	square := func(rank string, dy float64) chromium.Point {
		return chromium.Point{X: file.X, Y: tab.Find(rank).Y + dy}
	}
	tab.Trace(square("2 ♟", nearEdge), square("3    ", 0), square("4    ", -nearEdge))
	tab.WaitFor("1. e4")
	photograph(t, tab, "drag")
	bo.Must("leave")

	runInTab(tab, "snake mode=endless")
	tab.WaitFor(inSnake)
	chromium.Eval[bool](tab, `{
		const send = WebSocket.prototype.send;
		window.sent = window.told = "";
		WebSocket.prototype.send = function (data) {
			if (typeof data === "string") told += data;
			else sent += new TextDecoder().decode(data);
			send.call(this, data);
		};
		true
	}`)
	tab.Trace(chromium.Point{X: 100, Y: 400}, chromium.Point{X: 104, Y: 350}, chromium.Point{X: 100, Y: 300}, chromium.Point{X: 160, Y: 305})
	if got := chromium.Eval[string](tab, "sent"); got != arcadetest.Up+arcadetest.Right {
		t.Errorf("a swipe up and then right sent %q", got)
	}

	// A hidden tab declines the frames of so fast a game, and asks for them when it is shown.
	const hide = `Object.defineProperty(document, "hidden", {value: %t, configurable: true}); document.dispatchEvent(new Event("visibilitychange"))`
	for _, hidden := range []bool{true, false} {
		chromium.Eval[bool](tab, fmt.Sprintf(hide, hidden))
		tab.WaitUntil(fmt.Sprintf(`told.includes('{"hidden":%t}')`, hidden))
	}
	tab.Do(chromedp.Tap(`button[value="Escape"]`))
	tab.WaitFor("Stay")
}

func TestViewerPlainPage(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d chromium.Device, server *arcadetest.Server, site string) {
		bo := member(t, server, "bo").lobby()
		tab := chromium.Open(t, d, site+"/plain")
		tab.WaitUntil(`document.querySelector("[role=log] p")`)
		tab.Type("name ada\rsay <i>hello\rhelp\r")
		bo.WaitFor("ada: <i>hello")
		slash(bo, "say <i>welcome")
		tab.WaitUntil(`document.querySelector("[aria-live]").innerText.includes("<i>welcome")`)
		photograph(t, tab, "plain")

		axe, err := os.ReadFile("../transport/web/node_modules/axe-core/axe.min.js")
		if err != nil {
			t.Skipf("the rest needs npm ci in transport/web: %v", err)
		}
		chromium.Eval[bool](tab, string(axe)+";true")
		if faults := chromium.Eval[[]string](tab, `axe.run().then((r) => r.violations.map((v) => v.id + ": " + v.nodes[0].html))`); len(faults) > 0 {
			t.Errorf("axe-core finds %q", faults)
		}
	})
}

func TestViewerIsSmall(t *testing.T) {
	t.Parallel()
	_, site := startSite(t)
	tab := comeIn(t, chromium.Phone, site)
	sizes := chromium.Eval[[]int](tab, `performance.getEntries().flatMap((entry) => entry.encodedBodySize ?? [])`)
	total := 0
	for _, size := range sizes {
		total += size
	}
	if t.Log(total, " bytes"); len(sizes) < 3 || slices.Contains(sizes, 0) || total > 40_000 {
		t.Errorf("the page's files take %v bytes", sizes)
	}
}
