package arcade

import (
	"ssharcade/arcade/internal/alert"
	"ssharcade/arcade/internal/store"
)

func (a *Arcade) newAlerts() *alert.Sender {
	return alert.New(alert.Config{
		Services: a.cfg.Alerts, Name: a.Name(), Games: a.cfg.Games, Zone: a.TimeZone(), Store: a.cfg.Store, Log: a.log,
		Away: func(account int64) bool { return a.people.Away(store.PlayerID(account)) },
	})
}

// SendAlerts starts to send them, with links to places, until the arcade closes. Call it once.
func (a *Arcade) SendAlerts(places alert.Places) {
	a.workers.Go(func() { a.alerts.Run(a.ctx, places) })
}

// AlertStats describes each service that the host has set.
func (a *Arcade) AlertStats() []alert.Stats { return a.alerts.Stats() }

// OffersAlerts reports whether players can be sent any.
func (a *Arcade) OffersAlerts() bool { return a.alerts.Offered() }

// AlertURL returns the player's secret topic, or "" if they get no alerts.
func (s *Session) AlertURL() (string, error) { return s.a.alerts.Subscription(s.player.Who().Account) }

// SetAlerts turns the player's alerts on or off. Off forgets their topic.
func (s *Session) SetAlerts(on bool) error {
	if !on {
		return s.a.disk.Unsubscribe(s.player.Who().Account)
	}
	if s.a.alerts.Offered() {
		if err := s.player.TakeSuggestedName(); err != nil {
			return err
		}
		if s.player.Who().Account == 0 {
			return s.player.Advice.NeedsKey("alerts need a key, so that the arcade knows you when you are away")
		}
	}
	return s.a.alerts.Subscribe(s.player.Who().Account)
}
