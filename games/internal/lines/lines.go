// Package lines answers a file of positions, one to a line.
package lines

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"ssharcade/games/text"
)

// Longest is the most bytes that a line may have.
const Longest = 4096

var errLong = fmt.Errorf("it is longer than %d bytes", Longest)

// Answer writes one line to w for each line of r that is not blank. If a line is
// too long or answer refuses it, fault is told and the rest are still answered.
func Answer(ctx context.Context, r io.Reader, w io.Writer, fault func(error), answer func(line string) (string, error)) error {
	lines := bufio.NewReaderSize(text.NewReader(r), Longest+len("\r\n"))
	for number := 1; ctx.Err() == nil; number++ {
		line, err := read(lines)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLong):
		case err != nil:
			return fmt.Errorf("read line %d: %w", number, err)
		case line == "":
			continue
		default:
			line, err = answer(line)
		}
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			fault(fmt.Errorf("line %d: %w", number, err))
		} else if _, err := fmt.Fprintln(w, line); err != nil {
			return fmt.Errorf("write the answer to line %d: %w", number, err)
		}
	}
	return ctx.Err()
}

// read returns the next line, trimmed. One that is too long is skipped without
// being held in memory.
func read(r *bufio.Reader) (string, error) {
	line, more, err := r.ReadLine()
	if err != nil {
		return "", err
	}
	if len(line) <= Longest {
		// Files joined end to end have a byte order mark at each join.
		return strings.TrimSpace(strings.TrimPrefix(string(line), "\uFEFF")), nil
	}
	for more && err == nil {
		_, more, err = r.ReadLine()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return "", errLong
}
