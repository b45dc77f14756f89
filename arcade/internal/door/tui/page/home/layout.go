package home

import (
	"image"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A layout is where the parts of the lobby go. Those without room are empty.
type layout struct {
	title, greeting, today, games, blurb, bar image.Rectangle
	// show is for a game's board, and lists for the rooms, the people and the chat.
	show, lists image.Rectangle
	// columns of cards, each cardRows high, make the shelf. With none it is a list.
	columns, cardRows int
	// narrow is a window like a phone's, where targets are tall and words few.
	narrow bool
}

const (
	widestLobby = 160
	narrowBelow = 60
	cardGap     = 2
	// The show needs a frame around a game's smallest board, and looks best around its usual one.
	showWidth, showRows, bestShowRows = screen.SmallWidth + 2, screen.SmallHeight + 2, screen.TableHeight + 2
	listsWidth, listsRows             = 30, 5
)

// layoutFor shares out the rows above the footer among a shelf of cards and so
// many headlines. Each part starts at its least, and grows in order of its worth.
func layoutFor(size image.Point, cards, headlines int) layout {
	const croppedCard, mostHeadlines = screen.ArtHeight + 1, 6
	w := min(size.X, widestLobby)
	l := layout{narrow: w < narrowBelow}
	across := max(1, (w+1)/(widget.CardWidth+1))
	shelves := (cards + across - 1) / across

	title, greeting, today, games, blurb, bar, gap := 0, 1, min(4, size.Y/3), 0, 0, 1, 0
	spare := size.Y - greeting - today - bar
	grow := func(part *int, by, cost int) bool {
		if cost > spare {
			return false
		}
		*part, spare = *part+by, spare-cost
		return true
	}
	if grow(&l.cardRows, croppedCard, croppedCard*shelves) {
		l.columns = (cards + shelves - 1) / shelves
	} else {
		games = max(0, min(max(cards, widget.CardHeight+1), spare))
		spare -= games
	}
	grow(&title, 1, 1)
	if l.narrow {
		grow(&bar, 2, 2)
		grow(&today, 2, 2)
	} else if l.columns > 0 {
		grow(&blurb, 1, 1)
	}
	if l.columns > 0 {
		grow(&l.cardRows, 1, shelves)
	}
	for today < min(headlines, mostHeadlines) && grow(&today, 1, 1) {
		continue
	}
	if title > 0 && !l.narrow {
		grow(&title, 2, 2)
	}

	below := 0
	switch {
	case spare >= showRows:
		spare, today = spare+today-min(today, headlines), min(today, headlines) // No rooms fill it up.
		below = min(spare, bestShowRows)
	case spare >= listsRows:
		below = min(spare, 2*listsRows)
	}
	spare -= below
	grow(&gap, 1, 3)
	if title == 3 {
		grow(&title, 2, 2)
	}
	if l.cardRows == widget.CardHeight-1 {
		grow(&l.cardRows, 1, shelves)
	}
	if below > 0 {
		below, spare = below+spare, 0
	}

	column := image.Rect(0, spare/2, w, size.Y).Add(image.Pt((size.X-w)/2, 0))
	shelfWidth := l.columns * (widget.CardWidth + cardGap)
	beside := below < showRows && l.columns > 0 && w >= shelfWidth+showWidth-cardGap
	take := func(rows int) image.Rectangle {
		part := column
		column.Min.Y += rows
		part.Max.Y = column.Min.Y
		return part
	}
	l.title, l.greeting = take(title), take(greeting)
	take(gap)
	whole := column
	if beside {
		column.Max.X = column.Min.X + shelfWidth - cardGap
	}
	l.today = take(today)
	take(gap)
	l.games, l.blurb, l.bar = take(games+shelves*l.cardRows), take(blurb), take(bar)
	if beside {
		l.show = image.Rect(column.Max.X, whole.Min.Y, whole.Max.X, column.Min.Y)
		column.Max.X = whole.Max.X
	}
	take(gap)
	l.lists = take(below)
	if below >= showRows && w >= showWidth+listsWidth {
		l.show = l.lists
		l.show.Max.X -= max(listsWidth, min(w/3, w-screen.TableWidth-2))
		l.lists.Min.X = l.show.Max.X
	}
	if l.show.Dy() < showRows {
		l.show = image.Rectangle{}
	}
	return l
}

// usualEntries returns how many headlines fit before others must give way: the title, or a finger's second row.
func usualEntries(size image.Point) int {
	if size.X < narrowBelow {
		return 3
	}
	return 4
}

// lobbySize returns the part of a window that the lobby lays out.
func lobbySize(window image.Point) image.Point {
	if window == (image.Point{}) { // A key may come before the first frame.
		window = image.Pt(screen.TableWidth, screen.TableHeight+page.ChromeRows)
	}
	return image.Pt(window.X, max(0, min(window.Y, page.TallestPage)-page.FooterRows))
}

func part(c *screen.Canvas, r image.Rectangle) *screen.Canvas {
	return c.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}
