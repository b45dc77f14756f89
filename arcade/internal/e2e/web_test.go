package e2e

import (
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

const (
	askedName = "What shall we call you?"
	// The codes with which a socket closes.
	closedFarewell, closedMalformed, closedRefusal, closedTooLong = 1000, 1003, 1008, 1009
)

func withWeb(args ...string) []string { return append([]string{"--web", "127.0.0.1:0"}, args...) }

// arrive opens a path in a browser that is new to the arcade, and takes a name.
func arrive(b *arcadetest.Browser, path, name string, texts ...string) *arcadetest.Socket {
	tab := b.Open(path, "")
	tab.WaitFor(askedName)
	press(tab.Screen, strings.Repeat(arcadetest.Backspace, 10)+name, name)
	press(tab.Screen, enter, texts...)
	return tab
}

// waitSaid waits for words in plain lines, wherever the test's screen wraps them.
func waitSaid(tab *arcadetest.Socket, words string) {
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	tab.WaitUntil("it said "+words, func(shown string) bool { return strings.Contains(squeeze(shown), squeeze(words)) })
}

func wantClosed(t *testing.T, tab *arcadetest.Socket, code int, words string) {
	t.Helper()
	if got := tab.WaitExit(); got != code || !strings.Contains(tab.Raw(), words) {
		t.Errorf("closed with %d, want %d and %q:\n%s", got, code, words, tab)
	}
}

func wantPage(t *testing.T, page arcadetest.Page, status int, words string) {
	t.Helper()
	if page.Status != status || !strings.Contains(page.Body, words) {
		t.Errorf("got %d, want %d and %q:\n%s", page.Status, status, words, page.Body)
	}
}

func TestWebLinkLeadsToASeatThatIsKept(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, withWeb()...)
	ada := member(t, server, "ada").api()
	invitation := arcadetest.Decode[command.Invitation](t, ada.Must("create connect4 den"))
	path, ok := strings.CutPrefix(invitation.Link, "http://"+strings.Replace(server.Web, "127.0.0.1", "localhost", 1))
	if !ok || path != "/join/den" {
		t.Fatalf("the invitation is %+v", invitation)
	}
	browser := arcadetest.NewBrowser(t, server)
	tab := arrive(browser, path, "bo", "to accept you")
	ada.Must("accept bo")
	_, _ = ada.Do("start") // It may have started by itself.
	tab.WaitUntil("the match began", func(s string) bool { return strings.Contains(s, yourTurn) || strings.Contains(s, "ada to move") })
	made := 1
	if strings.Contains(tab.String(), yourTurn) {
		tab.Type("7")
		waitMoves(t, ada, 1)
		made++
	}
	ada.Must("do 4")
	for move, more := range []string{"&again=1", "", "&again=1"} { // A reload has no more.
		tab.Drop()
		tab = browser.Open(path, more)
		tab.WaitFor(yourTurn, inConnect4)
		tab.Type("1")
		waitMoves(t, ada, made+2*move+1)
		ada.Must("do 4")
	}
	tab.WaitFor("You lost")
	replay := arcadetest.Decode[struct{ Link string }](t, ada.Must("replay 1"))
	if !strings.HasSuffix(replay.Link, "/replay/1") {
		t.Errorf("the replay's link is %q", replay.Link)
	}
	arrive(arcadetest.NewBrowser(t, server), "/replay/1", "cy", "step")
}

func TestWebComesBackToAWaitingRoomAndNotToAnOldLink(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, withWeb("--web-url", "HTTP://Play.Example:80/")...)
	member(t, server, "ada").api("create snake den")
	browser := arcadetest.NewBrowser(t, server)
	tab := arrive(browser, "/join/den", "bo", "http://play.example/join/den", "ssh -t")
	tab.Drop()
	tab = browser.Open("/", "&again=1")
	tab.WaitFor("2 of")
	press(tab.Screen, "i", "▀", "back")
	press(tab.Screen, arcadetest.Esc, "2 of")
	tab.Resize(120, 36)
	tab.WaitFor("2 of", "▀▀▀▀▀")
	tab.Resize(40, 16)
	tab.WaitGone("2 of")
	tab.WaitFor("/join/den")
	tab.Resize(80, 24)
	slash(tab.Screen, "leave", inLobby)
	tab.Drop()
	browser.Open("/join/den", "&again=1").WaitFor(inLobby)
}

