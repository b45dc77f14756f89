package arcade_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/alert"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/games/chess"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

// An outside stands for ntfy and a webhook, with no network, and keeps the arcade's log.
type outside struct {
	*venue
	mu sync.Mutex
	// status is the answer to every request: 0 is success, and hang is none.
	status   int
	requests int
	taken    []string
	// sequences has that of every request, taken or not.
	sequences []string
	log       strings.Builder
}

const hang = -1

func (o *outside) RoundTrip(r *http.Request) (*http.Response, error) {
	var m struct {
		Message, Click, Text string
		Sequence             string `json:"sequence_id"`
	}
	if err := json.NewDecoder(r.Body).Decode(&m); err != nil {
		return nil, err
	}
	o.mu.Lock()
	status := o.status
	o.sequences = append(o.sequences, m.Sequence)
	if o.requests++; status == 0 {
		o.taken = append(o.taken, strings.TrimSpace(m.Message+m.Text+" "+m.Click))
	}
	o.mu.Unlock()
	w := httptest.NewRecorder()
	switch status {
	case hang:
		<-r.Context().Done()
		return nil, errors.New("no answer")
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "600")
	case http.StatusFound:
		w.Header().Set("Location", "/elsewhere")
	}
	w.WriteHeader(max(status, http.StatusOK))
	return w.Result(), nil
}

func (o *outside) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.log.Write(p)
}

func (*outside) Link(command string) string       { return "/" + strings.Replace(command, " ", "/", 1) }
func (*outside) ScreenLine(command string) string { return "ssh " + command }

func (o *outside) answer(status int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.status, o.requests = status, 0
}

// after lets time pass, and checks the messages that were taken since the last check.
func (o *outside) after(d time.Duration, want ...string) {
	o.Helper()
	o.pass(d)
	o.mu.Lock()
	defer o.mu.Unlock()
	equal(o.venue, "the messages", fmt.Sprintf("%q", o.taken), fmt.Sprintf("%q", want))
	o.taken = nil
}

// skip lets a long time pass, without the cost of looking for alerts all the while.
func (o *outside) skip(d time.Duration) {
	o.restart(0)
	o.pass(d)
	o.SendAlerts(o)
}

func (o *outside) tell(from, to string) {
	o.Helper()
	_, _, err := o.brief(from).Tell(to, "my secret")
	o.ok(err)
}

var secretURL = &url.URL{Scheme: "http", User: url.UserPassword("", "tk_secret"), Host: "127.0.0.1", Path: "/secret"}

// withNtfy runs a test in which ada has turned alerts on.
func withNtfy(t *testing.T, test func(*outside)) {
	withOutside(t, alert.Services{Ntfy: secretURL}, func(o *outside) {
		o.ok(o.brief("ada").SetAlerts(true))
		test(o)
	})
}

func withOutside(t *testing.T, services alert.Services, test func(*outside)) {
	o := &outside{}
	services.Transport = o
	inVenue(t, func(v *venue) {
		o.venue = v
		v.SendAlerts(o)
		test(o)
	}, withEasyDaily, func(cfg *arcade.Config) {
		cfg.Games = append(cfg.Games, chess.Game)
		cfg.Alerts, cfg.Log = services, slog.New(slog.NewTextHandler(o, nil))
	})
}

func TestAlertsCloseTogetherAreOne(t *testing.T) {
	withNtfy(t, func(o *outside) {
		o.tell("cy", "ada")
		o.pass(3 * time.Second)
		o.tell("cy", "ada")
		o.propose("di", "ada")
		room := o.overDays()
		o.after(time.Minute, "Your turn against bo at Connect 4.\ndi challenges you to Connect 4.\ncy sent you a message. /join/"+room)
		o.skip(0)
		o.after(time.Minute)
	})
}

func TestAlertsAreOnlyForThoseWhoAreAwayAndAsked(t *testing.T) {
	withNtfy(t, func(o *outside) {
		o.tell("cy", o.brief("bo").Now().Me.Name)
		o.ok(o.brief("bo").SetAlerts(true))
		ada := o.player("ada")
		o.tell("cy", "ada")
		o.after(time.Minute)
		ada.Close()
		o.after(time.Minute)

		o.tell("cy", "ada")
		o.ok(o.brief("ada").Ignore("cy"))
		o.after(time.Minute)

		first, _ := o.brief("ada").AlertURL()
		o.ok(o.brief("ada").SetAlerts(true))
		same, _ := o.brief("ada").AlertURL()
		equal(o.venue, "the topic", same, "http://127.0.0.1/secret/"+path.Base(first))
		o.tell("bo", "ada")
		o.ok(o.brief("ada").SetAlerts(false))
		o.after(time.Minute)
		o.ok(o.brief("ada").SetAlerts(true))
		if next, _ := o.brief("ada").AlertURL(); next == first {
			o.Error("the topic came back")
		}
		o.refused(o.guest("eve").SetAlerts(true), "need a key")
	})
}

