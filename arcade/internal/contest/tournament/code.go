package tournament

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/update"
)

// A party's name is a code that can be read aloud, such as otter-4172. That is
// short enough to guess, so an address may try only so many wrong names. A room
// full of people shares one address, and some of them will mistype.
const wrongNames, wrongNameEvery = 20, 15 * time.Second

// codeWords each have one spelling, and none sounds like another.
var codeWords = strings.Fields(`
	acorn anchor apple badger bamboo banjo basket biscuit button cactus camel candle canyon carrot castle cherry
	comet cricket daisy dolphin dragon falcon forest garden ginger hammer helmet igloo jacket jelly jungle kettle
	kitten ladder lemon lizard magnet mango melon monkey muffin noodle olive otter panda parrot peanut pepper
	pickle pillow planet pocket puzzle rabbit robot rocket spider tiger tomato trumpet tulip turtle walrus zebra`)

// ErrTooManyTries refuses an address that has tried too many wrong names.
var ErrTooManyTries = errors.New("too many wrong names have been tried from your address: check it, and try again in a minute")

func newCode() string {
	r := rand.New(rand.NewPCG(match.NewSeed(), match.NewSeed()))
	return fmt.Sprint(codeWords[r.IntN(len(codeWords))], "-", 1000+r.IntN(9000))
}

// IsCode reports whether a name has the form of a party's.
func IsCode(typed string) bool {
	word, digits, _ := strings.Cut(name.Fold(typed), "-")
	_, err := strconv.ParseUint(digits, 10, 16)
	return len(digits) == 4 && err == nil && slices.Contains(codeWords, word)
}

// PartyOf returns the name of the party whose match a room is for, or "".
func PartyOf(r *update.Room) string {
	if end := strings.LastIndexByte(r.Name, '-'); r.Contest == contest && end > 0 && IsCode(r.Name[:end]) {
		return r.Name[:end]
	}
	return ""
}

// find looks up a name that the player has typed, and counts it if it is wrong. An
// address with no tries left finds only the parties that the player is at already.
func (sess Session) find(typed string) (*tournament, error) {
	t, err := sess.svc.find(typed)
	if _, wrong := errors.AsType[unknownError](err); err != nil && !wrong || sess.player.Trusted {
		return t, err
	}
	if err == nil {
		if s := t.shown.Load(); s.Party == nil || sess.PlaysIn(s) || sess.Watches(s) || sess.Organises(s) {
			return t, nil
		}
	}
	tries := sess.svc.wrongNames.Bucket(limit.Network(sess.player.Addr))
	if err != nil && !tries.Allow() || err == nil && tries.Tokens() < 1 {
		return nil, ErrTooManyTries
	}
	return t, err
}
