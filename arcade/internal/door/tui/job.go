package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// slowJob is how long a job runs before the player is told of the wait.
const slowJob = time.Second

// A job is a call to the arcade that may have to wait for the disk or a room.
// Jobs run as Bubble Tea commands, one at a time and in order. Meanwhile the
// screen goes on following the arcade, and the player's keys wait: see [app.Busy].
type job struct {
	// work runs on a goroutine of its own, so it must not touch the app.
	work func()
	// then is called in Update, once the app shows the work's effect.
	then func()

	started time.Time // Zero until it runs.
	// The room that the player was in, and the news on show, when it started.
	room string
	news uint64
}

// finished is the message that ends a job, or work in the background. Update calls it.
type finished func()

// Do adds a job, which starts when Update returns or the job before it ends.
func (a *app) Do(work, then func()) {
	a.jobs = append(a.jobs, &job{work: work, then: then})
}

// Busy reports whether a job is unfinished. While one is, wire holds back the
// player's keys, so that each acts on the screen that those before it lead to.
func (a *app) Busy() bool { return len(a.jobs) > 0 }

// startJob returns the command of the first job, unless it is running already.
func (a *app) startJob() tea.Cmd {
	if !a.Busy() || !a.jobs[0].started.IsZero() {
		return nil
	}
	j := a.jobs[0]
	j.started, j.room, j.news = time.Now(), parts.RoomName(a.Now.Room), a.footer.newsOnShow()
	return func() tea.Msg {
		j.work()
		return finished(a.finishJob)
	}
}

func (a *app) finishJob() {
	j := a.jobs[0]
	a.jobs[0], a.jobs = nil, a.jobs[1:]
	if a.refresh(); parts.RoomName(a.Now.Room) != j.room {
		a.footer.dropNews(j.news) // It was about the place that they have left.
	}
	j.then()
}

// waitBanner returns the footer's word of a slow job, if one is due.
func waitBanner(a *app) []widget.Line {
	if !a.Busy() {
		return nil
	}
	if left := slowJob - time.Since(a.jobs[0].started); left > 0 {
		a.RedrawIn(left)
		return nil
	}
	return []widget.Line{widget.Styled("Waiting for the server…", screen.Warning)}
}

// Background is part of [page.Shell].
func (a *app) Background(work func(context.Context), then func()) {
	if a.stopBackground != nil {
		a.stopBackground()
	}
	ctx, stop := context.WithCancel(a.Env.Session.Context())
	a.stopBackground = stop
	a.background = func() tea.Msg {
		defer stop()
		work(ctx)
		return finished(then)
	}
}
