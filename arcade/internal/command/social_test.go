package command_test

import (
	"regexp"
	"strings"
	"testing"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

func TestTellAndInbox(t *testing.T) {
	runScript(t, `
		ada: inbox => inbox is empty.*\[\]$
		bo: name bo
		ada: TELL @BO: see  you "soon" => Sent to bo\.
		bo: inbox => ada tells you: see you "soon".*"kind":"message","from":"ada","text":"see you \\"soon\\""
		bo: inbox => "new":false
		guest: tell bo {sender}
		bo: inbox => guest \(guest\) tells you: \{sender\}.*"from":"guest","guest":true
		ada: tell bo => usage: tell NAME TEXT
		ada: tell ada hello => cannot send a message to yourself
		ada: tell nobody hello => no player called "nobody"
		ada: tell bo `+strings.Repeat("x", 301)+` => 301 characters, and the limit is 300
		guest: inbox => \[\]$`)
}

func TestFriends(t *testing.T) {
	runScript(t, `
		zed: name zed
		guest: name guest
		ada: friends => no friends yet.*\[\]$
		ada: friend ZED => zed is among your friends
		ada: friend zed
		ada: friends => zed +in the lobby\n\[\{"name":"zed","guest":false,"online":true\}\]
		ada: who => WHERE\nzed \(friend\).*\nada
		zed: who => WHERE\nada
		ada: friend ada => cannot add yourself
		ada: friend guest => guest is a guest
		ada: friend nobody => no player called "nobody"
		guest: friend ada => guests have no account
		zed: unfriend ada => ada is not one of your friends
		zed: name zoe
		ada: unfriend zoe => no longer
		ada: friends => \[\]$`)
}

func TestProfileShowsAFeat(t *testing.T) {
	enter := open(t)
	ada, bo := enter("ada", "ada"), enter("bo", "bo")
	answer(t, ada, "name ada")
	account, err := ada.Store.AccountByKey("SHA256:ada")
	if err != nil {
		t.Fatal(err)
	}
	feat := game.Feat{Player: game.Player{ID: store.PlayerID(account.ID)}, ID: "hard", Deed: "beat the hard bot"}
	if err := ada.Store.Apply("award a feat", ada.Store.Awarding(connect4.Game, feat)); err != nil {
		t.Fatal(err)
	}
	got := answer(t, bo, "profile ada")
	for _, want := range []string{`connect4 feat +beat the hard bot, \d{4}-\d\d-\d\d\n`, `"feats":\[\{[^}]*"deed":"beat the hard bot"`} {
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("the profile lacks %s:\n%s", want, got)
		}
	}
}

func TestProfilesAndVersus(t *testing.T) {
	runScript(t, `
		ada: connect4
		bo: connect4
		ada: versus bo => not played bo yet.*\[\]$
		ada: do 4
		bo: do 4
		bo: do resign
		ada: versus BO => connect4 +1 won, 0 drawn, 0 lost\n\[\{"game":"connect4","won":1,"drawn":0,"lost":0\}\]$
		bo: vs ada => "won":0,"drawn":0,"lost":1
		bo: profile Ada => 1662 \(provisional\), \+162 in 1 match\n.*0 won, 0 drawn, 1 lost\nmatch 1 +connect4: 1\. ada, 2\. bo.*"course":\[1500,1662\]
		guest: profile ada => "versus":\[\]
		guest: versus ada => guests have no record
		guest: name guest
		ada: profile guest => guest \(guest\).*"standings":\[\],"feats":\[\],"recent":\[\]
		ada: versus guest => guest is a guest
		ada: versus ada => against yourself
		ada: versus nobody => no player called "nobody"
		ada: profile nobody => no player called "nobody"`)
}

func TestAnotherPlayersProfileShowsNoKey(t *testing.T) {
	enter := open(t)
	if own := answer(t, enter("ada", "ada"), "profile"); !strings.Contains(own, "SHA256:ada") {
		t.Fatalf("the player's own profile lacks the key: %s", own)
	}
	if got := answer(t, enter("bo", "bo"), "profile ada"); !strings.HasPrefix(got, "ok") || strings.Contains(got, "SHA256") {
		t.Errorf("another player sees: %s", got)
	}
}
