package command

import "slices"

// DrawnRank returns the rank of those who drew a match, or 0 if it was no draw. It is
// the best rank, if everyone has that, or if several do and it is not first: two
// snakes that crash head-on are both second.
func DrawnRank[T any](players []T, rank func(T) int) int {
	ranks := make([]int, len(players))
	for i, p := range players {
		ranks[i] = rank(p)
	}
	slices.Sort(ranks)
	if len(ranks) > 1 && ranks[0] == ranks[1] && (ranks[0] > 1 || ranks[len(ranks)-1] == 1) {
		return ranks[0]
	}
	return 0
}