func TestAlertsNeedTheHostsServer(t *testing.T) {
	inVenue(t, func(v *venue) { v.refused(v.player("ada").SetAlerts(true), "has not set ntfy") })
}

func TestAlertsOutlastAFailingService(t *testing.T) {
	for status, most := range map[int]int{hang: 8, http.StatusBadGateway: 8, http.StatusFound: 8, http.StatusTooManyRequests: 1} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			withNtfy(t, func(o *outside) {
				o.answer(status)
				o.tell("cy", "ada")
				_, err := o.brief("ada").Inbox()
				o.ok(err)
				o.tell("bo", "ada")
				room := o.propose("di", "ada")
				o.after(5 * time.Minute)
				if stats := o.AlertStats()[0]; o.requests > most || stats.Failures == 0 || stats.Waiting != 2 {
					o.Errorf("%d requests, and %+v", o.requests, stats)
				}
				if log := o.log.String(); !strings.Contains(log, "cannot send alerts") || strings.Contains(log, "secret") || strings.Contains(log, "arcade-") {
					o.Errorf("the log is %s", log)
				}
				o.ok(o.brief("di").Withdraw(room))
				o.answer(0)
				o.skip(0)
				o.after(time.Minute, "bo sent you a message. /inbox")
			})
		})
	}
}

func TestARepeatedAlertReplacesItself(t *testing.T) {
	withNtfy(t, func(o *outside) {
		o.answer(hang)
		o.tell("bo", "ada")
		o.after(time.Minute)
		o.answer(0)
		o.skip(0)
		o.after(time.Minute, "bo sent you a message. /inbox")
		o.tell("cy", "ada")
		o.after(time.Minute, "cy sent you a message. /inbox")
		if different := slices.Compact(slices.Clone(o.sequences)); len(o.sequences) < 4 || len(different) != 2 || different[0] != o.sequences[len(o.sequences)-2] {
			o.Errorf("the sequences are %q, want one for all tries of the first alert and another for the second", o.sequences)
		}
	})
}

func TestAlertsOfOneKindAndTimeDoNotReplaceEachOther(t *testing.T) {
	withNtfy(t, func(o *outside) {
		starts := time.Now().Add(9 * time.Minute)
		for _, name := range []string{"cup", "vase"} {
			_, err := o.brief("org").Tournaments().Create(tournament.Spec{Name: name, Game: connect4.Game, Format: pairing.Knockout, Starts: starts})
			o.ok(err)
			ada := o.player("ada")
			o.ok(ada.Tournaments().Join(name))
			ada.Close()
			o.pass(time.Minute)
		}
		o.mu.Lock()
		defer o.mu.Unlock()
		if len(o.sequences) != 2 || o.sequences[0] == o.sequences[1] {
			o.Errorf("the alerts %q have the sequences %q", o.taken, o.sequences)
		}
	})
}

func TestAnAlertThatIsRefusedHoldsUpNoOther(t *testing.T) {
	withNtfy(t, func(o *outside) {
		o.answer(http.StatusBadRequest)
		o.tell("cy", "ada")
		o.after(time.Minute)
		o.answer(0)
		o.tell("bo", "ada")
		o.after(time.Minute, "bo sent you a message. /inbox")
	})
}

func TestAlertOfADeadline(t *testing.T) {
	withNtfy(t, func(o *outside) {
		room := o.overDays()
		o.player("ada").Close() // A turn that she has seen is still worth a reminder.
		o.skip(day - 6*time.Hour - 2*time.Minute)
		o.after(time.Minute)
		o.after(2*time.Minute, "You have 6 hours left to move against bo at Connect 4. /join/"+room)
		o.after(time.Minute)
	})
}

func TestAlertsOfATournament(t *testing.T) {
	withNtfy(t, func(o *outside) {
		o.cup(tournament.Spec{Format: pairing.Knockout, Starts: time.Now().Add(12 * time.Minute)}, o.brief("ada"), o.brief("bo"))
		o.after(time.Minute)
		o.after(10*time.Minute, "The Connect 4 tournament cup starts in 10 minutes. /watch/cup")
		o.after(time.Minute+10*time.Second, matchWaits)
	})
}

