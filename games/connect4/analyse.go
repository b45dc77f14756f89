package connect4

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/internal/budget"
	"ssharcade/games/text"
)

// maxLine is the most bytes that a line of a game to analyse may have.
const maxLine = 4096

var errLongLine = fmt.Errorf("it is longer than %d bytes", maxLine)

// analyse writes the moves and the score of each 7×6 game in r.
func analyse(ctx context.Context, r io.Reader, w io.Writer, fault func(error)) error {
	lines := bufio.NewReaderSize(text.NewReader(r), maxLine+len("\r\n"))
	for number := 1; ; number++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			fault(fmt.Errorf("line %d: %w", number, err))
			continue
		case err != nil:
			return fmt.Errorf("read line %d: %w", number, err)
		case line == "":
			continue
		}

		moves, b, err := parseGame(line)
		if err != nil {
			fault(fmt.Errorf("line %d: %w", number, err))
			continue
		}
		score, ok := sharedSolver().Score(budget.New(ctx, budget.Unlimited), b)
		if !ok {
			return ctx.Err()
		}
		if _, err := fmt.Fprintf(w, "%s %d\n", moves, score); err != nil {
			return fmt.Errorf("write the answer to line %d: %w", number, err)
		}
	}
}

// readLine returns the next line, trimmed. One that is too long is skipped
// without being held in memory.
func readLine(r *bufio.Reader) (string, error) {
	line, more, err := r.ReadLine()
	if err != nil {
		return "", err
	}
	if len(line) <= maxLine {
		// Files joined end to end have a byte order mark at each join.
		return strings.TrimSpace(strings.TrimPrefix(string(line), "\uFEFF")), nil
	}
	for more && err == nil {
		_, more, err = r.ReadLine()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return "", errLongLine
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