func TestWebTellsANewcomerHowToKeepTheAccount(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, withWeb()...)
	tab := arcadetest.NewBrowser(t, server).Open("/", "")
	tab.WaitFor("Only a cookie keeps it, until you /link a device.")
	tab.Resize(40, 16)
	tab.WaitGone("you /link")
	tab.WaitFor(askedName, "Only a cookie keeps it", "/link a device.")
	waitSaid(arcadetest.NewBrowser(t, server).Open("/plain", ""), "Only a cookie keeps your name")
}

func TestWebAccountsLinkBothWaysAndAreNeverAdmins(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t, withWeb()...)
	browser := arcadetest.NewBrowser(t, server)
	cookie, err := http.ParseSetCookie(browser.Get("/").Header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Fatalf("the cookie is %v: %v", cookie, err)
	}
	code := arcadetest.Decode[command.LinkCode](t, []byte(root.run("link --json"))).Code
	tab := browser.Open("/plain", "")
	tab.Type("link " + code + "\nbans\n")
	waitSaid(tab, "you are root here too")
	waitSaid(tab, "a browser is never an admin")
	if profile := root.run("profile"); !strings.Contains(profile, "browser:") {
		t.Errorf("the profile lacks the browser:\n%s", profile)
	}
	root.run("unlink 2")
	wantClosed(t, tab, closedRefusal, "no longer linked")

	tab = arrive(browser, "/", "bo", inLobby)
	press(tab.Screen, "/link", "/link")
	press(tab.Screen, enter, "other device")
	code = regexp.MustCompile(`link (\w{4}-\w{4})`).FindStringSubmatch(tab.String())[1]
	if got := member(t, server, "laptop").run("link " + code); !strings.Contains(got, "you are bo") {
		t.Errorf("link said %q", got)
	}
	root.run("ban " + regexp.MustCompile(`browser:\S+`).FindString(root.run("whois bo")))
	wantClosed(t, browser.Open("/", ""), closedRefusal, "banned")

	server.Stop()
	files, _ := filepath.Glob(filepath.Join(server.Data, "*"))
	for _, file := range files {
		if content, _ := os.ReadFile(file); strings.Contains(string(content)+server.Log(), cookie.Value) {
			t.Errorf("the secret is in %s or the log", file)
		}
	}
}

func TestWebPrivateArcadeTakesACodeOnce(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t, withWeb("--name", "Hideout", "--allowed-keys", keyFile(t, arcadetest.NewKey(t)))...)
	_, query, _ := strings.Cut(arcadetest.Decode[command.Pass](t, []byte(root.run("admit --json"))).Link, "?")
	stranger, friend := arcadetest.NewBrowser(t, server), arcadetest.NewBrowser(t, server)
	if page := stranger.Get("/"); !strings.Contains(page.Body, "is private") || strings.Contains(page.Body, "Hideout") {
		t.Errorf("a stranger got:\n%s", page.Body)
	}
	tab, err := stranger.TrySocket("/socket?to=/")
	if err != nil {
		t.Fatal(err)
	}
	wantClosed(t, tab, closedRefusal, "private")

	stranger.Get("/?" + query) // As a chat's preview does.
	arrive(friend, "/?"+query, "bo", inLobby)
	friend.Open("/", "").WaitFor(inLobby)
	wantPage(t, stranger.Get("/?"+query), http.StatusOK, "wrong, used or expired")
}

