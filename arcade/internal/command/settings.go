package command

import (
	"cmp"
	"fmt"
	"strings"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Auto is the value of a setting that follows the terminal.
const Auto = "auto"

// Choices declares the players' settings as a game declares its options.
var Choices = game.Def{Title: "set", Options: []game.Option{
	{Name: "colour", Aliases: []string{"color"}, Help: "how many colours to use", Default: Auto, Choices: []string{Auto, "256", "16", "none"}},
	{Name: "ascii", Help: "draw with plain ASCII only", Default: Auto, Choices: []string{Auto, "on", "off"}},
	{Name: "bell", Help: "ring when it is your turn", Default: "off", Choices: []string{"off", "on"}},
	{Name: "patterns", Help: "tell players apart by pattern as well as colour", Default: "off", Choices: []string{"off", "on"}},
	{Name: "mouse", Help: "click and scroll; off leaves the mouse to the terminal", Default: "on", Choices: []string{"on", "off"}},
	{Name: "steer", Help: "the keys for up, left, down and right", Default: usualSteer, Choices: []string{usualSteer, "zqsd", "wars", ",aoe"}},
	{Name: "plain", Help: "come in to lines of text, for a screen reader", Default: "off", Choices: []string{"off", "on"}},
}}

// usualSteer is the steering keys that games know by themselves.
const usualSteer = "wasd"

// Settings is the result of set: one of the Choices for each.
type Settings struct {
	Colour   string `json:"colour"`
	ASCII    string `json:"ascii"`
	Bell     string `json:"bell"`
	Patterns string `json:"patterns"`
	Steer    string `json:"steer"`
	Plain    string `json:"plain"`
	Mouse    string `json:"mouse"`
}

func settingsOf(s update.Settings) Settings {
	return Settings{
		Colour:   cmp.Or(s.Colour, Auto),
		ASCII:    cmp.Or(s.ASCII, Auto),
		Bell:     onOrOff(s.Bell),
		Patterns: onOrOff(s.Patterns),
		Steer:    cmp.Or(s.Steer, usualSteer),
		Plain:    onOrOff(s.Plain),
		Mouse:    onOrOff(!s.NoMouse),
	}
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Answer writes the settings as they are typed.
func (s Settings) Answer() Answer { return Answer{Prose(s.String())} }

func (s Settings) String() string {
	return fmt.Sprintf("colour=%s ascii=%s bell=%s patterns=%s steer=%s plain=%s mouse=%s", s.Colour, s.ASCII, s.Bell, s.Patterns, s.Steer, s.Plain, s.Mouse)
}

func set(env Env, args []string) (Result, error) {
	phrase, chosen, err := splitOptions(args)
	if err != nil {
		return nil, err
	}
	if phrase != "" {
		setting, value, _ := strings.Cut(phrase, " ")
		if _, twice := chosen[strings.ToLower(setting)]; twice {
			return nil, fmt.Errorf("the setting %s is given twice", quote(setting))
		}
		chosen[strings.ToLower(setting)] = value
	}
	return change(env, chosen)
}

func change(env Env, chosen game.Options) (Settings, error) {
	for setting, value := range chosen {
		chosen[setting] = standardValue(setting, value)
	}
	chosen, err := Choices.Check(chosen)
	if err != nil {
		return Settings{}, err
	}

	s := env.Session
	if len(chosen) == 0 {
		return settingsOf(s.Now().Me.Settings), nil
	}
	if err := s.TakeSuggestedName(); err != nil { // So that there is an account to keep them.
		return Settings{}, err
	}
	was := settingsOf(s.Now().Me.Settings)
	next := update.Settings{
		Colour:   strings.TrimPrefix(cmp.Or(chosen["colour"], was.Colour), Auto),
		ASCII:    strings.TrimPrefix(cmp.Or(chosen["ascii"], was.ASCII), Auto),
		Bell:     cmp.Or(chosen["bell"], was.Bell) == "on",
		Patterns: cmp.Or(chosen["patterns"], was.Patterns) == "on",
		Steer:    strings.TrimPrefix(cmp.Or(chosen["steer"], was.Steer), usualSteer),
		Plain:    cmp.Or(chosen["plain"], was.Plain) == "on",
		NoMouse:  cmp.Or(chosen["mouse"], was.Mouse) == "off",
	}
	return settingsOf(next), s.SetSettings(next)
}

// standardValue turns the many ways to say yes and no into a setting's own.
func standardValue(setting, value string) string {
	yes, no := "on", "off"
	if strings.HasPrefix(setting, "colo") {
		yes, no = "256", "none"
	}
	switch on, err := parseSwitch(setting, value); {
	case err != nil:
		return value
	case on:
		return yes
	}
	return no
}
