package arcade_test

import (
	"strings"
	"testing"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/pairing"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/games/chess"
	"ssharcade/games/game"
)

func TestAMatchKeepsItsRevisionOfTheRules(t *testing.T) {
	earlier := *chess.Game
	earlier.Revision = 0
	inVenue(t, func(v *venue) {
		before := v.arrange(v.final(&earlier, oneDay))
		v.cfg.Games = []*game.Def{chess.Game}
		after := v.arrange(v.final(chess.Game, oneDay))
		v.restart(0)
		ada := v.brief("ada")
		v.ok(ada.Move(before, "draw"))
		v.refused(ada.Move(after, "draw"), "once both players have moved")
	}, func(cfg *arcade.Config) { cfg.Games = []*game.Def{&earlier} })
}

func TestATournamentsGameIsExportedWithItsEventAndRound(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		cups := v.cup(tournament.Spec{Game: chess.Game, Format: pairing.League, Options: oneDay}, p...)
		v.ok(cups.Start("cup"))
		v.pass(2 * day)
		pgn, err := command.Env{Arcade: v.Arcade, Store: v.cfg.Store, Session: v.player("ada")}.Run("export 1")
		v.ok(err)
		for _, want := range []string{`[Event "cup"]`, `[Site "SSH Arcade"]`, `[Round "1"]`} {
			if !strings.Contains(pgn.Answer().String(), want) {
				v.Errorf("there is no %s in:\n%s", want, pgn.Answer().String())
			}
		}
	}, func(cfg *arcade.Config) { cfg.Games = []*game.Def{chess.Game} })
}