func TestWebPagesTellAndChangeNothing(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, withWeb("--name", `<b>"Den"`)...)
	ada := member(t, server, "ada").api("create chess lair private=yes")
	b := arcadetest.NewBrowser(t, server)
	open, missing := b.Get("/join/lair"), b.Get("/join/nook")
	wantPage(t, open, http.StatusOK, `og:title" content="You are invited to play · &lt;b&gt;&#34;Den&#34;"`)
	if strings.ReplaceAll(open.Body, "lair", "nook") != missing.Body || len(online(t, ada)) != 1 {
		t.Errorf("a room's page differs from that of none, or somebody came in:\n%s", open.Body)
	}
	if policy := open.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	for _, path := range []string{"/delete/ada", "/link/ABCD-EFGH", "/daily/snake", "/api", "/plain/say/hi", "/static/../web.go"} {
		wantPage(t, b.Get(path), http.StatusNotFound, "no such")
		if _, err := b.TrySocket("/socket?to=" + path); err == nil {
			t.Errorf("a socket opened for %s", path)
		}
	}
	b.Header.Set("Accept-Encoding", "br, gzip")
	file := b.Get("/static/private.css")
	wantPage(t, file, http.StatusOK, "\x1f\x8b")
	b.Header.Set("If-None-Match", file.Header.Get("ETag"))
	wantPage(t, b.Get("/static/private.css"), http.StatusNotModified, "")
}

func TestWebRefusesBadInputAndCarriesOn(t *testing.T) {
	t.Parallel()
	server := arcadetest.StartUntrusted(t, withWeb()...)
	b := arcadetest.NewBrowser(t, server)
	bystander := arrive(b, "/", "bo", inLobby)
	for message, code := range map[string]int{
		`{"size":`: closedMalformed, `{"size":[-1,2]}`: closedMalformed, `{}`: closedMalformed, strings.Repeat(" ", 65<<10): closedTooLong,
	} {
		tab := b.Open("/", "")
		tab.WaitFor(inLobby)
		_ = tab.Send(message) // A long one may be cut off.
		if got := tab.WaitExit(); got != code && (code != closedTooLong || got != arcadetest.NoStatus) {
			t.Errorf("%.20q closed with %d, want %d", message, got, code)
		}
	}
	for request, want := range map[string]string{
		"hello\r\n\r\n": " 400 ",
		"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\nhi": " 405 ",
		"GET / HTTP/1.1\r\nHost: elsewhere.example\r\n\r\n":                 " 421 ",
		"GET / HTTP/1.1\r\nX: " + strings.Repeat("x", 17<<10):               " 431 ",
	} {
		link, err := net.Dial("tcp", server.Web)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(link, request)
		answer, _ := io.ReadAll(link) // The server hangs up by itself.
		if link.Close(); !strings.HasPrefix(string(answer), "HTTP/1.1"+want) {
			t.Errorf("%.20q got %q", request, answer)
		}
	}
	for _, origin := range []string{"http://elsewhere.example", "https://" + server.Web, "null"} {
		b.Header.Set("Origin", origin)
		if _, err := b.TrySocket("/socket?to=/"); err == nil || !strings.Contains(err.Error(), "403") {
			t.Errorf("from %s: %v", origin, err)
		}
	}
	bystander.Type("/quit")
	bystander.WaitFor("/quit")
	bystander.Type(enter)
	wantClosed(t, bystander, closedFarewell, "Thanks for playing")
}

