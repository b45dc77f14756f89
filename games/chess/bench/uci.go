package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// An engine is another chess program, spoken to in UCI.
type engine struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Scanner
}

// startEngine runs the program at path. An elo of 0 leaves it at full strength.
func startEngine(path string, elo int) (*engine, error) {
	e := &engine{cmd: exec.Command(path)}
	in, err1 := e.cmd.StdinPipe()
	out, err2 := e.cmd.StdoutPipe()
	if err := cmp.Or(err1, err2, e.cmd.Start()); err != nil {
		return nil, fmt.Errorf("start Stockfish: %w", err)
	}
	e.in, e.out = in, bufio.NewScanner(out)
	setup := "uci\n"
	if elo > 0 {
		setup += fmt.Sprintf("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value %d\n", elo)
	}
	return e, e.ask(setup+"isready", "readyok", func([]string) {})
}

func (e *engine) close() {
	_ = e.in.Close() // It quits at the end of its input.
	_ = e.cmd.Wait()
}

// ask sends commands and hands on each line's words, up to the line that starts with last.
func (e *engine) ask(commands, last string, each func(words []string)) error {
	if _, err := fmt.Fprintln(e.in, commands); err != nil {
		return fmt.Errorf("write to Stockfish: %w", err)
	}
	for e.out.Scan() {
		each(strings.Fields(e.out.Text()))
		if strings.HasPrefix(e.out.Text(), last) {
			return nil
		}
	}
	return fmt.Errorf("read from Stockfish: %w", cmp.Or(e.out.Err(), io.ErrUnexpectedEOF))
}

// A thought is a move, with its maker's score in hundredths of a pawn and the
// number of positions that it searched.
type thought struct {
	move  string
	score int
	nodes int64
}

// think takes the words that follow "position" and "go" in UCI.
func (e *engine) think(position, limit string) (t thought, err error) {
	err = e.ask(fmt.Sprintf("position %s\ngo %s", position, limit), "bestmove", func(words []string) {
		after := func(name string) string {
			if i := slices.Index(words, name); i >= 0 && i+1 < len(words) {
				return words[i+1]
			}
			return ""
		}
		t.move = after("bestmove")
		if after("multipv") != "1" {
			return
		}
		t.nodes, _ = strconv.ParseInt(after("nodes"), 10, 64)
		if moves, err := strconv.Atoi(after("mate")); err == nil {
			t.score = mateScore(moves)
		} else {
			t.score, _ = strconv.Atoi(after("cp"))
		}
	})
	return t, err
}

// mateScore stands for a mate in so many moves. One in 0 is already suffered.
func mateScore(moves int) int { return cmp.Or(moves, -1) * 10_000 }
