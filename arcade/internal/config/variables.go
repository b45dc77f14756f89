package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"ssharcade/games/text"
)

const prefix = "ARCADE_"

// notOurs matches an entry of the environment that is meant for the tests, or
// that Kubernetes or Docker adds for a service whose name starts with arcade.
var notOurs = regexp.MustCompile(`^ARCADE_(TEST_|ENV_|(\w+_)?(SERVICE_(HOST|PORT)|PORT_\d|PORT=\w+://))`)

// variables returns the values in environ by the names of their settings. A
// misspelt one is an error, since it may have been meant to keep people out.
func (all Settings) variables(environ []string, warn func(error)) (values Given, faults []error) {
	known := append(all.names(), fileSetting)
	values = Given{}
	for _, entry := range environ {
		if notOurs.MatchString(strings.ToUpper(entry)) {
			continue
		}
		key, value, _ := strings.Cut(entry, "=")
		name, ours := strings.CutPrefix(fold(key), fold(prefix))
		if ours && slices.Contains(known, name) {
			values[name] = strings.TrimSpace(value)
		} else if meant := resembled(key, known); meant != "" {
			faults = append(faults, fmt.Errorf("%s is not a setting: did you mean %s? Correct it or unset it", key, variable(meant)))
		} else if ours {
			warn(fmt.Errorf("%s is not a setting", key))
		}
	}
	return values, faults
}

// resembled returns the setting that an unknown variable looks like, if any.
func resembled(key string, known []string) string {
	name, ours := strings.CutPrefix(fold(key), fold(prefix))
	for _, k := range known {
		oneLetterOff := levenshtein.ComputeDistance(fold(key), fold(variable(k))) == 1
		wordsOff := strings.HasPrefix(name, k+"-") || strings.HasPrefix(k, name+"-")
		if oneLetterOff || ours && wordsOff {
			return k
		}
	}
	// Two letters off a short name is another word: HOME is not NAME.
	const short = 5
	if near := text.Nearest(name, known); ours && len(near) > short {
		return near
	}
	return ""
}

func variable(name string) string {
	return prefix + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
}
