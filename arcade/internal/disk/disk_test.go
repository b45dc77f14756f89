package disk_test

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/store"
)

func TestFailuresAreReportedWithoutTheCallersHelp(t *testing.T) {
	st, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	d := disk.New(st, slog.New(slog.NewTextHandler(&log, nil)))

	if _, err := st.Account(1); !errors.Is(err, store.ErrNotFound) || d.Failures() != 0 || log.Len() > 0 {
		t.Fatalf("a refusal gave %v, %d failures and the log %q", err, d.Failures(), &log)
	}
	if err := st.Close(); err != nil {
		t.Fatal(err)
	}
	_, read := st.Account(1)
	for want, err := range map[string]error{"cannot read its records": read, "cannot save that": st.AddFriend(1, 2)} {
		cause, ok := errors.AsType[*store.Failure](err)
		if !ok {
			t.Fatalf("%v wraps no failure", err)
		}
		if !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), cause.Err.Error()) {
			t.Errorf("a player hears %q, want %q and no detail", err, want)
		}
		if strings.Count(log.String(), cause.Doing) != 1 {
			t.Errorf("the log %q should mention %q once", &log, cause.Doing)
		}
	}
	if d.Failures() != 2 {
		t.Errorf("counted %d failures, want 2", d.Failures())
	}
}
