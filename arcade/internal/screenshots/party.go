package main

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/games/banter"
)

var projectorWindow, phoneWindow = image.Pt(153, 31), image.Pt(42, 31)

// party has a dozen play Banter and then Sketch, before a projector. It takes a server of
// its own, whose invitations are links.
func (t *tour) party() {
	server := arcadetest.Start(t, "--public-host", "arcade.example.com", "--packs", packsFolder(t),
		"--web", "127.0.0.1:0", "--web-url", "http://arcade.example.com")
	defer server.Stop()
	var code string
	guests := map[string]*arcadetest.API{}
	names := strings.Fields("bo cy di eve fay gus hal ines jo kit lena")
	for _, name := range names {
		guests[name] = arcadetest.Dial(t, server.Addr, name, nil).API()
		if code == "" {
			code = arcadetest.Decode[struct{ Name string }](t, guests[name].Must("party games=banter,sketch pack="+sketchPack+",snake,guess,connect4")).Name
		} else {
			guests[name].Must("join " + code)
		}
	}
	open := func(name, command string, size image.Point) terminal {
		window := arcadetest.Terminal{Width: size.X, Height: size.Y}
		return terminal{arcadetest.Dial(t, server.Addr, name, nil).ScreenOn(window, command), t}
	}
	host, phone, projector := guests[names[0]], open("ada", "join "+code, phoneWindow), open("wall", "watch "+code, projectorWindow)
	phone.inspect("party-waiting-phone", "You are in!")
	projector.inspect("party-waiting", "12 players so far")
	host.Must("tournament start " + code)
	projector.inspect("party-card", "Starts in")
	t.banterRound(names, guests, phone, projector)
	projector.inspect("party-table", "After round 1")

	drawer := t.awaitSketch(host, 1, "choose").Drawer
	if guests[drawer] == nil { // The phone is to be seen guessing.
		host.Must("skip")
		drawer = t.awaitSketch(host, 2, "choose").Drawer
	}
	guests[drawer].Must("do 1")
	for _, move := range lighthouse("blue") {
		guests[drawer].Must("do " + move)
	}
	guesses := []string{"rocket", "a candle?", "lighthouse", "barber's pole", "lighthouse", "angry carrot", "lighthouse", "ice cream", "lighthouse", "wizard"}
	for _, name := range names {
		if name != drawer {
			guests[name].Must("do " + guesses[0])
			guesses = guesses[1:]
			time.Sleep(10 * beat) // So that the points differ.
		}
	}
	phone.press("lighthose", enter, "lighthou")
	phone.shoot("party-phone", "is close")
	projector.shoot("party", "wizard")

	for range 4 {
		host.Must("tournament skip " + code)
	}
	projector.inspect("party-podium", "champion")
}

// banterRound plays the three prompts of a party's Banter. Most vote for one of the first answers.
func (t *tour) banterRound(names []string, guests map[string]*arcadetest.API, phone, projector terminal) {
	answers := strings.Split("forty geese,reply all,soup,one enormous pea,interpretive dance,tax,unpaid pigeons,a damp lanyard,jazz,the printer,a long nap", ",")
	for round := 1; round <= 3; round++ {
		await := func(guest *arcadetest.API, step banter.Step) (v banter.View) {
			guest.WaitRoom(func(r arcadetest.Room) bool {
				v = arcadetest.Decode[banter.View](t, r.View)
				return r.Phase == "playing" && v.Round == round && v.Step == step
			})
			return v
		}
		for i, name := range names {
			await(guests[name], banter.Write)
			guests[name].Must("do " + answers[i])
		}
		phone.WaitFor(fmt.Sprintf("Round %d/3", round), "Your answer")
		phone.press("a strongly worded haiku", enter)
		phone.inspect("party-vote-phone", "Vote for")
		projector.inspect("party-vote", "have voted")
		for i, name := range names {
			choice := i % 4
			if await(guests[name], banter.Vote).Answers[choice].Own {
				choice++
			}
			guests[name].Must("do " + strconv.Itoa(choice+1))
		}
		phone.press("1", "2") // One of them may be its own.
		projector.inspect("party-reveal", "The top score")
	}
}
