// Package worldfile reads and writes a world as text that people can edit. The
// format is described in docs/hosts/adventure-hosting.md.
package worldfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

const (
	magic = "adventure"
	// maxLine bounds a line together with its continuations, in bytes.
	maxLine = 32 << 10
)

// A line is one line of the file, cleaned and joined with its continuations.
type line struct {
	number int
	text   string
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

// A block is a heading, such as "place mill", and the lines under it.
type block struct {
	line
	kind, label string
	fields      []line
}

var blockKinds = []string{"place", "thing", "character", "player"}

// scan returns the lines that say something.
func scan(r io.Reader) ([]line, error) {
	s := bufio.NewScanner(text.NewReader(r))
	s.Buffer(nil, maxLine)
	s.Split(scanLines)
	var lines []line
	at := line{}
	for s.Scan() {
		at.number++
		if !utf8.Valid(s.Bytes()) {
			return nil, at.errorf("this is not UTF-8 text: save the file as UTF-8")
		}
		if strings.ContainsRune(s.Text(), 0) {
			return nil, at.errorf("it holds a NUL byte: save the file as plain UTF-8 text")
		}
		at.text = text.Clean(s.Text())
		more, continued := strings.CutPrefix(at.text, "|")
		switch {
		case at.text == "" || at.text[0] == '#':
		case !continued:
			lines = append(lines, at)
		case len(lines) == 0:
			return nil, at.errorf(`"|" continues a line, and there is none before it`)
		default:
			last := &lines[len(lines)-1]
			if last.text = text.Clean(last.text + " " + more); len(last.text) > maxLine {
				return nil, last.errorf("it is longer than %d bytes", maxLine)
			}
		}
	}
	at.number++
	if err := s.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, at.errorf("it is longer than %d bytes", maxLine)
	} else if err != nil {
		return nil, at.errorf("%w", err)
	}
	return lines, nil
}

// scanLines is [bufio.ScanLines], except that a lone CR ends a line too.
func scanLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && data[i] == '\r' && i+1 < len(data) && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// group checks the format's version and sorts lines into blocks. The first
// block is the file's header.
func group(lines []line) (blocks []*block, edition int, err error) {
	if len(lines) == 0 {
		lines = []line{{number: 1}}
	}
	word, rest := phrase.Cut(strings.ToLower(lines[0].text))
	switch edition, err = strconv.Atoi(rest); {
	case word != magic || err != nil || edition < 1:
		return nil, 0, lines[0].errorf(`a world file starts with "%s %d"`, magic, world.Edition)
	case edition > world.Edition:
		return nil, 0, lines[0].errorf("the file is in format %d, and this release reads up to %d", edition, world.Edition)
	}
	blocks = []*block{{line: lines[0]}}
	for _, l := range lines[1:] {
		if strings.Contains(l.text, ":") {
			last := blocks[len(blocks)-1]
			last.fields = append(last.fields, l)
			continue
		}
		kind, label := phrase.Cut(strings.ToLower(l.text))
		if err := oneOf(kind, blockKinds); err != nil {
			return nil, 0, l.errorf("with no colon this is a heading, but %w", err)
		}
		if label == "" || strings.ContainsAny(label, " ,") {
			return nil, 0, l.errorf(`a heading needs a label of one word, as in "%s old-mill"`, kind)
		}
		blocks = append(blocks, &block{line: l, kind: kind, label: label})
	}
	return blocks, edition, nil
}

// field splits a line such as "exit north: mill" into its three parts.
func (l line) field() (name, arg, value string) {
	head, value, _ := strings.Cut(l.text, ":")
	name, arg = phrase.Cut(head)
	return strings.ToLower(name), arg, strings.TrimSpace(value)
}

func oneOf(word string, known []string) error {
	if slices.Contains(known, word) {
		return nil
	}
	return fmt.Errorf("%q is not one of: %s", word, strings.Join(known, ", "))
}

// list splits a list at sep, leaving out empty items.
func list(s, sep string) []string {
	var items []string
	for item := range strings.SplitSeq(s, sep) {
		if item = text.Clean(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
