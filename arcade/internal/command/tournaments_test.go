package command_test

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/tournament"
)

func TestBracketInWords(t *testing.T) {
	over := func(a, b, winner string) tournament.Tie {
		return tournament.Tie{Players: [2]string{a, b}, Winner: winner, Decided: true}
	}
	open := func(a, b string) tournament.Tie { return tournament.Tie{Players: [2]string{a, b}} }
	got := command.Tournament{Snapshot: &tournament.Snapshot{Bracket: [][]tournament.Tie{
		{over("ada", "", "ada"), over("bo", "cy", "cy"), over("di", "eve", ""), open("fay", "gus")},
		{open("ada", "cy"), open("", "")},
		{open("", "")},
	}}}.Answer().String()
	const want = "\nQuarter-finals: ada has a bye; cy beat bo; di and eve both forfeited; fay meets gus.\nSemi-finals: ada meets cy."
	if !strings.HasSuffix(got, want) {
		t.Errorf("got %q", got)
	}
}
