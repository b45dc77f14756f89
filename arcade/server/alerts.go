package server

import (
	"fmt"

	"ssharcade/arcade/internal/alert"
)

func parseService(value string) (string, error) {
	if u, err := alert.ParseURL(value); u == nil {
		return "", err
	}
	return value, nil
}

func (c Config) services() (s alert.Services, err error) {
	if s.Ntfy, err = alert.ParseURL(c.Ntfy); err != nil {
		return s, fmt.Errorf("ntfy: %w", err)
	}
	if s.Webhook, err = alert.ParseURL(c.Webhook); err != nil {
		return s, fmt.Errorf("webhook: %w", err)
	}
	return s, nil
}
