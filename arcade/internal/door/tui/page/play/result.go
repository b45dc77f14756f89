package play

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A resultCard tells how a match ended, and offers what to do next.
type resultCard struct {
	room *update.Room // What the rest was made from.

	verdict
	places  []update.Place
	record  widget.Line
	versus  string
	actions []widget.Item
	bar     widget.Bar
}

// A verdict is a result as one viewer should hear it.
type verdict struct {
	title, words string
	colour       screen.Color
}

func (card *resultCard) update(ui *page.Context) {
	r := ui.Now.Room
	if card.room == r {
		return
	}
	card.room, card.verdict = r, judge(r.Result.Places, ui.Now.Seat)
	card.places = slices.SortedStableFunc(slices.Values(r.Result.Places), func(x, y update.Place) int { return cmp.Compare(x.Rank, y.Rank) })
	if seat := ui.Now.Seat; seat != game.Watcher {
		card.record = record(r.Result.Places[seat], r.Plan)
	}
	if card.record == nil && r.Plan.Rated && len(r.RatedFor) < len(r.Result.Places) {
		card.record = ratedLine(ui)
	}
	card.versus = headToHead(r.Result, ui.Now.Seat)

	card.actions = nil
	if ui.Now.Role == update.RolePlayer && r.Contest == "" {
		card.actions = []widget.Item{{Label: "Play again", Key: "p", Help: "play again", Do: ui.Runs(command.Again())}}
	} else if ui.Now.Role == update.RoleWatcher && r.Open {
		card.actions = []widget.Item{{Label: "Join in", Key: "j", Help: "join in", Do: ui.Runs(command.Join(r.Name, nil))}}
	}
	card.followSeries(ui)
	if id := r.Result.ID; id != 0 {
		card.actions = append(card.actions, widget.Item{Label: "View replay", Key: "v", Help: "view replay", Do: ui.Runs(command.ShowReplay(id))})
	}
	back := "Lobby"
	if r.Contest != "" {
		back = "Back"
	}
	card.actions = append(card.actions, widget.Item{Label: back, Key: "q", Help: strings.ToLower(back), Do: ui.Runs(command.Leave())})
}

// judge words a result for the player in a seat, or for a watcher.
func judge(places []update.Place, seat game.Seat) verdict {
	var winners []string
	for _, p := range places {
		if p.Rank == 1 {
			winners = append(winners, p.Name)
		}
	}
	played, drawn := seat != game.Watcher, drawnRank(places)
	won := played && places[seat].Rank == 1
	switch solo := len(places) == 1; {
	case solo && played && places[0].NewBest && places[0].Score > 0:
		return verdict{"★ NEW BEST ★", "Congratulations, a new best!", screen.Green}
	case solo && won:
		return verdict{"★ WELL PLAYED ★", "Congratulations!", screen.Green}
	case solo && played:
		return verdict{"GAME OVER", "One more go?", screen.Orange}
	case solo:
		return verdict{"GAME OVER", fmt.Sprintf("%s scored %d.", places[0].Name, places[0].Score), screen.Cyan}
	case len(winners) == 0 && drawn > 0 && (!played || places[seat].Rank == drawn):
		return verdict{"DRAW", "Nobody wins: it is a draw.", screen.Cyan}
	case len(winners) == 0:
		return verdict{"GAME OVER", "Nobody wins.", screen.Orange}
	case len(winners) == len(places):
		return verdict{"DRAW", "It is a draw.", screen.Cyan}
	case won && len(winners) > 1:
		return verdict{"★ YOU WIN ★", "Congratulations, joint first!", screen.Green}
	case won:
		return verdict{"★ YOU WIN ★", "Congratulations!", screen.Green}
	case played && len(places) > 2:
		return verdict{"GAME OVER", fmt.Sprintf("You came %s of %d.", humanize.Ordinal(places[seat].Rank), len(places)), screen.Orange}
	case played:
		return verdict{"GAME OVER", "You lost. Better luck next time!", screen.Red}
	case len(winners) > 2:
		return verdict{"GAME OVER", fmt.Sprintf("%d share first place.", len(winners)), screen.Cyan}
	case len(winners) > 1:
		return verdict{"GAME OVER", strings.Join(winners, " and ") + " win.", screen.Cyan}
	}
	return verdict{"GAME OVER", winners[0] + " wins.", screen.Cyan}
}

func drawnRank(places []update.Place) int {
	return command.DrawnRank(places, func(p update.Place) int { return p.Rank })
}

// record tells what a match did to the player's rating or best score.
func record(p update.Place, plan game.Plan) widget.Line {
	switch {
	case p.Rated:
		before, after := ratings(p)
		l := widget.Styled(fmt.Sprintf("Rating %d → ", before), screen.Faint).Add(fmt.Sprint(after), screen.Strong)
		if p.Provisional {
			l = l.Add(" provisional", screen.Faint)
		}
		return l
	case plan.Scores != "":
		l := widget.Styled("Score ", screen.Faint).Add(fmt.Sprint(p.Score), screen.Strong)
		if p.Best > 0 {
			l = l.Add("   Your best ", screen.Faint).Add(fmt.Sprint(p.Best), screen.Strong)
		}
		return l
	}
	return nil
}

