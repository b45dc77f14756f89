package command

import (
	"strings"
)

// Alerts is the result of notify.
type Alerts struct {
	// Offered is false if the host has set no ntfy server.
	Offered bool `json:"offered"`
	On      bool `json:"on"`
	// URL is the secret ntfy topic to subscribe to.
	URL string `json:"url,omitempty"`
}

// ShowAlerts reads whether the player gets alerts while away, and where.
func ShowAlerts() Query[Alerts] {
	return func(env Env) (Alerts, error) {
		url, err := env.Session.AlertURL()
		return Alerts{Offered: env.Arcade.OffersAlerts(), On: url != "", URL: url}, err
	}
}

// SetAlerts turns them on or off.
func SetAlerts(on bool) Query[Alerts] {
	return func(env Env) (Alerts, error) {
		if err := env.Session.SetAlerts(on); err != nil {
			return Alerts{}, err
		}
		return ShowAlerts()(env)
	}
}

func notify(env Env, args []string) (Result, error) {
	switch word := strings.ToLower(optional(args)); word {
	case "":
		return ShowAlerts()(env)
	case "on", "off":
		return SetAlerts(word == "on")(env)
	}
	return nil, errUsage
}

// Answer says what to do next.
func (a Alerts) Answer() Answer {
	switch {
	case !a.Offered:
		return Answer{Prose("This arcade sends no alerts: its host has not set ntfy.")}
	case !a.On:
		return Answer{Prose("Alerts are off. With notify on, your phone tells you of turns, challenges and messages while you are away.")}
	}
	return Answer{
		Prose("Alerts are on. Open this in a browser, or subscribe to it in the ntfy app:"),
		Prose(a.URL),
		Prose("Whoever has it can read your alerts. For a new one, use notify off and notify on."),
	}
}
