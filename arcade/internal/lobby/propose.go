package lobby

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A Proposal asks for a match, which is over days if its options say so. With
// no opponent, room or bots it is quick play.
type Proposal struct {
	Game    string
	Options game.Options
	// Opponent, if not empty, makes it a challenge to the player of that name.
	Opponent string
	// Room, if not empty, names the room, which Private keeps off all lists.
	Room    string
	Private bool
	// Bots, if not empty, starts the match at once against bots of that level.
	Bots game.Level
}

// An Outcome is what has come of proposing or accepting a match over days. Unless
// OverDays is set the match is live, and the player's session shows its room.
type Outcome struct {
	Room string
	// Started is false while the invitation waits.
	OverDays, Started bool
}

// Propose finds the player a match, or has them wait for one.
func (s Session) Propose(p Proposal) (Outcome, error) {
	defer s.player.Act()()
	def, err := s.l.Game(p.Game)
	if err != nil {
		return Outcome{}, err
	}
	if p.Options, err = option.Check(def, p.Options); err == nil && s.player.Program {
		p.Options, err = option.ForProgram(def, p.Options)
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case p.Bots != "":
		return Outcome{}, s.l.playBots(s.player, def, p)
	case option.MoveTime(def, p.Options) != 0:
		return s.l.inviteOverDays(s.player, def, p)
	case p.Opponent != "":
		return Outcome{}, s.l.inviteLive(s.player, def, p)
	case p.Room != "":
		return Outcome{}, s.l.create(s.player, def, p)
	}
	return Outcome{}, s.l.play(s.player, def, p.Options)
}

func person(who people.Identity) store.Person {
	return store.Person{ID: who.ID, Name: who.Name, Account: who.Account}
}

// newInvitation returns the invitation that sess makes with p, which has no room yet.
func (l *Lobby) newInvitation(sess *people.Session, def *game.Def, p Proposal) (store.Invitation, error) {
	inv := store.Invitation{Game: def.ID, Options: maps.Clone(p.Options), From: person(sess.Who()), Program: sess.Program, Private: p.Private}
	inv.Origin = sess.Origin
	maps.Copy(inv.Options, option.ForRoom(def, p.Options))
	find := l.env.People.FindOnline
	if option.MoveTime(def, p.Options) != 0 {
		find, inv.Expires = l.env.People.Find, time.Now().Add(invitationTime)
	}
	if p.Opponent == "" {
		return inv, nil
	}
	to, err := find(p.Opponent)
	switch inv.To = person(to); {
	case err != nil:
		if away, err := l.env.People.Find(p.Opponent); err == nil && option.AllowsDays(def) {
			return inv, fmt.Errorf("%s is away, but can play over days: challenge %[1]s %s days=3", away.Name, def.ID)
		}
		return inv, err
	case to.ID == inv.From.ID:
		return inv, errors.New("you cannot challenge yourself")
	case inv.OverDays() && to.Account == 0:
		return inv, fmt.Errorf("%s is a guest, who could not come back to a match over days", to.Name)
	}
	if plan := option.Plan(def, inv.Options); plan.DropIn || plan.MaxSeats < 2 {
		return inv, fmt.Errorf("that kind of %s has no match for two to challenge someone to", def.Title)
	}
	return inv, sess.CheckVoice()
}

// inviteLive seats the player in an unlisted room, to wait for their opponent.
func (l *Lobby) inviteLive(sess *people.Session, def *game.Def, p Proposal) error {
	inv, err := l.newInvitation(sess, def, p)
	if err != nil {
		return err
	}
	r := room.NewChallenge(def, p.Options)
	r.Name = name.Unguessable(def.ID)
	err = l.takeSeat(sess, func() (*room.Room, error) {
		sess.Spoke()
		inv.Room, inv.From = r.Name, person(sess.Who()) // A newcomer has only now been named.
		l.mu.Lock()
		l.liveCount++
		inv.ID = l.liveCount
		l.live[r] = inv // Before the room first asks for it.
		l.mu.Unlock()
		return l.open(sess, r, p.Options)
	})
	l.mu.Lock()
	if err != nil {
		l.dropLive(r)
	}
	l.showLive(inv.To.ID)
	seat := l.bestSeat(inv.To.ID)
	busy := seat.claim == room.Seated && l.summaries[seat.room].Phase == update.Playing
	l.mu.Unlock()
	if err == nil && busy {
		r.Post(inv.To.Name + " is playing just now, and will see your challenge afterwards.")
	}
	return err
}

