package command_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/snake"
)

var rewrite = flag.Bool("update", false, "rewrite the table of commands in docs/players/commands.md")

// open returns a way into a new arcade. The key "root" is an admin's.
func open(t testing.TB) (enter func(user, key string) command.Env) {
	st, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	a, err := arcade.New(arcade.Config{
		Games: []*game.Def{snake.Game, connect4.Game, guess.Game}, Store: st,
		IsAdmin: func(key string, _ netip.Addr) bool { return key == "SHA256:root" },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		a.Close("")
		st.Close()
	})
	return func(user, key string) command.Env {
		if key != "" {
			key = "SHA256:" + key
		}
		s, err := a.Enter(context.Background(), people.Visitor{User: user, Key: key, Trusted: true, Advice: people.Advice{Key: "an SSH key", Guest: "Run ssh-keygen.", GetKey: "run ssh-keygen"}})
		if err != nil {
			t.Fatal(err)
		}
		return command.Env{Arcade: a, Store: st, Session: s, Address: command.Address{Host: "example.org", Port: 2222}}
	}
}

// answer returns all that a command says: its text and its JSON, or its refusal.
func answer(t testing.TB, env command.Env, line string) string {
	t.Helper()
	result, err := env.Run(line)
	if err != nil {
		return "refused: " + err.Error()
	}
	data, err := json.Marshal(result)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return "ok: " + result.Answer().String() + "\n" + string(data)
}

// A script is lines of the form "WHO: COMMAND => PATTERN". Without a pattern
// the command must only succeed.
func runScript(t *testing.T, script string) {
	enter, envs := open(t), map[string]command.Env{}
	for line := range strings.Lines(strings.TrimSpace(script)) {
		who, rest, _ := strings.Cut(strings.TrimSpace(line), ": ")
		if _, ok := envs[who]; !ok {
			envs[who] = enter(who, strings.TrimPrefix(who, "guest"))
		}
		typed, want, ok := strings.Cut(rest, " => ")
		if !ok {
			want = "^ok"
		}
		if got := answer(t, envs[who], typed); !regexp.MustCompile("(?s)" + want).MatchString(got) {
			t.Fatalf("%s: %s\ngot:  %s\nwant: %s", who, typed, got, want)
		}
	}
}

func TestAsPeopleType(t *testing.T) {
	runScript(t, `
		ada: /CREATE  Connect 4 "My Den" Size = 8X7 COLOR=Blue => "room":"My-Den","invite":"ssh -t -p 2222 example.org join My-Den"
		bo: rooms => My-Den +connect4 +waiting +1 free.*"size":"8x7"
		bo: Join my den colour=blue => refused: ada has colour=blue
		bo: Join my den
		ada: accept
		bo: who => ada +playing connect4 in My-Den
		cy: Snake Players=1 => "room":"snake-
		di: create guess hut private=yes => "room":"hut-[a-z2-7]{12}"
		di: invite => ssh -t -p 2222 example.org join hut-
		di: help Connect-4 => size=7x6\|8x7\|9x7
		di: help rematch => ^ok: again: `)
}

func TestRefusalsNameTheCause(t *testing.T) {
	runScript(t, `
		ada: histroy => unknown command "histroy": did you mean history\?
		ada: snak => did you mean snake\?
		ada: ls -la => unknown command "ls": help lists them
		ada: play chess => no game called "chess": try snake, connect4, guess
		ada: play => usage: play GAME
		ada: who cares => usage: who$
		ada: create snake speed=fast => usage: create GAME ROOM
		ada: snake fast => "fast" is not an option
		ada: snake sped=fast => no option "sped": it takes players, mode, speed
		ada: snake players=41 => players=1..40
		ada: snake players=2 PLAYERS=3 => given twice
		ada: create snake den private=maybe => use yes or no
		ada: do 4 => not in a room
		ada: replay x => not a match's number
		ada: replay 7 => no match 7
		ada: history nobody => no player called "nobody"
		ada: set colour purple => colour=auto\|256\|16\|none
		ada: api => ssh -p 2222 example.org api
		ada: rooms => \[\]$
		ada: say `+strings.Repeat("x", command.MaxLine)+` => limit is 4096 bytes`)
}

func TestRecords(t *testing.T) {
	runScript(t, `
		ada: top connect4 => Nobody is listed.*\[\]$
		ada: connect4
		bo: connect4
		ada: do 4
		bo: do 9 => refused
		bo: do 4
		bo: do resign
		ada: do 1 => the match is over
		ada: top connect4 => 1 +ada +1\d\d\d \(provisional\).*"name":"bo","rating":1[234]\d\d,"provisional":true
		ada: top connect4 solo => no table called "solo".*it has ratings
		ada: top snake mode=endless => \[\]$
		guest: history ADA => 1\. ada, 2\. bo.*"id":1,"game":"connect4".*"ranks":\{"ada":1,"bo":2\}
		guest: replay #1 => ada +4\n.*bo +resign\nWatch it: ssh -t -p 2222 example.org replay 1
		ada: do p
		bo: start
		bo: do 3
		guest: guess players=1
		guest: do e
		guest: history => ^ok: ID[^\n]*\n2 +guess[^\n]*guest \(guest\)\n\[
		guest: do q
		guest: do q => not in a room`)
}

