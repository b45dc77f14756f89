package server

import (
	"errors"
	"fmt"

	"ssharcade/arcade/internal/store"
	"ssharcade/keys"
)

// Check reads the files and folders that cfg names, and returns an error with a
// line for each fault in them. It opens no port and changes nothing, so a server
// may be running.
func Check(cfg Config) error {
	var all []error
	note := func(setting string, faults ...error) {
		for _, fault := range faults {
			if fault != nil {
				all = append(all, fmt.Errorf("%s: %w", setting, fault))
			}
		}
	}
	if cfg.Data != "" {
		note("data", store.CheckFolder(cfg.Data))
	}
	if cfg.AdminKeys != "" {
		note("admin-keys", keys.CheckList(cfg.AdminKeys)...)
	}
	if cfg.AllowedKeys != "" {
		note("allowed-keys", keys.CheckList(cfg.AllowedKeys)...)
	}
	return errors.Join(all...)
}
