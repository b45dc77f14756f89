package connect4

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
	"ssharcade/games/internal/lines"
)

// analyse writes the moves and the score of each 7×6 game in r.
func analyse(ctx context.Context, r io.Reader, w io.Writer, fault func(error)) error {
	return lines.Answer(ctx, r, w, fault, func(line string) (string, error) {
		moves, b, err := parseGame(line)
		if err != nil {
			return "", err
		}
		score, _ := sharedSolver().Score(budget.New(ctx, budget.Unlimited), b) // It fails only once ctx has ended.
		return fmt.Sprintf("%s %d", moves, score), nil
	})
}

// export writes a game's columns as one line, which analyse reads.
func export(r game.Report) (string, error) {
	state, err := playThrough(r.Replay)
	if err != nil {
		return "", err
	}
	var line strings.Builder
	for _, column := range state.View(game.Watcher).(*View).Moves {
		line.WriteString(strconv.Itoa(column))
	}
	return line.String() + "\n", nil
}

// parseGame reads a line that is not blank: moves, then perhaps an old score.
func parseGame(line string) (moves string, b board.Board, err error) {
	fields := strings.Fields(line)
	moves, b = fields[0], board.Board{Shape: classic}
	for _, digit := range moves {
		move := b.Coins() + 1
		if digit < '0' || digit > '9' {
			return "", b, fmt.Errorf("move %d: %q is not a column: use the digits 1 to %d", move, digit, b.Columns)
		}
		if b, err = b.Drop(int(digit - '1')); err != nil {
			return "", b, fmt.Errorf("move %d: %w", move, err)
		}
		if b.Won() {
			return "", b, fmt.Errorf("the game is already won at move %d", move)
		}
	}
	if rest := strings.Join(fields[1:], " "); rest != "" {
		if score, err := strconv.Atoi(rest); err != nil || max(score, -score) > b.Columns*b.Rows/2 {
			return "", b, fmt.Errorf("%.20q after the moves is not a score: write the moves without spaces", rest)
		}
	}
	return moves, b, nil
}
