package store

import (
	"testing"

	"ssharcade/games/game"
)

func record(key, value string) game.Record { return game.Record{Key: key, Value: []byte(value)} }

func TestWorld(t *testing.T) {
	s := fresh(t)
	other := []game.Record{record("a", "other")}
	check(t, s.SaveWorld("other", other))
	equal(t, must(s.World("w")), nil)

	check(t, s.SaveWorld("w", []game.Record{record("c", "1"), record("a", "2"), record("b", "3")}))
	check(t, s.SaveWorld("w", []game.Record{{Key: "a"}, {Key: "c"}, record("c", "\x00\xff"), record("b", ""), {Key: "missing"}}))
	equal(t, must(s.World("w")), []game.Record{record("b", ""), record("c", "\x00\xff")})

	check(t, s.ReplaceWorld("w", []game.Record{record("z", "4")}))
	equal(t, must(s.World("w")), []game.Record{record("z", "4")})
	equal(t, must(s.World("other")), other)
}
