package server

import (
	"fmt"
	"net/http"
	"sync"
	"time"
)

// checkEvery is how often the whole database is read for damage that no player
// has come upon.
const checkEvery = time.Hour

// checkStore looks for damage now and at intervals, until the server closes.
func (s *Server) checkStore() {
	for markChecked := sync.OnceFunc(func() { close(s.checked) }); ; {
		if err := s.store.Check(s.closing); err != nil {
			s.log.Error("the database is damaged: stop the arcade and restore a backup", "err", err)
		}
		markChecked()
		select {
		case <-time.After(checkEvery):
		case <-s.closing.Done():
			return
		}
	}
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	select {
	case <-s.checked:
	case <-time.After(time.Second): // A large database takes longer than a monitor waits.
	}
	if err := s.store.Damage(); err != nil {
		http.Error(w, "the database is damaged, so restore a backup: "+err.Error(), http.StatusServiceUnavailable)
	} else if err := s.store.Ping(); err != nil {
		http.Error(w, "the database cannot be written: "+err.Error(), http.StatusServiceUnavailable)
	} else {
		fmt.Fprintln(w, "ok")
	}
}
