package play

import (
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"
)

// A player's words reach others in three ways, and each is limited here. Speech is
// refused past the arcade's limits on chat. A builder's text that a command shows
// to others counts as chat too, and past the limits the command works unseen. Any
// other deed can carry no more than a name, and has a looser limit of its own.
const (
	// maxSpeech is the longest speech in characters, as in the arcade's chat.
	maxSpeech = 300
	// maxVoiced is how many lines of a builder's text count as one line of chat.
	maxVoiced = 3
	// Others see so many of a player's deeds at once, and then one a second.
	deedBurst = 60
)

var errMuted = errors.New("you are muted, so you cannot speak or build for now")

// allows takes a token from a limit that runs on the world's clock.
func (s *State) allows(limit *rate.Limiter) bool { return limit.AllowN(time.Unix(0, 0).Add(s.now), 1) }

// mayUtter checks words that others are to hear, and counts them as chat.
func (t *turn) mayUtter(words, usage string) error {
	switch n := utf8.RuneCountInString(words); {
	case t.hush != "":
		return errors.New(t.hush)
	case t.muted:
		return errMuted
	case t.spoke:
		return errors.New("you can speak only once in a line")
	case n == 0:
		return errors.New(usage)
	case n > maxSpeech:
		return fmt.Errorf("that is too long to say: %d characters, and the limit is %d", n, maxSpeech)
	}
	t.heard, t.spoke = true, true
	return nil
}

// voice shows the others here a line in a builder's words, if the player may be heard.
func (t *turn) voice(kind Kind, line string) {
	if t.hush != "" || t.muted || t.voiced == maxVoiced || len(t.audience(t.v.At)) < 2 {
		return
	}
	t.heard = true
	t.voiced++
	t.broadcast(t.v.At, t.v, Mark{kind, t.v.name}, line)
}

// seen tells the others here what the player did, as in "takes the lamp".
func (t *turn) seen(deed string) { t.witness(Event, t.v.label()+" "+deed+".") }

// witness shows the others here a line that the player brought about.
func (t *turn) witness(kind Kind, line string) {
	if len(t.audience(t.v.At)) > 1 && t.allows(t.v.deeds) {
		t.broadcast(t.v.At, t.v, Mark{kind, t.v.name}, line)
	}
}

// did tells everyone here of a deed: "You take the lamp", "ada takes the lamp".
func (t *turn) did(verb, rest string) {
	t.reply("You %s %s.", verb, rest)
	t.seen(does(verb) + " " + rest)
}

// named is did, for a deed that shows a name which the player has just chosen.
func (t *turn) named(verb, rest string) {
	t.reply("You %s %s.", verb, rest)
	t.voice(Event, t.v.label()+" "+does(verb)+" "+rest+".")
}
