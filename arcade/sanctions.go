package arcade

import (
	"errors"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
)

// The kinds of sanction, as they are stored.
const ban, mute = "ban", "mute"

// The targets of sanctions, as they are stored.
func accountTarget(id int64) string       { return "account:" + strconv.FormatInt(id, 10) }
func keyTarget(fingerprint string) string { return "key:" + fingerprint }
func nameTarget(skeleton string) string   { return "name:" + skeleton }
func networkTarget(p netip.Prefix) string { return "net:" + p.Masked().String() }

// guestsTarget is everyone without an account who comes from addr.
func guestsTarget(addr netip.Addr) string { return "guests:" + network(addr).String() }

func isGuests(target string) bool { return strings.HasPrefix(target, "guests:") }

// sanctions mirrors the store's, so that checking one never waits for the disk.
type sanctions struct {
	mu  sync.RWMutex
	all map[sanctionKey]store.Sanction
	// lengths are those of the networks among the targets, now or earlier.
	lengths []int
}

type sanctionKey struct{ kind, target string }

func (ss *sanctions) load(st *store.Store) error {
	stored, err := st.Sanctions(time.Now())
	ss.all = make(map[sanctionKey]store.Sanction, len(stored))
	for _, x := range stored {
		ss.put(x)
	}
	return err
}

func (ss *sanctions) put(x store.Sanction) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	ss.all[sanctionKey{x.Kind, x.Target}] = x
	if p, err := netip.ParsePrefix(strings.TrimPrefix(x.Target, "net:")); err == nil && !slices.Contains(ss.lengths, p.Bits()) {
		ss.lengths = append(ss.lengths, p.Bits())
	}
}

func (ss *sanctions) remove(x store.Sanction) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	delete(ss.all, sanctionKey{x.Kind, x.Target})
}

func inForce(x store.Sanction) bool { return x.Until.IsZero() || time.Now().Before(x.Until) }

func outlasts(x, y store.Sanction) bool {
	return x.Until.IsZero() || !y.Until.IsZero() && x.Until.After(y.Until)
}

// find returns a sanction that is in force against any of the targets.
func (ss *sanctions) find(kind string, targets []string) (store.Sanction, bool) {
	ss.mu.RLock()
	defer ss.mu.RUnlock()
	for _, target := range targets {
		if x, ok := ss.all[sanctionKey{kind, target}]; ok && inForce(x) {
			return x, true
		}
	}
	return store.Sanction{}, false
}

func (ss *sanctions) list() (all []store.Sanction) {
	ss.mu.RLock()
	defer ss.mu.RUnlock()
	for _, x := range ss.all {
		if inForce(x) {
			all = append(all, x)
		}
	}
	return all
}

// targetsOf lists everything by which a sanction could reach a visitor.
func (ss *sanctions) targetsOf(v Visitor, account int64, skeleton string) []string {
	targets := []string{keyTarget(v.Key), accountTarget(account)}
	if account == 0 {
		targets = append(targets, nameTarget(skeleton), guestsTarget(v.Addr))
	}
	ss.mu.RLock()
	defer ss.mu.RUnlock()
	for _, bits := range ss.lengths {
		if p, err := v.Addr.Prefix(bits); err == nil {
			targets = append(targets, networkTarget(p))
		}
	}
	return targets
}

// sanctioned returns a sanction against the session. None applies to an admin.
func (s *Session) sanctioned(kind string, account int64, skeleton string) (store.Sanction, bool) {
	x, ok := s.a.sanctions.find(kind, s.a.sanctions.targetsOf(s.visitor, account, skeleton))
	return x, ok && !s.IsAdmin()
}

func (s *Session) checkBan(account int64) error {
	// A guest from a trusted address is known by nothing but the name asked for.
	var skeleton string
	if v := s.visitor; v.Trusted && v.Key == "" {
		skeleton = name.Skeleton(name.Suggest(v.User, ""))
	}
	if x, ok := s.sanctioned(ban, account, skeleton); ok {
		return banFarewell(x)
	}
	return nil
}

func banFarewell(x store.Sanction) Farewell {
	return Farewell("You are banned from this arcade" + terms(x) + ".")
}

func (s *Session) checkMute() error {
	who, _ := s.a.who(s.player.Load())
	if x, ok := s.sanctioned(mute, who.account, who.skeleton); ok {
		return errors.New("you are muted" + terms(x))
	}
	return nil
}

// terms words what is left of a sanction and its reason, to end a sentence.
func terms(x store.Sanction) (s string) {
	if !x.Until.IsZero() {
		s = " for " + spell(time.Until(x.Until))
	}
	return s + because(x.Reason)
}
