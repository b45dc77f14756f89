package game

import "slices"

// A Trophy is a [Feat] that a game names in advance, so that players can see
// what they have yet to win.
type Trophy struct {
	// ID and Deed are those of the Feat.
	ID, Deed string
	// Earned reports whether a showing wins it. It is nil if a lasting world
	// reports the feat by itself.
	Earned func(Showing) bool
}

// A Showing is how one player did in a finished match, or in a DropIn one by the time they left.
type Showing struct {
	Options Options
	Score   int
	// Alone is true if no other person was in the match, who could have helped.
	Alone bool
	// Beaten has the level of each bot in a match that the player won alone and
	// outright, not on time and not [Status].Assisted.
	Beaten []Level
	// Streak is their run of days at the daily challenge, if the match was one.
	Streak int
}

// BotTrophies returns a trophy for beating each level of bot.
func BotTrophies() (all []Trophy) {
	for _, level := range []Level{Easy, Medium, Hard} {
		all = append(all, Trophy{"bot-" + string(level), "beat the " + string(level) + " bot", func(s Showing) bool {
			return slices.Contains(s.Beaten, level)
		}})
	}
	return all
}

// StreakTrophies returns a trophy for a week of daily challenges, and one for a month.
func StreakTrophies() []Trophy {
	return []Trophy{
		{"streak-7", "kept a daily streak for 7 days", func(s Showing) bool { return s.Streak >= 7 }},
		{"streak-30", "kept a daily streak for 30 days", func(s Showing) bool { return s.Streak >= 30 }},
	}
}
