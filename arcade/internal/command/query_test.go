package command_test

import (
	"reflect"
	"testing"

	"ssharcade/arcade/internal/command"
	"ssharcade/games/connect4"
	"ssharcade/games/game"
)

func TestAQueryAnswersAsItsLineDoes(t *testing.T) {
	enter := open(t)
	ada, bo := enter("ada", "ada"), enter("bo", "bo")
	answer(t, ada, "name ada")
	answer(t, bo, "tell ada hello")
	for _, line := range []string{"friend bo", "inbox", "challenge bo connect4 days=3", "tournament create cup connect4"} {
		if _, err := ada.Run(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	for line, query := range map[string]command.Runner{
		"profile":             command.ShowProfile(),
		"profile bo":          command.ShowPlayer(" @bo "),
		"history bo":          command.ShowHistory("bo"),
		"matches":             command.ShowMatches(""),
		"offers":              command.ShowOffers(),
		"inbox":               command.ShowInbox(),
		"friends":             command.ShowFriends(),
		"trophies":            command.ShowTrophies(),
		"top connect4 daily":  command.ShowTop(connect4.Game, command.DailyTable),
		"help connect4":       command.ShowRules(connect4.Game),
		"set bell on":         command.Set("bell", "on"),
		"tournament show cup": command.ShowTournament("cup"),
	} {
		want, wantErr := ada.Run(line)
		got, err := query.Run(ada)
		if err != nil || wantErr != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %v, %v, and its query %v, %v", line, want, wantErr, got, err)
		}
	}
}

func TestAQueryLeavesItsOptionsAlone(t *testing.T) {
	options := game.Options{"format": "league"}
	cup, err := command.CreateTournament("Office  Cup", connect4.Game, options).Ask(open(t)("ada", "ada"))
	if err != nil {
		t.Fatal(err)
	}
	if cup.Name != "Office-Cup" || cup.Format != "league" || options["format"] != "league" {
		t.Errorf("made the %s %s, and left the options %v", cup.Format, cup.Name, options)
	}
}