func TestAccount(t *testing.T) {
	runScript(t, `
		guest: profile => guest \(guest\).*ssh-keygen
		guest: link => ssh-keygen
		ada: set color off => colour=none ascii=auto bell=off patterns=off steer=wasd plain=off mouse=on
		ada: set bell=YES ascii=on => colour=none ascii=on bell=on patterns=off steer=wasd plain=off mouse=on
		ada: set colour auto => colour=auto ascii=on bell=on patterns=off steer=wasd plain=off mouse=on
		ada: name Ada L => You are now Ada-L
		ada: profile => key 1 +SHA256:ada \(this one\)
		ada: link => example.org link [A-Z2-7]{4}-[A-Z2-7]{4}
		ada: unlink 2 => does not pick out
		ada: unlink 1 => only key
		ada: ignore guest
		ada: ignore => You ignore guest
		ada: delete => type: delete Ada-L
		ada: delete ada-l => deleted`)
}

func TestModeration(t *testing.T) {
	runScript(t, `
		ada: name ada
		ada: help => delete \[NAME\][^\n]*\n\nMore
		root: help => Admins.*announce
		root: ban ada 5x => not a length of time
		root: ban ada 0s => not a length of time
		root: mute ada for 2 hours too loud => Muted ada for 2 hours
		root: ban 192.0.2.0/24 7d => Banned
		root: bans => ban +192.0.2.0/24 .*mute +ada .* root +too loud
		ada: say hi => muted for 2 hours: too loud
		root: unmute ada
		ada: say hi`)

	env := open(t)("ada", "ada")
	for _, u := range command.Usages(true) {
		if u.Group != "Admins" {
			continue
		}
		line := u.Name + strings.Repeat(" root", strings.Count(u.Usage, " "))
		if got := answer(t, env, line); !strings.Contains(got, "only the arcade's admins") {
			t.Errorf("%s by a player: %s", line, got)
		}
	}
}

func TestHelpFitsEightyColumns(t *testing.T) {
	env := open(t)("root", "root")
	for _, line := range []string{"help", "help snake", "help connect4", "help guess"} {
		result, err := env.Run(line)
		if err != nil {
			t.Fatal(err)
		}
		for row := range strings.SplitSeq(result.Answer().String(), "\n") {
			if utf8.RuneCountInString(row) > 80 {
				t.Errorf("%s has the long row %q", line, row)
			}
		}
	}
}

func TestDocsListEveryCommand(t *testing.T) {
	const file = "../../../docs/players/commands.md"
	table, group := "<!-- commands -->\n```text", ""
	for _, u := range command.Usages(false) {
		if u.Group != group {
			group = u.Group
			table += "\n" + group + "\n"
		}
		table += fmt.Sprintf("  %-39s%s\n", u.Usage, u.Summary)
	}
	table += "```\n"
	doc, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	want := regexp.MustCompile(`(?s)<!-- commands -->.*<!-- /commands -->`).ReplaceAllLiteral(doc, []byte(table+"<!-- /commands -->"))
	if *rewrite {
		err = os.WriteFile(file, want, 0o644)
	} else if !strings.Contains(string(doc), table) {
		t.Error("docs/players/commands.md is out of date: run this test with -update")
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestDocsExplainEveryAdminCommand(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/hosts/moderation.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, u := range command.Usages(true) {
		if u.Group == "Admins" && !regexp.MustCompile("`"+u.Name+"[ `]").Match(doc) {
			t.Errorf("docs/hosts/moderation.md does not explain %s", u.Name)
		}
	}
}

// FuzzRun finds that no line panics, and that none puts a control character in
// its own answer or in what others then see.
func FuzzRun(f *testing.F) {
	for _, line := range []string{
		"", "/", "play =", "create snake = =", "create connect4 \x1b[2Jden\u202e colour=\x9b31m", "say \xff\x1b]0;x\x07",
		"name \u200b", "join ''", "top snake mode=", "ban 1 1", "ban x for", "mute ::/0 9999999999999d", "set = =", "link - -",
		"challenge a b c", "replay -1", "help /", "do \x00", "unlink SHA256:", "announce a\rb\u0085c",
	} {
		f.Add(line)
	}
	enter := open(f)
	f.Fuzz(func(t *testing.T, line string) {
		env := enter("root", "root")
		defer env.Session.Close()
		defer env.Session.Quit()
		said := answer(t, env, line) + answer(t, env, "who") + answer(t, env, "rooms")
		for _, l := range env.Arcade.Lobby().Chat {
			said += l.Text
		}
		if !utf8.ValidString(said) || strings.ContainsFunc(said, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
			t.Errorf("%q led to %q", line, said)
		}
	})
}
