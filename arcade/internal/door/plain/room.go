package plain

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

const yourTurn = "Your turn."

// tellRoom tells how the room has changed. was is empty if the player has just come.
func (v *session) tellRoom(was, now update.Frame) {
	r := now.Room
	switch {
	case r.Plan.DropIn: // Its game says who comes and goes.
	case was.Room != nil:
		v.tellPlayers(was.Room, r)
	case r.Phase == update.Waiting:
		v.say(v.company(r))
		if (!r.Quick || r.Wait.NeedsPeople()) && r.Invited == "" && r.Seated < r.Seats && now.Role == update.RolePlayer {
			v.say("To invite a friend: " + v.env.Address.InvitationTo(r).Either())
		}
	}
	if r.Phase == update.Waiting && r.Plan.Rated {
		me := v.env.Session.Now().Me.Name
		if stakes := command.Stakes(r, me); was.Room == nil || stakes != command.Stakes(was.Room, me) {
			v.say(stakes + ".")
		}
	}
	if now.View != nil {
		if was.Room == nil || was.Room.Match != r.Match || was.Seat != now.Seat {
			was = update.Frame{}
		}
		v.tellMatch(was, now)
	}
	if waiting := v.waitingFor(now); waiting != v.told.waiting {
		v.told.waiting = waiting
		v.say(waiting)
	}
}

