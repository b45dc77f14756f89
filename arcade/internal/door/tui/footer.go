package tui

import (
	"slices"
	"time"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

const (
	// glance is the least time for which a notice shows, for each row it takes.
	glance = 3 * time.Second
	// linger is how long news shows, and the least that anything shows to
	// someone whose eyes are on a match.
	linger = 8 * time.Second
	// maxNotices bounds those waiting their turn. The chat page keeps them too.
	maxNotices = 8
)

// A footer shows the arcade's notices, the reply to the player's last action,
// the prompt and the key hints.
type footer struct {
	reply   widget.Span
	replied time.Time
	// notices wait their turn, the urgent first. The first has shown since
	// since, and takes rows rows.
	notices []update.Line
	since   time.Time
	rows    int
	// seen is the last batch of notices collected.
	seen []update.Line

	// hintRow is hints as laid out for hintWidth columns.
	hints     []screen.Hint
	hintRow   widget.Strip
	hintWidth int
}

func (a *app) Reply(text string, style screen.Style) {
	a.footer.reply, a.footer.replied = widget.Span{Text: text, Style: style}, time.Now()
}

// dropRefusal takes away a reply that says why something could not be done.
func (f *footer) dropRefusal() {
	if f.reply.Style == screen.Bad || f.reply.Style == screen.Warning {
		f.reply = widget.Span{}
	}
}

// dropNews takes away the news with the given Seq, if it is still on show.
func (f *footer) dropNews(seq uint64) {
	if f.newsOnShow() == seq && seq != 0 {
		f.next()
	}
}

// dropAllNews takes away the arcade's news, whether on show or waiting its turn.
func (f *footer) dropAllNews() {
	f.drop(func(l update.Line) bool { return l.Kind == update.News && l.From == "" })
}

func (f *footer) drop(unwanted func(update.Line) bool) {
	if len(f.notices) > 0 && unwanted(f.notices[0]) {
		f.next()
	}
	f.notices = slices.DeleteFunc(f.notices, unwanted)
}

// newsOnShow returns the Seq of the notice on show, or 0 if there is none or it is urgent.
func (f *footer) newsOnShow() uint64 {
	if f.since.IsZero() || urgent(f.notices[0]) {
		return 0
	}
	return f.notices[0].Seq
}

func urgent(l update.Line) bool { return l.Kind == update.Warning || l.Kind == update.Announcement }

// collect queues the notices that are new, but for those that the lobby shows,
// and drops the calls that have ended.
func (f *footer) collect(notices []update.Line) {
	if len(notices) == len(f.seen) && (len(notices) == 0 || &notices[0] == &f.seen[0]) {
		return
	}
	f.drop(func(l update.Line) bool { return l.Room != "" && !slices.Contains(notices, l) })
	for _, l := range notices {
		if l.Kind == update.Missed || slices.ContainsFunc(f.seen, func(old update.Line) bool { return old.Seq == l.Seq }) {
			continue
		}
		at := slices.IndexFunc(f.notices, func(other update.Line) bool { return urgent(l) && !urgent(other) })
		if at < 0 {
			at = len(f.notices)
		}
		if at == 0 {
			f.since = time.Time{}
		}
		if f.notices = slices.Insert(f.notices, at, l); len(f.notices) > maxNotices {
			f.next()
		}
	}
	f.seen = notices
}

func (f *footer) next() { f.notices, f.since = f.notices[1:], time.Time{} }

// acknowledge clears what a player who presses a key has had time to read.
func (f *footer) acknowledge(inPlay bool) {
	f.reply = widget.Span{}
	least := time.Duration(f.rows) * glance
	if inPlay {
		least = max(least, linger)
	}
	if !f.since.IsZero() && time.Since(f.since) >= least {
		f.next()
	}
}

// notice returns the rows of the notice whose turn it is. News goes by itself;
// the last urgent notice stays until it is acknowledged.
func (f *footer) notice(a *app, w int) []widget.Line {
	if len(f.notices) == 0 {
		return nil
	}
	l := f.notices[0]
	rows := widget.Wrap(parts.NoticeText(l), parts.LineStyle(l.Kind).With(screen.Bold), w)
	if f.rows = len(rows); f.since.IsZero() {
		f.since = time.Now()
	}
	if urgent(l) && len(f.notices) == 1 {
		return rows
	}
	stay := time.Duration(f.rows) * glance
	if urgent(l) || len(f.notices) == 1 {
		stay = max(stay, linger)
	}
	left := stay - time.Since(f.since)
	if left <= 0 {
		f.next()
		return f.notice(a, w)
	}
	a.RedrawIn(left)
	return rows
}

// replyRows returns the reply. Where rows are tight it goes by itself, to give
// its own back.
func (f *footer) replyRows(a *app, w int, tight bool) []widget.Line {
	if f.reply.Text == "" {
		return nil
	}
	if tight {
		left := linger - time.Since(f.replied)
		if left <= 0 {
			f.reply = widget.Span{}
			return nil
		}
		a.RedrawIn(left)
	}
	return widget.Wrap(f.reply.Text, f.reply.Style, w)
}

func (f *footer) draw(a *app, c *screen.Canvas) {
	w, h := c.Size()
	// Nothing may cover a match, so there a long notice shows a row at a time
	// and the hints give way to a second message.
	// A caption has the first row, so there the hints give way to any message.
	_, captioned := a.Top().(page.Captioned)
	tight := captioned || a.InPlay() && len(a.Stack) == 1

	rows := f.notice(a, w-2)
	if tight && len(rows) > 1 {
		shown := time.Since(f.since)
		rows = rows[int(shown/glance)%len(rows):][:1]
		a.RedrawIn(glance - shown%glance)
	}
	rows = slices.Concat(challengeBanner(a), rows, f.replyRows(a, w-2, tight), waitBanner(a))

	used := len(rows)
	if a.prompt != nil {
		used++
	}
	y := h - 1 - used
	if tight && used > 1 || captioned && len(rows) > 0 {
		y++
	} else if !a.landing {
		f.drawHints(a, c)
	}
	for _, row := range rows {
		c.Sub(0, y, w, 1).Fill(' ', screen.Plain)
		widget.Cover(c.Sub(0, y, w, 1))
		row.Centre(c, y)
		y++
	}
	if a.prompt != nil {
		a.prompt.draw(a, c.Sub(0, y, w, 1))
	}
}

func (f *footer) drawHints(a *app, c *screen.Canvas) {
	w, h := c.Size()
	if a.prompt != nil {
		a.prompt.advice(a, w).Centre(c, h-1)
		return
	}
	if wait := a.guard.left(); wait > 0 { // Keys are offered only once they work.
		a.RedrawIn(wait)
		return
	}
	if hints := a.Top().Hints(a.Context); w != f.hintWidth || !slices.Equal(hints, f.hints) {
		f.hints, f.hintWidth = append(f.hints[:0], hints...), w
		f.hintRow = widget.NewStrip(w, func(row *screen.Canvas) { widget.Hints(hints, w).Centre(row, 0) })
	}
	f.hintRow.Draw(c, 0, h-1)
}

// challengeBanner returns the footer's word of a challenge, if one is due. A
// challenge never opens a dialog by itself, so it takes no key meant for
// something else. The lobby has a banner of its own.
func challengeBanner(a *app) []widget.Line {
	if _, captioned := a.Top().(page.Captioned); captioned {
		return nil
	}
	if len(a.Now.Me.Challenges) == 0 || a.engaged() || a.prompt != nil || a.Top() == page.Page(a.lobby) || page.IsDialog(a.Top()) {
		return nil
	}
	return []widget.Line{widget.Styled(" "+parts.ChallengeCall(a.Context, a.Now.Me.Challenges[0])+" ", widget.Chip(screen.Yellow)).Pressing("!")}
}