// ratings returns a player's ratings as they are shown.
func ratings(p update.Place) (before, after int) {
	return int(math.Round(p.Before)), int(math.Round(p.After))
}

// rematch says who wants to play again.
func (card *resultCard) rematch(ui *page.Context) string {
	var keen []string
	for _, o := range card.room.Players {
		if o.Again && !o.Bot && o.Name != ui.Now.Me.Name {
			keen = append(keen, o.Name)
		}
	}
	var words string
	switch {
	case card.room.MidSeries:
		words = "Next match"
	case ui.Now.WaitOf(ui.Now.Me.Name).For == update.ForRematch:
		words = "Waiting for a rematch"
	case len(keen) == 1:
		words = keen[0] + " wants a rematch"
	case len(keen) > 1:
		words = fmt.Sprintf("%d want a rematch", len(keen))
	case len(card.room.Line) > 0:
		words = card.room.Line[0] + " is next in line"
	}
	if seconds, changes := widget.Countdown(card.room.StartsAt); seconds > 0 {
		ui.RedrawIn(changes)
		words += fmt.Sprintf(" (%d s)", seconds)
	}
	return words
}

func (card *resultCard) appendHints(hints []screen.Hint) []screen.Hint {
	for i, action := range card.actions {
		if i == len(card.actions)-1 { // The way out goes last, where it always fits.
			hints = append(hints, page.HintChat, page.HintRules)
		}
		hints = append(hints, screen.Hint{Key: action.Key, Does: action.Help})
	}
	return hints
}

// draw centres the card on a point, as nearly as it can while staying within bounds.
func (card *resultCard) draw(ui *page.Context, c *screen.Canvas, centre image.Point, bounds image.Rectangle) {
	const fixedRows, mostPlaces = 7, 12 // More would hide how the match ended.
	full := fixedRows + min(len(card.places), mostPlaces)
	w := min(screen.ResultWidth, bounds.Dx())
	h := min(full, bounds.Dy())
	x := max(bounds.Min.X, min(centre.X-w/2, bounds.Max.X-w))
	y := max(bounds.Min.Y, min(centre.Y-h/2, bounds.Max.Y-h))
	inside := widget.Frame(c.Sub(x, y, w, h), card.title, card.colour)

	// In a short card the places go first, and then a rematch takes the record's row.
	inside.Centre(0, card.words, widget.Tint(card.colour))
	rematch := card.rematch(ui)
	if h > 5 || rematch == "" {
		card.record.Centre(inside, 1)
	}
	top := 2 + min(1, len(card.record))
	if h < full {
		top = 1 + min(1, len(card.record))
	}
	card.drawPlaces(ui, inside.Sub(1, top, w-4, min(max(0, h-4-top), mostPlaces)))
	_, foot := widget.CutTop(inside, h-4)
	if foot.Centre(0, rematch, screen.Warning); rematch == "" && h > 5 {
		foot.Centre(0, card.versus, screen.Faint)
	}

	lit := widget.Chip(card.colour)
	if ui.Guarded() {
		lit = screen.Plain
	}
	_, buttons := widget.CutTop(foot, 1)
	card.bar.Draw(buttons, card.actions, lit)
}

func (card *resultCard) drawPlaces(ui *page.Context, c *screen.Canvas) {
	w, rows := c.Size()
	own := slices.IndexFunc(card.places, func(p update.Place) bool { return p.Name == ui.Now.Me.Name })
	for y, i := range text.Shortlist(len(card.places), rows, own) {
		p := card.places[i]
		rank, name := screen.Faint, screen.Plain
		if p.Rank == 1 {
			rank = screen.Warning
		}
		if p.Name == ui.Now.Me.Name {
			name = screen.Strong
		}
		var l widget.Line
		if p.Rank == drawnRank(card.places) {
			l = l.Add("=  ", screen.Warning)
		} else if len(card.places) > 1 {
			l = l.Add(fmt.Sprintf("%*d. ", len(strconv.Itoa(len(card.places))), p.Rank), rank)
		}
		l = l.Add(update.Labelled(p.Name, p.Program), name)
		if before, after := ratings(p); p.Rated {
			// After a long name, how the player fared matters more.
			if rated := append(l.Add(" ", screen.Plain), widget.RatingChange(after-before)); rated.Width()+screen.Width(p.Detail) < w {
				l = rated
			}
		}
		end := l.Draw(c, 0, y)
		c.Right(y, screen.Fit(p.Detail, w-end-1), screen.Faint)
	}
}
