package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	// Only the syntax tree tells which line a value is on.
	toml "github.com/pelletier/go-toml/v2/unstable"

	"ssharcade/games/text"
)

// maxFile is the most bytes that a file of settings may have.
const maxFile = 1 << 20

const backslashAdvice = `in double quotes a backslash starts an escape, so put the path in single quotes, as in 'C:\arcade', or use forward slashes`

func (all Settings) loadFile(path string) error {
	path, err := resolve(path, "")
	if err != nil {
		return fmt.Errorf("cannot read the config file: %w", err)
	}
	content, err := readText(path)
	if err != nil {
		return fmt.Errorf("cannot read the config file: %w", err)
	}

	var parser toml.Parser
	parser.Reset(content)
	var faults []error
	setOn := map[string]int{}
	for parser.NextExpression() {
		entry := parser.Expression()
		key, at := keyOf(entry)
		line := parser.Shape(at).Start.Line
		if earlier, again := setOn[fold(key)]; again {
			faults = append(faults, fmt.Errorf("%s, line %d: %s is already set on line %d", path, line, key, earlier))
			continue
		}
		setOn[fold(key)] = line
		if err := all.applyEntry(key, entry, filepath.Dir(path)); err != nil {
			faults = append(faults, fmt.Errorf("%s, line %d: %w", path, line, err))
		}
	}
	if fault, ok := errors.AsType[*toml.ParserError](parser.Error()); ok {
		// The highlight is a slice of content, and may be empty at its very end.
		offset := min(max(cap(content)-cap(fault.Highlight), 0), len(content))
		line := 1 + bytes.Count(content[:offset], []byte("\n"))
		source := bytes.Split(content, []byte("\n"))[line-1]
		return errors.Join(append(faults, fmt.Errorf("%s, line %d: %s", path, line, explain(fault.Message, string(source))))...)
	}
	return errors.Join(append(faults, parser.Error())...)
}

// readText returns a file as UTF-8 with Unix line ends.
func readText(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	content, err := io.ReadAll(io.LimitReader(f, maxFile+1))
	if err != nil {
		return nil, err
	}
	if len(content) > maxFile {
		return nil, fmt.Errorf("%s is larger than %d MiB", path, maxFile>>20)
	}
	return []byte(text.Decode(content)), nil
}

// keyOf returns the key of an entry or a section's heading, and its place.
func keyOf(entry *toml.Node) (key string, at toml.Range) {
	var parts []string
	for it := entry.Key(); it.Next(); {
		parts, at = append(parts, string(it.Node().Data)), it.Node().Raw
	}
	return strings.Join(parts, "."), at
}

func (all Settings) applyEntry(key string, entry *toml.Node, dir string) error {
	if entry.Kind != toml.KeyValue {
		return fmt.Errorf("the settings have no sections: remove the heading %q", "["+key+"]")
	}
	i := slices.Index(all.names(), fold(key))
	if i < 0 {
		if near := text.Nearest(fold(key), all.names()); near != "" {
			return fmt.Errorf("%q is not a setting: did you mean %s?", key, near)
		}
		return fmt.Errorf("%q is not a setting: --help lists them", key)
	}
	value, err := textOf(entry.Value(), all[i].Kind)
	if err == nil {
		err = all[i].apply(value, dir)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", all[i].Name, err)
	}
	return nil
}

// textOf returns a value as it would be written in a flag.
func textOf(value *toml.Node, kind Kind) (string, error) {
	switch {
	case value.Kind == toml.Array && kind == List:
		var items []string
		for it := value.Children(); it.Next(); {
			item, err := textOf(it.Node(), Text)
			if err != nil {
				return "", err
			}
			items = append(items, item)
		}
		return strings.Join(items, ","), nil
	case value.Kind == toml.Array, value.Kind == toml.InlineTable:
		return "", errors.New("expected one value, not a list or a table")
	case value.Kind == toml.Bool && kind == Path:
		return "", fmt.Errorf("expected a path in quotes, not %s", value.Data)
	case value.Kind == toml.Integer:
		return strings.ReplaceAll(string(value.Data), "_", ""), nil
	}
	return string(value.Data), nil
}

// explain adds what to do to the parser's message about a line.
func explain(message, line string) string {
	key, value, assigns := strings.Cut(line, "=")
	switch quoted := strings.ContainsAny(value, `"'`); {
	case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
		return "this is not UTF-8 text: save the file as UTF-8"
	case strings.Contains(message, "escape"), strings.Contains(value, `\"`):
		return message + ": " + backslashAdvice
	case strings.ContainsAny(value, "“”‘’") && !quoted:
		return `these quotes are curly: use straight ones, as in name = "My Arcade"`
	case assigns && !quoted:
		if value, _, _ = strings.Cut(value, " #"); strings.Contains(value, "://") {
			value = "URL" // It may be a secret, and this goes to the log.
		}
		return fmt.Sprintf("the value is not a whole number or text in quotes: write %s = %q",
			strings.TrimSpace(key), strings.TrimSpace(value))
	}
	return message + `: a setting is written as name = "value"`
}
