package chess

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
)

// export writes a finished game in Portable Game Notation. It ends in an empty
// line, so that games can be appended to one file.
func export(r game.Report) (string, error) {
	v, err := finalView(r.Replay)
	if err != nil {
		return "", err
	}
	return tags(r, v) + "\n" + movetext(v) + "\n", nil
}

// tags writes the seven that every game has, and then the others in ASCII order,
// as the standard asks.
func tags(r game.Report, v *match.View) string {
	var b strings.Builder
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	tag := func(name, value string) { fmt.Fprintf(&b, "[%s \"%s\"]\n", name, quote.Replace(value)) }
	began, round, rated := r.Began.UTC(), "-", len(r.Ratings) == 2
	if r.Round > 0 {
		round = fmt.Sprint(r.Round)
	}
	tag("Event", cmp.Or(r.Tournament, fmt.Sprint(cmp.Or(r.Arcade, "SSH Arcade"), " match ", r.ID)))
	tag("Site", cmp.Or(r.Arcade, r.Site, "?"))
	tag("Date", began.Format("2006.01.02"))
	tag("Round", round)
	tag("White", v.Name(board.White))
	tag("Black", v.Name(board.Black))
	tag("Result", v.Result)

	if rated {
		tag("BlackElo", fmt.Sprint(r.Ratings[1-v.White]))
	}
	if start := v.GameAt(0); v.MateIn > 0 {
		tag("FEN", start.FEN())
		tag("SetUp", "1")
	}
	tag("Termination", cmp.Or(terminations[v.End], "normal"))
	tag("TimeControl", timeControl(r.Setup.Options, v))
	tag("UTCDate", began.Format("2006.01.02"))
	tag("UTCTime", began.Format(time.TimeOnly))
	if rated {
		tag("WhiteElo", fmt.Sprint(r.Ratings[v.White]))
	}
	return b.String()
}

var terminations = map[board.End]string{match.OutOfMoves: "adjudication", match.TimedOut: "time forfeit", match.Left: "abandoned"}

func timeControl(options game.Options, v *match.View) string {
	const secondsADay = 24 * 60 * 60
	switch days := options.Int("days"); {
	case v.Clocks != nil:
		return fmt.Sprintf("%d+%d", v.Clocks.Base.Duration()/time.Second, v.Clocks.Increment.Duration()/time.Second)
	case days > 0:
		return fmt.Sprint("1/", days*secondsADay)
	}
	return "-"
}

// movetext fills lines of under 80 columns, as the standard asks.
func movetext(v *match.View) string {
	var words []string
	for i, ply := range v.Plies {
		word := v.SAN[i]
		if i == 0 || ply.Before.Turn == board.White || v.Clocks != nil { // A comment makes Black's number necessary.
			word = notation.Number(&ply.Before) + " " + word
		}
		if words = append(words, word); v.Clocks != nil {
			words = append(words, fmt.Sprintf("{ [%%clk %d:%02d:%02d] }", ply.Left/time.Hour, ply.Left/time.Minute%60, ply.Left/time.Second%60))
		}
	}
	lines := []string{""}
	for _, word := range append(words, v.Result) {
		if last := &lines[len(lines)-1]; len(*last)+1+len(word) < 80 {
			*last = strings.TrimSpace(*last + " " + word)
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