// inviteOverDays starts a match if a like invitation is waiting: the opponent's
// own or, failing an opponent, one to anyone. Otherwise, and always if p names a
// room, it stores an invitation.
func (l *Lobby) inviteOverDays(sess *people.Session, def *game.Def, p Proposal) (Outcome, error) {
	if err := l.checkMayOpen(sess); err != nil {
		return Outcome{}, err
	}
	l.naming.Lock() // It also lets two who propose at once meet.
	defer l.naming.Unlock()
	var waiting []store.Invitation
	inv, err := l.newInvitation(sess, def, p)
	switch {
	case err != nil:
	case p.Room != "":
		if inv.Room, err = l.roomName(sess, p.Room, p.Private); err == nil {
			err = l.checkName(inv.Room)
		}
	case p.Opponent != "":
		if waiting, err = l.returned(def, inv); err == nil {
			sess.Spoke()
		}
	default:
		waiting, err = l.env.Disk.OffersOfEachKind(def.ID, append([]string{inv.From.ID}, sess.Now().Me.IgnoredIDs...))
	}
	if err != nil {
		return Outcome{}, err
	}
	for _, other := range waiting {
		if other.From.ID != inv.From.ID && suits(def, p.Options, other) && !slices.Contains(sess.Now().Me.IgnoredIDs, other.From.ID) {
			if err := l.take(sess, def, other, p.Options); !errors.Is(err, errGone) {
				return Outcome{Room: other.Room, OverDays: true, Started: true}, err
			}
		}
	}
	if inv.Room, err = l.freeName(def, inv.Room); err != nil {
		return Outcome{}, err
	}
	if err := l.makeRoomFor(inv); err != nil {
		return Outcome{}, err
	}
	inv.Folded = name.Fold(inv.Room)
	effects := []store.Effect{l.env.Disk.Inviting(inv)}
	if inv.To.Account != 0 {
		effects = append(effects, l.env.Disk.Posting(store.Item{
			To: inv.To.Account, From: inv.From.Account, Kind: store.ItemChallenge, Topic: inv.Topic(), Room: inv.Room,
			Text: fmt.Sprintf("%[1]s challenges you to %[2]s, with %[3]s for each move: accept %[1]s, or reject %[1]s",
				store.Sender, def.Title, option.SpellMoveTime(p.Options)),
		}))
	}
	if err := l.env.Disk.Apply("store an invitation", effects...); err != nil {
		return Outcome{}, err
	}
	l.showStored(inv)
	return Outcome{Room: inv.Room, OverDays: true}, nil
}

// suits reports whether an invitation is what quick play would pick for the chosen options.
func suits(def *game.Def, chosen game.Options, inv store.Invitation) bool {
	if inv.Program && !option.TakesPrograms(def, chosen) {
		return false
	}
	return inv.Game == def.ID && room.New(def, inv.Options).Conflict(exact(def, chosen)) == nil
}

// checkMayOpen refuses a player who may not have one more match over days.
func (l *Lobby) checkMayOpen(sess *people.Session) error {
	if err := sess.EnsureNamed(); err != nil {
		return err
	}
	account := sess.Who().Account
	if account == 0 {
		return sess.Advice.NeedsKey("a match over days needs a key, so that you can come back to it")
	}
	matches, err := l.Matches(account)
	if err != nil {
		return err
	}
	offers, err := l.Invitations(account)
	if err != nil {
		return err
	}
	if len(matches)+len(slices.DeleteFunc(offers, func(inv store.Invitation) bool { return inv.From.Account != account })) >= maxOpen {
		return fmt.Errorf("you have %d matches and offers over days, which is the limit: finish or withdraw one first", maxOpen)
	}
	return l.CheckPace(sess)
}

// returned lists the challenges that go the other way between the players of
// inv. It refuses inv if that repeats one.
func (l *Lobby) returned(def *game.Def, inv store.Invitation) ([]store.Invitation, error) {
	theirs, err := l.Invitations(inv.To.Account)
	if err != nil {
		return nil, err
	}
	for _, other := range theirs {
		if other.From.ID == inv.From.ID && other.Game == inv.Game {
			return nil, fmt.Errorf("your challenge to %s at %s is waiting already: withdraw %s takes it back", inv.To.Name, def.Title, other.Room)
		}
	}
	return slices.DeleteFunc(theirs, func(other store.Invitation) bool { return other.To.ID != inv.From.ID }), nil
}
