package store

import (
	"errors"
	"testing"
	"time"
)

func TestAnExpiredCodeAdmitsNobody(t *testing.T) {
	s := fresh(t)
	code := must(s.NewAdmission("root", time.Now().Add(-time.Second)))
	if open, err := must(s.AdmissionOpen(code)), s.Admit(code, "key"); open || !errors.Is(err, ErrNotFound) {
		t.Errorf("open: %v; Admit: %v", open, err)
	}
}
