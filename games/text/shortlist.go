package text

import "strconv"

// Shortlist chooses whom to show of n people in order of merit, when there are only
// so many rows: the leaders, and always the one at index own, who takes the last row
// if they are not among them. It returns indexes. A watcher's own is negative.
func Shortlist(n, rows, own int) []int {
	shown := make([]int, max(0, min(n, rows)))
	for i := range shown {
		shown[i] = i
	}
	if len(shown) > 0 && len(shown) <= own && own < n {
		shown[len(shown)-1] = own
	}
	return shown
}

// Several is how many people a sentence names. Of more, it names the first few.
const Several = 8

// Names is [List] for people, however many: "ada, bo, cy and 37 others".
func Names(names []string) string {
	const named = 3
	if len(names) <= Several {
		return List(names)
	}
	return List(append(names[:named:named], strconv.Itoa(len(names)-named)+" others"))
}
