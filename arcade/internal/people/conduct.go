package people

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/sanction"
)

// chatLimits bound how fast players may address others. A guest could shed a
// player's own limit by connecting again, so addresses have theirs too.
type chatLimits struct {
	player           *limit.Rate[string]
	address, oneShot *limit.Rate[netip.Prefix]
}

func newChatLimits() chatLimits {
	return chatLimits{
		player:  limit.NewRate[string](time.Second, 8),
		oneShot: limit.NewRate[netip.Prefix](time.Second, 8),
		address: limit.NewRate[netip.Prefix](50*time.Millisecond, 256),
	}
}

func (sess *Session) chatBuckets() []*rate.Limiter {
	chat, network := sess.d.chat, limit.Site(sess.Addr)
	buckets := []*rate.Limiter{chat.player.Bucket(sess.Who().ID)}
	if sess.OneShot && sess.Who().Account == 0 {
		buckets = append(buckets, chat.oneShot.Bucket(network))
	}
	if !sess.Trusted {
		buckets = append(buckets, chat.address.Bucket(network))
	}
	return buckets
}

// CheckVoice refuses a player who may not, or not yet, address others.
func (sess *Session) CheckVoice() error {
	if err := sess.CheckMute(); err != nil {
		return err
	}
	if slices.ContainsFunc(sess.chatBuckets(), func(b *rate.Limiter) bool { return b.Tokens() < 1 }) {
		return errors.New("you are talking too fast: wait a moment")
	}
	return nil
}

// Spoke counts one line against the limits on chat.
func (sess *Session) Spoke() {
	for _, b := range sess.chatBuckets() {
		b.Reserve()
	}
}

// CheckMute refuses a player who is muted.
func (sess *Session) CheckMute() error {
	if x, ok := sess.sanctioned(sanction.Mute, sess.Who()); ok {
		return errors.New("you are muted" + sanction.Terms(x))
	}
	return nil
}

func (sess *Session) checkBan(account int64) error {
	// A banned name is never given out, so without Asked its owner would get in with a number added.
	s := sanction.Subject{Key: sess.Key, Addr: sess.Addr, Account: account, Asked: name.Skeleton(name.Suggest(sess.User, ""))}
	if x, ok := sess.d.Sanctions.Find(sanction.Ban, s); ok && !sess.IsAdmin() {
		return Banned(x)
	}
	return nil
}

// Banned is the farewell of a player whom x keeps out.
func Banned(x sanction.Sanction) Farewell {
	return Farewell("You are banned from this arcade" + sanction.Terms(x) + ".")
}

// sanctioned returns a sanction against who in this session. None applies to an admin.
func (sess *Session) sanctioned(kind string, who Identity) (sanction.Sanction, bool) {
	x, ok := sess.d.Sanctions.Find(kind, sess.subject(who))
	return x, ok && !sess.IsAdmin()
}

func (sess *Session) subject(who Identity) sanction.Subject {
	return sanction.Subject{Key: sess.Key, Addr: sess.Addr, Account: who.Account, Skeleton: who.skeleton}
}

// Target returns whom an admin means by a name, a key's fingerprint, an address
// or a network.
func (d *Directory) Target(typed string) (sanction.Target, error) {
	if t, err := sanction.Parse(typed); t.Label != "" || err != nil {
		return t, err
	}
	if account, err := d.Disk.AccountByName(name.Skeleton(typed)); err == nil {
		return sanction.Account(account), nil
	}
	traces := d.traces(name.Skeleton(typed))
	if len(traces) == 0 {
		return sanction.Target{}, fmt.Errorf("%q is not a player, someone who left within the hour, a key's fingerprint or an address", typed)
	}
	seen := make([]sanction.Sighting, len(traces))
	for i, t := range traces {
		seen[i] = sanction.Sighting{Key: t.key, Addr: t.addr, Shared: d.sharesAddress(t)}
	}
	return sanction.Guest(traces[0].name, traces[0].skeleton, seen), nil
}

// HitBy returns the open sessions against which a new sanction is to be enforced.
func (d *Directory) HitBy(t sanction.Target) []*Session {
	return slices.DeleteFunc(d.Sessions(), func(sess *Session) bool {
		return !d.Sanctions.Hits(t, sess.subject(sess.Who())) || sess.IsAdmin()
	})
}