func TestAStartIsAnnouncedOnceWhoeverLeaves(t *testing.T) {
	withNtfy(t, func(o *outside) {
		cy := o.players("cy")[0]
		o.cup(tournament.Spec{Format: pairing.Knockout, Starts: time.Now().Add(12 * time.Minute)}, cy, o.brief("ada"), o.brief("bo"))
		o.after(3*time.Minute, "The Connect 4 tournament cup starts in 10 minutes. /watch/cup")
		o.ok(cy.Tournaments().Leave("cup"))
		o.after(time.Minute)
	})
}

const matchWaits = "cup: your match is waiting. You forfeit it unless you are free within 2 minutes. /watch/cup"

func TestAlertOfAnArenasStart(t *testing.T) {
	withNtfy(t, func(o *outside) {
		o.ok(o.cup(tournament.Spec{Format: pairing.Arena, Minutes: 10}, o.brief("ada")).Start("cup"))
		o.after(time.Minute, "The Connect 4 tournament cup has started. /watch/cup")
	})
}

func TestAlertsOfALaterRound(t *testing.T) {
	withNtfy(t, func(o *outside) {
		all := o.players("ada bo cy di")
		o.ok(o.cup(tournament.Spec{Format: pairing.Knockout}, all...).Start("cup"))
		o.pass(toMatch)
		o.beat(all[0], all[3])
		all[0].Close()
		o.after(10 * time.Second)
		o.beat(all[1], all[2])
		o.after(time.Minute, matchWaits)
		o.after(2 * time.Minute)
		if inbox := o.inbox("ada"); strings.Contains(inbox, "is waiting") {
			o.Errorf("after the final, her inbox has %s", inbox)
		}
	})
}

func TestAlertOfAChallengeLeadsToItsList(t *testing.T) {
	withNtfy(t, func(o *outside) {
		o.propose("bo", "ada")
		o.after(time.Minute, "bo challenges you to Connect 4. /matches")
	})
}

func TestAlertsOfAnOfferedDraw(t *testing.T) {
	withNtfy(t, func(o *outside) {
		options := game.Options{"days": "1", "side": "white"}
		bo := o.brief("bo")
		outcome, err := o.brief("ada").Propose(lobby.Proposal{Game: "chess", Options: options, Opponent: "bo"})
		o.ok(err)
		o.ok(accept(bo, "ada"))
		link := " /join/" + outcome.Room
		turn, offer := "Your turn against bo at Chess.", "bo offers a draw at Chess."
		play := func(moves string) {
			for move := range strings.FieldsSeq(moves) {
				player, move, _ := strings.Cut(move, ":")
				o.ok(o.brief(player).Move(outcome.Room, move))
			}
		}
		play("ada:e4 bo:e5")
		o.after(time.Minute, turn+link)
		play("bo:draw")
		o.after(time.Minute, offer+link)
		o.skip(day - 6*time.Hour)
		o.after(time.Minute, "You have 6 hours left to move against bo at Chess."+link)

		play("ada:Nf3 bo:draw ada:decline")
		o.after(time.Minute)
		play("bo:Nc6 ada:Bc4 bo:draw bo:Bc5")
		o.after(time.Minute, turn+"\n"+offer+link)
		play("ada:resign")
		if inbox := o.inbox("ada"); strings.Contains(inbox, "offers") {
			o.Errorf("after the match, her inbox has %s", inbox)
		}
	})
}

func TestAlertsToTheWebhook(t *testing.T) {
	withOutside(t, alert.Services{Webhook: secretURL}, func(o *outside) {
		ada, bo := o.player("evil.com"), o.player("bo")
		cups := o.cup(tournament.Spec{Format: pairing.Knockout}, ada, bo)
		for _, spec := range []tournament.Spec{{Name: "hidden", Private: true}, {Name: "brief"}} {
			spec.Game, spec.Format = connect4.Game, pairing.League
			_, err := cups.Create(spec)
			o.ok(err)
		}
		o.ok(cups.Cancel("brief"))
		o.after(time.Minute, "The Connect 4 knockout `cup` is open. </join/cup>")

		o.answer(http.StatusServiceUnavailable)
		o.ok(cups.Start("cup"))
		o.pass(toMatch)
		o.beat(ada, bo)
		o.after(time.Minute)
		o.answer(0)
		o.skip(0)
		o.after(time.Minute, "`evil․com` won the Connect 4 knockout `cup`. </watch/cup>")

		o.solveDaily(o.player("cy"), time.Second)
		o.skip(day + 10*time.Minute)
		o.after(time.Minute, "The daily winners of 2000-01-01: `cy` at Connect 4. </daily>")
		o.skip(0)
		o.after(time.Minute)
	})
}
