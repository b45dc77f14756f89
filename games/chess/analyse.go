package chess

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/player"
	"ssharcade/games/chess/internal/search"
	"ssharcade/games/internal/budget"
	"ssharcade/games/internal/lines"
)

// analysis is the longest search of one position. It leaves a margin within the
// second that is promised.
const analysis = 900 * time.Millisecond

// analyse writes the best move and its score for each FEN in r. Whatever follows
// a FEN after a tab or a semicolon is ignored.
func analyse(ctx context.Context, r io.Reader, w io.Writer, fault func(error)) error {
	s := &search.Searcher{Style: search.Style{Table: player.Table()}}
	return lines.Answer(ctx, r, w, fault, func(line string) (string, error) {
		if i := strings.IndexAny(line, "\t;"); i >= 0 && len(strings.Fields(line[:i])) >= 4 {
			line = line[:i]
		}
		p, err := board.ParseFEN(line)
		if err != nil {
			return "", err
		}
		g := board.Game{Position: p}
		if len(g.Legal()) == 0 {
			return "", fmt.Errorf("there is no move: it is %s", g.End())
		}
		ctx, cancel := context.WithTimeout(ctx, analysis)
		defer cancel()
		found := s.Run(budget.New(ctx, budget.Unlimited), &g)
		return fmt.Sprint(found.Move, " ", found.Score), nil
	})
}
