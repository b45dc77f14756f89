package server

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/screen"
	"ssharcade/keys"
)

// Check reads the files and folders that cfg names, and returns an error with a
// line for each fault in them. It opens no port and changes nothing, so a server
// may be running. What is odd but no fault goes to log, unless that is nil.
func Check(cfg Config, cabinets []screen.Cabinet, log *slog.Logger) error {
	var all []error
	note := func(setting string, faults ...error) {
		for _, fault := range faults {
			if fault != nil {
				all = append(all, fmt.Errorf("%s: %w", setting, fault))
			}
		}
	}
	if cfg.Data != "" {
		if err := store.CheckFolder(cfg.Data); err != nil {
			note("data", err)
		} else {
			note("allowed-keys", cfg.checkPrivacy())
		}
	}
	_, err := cfg.certifiedHost()
	note("web-url", err)
	_, err = parseService(cfg.Ntfy)
	note("ntfy", err)
	_, err = parseService(cfg.Webhook)
	note("webhook", err)
	if cfg.AdminKeys != "" {
		note("admin-keys", keys.CheckList(cfg.AdminKeys)...)
	}
	if cfg.AllowedKeys != "" {
		note("allowed-keys", keys.CheckList(cfg.AllowedKeys)...)
	}
	if _, err := withPacks(cabinets, cfg.Packs, cmp.Or(log, slog.New(slog.DiscardHandler))); err != nil {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			note("packs", errors.New(line))
		}
	}
	return errors.Join(all...)
}
