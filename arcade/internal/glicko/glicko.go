// Package glicko rates players by Mark Glickman's Glicko-2 system.
package glicko

import "math"

const (
	// centre and scale convert between the familiar scale and the system's own.
	centre = 1500
	scale  = 173.7178

	// tau limits how fast volatility changes.
	tau = 0.5
	// tolerance is how closely the new volatility is found.
	tolerance = 1e-6

	// maxDeviation is a newcomer's: nobody is less well known than that.
	maxDeviation = 350
	// establishedDeviation is the most that a rating worth ranking may have.
	establishedDeviation = 110
)

// A Rating is an estimate of a player's strength.
type Rating struct {
	Value float64
	// Deviation is the standard deviation of Value.
	Deviation float64
	// Volatility is how erratic the player's results are.
	Volatility float64
}

// A Game is one result against one opponent.
type Game struct {
	Opponent Rating
	// Score is 1 for a win, 0.5 for a draw and 0 for a loss.
	Score float64
}

// Initial returns a newcomer's rating.
func Initial() Rating {
	return Rating{Value: centre, Deviation: maxDeviation, Volatility: 0.06}
}

// Provisional reports whether r is too uncertain to rank beside established
// ratings.
func (r Rating) Provisional() bool { return r.Deviation > establishedDeviation }

// Idle returns r after some rating periods without a game.
func (r Rating) Idle(periods float64) Rating {
	drift := r.Volatility * scale * math.Sqrt(max(periods, 0))
	r.Deviation = min(math.Hypot(r.Deviation, drift), maxDeviation)
	return r
}

// EstablishedFor returns how many rating periods without a game make r provisional.
// That is negative if it is so already.
func (r Rating) EstablishedFor() float64 {
	drift := r.Volatility * scale
	return (establishedDeviation*establishedDeviation - r.Deviation*r.Deviation) / (drift * drift)
}

// Update returns r after some games. It takes no time to have passed, so that
// deviation grows by [Rating.Idle] alone, however the games are grouped.
// Glickman's rating period is Idle(1) followed by Update.
func (r Rating) Update(games []Game) Rating {
	// information is how much the games say about the player, and surprise how
	// far the scores exceeded what was expected.
	var information, surprise float64
	for _, g := range games {
		phi := g.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-g.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (g.Score - expected)
	}
	if information == 0 {
		return r
	}

	phi := r.Deviation / scale
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi)+information)
	return Rating{
		Value:      r.Value + scale*phi*phi*surprise,
		Deviation:  scale * phi,
		Volatility: sigma,
	}
}

// volatility finds the successor of sigma by the Illinois method, given the
// improvement that the games suggest and its variance. It searches over the
// logarithm of sigma squared.
func volatility(sigma, variance, improvement float64) float64 {
	start := math.Log(sigma * sigma)
	excess := improvement*improvement - variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*(variance+e)*(variance+e)) - (x-start)/(tau*tau)
	}

	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