// company says who is seated.
func (v *session) company(r *update.Room) string {
	var names []string
	for _, p := range r.Players {
		if p.Name == v.env.Session.Now().Me.Name {
			names = slices.Insert(names, 0, "you")
		} else {
			names = append(names, update.Labelled(p.Name, p.Program))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Players: " + text.Names(names) + "."
}

// tellPlayers tells who has come, gone, lost their link or asked for a rematch.
func (v *session) tellPlayers(was, now *update.Room) {
	me := v.env.Session.Now().Me.Name
	for _, old := range was.Players {
		// After a match has begun, the game or the room says so.
		if now.Phase == update.Waiting && was.Phase == update.Waiting && !slices.ContainsFunc(now.Players, named(old.Name)) {
			v.sayf("%s has left.", old.Name)
		}
	}
	for _, p := range now.Players {
		i := slices.IndexFunc(was.Players, named(p.Name))
		switch {
		case p.Name == me:
		case i < 0:
			if now.Match == was.Match { // A new match names its players itself.
				v.sayf("%s has taken a seat.", update.Labelled(p.Name, p.Program))
			}
		case !p.HeldUntil.IsZero() && was.Players[i].HeldUntil.IsZero():
			v.sayf("%s has lost the link. The seat is held for %s.", p.Name, text.Duration(time.Until(p.HeldUntil)))
		case was.Contest != "" && was.Clock.Stopped && was.Clock.Now() < time.Second: // They are only coming in.
		case p.HeldUntil.IsZero() && !was.Players[i].HeldUntil.IsZero():
			v.sayf("%s is back.", p.Name)
		case p.Again && !was.Players[i].Again && !p.Bot && len(now.Players) <= text.Several:
			v.sayf("%s wants a rematch.", p.Name)
		}
	}
}

func named(name string) func(update.Occupant) bool {
	return func(p update.Occupant) bool { return p.Name == name }
}

// waitingFor says what the room waits for, if it is not a move.
func (v *session) waitingFor(f update.Frame) string {
	r, me := f.Room, v.env.Session.Now().Me.Name
	switch w := f.WaitOf(me); {
	case w.For == update.ForAcceptance:
		return "Waiting for " + w.Who + " to accept you."
	case w.For == update.ForDecision:
		return fmt.Sprintf("%s asks to join. Type accept %s or reject %[2]s.", update.Labelled(w.Who, w.Program), w.Who)
	case w.For == update.ForClock, w.For == update.ForFirstKey, w.For == update.ForCountdown, w.For == update.ForReturn && r.Clock.Stopped:
		return "The clock is stopped."
	case w.For == update.ForRematch:
		return "Waiting for a rematch."
	case r.Invited != "":
		return "Waiting for " + r.Invited + " to answer your challenge."
	case w.For == update.ForPlayers && !w.Until.IsZero():
		return "Waiting for players. The match starts by itself soon."
	case w.For == update.ForPlayers && w.Bots && r.Owner == me:
		return "Waiting for players. Type bot to seat a bot."
	case w.For == update.ForPlayers && w.NeedsPeople():
		return "It takes " + text.Count(w.Missing, "more player") + " to start. Invite friends, or type leave and choose a game that has bots."
	case w.For == update.ForPlayers:
		return "Waiting for players."
	case w.For == update.ForStart && w.Who == me:
		return "Type start when you are ready."
	case w.For == update.ForStart:
		return "Waiting for " + w.Who + " to start."
	}
	return ""
}

// tellMatch tells what has happened in a match. was is empty if it is new to the player.
func (v *session) tellMatch(was, now update.Frame) {
	r, narrator := now.Room, command.NarratorOf(v.game())
	fresh := was.Room == nil && r.Phase == update.Playing
	if task := r.Options[game.TaskOption]; fresh && option.IsPractice(r.Options) {
		v.sayf("Level %s: %s.", r.Options[option.Practice], task)
	} else if fresh && task != "" {
		v.say("Today's challenge: " + task + ".")
	} else if fresh && !r.Plan.DropIn && r.Plan.MaxSeats > 1 {
		v.sayf("The match is on. %s", v.company(r))
	}
	if fresh && seated(now) && r.Plan.RealTime {
		v.say(needsScreen(v.env, v.game()))
	} else if fresh && seated(now) && v.told.movesOf != r.Game {
		v.told.movesOf = r.Game
		v.say(narrator.Moves)
	}
	if now.View != was.View {
		v.say(narrator.News(was.View, v.listener(now))...)
	}
	if fresh {
		v.say(v.timeLeft(now))
	}
	switch {
	case r.Result != nil && (was.Room == nil || was.Room.Result == nil):
		v.tellResult(now)
	case now.YourTurn && !was.YourTurn && v.env.Session.Now().Me.Settings.Bell:
		v.say("\a" + yourTurn)
	case now.YourTurn && !was.YourTurn:
		v.say(yourTurn)
	}
}

func (v *session) tellResult(f update.Frame) {
	result := f.Room.Result
	v.say("The match is over. " + sentence(result.Summary))
	if score := command.Score(f.Room); score != "" {
		v.say("The score is " + score + ".")
	}
	if v.game().Review != nil && v.game().Export != nil && result.ID != 0 {
		v.sayf("Type review %d for its mistakes, or export %[1]d for its moves.", result.ID)
	}
	if f.Seat == game.Watcher {
		return
	}
	p := result.Places[f.Seat]
	if len(result.Places) > text.Several { // The summary names only the leaders.
		v.sayf("You came %s of %d: %s", humanize.Ordinal(p.Rank), len(result.Places), sentence(p.Detail))
	}
	switch {
	case p.Rated:
		v.sayf("Your rating was %.0f, and is now %.0f.", math.Round(p.Before), math.Round(p.After))
	case f.Room.Plan.Rated:
		v.say(command.Stakes(f.Room, p.Name) + ".")
	case f.Room.Plan.Scores != "" && p.NewBest:
		v.sayf("You scored %d, a new best.", p.Score)
	case f.Room.Plan.Scores != "":
		v.sayf("You scored %d.", p.Score)
	}
	switch r := f.Room; {
	case option.IsPractice(r.Options):
		words, _ := command.PracticeVerdict(r)
		v.say(words + " Type again for the next puzzle, or leave for the lobby.")
	case r.Contest != "":
		v.sayf("Type %s to see how you stand.", r.Contest)
	case r.MidSeries:
		v.say("The series goes on in a moment.")
	case len(r.Line) > 0:
		v.sayf("Type line to let %s play, again for a rematch, or leave for the lobby.", r.Line[0])
	default:
		v.say("Type again for another, or leave for the lobby.")
	}
}

// timeLeft words whatever clock is running, if one is.
func (v *session) timeLeft(f update.Frame) string {
	r := f.Room
	if !r.StartsAt.IsZero() {
		return "The match starts in " + text.Duration(time.Until(r.StartsAt)) + "."
	}
	if !r.Deadline.IsZero() && r.Phase == update.Playing {
		return "The next move is due within " + text.Duration(time.Until(r.Deadline)) + "."
	}
	if clock := command.NarratorOf(v.game()).Clock; clock != nil && r.Phase == update.Playing {
		return clock(v.listener(f))
	}
	return ""
}

func (v *session) listener(f update.Frame) game.Listener {
	return game.Listener{View: f.View, Seat: f.Seat, Now: f.Room.Clock.Now(), Ignored: v.env.Session.Now().Me.Ignored}
}
