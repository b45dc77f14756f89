// Package config reads settings from flags, variables and a TOML file, and
// documents them, all from one declaration of each.
//
// Every source gives a value as text, so a setting has one parser and accepts
// the same wherever it is written.
package config

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

const (
	// fileSetting names the file, and so cannot be set in it.
	fileSetting = "config"
	// none stands for an empty value, in a setting whose default is given so.
	none = "none"
)

// ErrEmpty is a parser's answer to an empty value that it has no meaning for.
// An empty variable then counts as unset.
var ErrEmpty = errors.New("it needs a value")

// A Setting is one thing that a host can choose.
type Setting struct {
	// Name is in lower case, with hyphens.
	Name string
	// Arg stands for the value in help.
	Arg  string
	Kind Kind
	// Default is given to Set before any source is read. If it is empty, Unset
	// says what that means.
	Default, Unset string
	// Example is shown in the sample file in place of the default.
	Example string
	Help    string
	// Lifted marks a setting without which more people get in, and is told whether
	// the host wrote none. An empty variable or flag is then an error.
	Lifted *bool
	// Set parses a value and stores it.
	Set func(value string) error
}

// Kind is the shape of a setting's value.
type Kind int

// The kinds.
const (
	Text Kind = iota
	Number
	// List is separated by commas, or in a file may be an array.
	List
	// Path, if it comes from a file, is relative to that file.
	Path
)

// Settings is a whole declaration, in the order in which it is documented.
type Settings []Setting

// Given holds the flags on a command line, by name.
type Given map[string]string

// SetDefaults gives each setting its default, and panics if one is not valid.
func (all Settings) SetDefaults() {
	for _, s := range all {
		if s.Default == "" {
			continue
		}
		if err := s.Set(s.Default); err != nil {
			panic(fmt.Sprintf("config: the default of %s: %v", s.Name, err))
		}
	}
}

// Flags declares --config and a flag for each setting. Parsing fs fills in the
// result. A list's flag may be repeated.
func (all Settings) Flags(fs *flag.FlagSet) Given {
	given := Given{}
	file := Setting{Name: fileSetting, Arg: "FILE", Unset: none, Help: "A TOML file of settings."}
	for _, s := range slices.Concat(Settings{file}, all) {
		fs.Var(flagValue{s, given}, s.Name, fmt.Sprintf("%s Default: %s.", s.Help, cmp.Or(s.Default, s.Unset)))
	}
	return given
}

// A flagValue keeps a flag's text for [Settings.Load].
type flagValue struct {
	setting Setting
	given   Given
}

func (f flagValue) Set(value string) error {
	if earlier := f.String(); f.setting.Kind == List && earlier != "" && value != "" {
		value = earlier + "," + value
	}
	f.given[f.setting.Name] = value
	return nil
}

func (f flagValue) String() string { return f.given[f.setting.Name] }

// Type is what Cobra shows after the flag's name.
func (f flagValue) Type() string { return f.setting.Arg }

// Load applies the file, then the variables in environ, then the flags. It
// tells warn of each ARCADE_ variable that resembles no setting.
// It goes on past a fault, and its error has a line for each.
func (all Settings) Load(flags Given, environ []string, warn func(error)) error {
	variables, faults := all.variables(environ, warn)
	file, ok := flags[fileSetting]
	if !ok {
		file = variables[fileSetting]
	}
	if file != "" && !strings.EqualFold(file, none) {
		faults = append(faults, all.loadFile(file))
	}
	for _, s := range all {
		if value, ok := variables[s.Name]; ok {
			if err := s.override(value); err != nil && !errors.Is(err, ErrEmpty) {
				faults = append(faults, fmt.Errorf("%s: %w", variable(s.Name), err))
			}
		}
		if value, ok := flags[s.Name]; ok {
			if err := s.override(value); err != nil {
				faults = append(faults, fmt.Errorf("--%s: %w", s.Name, err))
			}
		}
	}
	return errors.Join(faults...)
}

// override is apply for a variable or a flag, which is often empty only because
// a script had nothing to put in it.
func (s Setting) override(value string) error {
	if s.Lifted != nil && strings.TrimSpace(value) == "" {
		return fmt.Errorf("it is empty, which would lift the restriction: give it a value, or write %s if you mean that", none)
	}
	return s.apply(value, "")
}

// apply sets a value, resolving a relative path against dir.
func (s Setting) apply(value, dir string) (err error) {
	value = strings.TrimSpace(value)
	isNone := s.Unset == none && strings.EqualFold(value, none)
	if isNone {
		value = ""
	}
	if s.Lifted != nil {
		*s.Lifted = isNone
	}
	if s.Kind == Path && value != "" {
		if value, err = resolve(value, dir); err != nil {
			return err
		}
	}
	return s.Set(value)
}

func resolve(path, dir string) (string, error) {
	if strings.ContainsFunc(path, unicode.IsControl) {
		return "", fmt.Errorf("%q has a control character: %s", path, backslashAdvice)
	}
	// No shell expands the tilde in a file or in --flag=~/path.
	if first, rest, _ := strings.Cut(filepath.ToSlash(path), "/"); first == "~" {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("cannot expand %q: %w", path, err)
		}
		return filepath.Join(home, rest), nil
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	return filepath.Abs(path)
}

func (all Settings) names() []string {
	names := make([]string, len(all))
	for i, s := range all {
		names[i] = s.Name
	}
	return names
}

func fold(key string) string {
	return strings.ReplaceAll(strings.ToLower(key), "_", "-")
}
