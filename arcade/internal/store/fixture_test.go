package store

import (
	"fmt"
	"math"
	"testing"
	"time"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// fillFixture stores what the fixture of the latest format holds.
func fillFixture(t *testing.T, s *Store) {
	fillFormat1(t, s)
	fillFormat2(t, s)
	check(t, s.SetPrivate(true))
}

// checkFixture checks all that the fixture of a format holds, which is what that
// format added and what the earlier ones did.
func checkFixture(t *testing.T, s *Store, format int) {
	checkFormat1(t, s)
	accounts, matches := int64(3), int64(1)
	if format >= 2 {
		checkFormat2(t, s, format)
		accounts, matches = gus.ID, 2
	}
	equal(t, must(WasPrivate(s.dir)), format >= privacyFormat)

	// It carries on from where it was.
	equal(t, register(s, "di").ID, accounts+1)
	next := must(s.Finish(result("live", Account{ID: 2}, Account{ID: 1})))
	equal(t, next.ID, matches+1)
	equal(t, math.Round(next.Seats[0].After), 1567)
	equal(t, must(s.Versus(1, 2)), []Tally{{Game: "connect4", Won: 1, Lost: 1}})
	equal(t, int64(must(s.PruneReplays(time.Time{}, 1))), matches+1)
}

// What every fixture holds.
var (
	fixtureSettings = Settings{Settings: update.Settings{Colour: "256", ASCII: "on", Bell: true}, Ignored: []Ignored{{"id-bo", "bo"}}}
	fixtureWorld    = []game.Record{record("place/mill", "The Old Mill"), record("thing/lamp", "\x00\x01")}
	fixtureBan      = Sanction{"ban", "192.0.2.1", "eve", "spam", "Ada", time.UnixMilli(32_000_000_000_000)}
	fixtureJournal  = journal(result("live", Account{ID: 2, Name: "bo"}, Account{ID: 1, Name: "Ada"}))
)

func fixtureResult() Result {
	r := result("over", Account{ID: 1, Name: "Ada"}, Account{ID: 2, Name: "bo"}, Account{Name: "cy"}, Account{Name: "Robo"})
	r.Table, r.Scores = "points", []int{12, 7, 3, 0}
	r.Replay.Setup.Players[0].Options = game.Options{"colour": "red"}
	r.Replay.Setup.Players[3] = game.Player{Name: "Robo", Bot: game.Hard}
	return r
}

func fillFormat1(t *testing.T, s *Store) {
	ada := register(s, "Ada")
	register(s, "bo")
	check(t, s.SaveWorld("adventure", fixtureWorld))
	check(t, s.DeleteAccount(register(s, "gone").ID))
	check(t, s.LinkKey(ada.ID, "SHA256:phone"))
	check(t, s.SaveSettings(ada.ID, fixtureSettings))
	must(s.Finish(fixtureResult()))
	check(t, s.BeginJournal(fixtureJournal))
	check(t, s.PutSanction(fixtureBan))
}

func checkFormat1(t *testing.T, s *Store) {
	ada := must(s.AccountByName("ada"))
	equal(t, ada, Account{1, "Ada", []string{"SHA256:Ada", "SHA256:phone"}, fixtureSettings, ada.Created, nil})
	equal(t, must(s.AccountByKey("SHA256:bo")).ID, 2)
	equal(t, must(s.Journals()), []Journal{fixtureJournal})
	equal(t, must(s.Sanctions(noon)), []Sanction{fixtureBan})
	equal(t, must(s.World("adventure")), fixtureWorld)
	equal(t, must(s.Erasures("adventure")), []int64{3})

	receipt := must(s.Finish(fixtureResult()))
	equal(t, rounded(receipt), []float64{1662, 1338, 0, 0})
	won, lost := receipt.Seats[0].After, receipt.Seats[1].After
	equal(t, must(s.Top("connect4", 9)), []Standing{
		{Table: Ratings, Name: "Ada", Rating: won, Provisional: true, Played: 1}, {Table: Ratings, Name: "bo", Rating: lost, Provisional: true, Played: 1},
		{Table: "points", Name: "Ada", Score: 12}, {Table: "points", Name: "bo", Score: 7},
	})

	m, replay, err := s.SeenBy(Viewer{}).Replay(1)
	check(t, err)
	equal(t, m, Match{
		ID: 1, Game: "connect4", Options: game.Options{"size": "7x6"}, Ended: noon, Length: 62 * time.Second, HasReplay: true,
		Players: []MatchPlayer{
			{Name: "Ada", Account: 1, Rank: 1, Score: 12, Rated: true, Before: 1500, After: won},
			{Name: "bo", Account: 2, Rank: 2, Score: 7, Rated: true, Before: 1500, After: lost},
			{Name: "cy", Guest: true, Rank: 3, Score: 3},
			{Name: "Robo", Bot: true, Level: game.Hard, Rank: 4},
		},
	})
	equal(t, must(s.SeenBy(Viewer{}).History(ada.ID, 9)), []Match{m})
	want := fixtureResult().Replay
	for seat := range want.Setup.Players {
		want.Setup.Players[seat].ID = fmt.Sprint("seat-", seat)
	}
	equal(t, replay, want)
}

const (
	fixtureDay  = "2025-06-15"
	fixtureLeft = 72 * time.Hour // Of the sleeping match and of the offer.
)

// What a fixture holds from format 2 on.
var (
	fay, gus = Account{ID: 4, Name: "fay"}, Account{ID: 5, Name: "gus"}

	fixtureOffer = Invitation{
		ID: 1, Room: "Nook", Folded: "nook", Game: "chess", Options: game.Options{"days": "3"},
		From: Person{PlayerID(fay.ID), "fay", fay.ID}, To: Person{PlayerID(gus.ID), "gus", gus.ID}, Program: true, Private: true,
	}
	fixtureItems = []Item{
		{To: gus.ID, Kind: ItemMessage, Guest: "cy", Text: "Привет, " + Sender},
		{To: gus.ID, Kind: ItemResult, Match: 2, Text: "You scored 9."},
		{To: gus.ID, Kind: ItemTurn, From: fay.ID, Topic: TurnTopic("attic"), Room: "Attic", Text: "Your turn against " + Sender},
	}
	fixturePuzzle     = game.Puzzle{Task: "find it in 5", Options: game.Options{"mode": "code"}, Data: "1234"}
	fixtureTry        = Try{Account: gus.ID, Game: "guess", Day: fixtureDay, Tag: "daily:guess:5", Room: "try", Match: 2}
	fixtureTournament = Tournament{
		ID: 1, Name: "Cup", Game: "chess", Format: "swiss", Options: game.Options{"days": "3"}, Private: true, Minutes: 30,
		Organiser: fay.ID, OrganiserName: "fay", Created: noon, Due: noon.Add(time.Hour), Started: noon.Add(2 * time.Hour),
		Entries: []Entry{{Account: fay.ID, Name: "fay", Status: "in"}, {Account: gus.ID, Name: "gus", Program: true, Status: "in"}, {Name: "cy", Status: "out"}},
		Bouts: []Bout{
			{Round: 1, Players: []int{0, 2}, Ranks: []int{1, 2}, Room: "cup-1"},
			{Round: 1, Players: []int{2, 1}, Room: "cup-2", Void: true},
			{Round: 2, Players: []int{0, 1}, Room: "Attic"},
		},
	}
)

func sleepingJournal() Journal {
	j := journal(result("asleep", fay, gus))
	j.Room, j.Tag = "Attic", "tournament:1:2"
	return j
}

func fillFormat2(t *testing.T, s *Store) {
	register(s, fay.Name)
	register(s, gus.Name)
	check(t, s.AddFriend(fay.ID, gus.ID))

	tried := result("tried", gus)
	tried.Game, tried.Tag, tried.Rated, tried.Scores, tried.Absent = fixtureTry.Game, fixtureTry.Tag, false, []int{9}, []game.Seat{0}
	check(t, s.Apply("begin a try", s.BeginTry(fixtureTry)))
	must(s.Finish(tried))
	check(t, s.MarkRead("inbox", 1))

	asleep := sleepingJournal()
	check(t, s.BeginJournal(asleep, s.Scheduling(asleep, Schedule{Folded: "attic", Turn: []game.Seat{1}, Left: fixtureLeft, Clock: fixtureLeft + time.Hour})))

	offer, cup := fixtureOffer, fixtureTournament
	offer.Expires = time.Now().Add(fixtureLeft)
	must(s.CreateTournament(cup))
	effects := []Effect{
		s.Inviting(offer),
		s.Awarding(&game.Def{ID: "adventure"}, game.Feat{Player: game.Player{ID: PlayerID(fay.ID)}, ID: "mill", Deed: "finished The Old Mill"}),
		KeepPuzzle(fixtureDay, fixtureTry.Game, fixturePuzzle),
		SetEntries(cup.ID, cup.Entries), StartTournament(cup.ID, cup.Started),
	}
	for n, b := range cup.Bouts {
		effects = append(effects, AddBout(cup.ID, n, b))
	}
	effects = append(effects, EndBout(cup.ID, 1, nil))
	check(t, s.Apply("fill the fixture", append(effects, each(fixtureItems, s.Posting)...)...))
	check(t, s.MarkSeen([]int64{1}))
}

func checkFormat2(t *testing.T, s *Store, format int) {
	equal(t, must(s.Friends(fay.ID)), []Friend{{gus.ID, "gus"}})
	feats := must(s.Feats(fay.ID))
	equal(t, feats, []Feat{{Game: "adventure", ID: "mill", Deed: "finished The Old Mill", At: feats[0].At}})
	cup := fixtureTournament
	cup.FirstRules = format < 3 // It had started before the upgrade.
	equal(t, must(s.Tournament(1, 0)), cup)

	equal(t, len(must(s.DailySecret())), 32)
	equal(t, must(s.Puzzle(fixtureDay, fixtureTry.Game)), fixturePuzzle)
	equal(t, must(s.Tries(gus.ID, fixtureDay)), []Try{fixtureTry})
	equal(t, must(s.DailyTable(fixtureDay, fixtureTry.Game, 9)), []DailyStanding{{gus.ID, "gus", 9, 62_000}})
	unread := must(s.Unread("inbox", 9))
	equal(t, ids(unread), []int64{2})
	equal(t, unread[0].Players[0].Absent, true)

	inbox, turn := must(s.Inbox(gus.ID)), fixtureItems[2]
	turn.Text = "Your turn against fay"
	equal(t, each(inbox, func(x PostedItem) Item { return x.Item }), []Item{fixtureItems[0], fixtureItems[1], turn})
	equal(t, each(inbox, func(x PostedItem) bool { return x.Seen }), []bool{true, false, false})

	// However long the fixture has lain, that was downtime, and no deadline has come nearer.
	offer := must(s.InvitationIn("nook"))
	equal(t, time.Until(offer.Expires).Round(time.Hour), fixtureLeft)
	offer.Expires = time.Time{}
	equal(t, offer, fixtureOffer)

	open := must(s.OpenMatches(gus.ID))
	equal(t, time.Until(open[0].Deadline).Round(time.Hour), fixtureLeft)
	equal(t, open, []OpenMatch{{Room: "Attic", Game: "connect4", Private: true, Players: []string{"fay", "gus"}, Seat: 1, YourTurn: true, Deadline: open[0].Deadline}})
	asleep := must(s.JournalIn("attic"))
	equal(t, asleep.Clock.Round(time.Hour), time.Hour)
	asleep.Clock = 0
	equal(t, asleep, sleepingJournal())
}
