package tournament

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/share"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A place is a tournament in one of the service's two bounded lists: of those that
// are not over, and of the latest that are.
type place struct {
	*Snapshot
	t *tournament
}

func (p place) holder() share.Holder { return share.Holder{Origin: p.origin, Account: p.organiser} }

// places returns the tournaments in memory that are over, or those that are not, oldest first.
func (svc *Service) places(over bool) (all []place) {
	for _, t := range svc.list() {
		if shown := t.shown.Load(); (shown.Phase == update.Over) == over {
			all = append(all, place{shown, t})
		}
	}
	return all
}

// makeRoom applies the limits on tournaments. An organiser may use the name of
// a finished one of theirs again.
func (sess Session) makeRoom(wanted store.Tournament) error {
	svc := sess.svc
	namesake, err := svc.find(wanted.Name)
	if _, unknown := errors.AsType[unknownError](err); err != nil && !unknown {
		return err
	}
	if namesake != nil {
		if shown := namesake.shown.Load(); shown.Phase != update.Over || shown.organiser != wanted.Organiser {
			return fmt.Errorf("there is already a tournament called %s: join it, or choose another name", shown.Name)
		}
	}
	if err := svc.checkShare(wanted); err != nil {
		return err
	}
	if err := svc.lobby.CheckPace(sess.player); err != nil {
		return err
	}
	if open := svc.places(false); len(open) >= maxInAll {
		if err := displace(open, sess.player.Holder()); err != nil {
			return err
		}
	}
	if namesake == nil {
		return nil
	}
	return namesake.locked(func() error { return svc.freeName(namesake) })
}

// freeName adds to a finished tournament's name the day on which it ended, or erases
// one in which no match was played. It needs svc.creating and the tournament's lock.
func (svc *Service) freeName(t *tournament) error {
	if !t.shown.Load().played {
		return svc.drop(t)
	}
	dated := t.Name + "-" + t.Ended.In(svc.zone).Format(time.DateOnly)
	kept := dated
	for n := 2; ; n++ {
		_, err := svc.find(kept)
		if _, free := errors.AsType[unknownError](err); free {
			break
		} else if err != nil && !errors.Is(err, errNotOnOffer) {
			return err
		}
		kept = fmt.Sprint(dated, "-", n)
	}
	news := store.Item{To: t.Organiser, Kind: store.ItemNews, Text: "The earlier tournament " + t.Name + " is now called " + kept + "."}
	err := svc.env.Disk.Apply("rename a tournament", store.RenameTournament(t.id, kept), svc.env.Disk.Posting(news))
	if err != nil {
		return err
	}
	svc.forget(t)
	_, err = svc.load(t.id)
	return err
}

// checkShare refuses one more tournament to an organiser or an address that has enough.
func (svc *Service) checkShare(wanted store.Tournament) error {
	var ofOrganiser, ofAddress int
	for _, p := range svc.places(false) {
		if p.organiser == wanted.Organiser && p.organiser != 0 {
			ofOrganiser++
		}
		if p.origin == wanted.Origin && p.origin != share.Exempt {
			ofAddress++
		}
	}
	switch {
	case ofOrganiser >= maxPerOrganiser:
		return fmt.Errorf("you organise %d tournaments already, which is the limit: finish or cancel one", maxPerOrganiser)
	case ofAddress >= maxPerAddress:
		return fmt.Errorf("%d tournaments are organised from your address already, which is the limit", maxPerAddress)
	}
	return nil
}

// displace cancels a tournament to make room for a newcomer's: the emptiest of whoever
// has most. One in which a match has been played is never cancelled.
func displace(open []place, newcomer share.Holder) error {
	slices.SortStableFunc(open, func(x, y place) int { return y.Players - x.Players })
	i := share.Displaced(open, place.holder, newcomer, func(p place) bool { return p.played })
	if i < 0 {
		return fmt.Errorf("there are %d tournaments already, which is the limit: join one, or try again later", maxInAll)
	}
	t := open[i].t
	return t.locked(func() error {
		return t.cancel("the arcade is full, and its organiser's address had the most tournaments")
	})
}

// archiveSurplus keeps the list of finished tournaments short. One that leaves it can
// still be found by name, unless none of its matches was played: those go first, for good.
func (svc *Service) archiveSurplus() error {
	finished := svc.places(true)
	if len(finished) <= finishedListed {
		return nil
	}
	slices.SortStableFunc(finished, func(x, y place) int { return x.Ends.Compare(y.Ends) })
	var played, empty []place
	for _, p := range share.Order(finished, place.holder) {
		if p.played {
			played = append(played, p)
		} else {
			empty = append(empty, p)
		}
	}
	for _, p := range slices.Concat(played, empty)[finishedListed:] {
		err := p.t.locked(func() error {
			if !p.played {
				return svc.drop(p.t)
			}
			err := svc.env.Disk.Apply("archive a tournament", p.t.archiving()...)
			if err == nil {
				svc.forget(p.t)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
