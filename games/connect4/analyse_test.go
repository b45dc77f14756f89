package connect4

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"ssharcade/games/internal/lines"
)

func TestAnalyse(t *testing.T) {
	const answers = "4455 18\n121212 18\n"
	for _, tt := range []struct {
		name, in, want string
		faults         []string
	}{
		{name: "empty"},
		{name: "clean", in: "4455\n121212\n", want: answers},
		{name: "untidy", in: "\uFEFF 4455\t\r\n\r\n  \n\uFEFF121212", want: answers},
		{name: "scored", in: "4455 18\n121212\t-3\n", want: answers},
		{name: "UTF-16", in: "\xFF\xFE4\x004\x005\x005\x00\r\x00\n\x00", want: "4455 18\n"},
		{name: "full board", in: fullBoard, want: fullBoard + " 0\n"},
		{
			name: "faulty",
			in:   "448\n4455\n\n4\x1b\n4444444\n12121213\n4 4 5\n" + strings.Repeat("1", 3*lines.Longest) + "\n" + fullBoard + "1\n40\n121212\n44 55",
			want: answers,
			faults: []string{
				"line 1: move 3: there is no column 8: choose 1 to 7",
				`line 4: move 2: '\x1b' is not a column: use the digits 1 to 7`,
				"line 5: move 7: column 4 is full",
				"line 6: the game is already won at move 7",
				`line 7: "4 5" after the moves is not a score: write the moves without spaces`,
				"line 8: it is longer than 4096 bytes",
				"line 9: move 43: column 1 is full",
				"line 10: move 2: there is no column 0: choose 1 to 7",
				`line 12: "55" after the moves is not a score: write the moves without spaces`,
			},
		},
	} {
		var out strings.Builder
		var faults []string
		err := Game.Analyse(t.Context(), strings.NewReader(tt.in), &out, func(err error) { faults = append(faults, err.Error()) })
		if err != nil || out.String() != tt.want || !slices.Equal(faults, tt.faults) {
			t.Errorf("%s: wrote %q, found faults %q and returned %v", tt.name, &out, faults, err)
		}
	}
}

func TestAnalyseAnswersBeforeReadingOn(t *testing.T) {
	in, typing := io.Pipe()
	reading, out := io.Pipe()
	done := make(chan error)
	go func() { done <- Game.Analyse(t.Context(), in, out, func(err error) { t.Error(err) }) }()
	if _, err := io.WriteString(typing, "4455\n"); err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(reading).ReadString('\n'); line != "4455 18\n" {
		t.Errorf("read %q, %v", line, err)
	}
	typing.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestAnalyseStops(t *testing.T) {
	broken := errors.New("broken")
	if err := Game.Analyse(t.Context(), iotest.ErrReader(broken), io.Discard, nil); !errors.Is(err, broken) {
		t.Errorf("with a broken input it returned %v", err)
	}
	reading, out := io.Pipe()
	reading.CloseWithError(broken)
	if err := Game.Analyse(t.Context(), strings.NewReader("4455"), out, nil); !errors.Is(err, broken) {
		t.Errorf("with a broken output it returned %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Game.Analyse(ctx, strings.NewReader("4"), io.Discard, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled it returned %v", err)
	}
}
