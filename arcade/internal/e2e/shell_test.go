package e2e

import (
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

// says runs a command, and wants each of texts in its answer.
func (p player) says(line string, texts ...string) {
	p.t.Helper()
	got := p.run(line)
	for _, text := range texts {
		if !strings.Contains(got, text) {
			p.t.Errorf("%s answered without %q:\n%s", line, text, got)
		}
	}
}

// installed returns the path of a program, or skips the test.
func installed(t *testing.T, program string) string {
	t.Helper()
	for _, name := range []string{program, "/usr/games/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("%s is not installed", program)
	return ""
}

func TestAShellSeesTheWholeMatch(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo, cy := member(t, server, "ada"), member(t, server, "bo"), member(t, server, "cy")
	bo.run("name bo")
	ada.run("challenge bo chess days=3 side=white")
	bo.says("matches", "challenge from ada")
	waiting := bo.matches()[0]
	if sent := ada.matches(); waiting.Started || waiting.YourTurn || waiting.Sent || len(sent) != 1 || !sent[0].Sent || sent[0].Started {
		t.Errorf("bo has %+v, and ada %+v", waiting, sent)
	}
	ada.says("matches", "challenge to bo", "not taken")
	cy.run("play connect4 days=1")
	cy.says("matches", "offer to anyone")
	room := waiting.Room
	bo.refused("board "+room, "has not started")
	bo.refused("board nowhere", "no match over days")
	bo.run("accept ada")

	move := "move " + room + " "
	ada.says(move+"e4", "pawn from e2 to e4", "bo to move, 3 days left.")
	bo.says(move+"e5 --json", `"moves":["e4","e5"]`, `"turn":"ada"`)
	bo.says(move+"premove Nc6", "Your premove is b8 to c6")
	for _, other := range []player{ada, cy} {
		if got := other.run("board " + room + " --json"); strings.Contains(got, "b8c6") {
			t.Errorf("the premove shows in %s", got)
		}
	}
	ada.says(move+"Nf3", "knight from b8 to c6", "Your turn")
	bo.says(move+"draw", "You proposed a draw.")
	seen := func() {
		ada.says("matches", "your turn", "last move Nc6, bo offers a draw")
		ada.says("board "+strings.ToUpper(room), "8 | r . b q k b n r\n", "1 | R N B Q K B . R\n    a b c", "Moves: 1. e4 e5 2. Nf3 Nc6\n", "To agree: "+move+"draw")
		bo.says("board "+room, "1 | R . B K Q B N R\n2 |", "bo offers a draw.\nada to move")
		cy.says("matches ada --json", `"last_move":"Nc6","offer":{"of":"draw","by":"bo"}`)
	}
	seen()
	l := cy.listen("plain watch "+room, "You are watching") // This keeps the room awake.
	seen()
	l.enter("moves", "Move 1: ada", "Move 2: bo", "knight from b8 to c6")
	l.enter("board "+room, "The white pieces: king on e1", "bo offers a draw.")
	l.enter("leave", "You are in the lobby")
	ada.screen("matches", "draw offered")
	ada.says(move+"Bc4", "The draw was declined.")
	bo.says(move+"resign", "The match is over. ada beat bo")
}

func TestConnect4IsDrawnForAShell(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := member(t, server, "ada"), member(t, server, "bo")
	ada.run("create connect4 den days=1")
	bo.run("join den")
	ada.says("move den 4", "You played column 4, row 1.")
	bo.run("move den 4")
	ada.run("move den 1")
	bo.says("board den", ". . . O . . .\nX . . X . . .\n1 2 3 4 5 6 7\nX: ada. O: bo.\nMoves: 4 4 1\nYour turn")

	ada.api("create connect4 live")
	bo.refused("board live", "not a match over days")
}

func TestPlainPlayerStaysAtAPartyBetweenRounds(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	host := member(t, server, "ada").api()
	code := arcadetest.Decode[command.Tournament](t, host.Must("party games=connect4,connect4")).Name
	bo := guest(t, server, "bo").listen("plain join "+code, "You are at the party "+code)
	bo.enter("connect4", "You are in the room")
	bo.enter("leave", "You are at the party "+code)
	bo.wantTimes(0, "You are in the lobby")
	guest(t, server, "cy").listen("plain", "You are in the lobby")
}

// operaGame is Morphy's game of 1858, up to its last two moves.
const operaGame = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8"

// playLive has ada and bo play a live match.
func playLive(tb testing.TB, ada, bo *arcadetest.API, create, moves string) {
	bo.Must("join " + arcadetest.Decode[struct{ Room string }](tb, ada.Must("create "+create)).Room)
	ada.Must("accept bo")
	ada.Must("start")
	for i, move := range strings.Fields(moves) {
		[]*arcadetest.API{ada, bo}[i%2].Must("do " + move)
	}
	ada.Must("leave")
	bo.Must("leave")
}

// withManyGames returns a server on which ada has played a private game of chess,
// Connect 4, and n public games of chess.
func withManyGames(tb testing.TB, key *arcadetest.Key, n int) *arcadetest.Server {
	server := arcadetest.Start(tb)
	ada, bo := arcadetest.Dial(tb, server.Addr, "ada", key).API(), arcadetest.Dial(tb, server.Addr, "bo", arcadetest.NewKey(tb)).API()
	playLive(tb, ada, bo, "chess one side=white private=yes", "f3 e5 g4 Qh4")
	playLive(tb, ada, bo, "connect4 two", "1 2 1 2 1 2 1")
	playLive(tb, ada, bo, "chess three side=white", operaGame+" Nxb8 Rd8")
	server.Stop()

	db := openDatabase(tb, server.Data)
	db.copy("matches", 4, n+2, "id = 3", "id = i", "token = 't' || i")
	db.copy("seats", 4, n+2, "match = 3", "match = i")
	db.copy("replays", 5, n+2, "match = 3", "match = i")
	db.Close()
	server.Restart()
	return server
}

func TestExportGivesAllOfAPlayersGames(t *testing.T) {
	t.Parallel()
	const public, kept = 120, 119
	key := arcadetest.NewKey(t)
	server := withManyGames(t, key, public)
	cy := member(t, server, "cy")
	own := arcadetest.Dial(t, server.Addr, "ada", key).Run("export ADA").Stdout
	if n, seen := strings.Count(own, "[Event "), cy.run("export ada"); n != kept+1 || strings.Count(seen, "[Event ") != kept || strings.Contains(seen, "Qh4") {
		t.Errorf("ada got %d games, and a stranger %d", n, strings.Count(seen, "[Event "))
	}
	cy.says("export ada", "% Match 2, Connect 4: 1. ada, 2. bo\n% 1212121\n", "% Match 4 is left out: its replay is no longer kept\n")
	if got := cy.run("export ada connect4"); got != "1212121\n" {
		t.Errorf("the games of Connect 4 are %q", got)
	}
	cy.refused("export nobody", "no player called")
	cy.refused("export ada snake", "no notation")
	cy.refused("export ada after=x", "usage")
	cy.screen("export ada", "export ada > FILE")

	streamed := arcadetest.Decode[command.Exports](t, []byte(cy.run("export ada chess --json")))
	var paged []command.Export
	for api, next := cy.api(), "export ada chess"; next != ""; {
		batch := arcadetest.Decode[command.Exports](t, api.Must(next))
		paged, next = append(paged, batch.Matches...), batch.Next
	}
	if len(paged) != public || !slices.Equal(paged, streamed.Matches) {
		t.Errorf("the API gave %d matches, and --json %d", len(paged), len(streamed.Matches))
	}

	reader := exec.CommandContext(t.Context(), installed(t, "pgn-extract"), "-s", "--checkmate")
	var complaints strings.Builder
	reader.Stdin, reader.Stderr = strings.NewReader(own), &complaints
	out, err := reader.Output()
	if n := strings.Count(string(out), "[Event "); err != nil || complaints.Len() > 0 || n != kept+1 {
		t.Errorf("pgn-extract read %d games, and ended with %v:\n%s", n, err, &complaints)
	}
}

// BenchmarkExport exports 20,000 games from the real binary, within an address's budget.
func BenchmarkExport(b *testing.B) {
	const games = 20_000
	key := arcadetest.NewKey(b)
	ada := arcadetest.Dial(b, withManyGames(b, key, games+1).Addr, "ada", key)
	for b.Loop() {
		session, err := ada.NewSession()
		if err != nil {
			b.Fatal(err)
		}
		out, err := session.Output("export ada after=2")
		if n := strings.Count(string(out), "[Event "); n != games || err != nil {
			b.Fatalf("%d games came, and then %v", n, err)
		}
		b.SetBytes(int64(len(out)))
	}
}

func TestDocumentedBridgeLetsAnEnginePlay(t *testing.T) {
	t.Parallel()
	python, engine := installed(t, "python3"), installed(t, "stockfish")
	installed(t, "ssh")
	doc, err := os.ReadFile("../../../docs/programmers/api.md")
	if err != nil {
		t.Fatal(err)
	}
	source := regexp.MustCompile("(?s)## A chess engine.*?```python\n(.*?)```").FindSubmatch(doc)[1]
	server := arcadetest.Start(t)
	host, port, _ := net.SplitHostPort(server.Addr)

	ada := guest(t, server, "ada").api("chess bots=yes side=black clock=1+0", "wait")
	bridge := exec.CommandContext(t.Context(), python, "-c", string(source), engine, "play chess clock=1+0", "-F", os.DevNull, "-p", port,
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile="+os.DevNull, "-o", "PubkeyAuthentication=no", "robot@"+host)
	var output strings.Builder
	bridge.Stdout, bridge.Stderr = &output, &output
	if err := bridge.Start(); err != nil {
		t.Fatal(err)
	}
	// ada bares her king and walks it up the board, to be mated soon.
	var room arcadetest.Room
	for played := 1; ; played += 2 {
		var view struct{ Moves, Legal []string }
		room = ada.WaitRoom(func(r arcadetest.Room) bool {
			if r.Phase == "playing" {
				view = arcadetest.Decode[struct{ Moves, Legal []string }](t, r.View)
			}
			return r.Phase == "over" || len(view.Moves) == played
		})
		if room.Phase == "over" {
			break
		}
		helpful := func(move string) bool { return slices.Contains(strings.Fields("f7f6 g7g5 e8f7 f7g6 g6h5"), move) }
		ada.Must("do " + view.Legal[max(0, slices.IndexFunc(view.Legal, helpful))])
	}
	if err := bridge.Wait(); err != nil || !strings.Contains(output.String(), "robot beat ada by checkmate") || strings.Contains(output.String(), "refused") {
		t.Errorf("the game ended %v, and the bridge with %v:\n%s", room.Ranks, err, &output)
	}
}
