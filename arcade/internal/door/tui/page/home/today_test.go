package home

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestDailiesThatAreAlreadyStaleAreNotReadAgainAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for lasts, want := range map[time.Duration]time.Duration{-time.Hour: time.Second, 0: time.Second, time.Hour: time.Hour} {
			var list today
			if list.take(nil, time.Now().Add(lasts)); time.Until(list.until) != want {
				t.Errorf("a list good for %v is kept for %v, want %v", lasts, time.Until(list.until), want)
			}
		}
	})
}
