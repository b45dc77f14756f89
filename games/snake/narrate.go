package snake

import (
	"fmt"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// narrator lets a match be followed in sentences. Playing one needs the screen.
var narrator = &game.Narrator{Moves: "Steering needs the screen.", News: tellCrashes, Board: tellScores}

func tellCrashes(since game.View, l game.Listener) (news []string) {
	was, ok := since.(*View)
	if !ok {
		return tellScores(l)
	}
	if was.Large && was.Respawns {
		return tellNewLeader(was, l.View.(*View))
	}
	for _, s := range l.View.(*View).Snakes {
		if old := was.Snake(s.Seat); s.Death != nil && old != nil && old.Death == nil {
			news = append(news, s.tellDeath()+".")
		}
	}
	return news
}

func (s *Snake) tellDeath() string {
	if s.Death.Cause == hitSelf {
		return s.Name + " ran into their own body"
	}
	return s.Name + " " + s.Death.String()
}

func tellScores(l game.Listener) []string {
	v := l.View.(*View)
	if v.Large {
		return tellStandings(v.Board)
	}
	lines := []string{"The match has " + text.Count(len(v.Snakes), "snake") + "."}
	for _, s := range v.Snakes {
		lines = append(lines, s.tellScore())
	}
	return lines
}

func (s *Snake) tellScore() string {
	state := s.Name + " is alive"
	if s.Death != nil {
		state = s.tellDeath()
	}
	return fmt.Sprintf("%s, with %s and %s.", state, text.Count(s.Score, "point"), text.Count(s.Kills, "kill"))
}

// tellNewLeader is all the news of a crowd that respawns, whose crashes are too many to tell.
func tellNewLeader(was, now *View) []string {
	old, leaders := was.Standings.Leaders, now.Standings.Leaders
	if len(leaders) == 0 || len(old) > 0 && old[0].Name == leaders[0].Name {
		return nil
	}
	if now.Mode != Wilds {
		return []string{fmt.Sprintf("%s now leads, with %s.", leaders[0].Name, text.Count(leaders[0].Score, "point"))}
	}
	return []string{fmt.Sprintf("%s is now the longest, at %d.", leaders[0].Name, leaders[0].Length)}
}

func tellStandings(b *Board) []string {
	snakes := text.Count(b.Standings.Players, "snake")
	if b.Mode != Wilds {
		lines := []string{"The match has " + snakes + ". The leaders are:"}
		for _, l := range b.Standings.Leaders {
			lines = append(lines, b.Snakes[l.Seat].tellScore())
		}
		return lines
	}
	lines := []string{"The wilds have " + snakes + "."}
	for _, l := range b.Standings.Leaders {
		lines = append(lines, fmt.Sprintf("%s is %d long.", l.Name, l.Length))
	}
	return lines
}
