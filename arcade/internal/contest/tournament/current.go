package tournament

import (
	"cmp"
	"slices"

	"ssharcade/arcade/internal/update"
)

// Current returns the tournaments and parties that are not over: all that the
// player is in or hosts, and at most so many public ones.
func (sess Session) Current(most int) (own, public []*Snapshot) {
	for _, t := range sess.svc.list() {
		switch shown := t.shown.Load(); {
		case shown.Phase == update.Over:
		case sess.PlaysIn(shown) || sess.hosts(shown):
			own = append(own, shown)
		case !shown.Private:
			at, _ := slices.BinarySearchFunc(public, shown, byAppeal)
			public = slices.Insert(public, at, shown)[:min(most, len(public)+1)]
		}
	}
	return own, public
}

// byAppeal puts first those that can still be joined, and of them the fullest.
func byAppeal(x, y *Snapshot) int {
	closed := func(s *Snapshot) int {
		if s.Phase == update.Playing && s.Ends.IsZero() { // Only an arena has an end, and takes latecomers.
			return 1
		}
		return 0
	}
	return cmp.Or(closed(x)-closed(y), y.Players-x.Players)
}

// advertise has the lobby drawn again if what it says of a tournament has changed.
func (svc *Service) advertise(was, now *Snapshot) {
	if was != nil && (was.Phase != now.Phase || was.Players != now.Players || !was.Starts.Equal(now.Starts)) {
		svc.env.People.Bulletin.Touch()
	}
}