func TestWebBelievesOnlyANamedProxy(t *testing.T) {
	t.Parallel()
	via := func(server *arcadetest.Server, from, scheme string) *arcadetest.Browser {
		b := arcadetest.NewBrowser(t, server)
		b.Header = http.Header{"X-Forwarded-For": {from}, "X-Forwarded-Proto": {scheme}}
		return b
	}
	unnamed := arcadetest.Start(t, withWeb()...)
	for _, header := range []string{"X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via"} {
		b := arcadetest.NewBrowser(t, unnamed)
		b.Header.Set(header, "192.0.2.1")
		wantPage(t, b.Get("/"), http.StatusForbidden, "web-proxy")
		if _, err := b.TrySocket("/socket?to=/"); err == nil || !strings.Contains(err.Error(), "403") {
			t.Errorf("a socket with %s: %v", header, err)
		}
	}

	server, root := startWithAdmin(t, withWeb("--web-proxy", "loopback", "--max-per-address", "2")...)
	arrive(via(server, "10.9.9.9, 10.0.0.7", "http"), "/", "bo", inLobby)
	if got := root.run("whois bo"); !strings.Contains(got, "10.0.0.7") {
		t.Errorf("bo is not at the proxy's last address:\n%s", got)
	}
	for _, from := range []string{"", "unknown"} {
		wantPage(t, via(server, from, "http").Get("/"), http.StatusForbidden, "X-Forwarded-For")
	}
	wantPage(t, via(server, "192.0.2.1", "http").Get("/"), http.StatusForbidden, "Without HTTPS")
	if cookie := via(server, "192.0.2.1", "https").Get("/").Header.Get("Set-Cookie"); !strings.HasPrefix(cookie, "__Host-") || !strings.Contains(cookie, "Secure") {
		t.Errorf("the cookie is %q", cookie)
	}
	crowd := via(server, "10.0.0.1", "http")
	for range 2 {
		tab, err := crowd.TrySocket("/socket?to=/")
		if err != nil {
			t.Fatal(err)
		}
		tab.WaitFor("NEW GUEST")
	}
	wantPage(t, crowd.Get("/"), http.StatusTooManyRequests, "the limit is 2")
	root.run("ban 10.0.0.2")
	wantClosed(t, via(server, "10.0.0.2", "http").Open("/", ""), closedRefusal, "banned")
	via(server, "10.0.0.3", "http").Open("/", "").WaitFor(askedName)
}

func TestWebHiddenTabSkipsToTheNewestFrame(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, withWeb()...)
	ada := member(t, server, "ada").screen("create snake den", "1 of")
	tab := arrive(arcadetest.NewBrowser(t, server), "/join/den", "bo", "2 of")
	if err := tab.Send(`{"hidden":true}`); err != nil {
		t.Fatal(err)
	}
	for _, words := range []string{"first", "second", "third"} {
		slash(ada, "say "+words, "ada: "+words)
	}
	if strings.Contains(tab.String(), "third") {
		t.Errorf("a hidden tab was drawn:\n%s", tab)
	}
	if err := tab.Send(`{"hidden":false}`); err != nil {
		t.Fatal(err)
	}
	tab.WaitFor("third")
}

func TestWebProjectorOnTheHostsAccountComesBackWithoutASeat(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, withWeb("--web-url", "http://play.example")...)
	laptop := arcadetest.NewBrowser(t, server)
	host := arrive(laptop, "/", "ada", inLobby)
	slash(host.Screen, "party games=sketch", "http://play.example/join/")
	code := regexp.MustCompile(`/join/(\w+-\d{4})`).FindStringSubmatch(host.String())[1]
	arrive(arcadetest.NewBrowser(t, server), "/join/"+code, "bo", "2 players so far")
	laptop.Open("/watch/"+code, "&again=1").WaitFor("2 players so far", "Join")
	slash(host.Screen, "tournament start "+code, "Starts in")
	host.WaitGone("Starts in")
	host.WaitFor("SKETCH", "1/2")
	wall := laptop.Open("/watch/"+code, "&again=1")
	wall.Resize(160, 45)
	wall.WaitFor("you are watching", "Party "+code, "http://play.example/join/"+code, "▀")
}

func TestWebDailyResultHasALink(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, withWeb("--web-url", "http://play.example")...)
	ada := member(t, server, "ada").api("daily connect4", "leave")
	const link = "http://play.example/daily"
	began := time.Now()
	for !strings.Contains(string(ada.Must("daily")), `"`+link+`"]`) { // The result follows a feed.
		if time.Since(began) > 10*time.Second {
			t.Fatalf("the result does not end with its link: %s", ada.Must("daily"))
		}
		time.Sleep(20 * time.Millisecond)
	}
	arrive(arcadetest.NewBrowser(t, server), "/daily", "bo", "Connect 4", "Snake")
}
